//! The grammar of the input, down to the deck.
//!
//! ```text
//! input = [title] game* "End"
//! game  = player M card{2M}
//! ```

use finalist_cards_core::{Deck, Player};
use finalist_syntax::{Diagnostic, Gap, Scanner, Step, Stop, Word, quoted};

use crate::tokens::{TERMINATOR, card, player};
use crate::{Game, deck};

const MAX_TITLE_WORDS: usize = 500;
/// A line with more numbers than this is a deck, however it is written.
const MAX_TITLE_NUMBERS: usize = 4;

pub fn game(scanner: &mut Scanner<'_>, is_first: bool) -> Result<Step<Game>, Stop> {
    if scanner.ends_without(TERMINATOR, is_first)? {
        return Ok(Step::End);
    }
    if scanner.peek(0).is(TERMINATOR) {
        scanner.finish(TERMINATOR, is_first)?;
        return Ok(Step::End);
    }
    if is_first && let title @ 1.. = title_len(scanner) {
        scanner.skip_title(title)?;
    }
    if !is_first && scanner.peek(0).parse(card).is_some() {
        let extra = scanner.take(Gap::Any)?;
        let label = "the deck before this is already complete";
        scanner.reject(Diagnostic::new("too many cards", extra.span(), label))?;
        scanner.skip_line()?;
        return Ok(Step::Broken);
    }
    let player = named_player(scanner)?;
    let top_rank = top_rank(scanner)?;
    Ok(match (player, deck::deck(scanner, top_rank)?) {
        (Some(player), Some(deck)) => Step::Case(Game { player, deck }),
        _ => Step::Broken,
    })
}

/// How many words stand above the first game. The first thing that belongs in a game ends the
/// title, so that a broken first game is reported and not skipped.
fn title_len(scanner: &mut Scanner<'_>) -> usize {
    let mut numbers_on_line = 0;
    for index in 0..MAX_TITLE_WORDS {
        let word = scanner.peek(index).clone();
        numbers_on_line =
            word.digit_runs() + if word.follows_line_end() { 0 } else { numbers_on_line };
        let alone = (index == 0 || word.follows_line_end()) && scanner.line_ends_after(index + 1);
        if word.is_end() || word.flaw().is_some() || (alone && word.is(TERMINATOR)) {
            break;
        }
        if word.parse(player).is_some() && (alone || scanner.peek(index + 1).number().is_some()) {
            return index;
        }
        if word.parse(card).is_some() {
            let follows_top_rank = index >= 2 && scanner.peek(index - 1).number().is_some();
            return if follows_top_rank {
                index - 2
            } else {
                line_start(scanner, index.saturating_sub(2))
            };
        }
        if numbers_on_line > MAX_TITLE_NUMBERS {
            break;
        }
        if alone && String::from_utf8_lossy(word.text()).chars().all(char::is_numeric) {
            if scanner.peek(index + 1).parse(player).is_some()
                && index > 0
                && line_start(scanner, index - 1) < index - 1
            {
                return index;
            }
            // This is M if one word stands on the line above it.
            let above = index.saturating_sub(1);
            return if line_start(scanner, above) == above { above } else { 0 };
        }
    }
    0
}

fn line_start(scanner: &mut Scanner<'_>, index: usize) -> usize {
    (1..=index).rfind(|&start| scanner.peek(start).follows_line_end()).unwrap_or(0)
}

fn named_player(scanner: &mut Scanner<'_>) -> Result<Option<Player>, Stop> {
    const EXPECTED: &str = "expected `Axel`, `Birgit` or `End`";
    if scanner.peek(0).number().is_some() && scanner.peek(1).parse(card).is_some() {
        let span = scanner.peek(0).span();
        scanner.reject(Diagnostic::new(
            "the game names no player",
            span,
            format!("{EXPECTED} before M"),
        ))?;
        return Ok(None);
    }
    let word = scanner.take(Gap::Line)?;
    let named = word.parse(player);
    match named {
        Some(named) => scanner.spelling(&word, || named.name().into())?,
        None => {
            let message = format!("unknown player {}", quoted(word.text()));
            scanner.reject(word.with_lookalike(Diagnostic::new(message, word.span(), EXPECTED)))?;
        }
    }
    Ok(named)
}

/// M, and the word that gives it.
fn top_rank(scanner: &mut Scanner<'_>) -> Result<Option<(u8, Word)>, Stop> {
    const EXPECTED: &str = "M, the highest rank";
    let next = scanner.peek(0);
    if next.is_end() || next.parse(card).is_some() {
        let (fault, ended) = (next.unexpected(EXPECTED), next.is_end());
        return if ended { Err(scanner.fail(fault)) } else { scanner.reject(fault).map(|()| None) };
    }
    let word = scanner.take(Gap::Line)?;
    let Some(number) = word.number() else {
        return scanner.reject(word.unexpected(EXPECTED)).map(|()| None);
    };
    if let Some(top_rank) = u8::try_from(number).ok().filter(|m| Deck::TOP_RANKS.contains(m)) {
        scanner.spelling(&word, || top_rank.to_string())?;
        return Ok(Some((top_rank, word)));
    }
    let reason = if number < i64::from(*Deck::TOP_RANKS.start()) {
        "the first eight cards stand as peaks, so a smaller deck leaves none to play"
    } else {
        "the house has room for 26 cards, so with more a player could be left without a move"
    };
    let message = format!("M is {}, but must be from 5 to 13", quoted(word.text()));
    scanner.reject(Diagnostic::new(message, word.span(), "the highest rank").help(reason))?;
    Ok(None)
}
