//! Pure functions over the cases of Abbott's Revenge (UVa 816).

mod answer;
mod case;
mod judge;
mod present;
pub mod words;

use std::io::Read;
use std::time::Duration;

use finalist_maze_core::{Exploration, Solver};
use finalist_maze_parser::NamedMaze;
use finalist_problem::clues::Clues;
use finalist_problem::{Asked, Fault, Format, Homework, Kind, Materials, Mistake, Problem};
use finalist_syntax::{Mode, Reader};

pub use crate::answer::write_judge;
use crate::judge::{check, clues, generate, materials, mistakes, shrink};
pub use crate::present::design::{Design, Difficulty, Refusal, design};
pub use crate::present::draw::{Overlay, draw};
pub use crate::present::explain::{Explanation, TooLarge};
pub use crate::present::sheet::sheet;
pub use crate::present::trace;

finalist_words::catalogue!();

/// The maze problem.
#[derive(Debug)]
pub enum Mazes {}

impl Problem for Mazes {
    const NAME: &'static str = "maze";
    const TERMINATOR: &'static str = finalist_maze_parser::TERMINATOR;
    const KINDS: &'static [Kind<NamedMaze>] = generate::KINDS;
    const MISTAKES: &'static [Mistake<NamedMaze>] = mistakes::MISTAKES;
    const CLUES: Clues<NamedMaze> = clues::CLUES;
    const CASE_END: Option<&'static [u8]> = Some(b"0");
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const MATERIALS: Materials = materials::MATERIALS;
    const HOMEWORK: Homework<NamedMaze> = materials::HOMEWORK;
    type Case = NamedMaze;
    type Solver = Solver;

    fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, NamedMaze> {
        finalist_maze_parser::read(source, mode)
    }

    fn effort(case: &NamedMaze) -> usize {
        1 + (case.maze.footprint() + case.name.len()) / 256
    }

    fn write_case(case: &NamedMaze, out: &mut Vec<u8>) {
        case::write(case, out);
    }

    fn check_case<'o>(
        solver: &mut Solver,
        asked: &Asked<'_, NamedMaze>,
        output: &'o [u8],
        exact: Option<&[u8]>,
    ) -> Result<(Vec<u8>, &'o [u8]), Fault> {
        check::case(solver, asked, output, exact)
    }

    fn answer_starts(cases: &[NamedMaze], lines: &[&[u8]]) -> Vec<(usize, usize)> {
        check::answer_starts(cases, lines)
    }

    fn has_one_answer(case: &NamedMaze) -> bool {
        Exploration::new(&case.maze).shortest_route_count().is_some_and(|count| count <= 1)
    }

    fn simpler(case: &NamedMaze) -> Vec<NamedMaze> {
        shrink::simpler(case)
    }

    fn write_answer(
        solver: &mut Solver,
        _: usize,
        case: &NamedMaze,
        format: Format,
        out: &mut Vec<u8>,
    ) {
        let route = solver.shortest_route(&case.maze);
        match format {
            Format::Json => answer::write_json(&case.name, route.as_deref(), out),
            Format::Judge => answer::write_judge(&case.name, route.as_deref(), out),
        }
    }
}
