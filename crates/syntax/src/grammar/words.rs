//! The leaves of the grammars.

use nom::character::complete::{char, digit1};
use nom::combinator::opt;
use nom::{IResult, Input, Parser};

use super::text::{Why, settled};
use super::{Fault, Gap, Miss, Parsed, Text, Token, Tried, layout, token};
use crate::Diagnostic;
use crate::characters::{is_ascii_blank, is_line_end, run_len};

/// What a parser of a word's letters returns.
pub type Letters<'w, T> = IResult<&'w [u8], T>;

/// A word whose letters are all `parser`'s. The statement puts `gap` before it, and writes it in
/// capitals with no leading zero.
#[inline(always)]
pub fn word<'a, T>(
    gap: Gap,
    parser: impl Fn(&[u8]) -> Letters<'_, T>,
) -> impl Fn(Text<'a>) -> Parsed<'a, T> {
    #[inline(always)]
    move |text| {
        let (rest, token) = token(text)?;
        let value = token.parse(&parser).ok_or(text.miss())?;
        Ok((if text.is_strict() { written(rest, token, gap, None) } else { rest }, value))
    }
}

/// The word `proper`, in any letter case.
#[inline(always)]
pub fn keyword<'a>(gap: Gap, proper: &'static str) -> impl Fn(Text<'a>) -> Parsed<'a, Token<'a>> {
    #[inline(always)]
    move |text| match token(text)? {
        (_, token) if !token.is(proper) => Err(text.miss()),
        (rest, token) if text.is_strict() => Ok((written(rest, token, gap, Some(proper)), token)),
        found => Ok(found),
    }
}

/// Notes how `token` departs from the statement's layout and spelling.
fn written<'a>(rest: Text<'a>, token: Token<'a>, gap: Gap, keyword: Option<&str>) -> Text<'a> {
    let is_capital =
        |byte: &u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || *byte == b'-';
    let is_proper = match keyword {
        Some(keyword) => token.text == keyword.as_bytes(),
        None => token.text.iter().all(is_capital) && !matches!(token.text, [b'0', b'0'..=b'9', ..]),
    };
    let rest = rest.laid_out(token, gap);
    if is_proper || gap == Gap::Any {
        return rest;
    }
    let letters = String::from_utf8_lossy(&token.letters()).to_uppercase();
    let zeros = letters.as_bytes().windows(2).take_while(|two| matches!(two, [b'0', b'0'..=b'9']));
    rest.forgive(Fault::Misspelt(token, keyword.unwrap_or(&letters[zeros.count()..])))
}

impl<'a> Text<'a> {
    /// Notes, in strict mode, how the blanks before `token` differ from `gap`.
    #[inline]
    pub fn laid_out(self, token: Token<'a>, gap: Gap) -> Self {
        let is_proper = match (gap, token.gap) {
            (Gap::Any, _) | (Gap::Space, b" ") => true,
            (Gap::Line, blanks) => blanks == if token.offset > 1 { &b"\n"[..] } else { b"" },
            _ => false,
        };
        if is_proper || !self.is_strict() { self } else { layout::check(self, token, gap) }
    }

    /// The next word and what follows it, unless it is binary or too long.
    pub fn sound_token(self) -> Parsed<'a, Token<'a>> {
        let (rest, token) = token(self)?;
        token.flaw().map_or(Ok((rest, token)), |flaw| Err(self.fail(flaw)))
    }

    /// Rejects the next word as not the `expected` thing, and skips it.
    pub fn reject_word(self, expected: &'static str) -> Tried<'a, Self> {
        let unexpected = bad_word((), |found| Fault::unexpected(found, self.term(expected)));
        Ok(nom::error::context(expected, nom::combinator::cut(unexpected)).parse(self)?.0)
    }
}

/// The letters of a whole number, which may be negative. A huge one saturates.
#[inline(always)]
pub fn integer(letters: &[u8]) -> Letters<'_, i64> {
    let push = |sum: i64, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    let (rest, (minus, digits)) = (opt(char('-')), digit1).parse(letters)?;
    let value = digits.iter().fold(0, push);
    Ok((rest, if minus.is_some() { -value } else { value }))
}

/// A number, however it is written and laid out.
#[inline]
pub fn number(text: Text<'_>) -> Parsed<'_, i64> {
    word(Gap::Any, integer)(text)
}

/// Fits, and reads nothing, if only blanks are left on the line. It does not wait for the next.
#[inline]
pub fn line_end(text: Text<'_>) -> Parsed<'_, ()> {
    match settled(text.take_from(run_len(text.bytes(), is_ascii_blank)))?.bytes() {
        [next, ..] if !is_line_end(*next) => Err(text.miss()),
        _ => Ok((text, ())),
    }
}

/// Rejects whatever word comes next with `fault`. It does not fit the end of the input.
pub fn bad_word<'a, T: Clone, F: Into<Diagnostic>>(
    stand_in: T,
    fault: impl Fn(Token<'a>) -> F,
) -> impl Fn(Text<'a>) -> Parsed<'a, T> {
    move |text| match text.sound_token()? {
        (_, token) if token.is_end() => Err(text.miss()),
        (rest, token) => Ok((rest.reject(fault(token))?, stand_in.clone())),
    }
}

/// Lets strict reading go on with `stand_in` after a `cut` or an [abandoned](Text::abandon) line.
#[inline(always)]
pub fn recover<'a, T: Clone>(
    stand_in: T,
    mut parser: impl Parser<Text<'a>, Output = T, Error = Miss<'a>>,
) -> impl FnMut(Text<'a>) -> Parsed<'a, T> {
    #[inline(always)]
    move |text| match parser.parse(text) {
        Err(nom::Err::Failure(Miss { at, why })) if text.is_strict() => match why {
            Why::Expected(expected) => Ok((at.reject_word(expected)?, stand_in.clone())),
            Why::Abandoned => Ok((at, stand_in.clone())),
            _ => Err(nom::Err::Failure(Miss { at, why })),
        },
        parsed => parsed,
    }
}

/// `parser`, if it fits with nothing to note. Otherwise another may be tried, even after a `cut`.
#[inline(always)]
pub fn flawless<'a, T>(
    mut parser: impl Parser<Text<'a>, Output = T, Error = Miss<'a>>,
) -> impl FnMut(Text<'a>) -> Parsed<'a, T> {
    #[inline(always)]
    move |text| match parser.parse(text) {
        Ok((rest, _)) if rest.notes() > text.notes() => Err(text.miss()),
        Err(nom::Err::Failure(_)) => Err(text.miss()),
        parsed => parsed,
    }
}
