//! Decides, by looking ahead, what the words before a header are.
//!
//! A name can be anything, `END` and `42` included, and line breaks may be lost. So a name is
//! known by the header that follows it. Nothing that looks like part of a maze is ever taken
//! for a name or a title, because that would silently swallow a broken maze.

use std::ops::Range;

use finalist_syntax::{MAX_WORD, Mode, Scanner};

use crate::tokens::{TERMINATOR, heading, sign};

/// Each number counts words.
pub enum Opening {
    Title(usize),
    /// The header is next, or should be.
    Name(usize),
    Terminator,
}

pub fn opening(scanner: &mut Scanner<'_>, may_be_title: bool) -> Opening {
    let starts_with_terminator = scanner.peek(0).is(TERMINATOR);
    if starts_with_terminator && scanner.mode() == Mode::Terminal && scanner.line_ends_after(1) {
        return Opening::Terminator;
    }
    let (line, header) = line_to_header(scanner, 0);
    let header = header
        .or_else(|| is_header(scanner, line.end).then_some(line.end))
        .or_else(|| line.clone().find(|&start| is_header(scanner, start)));
    if let Some(words) = header.filter(|&words| !holds_a_maze(scanner, 0..words)) {
        let has_own_line = scanner.line_ends_after(words);
        // A byte order mark in mid-line is where two files were joined.
        let is_joint = words > 1 && scanner.peek(1).gap().ends_with("\u{feff}".as_bytes());
        return match known_title(scanner) {
            _ if starts_with_terminator && is_joint => Opening::Terminator,
            _ if may_be_title && words > 0 && scanner.peek(0).is_fence() => Opening::Title(1),
            _ if has_own_line => Opening::Name(words),
            _ if starts_with_terminator && words > 1 => Opening::Terminator,
            title if may_be_title && (1..words).contains(&title) => Opening::Title(title),
            _ => Opening::Name(words),
        };
    }
    if starts_with_terminator && !is_broken_header(scanner, 1) {
        return Opening::Terminator;
    }
    if looks_like_data(scanner, line.clone()) || holds_a_maze(scanner, line.clone()) {
        let first_number = line.clone().find(|&index| is_number(scanner, index));
        return Opening::Name(first_number.unwrap_or(0));
    }
    if may_be_title && scanner.line_ends_after(line.end) && may_open_a_maze(scanner, line.end) {
        Opening::Title(line.end)
    } else {
        Opening::Name(line.end)
    }
}

fn is_number(scanner: &mut Scanner<'_>, index: usize) -> bool {
    scanner.peek(index).number().is_some()
}

pub fn is_header(scanner: &mut Scanner<'_>, start: usize) -> bool {
    (0..5).all(|field| match field {
        2 => scanner.peek(start + field).parse(heading).is_some(),
        _ => is_number(scanner, start + field),
    })
}

/// Two numbers and a letter.
fn is_broken_header(scanner: &mut Scanner<'_>, start: usize) -> bool {
    is_number(scanner, start)
        && is_number(scanner, start + 1)
        && matches!(scanner.peek(start + 2).text(), [letter] if letter.is_ascii_alphabetic())
}

/// The words from `start` to the end of their line, or to the end of the first header within it,
/// and where that header starts. It gives up on a line that is too long for a name.
fn line_to_header(scanner: &mut Scanner<'_>, start: usize) -> (Range<usize>, Option<usize>) {
    let (mut end, mut bytes) = (start, 0);
    loop {
        bytes += scanner.peek(end).text().len();
        end += 1;
        if end - start >= 5 && is_header(scanner, end - 5) {
            return (start..end, Some(end - 5));
        }
        if scanner.line_ends_after(end) || bytes > 2 * MAX_WORD {
            return (start..end, None);
        }
    }
}

fn count_numbers(scanner: &mut Scanner<'_>, words: Range<usize>) -> usize {
    words.filter(|&index| is_number(scanner, index)).count()
}

/// Whether these words hold the end of an intersection or of a maze, after numbers.
fn holds_a_maze(scanner: &mut Scanner<'_>, words: Range<usize>) -> bool {
    words.clone().any(|index| {
        let numbers_needed = match scanner.peek(index).text() {
            b"*" => 2,
            b"0" => 3,
            _ => return false,
        };
        count_numbers(scanner, words.start..index) >= numbers_needed
    })
}

/// Whether a line has three numbers, however written, or is mostly numbers, letters and signs.
fn looks_like_data(scanner: &mut Scanner<'_>, line: Range<usize>) -> bool {
    let runs: usize = line.clone().map(|index| scanner.peek(index).digit_runs()).sum();
    let is_datum = |&index: &usize| {
        let word = scanner.peek(index);
        word.number().is_some() || word.text().len() == 1 || word.parse(sign).is_some()
    };
    let data = line.clone().filter(is_datum).count();
    runs >= 3 || (line.len() >= 3 && 3 * data > 2 * line.len() && runs == 2)
}

/// Whether the line at `start` could be a name, or more of a title.
fn may_open_a_maze(scanner: &mut Scanner<'_>, start: usize) -> bool {
    if scanner.peek(start).is_end() {
        return false;
    }
    let (line, header) = line_to_header(scanner, start);
    let numbers = count_numbers(scanner, start..header.unwrap_or(line.end));
    let starts_with_number = is_number(scanner, start);
    if header.is_some() {
        return !starts_with_number || scanner.peek(0).is_fence();
    }
    if looks_like_data(scanner, line.clone()) || (starts_with_number && numbers > 1) {
        return false;
    }
    let needs_header = (line.len() == 1 && scanner.peek(start).text()[0].is_ascii_digit())
        || scanner.peek(start).is(TERMINATOR);
    !needs_header || is_header(scanner, line.end)
}

/// The number of words in a title that is known even when its line break is lost.
fn known_title(scanner: &mut Scanner<'_>) -> usize {
    let is_input =
        |scanner: &mut Scanner<'_>| scanner.peek(1).is("Input") || scanner.peek(1).is("Input:");
    match scanner.peek(0) {
        word if word.is("Input") || word.is("Input:") => 1,
        word if word.is("Sample") => 2 * usize::from(is_input(scanner)),
        _ => 0,
    }
}
