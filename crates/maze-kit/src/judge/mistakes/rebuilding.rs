//! Models of programs that search well, and then go wrong as they rebuild the route from the goal.

use finalist_maze_core::{Arrival, Exploration, Maze};

use super::rules::{Barred, Model, barring_the_entrance, is_right};
use crate::case::start;
use crate::judge::check::Answer;

/// The arrivals that a program takes for the beginning of the route.
#[derive(Clone, Copy)]
pub enum Beginning {
    /// Those at the entrance.
    Entrance,
    /// The one at the entrance on the first heading.
    Start,
}

impl Beginning {
    fn is_at(self, at: Arrival, maze: &Maze) -> bool {
        match self {
            Self::Entrance => at.point == maze.entrance(),
            Self::Start => at == start(maze),
        }
    }
}

/// What makes rebuilding go round for ever.
#[derive(Clone, Copy)]
pub enum Loop {
    /// The search finds its own start again, and gives it a parent.
    StartFoundAgain,
    /// The same for its first step.
    FirstStepFoundAgain,
    /// The route passes its own beginning.
    RoutePasses(Beginning),
}

/// Whether something happens, where that may depend on the program's order of turns.
#[derive(Clone, Copy, Default)]
pub struct Chance {
    pub is_certain: bool,
    pub is_possible: bool,
}

/// The routes that go on from `at`.
fn onward(maze: &Maze, at: Arrival) -> Model {
    Model::leaving(maze, at.point, maze.moves(at).map(|(_, next)| next.heading))
}

/// Whether `answer` is what is left of a right route when rebuilding stops at `beginning`.
pub fn is_cut_at(beginning: Beginning, maze: &Maze, answer: &Answer) -> bool {
    let (Some(route), Some(shortest)) = (answer, maze.shortest_route()) else {
        return is_right(maze, answer);
    };
    let exploration = Exploration::new(maze);
    let stops = |at: &Arrival| beginning.is_at(*at, maze);
    let resumes = |at: Arrival| {
        exploration.moves_to(at).is_some_and(|moves| moves + route.len() == shortest.len())
            && (route[..] == [maze.goal()] || onward(maze, at).allows(answer))
    };
    let passes = |arrivals: Vec<Arrival>| arrivals[..arrivals.len() - 1].iter().any(stops);
    (is_right(maze, answer) && !maze.replay(route).is_ok_and(passes))
        || exploration.arrivals().iter().copied().filter(stops).any(resumes)
}

/// Whether rebuilding the route goes round for ever for this `cause`.
pub fn rebuilding_loops(cause: Loop, maze: &Maze) -> Chance {
    let Some(route) = maze.shortest_route() else { return Chance::default() };
    let (exploration, length) = (Exploration::new(maze), route.len() - 1);
    let arrivals = || exploration.arrivals().iter().copied();
    let moves = |at: Arrival| exploration.moves_to(at).unwrap_or(usize::MAX);
    let found_after = |moves: Option<usize>| Chance {
        is_certain: moves.is_some_and(|moves| moves < length),
        is_possible: moves.is_some_and(|moves| moves <= length + 1),
    };
    let chance = match cause {
        Loop::StartFoundAgain => found_after(exploration.moves_to(start(maze))),
        Loop::FirstStepFoundAgain => {
            let leads_there = |&at: &Arrival| {
                at.point == maze.entrance()
                    && maze.moves(at).any(|(_, next)| Some(next) == maze.first_arrival())
            };
            found_after(arrivals().filter(leads_there).map(|at| moves(at) + 1).min())
        }
        Loop::RoutePasses(beginning) => {
            let lies_on_a_route = |at: Arrival| {
                let rest = || onward(maze, at).shortest();
                moves(at) == length
                    || rest().is_some_and(|rest| moves(at) + rest.len() - 1 == length)
            };
            let barred = match beginning {
                Beginning::Entrance => Barred::WalkingOn,
                Beginning::Start => Barred::ArrivingOnFirstHeading,
            };
            let avoiding = barring_the_entrance(barred, maze).shortest_route();
            Chance {
                is_certain: avoiding.is_none_or(|other| other.len() > route.len()),
                is_possible: arrivals().any(|at| beginning.is_at(at, maze) && lies_on_a_route(at)),
            }
        }
    };
    Chance { is_certain: chance.is_certain && maze.entrance() != maze.goal(), ..chance }
}

/// Whether some shortest route comes back to the entrance on the first heading.
pub fn may_pass_the_start(maze: &Maze) -> bool {
    rebuilding_loops(Loop::RoutePasses(Beginning::Start), maze).is_possible
}
