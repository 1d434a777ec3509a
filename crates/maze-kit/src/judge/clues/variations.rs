//! Small changes to a maze, with which to learn what a failure depends on.

use finalist_maze_core::{Arrival, Exploration, Heading, Maze, Point, Turn};
use finalist_maze_parser::NamedMaze;

use crate::case::{Area, map_arrows};

/// Arrows are added, and the goal is moved, at only so many of the first states of the search.
const STATES: usize = 12;

pub fn variations(NamedMaze { name, maze }: &NamedMaze) -> Vec<NamedMaze> {
    let mazes = [moved(maze), with_another_goal(maze), with_one_more_arrow(maze)].concat();
    let allowed = mazes.into_iter().filter(|other| other != maze && Area::JUDGE.holds(other));
    let renamed = [b"A".to_vec(), [b"A", &name[1.min(name.len())..]].concat()];
    let renamed = renamed.map(|name| NamedMaze { name, maze: maze.clone() });
    allowed.map(|maze| NamedMaze { name: name.clone(), maze }).chain(renamed).collect()
}

/// The whole maze shifted by one step, and mirrored in each of three lines.
fn moved(maze: &Maze) -> Vec<Maze> {
    let Area { top, left, rows, cols } = Area::around(maze);
    let mirror = |from: u16, length: u16, at: u16| (2 * from + length - 1).checked_sub(at);
    let shifts = Heading::ALL.map(|heading| mapped(maze, |point| point.step(heading), |same| same));
    let flip = |axis: Heading| {
        move |heading: Heading| match heading == axis || heading == axis.reversed() {
            true => heading.reversed(),
            false => heading,
        }
    };
    let transpose = |heading: Heading| match heading {
        Heading::North => Heading::West,
        Heading::West => Heading::North,
        Heading::South => Heading::East,
        Heading::East => Heading::South,
    };
    let mirrors = [
        mapped(maze, |at| Point::new(mirror(top, rows, at.row())?, at.col()), flip(Heading::North)),
        mapped(maze, |at| Point::new(at.row(), mirror(left, cols, at.col())?), flip(Heading::East)),
        mapped(maze, |at| Point::new(at.col(), at.row()), transpose),
    ];
    shifts.into_iter().chain(mirrors).flatten().collect()
}

fn mapped(
    maze: &Maze,
    point: impl Fn(Point) -> Option<Point>,
    heading: impl Fn(Heading) -> Heading,
) -> Option<Maze> {
    let arrows = map_arrows(maze, |at, turn| {
        let arrival = Arrival { point: point(at.point)?, heading: heading(at.heading) };
        Some((arrival, arrival.heading.turn_to(heading(at.heading.turned(turn)))?))
    });
    Some(arrows.with_ends(
        point(maze.entrance())?,
        heading(maze.first_heading()),
        point(maze.goal())?,
    ))
}

fn first_states(maze: &Maze) -> Vec<Arrival> {
    Exploration::new(maze).arrivals().iter().copied().take(STATES).collect()
}

fn with_another_goal(maze: &Maze) -> Vec<Maze> {
    let reached = first_states(maze).into_iter().map(|at| at.point);
    let beside = Heading::ALL.into_iter().filter_map(|heading| maze.goal().step(heading));
    let with_goal = |goal| maze.with_ends(maze.entrance(), maze.first_heading(), goal);
    reached.chain(beside).map(with_goal).collect()
}

fn with_one_more_arrow(maze: &Maze) -> Vec<Maze> {
    let with = |at: Arrival, turn| {
        let mut more = maze.clone();
        more.allow(at.point, at.heading, turn);
        more
    };
    let states = first_states(maze).into_iter().chain([crate::case::start(maze)]);
    states.flat_map(|at| Turn::ALL.map(|turn| with(at, turn))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::generate::VARIED;

    #[test]
    fn a_mirror_keeps_the_length_of_the_route() {
        let length = |maze: &Maze| maze.shortest_route().map(|route| route.len());
        for NamedMaze { maze, .. } in VARIED.cases(1).take(50) {
            let mirrors = Vec::from_iter(moved(&maze).iter().rev().take(3).map(length));
            assert_eq!(mirrors, [length(&maze); 3]);
        }
    }
}
