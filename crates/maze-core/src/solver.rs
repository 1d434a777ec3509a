//! The fast search: breadth first, on flat arrays, with no branch that depends on a sign.
//!
//! To arrive at a cell on some heading is to have left its neighbour by that exit. So instead
//! of asking at three neighbours whether an arrival is new, the search asks at its own cell
//! which exits nobody has taken yet. One look-up then gives all the new arrivals, already in
//! the order forward, left, right, and the marks to leave in the cell's trail:
//!
//! ```text
//! bits   11 10   9 8   7 6   5 4   3 2 1 0
//!          W      S     E     N    W S E N
//!        the heading on which      the exits
//!        each exit's taker came    taken
//! ```
//!
//! An arrival is packed as `4 * cell + heading`.

use crate::{Exploration, Heading, Maze, Point, Turn};

/// What happens when a walker on one heading takes some set of exits.
#[derive(Clone, Copy, Debug, Default)]
struct Departure {
    /// From the packed arrival to each new one. The fourth makes it one vector addition.
    offsets: [u32; 4],
    count: u32,
    trail: u16,
}

/// Finds shortest routes. It keeps its buffers between mazes, so keep one per thread.
#[derive(Clone, Debug)]
pub struct Solver {
    trails: Vec<u16>,
    queue: Vec<u32>,
    /// Indexed by `16 * heading + exits`, for rows of `stride` cells.
    departures: [Departure; 64],
    stride: usize,
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self {
            trails: Vec::new(),
            queue: Vec::new(),
            departures: [Departure::default(); 64],
            stride: 0,
        }
    }

    /// The points of a shortest route from the entrance to the goal, or `None` if there is no
    /// route. Among equally short routes it is the one whose turns come first in the order
    /// forward, left, right. If the entrance is the goal, the route leaves it and comes back.
    ///
    /// Time and memory follow the number of signs.
    pub fn shortest_route(&mut self, maze: &Maze) -> Option<Vec<Point>> {
        let Some((window, signs)) = maze.grid.flat() else {
            return Exploration::new(maze).shortest_route();
        };
        self.prepare(window.stride(), signs.len());
        let heading = maze.first_heading();
        self.trails[window.cell(maze.entrance())?] = 1 << heading as u16;
        let first = 4 * window.cell(maze.first_arrival()?.point)? + heading as usize;
        let last = self.search(signs, first, window.cell(maze.goal())?)?;
        Some(self.retrace(first, last, maze.goal()))
    }

    fn prepare(&mut self, stride: usize, cells: usize) {
        if self.trails.len() == cells {
            self.trails.fill(0);
        } else {
            // Fresh zeros cost nothing until the search touches them.
            self.trails = vec![0; cells];
        }
        if self.stride != stride {
            self.stride = stride;
            self.departures = std::array::from_fn(|index| {
                self.departure(Heading::ALL[index / 16], index as u16 % 16)
            });
        }
    }

    fn departure(&self, heading: Heading, exits: u16) -> Departure {
        let mut departure = Departure::default();
        for exit in Turn::ALL.map(|turn| heading.turned(turn)) {
            if exits >> exit as u16 & 1 != 0 {
                let offset = 4 * self.cell_offset(exit) + exit as isize - heading as isize;
                departure.offsets[departure.count as usize] = offset as u32;
                departure.count += 1;
                departure.trail |= 1 << exit as u16 | (heading as u16) << (4 + 2 * exit as u16);
            }
        }
        departure
    }

    fn cell_offset(&self, heading: Heading) -> isize {
        let (rows, cols) = heading.offset();
        isize::from(rows) * self.stride as isize + isize::from(cols)
    }

    /// The first arrival at the `goal` cell.
    fn search(&mut self, signs: &[u16], first: usize, goal: usize) -> Option<usize> {
        const MIN_QUEUE: usize = 512;
        let trails = &mut self.trails[..signs.len()];
        self.queue.resize(self.queue.len().max(MIN_QUEUE), 0);
        self.queue[0] = first as u32;
        let (mut head, mut tail) = (0, 1);
        loop {
            let queue = self.queue.as_mut_slice();
            while tail + 4 <= queue.len() {
                if head >= tail {
                    return None;
                }
                let arrival = queue[head];
                head += 1;
                let (cell, heading) = (arrival as usize / 4, arrival as usize % 4);
                if cell == goal {
                    return Some(arrival as usize);
                }
                let exits =
                    usize::from(signs[cell]) >> (4 * heading) & !usize::from(trails[cell]) & 0xf;
                let departure = &self.departures[16 * heading + exits];
                trails[cell] |= departure.trail;
                let arrivals = departure.offsets.map(|offset| arrival.wrapping_add(offset));
                queue[tail..tail + 4].copy_from_slice(&arrivals);
                tail += departure.count as usize;
            }
            // Dropping what is done keeps the queue about as small as the frontier.
            self.queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
            self.queue.resize(self.queue.len().max(4 * tail), 0);
        }
    }

    fn retrace(&self, first: usize, last: usize, goal: Point) -> Vec<Point> {
        let mut route = Vec::with_capacity(32);
        let (mut arrival, mut point) = (last, goal);
        route.push(point);
        loop {
            let exit = Heading::ALL[arrival % 4];
            point = point.step(exit.reversed()).expect("the walker came from there");
            route.push(point);
            if arrival == first {
                route.reverse();
                return route;
            }
            let cell = (arrival / 4).wrapping_add_signed(-self.cell_offset(exit));
            arrival = 4 * cell + usize::from(self.trails[cell] >> (4 + 2 * exit as u16) & 3);
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
