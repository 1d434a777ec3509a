//! Searches that are not breadth first over arrivals. Their answers depend on their order of turns.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use finalist_maze_core::{Arrival, Heading, Maze, Point, Turn};

use crate::case::{TURN_ORDERS, start, written_order};
use crate::judge::check::Answer;

/// How a search marks intersections as visited.
#[derive(Clone, Copy)]
pub struct Marking {
    pub moment: Moment,
    /// Whether the entrance is marked from the start.
    pub has_entrance: bool,
}

/// When an intersection is marked.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Finding,
    /// The same, but the one after the first step is forgotten.
    FindingAllButFirst,
    Leaving,
}

/// The order in which a search tries its moves.
#[derive(Clone, Copy)]
enum Order {
    ByTurn([Turn; 3]),
    AsWritten,
    AgainstWritten,
    ByHeading([Heading; 4]),
}

impl Order {
    fn all() -> impl Iterator<Item = Self> {
        let by_heading = (0..4 * 3 * 2).map(|index| {
            let mut order = Heading::ALL;
            order.swap(0, index % 4);
            order.swap(1, 1 + index / 4 % 3);
            order.swap(2, 2 + index / (4 * 3));
            Self::ByHeading(order)
        });
        TURN_ORDERS.into_iter().map(Self::ByTurn).chain([Self::AsWritten]).chain(by_heading)
    }

    fn moves(self, maze: &Maze, at: Arrival) -> Vec<Arrival> {
        let mut moves = Vec::from_iter(maze.moves(at));
        moves.sort_by_key(|&(turn, _)| self.rank(at, turn));
        moves.into_iter().map(|(_, next)| next).collect()
    }

    fn rank(self, at: Arrival, turn: Turn) -> Option<usize> {
        match self {
            Self::ByTurn(turns) => turns.iter().position(|&other| other == turn),
            Self::AsWritten => written_order(at).iter().position(|&other| other == turn),
            Self::AgainstWritten => written_order(at).iter().rev().position(|&other| other == turn),
            Self::ByHeading(headings) => {
                headings.iter().position(|&other| other == at.heading.turned(turn))
            }
        }
    }
}

/// What a search that marks intersections answers, for each order of moves.
pub fn marking_intersections(marking: Marking, maze: &Maze) -> impl Iterator<Item = Answer> {
    let Marking { moment, has_entrance } = marking;
    Order::all().map(move |order| {
        let first = maze.first_arrival()?;
        let mut marked = BTreeSet::from_iter(has_entrance.then_some(maze.entrance()));
        marked.extend((moment == Moment::Finding).then_some(first.point));
        let mut previous = BTreeMap::from([(first, None)]);
        let mut queue = VecDeque::from([first]);
        while let Some(at) = queue.pop_front() {
            if at.point == maze.goal() {
                let back = std::iter::successors(Some(at), |at| previous[at]).map(|at| at.point);
                let mut route: Vec<Point> = back.chain([maze.entrance()]).collect();
                route.reverse();
                return Some(route);
            }
            marked.extend((moment == Moment::Leaving).then_some(at.point));
            for next in order.moves(maze, at) {
                let is_new = match moment {
                    Moment::Finding | Moment::FindingAllButFirst => marked.insert(next.point),
                    Moment::Leaving => !marked.contains(&next.point),
                };
                if is_new && !previous.contains_key(&next) {
                    previous.insert(next, Some(at));
                    queue.push_back(next);
                }
            }
        }
        None
    })
}

/// What a search with a stack answers, for each order of turns.
pub fn depth_first(maze: &Maze) -> impl Iterator<Item = Answer> {
    depth_first_in(TURN_ORDERS.into_iter().map(Order::ByTurn), maze)
}

/// The same for each order of moves that a program may have.
pub fn depth_first_in_any_order(maze: &Maze) -> impl Iterator<Item = Answer> {
    depth_first_in(Order::all().chain([Order::AgainstWritten]), maze)
}

/// It marks an arrival either when it finds it or, as recursion does, when it gets there.
fn depth_first_in(
    orders: impl Iterator<Item = Order>,
    maze: &Maze,
) -> impl Iterator<Item = Answer> {
    let ways = orders.flat_map(|order| [(order, false), (order, true)]);
    ways.map(|(order, marks_early)| {
        let first = maze.first_arrival()?;
        let (mut stack, mut marked) =
            (vec![vec![start(maze), first]], BTreeSet::from_iter(marks_early.then_some(first)));
        while let Some(walk) = stack.pop() {
            let at = walk[walk.len() - 1];
            if at.point == maze.goal() {
                return Some(walk.iter().map(|at| at.point).collect());
            }
            if marks_early || marked.insert(at) {
                let onward = order.moves(maze, at).into_iter();
                stack.extend(
                    onward
                        .filter(|&next| !marks_early || marked.insert(next))
                        .map(|next| [&walk[..], &[next]].concat()),
                );
            }
        }
        None
    })
}
