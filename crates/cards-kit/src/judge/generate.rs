//! The kinds of test data.

use std::ops::RangeInclusive;

use finalist_cards_core::{Card, Colour, Deck, Player, Solver};
use finalist_cards_parser::{Game, Mode};
use finalist_problem::{Kind, Quirks, Rng};
use finalist_words::message;

use crate::answer::margin;
use crate::judge::mistakes::{GREEDY, ONE_PEAK, Quirk, can_print};

pub const KINDS: &[Kind<Game>] = &[
    Kind::new("smallest", message!("kind-smallest"), 12, |rng, _| random(rng, 5..=5)),
    Kind::new("axel-starts", message!("kind-axel-starts"), 8, |rng, _| {
        such_that(rng, 5..=7, |game, _| starter(game) == Player::Axel)
    }),
    Kind::new("birgit-starts", message!("kind-birgit-starts"), 8, |rng, _| {
        fooling(rng, 5..=7, &[Quirk::AxelStarts.bit()])
    }),
    Kind::new("ask-birgit", message!("kind-ask-birgit"), 8, |rng, _| {
        fooling(rng, 5..=7, &[Quirk::MarginAlwaysAxels.bit()])
    }),
    Kind::new("tie", message!("kind-tie"), 8, |rng, index| {
        such_that(rng, rising(index, 5..=8), |_, margin| margin == 0)
    }),
    Kind::new("narrow", message!("kind-narrow"), 8, |rng, _| {
        such_that(rng, 5..=8, |_, margin| margin.abs() == 1)
    }),
    Kind::new("held-at-end", message!("kind-held-at-end"), 8, |rng, _| {
        fooling(rng, 5..=7, &[Quirk::HandsIgnored.bit(), Quirk::HandsAlwaysAdded.bit()])
    }),
    Kind::new("gifts", message!("kind-gifts"), 8, |rng, _| {
        fooling(rng, 5..=7, &[Quirk::BuilderScores.bit()])
    }),
    Kind::new("lay-held", message!("kind-lay-held"), 8, |rng, _| {
        fooling(rng, 6..=8, &[Quirk::HeldNeverLaid.bit()])
    }),
    Kind::new("sacrifice", message!("kind-sacrifice"), 12, |rng, _| fooling(rng, 6..=8, &GREEDY)),
    Kind::new("peak-order", message!("kind-peak-order"), 8, |rng, _| {
        fooling(rng, 8..=9, &ONE_PEAK)
    }),
    Kind::new("two-digits", message!("kind-two-digits"), 6, |rng, index| {
        random(rng, rising(index, 10..=11))
    }),
    Kind::new("many", message!("kind-many"), 1000, |rng, _| random(rng, 5..=6)),
    Kind::new("every-m", message!("kind-every-m"), 9, |rng, index| {
        random(rng, rising(index, Deck::TOP_RANKS))
    })
    .heavy(),
    Kind::new("random", message!("kind-random"), 10, |rng, _| random(rng, Deck::TOP_RANKS)).heavy(),
    Kind::new("full", message!("kind-full"), 4, |rng, _| random(rng, 13..=13)).heavy(),
    Kind::new("lopsided", message!("kind-lopsided"), 4, lopsided).heavy(),
    Kind::new("widest", message!("kind-widest"), 4, |rng, index| variation(rng, index, WIDEST))
        .heavy(),
    Kind::new("slowest", message!("kind-slowest"), 2, |rng, index| variation(rng, index, SLOWEST))
        .heavy(),
];

/// Mostly short games, which even a slow program answers at once.
pub const VARIED: Kind<Game> =
    Kind::new("random", message!("kind-random"), 120, |rng, index| match index % 12 {
        0 => random(rng, if index % 24 == 0 { 10..=10 } else { 11..=13 }),
        1 => such_that(rng, 5..=8, |_, margin| margin == 0),
        _ => random(rng, 5..=9),
    });

/// The statement's limits for one file: so many games, and so many with an M above the short one.
pub const MOST_GAMES: usize = 1000;
pub const MOST_LONG_GAMES: usize = 50;
pub const SHORT_GAME: u8 = 6;

/// As many games as the statement allows, each as long as it may be.
pub const HEAVIEST: Kind<Game> =
    Kind::new("heaviest", message!("kind-full"), MOST_GAMES, |rng, index| {
        random(rng, if index < MOST_LONG_GAMES { 13..=13 } else { SHORT_GAME..=SHORT_GAME })
    });

// Found by `cargo xtask hunt margin` and `cargo xtask hunt plain-nodes`.
const WIDEST: &str =
    "8B 11B 6R 4R 10B 9B 5R 7B 11R 13R 10R 7R 12R 9R 12B 13B 1R 8R 3R 2R 6B 5B 4B 1B 2B 3B";
const SLOWEST: &str =
    "7B 7R 5R 2B 4R 9R 2R 4B 8B 6R 9B 3R 12B 1R 5B 10R 10B 13R 1B 11R 11B 8R 3B 13B 6B 12R";

fn deck(cards: &[Card]) -> Deck {
    Deck::new(cards).expect("the cards are a reordered deck")
}

/// A random deck. `top_rank` is brought into the range from 5 to 13.
pub fn shuffled(rng: &mut Rng, top_rank: u8) -> Deck {
    let mut cards: Vec<Card> = Card::up_to(top_rank.max(*Deck::TOP_RANKS.start())).collect();
    rng.shuffle(&mut cards);
    deck(&cards)
}

fn starter(game: &Game) -> Player {
    game.deck.cards()[0].colour().owner()
}

/// Only the M whose turn it is.
fn rising(index: usize, top_ranks: RangeInclusive<u8>) -> RangeInclusive<u8> {
    let top_rank = top_ranks.start() + (index % top_ranks.len()) as u8;
    top_rank..=top_rank
}

fn random(rng: &mut Rng, top_ranks: RangeInclusive<u8>) -> Game {
    let top_rank = top_ranks.start() + rng.below(top_ranks.len()) as u8;
    Game { player: rng.pick(&Player::BOTH), deck: shuffled(rng, top_rank) }
}

/// A random game for which `wanted` holds, given its margin.
fn such_that(
    rng: &mut Rng,
    top_ranks: RangeInclusive<u8>,
    wanted: impl Fn(&Game, i32) -> bool,
) -> Game {
    let mut solver = Solver::new();
    loop {
        let game = random(rng, top_ranks.clone());
        if wanted(&game, margin(&mut solver, &game)) {
            return game;
        }
    }
}

/// A game that a program with any one of these sets of `quirks` gets wrong.
fn fooling(rng: &mut Rng, top_ranks: RangeInclusive<u8>, quirks: &[Quirks]) -> Game {
    such_that(rng, top_ranks, |game, right| {
        quirks.iter().all(|&quirks| !can_print(quirks, game, right))
    })
}

fn lopsided(rng: &mut Rng, index: usize) -> Game {
    let game = random(rng, 13..=13);
    let mut cards = game.deck.cards().to_vec();
    cards.sort_by_key(|card| {
        if index.is_multiple_of(2) { u8::from(card.colour() == Colour::Red) } else { card.rank() }
    });
    cards.rotate_left(rng.below(26));
    Game { deck: deck(&cards), ..game }
}

/// The `known` deck for each player and in both colours, and from the fifth case on with two
/// late cards swapped. The outermost cards never score, so they may always change places.
fn variation(rng: &mut Rng, index: usize, known: &str) -> Game {
    let text = format!("Axel 13 {known} End");
    let known = finalist_cards_parser::read(text.as_bytes(), Mode::Forgiving).find_map(Result::ok);
    let mut cards = known.expect("the known deck is whole").deck.cards().to_vec();
    if cards[0].colour() == cards[7].colour() && rng.percent(50) {
        cards.swap(0, 7);
    }
    if index >= 4 {
        cards.swap(rng.within(16..=25), rng.within(16..=25));
    }
    if index % 2 == 1 {
        cards.iter_mut().for_each(|card| *card = card.twin());
    }
    Game { player: Player::BOTH[index / 2 % 2], deck: deck(&cards) }
}
