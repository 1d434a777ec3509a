//! What helps to say why a card program is wrong.

mod facts;
mod read;
mod shapes;
mod symmetries;

use finalist_cards_parser::Game;
use finalist_problem::clues::Clues;

use super::{generate, mistakes};

pub const CLUES: Clues<Game> = Clues {
    words: || &crate::WORDS,
    noun: "noun-game",
    facts: facts::facts,
    read: read::read,
    shapes: shapes::shapes,
    symmetries: symmetries::SYMMETRIES,
    model: mistakes::predicts,
    is_modelled: |game| game.deck.top_rank() <= 10,
    rarer_mistakes: mistakes::RARER,
    varied: Some(&generate::VARIED),
    tell_apart: |_| {},
    mistake_phrase: |id| finalist_words::say!("mistake-phrase", id),
    is_a_game: true,
    speed_hint: "A game with M = 13 has 50 million positions, and alpha-beta pruning needs only a \
                 small part of them. Check that yours cuts, and that a move copies little.",
};
