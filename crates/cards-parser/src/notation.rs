//! A short notation for moves.
//!
//! | Move | Meaning |
//! |---|---|
//! | `H` | Hold the drawn card |
//! | `F2d`, `F2h` | Lay the drawn card, or the held one, as the floor of site 2 |
//! | `P2d`, `P2h` | Stand a peak on site 2, with the drawn card, or the held one, on the left |
//!
//! Letter case does not matter, and a `d` may be left out.

use finalist_cards_core::{Move, Pick, Site};
use nom::branch::alt;
use nom::character::complete::{one_of, u8};
use nom::combinator::{all_consuming, success, value};
use nom::{IResult, Parser};

/// `chosen` in the notation.
pub fn write(chosen: Move) -> String {
    let letter = |pick| if pick == Pick::Drawn { 'd' } else { 'h' };
    match chosen {
        Move::Hold => "H".into(),
        Move::Floor { site, card } => format!("F{}{}", site.number(), letter(card)),
        Move::Peak { site, left } => format!("P{}{}", site.number(), letter(left)),
    }
}

/// The move that `word` is the notation of.
pub fn read(word: &str) -> Option<Move> {
    all_consuming(any_move).parse(word).ok().map(|(_, chosen)| chosen)
}

fn any_move(input: &str) -> IResult<&str, Move> {
    let site = || u8.map_opt(|number| Site::ALL.into_iter().find(|site| site.number() == number));
    let pick = || {
        alt((
            value(Pick::Held, one_of("hH")),
            value(Pick::Drawn, one_of("dD")),
            success(Pick::Drawn),
        ))
    };
    alt((
        value(Move::Hold, one_of("Hh")),
        (one_of("Ff"), site(), pick()).map(|(_, site, card)| Move::Floor { site, card }),
        (one_of("Pp"), site(), pick()).map(|(_, site, left)| Move::Peak { site, left }),
    ))
    .parse(input)
}
