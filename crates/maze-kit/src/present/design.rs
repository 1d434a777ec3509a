//! Invents walk-through mazes with one shortest route and no trap.
//!
//! First comes the route. Every other arrival is then given one arrow to an arrival that already
//! leads to the goal, so nothing is a trap, and each has a known distance. Last come the choices:
//! an arrow is added only if it leads no nearer to the goal, so it can neither shorten the route
//! nor tie with it.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use finalist_maze_core::{Arrival, Exploration, Heading, Maze, Turn};
use finalist_maze_parser::NamedMaze;
use finalist_problem::Rng;
use finalist_words::say;

use crate::case::Area;
use crate::present::walk::{along, long_walk};

const SIDES: RangeInclusive<u16> = 2..=20;
const ATTEMPTS: usize = 100;

/// How long the route is, and how often it offers a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// The route uses 15% of the lanes, and 20% of its steps offer a choice.
    Easy,
    /// 45% of the lanes, and a choice at 30% of the steps.
    Medium,
    /// 80% of the lanes, and every choice that fits, which must be at 40% of the steps or more.
    Hard,
}

impl Difficulty {
    /// In percent: the route's share of the lanes, and the least and most steps with a choice.
    const fn shares(self) -> (usize, usize, usize) {
        match self {
            Self::Easy => (15, 20, 20),
            Self::Medium => (45, 30, 30),
            Self::Hard => (80, 40, 100),
        }
    }
}

/// A designed maze. It displays as its figures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Design {
    /// The maze.
    pub case: NamedMaze,
    /// The length of its one shortest route.
    pub moves: usize,
    /// How many of those moves are chosen from a sign with several arrows.
    pub choices: usize,
    /// How many arrivals off the route a walker can stray to.
    pub false_lanes: usize,
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, choices, false_lanes, .. } = self;
        let share = 100 * choices / moves;
        write!(f, "{}", say!("design-figures", moves, choices, share, false_lanes))
    }
}

/// Why no maze could be designed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    rows: u16,
    cols: u16,
    /// The moves and choices that no attempt had, unless the size itself is refused.
    wanted: Option<[usize; 2]>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { rows, cols, wanted }, (least, most)) = (self, SIDES.into_inner());
        f.write_str(&match wanted {
            Some([moves, least]) => say!("design-not-found", rows, cols, moves, least),
            None => say!("design-bad-size", least, most, rows, cols),
        })
    }
}

impl std::error::Error for Refusal {}

/// A maze of `rows` by `cols`, each from 2 to 20, which is the same for a `seed` everywhere.
pub fn design(rows: u16, cols: u16, difficulty: Difficulty, seed: u64) -> Result<Design, Refusal> {
    if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
        return Err(Refusal { rows, cols, wanted: None });
    }
    let (area, mut rng) = (Area::at_origin(rows, cols), Rng::new(seed, 0));
    let (length, least, most) = difficulty.shares();
    let lanes = 2 * usize::from(rows * (cols - 1) + cols * (rows - 1));
    let moves = (lanes * length / 100).max(4);
    let [least, most] = [least, most].map(|share| (moves * share).div_ceil(100));
    let name = format!("{difficulty:?}{rows}x{cols}").into_bytes();
    let mut attempt = || {
        let mut maze = along(&long_walk(&mut rng, area, moves + 1)?);
        let route = maze.replay(&maze.shortest_route()?).ok()?;
        let distances = lead_to_goal(&mut rng, area, &mut maze, &route);
        let choices = add_choices(&mut rng, &mut maze, &route, &distances, most);
        let false_lanes = Exploration::new(&maze).arrivals().len() - moves;
        (choices >= least).then(|| Design {
            case: NamedMaze { name: name.clone(), maze },
            moves,
            choices,
            false_lanes,
        })
    };
    (0..ATTEMPTS).find_map(|_| attempt()).ok_or(Refusal {
        rows,
        cols,
        wanted: Some([moves, least]),
    })
}

/// Gives the arrivals off the route an arrow each, and returns everyone's distance to the goal.
/// They join the route as early as they can, by long paths, so that straying costs much.
fn lead_to_goal(
    rng: &mut Rng,
    area: Area,
    maze: &mut Maze,
    route: &[Arrival],
) -> BTreeMap<Arrival, usize> {
    let mut distances: BTreeMap<Arrival, usize> = route.iter().rev().copied().zip(0..).collect();
    let mut stack: Vec<Arrival> = route.iter().rev().copied().collect();
    while let Some(&next) = stack.last() {
        let feeders = next
            .point
            .step(next.heading.reversed())
            .into_iter()
            .flat_map(|point| Heading::ALL.map(|heading| Arrival { point, heading }));
        let is_free = |at: &Arrival| {
            at.point != maze.goal()
                && area.has_step(at.point, at.heading.reversed())
                && !distances.contains_key(at)
        };
        let free: Vec<(Arrival, Turn)> = feeders
            .filter(is_free)
            .filter_map(|at| Some((at, at.heading.turn_to(next.heading)?)))
            .collect();
        if free.is_empty() {
            stack.pop();
            continue;
        }
        let (at, turn) = rng.pick(&free);
        maze.allow(at.point, at.heading, turn);
        distances.insert(at, distances[&next] + 1);
        stack.push(at);
    }
    distances
}

/// Gives up to `most` steps of the route a choice, and the rest of the maze a like share, so
/// that the signs do not give the route away. Returns the number on the route.
fn add_choices(
    rng: &mut Rng,
    maze: &mut Maze,
    route: &[Arrival],
    distances: &BTreeMap<Arrival, usize>,
    most: usize,
) -> usize {
    let mut arrivals: Vec<Arrival> =
        distances.keys().copied().filter(|at| at.point != maze.goal()).collect();
    rng.shuffle(&mut arrivals);
    let mut choices = 0;
    for at in arrivals {
        let leads_no_nearer = |turn: &Turn| {
            at.after(*turn)
                .and_then(|next| distances.get(&next))
                .is_some_and(|&next| next >= distances[&at])
        };
        let turns: Vec<Turn> = Turn::ALL.into_iter().filter(leads_no_nearer).collect();
        let is_on_route = route.contains(&at);
        if turns.is_empty()
            || if is_on_route { choices == most } else { rng.below(route.len()) >= most }
        {
            continue;
        }
        choices += usize::from(is_on_route);
        let taken = if most == route.len() { turns } else { vec![rng.pick(&turns)] };
        taken.into_iter().for_each(|turn| maze.allow(at.point, at.heading, turn));
    }
    choices
}
