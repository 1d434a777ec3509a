//! The experiment on a game's search: if it is right once it cuts nothing off, its pruning is wrong.

use finalist_hunt::{Diagnosis, Experiment};
use finalist_source::{Call, Function, Language, Node, Patch, Source};
use finalist_words::later;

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

/// What the experiment on pruning can show.
pub fn mistake() -> Diagnosis {
    let (hint, phrase) = (later!("hint-pruning"), later!("phrase-pruning"));
    Diagnosis { id: "pruning-changes-result", hint, phrase }
}

/// Opens every alpha-beta window wide. The suspect is a call that forgets to shift its window.
pub fn experiment(source: &Source) -> Option<Experiment> {
    let searches: Vec<_> = source.functions().filter_map(Search::of).collect();
    let patch = Patch::combined(searches.iter().flat_map(|search| search.opened(source)))?;
    let unshifted = searches
        .iter()
        .find_map(|search| search.calls(source).find(|&call| search.is_unshifted(call)));
    let suspect = unshifted.map(|call| (call.name.line(), later!("unshifted")));
    (!searches.is_empty()).then(|| Experiment { patch, mistake: mistake(), suspect })
}

/// A function whose last two parameters are a window.
struct Search<'a> {
    function: Function<'a>,
    ends: [Node<'a>; 2],
    parameters_end: usize,
}

impl<'a> Search<'a> {
    fn of(function: Function<'a>) -> Option<Self> {
        let parameters: Vec<_> = function.parameters().collect();
        let [.., (first, Some(low)), (last, Some(high))] = parameters[..] else { return None };
        let names = [low, high].map(|name| name.text().to_lowercase());
        let is_search = NAMES.iter().any(|known| *known == names)
            && [first, last].iter().all(|by_value| !by_value.text().contains(['&', '*', '[']))
            && (names[0] == "alpha" || function.recursive_calls().next().is_some());
        is_search.then_some(Self { function, ends: [low, high], parameters_end: last.range().end })
    }

    fn calls(&self, source: &'a Source) -> impl Iterator<Item = Call<'a>> {
        source.calls().filter(|call| call.name.text() == self.function.name())
    }

    fn is_end(&self, name: &str) -> bool {
        self.ends.iter().any(|end| end.text() == name)
    }

    fn opened(&self, source: &'a Source) -> Vec<Patch> {
        let [low, high] = self.ends.map(Node::text);
        let reset = match source.language {
            Language::Python => return self.opened_in_python(source),
            Language::Rust => format!("let (mut {low}, mut {high}) = (-{WIDE}, {WIDE});"),
            _ => format!("{low} = -{WIDE}; {high} = {WIDE};"),
        };
        vec![Patch::insert(self.function.body.range().start + "{".len(), reset)]
    }

    /// A statement would need a line of its own. So the window that is given goes to other names,
    /// and the old names become parameters that nobody gives.
    fn opened_in_python(&self, source: &'a Source) -> Vec<Patch> {
        let [low, high] = self.ends.map(Node::text);
        let arguments = self.calls(source).flat_map(Call::arguments);
        let keywords = arguments.filter_map(|argument| argument.field("name"));
        let given = keywords.filter(|keyword| self.is_end(keyword.text())).chain(self.ends);
        let wide = Patch::insert(self.parameters_end, format!(", {low}=-{WIDE}, {high}={WIDE}"));
        given.map(|name| Patch::insert(name.range().start, "given_")).chain([wide]).collect()
    }

    /// Whether something is added to the result of `call`, but not to the window that it is given.
    fn is_unshifted(&self, call: Call<'_>) -> bool {
        let is_sign =
            |node: &Node<'_>| node.kind().starts_with("unary") && node.operator() == Some("-");
        let is_plain_end = |argument: &Node<'_>| {
            let value = argument.parts().next().filter(|_| is_sign(argument)).unwrap_or(*argument);
            let is_tightened = |call: Call<'_>| {
                matches!(call.name.text(), "max" | "min") && call.arguments().all(Node::is_name)
            };
            self.is_end(value.text()) || Call::of(value).is_some_and(is_tightened)
        };
        let user = call.node.ancestors().skip(1).find(|node| !is_sign(node));
        let is_summed = user.is_some_and(|user| {
            user.kind().starts_with("binary") && matches!(user.operator(), Some("+" | "-"))
        });
        let arguments: Vec<_> = call.arguments().collect();
        is_summed && arguments.last_chunk::<2>().is_some_and(|ends| ends.iter().all(is_plain_end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cpp(text: &str) -> Source {
        Source::new(Language::Cpp, "a.cpp", text.into())
    }

    fn opened(source: &Source) -> Option<(String, Option<usize>)> {
        let Experiment { patch, suspect, .. } = experiment(source)?;
        let text = String::from_utf8(source.patched(&patch).text.clone()).unwrap();
        Some((text, suspect.map(|(line, _)| line)))
    }

    #[test]
    fn only_a_search_is_opened() {
        let text = "int max(int a, int b) { return a > b ? a : b; }
            int go(int at, int a, int b) {
                if (!at) return -go(1, -b, -a);
                return gain - go(at + 1, -b, -a);
            }";
        let wide = text.replace("int b) {\n", "int b) {a = -30000; b = 30000;\n");
        assert_eq!(opened(&cpp(text)), Some((wide, Some(4))));
        assert_eq!(opened(&cpp("int sum(int a, int b) { return a + b; }")), None);
    }

    #[test]
    fn a_python_search_keeps_its_lines() {
        let text = "def f(n, alpha: int, beta=9) -> int:
            return g - f(n, g - beta, beta=g - alpha)";
        let wide = "def f(n, given_alpha: int, given_beta=9, alpha=-30000, beta=30000) -> int:
            return g - f(n, g - beta, given_beta=g - alpha)";
        let source = Source::new(Language::Python, "a.py", text.into());
        assert_eq!(opened(&source), Some((wide.into(), None)));
    }
}
