//! nom's input and error types, and the ways in which a grammar reports a fault.
//!
//! | Call | Forgiving | Strict |
//! |---|---|---|
//! | [`Text::fail`] | Error, and stop | Error, and stop |
//! | [`Text::abandon`] | Error, and stop | Error, and go on from [`recover`](super::recover) |
//! | [`Text::reject`] | Error, and stop | Error, and go on |
//! | [`Text::tolerate`] | Warning | Error |
//! | [`Text::forgive`] | Nothing | Error |
//! | [`Text::doubt`] | Nothing | Warning |

use std::iter::{Copied, Enumerate};
use std::slice::Iter;

use finalist_words::{Phrase, later};
use nom::error::{ContextError, ErrorKind, ParseError};
use nom::{IResult, Input, Needed, Parser};

use super::fault::Fault;
use super::token::Token;
use super::window::{Note, Once, Window};
use crate::characters::{first, is_ascii_blank, is_line_end, run_len};
use crate::{Diagnostic, MAX_WORD, Mode, Severity};

/// What a production returns.
pub type Parsed<'a, T> = IResult<Text<'a>, T, Miss<'a>>;

/// The result of looking ahead, which may need more input.
pub type Tried<'a, T> = Result<T, nom::Err<Miss<'a>>>;

/// The rest of the input. It counts the faults noted on the way to it, so that backtracking
/// forgets those of the branch that was given up.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    bytes: &'a [u8],
    window: &'a Window<'a>,
    notes: usize,
}

impl<'a> Text<'a> {
    pub(crate) const fn new(window: &'a Window<'a>) -> Self {
        Self { bytes: window.bytes, window, notes: 0 }
    }

    /// As much of it as has been read.
    #[inline]
    pub const fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The mode of reading.
    #[inline]
    pub const fn mode(self) -> Mode {
        self.window.mode
    }

    /// Whether the mode is [`Mode::Strict`].
    #[inline]
    pub fn is_strict(self) -> bool {
        self.mode() == Mode::Strict
    }

    /// The next word.
    #[inline]
    pub fn next(self) -> Tried<'a, Token<'a>> {
        Ok(token(self)?.1)
    }

    /// Whether `parser`, which must note nothing, fits here.
    #[inline]
    pub fn has(self, mut parser: impl Parser<Self, Error = Miss<'a>>) -> Tried<'a, bool> {
        match parser.parse(self) {
            Err(nom::Err::Error(_)) => Ok(false),
            tried => tried.map(|_| true),
        }
    }

    /// The bytes from here up to `later`.
    pub fn up_to(self, later: Self) -> &'a [u8] {
        &self.bytes[..self.bytes.len() - later.bytes.len()]
    }

    /// The production does not fit here, and another may be tried.
    #[inline]
    pub const fn miss(self) -> nom::Err<Miss<'a>> {
        nom::Err::Error(Miss { at: self, why: Why::Unnamed })
    }

    /// An error after which nothing can be read.
    pub fn fail(self, fault: impl Into<Diagnostic>) -> nom::Err<Miss<'a>> {
        self.note(fault, Severity::Error, None).halt()
    }

    /// An error after which the rest of the production makes no sense.
    pub fn abandon(self, fault: impl Into<Diagnostic>) -> nom::Err<Miss<'a>> {
        nom::Err::Failure(Miss { at: self.note(fault, Severity::Error, None), why: Why::Abandoned })
    }

    /// An error in every mode. Strict reading goes on, to find more.
    pub fn reject(self, fault: impl Into<Diagnostic>) -> Tried<'a, Self> {
        if self.is_strict() { Ok(self.forgive(fault)) } else { Err(self.fail(fault)) }
    }

    /// A warning, but an error in strict mode.
    pub fn tolerate(self, fault: impl Into<Diagnostic>) -> Self {
        self.note(fault, self.tolerated(), None)
    }

    /// An error in strict mode, and nothing otherwise.
    pub fn forgive(self, fault: impl Into<Diagnostic>) -> Self {
        if self.is_strict() { self.note(fault, Severity::Error, None) } else { self }
    }

    /// A warning in strict mode about what the statement leaves open, and nothing otherwise.
    pub fn doubt(self, fault: impl Into<Diagnostic>) -> Self {
        if self.is_strict() { self.note(fault, Severity::Warning, None) } else { self }
    }

    pub(super) fn tolerate_once(self, once: Once, fault: Fault<'_>) -> Self {
        let is_told = self.window.told[once as usize];
        if is_told { self } else { self.note(fault, self.tolerated(), Some(once)) }
    }

    /// Ends the reading, with no further error.
    pub(super) const fn halt(self) -> nom::Err<Miss<'a>> {
        nom::Err::Failure(Miss { at: self, why: Why::Halted })
    }

    #[inline]
    pub(crate) fn offset(self) -> u64 {
        self.window.offset + nom::Offset::offset(self.window.bytes, self.bytes) as u64
    }

    pub(crate) const fn notes(self) -> usize {
        self.notes
    }

    /// The grammar's own words for `id`.
    pub(super) fn term(self, id: &'static str) -> Phrase {
        let words = self.window.words;
        Phrase::new(move || words.say(id, &[]))
    }

    fn tolerated(self) -> Severity {
        if self.is_strict() { Severity::Error } else { Severity::Warning }
    }

    #[cold]
    fn note(self, fault: impl Into<Diagnostic>, severity: Severity, once: Option<Once>) -> Self {
        let mut notes = self.window.notes.borrow_mut();
        notes.truncate(self.notes);
        notes.push(Note { diagnostic: fault.into(), severity, once });
        Self { notes: notes.len(), ..self }
    }
}

/// Any word at all. One that is too long is cut just past the limit.
#[inline(always)]
pub fn token(text: Text<'_>) -> Parsed<'_, Token<'_>> {
    let is_gap = |byte| is_ascii_blank(byte) || is_line_end(byte);
    let (gap, rest) = text.bytes().split_at(run_len(text.bytes(), is_gap));
    let punctuation = text.window.punctuation;
    let len = match first(rest) {
        Some((meaning, len)) if meaning == Some(punctuation) => len,
        _ => run_len(&rest[..rest.len().min(MAX_WORD + 4)], |b| !is_gap(b) && b != punctuation),
    };
    let token = Token { gap, text: &rest[..len], offset: text.offset() + gap.len() as u64 };
    Ok((settled(text.take_from(gap.len() + len))?, token))
}

/// `rest`, unless more input could change what its first character is.
#[inline(always)]
pub(super) fn settled(rest: Text<'_>) -> Tried<'_, Text<'_>> {
    let is_open = rest.bytes().len() < 4 && !rest.bytes().iter().any(u8::is_ascii);
    if is_open && !rest.window.is_whole {
        Err(nom::Err::Incomplete(Needed::Unknown))
    } else {
        Ok(rest)
    }
}

impl<'a> Input for Text<'a> {
    type Item = u8;
    type Iter = Copied<Iter<'a, u8>>;
    type IterIndices = Enumerate<Self::Iter>;

    #[inline]
    fn input_len(&self) -> usize {
        self.bytes.len()
    }

    fn take(&self, index: usize) -> Self {
        Self { bytes: &self.bytes[..index], ..*self }
    }

    #[inline]
    fn take_from(&self, index: usize) -> Self {
        Self { bytes: &self.bytes[index..], ..*self }
    }

    fn take_split(&self, index: usize) -> (Self, Self) {
        (self.take_from(index), self.take(index))
    }

    fn position<P: Fn(u8) -> bool>(&self, predicate: P) -> Option<usize> {
        self.bytes.position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.bytes.iter_elements()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.bytes.iter_indices()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        self.bytes.slice_index(count)
    }
}

/// Where and why a production does not fit.
pub struct Miss<'a> {
    pub(super) at: Text<'a>,
    pub(super) why: Why,
}

#[derive(Clone, Copy)]
pub enum Why {
    Unnamed,
    /// The innermost `context`, which is an id in the grammar's catalogue.
    Expected(&'static str),
    Abandoned,
    Halted,
}

impl<'a> Miss<'a> {
    /// Its place, with its fault noted.
    pub(crate) fn noted(self) -> Text<'a> {
        let expected = match self.why {
            Why::Unnamed => later!("a-case"),
            Why::Expected(expected) => self.at.term(expected),
            Why::Abandoned | Why::Halted => return self.at,
        };
        let found = self.at.next().ok().expect("the word that did not fit was whole");
        self.at.note(Fault::unexpected(found, expected), Severity::Error, None)
    }
}

impl<'a> ParseError<Text<'a>> for Miss<'a> {
    #[inline]
    fn from_error_kind(at: Text<'a>, _: ErrorKind) -> Self {
        Self { at, why: Why::Unnamed }
    }

    #[inline]
    fn append(_: Text<'a>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> ContextError<Text<'a>> for Miss<'a> {
    #[inline]
    fn add_context(_: Text<'a>, expected: &'static str, other: Self) -> Self {
        match other.why {
            Why::Unnamed => Self { why: Why::Expected(expected), ..other },
            _ => other,
        }
    }
}
