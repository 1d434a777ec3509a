//! The textbook's breadth-first search, one step at a time.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use finalist_maze_core::{Arrival, Maze, Point, Turn};
use finalist_typeset::paragraph;
use finalist_words::say;

use crate::TooLarge;
use crate::words::{arrival, heading, turn};

const MOST_INTERSECTIONS: usize = 10_000;
/// Of the queue, in a terminal.
const MOST_QUEUED_SHOWN: usize = 6;

/// What the search marks as found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// An intersection with a heading, as it must.
    States,
    /// An intersection alone, which is the famous mistake.
    Crossings,
}

/// A state that the search has found.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Where the walker is.
    pub at: Arrival,
    /// The moves that lead there.
    pub distance: usize,
    /// The index of the node before it.
    pub parent: Option<usize>,
}

/// Each `usize` is the index of a node.
#[derive(Clone, Copy, Debug)]
enum Event {
    Start,
    Take,
    /// With an earlier node at the same intersection.
    Add(Turn, Option<usize>),
    /// With the node that has the mark.
    Skip(Turn, Arrival, usize),
    Goal,
    Back(usize),
    End,
}

/// The search after one thing has happened.
#[derive(Clone, Debug)]
pub struct Step {
    /// The nodes in the queue. All before them have been taken, and none after them is found.
    pub queue: Range<usize>,
    event: Event,
}

/// A whole search. It displays as text for a terminal.
#[derive(Debug)]
pub struct Trace<'a> {
    maze: &'a Maze,
    marks: Marks,
    /// In the order found.
    pub nodes: Vec<Node>,
    /// There is at least one.
    pub steps: Vec<Step>,
}

impl Step {
    /// The index of its line in [`Trace::pseudocode`].
    pub const fn line(&self) -> usize {
        match self.event {
            Event::Start => 0,
            Event::Take => 2,
            Event::Goal | Event::Back(_) => 3,
            Event::Skip(..) => 5,
            Event::Add(..) => 6,
            Event::End => 7,
        }
    }

    /// The node that is being expanded.
    pub const fn expanded(&self) -> Option<usize> {
        if matches!(self.event, Event::End) { None } else { self.queue.start.checked_sub(1) }
    }

    /// The node that is being added, found marked, or passed on the walk back.
    pub const fn touched(&self) -> Option<usize> {
        match self.event {
            Event::Start | Event::Add(..) => Some(self.queue.end - 1),
            Event::Skip(.., node) | Event::Back(node) => Some(node),
            _ => None,
        }
    }

    /// How far the walk back has come, if it has begun.
    pub const fn walked_back_to(&self) -> Option<usize> {
        match self.event {
            Event::Goal => self.expanded(),
            Event::Back(node) => Some(node),
            _ => None,
        }
    }
}

impl<'a> Trace<'a> {
    /// Searches `maze`.
    pub fn new(maze: &'a Maze, marks: Marks) -> Result<Self, TooLarge> {
        if maze.intersections().nth(MOST_INTERSECTIONS).is_some() {
            return Err(TooLarge(say!("trace-too-large", most = MOST_INTERSECTIONS)));
        }
        let mut trace = Self { maze, marks, nodes: Vec::new(), steps: Vec::new() };
        let mut marked = BTreeMap::<Point, Vec<usize>>::new();
        if let Some(at) = maze.first_arrival() {
            trace.nodes.push(Node { at, distance: 1, parent: None });
            marked.insert(at.point, vec![0]);
            trace.note(0, Event::Start);
        }
        let mut taken = 0;
        while let Some(&Node { at, distance, .. }) = trace.nodes.get(taken) {
            let parent = Some(taken);
            taken += 1;
            if at.point == maze.goal() {
                trace.note(taken, Event::Goal);
                let back: Vec<_> = trace.ancestry(taken - 1).skip(1).collect();
                back.into_iter().for_each(|node| trace.note(taken, Event::Back(node)));
                return Ok(trace);
            }
            trace.note(taken, Event::Take);
            for (turn, next) in maze.moves(at) {
                let there = marked.entry(next.point).or_default();
                let has_mark =
                    |&&node: &&usize| marks == Marks::Crossings || trace.nodes[node].at == next;
                if let Some(&node) = there.iter().find(has_mark) {
                    trace.note(taken, Event::Skip(turn, next, node));
                } else {
                    let event = Event::Add(turn, there.first().copied());
                    there.push(trace.nodes.len());
                    trace.nodes.push(Node { at: next, distance: distance + 1, parent });
                    trace.note(taken, event);
                }
            }
        }
        trace.note(taken, Event::End);
        Ok(trace)
    }

    fn note(&mut self, taken: usize, event: Event) {
        self.steps.push(Step { queue: taken..self.nodes.len(), event });
    }

    /// `node`, its parent, and so on.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// The points from the entrance to `node`.
    pub fn route_to(&self, node: usize) -> Vec<Point> {
        let back = self.ancestry(node).map(|node| self.nodes[node].at.point);
        let mut route: Vec<_> = back.chain([self.maze.entrance()]).collect();
        route.reverse();
        route
    }

    /// The algorithm, as indented lines.
    pub fn pseudocode(&self) -> Vec<String> {
        let code = say!("trace-code", by_heading = self.marks == Marks::States);
        code.lines().map(String::from).collect()
    }

    /// What happens in the step with this `index`, and why.
    pub fn tell(&self, index: usize) -> String {
        let step = &self.steps[index];
        let state = |node: usize| arrival(self.nodes[node].at);
        let (last, expanded) = (step.queue.end.saturating_sub(1), step.expanded().unwrap_or(0));
        let told = match step.event {
            Event::Start => say!("trace-start", entrance = self.maze.entrance(), state = state(0)),
            Event::Take => {
                let Node { at, distance, .. } = self.nodes[expanded];
                let turns: Vec<_> =
                    self.maze.moves(at).map(|(allowed, _)| allowed.letter().to_string()).collect();
                match turns.is_empty() {
                    true => say!("trace-dead-end", state = state(expanded), distance),
                    false => say!(
                        "trace-take",
                        state = state(expanded),
                        distance,
                        turns = turns.join(", ")
                    ),
                }
            }
            Event::Add(taken, earlier) => {
                let Node { at, distance, .. } = self.nodes[last];
                let added = say!("trace-add", turn = turn(taken), state = state(last), distance);
                earlier.iter().fold(added, |added, &earlier| {
                    say!(
                        "trace-again",
                        added,
                        point = at.point,
                        heading = heading(self.nodes[earlier].at.heading)
                    )
                })
            }
            Event::Skip(taken, next, node) => {
                let (turn, Node { at, distance, .. }) = (turn(taken), self.nodes[node]);
                match at == next {
                    true => say!("trace-skip", turn, state = arrival(next), distance),
                    false => say!(
                        "trace-skip-crossing",
                        turn,
                        state = arrival(next),
                        earlier = arrival(at)
                    ),
                }
            }
            Event::Goal => say!(
                "trace-goal",
                state = state(expanded),
                distance = self.nodes[expanded].distance
            ),
            Event::Back(node) => {
                say!("trace-back", state = state(node), distance = self.nodes[node].distance)
            }
            Event::End if self.nodes.is_empty() => say!("trace-off-grid"),
            Event::End => say!("trace-end"),
        };
        if index + 1 < self.steps.len() { told } else { self.conclude(told, step) }
    }

    fn conclude(&self, told: String, last: &Step) -> String {
        let found = last.expanded().map(|goal| self.nodes[goal].distance);
        match (found, self.maze.shortest_route().map(|route| route.len() - 1)) {
            (None, Some(moves)) => say!("trace-route-lost", told, moves),
            (Some(found), Some(moves)) if moves < found => {
                say!("trace-route-longer", told, found, moves)
            }
            (Some(moves), _) => say!("trace-route", told, moves),
            (None, None) => told,
        }
    }
}

impl fmt::Display for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..)
            .zip(self.pseudocode())
            .try_for_each(|(number, line)| writeln!(f, "  {number}  {line}"))?;
        for (index, step) in self.steps.iter().enumerate() {
            let gap = if matches!(step.event, Event::Add(..) | Event::Skip(..) | Event::Back(_)) {
                ""
            } else {
                "\n"
            };
            write!(f, "{gap} [{}] {}", step.line() + 1, &paragraph(5, &self.tell(index))[5..])?;
            let is_done =
                self.steps.get(index + 1).is_some_and(|next| next.expanded() != step.expanded());
            if is_done && !step.queue.is_empty() {
                let short = |Node { at, .. }: &Node| format!("{}{}", at.point, at.heading.letter());
                let shown =
                    self.nodes[step.queue.clone()].iter().take(MOST_QUEUED_SHOWN).map(short);
                let shown: Vec<_> = shown
                    .chain((step.queue.len() > MOST_QUEUED_SHOWN).then(|| "...".into()))
                    .collect();
                f.write_str(&paragraph(5, &say!("trace-queue", states = shown.join(" "))))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use finalist_problem::Problem;

    use super::*;
    use crate::Mazes;

    #[test]
    fn it_finds_the_solvers_route_and_crossings_alone_can_lose_it() {
        let mut lost = 0;
        for case in Mazes::KINDS.iter().flat_map(|kind| kind.cases(1).take(5)) {
            let route = |marks| {
                let trace = Trace::new(&case.maze, marks).unwrap();
                trace.steps.last().unwrap().expanded().map(|goal| trace.route_to(goal))
            };
            assert_eq!(route(Marks::States), case.maze.shortest_route());
            lost += usize::from(route(Marks::Crossings) != route(Marks::States));
        }
        assert!(lost > 10, "{lost}");
    }
}
