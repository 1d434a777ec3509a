use nom::Parser;
use nom::combinator::all_consuming;

use crate::blank::{columns, is_line_end};
use crate::{Diagnostic, MAX_WORD, Span, quoted};

/// A run of characters between blanks, or one punctuation mark. The end of the input is an
/// empty word, which repeats for ever.
#[derive(Clone, Debug)]
pub struct Word {
    /// The start of the blanks before the word, then the word.
    pub(crate) bytes: Vec<u8>,
    pub(crate) gap_len: usize,
    pub(crate) gap_start: Span,
    pub(crate) span: Span,
}

impl Word {
    /// The word's bytes.
    pub fn text(&self) -> &[u8] {
        &self.bytes[self.gap_len..]
    }

    /// Where the word is. The end of the input is just after the last word.
    pub fn span(&self) -> Span {
        if self.is_end() { self.gap_start } else { self.span }
    }

    /// Where `len` bytes of the word are, from `start` on.
    pub fn part(&self, start: usize, len: usize) -> Span {
        let column = self.span.column + columns(&self.text()[..start]);
        Span { offset: self.span.offset + start as u64, len, column, ..self.span }
    }

    /// The place just after the previous word, where something missing belongs.
    pub const fn after_previous(&self) -> Span {
        self.gap_start
    }

    /// The blanks between the previous word and this one. A very long run is cut short.
    pub fn gap(&self) -> &[u8] {
        &self.bytes[..self.gap_len]
    }

    /// The blanks after the previous word on its line, and those before this word on its line.
    pub fn margins(&self) -> [&[u8]; 2] {
        let lines = || self.gap().split(|&byte| is_line_end(byte));
        [lines().next(), lines().next_back()].map(Option::unwrap_or_default)
    }

    /// Whether this is the end of the input.
    pub fn is_end(&self) -> bool {
        self.text().is_empty()
    }

    /// Whether the previous word was the last on its line.
    pub fn follows_line_end(&self) -> bool {
        self.span.line > self.gap_start.line || self.is_end()
    }

    /// Whether the word is `keyword`, in any letter case.
    pub fn is(&self, keyword: &str) -> bool {
        self.text().eq_ignore_ascii_case(keyword.as_bytes())
    }

    /// Whether the word opens or closes a Markdown code block.
    pub fn is_fence(&self) -> bool {
        self.text().starts_with(b"```") || self.text().starts_with(b"~~~")
    }

    /// How many runs of digits the word has, in any script.
    pub fn digit_runs(&self) -> usize {
        String::from_utf8_lossy(self.text())
            .split(|c: char| !c.is_numeric())
            .filter(|run| !run.is_empty())
            .count()
    }

    /// What `parser` makes of the whole word.
    pub fn parse<'a, T>(
        &'a self,
        parser: impl Parser<&'a [u8], Output = T, Error = nom::error::Error<&'a [u8]>>,
    ) -> Option<T> {
        all_consuming(parser).parse(self.text()).ok().map(|(_, value)| value)
    }

    /// The word as a whole number with an optional minus sign. A huge one saturates.
    pub fn number(&self) -> Option<i64> {
        use nom::character::complete::{char, digit1};
        let (minus, digits) = self.parse((nom::combinator::opt(char('-')), digit1))?;
        let push =
            |value: i64, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
        let value = digits.iter().fold(0, push);
        Some(if minus.is_some() { -value } else { value })
    }

    /// The error for a word that is not the `expected` thing.
    pub fn unexpected(&self, expected: &str) -> Diagnostic {
        if self.is_end() {
            return Diagnostic::new(
                "the file is cut short",
                self.span(),
                format!("expected {expected}"),
            );
        }
        let message = format!("expected {expected}, found {}", quoted(self.text()));
        self.with_lookalike(Diagnostic::new(message, self.span, format!("not {expected}")))
    }

    /// Adds to `diagnostic` which character is not ASCII, as it may well look as if it were.
    pub fn with_lookalike(&self, diagnostic: Diagnostic) -> Diagnostic {
        let text = str::from_utf8(self.text()).unwrap_or_default();
        match text.chars().find(|character| !character.is_ascii()) {
            Some(odd) => {
                diagnostic.help(format!("U+{:04X} in it is not an ASCII character", odd as u32))
            }
            None => diagnostic,
        }
    }

    /// Why nothing can be read from this word on, if that is so.
    pub fn flaw(&self) -> Option<Diagnostic> {
        const ESCAPE: u8 = 0x1b;
        let is_binary = |&byte: &u8| byte.is_ascii_control() && byte != ESCAPE;
        if let Some(at) = self.text().iter().position(is_binary) {
            let label = format!("byte 0x{:02X} has no place in text", self.text()[at]);
            let error = Diagnostic::new("this is not a text file", self.part(at, 1), label);
            let zeros_from =
                |start| self.text().iter().skip(start).step_by(2).all(|&byte| byte == 0);
            let like_utf16 = self.text().len() > 1 && zeros_from(0) != zeros_from(1);
            let help = "it looks like UTF-16 with no byte order mark; save it as UTF-8";
            return Some(if like_utf16 { error.help(help) } else { error });
        }
        (self.text().len() > MAX_WORD).then(|| {
            let message = format!("a word is longer than the limit of {MAX_WORD} bytes");
            Diagnostic::new(message, self.part(0, 20), "it starts here")
        })
    }
}
