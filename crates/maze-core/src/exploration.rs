use std::collections::BTreeMap;

use crate::{Arrival, Maze, Point};

/// A plain breadth-first search of everywhere that a walker can get to. Nobody walks on from
/// the goal, but the search does not end there.
///
/// ```
/// use finalist_maze_core::{Exploration, Heading, Maze, Point, Turn};
///
/// let at = |row, col| Point::new(row, col).expect("on the grid");
/// let mut maze = Maze::new(at(1, 1), Heading::East, at(1, 3));
/// maze.allow(at(1, 2), Heading::East, Turn::Forward);
/// maze.allow(at(1, 2), Heading::East, Turn::Right);
///
/// let exploration = Exploration::new(&maze);
/// assert_eq!(exploration.layers().map(<[_]>::len).collect::<Vec<_>>(), [1, 2]);
/// assert_eq!(exploration.shortest_route_count(), Some(1));
/// ```
#[derive(Clone, Debug)]
pub struct Exploration {
    entrance: Point,
    goal: Point,
    /// In the order found.
    arrivals: Vec<Arrival>,
    visits: BTreeMap<Arrival, Visit>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    moves: usize,
    previous: Option<Arrival>,
    /// How many shortest ways lead here, or `None` if too many to count.
    ways: Option<u128>,
}

fn add(a: Option<u128>, b: Option<u128>) -> Option<u128> {
    a?.checked_add(b?)
}

impl Exploration {
    /// Explores `maze`, in O(n log n) time for n arrivals.
    pub fn new(maze: &Maze) -> Self {
        let mut arrivals = Vec::from_iter(maze.first_arrival());
        let first = Visit { moves: 1, previous: None, ways: Some(1) };
        let mut visits = BTreeMap::from_iter(maze.first_arrival().map(|arrival| (arrival, first)));
        let mut done = 0;
        while let Some(&arrival) = arrivals.get(done) {
            done += 1;
            if arrival.point == maze.goal() {
                continue;
            }
            let here = visits[&arrival];
            for (_, next) in maze.moves(arrival) {
                let visit = visits.entry(next).or_insert_with(|| {
                    arrivals.push(next);
                    Visit { moves: here.moves + 1, previous: Some(arrival), ways: Some(0) }
                });
                if visit.moves == here.moves + 1 {
                    visit.ways = add(visit.ways, here.ways);
                }
            }
        }
        Self { entrance: maze.entrance(), goal: maze.goal(), arrivals, visits }
    }

    /// Every reachable arrival, in the order in which the search finds them.
    pub fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// The arrivals first reached after one move, after two moves, and so on.
    pub fn layers(&self) -> impl Iterator<Item = &[Arrival]> {
        self.arrivals.chunk_by(|a, b| self.moves_to(*a) == self.moves_to(*b))
    }

    /// The fewest moves that lead to `arrival`, or `None` if nothing does.
    pub fn moves_to(&self, arrival: Arrival) -> Option<usize> {
        self.visits.get(&arrival).map(|visit| visit.moves)
    }

    /// The same route as [`Maze::shortest_route`].
    pub fn shortest_route(&self) -> Option<Vec<Point>> {
        let last = self.at_goal().next()?;
        let back = std::iter::successors(Some(last), |arrival| self.visits[arrival].previous);
        let mut route: Vec<Point> = back.map(|arrival| arrival.point).collect();
        route.push(self.entrance);
        route.reverse();
        Some(route)
    }

    /// How many shortest routes there are: 0 if there is no route, and `None` if the number
    /// does not fit.
    pub fn shortest_route_count(&self) -> Option<u128> {
        let shortest = self.at_goal().next().and_then(|arrival| self.moves_to(arrival));
        let ends = self.at_goal().filter(|&arrival| self.moves_to(arrival) == shortest);
        ends.map(|arrival| self.visits[&arrival].ways).try_fold(0, |sum, ways| add(Some(sum), ways))
    }

    fn at_goal(&self) -> impl Iterator<Item = Arrival> {
        self.arrivals.iter().copied().filter(|arrival| arrival.point == self.goal)
    }
}
