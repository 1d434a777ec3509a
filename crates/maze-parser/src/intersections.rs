//! The lines of signs, up to the `0` that closes a maze.

use finalist_maze_core::{Arrival, Maze, Sign, Signs};
use finalist_syntax::{Diagnostic, Gap, Scanner, Stop, Word, quoted};
use nom::Parser;
use nom::combinator::recognize;
use nom::multi::many0_count;

use crate::fast;
use crate::fields::{Line, is_on_judge_grid, starts_intersection};
use crate::opening::is_header;
use crate::tokens::{TERMINATOR, heading, sign, turn};

/// `maze` is `None` if the header was unreadable, and then the lines are only checked.
pub fn read(scanner: &mut Scanner<'_>, mut maze: Option<&mut Maze>) -> Result<(), Stop> {
    loop {
        if let Some(maze) = maze.as_deref_mut()
            && scanner.whole_lines(|input| fast::intersections(input, maze)) == Some(true)
        {
            return Ok(());
        }
        if scanner.peek(0).is("0") && !starts_intersection(scanner) {
            return scanner.take(Gap::Line).map(drop);
        }
        if scanner.peek(0).is_end() {
            let fault = scanner.peek(0).unexpected("an intersection, or `0` to end the maze");
            return Err(scanner.fail(fault));
        }
        if next_maze_begins(scanner) {
            let span = scanner.peek(0).span();
            return scanner.reject(Diagnostic::new(
                "the maze has no closing `0`",
                span,
                "expected `0` before this",
            ));
        }
        intersection(scanner, maze.as_deref_mut())?;
    }
}

fn next_maze_begins(scanner: &mut Scanner<'_>) -> bool {
    const MAX_NAME_WORDS: usize = 8;
    if scanner.peek(0).number().is_some() {
        return scanner.line_ends_after(1) && is_header(scanner, 1);
    }
    let name_end =
        (1..=MAX_NAME_WORDS).find(|&end| scanner.line_ends_after(end) || is_header(scanner, end));
    scanner.peek(0).is(TERMINATOR)
        || name_end.is_some_and(|end| !scanner.peek(end - 1).is("*") && is_header(scanner, end))
}

fn intersection(scanner: &mut Scanner<'_>, mut maze: Option<&mut Maze>) -> Result<(), Stop> {
    let start = scanner.peek(0).span();
    let mut line = Line::new(scanner);
    let point = line.point("an intersection's row", "an intersection's column")?;
    if line.ended_early {
        return Ok(());
    }
    if let Some((point, maze)) = point.zip(maze.as_deref())
        && maze.signs(point) != Signs::NONE
    {
        scanner.doubt(|| {
            Diagnostic::new(
                format!("{point} is given twice"),
                start,
                "its signs are added to the earlier ones",
            )
        });
    }
    if scanner.peek(0).is("*") {
        let span = scanner.peek(0).span();
        scanner.forgive(|| {
            Diagnostic::new("the intersection has no sign", span, "expected a sign before this")
        })?;
    }
    while !scanner.peek(0).is("*") {
        if let Some(fault) = missing_star(scanner) {
            return if scanner.peek(0).is_end() {
                Err(scanner.fail(fault))
            } else {
                scanner.reject(fault)
            };
        }
        let word = scanner.take(Gap::Space)?;
        let Some((heading, sign)) = word.parse(sign) else {
            scanner.reject(bad_sign(&word))?;
            continue;
        };
        if let Some((point, maze)) = point.zip(maze.as_deref_mut()) {
            if scanner.is_strict() {
                check_meaning(scanner, &word, maze, Arrival { point, heading }, sign);
            }
            maze.add_signs(point, Signs::NONE.with(heading, sign));
        }
        scanner.spelling(&word, || String::from_utf8_lossy(word.text()).to_uppercase())?;
        if word.text().len() > 4 {
            scanner.forgive(|| {
                Diagnostic::new(
                    "a sign has more than three arrows",
                    word.span(),
                    "expected one to three",
                )
            })?;
        }
    }
    scanner.take(Gap::Space).map(drop)
}

fn missing_star(scanner: &mut Scanner<'_>) -> Option<Diagnostic> {
    let next = scanner.peek(0);
    if next.is_end() {
        return Some(next.unexpected("a sign or `*`"));
    }
    let (span, on_next_line) = (next.after_previous(), next.follows_line_end());
    let is_missing = match next.number() {
        Some(number) => on_next_line || number == 0 || starts_intersection(scanner),
        None => on_next_line && (next.parse(sign).is_none() || scanner.is_strict()),
    };
    is_missing.then(|| {
        Diagnostic::new("the intersection has no closing `*`", span, "expected a sign or `*`")
    })
}

fn bad_sign(word: &Word) -> Diagnostic {
    let text = word.text();
    let good =
        recognize((heading, many0_count(turn))).parse(text).map_or(0, |(_, good)| good.len());
    let bad_len = text[good..].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let (what, label) = match good {
        0 => ("a bad heading", "expected N, E, S or W"),
        _ if good == text.len() => ("no turn", "expected F, L or R after the heading"),
        _ => ("a bad turn", "expected F, L or R"),
    };
    let span = if good == text.len() {
        word.span()
    } else {
        word.part(good, bad_len.map_or(1, char::len_utf8))
    };
    word.with_lookalike(Diagnostic::new(
        format!("the sign {} has {what}", quoted(text)),
        span,
        label,
    ))
}

/// Warns of what the statement leaves open.
fn check_meaning(
    scanner: &mut Scanner<'_>,
    word: &Word,
    maze: &Maze,
    arrival: Arrival,
    sign: Sign,
) {
    let Arrival { point, heading } = arrival;
    let mut doubt = |message: String, label: &str| {
        scanner.doubt(|| Diagnostic::new(message, word.span(), label))
    };
    if maze.sign(arrival) != Sign::NONE {
        doubt(format!("{point} has two signs for heading {heading}"), "the turns add up");
    }
    if sign.turns().count() < word.text().len() - 1 {
        doubt(format!("the sign {} repeats an arrow", quoted(word.text())), "it counts once");
    }
    for turn in sign.turns().filter(|&turn| !is_on_judge_grid(point.step(heading.turned(turn)))) {
        doubt(
            format!("the arrow {} at {point} points off the grid", turn.letter()),
            "it leads nowhere",
        );
    }
}
