//! The faults that both formats can have, and their words.

use finalist_words::{Phrase, later};

use super::token::Token;
use crate::limits::MAX_LINE;
use crate::{Diagnostic, MAX_WORD, Mode, Span, quoted};

pub enum Fault<'a> {
    /// With the `context` of the production that did not fit.
    Unexpected(Token<'a>, Phrase),
    /// With the index of the byte.
    Binary(Token<'a>, usize),
    LongWord(Token<'a>),
    LongLine(Span),
    LongTitle(Token<'a>, Phrase),
    LongProse(Token<'a>, Phrase),
    Empty(Span),
    NoCase(Token<'a>),
    NoTerminator(&'a str, Span),
    AfterTerminator(&'a str, Token<'a>, Mode),
    AfterCases(Token<'a>, Mode),
    Fence(Token<'a>, Mode),
    Skipped {
        lines: Vec<Span>,
        is_first: bool,
        mode: Mode,
    },

    // Only strict reading minds these.
    Misspelt(Token<'a>, &'a str),
    Utf16(Span),
    ByteOrderMark(Span),
    CarriageReturn(Span),
    LineBreak(Token<'a>),
    NoSpace(Token<'a>),
    OddSpace(&'a [u8], Span),
    SharedLine(Token<'a>, Span),
    NoLineEnd(Span),
    TrailingBlanks(Span),
    FinalBlanks(Span),
    Indent(Span),
    BlankLine(Span),
}

impl<'a> Fault<'a> {
    pub fn unexpected(found: Token<'a>, expected: Phrase) -> Self {
        found.flaw().unwrap_or(Self::Unexpected(found, expected))
    }
}

impl<'a> Token<'a> {
    /// Whether nothing can be read from here on, as it is binary or too long.
    pub fn is_flawed(self) -> bool {
        self.flaw().is_some()
    }

    pub(crate) fn flaw(self) -> Option<Fault<'a>> {
        const ESCAPE: u8 = 0x1b;
        match self.text.iter().position(|&byte| byte.is_ascii_control() && byte != ESCAPE) {
            Some(at) => Some(Fault::Binary(self, at)),
            None => (self.text.len() > MAX_WORD).then_some(Fault::LongWord(self)),
        }
    }

    /// The error for a word that is not the `expected` thing.
    pub fn unexpected(self, expected: impl Into<Phrase>) -> Diagnostic {
        let expected = expected.into();
        if self.is_end() {
            return Diagnostic::new(later!("cut-short"), self.span(), later!("expected", expected));
        }
        let message =
            later!("expected-found", expected = expected.clone(), found = quoted(self.text));
        self.with_lookalike(Diagnostic::new(message, self.span(), later!("not-expected", expected)))
    }

    /// Adds to `diagnostic` which character is not ASCII, as it may well look as if it were.
    pub fn with_lookalike(self, diagnostic: Diagnostic) -> Diagnostic {
        let text = str::from_utf8(self.text).unwrap_or_default();
        match text.chars().find(|character| !character.is_ascii()) {
            Some(odd) => {
                diagnostic.help(later!("not-ascii", code = format!("U+{:04X}", odd as u32)))
            }
            None => diagnostic,
        }
    }
}

impl From<Fault<'_>> for Diagnostic {
    // One fault to a line reads best.
    #[rustfmt::skip]
    fn from(fault: Fault<'_>) -> Self {
        let shown = |token: Token<'_>| quoted(token.text);
        let unless_strict = |mode, label| if mode == Mode::Strict { later!("remove-this") } else { label };
        match fault {
            Fault::Unexpected(found, expected) => found.unexpected(expected),
            Fault::Binary(token, at) => binary(token, at),
            Fault::LongWord(token) => Self::new(later!("long-word", most = MAX_WORD), token.part(0, 20), later!("starts-here")),
            Fault::LongLine(span) => Self::new(later!("long-line", most = MAX_LINE >> 20), span, later!("starts-after")),
            Fault::LongTitle(token, limit) => Self::new(later!("long-title", limit), token.span(), later!("long-title-label")),
            Fault::LongProse(token, limit) => Self::new(later!("long-prose", limit), token.span(), later!("ignored")).help(later!("long-prose-help")),
            Fault::Empty(span) => Self::new(later!("empty"), span, later!("expected", expected = later!("a-case"))),
            Fault::NoCase(token) => Self::new(later!("no-case"), token.span(), later!("no-case-label")),
            Fault::NoTerminator(proper, span) => Self::new(later!("no-terminator", proper = proper.to_owned()), span, later!("no-terminator-label", proper = proper.to_owned())),
            Fault::AfterTerminator(proper, token, Mode::Strict) => Self::new(later!("after-terminator", proper = proper.to_owned()), token.span(), later!("expected-end")),
            Fault::AfterTerminator(proper, token, _) => Self::new(later!("after-terminator", proper = proper.to_owned()), token.span(), later!("ignored")),
            Fault::AfterCases(token, mode) => Self::new(later!("after-cases"), token.span(), unless_strict(mode, later!("ignored"))),
            Fault::Fence(token, mode) => Self::new(later!("fence"), token.span(), unless_strict(mode, later!("fence-label"))),
            Fault::Skipped { lines, is_first, mode } => {
                let message = if is_first { later!("title") } else { later!("text-between") };
                let skipped = Self::new(message, lines[0], unless_strict(mode, later!("title-label")));
                lines[1..].last().into_iter().fold(skipped, |skipped, &last| skipped.also(last, later!("up-to-here")))
            }
            Fault::Misspelt(token, proper) => Self::new(later!("misspelt", found = shown(token), proper = proper.to_owned()), token.span(), later!("misspelt-label", proper = proper.to_owned())),
            Fault::Utf16(span) => Self::new(later!("utf-16"), span, later!("save-as-ascii")),
            Fault::ByteOrderMark(span) => Self::new(later!("byte-order-mark"), span, later!("save-as-ascii")),
            Fault::CarriageReturn(span) => Self::new(later!("carriage-return"), span, later!("carriage-return-label")),
            Fault::LineBreak(token) => Self::new(later!("line-break", found = shown(token)), token.after_previous(), later!("expected-space")),
            Fault::NoSpace(token) => Self::new(later!("no-space", found = shown(token)), token.after_previous(), later!("expected-space")),
            Fault::OddSpace(gap, span) => Self::new(later!("odd-space", found = quoted(gap)), span, later!("expected-space")),
            Fault::SharedLine(token, span) => Self::new(later!("shared-line", found = shown(token)), span, later!("expected-line-end")),
            Fault::NoLineEnd(span) => Self::new(later!("no-line-end"), span, later!("expected-lf")),
            Fault::TrailingBlanks(span) => Self::new(later!("trailing-blanks"), span, later!("expected-line-end")),
            Fault::FinalBlanks(span) => Self::new(later!("final-blanks"), span, later!("expected-nothing")),
            Fault::Indent(span) => Self::new(later!("indent"), span, later!("expected-nothing")),
            Fault::BlankLine(span) => Self::new(later!("blank-line"), span, later!("blank-line-label")),
        }
    }
}

fn binary(token: Token<'_>, at: usize) -> Diagnostic {
    let label = later!("binary-byte", byte = format!("0x{:02X}", token.text[at]));
    let error = Diagnostic::new(later!("binary"), token.part(at, 1), label);
    let zeros_from = |start| token.text.iter().skip(start).step_by(2).all(|&byte| byte == 0);
    match token.text.len() > 1 && zeros_from(0) != zeros_from(1) {
        true => error.help(later!("binary-help")),
        false => error,
    }
}
