//! Pure functions over the cases of House of Cards (UVa 1085).

mod answer;

use std::io::Read;

use finalist_cards_core::{Position, Solver};
use finalist_cards_parser::Game;
use finalist_problem::{Format, Problem};
use finalist_syntax::{Mode, Reader};

pub use crate::answer::write_judge;

/// The card problem.
#[derive(Debug)]
pub enum Cards {}

impl Problem for Cards {
    const NAME: &'static str = "cards";
    type Case = Game;
    type Solver = Solver;

    fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, Game> {
        finalist_cards_parser::read(source, mode)
    }

    fn effort(game: &Game) -> usize {
        match game.deck.top_rank() {
            ..=7 => 3,
            8 | 9 => 10,
            _ => 40,
        }
    }

    fn write_answer(
        solver: &mut Solver,
        number: usize,
        game: &Game,
        format: Format,
        out: &mut Vec<u8>,
    ) {
        let margin = solver.value(&Position::new(&game.deck)).of(game.player);
        match format {
            Format::Json => answer::write_json(number, game.player, margin, out),
            _ => answer::write_judge(number, game.player, margin, out),
        }
    }
}
