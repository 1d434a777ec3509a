//! Inputs of which the statement does not say whether a judge may have them.

use finalist_maze_core::{Exploration, Heading, Maze, Turn};
use finalist_maze_parser::{NamedMaze, TERMINATOR};
use finalist_problem::clues::OpenPoint;
use finalist_problem::{Rng, input_text};
use finalist_words::message;

use crate::Mazes;
use crate::case::Area;
use crate::judge::generate::build::{in_far_corner, random, such_that};

/// Each point is tried on so many mazes.
const MAZES: usize = 12;

pub const OPEN_POINTS: &[OpenPoint] = &[
    OpenPoint { remark: message!("open-off-grid"), inputs: off_the_grid },
    OpenPoint { remark: message!("open-given-twice"), inputs: given_twice },
];

/// Small mazes in two corners, with every arrow that leaves the grid there, or a first step that does.
fn off_the_grid() -> Vec<Vec<u8>> {
    let mut rng = Rng::new(0, 0);
    let maze = |index: usize| {
        let near = Area::at_origin(2, 2);
        let area = if index.is_multiple_of(2) { near } else { in_far_corner(near) };
        let mut maze = random(&mut rng, area, 40);
        let leaves = |point, heading| !Area::JUDGE.has_step(point, heading);
        for at in Exploration::new(&maze).arrivals().to_vec() {
            for turn in
                Turn::ALL.into_iter().filter(|&turn| leaves(at.point, at.heading.turned(turn)))
            {
                maze.allow(at.point, at.heading, turn);
            }
        }
        let out = Heading::ALL.into_iter().find(|&heading| leaves(maze.entrance(), heading));
        match out.filter(|_| index < 4) {
            Some(heading) => maze.with_ends(maze.entrance(), heading, maze.goal()),
            None => maze,
        }
    };
    let mazes = (0..).map(maze).filter(|maze| !Area::JUDGE.holds(maze)).take(MAZES);
    mazes.map(|maze| input_text::<Mazes>(&[NamedMaze { name: b"A".into(), maze }])).collect()
}

/// Small mazes with a line for each arrow.
fn given_twice() -> Vec<Vec<u8>> {
    let mut rng = Rng::new(0, 1);
    let has_route = |maze: &Maze| {
        maze.shortest_route().is_some_and(|route| route.len() > 3) && maze.entrance() != maze.goal()
    };
    let text = |maze: Maze| {
        let (entrance, goal, first) = (maze.entrance(), maze.goal(), maze.first_heading().letter());
        let mut text = format!(
            "A\n{} {} {first} {} {}\n",
            entrance.row(),
            entrance.col(),
            goal.row(),
            goal.col()
        );
        for (at, turn) in maze.arrows() {
            let (row, col) = (at.point.row(), at.point.col());
            text += &format!("{row} {col} {}{} *\n", at.heading.letter(), turn.letter());
        }
        format!("{text}0\n{TERMINATOR}\n").into_bytes()
    };
    (0..MAZES).map(|_| text(such_that(&mut rng, 2, has_route))).collect()
}
