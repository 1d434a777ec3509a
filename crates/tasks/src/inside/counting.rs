//! What the values of a program's search mean.

use std::collections::HashSet;

use finalist_problem::game::Position;

use super::tree::{Node, Tree, mix};

/// A way of counting is taken if it fits so many different positions, and so many times as many
/// as any other.
const LEAST_FITS: usize = 12;
const LEAST_LEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counting {
    /// At even and at odd depths: 1 if a value is the first player's lead, and -1 for the second's.
    pub signs: [i32; 2],
    pub since: Since,
}

/// From when a value counts the points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Since {
    /// The score is carried down.
    Start,
    /// The caller adds the points of a move.
    Here,
    /// The function is given a move, and adds its points itself.
    LastMove,
}

impl Counting {
    pub const PLAIN: Self = Self { signs: [1, 1], since: Since::Start };

    pub fn all() -> impl Iterator<Item = Self> {
        let each_start =
            |signs| [Since::Start, Since::Here, Since::LastMove].map(|since| Self { signs, since });
        [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().flat_map(each_start)
    }

    /// The way in which `theirs` counts, if that is plain. The program `answered` with this lead.
    pub fn of(theirs: &Tree, right: &[Position], answered: i64) -> Option<Self> {
        Self::exactly(theirs, right).or_else(|| Self::nearly(theirs, right, answered))
    }

    /// The way of counting in which every value of `theirs` is right.
    pub fn exactly(theirs: &Tree, right: &[Position]) -> Option<Self> {
        Self::all().find(|one| one.tree(right).root().digest() == theirs.root().digest())
    }

    fn nearly(theirs: &Tree, right: &[Position], answered: i64) -> Option<Self> {
        let inner = theirs.root().descendants().filter(|node| !node.is_leaf());
        let seen: HashSet<_> = inner.map(|node| family(node, node.value())).collect();
        let fitted = |one: Self| (one.fits(&one.tree(right), right, &seen), one);
        let mut ranked = Vec::from_iter(Self::all().map(fitted));
        ranked.sort_by_key(|&(fits, _)| fits);

        // A fault can look like counting for the other side. The answer tells which is meant.
        let is_meant = |counting: &Self| i64::from(counting.lead(theirs.root())) == answered;
        let [(second, _), (most, best)] = *ranked.last_chunk()?;
        if !is_meant(&best) && most >= LEAST_LEAD * second.max(LEAST_FITS) {
            return None;
        }
        ranked.retain(|(_, counting)| is_meant(counting));
        match *ranked.last_chunk()? {
            [(second, _), (most, best)] if most >= LEAST_FITS.max(LEAST_LEAD * second) => {
                Some(best)
            }
            _ => ranked.iter().map(|&(_, one)| one).find(|one| one.is_carried(theirs, right[0])),
        }
    }

    /// How many different nodes of `ours` were `seen` with their children's values, and with the
    /// worth of one of them, even a wrong one.
    fn fits(self, ours: &Tree, right: &[Position], seen: &HashSet<u64>) -> usize {
        let families = ours.root().descendants().flat_map(|node| {
            node.children().map(move |child| family(node, self.worth(right, node, child)))
        });
        families.filter(|one| seen.contains(one)).collect::<HashSet<_>>().len()
    }

    /// Whether every call hands up the best lead for its player, so that all are final results.
    fn is_carried(self, theirs: &Tree, start: Position) -> bool {
        let hands_up = |node: Node<'_>| {
            let leads = node.children().map(|child| self.lead(child));
            let is_firsts_turn = start.is_firsts_turn == node.depth().is_multiple_of(2);
            let best = if is_firsts_turn { leads.max() } else { leads.min() };
            best.is_none_or(|best| best == self.lead(node))
        };
        self.since == Since::Start && theirs.root().descendants().all(hands_up)
    }

    pub const fn sign(self, depth: usize) -> i32 {
        self.signs[depth % 2]
    }

    /// The value of `node`, as the first player's lead.
    pub fn lead(self, node: Node<'_>) -> i32 {
        self.sign(node.depth()) * node.value()
    }

    /// The tree of a right program that counts in this way.
    pub fn tree(self, right: &[Position]) -> Tree {
        let mut scores = Vec::new();
        Tree::new(right.iter().map(|&Position { depth, scored, result, .. }| {
            scores.truncate(depth);
            let left_out = match self.since {
                Since::Start => 0,
                Since::Here => scored,
                Since::LastMove => scores.last().copied().unwrap_or(0),
            };
            scores.push(scored);
            (depth, self.sign(depth) * (result - left_out))
        }))
    }

    /// The value that a `node` of that tree would have, if `child` were its best move.
    pub fn worth(self, right: &[Position], node: Node<'_>, child: Node<'_>) -> i32 {
        let loss = right[node.index].result - right[child.index].result;
        node.value() - self.sign(node.depth()) * loss
    }
}

/// It is the same for two nodes at one depth that have this `value`, and the same from each child.
fn family(node: Node<'_>, value: i32) -> u64 {
    mix(node.brood() ^ value as u64)
}
