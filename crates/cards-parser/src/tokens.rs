//! The words of the format.

use finalist_cards_core::{Colour, Player};
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{digit1, one_of};
use nom::combinator::value;
use nom::{IResult, Parser};

/// The last line of an input.
pub const TERMINATOR: &str = "End";

pub fn player(input: &[u8]) -> IResult<&[u8], Player> {
    let named = |player: Player| value(player, tag_no_case(player.name()));
    alt((named(Player::Axel), named(Player::Birgit))).parse(input)
}

/// Anything shaped like a card. A rank above 255 reads as 255.
pub fn card(input: &[u8]) -> IResult<&[u8], (u8, Colour)> {
    let push = |rank: u8, digit: &u8| rank.saturating_mul(10).saturating_add(digit - b'0');
    let rank = digit1.map(|digits: &[u8]| digits.iter().fold(0, push));
    let colour = alt((value(Colour::Red, one_of("Rr")), value(Colour::Black, one_of("Bb"))));
    (rank, colour).parse(input)
}
