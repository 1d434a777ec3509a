//! What helps to say why a card program is wrong.

mod facts;
mod read;
mod shapes;
mod symmetries;
mod tree;

use finalist_cards_parser::Game;
use finalist_problem::clues::Clues;
use finalist_words::{message, say};

use super::{generate, mistakes};

pub const CLUES: Clues<Game> = Clues {
    words: || &crate::WORDS,
    noun: "noun-game",
    facts: facts::facts,
    read: read::read,
    shapes: shapes::shapes,
    ways: &[],
    symmetries: symmetries::SYMMETRIES,
    model: mistakes::predicts,
    is_modelled: |game| game.deck.top_rank() <= 10,
    varied: Some(&generate::VARIED),
    variations: symmetries::variations,
    heaviest: &generate::HEAVIEST,
    open_points: &[],
    tell_apart: |_| {},
    give_plain_name: |_| {},
    mistake_phrase: |id| say!("mistake-phrase", id),
    game: Some(tree::TREE),
    speed_hint: message!("hint-too-slow"),
};
