//! Models of programs that search by the wrong rules.
//!
//! Most are the right solver on a changed maze. They leave the choice among equally short
//! routes open, so that they fit a program with any order of turns.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use finalist_maze_core::{Arrival, Exploration, Heading, Maze, Point, Turn};
use finalist_maze_parser::NamedMaze;

use crate::case::{Area, TURN_ORDERS, keep_arrows, map_arrows, start, written_order};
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
    fn leaving(maze: &Maze, from: Point, headings: impl Iterator<Item = Heading>) -> Self {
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

/// Variant 0 takes any turn that the entrance's sign allows, and variant 1 only asks it for F.
pub fn obeying_the_entrance(variant: usize, maze: &Maze) -> Model {
    let turns =
        maze.sign(start(maze)).turns().filter(|&turn| variant == 0 || turn == Turn::Forward);
    Model::leaving(maze, maze.entrance(), turns.map(|turn| maze.first_heading().turned(turn)))
}

/// Variant 1 spares only the way back.
pub fn any_first_step(variant: usize, maze: &Maze) -> Model {
    let headings = Heading::ALL
        .into_iter()
        .filter(|&heading| variant == 0 || heading != maze.first_heading().reversed());
    Model::leaving(maze, maze.entrance(), headings)
}

/// Walks on from a goal on the first step. Variant 0 may not arrive there the same way again.
pub fn missing_the_first_step(variant: usize, maze: &Maze) -> Model {
    let Some(first) = maze.first_arrival().filter(|first| first.point == maze.goal()) else {
        return maze.clone().into();
    };
    let onward = keep_arrows(maze, |at, turn| variant == 1 || at.after(turn) != Some(first));
    let headings = maze.moves(first).map(|(_, next)| next.heading);
    Model { prefix: vec![maze.entrance()], ..Model::leaving(&onward, first.point, headings) }
}

/// Variant 0 never arrives at the entrance, 1 never walks on from it, and 2 bars only the
/// arrival on the first heading.
pub fn barring_the_entrance(variant: usize, maze: &Maze) -> Maze {
    let is_barred = |next: Arrival| match variant {
        0 => next.point == maze.entrance(),
        1 => next.point == maze.entrance() && next.point != maze.goal(),
        _ => next == start(maze),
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

/// Each maze on top of the earlier ones. In variant 0 the arrows add up, in 1 a new sign
/// replaces the old one, and in 2 a new intersection replaces the old one.
pub fn with_leftovers(variant: usize, cases: &[NamedMaze]) -> impl Iterator<Item = Maze> {
    cases.iter().scan(None, move |earlier: &mut Option<Maze>, NamedMaze { maze, .. }| {
        let is_replaced = |at: Arrival| match variant {
            0 => false,
            1 => maze.sign(at).turns().next().is_some(),
            _ => maze.signs(at.point).iter().next().is_some(),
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

/// What a search that marks intersections can answer. That depends on its order of turns: a fixed
/// one, the file's, or by the compass.
///
/// In odd variants the entrance is marked from the start. Variants 0 and 1 mark an intersection
/// when they find it, 2 and 3 do too but forget the first, and 4 and 5 mark it as they leave it.
pub fn marking_intersections(variant: usize, maze: &Maze) -> impl Iterator<Item = Answer> {
    const COMPASS_ORDERS: usize = 24;
    let rank = |order: usize, at: Arrival, turn: Turn| match order {
        0..6 => TURN_ORDERS[order].iter().position(|&other| other == turn),
        6 => written_order(at).iter().position(|&other| other == turn),
        _ => compass_order(order - 7).iter().position(|&other| other == at.heading.turned(turn)),
    };
    (0..7 + COMPASS_ORDERS).map(move |order| {
        let first = maze.first_arrival()?;
        let mut marked = BTreeSet::from_iter((variant % 2 == 1).then_some(maze.entrance()));
        marked.extend((variant < 2).then_some(first.point));
        let mut previous = BTreeMap::from([(first, None)]);
        let mut queue = VecDeque::from([first]);
        while let Some(at) = queue.pop_front() {
            if at.point == maze.goal() {
                let back = std::iter::successors(Some(at), |at| previous[at]).map(|at| at.point);
                let mut route: Vec<Point> = back.chain([maze.entrance()]).collect();
                route.reverse();
                return Some(route);
            }
            marked.extend((variant >= 4).then_some(at.point));
            let mut moves: Vec<_> = maze.moves(at).collect();
            moves.sort_by_key(|&(turn, _)| rank(order, at, turn));
            for (_, next) in moves {
                let is_new = if variant < 4 {
                    marked.insert(next.point)
                } else {
                    !marked.contains(&next.point)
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

/// What a search with a stack answers, for each order of turns. It marks an arrival either when
/// it finds it or, as recursion does, when it gets there.
pub fn depth_first(maze: &Maze) -> impl Iterator<Item = Answer> {
    let ways = TURN_ORDERS.into_iter().flat_map(|order| [(order, false), (order, true)]);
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
                let onward = order
                    .into_iter()
                    .filter(|&turn| maze.sign(at).allows(turn))
                    .filter_map(|turn| at.after(turn));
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

fn compass_order(index: usize) -> [Heading; 4] {
    let mut order = Heading::ALL;
    order.swap(0, index % 4);
    order.swap(1, 1 + index / 4 % 3);
    order.swap(2, 2 + index / 12);
    order
}

/// Whether `answer` is what is left of a right route when it is rebuilt from the goal only as
/// far as the entrance. Variant 1 stops only at the entrance on the first heading.
pub fn is_cut_at_the_entrance(variant: usize, maze: &Maze, answer: &Answer) -> bool {
    let (Some(route), Some(shortest)) = (answer, maze.shortest_route()) else {
        return is_right(maze, answer);
    };
    let exploration = Exploration::new(maze);
    let stops = |at: &Arrival| at.point == maze.entrance() && (variant == 0 || *at == start(maze));
    let resumes = |at: Arrival| {
        let onward = Model::leaving(maze, at.point, maze.moves(at).map(|(_, next)| next.heading));
        exploration.moves_to(at).is_some_and(|moves| moves + route.len() == shortest.len())
            && (route[..] == [maze.goal()] || onward.allows(answer))
    };
    let passes = |arrivals: Vec<Arrival>| arrivals[..arrivals.len() - 1].iter().any(stops);
    (is_right(maze, answer) && !maze.replay(route).is_ok_and(passes))
        || exploration.arrivals().iter().copied().filter(stops).any(resumes)
}

/// Whether rebuilding the route goes round for ever: certainly, and possibly.
///
/// In variants 0 and 1 that happens when the search finds its own start or first step again,
/// and gives it a parent. In 2 and 3 it happens when the route passes the entrance, on any
/// heading or on the first.
pub fn rebuilding_loops(variant: usize, maze: &Maze) -> [bool; 2] {
    let Some(route) = maze.shortest_route() else { return [false; 2] };
    let (exploration, length) = (Exploration::new(maze), route.len() - 1);
    let at_entrance =
        exploration.arrivals().iter().copied().filter(|at| at.point == maze.entrance());
    let moves = |at: Arrival| exploration.moves_to(at).unwrap_or(usize::MAX);
    if variant < 2 {
        let found_after = |at: Arrival| match variant {
            0 => (at == start(maze)).then(|| moves(at)),
            _ => maze
                .moves(at)
                .any(|(_, next)| Some(next) == maze.first_arrival())
                .then(|| moves(at) + 1),
        };
        let found = at_entrance.filter_map(found_after).min().unwrap_or(usize::MAX);
        return [found < length && maze.entrance() != maze.goal(), found <= length + 1];
    }
    let lies_on_a_route = |at: Arrival| {
        let onward =
            Model::leaving(maze, at.point, maze.moves(at).map(|(_, next)| next.heading)).shortest();
        moves(at) == length || onward.is_some_and(|onward| moves(at) + onward.len() - 1 == length)
    };
    let avoiding = barring_the_entrance(variant - 1, maze).shortest_route();
    let mut passes = at_entrance.filter(|&at| variant == 2 || at == start(maze));
    [
        avoiding.is_none_or(|other| other.len() > route.len()) && maze.entrance() != maze.goal(),
        passes.any(lies_on_a_route),
    ]
}

/// Whether some shortest route comes back to the entrance on the first heading.
pub fn may_pass_the_start(maze: &Maze) -> bool {
    let [_, possibly] = rebuilding_loops(3, maze);
    possibly
}
