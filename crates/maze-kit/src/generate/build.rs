//! Ways to make a maze that stays on the judge's grid.

use finalist_maze_core::{Heading, Maze, Point, Solver};
use finalist_maze_parser::JUDGE_SIDE;
use finalist_problem::Rng;

use crate::case::Area;

/// An area at the top left, with sides from 2 to `most`.
pub fn area(rng: &mut Rng, most: u16) -> Area {
    let [rows, cols] = [(); 2].map(|()| rng.within(2..=most.into()) as u16);
    Area::at_origin(rows, cols)
}

/// The same size of area, in row 9 and column 9.
pub const fn in_far_corner(area: Area) -> Area {
    Area { top: JUDGE_SIDE + 1 - area.rows, left: JUDGE_SIDE + 1 - area.cols, ..area }
}

/// Each possible arrow stands with a chance of `density` percent.
pub fn random(rng: &mut Rng, area: Area, density: usize) -> Maze {
    let points: Vec<Point> = area.points().collect();
    let entrance = rng.pick(&points);
    let mut maze = Maze::new(entrance, rng.pick(&area.exits(entrance)), rng.pick(&points));
    for (at, turn) in area.arrows().filter(|_| rng.percent(density)) {
        maze.allow(at.point, at.heading, turn);
    }
    maze
}

/// A random maze with sides up to `most` for which `wanted` holds.
pub fn such_that(rng: &mut Rng, most: u16, wanted: impl Fn(&Maze) -> bool) -> Maze {
    loop {
        let (area, density) = (area(rng, most), rng.within(30..=75));
        let maze = random(rng, area, density);
        if wanted(&maze) {
            return maze;
        }
    }
}

/// A maze whose shortest route has exactly this many `points`, at most 270, with decoy arrows.
pub fn with_route_of(rng: &mut Rng, points: usize) -> Maze {
    // A square has 4 * side * (side - 1) arrivals, and a route can use nearly all of them.
    let least = (3..JUDGE_SIDE)
        .find(|&side| usize::from(3 * side * (side - 1)) >= points)
        .unwrap_or(JUDGE_SIDE);
    let side = JUDGE_SIDE.min(least + rng.below(3) as u16);
    let area = Area::at_origin(side, side);
    let route = long_walk(rng, area, points);
    let heading =
        |from: usize| route[from].heading_to(route[from + 1]).expect("they are neighbours");
    let mut maze = Maze::new(route[0], heading(0), route[points - 1]);
    for (index, &point) in route.iter().enumerate().take(points - 1).skip(1) {
        maze.allow(
            point,
            heading(index - 1),
            heading(index - 1).turn_to(heading(index)).expect("no U-turn"),
        );
    }
    let (mut solver, density) = (Solver::new(), rng.within(0..=40));
    for (at, turn) in area.arrows().filter(|_| rng.percent(density)) {
        let before = maze.sign(at);
        maze.set_sign(at, before.with(turn));
        if solver.shortest_route(&maze).is_some_and(|route| route.len() < points) {
            maze.set_sign(at, before);
        }
    }
    maze
}

/// A walk of so many `points` that repeats no arrival, and is at its last point only once.
///
/// Each intersection pairs its ways in with its ways out. A walker who leaves the goal must then
/// come back to it, and never repeats a step before that. Re-pairing one intersection at a time
/// splices other loops into that walk, which is finally read backwards.
fn long_walk(rng: &mut Rng, area: Area, points: usize) -> Vec<Point> {
    let all: Vec<Point> = area.points().collect();
    loop {
        let goal = rng.pick(&all);
        let first = rng.pick(&area.exits(goal));
        let mut pairings: Vec<_> = all.iter().map(|&point| pairing(rng, area, point)).collect();
        let walk = |pairings: &[[Heading; 4]]| {
            let step = |&(point, heading): &(Point, Heading)| {
                let next = point.step(heading).filter(|&next| next != goal)?;
                Some((next, pairings[area.index(next)][heading as usize]))
            };
            std::iter::successors(Some((goal, first)), step)
                .map(|(point, _)| point)
                .take(points)
                .collect::<Vec<_>>()
        };
        let mut best = walk(&pairings);
        for _ in 0..2000 {
            if best.len() == points {
                best.reverse();
                return best;
            }
            let point = rng.pick(&best);
            let before =
                std::mem::replace(&mut pairings[area.index(point)], pairing(rng, area, point));
            match walk(&pairings) {
                longer if longer.len() >= best.len() => best = longer,
                _ => pairings[area.index(point)] = before,
            }
        }
    }
}

/// For each heading on which one can arrive at `point`, a heading of its own to leave on.
fn pairing(rng: &mut Rng, area: Area, point: Point) -> [Heading; 4] {
    let sides = area.exits(point);
    let mut exits = sides.clone();
    while sides.iter().zip(&exits).any(|(side, exit)| side == exit) {
        rng.shuffle(&mut exits);
    }
    let mut pairing = Heading::ALL;
    for (side, exit) in sides.into_iter().zip(exits) {
        pairing[side.reversed() as usize] = exit;
    }
    pairing
}
