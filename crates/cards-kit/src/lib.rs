//! Pure functions over the cases of House of Cards (UVa 1085).

mod answer;
mod judge;
mod present;
pub mod words;

use std::io::{Read, Write};
use std::time::Duration;

use finalist_cards_core::Solver;
use finalist_cards_parser::Game;
use finalist_problem::clues::Clues;
use finalist_problem::{Asked, Fault, Format, Homework, Kind, Materials, Mistake, Problem};
use finalist_syntax::{Mode, Reader};

pub use crate::answer::write_judge;
pub use crate::judge::generate::shuffled;
use crate::judge::{check, clues, generate, materials, mistakes, shrink};
pub use crate::present::draw::{draw, draw_house};
pub use crate::present::explain::board::{board, standing};
pub use crate::present::explain::{Explanation, spaced};
pub use crate::present::line::{BadMove, Line, Turn};
pub use crate::present::opponent::Opponent;
pub use crate::present::play::{Screen, Table};
pub use crate::present::trace;

finalist_words::catalogue!();

/// The card problem.
#[derive(Debug)]
pub enum Cards {}

impl Problem for Cards {
    const NAME: &'static str = "cards";
    const TERMINATOR: &'static str = finalist_cards_parser::TERMINATOR;
    const KINDS: &'static [Kind<Game>] = generate::KINDS;
    const MISTAKES: &'static [Mistake<Game>] = mistakes::MISTAKES;
    const CLUES: Clues<Game> = clues::CLUES;
    const CASE_END: Option<&'static [u8]> = None;
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    const MATERIALS: Materials = materials::MATERIALS;
    const HOMEWORK: Homework<Game> = materials::HOMEWORK;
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

    fn write_case(Game { player, deck }: &Game, out: &mut Vec<u8>) {
        _ = writeln!(out, "{player}\n{}\n{deck}", deck.top_rank());
    }

    /// Only one answer is ever right, so `exact` changes nothing.
    fn check_case<'o>(
        solver: &mut Solver,
        asked: &Asked<'_, Game>,
        output: &'o [u8],
        _: Option<&[u8]>,
    ) -> Result<(Vec<u8>, &'o [u8]), Fault> {
        check::case(solver, asked, output)
    }

    fn answer_starts(cases: &[Game], lines: &[&[u8]]) -> Vec<(usize, usize)> {
        check::answer_starts(cases, lines)
    }

    fn has_one_answer(_: &Game) -> bool {
        true
    }

    fn simpler(game: &Game) -> Vec<Game> {
        shrink::simpler(game)
    }

    fn write_answer(
        solver: &mut Solver,
        number: usize,
        game: &Game,
        format: Format,
        out: &mut Vec<u8>,
    ) {
        let margin = answer::margin(solver, game);
        match format {
            Format::Json => answer::write_json(number, game.player, margin, out),
            Format::Judge => answer::write_judge(number, game.player, margin, out),
        }
    }
}
