//! Reads what a program printed, whatever its layout: blanks may stand or be missing anywhere
//! but inside a word or a number.

use finalist_maze_core::Point;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{char, digit1};
use nom::combinator::{not, value, verify};
use nom::multi::many1;
use nom::sequence::preceded;
use nom::{IResult, Parser};

/// The answer to a maze that has no route.
pub const NO_ROUTE: &str = "No Solution Possible";

fn blanks(input: &[u8]) -> IResult<&[u8], &[u8]> {
    take_while(|byte: u8| byte.is_ascii_whitespace()).parse(input)
}

fn phrase<'a>(mut input: &'a [u8], phrase: &[u8]) -> IResult<&'a [u8], ()> {
    for word in phrase.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
        (input, _) = (blanks, tag(word)).parse(input)?;
    }
    Ok((input, ()))
}

fn point(input: &[u8]) -> IResult<&[u8], Point> {
    let mark = |mark| preceded(blanks, char(mark));
    let number = || {
        preceded(
            blanks,
            verify(digit1, |digits: &[u8]| digits[0] != b'0')
                .and_then(nom::character::complete::u16),
        )
    };
    (mark('('), number(), mark(','), number(), mark(')'))
        .map_opt(|(_, row, _, col, _)| Point::new(row, col))
        .parse(input)
}

/// What follows `name`, if that comes next in `output`.
pub fn after_name<'a>(output: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let (rest, ()) = phrase(output, name).ok()?;
    let goes_on = rest.first().is_some_and(u8::is_ascii_alphanumeric) && !rest.starts_with(b"No");
    (!goes_on).then_some(rest)
}

/// The route that comes next in `output`, or [`NO_ROUTE`] as `None`, and what follows it.
/// `next_name` ends the route even if it looks like a point.
pub fn answer<'a>(output: &'a [u8], next_name: &[u8]) -> Option<(Option<Vec<Point>>, &'a [u8])> {
    let next_name = (char('\n'), tag(next_name), char('\n'));
    let route = many1(preceded(
        not(verify(next_name, |(_, name, _): &(_, &[u8], _)| !name.is_empty())),
        point,
    ));
    let none = value(None, |input| phrase(input, NO_ROUTE.as_bytes()));
    alt((route.map(Some), none)).parse(output).ok().map(|(rest, answer)| (answer, rest))
}
