//! The format of the input, one function for each production.

use finalist_cards_core::{Colour, Deck, Player};
use finalist_syntax::grammar::{
    Gap, Letters, Parsed, Text, after_terminator, integer, keyword, line_end, preamble, recover,
    terminator, word,
};
use finalist_syntax::{Step, Stop, Stream};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{digit1, one_of};
use nom::combinator::{cut, not, value};
use nom::error::context;
use nom::multi::{many_m_n, many0_count};
use nom::sequence::{preceded, terminated};

use crate::deck::{self, TopRank, Written};
use crate::fault::{Fault, expected};
use crate::{Game, TERMINATOR, recovery};

/// No more cards than this are read, however long the line is.
pub const MAX_CARDS: usize = 64;

/// `input = game* "End"`
pub fn next_game(stream: &mut Stream<'_>, is_first: bool) -> Result<Step<Game>, Stop> {
    let Some(game) = stream.parse(|text| game_or_end(text, is_first))? else {
        stream.parse(|text| after_terminator(text, TERMINATOR))?;
        return Ok(Step::End);
    };
    Ok(game.map_or(Step::Broken, Step::Case))
}

/// `game | "End"`. Strict reading goes on past a game with errors, which is `Some(None)`.
fn game_or_end(text: Text<'_>, is_first: bool) -> Parsed<'_, Option<Option<Game>>> {
    let end = value(None, terminator(TERMINATOR, is_first));
    let stray = value(Some(None), |text| recovery::stray_cards(text, is_first));
    preceded(preamble(is_first, recovery::first_game), alt((end, stray, game.map(Some))))
        .parse(text)
}

/// `game = player M deck`
fn game(text: Text<'_>) -> Parsed<'_, Option<Game>> {
    let (text, player) = alt((player(Gap::Line).map(Some), recovery::bad_player)).parse(text)?;
    let (text, top_rank) = recover(None, preceded(recovery::not_without_top_rank, top_rank))(text)?;
    let (text, deck) = deck(text, top_rank)?;
    Ok((text, player.zip(deck).map(|(player, deck)| Game { player, deck })))
}

/// `"Axel" | "Birgit"`
pub fn player<'a>(gap: Gap) -> impl Fn(Text<'a>) -> Parsed<'a, Player> {
    move |text| {
        alt(Player::BOTH.map(|player| value(player, keyword(gap, player.name())))).parse(text)
    }
}

/// `M`, from 5 to 13.
fn top_rank(text: Text<'_>) -> Parsed<'_, Option<TopRank<'_>>> {
    let (rest, number) = cut(context(expected::TOP_RANK, word(Gap::Line, integer))).parse(text)?;
    let word = text.next()?;
    match u8::try_from(number).ok().filter(|rank| Deck::TOP_RANKS.contains(rank)) {
        Some(rank) => Ok((rest, Some(TopRank { rank, word }))),
        None => Ok((rest.reject(Fault::BadTopRank(word, number))?, None)),
    }
}

/// `deck = card{2M}`. More cards on its last line are read too, to say that they are too many.
fn deck<'a>(text: Text<'a>, top_rank: Option<TopRank<'a>>) -> Parsed<'a, Option<Deck>> {
    let wanted = top_rank.map_or(1, |top_rank| 2 * usize::from(top_rank.rank));
    let first = many_m_n(0, 1, preceded(many0_count(comma), card(Gap::Line)));
    let others = many_m_n(0, wanted - 1, preceded(many0_count(comma), card(Gap::Space)));
    let commas_on_line = || many0_count(preceded(not(line_end), comma));
    let extra = preceded((commas_on_line(), recovery::more_cards), card(Gap::Space));
    let extras = terminated(many_m_n(0, MAX_CARDS - wanted, extra), commas_on_line());
    let (rest, (first, others, extras)) = (first, others, extras).parse(text)?;
    deck::assemble(rest, &[first, others, extras].concat(), top_rank)
}

fn comma(text: Text<'_>) -> Parsed<'_, ()> {
    let (rest, comma) = keyword(Gap::Any, ",")(text)?;
    Ok((rest.forgive(Fault::Comma(comma)), ()))
}

/// A card, or a word that stands in the place of one.
fn card<'a>(gap: Gap) -> impl Fn(Text<'a>) -> Parsed<'a, Written<'a>> {
    move |text| {
        let bad_card = |text| recovery::bad_card(text, gap);
        let (rest, face) = alt((word(gap, face).map(Some), bad_card)).parse(text)?;
        Ok((rest, Written { word: text.next()?, face }))
    }
}

/// `card = rank ("R" | "B")`. A rank above 255 reads as 255.
pub fn face(letters: &[u8]) -> Letters<'_, (u8, Colour)> {
    let push = |rank: u8, digit: &u8| rank.saturating_mul(10).saturating_add(digit - b'0');
    (digit1.map(|digits: &[u8]| digits.iter().fold(0, push)), colour).parse(letters)
}

pub fn colour(letters: &[u8]) -> Letters<'_, Colour> {
    alt((value(Colour::Red, one_of("Rr")), value(Colour::Black, one_of("Bb")))).parse(letters)
}
