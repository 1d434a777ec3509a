//! A word of the input.

use nom::IResult;

use crate::characters::{first, is_line_end, meanings};
use crate::{MAX_WORD, Span};

/// A run of characters between blanks, or one punctuation mark. At the end of the input it is empty.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The blanks and line ends before it.
    pub gap: &'a [u8],
    /// Its bytes, as the file has them.
    pub text: &'a [u8],
    /// That of `text`.
    pub(crate) offset: u64,
}

impl<'a> Token<'a> {
    /// Whether this is the end of the input.
    #[inline]
    pub const fn is_end(self) -> bool {
        self.text.is_empty()
    }

    /// Whether no word stands before it.
    pub const fn is_first(self) -> bool {
        self.after_previous().offset == 0
    }

    /// Whether the word before it was the last on its line.
    #[inline]
    pub fn follows_line_end(self) -> bool {
        self.is_end() || self.gap.iter().any(|&byte| is_line_end(byte))
    }

    /// The ASCII that it stands for: `１Ｒ` is `1R`.
    pub fn letters(self) -> Vec<u8> {
        meanings(self.text).map(|(_, letter)| letter).collect()
    }

    /// What `parser` makes of all of its [letters](Self::letters).
    #[inline(always)]
    pub fn parse<T>(self, parser: impl Fn(&[u8]) -> IResult<&[u8], T>) -> Option<T> {
        let whole = |letters: &[u8]| match parser(letters) {
            Ok(([], value)) if self.text.len() <= MAX_WORD => Some(value),
            _ => None,
        };
        if self.text.iter().all(u8::is_ascii) { whole(self.text) } else { whole(&self.letters()) }
    }

    /// Whether it is `keyword`, in any letter case.
    #[inline(always)]
    pub fn is(self, keyword: &str) -> bool {
        let fits = |letters: &[u8]| letters.eq_ignore_ascii_case(keyword.as_bytes());
        if self.text.iter().all(u8::is_ascii) { fits(self.text) } else { fits(&self.letters()) }
    }

    /// How many runs of digits it has.
    pub fn digit_runs(self) -> usize {
        self.letters()
            .split(|letter| !letter.is_ascii_digit())
            .filter(|run| !run.is_empty())
            .count()
    }

    /// Where it is. The end of the input is just after the last word.
    pub const fn span(self) -> Span {
        if self.is_end() { self.after_previous() } else { self.part(0, self.text.len()) }
    }

    /// Where the letter with this `index` is, if it has so many.
    pub fn letter(self, index: usize) -> Option<Span> {
        let (start, _) = meanings(self.text).nth(index)?;
        Some(self.part(start, first(&self.text[start..])?.1))
    }

    /// The place just after the word before it, where something missing belongs.
    pub const fn after_previous(self) -> Span {
        Span::unlocated(self.offset - self.gap.len() as u64, 0)
    }

    pub(crate) const fn part(self, start: usize, len: usize) -> Span {
        Span::unlocated(self.offset + start as u64, len)
    }
}
