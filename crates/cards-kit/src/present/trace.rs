//! The textbook's alpha-beta search, one step at a time.
//!
//! To stay readable it looks only a few turns ahead. A leaf gets its value under perfect play, so
//! the root's value is exact all the same.

use std::fmt;

use finalist_cards_core::{Player, Position, Solver};
use finalist_typeset::paragraph;
use finalist_words::say;

use crate::Turn;
use crate::words::margin;

/// Without a depth, the tree is the deepest with no more nodes than this.
const READABLE: usize = 120;
const INFINITY: i32 = 1000;

/// Which move is tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As the rules list them.
    Listed,
    /// The one that scores most at once.
    Greedy,
    /// The best one, which a real search cannot know.
    Best,
}

/// How to search.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// So many turns ahead, or else as many as are readable.
    pub depth: Option<usize>,
    /// Without it, this is plain minimax.
    pub prunes: bool,
    /// Which move is tried first.
    pub order: Order,
}

impl Method {
    /// The most turns to look ahead.
    pub const MOST_DEPTH: usize = 4;
}

/// A position in the tree.
#[derive(Debug)]
pub struct Node {
    /// What leads to it. The root has none.
    pub turn: Option<Turn>,
    /// Their indices, in the order of the search.
    pub children: Vec<usize>,
    /// Axel maximises, and Birgit minimises.
    pub mover: Player,
    depth: usize,
    position: Position,
}

/// What is known at a node, in terms of Axel's margin.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge {
    alpha: i32,
    beta: i32,
    /// The least and the most that its value can be.
    range: [i32; 2],
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Enter,
    Leaf,
    /// With the child, what it returned, and whether that is the best so far.
    Return(usize, i32, bool),
    /// With the number of children that were searched.
    Cut(usize),
    End,
}

/// The search after one thing has happened.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The index of the node where it happens.
    pub node: usize,
    /// What is then known there.
    pub known: Knowledge,
    event: Event,
}

/// A whole search. It displays as text for a terminal.
#[derive(Debug)]
pub struct Trace {
    /// The tree of plain minimax. The first is the root.
    pub nodes: Vec<Node>,
    /// There is at least one.
    pub steps: Vec<Step>,
    /// How many turns it looks ahead.
    pub depth: usize,
    prunes: bool,
}

fn number(value: i32) -> String {
    match value {
        INFINITY => "+∞".into(),
        _ if value == -INFINITY => "-∞".into(),
        _ => value.to_string(),
    }
}

impl Knowledge {
    /// α and β.
    pub fn window(self) -> [String; 2] {
        [self.alpha, self.beta].map(number)
    }

    /// Such as `= 4` or `≥ 4`, if anything is known.
    pub fn value(self) -> Option<String> {
        match self.range {
            [least, most] if least == most => Some(format!("= {least}")),
            [least, _] if least > -INFINITY => Some(format!("≥ {least}")),
            [_, most] => (most < INFINITY).then(|| format!("≤ {most}")),
        }
    }
}

impl Step {
    /// The number of its node's children that were searched, if it cuts the others off.
    pub const fn cuts_after(&self) -> Option<usize> {
        if let Event::Cut(searched) = self.event { Some(searched) } else { None }
    }

    /// The child whose value comes back in this step, if one does.
    pub const fn returned(&self) -> Option<usize> {
        if let Event::Return(child, ..) = self.event { Some(child) } else { None }
    }

    /// Whether it comes to a new node.
    pub const fn visits(&self) -> bool {
        matches!(self.event, Event::Enter | Event::Leaf)
    }
}

fn size(position: &Position, depth: usize) -> usize {
    let below = position.successors().filter(|_| depth > 0);
    1 + below.map(|(_, after)| size(&after, depth - 1)).sum::<usize>()
}

impl Trace {
    /// Searches from `root`.
    pub fn new(solver: &mut Solver, root: &Position, method: Method) -> Self {
        let readable = || (2..=Method::MOST_DEPTH).rfind(|&depth| size(root, depth) <= READABLE);
        let depth = method.depth.or_else(readable).unwrap_or(2).clamp(1, Method::MOST_DEPTH);
        let depth = depth.min(root.undrawn().len());
        let mut trace = Self { nodes: Vec::new(), steps: Vec::new(), depth, prunes: method.prunes };
        trace.grow(solver, (None, *root), 0, method.order);
        trace.search(solver, 0, -INFINITY, INFINITY);
        trace.steps.extend(trace.steps.last().map(|&last| Step { event: Event::End, ..last }));
        trace
    }

    fn grow(
        &mut self,
        solver: &mut Solver,
        (turn, position): (Option<Turn>, Position),
        depth: usize,
        order: Order,
    ) -> usize {
        let (index, mover) = (self.nodes.len(), position.to_move());
        self.nodes.push(Node { turn, children: Vec::new(), mover, depth, position });
        let mut turns = if depth < self.depth { Turn::all(solver, &position) } else { Vec::new() };
        turns.sort_by_key(|(turn, value)| match order {
            Order::Listed => 0,
            Order::Greedy => -turn.after.margin().of(mover),
            Order::Best => -value.of(mover),
        });
        for (turn, _) in turns {
            let child = self.grow(solver, (Some(turn), turn.after), depth + 1, order);
            self.nodes[index].children.push(child);
        }
        index
    }

    fn search(&mut self, solver: &mut Solver, node: usize, alpha: i32, beta: i32) -> i32 {
        let (children, is_max) =
            (self.nodes[node].children.clone(), self.nodes[node].mover == Player::Axel);
        let mut known = Knowledge { alpha, beta, range: [-INFINITY, INFINITY] };
        if children.is_empty() {
            known.range = [solver.value(&self.nodes[node].position).of(Player::Axel); 2];
            self.steps.push(Step { node, known, event: Event::Leaf });
            return known.range[0];
        }
        self.steps.push(Step { node, known, event: Event::Enter });
        let mut best = if is_max { -INFINITY } else { INFINITY };
        for (searched, &child) in (1..).zip(&children) {
            let value = self.search(solver, child, known.alpha, known.beta);
            let is_better = if is_max { value > best } else { value < best };
            best = if is_better { value } else { best };
            match (self.prunes, is_max) {
                (true, true) => known.alpha = known.alpha.max(best),
                (true, false) => known.beta = known.beta.min(best),
                (false, _) => {}
            }
            // A value outside the window may rest on a child that was cut short.
            let is_last = searched == children.len();
            let has_floor = best > alpha && (is_max || is_last);
            let has_ceiling = best < beta && (!is_max || is_last);
            known.range = [
                if has_floor { best } else { -INFINITY },
                if has_ceiling { best } else { INFINITY },
            ];
            self.steps.push(Step { node, known, event: Event::Return(child, value, is_better) });
            if known.alpha >= known.beta && !is_last {
                self.steps.push(Step { node, known, event: Event::Cut(searched) });
                break;
            }
        }
        best
    }

    /// How many nodes the search comes to.
    pub fn visited(&self) -> usize {
        self.steps.iter().filter(|step| step.visits()).count()
    }

    /// What happens in the step with this `index`, and why.
    pub fn tell(&self, index: usize) -> String {
        let Step { node, known, event } = self.steps[index];
        let Node { turn, children, mover, position, .. } = &self.nodes[node];
        let ([alpha, beta], value) = (known.window(), known.range[0]);
        let window =
            |told: String| if self.prunes { say!("trace-window", told, alpha, beta) } else { told };
        let tried = turn.map_or_else(
            || say!("trace-root"),
            |turn| {
                say!(
                    "trace-try",
                    player = turn.player(),
                    notation = turn.chosen,
                    action = turn.action()
                )
            },
        );
        match event {
            Event::Enter => window(say!("trace-enter", tried, mover, card = position.undrawn()[0])),
            Event::Leaf if position.is_over() => say!("trace-game-over", tried, value),
            Event::Leaf => say!("trace-leaf", tried, value),
            Event::Return(child, value, is_better) => {
                let notation =
                    self.nodes[child].turn.map(|turn| turn.chosen.to_string()).unwrap_or_default();
                window(say!("trace-return", notation, value, is_better, mover))
            }
            Event::Cut(searched) => {
                say!("trace-cut", alpha, beta, mover, left = children.len() - searched)
            }
            Event::End => {
                let result = margin(Solver::new().value(position));
                say!("trace-end", value, result, visited = self.visited(), all = self.nodes.len())
            }
        }
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}",
            paragraph(0, &say!("trace-key", depth = self.depth, prunes = self.prunes))
        )?;
        self.steps.iter().enumerate().try_for_each(|(index, step)| {
            f.write_str(&paragraph(4 * self.nodes[step.node].depth, &self.tell(index)))
        })
    }
}

#[cfg(test)]
mod tests {
    use finalist_problem::Rng;

    use super::*;

    #[test]
    fn every_claim_is_true_and_a_better_order_saves_nodes() {
        let (mut solver, mut rng, mut visited) = (Solver::new(), Rng::new(1, 0), [0; 4]);
        for top_rank in [5, 6, 6, 7, 7, 8, 9] {
            let root = Position::new(&crate::shuffled(&mut rng, top_rank));
            let methods = [
                (false, Order::Listed),
                (true, Order::Listed),
                (true, Order::Greedy),
                (true, Order::Best),
            ];
            for ((prunes, order), visited) in methods.into_iter().zip(&mut visited) {
                let trace =
                    Trace::new(&mut solver, &root, Method { depth: Some(4), prunes, order });
                for Step { node, known: Knowledge { range: [least, most], .. }, .. } in &trace.steps
                {
                    let value = solver.value(&trace.nodes[*node].position).of(Player::Axel);
                    assert!((*least..=*most).contains(&value));
                }
                assert_eq!(
                    trace.steps.last().unwrap().known.range,
                    [solver.value(&root).of(Player::Axel); 2]
                );
                assert!(prunes || trace.visited() == trace.nodes.len());
                *visited += trace.visited();
            }
        }
        assert!(visited[0] > visited[1] && visited[1].min(visited[2]) > visited[3], "{visited:?}");
    }
}
