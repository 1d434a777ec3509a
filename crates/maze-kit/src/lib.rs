//! Pure functions over the cases of Abbott's Revenge (UVa 816).

mod answer;

use std::io::Read;

use finalist_maze_core::Solver;
use finalist_maze_parser::NamedMaze;
use finalist_problem::{Format, Problem};
use finalist_syntax::{Mode, Reader};

pub use crate::answer::write_judge;

/// The maze problem.
#[derive(Debug)]
pub enum Mazes {}

impl Problem for Mazes {
    const NAME: &'static str = "maze";
    type Case = NamedMaze;
    type Solver = Solver;

    fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, NamedMaze> {
        finalist_maze_parser::read(source, mode)
    }

    fn effort(case: &NamedMaze) -> usize {
        1 + (case.maze.footprint() + case.name.len()) / 256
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
            _ => answer::write_judge(&case.name, route.as_deref(), out),
        }
    }
}
