//! The grammar of the input.
//!
//! ```text
//! input        = [title] maze* "END"
//! maze         = name header intersection* "0"
//! header       = row column heading row column
//! intersection = row column sign* "*"
//! ```

use finalist_maze_core::{Heading, Maze};
use finalist_syntax::{Diagnostic, Gap, Scanner, Step, Stop};

use crate::fields::{Line, is_on_judge_grid};
use crate::opening::{Opening, opening};
use crate::tokens::{TERMINATOR, heading};
use crate::{NamedMaze, fast, intersections, name};

const MAX_TITLE_LINES: usize = 50;

pub fn named_maze(scanner: &mut Scanner<'_>, is_first: bool) -> Result<Step<NamedMaze>, Stop> {
    let (name, mut maze) = match scanner.whole_lines(fast::name_and_header) {
        Some((name, maze)) => (name, Some(maze)),
        None => match up_to_header(scanner, is_first)? {
            Some(name) => (name, header(scanner)?),
            None => return Ok(Step::End),
        },
    };
    intersections::read(scanner, maze.as_mut())?;
    Ok(maze.map_or(Step::Broken, |maze| Step::Case(NamedMaze { name, maze })))
}

/// The next maze's name, or `None` after the last maze.
fn up_to_header(scanner: &mut Scanner<'_>, is_first: bool) -> Result<Option<Vec<u8>>, Stop> {
    if scanner.ends_without(TERMINATOR, is_first)? {
        return Ok(None);
    }
    let mut title_lines = 0;
    loop {
        match opening(scanner, is_first && title_lines < MAX_TITLE_LINES) {
            Opening::Title(words) => scanner.skip_title(words)?,
            Opening::Name(words @ 1..)
                if !is_first && !scanner.is_strict() && is_prose(scanner, words) =>
            {
                let span = scanner.peek(0).span().through(scanner.peek(words - 1).span());
                let fault = Diagnostic::new(
                    "expected `END` or another maze",
                    span,
                    "no header follows this",
                );
                return Err(scanner.fail(fault));
            }
            Opening::Name(words) => return name::read(scanner, words).map(Some),
            Opening::Terminator => return scanner.finish(TERMINATOR, is_first).map(|()| None),
        }
        title_lines += 1;
    }
}

/// Whether the word at `index`, where a header should be, is nothing like the start of one.
fn is_prose(scanner: &mut Scanner<'_>, index: usize) -> bool {
    let word = scanner.peek(index);
    let has_letters = word.flaw().is_none() && word.text().iter().any(u8::is_ascii_alphabetic);
    has_letters && (scanner.line_ends_after(index + 1) || scanner.peek(index + 1).digit_runs() == 0)
}

/// The maze without its signs, or `None` if the header has errors.
fn header(scanner: &mut Scanner<'_>) -> Result<Option<Maze>, Stop> {
    let start = scanner.peek(0).span();
    if scanner.peek(0).is("0") && scanner.line_ends_after(1) {
        let label = "expected the entrance, its heading and the goal";
        return scanner
            .reject(Diagnostic::new("the maze has no header", start, label))
            .map(|()| None);
    }
    let mut line = Line::new(scanner);
    let entrance = line.point("the entrance's row", "the entrance's column")?;
    let first_heading = first_heading(&mut line)?;
    let goal = line.point("the goal's row", "the goal's column")?;
    let (Some(entrance), Some(first_heading), Some(goal)) = (entrance, first_heading, goal) else {
        return scanner.skip_line().map(|()| None);
    };
    let maze = Maze::new(entrance, first_heading, goal);
    if is_on_judge_grid(Some(entrance)) && !is_on_judge_grid(entrance.step(first_heading)) {
        let label = format!("there is nothing {first_heading} of {entrance}");
        scanner.doubt(|| Diagnostic::new("the first step leaves the grid", start, label));
    }
    if scanner.is_strict() && !scanner.line_ends_after(0) && scanner.line_ends_after(1) {
        let extra = scanner.take(Gap::Any)?;
        scanner.reject(extra.unexpected("the end of the header"))?;
    }
    Ok(Some(maze))
}

fn first_heading(line: &mut Line<'_, '_>) -> Result<Option<Heading>, Stop> {
    const EXPECTED: &str = "a heading (N, E, S or W)";
    let Some(word) = line.field(EXPECTED)? else { return Ok(None) };
    let parsed = word.parse(heading);
    match parsed {
        Some(parsed) => line.scanner.spelling(&word, || parsed.letter().into())?,
        None => line.scanner.reject(word.unexpected(EXPECTED))?,
    }
    Ok(parsed)
}
