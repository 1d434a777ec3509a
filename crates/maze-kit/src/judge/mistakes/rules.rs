//! Models of programs that read a maze or leave its entrance by the wrong rules.
//!
//! Most are the right solver on a changed maze. They leave the choice among equally short
//! routes open, so that they fit a program with any order of turns.

use finalist_maze_core::{Arrival, Exploration, Heading, Maze, Point, Turn};
use finalist_maze_parser::NamedMaze;

use crate::case::{Area, keep_arrows, map_arrows, start, written_order};
use crate::judge::check::Answer;

/// The program prints `prefix`, then a route that is shortest among all these `mazes`.
#[derive(Default)]
pub struct Model {
    pub prefix: Vec<Point>,
    pub mazes: Vec<Maze>,
}

impl From<Maze> for Model {
    fn from(maze: Maze) -> Self {
        Self { prefix: Vec::new(), mazes: vec![maze] }
    }
}

impl Model {
    pub fn leaving(maze: &Maze, from: Point, headings: impl Iterator<Item = Heading>) -> Self {
        Self {
            prefix: Vec::new(),
            mazes: headings.map(|heading| maze.with_ends(from, heading, maze.goal())).collect(),
        }
    }

    pub fn shortest(&self) -> Answer {
        self.mazes.iter().filter_map(Maze::shortest_route).min_by_key(Vec::len)
    }

    pub fn allows(&self, answer: &Answer) -> bool {
        match (answer, self.shortest()) {
            (Some(route), Some(shortest)) => {
                route.strip_prefix(&self.prefix[..]).is_some_and(|route| {
                    route.len() == shortest.len()
                        && self.mazes.iter().any(|maze| maze.replay(route).is_ok())
                })
            }
            (answer, shortest) => *answer == shortest,
        }
    }
}

pub fn is_right(maze: &Maze, answer: &Answer) -> bool {
    Model::from(maze.clone()).allows(answer)
}

/// Which of the turns on the entrance's sign a program takes as its first step.
#[derive(Clone, Copy, PartialEq)]
pub enum Obeying {
    AnyTurn,
    OnlyForward,
}

pub fn obeying_the_entrance(obeying: Obeying, maze: &Maze) -> Model {
    let is_taken = |&turn: &Turn| obeying == Obeying::AnyTurn || turn == Turn::Forward;
    let turns = maze.sign(start(maze)).turns().filter(is_taken);
    Model::leaving(maze, maze.entrance(), turns.map(|turn| maze.first_heading().turned(turn)))
}

/// The ways in which a program leaves the entrance.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    AnyWay,
    AnyWayButBack,
}

pub fn any_first_step(leaving: Leaving, maze: &Maze) -> Model {
    let back = maze.first_heading().reversed();
    let is_taken = |&heading: &Heading| leaving == Leaving::AnyWay || heading != back;
    Model::leaving(maze, maze.entrance(), Heading::ALL.into_iter().filter(is_taken))
}

/// Whether a program that has missed the goal on its first step may arrive there the same way again.
#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    ForGood,
    Once,
}

/// Walks on from a goal on the first step.
pub fn missing_the_first_step(missing: Missing, maze: &Maze) -> Model {
    let Some(first) = maze.first_arrival().filter(|first| first.point == maze.goal()) else {
        return maze.clone().into();
    };
    let onward =
        keep_arrows(maze, |at, turn| missing == Missing::Once || at.after(turn) != Some(first));
    let headings = maze.moves(first).map(|(_, next)| next.heading);
    Model { prefix: vec![maze.entrance()], ..Model::leaving(&onward, first.point, headings) }
}

/// What a program never does at the entrance, once it has left.
#[derive(Clone, Copy)]
pub enum Barred {
    Arriving,
    WalkingOn,
    ArrivingOnFirstHeading,
}

pub fn barring_the_entrance(barred: Barred, maze: &Maze) -> Maze {
    let is_barred = |next: Arrival| match barred {
        Barred::Arriving => next.point == maze.entrance(),
        Barred::WalkingOn => next.point == maze.entrance() && next.point != maze.goal(),
        Barred::ArrivingOnFirstHeading => next == start(maze),
    };
    keep_arrows(maze, |at, turn| !at.after(turn).is_some_and(is_barred))
}

pub fn swapping_left_and_right(maze: &Maze) -> Maze {
    map_arrows(maze, |at, turn| Some((at, [Turn::Forward, Turn::Right, Turn::Left][turn as usize])))
}

pub fn reading_the_side_entered(maze: &Maze) -> Maze {
    map_arrows(maze, |at, turn| Some((Arrival { heading: at.heading.reversed(), ..at }, turn)))
}

pub fn reading_every_sign(maze: &Maze) -> Maze {
    let mut changed = maze.clone();
    for (at, turn) in maze.arrows() {
        Heading::ALL.into_iter().for_each(|heading| changed.allow(at.point, heading, turn));
    }
    changed
}

/// Which arrow of a sign a program follows, if it follows only one.
#[derive(Clone, Copy)]
pub enum Preference {
    FirstWritten,
    LastWritten,
    Fixed([Turn; 3]),
}

pub fn following_one_arrow(preference: Preference, maze: &Maze) -> Maze {
    keep_arrows(maze, |at, turn| {
        let is_allowed = |turn: &Turn| maze.sign(at).allows(*turn);
        Some(turn)
            == match preference {
                Preference::FirstWritten => written_order(at).into_iter().find(is_allowed),
                Preference::LastWritten => written_order(at).into_iter().rfind(is_allowed),
                Preference::Fixed(order) => order.into_iter().find(is_allowed),
            }
    })
}

pub fn walking_on_unsigned(maze: &Maze) -> Maze {
    let mut changed = maze.clone();
    for (at, turn) in Area::JUDGE.arrows() {
        if turn == Turn::Forward && maze.sign(at).turns().next().is_none() {
            changed.allow(at.point, at.heading, turn);
        }
    }
    changed
}

/// Whether a search of `maze` can give `answer` if it takes all that it reached in the `earlier`
/// mazes as visited. How far those searches went depends on the program.
pub fn skips_earlier_visits(earlier: &[Maze], maze: &Maze, answer: &Answer) -> bool {
    let explored: Vec<_> = earlier.iter().map(Exploration::new).collect();
    let is_reached = |next: Arrival| explored.iter().any(|one| one.moves_to(next).is_some());
    let unreached = keep_arrows(maze, |at, turn| !at.after(turn).is_some_and(is_reached));
    let Some(route) = answer else {
        return unreached.shortest_route().is_none()
            || maze.first_arrival().is_some_and(is_reached);
    };
    let was_surely_visited = |at: &Arrival| {
        explored.first().is_some_and(|first| {
            let length = first.shortest_route().map_or(usize::MAX, |route| route.len() - 1);
            first.moves_to(*at).is_some_and(|moves| 1 < moves && moves < length)
        })
    };
    maze.replay(route).is_ok_and(|arrivals| !arrivals.iter().skip(1).any(was_surely_visited))
        && unreached.shortest_route().is_none_or(|shortest| route.len() <= shortest.len())
}

/// What stays of an earlier maze.
#[derive(Clone, Copy)]
pub enum Kept {
    /// Every arrow.
    Arrows,
    /// Each sign that no new sign replaces.
    Signs,
    /// Each intersection that is not listed again.
    Intersections,
}

/// Each maze on top of the earlier ones.
pub fn with_leftovers(kept: Kept, cases: &[NamedMaze]) -> impl Iterator<Item = Maze> {
    cases.iter().scan(None, move |earlier: &mut Option<Maze>, NamedMaze { maze, .. }| {
        let is_replaced = |at: Arrival| match kept {
            Kept::Arrows => false,
            Kept::Signs => maze.sign(at).turns().next().is_some(),
            Kept::Intersections => maze.signs(at.point).iter().next().is_some(),
        };
        let mut merged = maze.clone();
        for (at, turn) in earlier.iter().flat_map(Maze::arrows).filter(|&(at, _)| !is_replaced(at))
        {
            merged.allow(at.point, at.heading, turn);
        }
        *earlier = Some(merged.clone());
        Some(merged)
    })
}
