//! Simpler mazes, for shrinking a failure.

use std::collections::HashSet;

use finalist_maze_core::{Arrival, Exploration, Maze, Point, Turn};
use finalist_maze_parser::NamedMaze;

use crate::case::{Area, keep_arrows, map_arrows, start};

pub fn simpler(NamedMaze { name, maze }: &NamedMaze) -> Vec<NamedMaze> {
    let mazes = [
        along_the_route(maze),
        with_fewer_arrows(maze),
        with_an_end_moved_in(maze),
        nearer_the_origin(maze),
    ]
    .concat();
    let (own_size, mut seen) = (size(maze), HashSet::new());
    let is_simpler = |other: &Maze| size(other) < own_size && Area::JUDGE.holds(other);
    let simpler = mazes.into_iter().filter(is_simpler).filter(|other| {
        seen.insert((start(other), other.goal(), Vec::from_iter(other.intersections())))
    });
    let renamed = shorter_names(name).map(|name| NamedMaze { name, maze: maze.clone() });
    simpler.map(|maze| NamedMaze { name: name.clone(), maze }).chain(renamed).collect()
}

fn size(maze: &Maze) -> (usize, u16) {
    (maze.arrows().count(), maze.entrance().row() + maze.entrance().col())
}

fn reachable_part(maze: &Maze) -> Maze {
    let exploration = Exploration::new(maze);
    keep_arrows(maze, |at, _| exploration.moves_to(at).is_some() && at.point != maze.goal())
}

/// No signs at all; a stretch of the route and nothing else; and the route cut at either end.
fn along_the_route(maze: &Maze) -> Vec<Maze> {
    let mut mazes = vec![keep_arrows(maze, |_, _| false)];
    if let Some(Ok(arrivals)) = maze.shortest_route().map(|route| maze.replay(&route)) {
        let ends = |stretch: &[Arrival]| {
            let (first, last) = (stretch.first()?, stretch.last()?);
            Some(maze.with_ends(
                first.point.step(first.heading.reversed())?,
                first.heading,
                last.point,
            ))
        };
        let bare = |stretch: &[Arrival]| {
            let is_taken = |at: Arrival, turn: Turn| {
                stretch.windows(2).any(|pair| pair[0] == at && at.after(turn) == Some(pair[1]))
            };
            Some(keep_arrows(&ends(stretch)?, is_taken))
        };
        let whole = arrivals.len();
        // Short stretches, then ever smaller cuts, so that a long route takes few tries.
        let cuts = std::iter::successors(Some(whole / 2), |&cut| (cut > 0).then_some(cut / 2));
        for length in (1..whole.min(11)).chain(cuts.map(|cut| whole - cut)) {
            mazes.extend(
                [bare(&arrivals[..length]), bare(&arrivals[whole - length..])]
                    .into_iter()
                    .flatten(),
            );
        }
        let cut = [ends(&arrivals[1..]), ends(&arrivals[..whole - 1])];
        mazes.extend(cut.iter().flatten().map(reachable_part));
    }
    mazes.push(reachable_part(maze));
    mazes
}

fn with_fewer_arrows(maze: &Maze) -> Vec<Maze> {
    let arrows: Vec<_> = maze.arrows().collect();
    let mut mazes = Vec::new();
    let mut length = arrows.len() / 2;
    while length > 0 {
        for run in arrows.chunks(length) {
            mazes.push(keep_arrows(maze, |at, turn| {
                !(run[0]..=run[run.len() - 1]).contains(&(at, turn))
            }));
        }
        length /= 2;
    }
    mazes
}

/// One arrow less, with the entrance or the goal in its place. This shortens the way that a wrong
/// program takes, which need not be the route.
fn with_an_end_moved_in(maze: &Maze) -> Vec<Maze> {
    const FEW_ARROWS: usize = 16;
    let moved = |(at, turn): (Arrival, Turn)| {
        let rest = keep_arrows(maze, |other, way| (other, way) != (at, turn));
        [
            rest.with_ends(at.point, at.heading.turned(turn), maze.goal()),
            rest.with_ends(maze.entrance(), maze.first_heading(), at.point),
        ]
    };
    let has_few = maze.arrows().nth(FEW_ARROWS).is_none();
    maze.arrows().filter(|_| has_few).flat_map(moved).collect()
}

fn nearer_the_origin(maze: &Maze) -> Vec<Maze> {
    let moved = |(up, left): (u16, u16)| {
        let shift =
            |point: Point| Point::new(point.row().checked_sub(up)?, point.col().checked_sub(left)?);
        let moved =
            map_arrows(maze, |at, turn| Some((Arrival { point: shift(at.point)?, ..at }, turn)));
        Some(moved.with_ends(shift(maze.entrance())?, maze.first_heading(), shift(maze.goal())?))
    };
    [(4, 4), (4, 0), (0, 4), (1, 1), (1, 0), (0, 1)].into_iter().filter_map(moved).collect()
}

fn shorter_names(name: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let starts = (1..name.len()).map(|length| name[..length].to_vec());
    let names = (name != b"A").then(|| b"A".to_vec()).into_iter().chain(starts);
    names.filter(|name| name != finalist_maze_parser::TERMINATOR.as_bytes())
}
