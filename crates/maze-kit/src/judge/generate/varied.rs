//! Mazes in which the name, the place, the size and the route vary apart from each other, so that
//! a rule about one is not mistaken for a rule about another.

use finalist_maze_core::{Heading, Maze, Point};
use finalist_maze_parser::{JUDGE_NAME_LEN, JUDGE_SIDE, NamedMaze};
use finalist_problem::{Kind, Rng};
use finalist_words::message;

use super::build::{area, random, with_route_of};
use super::{name, points};
use crate::case::{Area, keep_arrows};

pub const VARIED: Kind<NamedMaze> =
    Kind::new("random", message!("kind-random"), 80, |rng, index| {
        let name = match rng.below(10) {
            0 => name(rng, index),
            1..=3 => name(rng, 0)[..rng.within(4..=JUDGE_NAME_LEN)].to_vec(),
            _ => format!("Maze{}", index + 1).into_bytes(),
        };
        // Some programs take the terminator in any case of letters. Its twin shows that this is why.
        let name = match index {
            38 => b"and".into(),
            39 => b"end".into(),
            _ => name,
        };
        let maze = maze(rng);
        // A program that takes the grid's size from the signs has none to go by.
        let bare = index.checked_sub(FIRST_BARE).and_then(|nth| Heading::ALL.get(nth));
        NamedMaze { name, maze: bare.map_or(maze, |&heading| one_step_without_signs(heading)) }
    });

const FIRST_BARE: usize = 76;

fn one_step_without_signs(heading: Heading) -> Maze {
    let entrance = Point::new(2, 2).expect("it is in the grid");
    Maze::new(entrance, heading, entrance.step(heading).expect("so are its neighbours"))
}

fn maze(rng: &mut Rng) -> Maze {
    match rng.below(20) {
        0 => {
            let points = rng.within(30..=130);
            with_route_of(rng, points)
        }
        1..=3 => {
            let points = rng.within(3..=32);
            with_route_of(rng, points)
        }
        4..=5 => anywhere(rng, 0),
        6..=7 => {
            // A search that has far to go before it gives up.
            let maze = anywhere(rng, 5);
            keep_arrows(&maze, |at, turn| {
                at.after(turn).is_none_or(|next| next.point != maze.goal())
            })
        }
        8..=10 => {
            // Few arrows make few facts true.
            let maze = anywhere(rng, 3);
            let route = maze.shortest_route().and_then(|route| maze.replay(&route).ok());
            let route = route.unwrap_or_default();
            keep_arrows(&maze, |at, turn| {
                route.windows(2).any(|pair| pair[0] == at && at.after(turn) == Some(pair[1]))
            })
        }
        11..=15 => anywhere(rng, 3),
        _ => anywhere(rng, 6),
    }
}

/// A random maze in some part of the grid, with a route of at least so many points.
fn anywhere(rng: &mut Rng, least_points: usize) -> Maze {
    loop {
        let most = rng.pick(&[3, 4, 5, JUDGE_SIDE]);
        let (area, density) = (area(rng, most), rng.within(20..=75));
        let [top, left] = [area.rows, area.cols].map(|side| match rng.percent(50) {
            true => 1,
            false => rng.within(1..=usize::from(JUDGE_SIDE + 1 - side)) as u16,
        });
        let maze = random(rng, Area { top, left, ..area }, density);
        if points(&maze) >= least_points {
            return maze;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_on_the_first_step_lies_beyond_every_sign_in_each_direction() {
        let is_bare = |maze: &Maze| points(maze) == 2 && keep_arrows(maze, |_, _| false) == *maze;
        let mazes = Vec::from_iter(VARIED.cases(1).take(VARIED.count).map(|named| named.maze));
        for heading in Heading::ALL {
            assert!(mazes.iter().any(|maze| is_bare(maze) && maze.first_heading() == heading));
        }
    }
}
