//! The statements' layout, to the byte: one space within a line, one LF between lines.

use crate::blank::{columns, is_line_end};
use crate::{Diagnostic, Span, Word, quoted};

/// What the statement puts before a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gap {
    /// One space.
    Space,
    /// One line end, or nothing at the start of the file.
    Line,
    /// The word is already reported, so its place does not matter.
    Any,
}

/// Reports what is the same all through a file only once.
#[derive(Default)]
pub struct Layout {
    saw_cr: bool,
}

impl Layout {
    pub fn check(&mut self, word: &Word, expected: Gap, utf16: bool) -> Vec<Diagnostic> {
        let at_start = word.gap_start.offset == 0;
        match (expected, word.gap()) {
            (Gap::Any, _) | (Gap::Space, b" ") => return Vec::new(),
            (Gap::Line, b"\n") if !at_start => return Vec::new(),
            _ => {}
        }
        let whole = Span { len: word.gap().len(), ..word.gap_start };
        let shown = quoted(word.text());
        let breaks_line = word.gap().iter().any(|&byte| is_line_end(byte));
        let (message, label) = match expected {
            Gap::Space if breaks_line => {
                let message = format!("a line break before {shown}");
                return vec![Diagnostic::new(message, word.gap_start, "expected one space")];
            }
            Gap::Space if word.gap().is_empty() => {
                (format!("no space before {shown}"), "expected one space")
            }
            Gap::Space => (format!("{} between words", quoted(word.gap())), "expected one space"),
            _ if breaks_line || at_start => return self.check_lines(word, at_start, utf16),
            _ if word.is_end() => ("the last line has no line end".into(), "expected LF"),
            _ => (format!("{shown} must start a new line"), "expected a line end"),
        };
        vec![Diagnostic::new(message, whole, label)]
    }

    /// Checks a gap that should be one LF, or nothing if it is `at_start`.
    fn check_lines(&mut self, word: &Word, at_start: bool, utf16: bool) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        let mut report =
            |message: &str, span, label| faults.push(Diagnostic::new(message, span, label));
        let (mut rest, mut at) = (word.gap(), word.gap_start);
        if let Some(after) = rest.strip_prefix("\u{feff}".as_bytes()).filter(|_| at_start) {
            let message = if utf16 {
                "the file is in UTF-16"
            } else {
                "the file starts with a byte order mark"
            };
            report(message, Span { len: 3, ..at }, "save it as plain ASCII");
            (rest, at.offset) = (after, 3);
        }
        let mut after_word = !at_start;
        while !rest.is_empty() {
            let len = rest.iter().take_while(|&&byte| !is_line_end(byte)).count();
            let (blanks, span) = (&rest[..len], Span { len, ..at });
            let end_len =
                if rest[len..].starts_with(b"\r\n") { 2 } else { (rest.len() - len).min(1) };
            match (after_word, end_len) {
                (true, _) if len == 0 => {}
                (true, _) => report("blanks at the end of a line", span, "expected a line end"),
                (false, 0) if word.is_end() => {
                    report("blanks after the last line", span, "expected nothing")
                }
                (false, 0) => report("an indented line", span, "expected nothing"),
                (false, _) => report("a blank line", span, "remove this line"),
            }
            if rest.get(len) == Some(&b'\r') && !std::mem::replace(&mut self.saw_cr, true) {
                let (offset, column) = (at.offset + len as u64, at.column + columns(blanks));
                let label = "expected LF alone; later lines that end so are not listed";
                report("a line ends in CR or CRLF", Span { offset, len: 1, column, ..at }, label);
            }
            rest = &rest[len + end_len..];
            at = Span {
                offset: at.offset + (len + end_len) as u64,
                len: 0,
                line: at.line + 1,
                column: 1,
            };
            after_word = false;
        }
        faults
    }
}
