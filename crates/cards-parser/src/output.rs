//! Reads what a program printed, whatever its layout: blanks may stand or be missing anywhere
//! but inside a word or a number.

use finalist_cards_core::Player;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{i64, usize};
use nom::combinator::{consumed, opt, value};
use nom::error::Error;
use nom::sequence::preceded;
use nom::{IResult, Parser};

/// What one line of output claims, sensible or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// `Axel wins 7`
    Wins(Player, i64),
    /// `Axel loses 7`
    Loses(Player, i64),
    /// `Axel and Birgit tie`
    Tie,
}

fn blanks(input: &[u8]) -> IResult<&[u8], &[u8]> {
    take_while(|byte: u8| byte.is_ascii_whitespace()).parse(input)
}

fn word<'a>(
    word: &'static str,
) -> impl Parser<&'a [u8], Output = &'a [u8], Error = Error<&'a [u8]>> {
    preceded(blanks, tag(word))
}

/// A number as `printf` writes it: no plus sign and no leading zero.
fn number(input: &[u8]) -> IResult<&[u8], i64> {
    let plain =
        |(text, number): (&[u8], i64)| (text == number.to_string().as_bytes()).then_some(number);
    preceded(blanks, consumed(i64)).map_opt(plain).parse(input)
}

/// The number of a `line` that starts as an answer does, or nearly so: `case #3`.
pub fn label(line: &[u8]) -> Option<usize> {
    let start = (blanks, tag_no_case("case"), opt(word("#")), blanks);
    preceded(start, usize).parse(line).ok().map(|(_, label)| label)
}

/// The case number and the claim that come next in `output`, and what follows them.
pub fn answer(output: &[u8]) -> Option<(i64, Claim, &[u8])> {
    let player = || alt(Player::BOTH.map(|player| value(player, word(player.name()))));
    let claim = alt((
        value(Claim::Tie, (word("Axel"), word("and"), word("Birgit"), word("tie"))),
        (player(), word("wins"), number).map(|(player, _, by)| Claim::Wins(player, by)),
        (player(), word("loses"), number).map(|(player, _, by)| Claim::Loses(player, by)),
    ));
    let (rest, (_, case, _, claim)) =
        (word("Case"), number, word(":"), claim).parse(output).ok()?;
    Some((case, claim, rest))
}
