//! Finds the line that printed some text.

use regex_lite::Regex;

use crate::{Literal, Source};

/// So many bytes of literals on a line are taken for output, wherever they stand.
const LONG_TEXT: usize = 13;
/// If several lines fit so many characters, they hold the same text and all need mending.
const SURE_FIT: usize = 8;

/// A line that may print its literals.
struct Print {
    line: usize,
    literals: Vec<String>,
    /// How many values other than literals it sends to a stream with `<<`.
    streamed: usize,
}

/// A way to match a line of output against a print.
enum Reading<'a> {
    /// As a format that ends its line, which has so many fixed characters.
    Format(Regex, usize),
    /// As pieces of text, with anything between them.
    Pieces(Vec<&'a str>),
    /// As so many bare values with spaces between them.
    Values(usize),
}

/// A format's blank, in C, Python or Rust.
fn blank() -> &'static Regex {
    regex!(r"%[-+ 0-9.]*[hlI64]*[a-zA-Z]|\{[^{}]*\}")
}

impl Print {
    /// The strictest reading that fits `text`, which is the least likely to fit another line.
    fn reading_of(&self, text: &str) -> Option<Reading<'_>> {
        let pieces: Vec<&str> = (self.literals.iter())
            .flat_map(|literal| blank().split(literal))
            .flat_map(|piece| regex!(r"\\[nrt]").split(piece))
            .map(str::trim)
            .filter(|piece| !piece.is_empty())
            .collect();
        // This spares most lines the making of a pattern.
        if !pieces.iter().all(|piece| text.contains(piece)) {
            return None;
        }
        let blanks = self.literals.iter().flat_map(|literal| blank().find_iter(literal));
        let loosest = match pieces.is_empty() {
            true => Reading::Values(self.streamed + blanks.count()),
            false => Reading::Pieces(pieces),
        };
        let formats = [true, false].into_iter().filter_map(|is_whole| self.as_format(is_whole));
        formats.chain([loosest]).find(|reading| reading.fit(text).is_some())
    }

    /// As a format for a whole line of output, or else for the end of one.
    fn as_format(&self, is_whole: bool) -> Option<Reading<'_>> {
        let [literal] = &self.literals[..] else { return None };
        let format = literal.strip_suffix("\\n")?;
        let value = |blank: regex_lite::Match<'_>| match blank.as_str().chars().next_back() {
            Some('f') => r"-?\d+\.\d+",
            Some('d' | 'u') => r"-?\d+",
            _ => ".+",
        };
        let values = blank().find_iter(format).map(value).chain([""]);
        let pattern: String = (blank().split(format).zip(values))
            .map(|(piece, value)| regex_lite::escape(piece) + value)
            .collect();
        let fixed = blank().split(format).map(|piece| piece.trim().len()).sum();
        let start = if is_whole { "^" } else { "" };
        let pattern = Regex::new(&format!("{start}{pattern}$")).ok()?;
        (is_whole || fixed > 0).then_some(Reading::Format(pattern, fixed))
    }
}

impl Reading<'_> {
    /// How many characters of `text` the print accounts for, if it could have printed it.
    fn fit(&self, text: &str) -> Option<usize> {
        match self {
            Self::Format(pattern, fixed) => pattern.is_match(text).then_some(*fixed),
            Self::Pieces(pieces) => {
                pieces.iter().try_fold(text, |rest, piece| Some(rest.split_once(piece)?.1))?;
                Some(pieces.iter().map(|piece| piece.len()).sum())
            }
            Self::Values(count) => (*count > 1
                && *count == text.split_whitespace().count()
                && !regex!(r"[a-z]{2}|\(").is_match(text))
            .then_some(0),
        }
    }
}

impl Source {
    /// The one line whose literals best fit the output `found`, and fit none of the `proper` lines.
    pub fn printer(&self, found: &[u8], proper: &[&[u8]]) -> Option<usize> {
        let found = String::from_utf8_lossy(found);
        let proper: Vec<_> = proper.iter().map(|line| String::from_utf8_lossy(line)).collect();
        let fit = |print: &Print| {
            let reading = print.reading_of(&found)?;
            let is_proper = proper.iter().any(|line| reading.fit(line).is_some());
            Some((reading.fit(&found).filter(|_| !is_proper)?, print.line))
        };
        let mut fits: Vec<_> = self.prints().iter().filter_map(fit).collect();
        let best = fits.iter().map(|&(fit, _)| fit).max()?;
        fits.retain(|&(fit, _)| fit == best);
        (fits.len() == 1 || best >= SURE_FIT).then_some(fits[0].1)
    }

    fn prints(&self) -> Vec<Print> {
        let printing = regex!(r"print|puts|putchar|<<|write|append|format|input|join|\+");
        let print = |literals: &[Literal<'_>]| {
            let line = literals[0].node.line();
            let inside = |literal: &Literal<'_>| &self.text[literal.inside_range()];
            let literals: Vec<String> =
                literals.iter().map(|one| String::from_utf8_lossy(inside(one)).into()).collect();
            let code = || self.tokens_on(line).filter(|token| !token.is_literal());
            let count = |text: &str| code().filter(|token| token.text() == text).count();
            let streamed = count("<<").saturating_sub(literals.len() + count("endl"));
            (literals.concat().len() >= LONG_TEXT
                || code().any(|one| printing.is_match(one.text())))
            .then_some(Print { line, literals, streamed })
        };
        let literals: Vec<_> = self.literals().collect();
        literals.chunk_by(|a, b| a.node.line() == b.node.line()).filter_map(print).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::cpp;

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
        let line = |found: &str| source.printer(found.as_bytes(), &proper);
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
