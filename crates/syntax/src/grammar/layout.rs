//! The statements' layout, to the byte: one space within a line, one LF between lines.

use super::{Fault, Once, Text, Token};
use crate::characters::is_line_end;
use crate::{MAX_FAULTS, Span};

/// What the statement puts before a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// One space.
    Space,
    /// One line end, or nothing at the start of the file.
    Line,
    /// Neither its place nor its spelling matters.
    Any,
}

/// Notes what is wrong with the blanks before `token`, which are not as `expected`.
#[cold]
pub fn check<'a>(text: Text<'a>, token: Token<'a>, expected: Gap) -> Text<'a> {
    let whole = Span { len: token.gap.len(), ..token.after_previous() };
    let breaks_line = token.gap.iter().any(|&byte| is_line_end(byte));
    text.forgive(match expected {
        Gap::Space if breaks_line => Fault::LineBreak(token),
        Gap::Space if token.gap.is_empty() => Fault::NoSpace(token),
        Gap::Space => Fault::OddSpace(token.gap, whole),
        _ if breaks_line || token.is_first() => return check_lines(text, token),
        _ if token.is_end() => Fault::NoLineEnd(whole),
        _ => Fault::SharedLine(token, whole),
    })
}

/// Checks a gap that should be one LF, or nothing at the start of the file.
fn check_lines<'a>(mut text: Text<'a>, token: Token<'a>) -> Text<'a> {
    let (mut rest, mut at) = (token.gap, token.after_previous());
    let mut is_after_word = at.offset > 0;
    if let Some(after) = rest.strip_prefix("\u{feff}".as_bytes()).filter(|_| !is_after_word) {
        text = text.forgive(Fault::ByteOrderMark(Span { len: 3, ..at }));
        (rest, at.offset) = (after, 3);
    }
    while !rest.is_empty() && text.notes() < 2 * MAX_FAULTS {
        let len = rest.iter().take_while(|&&byte| !is_line_end(byte)).count();
        let end_len = if rest[len..].starts_with(b"\r\n") { 2 } else { (rest.len() - len).min(1) };
        let blanks = Span { len, ..at };
        text = match (is_after_word, end_len) {
            (true, _) if len == 0 => text,
            (true, _) => text.forgive(Fault::TrailingBlanks(blanks)),
            (false, 0) if token.is_end() => text.forgive(Fault::FinalBlanks(blanks)),
            (false, 0) => text.forgive(Fault::Indent(blanks)),
            (false, _) => text.forgive(Fault::BlankLine(blanks)),
        };
        if rest.get(len) == Some(&b'\r') {
            let span = Span::unlocated(at.offset + len as u64, 1);
            text = text.tolerate_once(Once::CarriageReturn, Fault::CarriageReturn(span));
        }
        rest = &rest[len + end_len..];
        at.offset += (len + end_len) as u64;
        is_after_word = false;
    }
    text
}
