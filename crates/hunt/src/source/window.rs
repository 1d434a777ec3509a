//! Finds an alpha-beta window in the source, and opens it wide in a copy.

use regex_lite::Regex;

use super::{Language, Source};

/// What programs call the two ends of a window.
const NAMES: [[&str; 2]; 9] = [
    ["alpha", "beta"],
    ["alp", "bet"],
    ["al", "be"],
    ["al", "bt"],
    ["a", "b"],
    ["lo", "hi"],
    ["low", "high"],
    ["lower", "upper"],
    ["l", "r"],
];
/// Beyond any margin, and within a `short`.
const WIDE: u16 = 30_000;

impl Source {
    /// A copy in which no search cuts anything off, and a call that forgets to shift its window.
    pub fn without_pruning(&self) -> Option<(Self, Option<usize>)> {
        let header = regex!(
            r"(?m)\b(\w+)\s*\((?:[^;{}]*,)?[\w ]*?(\w+)(?::\s*\w+)?\s*,[\w ]*?(\w+)(?::\s*\w+)?\s*\)[\w >-]*(?:\s*\{|:\s*\n( *))"
        );
        let (mut edits, mut unshifted) = (Vec::new(), None);
        for found in header.captures_iter(&self.code) {
            let (name, low, high, body) = (&found[1], &found[2], &found[3], found.get(0)?.end());
            let names = [low, high].map(str::to_lowercase);
            let end = found.get(4).map_or_else(|| self.closing(body - 1), |_| self.code.len());
            let is_search =
                names[0] == "alpha" || self.code[body..end].contains(&format!("{name}("));
            if !is_search || !NAMES.iter().any(|known| *known == names) {
                continue;
            }
            let reset = match (self.language, found.get(4)) {
                (Language::Rust, _) => format!("let (mut {low}, mut {high}) = (-{WIDE}, {WIDE});"),
                (_, Some(indent)) => {
                    format!("{low} = -{WIDE}; {high} = {WIDE}\n{}", indent.as_str())
                }
                _ => format!("{low} = -{WIDE}; {high} = {WIDE};"),
            };
            edits.push((body..body, reset));
            let end = format!(r"-?(?:{low}|{high}|(?:max|min)\([\w, ]*\))");
            let call = format!(r"{name}\s*\([^;\n]*,\s*{end}\s*,\s*{end}\s*\)");
            let summed = Regex::new(&format!(r"[\w\])] *[-+] *{call}|{call} *[-+]")).ok()?;
            let is_negated = |at: &usize| self.code[..=*at].ends_with("return");
            let mut sums = summed.find_iter(&self.code).map(|sum| sum.start());
            unshifted = unshifted.or(sums.find(|at| !is_negated(at)));
        }
        let place = unshifted.map(|at| self.line_at(at));
        (!edits.is_empty()).then(|| (self.edited(&edits), place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::cpp;

    fn opened(source: &Source) -> Option<(String, Option<usize>)> {
        let (copy, place) = source.without_pruning()?;
        Some((copy.code, place))
    }

    #[test]
    fn only_a_search_is_opened() {
        let source = cpp("int max(int a, int b) { return a > b ? a : b; }
            int go(int at, int a, int b) {
                if (!at) return -go(1, -b, -a);
                return gain - go(at + 1, -b, -a);
            }");
        let code = source.code.replace("int b) {\n", "int b) {a = -30000; b = 30000;\n");
        assert_eq!(opened(&source), Some((code, Some(4))));
        assert_eq!(opened(&cpp("int sum(int a, int b) { return a + b; }")), None);
    }

    #[test]
    fn a_python_search_keeps_its_indent() {
        let text =
            "def f(n, alpha: int, beta: int) -> int:\n  return g - f(n, g - beta, g - alpha)\n";
        let source = Source::new(Language::Python, "a.py", text.into());
        let code = text.replace("  return", "  alpha = -30000; beta = 30000\n  return");
        assert_eq!(opened(&source), Some((code, None)));
    }
}
