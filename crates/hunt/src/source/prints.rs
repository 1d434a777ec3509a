//! Finds the line that printed some text.

use std::collections::BTreeMap;

use regex_lite::Regex;

use super::Source;
use crate::place::{Place, Remark};

/// How much of a line of output a print accounts for.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    End,
    Anywhere,
}

/// A format's blank, in C, Python or Rust.
fn blank() -> &'static Regex {
    regex!(r"%[-+ 0-9.]*[hlI64]*[a-zA-Z]|\{[^{}]*\}")
}

/// The fit of a format that ends its line.
fn format_fit(format: &str, text: &str, extent: Extent) -> Option<usize> {
    let format = format.strip_suffix("\\n")?;
    let value = |blank: regex_lite::Match<'_>| match blank.as_str().chars().next_back() {
        Some('f') => r"-?\d+\.\d+",
        Some('d' | 'u') => r"-?\d+",
        _ => ".+",
    };
    let values = blank().find_iter(format).map(value).chain([""]);
    let pattern: String = blank()
        .split(format)
        .zip(values)
        .map(|(piece, value)| regex_lite::escape(piece) + value)
        .collect();
    let start = if extent == Extent::Whole { "^" } else { "" };
    let score = blank().split(format).map(|piece| piece.trim().len()).sum();
    let is_fit = (score > 0 || extent == Extent::Whole)
        && Regex::new(&format!("{start}{pattern}$")).ok()?.is_match(text);
    is_fit.then_some(score)
}

impl Source {
    /// The one line whose literals best fit `found`, and fit none of the `proper` lines.
    pub(crate) fn printer(&self, found: &[u8], proper: &[&[u8]]) -> Option<Place> {
        let found = String::from_utf8_lossy(found);
        let fit = |(line, literals): (usize, Vec<String>)| {
            // The strictest reading that fits `found` is the least likely to fit a proper line.
            let (extent, score) = [Extent::Whole, Extent::End, Extent::Anywhere]
                .into_iter()
                .find_map(|extent| Some((extent, self.fit(line, &literals, &found, extent)?)))?;
            let is_proper = |proper: &&[u8]| {
                self.fit(line, &literals, &String::from_utf8_lossy(proper), extent).is_some()
            };
            (!proper.iter().any(is_proper)).then_some((score, line))
        };
        let mut fits: Vec<_> = self.printed_literals().into_iter().filter_map(fit).collect();
        fits.sort_unstable();
        let (best, line) = fits.pop()?;
        // Several lines with the same long text all need mending, so the first is as good as any.
        let first = fits.iter().find(|(other, _)| *other == best).map(|&(_, first)| first);
        (first.is_none() || best >= 8).then(|| self.place(first.unwrap_or(line), Remark::Prints))
    }

    fn printed_literals(&self) -> BTreeMap<usize, Vec<String>> {
        let mut lines: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for inside in &self.literals {
            let literal = String::from_utf8_lossy(&self.text[inside.clone()]).into_owned();
            lines.entry(self.line_at(inside.start)).or_default().push(literal);
        }
        let prints = regex!(r"print|puts|putchar|<<|write|append|format|input|join|\+");
        lines.retain(|&line, literals| {
            prints.is_match(self.code_of(line)) || literals.concat().len() > 12
        });
        lines
    }

    /// How many characters of `text` the `literals` of a line account for, if they could print it.
    fn fit(&self, line: usize, literals: &[String], text: &str, extent: Extent) -> Option<usize> {
        if extent != Extent::Anywhere {
            return format_fit(literals.last().filter(|_| literals.len() == 1)?, text, extent);
        }
        let blank = blank();
        let pieces: Vec<&str> = literals
            .iter()
            .flat_map(|literal| blank.split(literal))
            .flat_map(|piece| regex!(r"\\[nrt]").split(piece))
            .filter(|piece| !piece.is_empty())
            .collect();
        if pieces.iter().all(|piece| piece.trim().is_empty()) {
            // Bare values with spaces between them.
            let code = self.code_of(line);
            let streamed = code
                .matches("<<")
                .count()
                .saturating_sub(literals.len() + code.matches("endl").count());
            let values = streamed
                + literals.iter().map(|literal| blank.find_iter(literal).count()).sum::<usize>();
            return (values > 1
                && values == text.split_whitespace().count()
                && !regex!(r"[a-z]{2}|\(").is_match(text))
            .then_some(0);
        }
        let mut rest = text;
        for piece in &pieces {
            rest = rest.split_once(piece.trim())?.1;
        }
        Some(pieces.iter().map(|piece| piece.trim().len()).sum())
    }
}

#[cfg(test)]
mod tests {
    use crate::source::cpp;

    #[test]
    fn a_text_leads_to_the_line_that_prints_it() {
        let source = cpp(r#"scanf("%d %d", &r, &c);
            printf(" (%d.%d)", r, c);
            cout << "at " << r << " dist=" << d << endl;
            cout << r << " " << c << " " << d << endl;
            puts("  No Solution Possible!");
            printf("%s\n", name);
            printf("%.3f\n", time);
            printf("(%d,%d)\n", r, c);"#);
        let proper: [&[u8]; 3] = [b"A", b"  (1,1) (2,1)", b"  No Solution Possible"];
        let line = |found: &str| source.printer(found.as_bytes(), &proper).map(|place| place.line);
        let found = [
            "  (1.1) (2.1)",
            "at 3 dist=4",
            "1 2 0",
            "  No Solution Possible!",
            "7 8",
            "0.125",
            "(1,2)",
        ];
        assert_eq!(found.map(line), [Some(2), Some(3), Some(4), Some(5), None, Some(7), Some(8)]);
    }
}
