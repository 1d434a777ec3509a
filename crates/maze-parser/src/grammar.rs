//! The format of the input, one function for each production.

use finalist_maze_core::{Heading, Maze, Point, Sign, Signs, Turn};
use finalist_syntax::grammar::{
    Gap, Letters, Parsed, Text, after_terminator, flawless, integer, keyword, number, preamble,
    recover, terminator, token, word,
};
use finalist_syntax::{Step, Stop, Stream};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{anychar, one_of, space0};
use nom::combinator::{cut, not, peek, value, verify};
use nom::error::context;
use nom::multi::{fold_many0, fold_many1};
use nom::sequence::{preceded, terminated};

use crate::fault::{Fault, expected};
use crate::lines::{common_lines, common_opening};
use crate::{JUDGE_NAME_LEN, JUDGE_SIDE, NamedMaze, TERMINATOR, recovery, strict};

/// `input = maze* "END"`, where `maze = name header intersection* "0"`.
///
/// A maze may be larger than the buffer, so each of its lines is a step of its own.
pub fn next_maze(stream: &mut Stream<'_>, is_first: bool) -> Result<Step<NamedMaze>, Stop> {
    let Some(mut case) = stream.parse(|text| opening(text, is_first))? else {
        stream.parse(|text| after_terminator(text, TERMINATOR))?;
        return Ok(Step::End);
    };
    loop {
        if stream.parse(|text| common_lines(text, &mut case.maze))? {
            return Ok(Step::Case(case));
        }
        match stream.parse(|text| line(text, &case.maze))? {
            Some((point, signs)) => case.maze.add_signs(point, signs),
            None => return Ok(Step::Case(case)),
        }
    }
}

/// `name header | "END"`
fn opening(text: Text<'_>, is_first: bool) -> Parsed<'_, Option<NamedMaze>> {
    let maze = |(name, maze)| Some(NamedMaze { name, maze });
    let odd_maze = (|text| recovery::odd_name(text, is_first), cut(header));
    let odd_maze_or_end =
        alt((odd_maze.map(maze), terminator(TERMINATOR, is_first).map(|()| None)));
    alt((
        alt((common_opening, flawless((name, header)))).map(maze),
        preceded(preamble(is_first, recovery::first_maze), odd_maze_or_end),
    ))
    .parse(text)
}

/// Letters and digits, at the end of a line.
#[inline]
fn name(text: Text<'_>) -> Parsed<'_, Vec<u8>> {
    let name = verify(token, |name| {
        name.gap.iter().all(u8::is_ascii)
            && (1..=JUDGE_NAME_LEN).contains(&name.text.len())
            && name.text.iter().all(u8::is_ascii_alphanumeric)
            && !name.is(TERMINATOR)
    });
    let line_end = preceded(space0, one_of("\r\n"));
    let (rest, name) = terminated(name, peek(line_end)).parse(text)?;
    Ok((rest.laid_out(name, Gap::Line), name.text.to_vec()))
}

/// The words by which a header is known, whatever their values.
pub fn header_shape(text: Text<'_>) -> Parsed<'_, ()> {
    value((), (number, number, word(Gap::Any, heading), number, number)).parse(text)
}

/// `header = point heading point`
fn header(text: Text<'_>) -> Parsed<'_, Maze> {
    let fields = (
        point(Gap::Line, expected::ENTRANCE),
        field(Gap::Space, expected::HEADING, Heading::North, word(Gap::Space, heading)),
        point(Gap::Space, expected::GOAL),
    );
    let fields = preceded(recovery::not_without_header, fields);
    let (rest, (entrance, heading, goal)) =
        recover((STAND_IN, Heading::North, STAND_IN), fields).parse(text)?;
    Ok((strict::header(text, rest, entrance, heading)?, Maze::new(entrance, heading, goal)))
}

/// `intersection | "0"`
fn line<'a>(text: Text<'a>, maze: &Maze) -> Parsed<'a, Option<(Point, Signs)>> {
    let closing = terminated(keyword(Gap::Line, "0"), not(recovery::rest_of_intersection));
    let intersection = recover((STAND_IN, Signs::NONE), |text| intersection(text, maze));
    let unclosed = recovery::unclosed.map(|()| None);
    alt((closing.map(|_| None), unclosed, intersection.map(Some))).parse(text)
}

/// `intersection = point sign* "*"`
fn intersection<'a>(text: Text<'a>, maze: &Maze) -> Parsed<'a, (Point, Signs)> {
    let sign = alt((word(Gap::Space, sign), recovery::bad_sign));
    let signs = fold_many0(sign, Signs::default, |signs, (heading, sign)| {
        signs.union(Signs::NONE.with(heading, sign))
    });
    let star =
        cut(context(expected::SIGN, alt((keyword(Gap::Space, "*"), recovery::missing_star))));
    let (rest, (point, signs, _)) =
        (point(Gap::Line, expected::INTERSECTION), signs, star).parse(text)?;
    Ok((strict::intersection(text, rest, point, maze)?, (point, signs)))
}

/// What strict reading goes on with after a bad point. No valid line has it.
const STAND_IN: Point = Point::new(JUDGE_SIDE + 1, JUDGE_SIDE + 1).expect("it is on the grid");

/// `point = row column`
#[inline(always)]
fn point<'a>(gap: Gap, [row, col]: [&'static str; 2]) -> impl FnMut(Text<'a>) -> Parsed<'a, Point> {
    move |text| {
        let point = |(row, col)| Point::new(row, col).unwrap_or(STAND_IN);
        (coordinate(gap, row), coordinate(Gap::Space, col)).map(point).parse(text)
    }
}

#[inline(always)]
fn coordinate<'a>(gap: Gap, what: &'static str) -> impl FnMut(Text<'a>) -> Parsed<'a, u16> {
    field(gap, what, 0, move |text: Text<'a>| {
        let limit = if text.is_strict() { JUDGE_SIDE } else { Point::MAX };
        match word(gap, integer)(text)? {
            (rest, number) if (1..=limit.into()).contains(&number) => Ok((rest, number as u16)),
            (rest, number) => Ok((
                rest.reject(Fault::OutOfRange { found: text.next()?, what, number, limit })?,
                0,
            )),
        }
    })
}

/// A word that must come next on its line.
#[inline(always)]
fn field<'a, T: Clone>(
    gap: Gap,
    what: &'static str,
    stand_in: T,
    parser: impl FnMut(Text<'a>) -> Parsed<'a, T>,
) -> impl FnMut(Text<'a>) -> Parsed<'a, T> {
    let mut parser = recover(stand_in, cut(context(what, parser)));
    move |text| parser(if gap == Gap::Space { recovery::line_goes_on(text, what)? } else { text })
}

/// `sign = heading turn+`
#[inline]
pub fn sign(letters: &[u8]) -> Letters<'_, (Heading, Sign)> {
    (heading, fold_many1(turn, Sign::default, Sign::with)).parse(letters)
}

/// `"N" | "E" | "S" | "W"`
#[inline]
pub fn heading(letters: &[u8]) -> Letters<'_, Heading> {
    anychar.map_opt(Heading::from_letter).parse(letters)
}

/// `"F" | "L" | "R"`
#[inline]
pub fn turn(letters: &[u8]) -> Letters<'_, Turn> {
    anychar.map_opt(Turn::from_letter).parse(letters)
}
