//! What separates words.

use nom::bytes::complete::take_while1;
use nom::combinator::verify;
use nom::error::{Error, ErrorKind};
use nom::{IResult, Parser};

/// The no-break space of Latin-1 and the ideographic space of GBK.
const LEGACY_SPACES: [&[u8]; 2] = [b"\xa0", b"\xa1\xa1"];

pub const fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Space, tab, vertical tab, form feed and Ctrl-Z.
pub const fn is_ascii_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c | 0x1a)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\x1a' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// One character of UTF-8, or else a legacy space or one byte.
pub fn character(input: &[u8]) -> IResult<&[u8], &[u8]> {
    let head = input[..input.len().min(4)].utf8_chunks().next();
    let head = head.ok_or(nom::Err::Error(Error::new(input, ErrorKind::Eof)))?;
    let legacy = || LEGACY_SPACES.into_iter().find(|space| input.starts_with(space));
    let len = match head.valid().chars().next() {
        Some(character) => character.len_utf8(),
        None => legacy().map_or(1, <[u8]>::len),
    };
    Ok((&input[len..], &input[..len]))
}

/// Whether one [`character`] is a space of some kind.
pub fn is_space(character: &[u8]) -> bool {
    match str::from_utf8(character) {
        Ok(text) => text.chars().all(is_blank),
        Err(_) => LEGACY_SPACES.contains(&character),
    }
}

/// A run of ASCII blanks, or one wider space.
pub fn spaces(input: &[u8]) -> IResult<&[u8], &[u8]> {
    match input.first() {
        Some(0x80..) => verify(character, is_space).parse(input),
        _ => take_while1(is_ascii_blank).parse(input),
    }
}

/// `text` without the spaces around it.
///
/// In an unknown encoding, bytes that look like a space may be half of a character, so there
/// they go only if what remains is ASCII.
pub fn trim(text: &[u8]) -> &[u8] {
    if let Ok(text) = str::from_utf8(text) {
        return text.trim_matches(is_blank).as_bytes();
    }
    let strip = |is_space: fn(u8) -> bool| {
        let start = text.iter().position(|&byte| !is_space(byte)).unwrap_or(text.len());
        let end = text.iter().rposition(|&byte| !is_space(byte)).map_or(start, |last| last + 1);
        &text[start..end]
    };
    let bare = strip(|byte| is_ascii_blank(byte) || matches!(byte, 0xa0 | 0xa1));
    let only_spaces_went = || {
        let mut rest = text;
        while let Ok((after, next)) = character(rest) {
            if !next.is_ascii() && !is_space(next) {
                return false;
            }
            rest = after;
        }
        true
    };
    if bare.is_ascii() && !bare.is_empty() && only_spaces_went() {
        return bare;
    }
    let text = strip(is_ascii_blank);
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

/// The number of columns that `text` takes up in a location: characters, or else bytes.
pub fn columns(text: &[u8]) -> u64 {
    if text.is_ascii() {
        return text.len() as u64;
    }
    let count = |chunk: std::str::Utf8Chunk<'_>| {
        chunk.valid().chars().filter(|&c| c != '\u{feff}').count() + chunk.invalid().len()
    };
    text.utf8_chunks().map(count).sum::<usize>() as u64
}
