//! The words of the format.

use finalist_maze_core::{Heading, Sign, Turn};
use nom::character::complete::anychar;
use nom::multi::fold_many1;
use nom::{IResult, Parser};

/// The last line of an input.
pub const TERMINATOR: &str = "END";

pub fn heading(input: &[u8]) -> IResult<&[u8], Heading> {
    let spelled = |c: char| Heading::ALL.into_iter().find(|h| h.letter() == c.to_ascii_uppercase());
    anychar.map_opt(spelled).parse(input)
}

pub fn turn(input: &[u8]) -> IResult<&[u8], Turn> {
    let spelled = |c: char| Turn::ALL.into_iter().find(|t| t.letter() == c.to_ascii_uppercase());
    anychar.map_opt(spelled).parse(input)
}

pub fn sign(input: &[u8]) -> IResult<&[u8], (Heading, Sign)> {
    (heading, fold_many1(turn, Sign::default, Sign::with)).parse(input)
}
