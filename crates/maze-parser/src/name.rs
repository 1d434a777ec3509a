//! Joins words into a maze's name, byte for byte.

use finalist_syntax::{Diagnostic, Gap, MAX_WORD, Scanner, Span, Stop, quoted, trim};

use crate::JUDGE_NAME_LEN;
use crate::tokens::TERMINATOR;

pub fn read(scanner: &mut Scanner<'_>, words: usize) -> Result<Vec<u8>, Stop> {
    let mut span = scanner.peek(0).span();
    if words == 0 {
        scanner.reject(Diagnostic::new(
            "the maze has no name",
            span,
            "expected a name before this",
        ))?;
        return Ok(Vec::new());
    }
    // In an unknown encoding, what was taken for a space may be part of a character.
    let mut line = Vec::new();
    for index in 0..words {
        let word = scanner.take(if index == 0 { Gap::Line } else { Gap::Any })?;
        let margin = word.margins()[1];
        line.extend_from_slice(if index == 0 { margin.trim_ascii_start() } else { margin });
        line.extend_from_slice(word.text());
        span = span.through(word.span());
    }
    line.extend_from_slice(scanner.peek(0).margins()[0]);
    let name = trim(&line);
    check(scanner, name, span)?;
    if !scanner.is_strict() && name.contains(&b' ') && !scanner.line_ends_after(0) {
        let message = format!("the name is taken to be {}", quoted(name));
        scanner.tolerate(Diagnostic::new(
            message,
            span,
            "it has no line of its own, so a title may be part of it",
        ))?;
    }
    Ok(name.to_vec())
}

fn check(scanner: &mut Scanner<'_>, name: &[u8], span: Span) -> Result<(), Stop> {
    if name.len() > MAX_WORD {
        let message = format!("the name is longer than the limit of {MAX_WORD} bytes");
        return Err(scanner.fail(Diagnostic::new(message, span, "it starts here")));
    }
    let has_control = match str::from_utf8(name) {
        Ok(text) => text.chars().any(|c| c.is_control() && c != '\t'),
        Err(_) => name.iter().any(|&byte| byte.is_ascii_control() && byte != b'\t'),
    };
    let about = |what: &str, label: &str| {
        Diagnostic::new(format!("the name {} {what}", quoted(name)), span, label)
    };
    if has_control {
        return scanner.reject(about("holds a control character", "a terminal would obey it"));
    }
    if !name.iter().all(u8::is_ascii_alphanumeric) {
        scanner
            .forgive(|| about("is not alphanumeric", "expected only A to Z, a to z and 0 to 9"))?;
    } else if name.len() > JUDGE_NAME_LEN {
        scanner
            .forgive(|| about(&format!("has {} characters", name.len()), "expected at most 20"))?;
    } else if name == TERMINATOR.as_bytes() {
        scanner.doubt(|| about("is also the terminator", "most programs will stop here"));
    }
    Ok(())
}
