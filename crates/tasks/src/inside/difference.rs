//! Finds the first position at which a program's tree leaves ours.

use std::collections::{BTreeSet, VecDeque};

use finalist_problem::game::Position;

use super::counting::{Counting, Since};
use super::pairing::{By, candidates};
use super::tree::{Node, Tree, digest};

/// A call that gives more than this has no position, but refuses a move.
const MOST_POINTS: i32 = 999;
/// A position is given up when more calls than this may be it.
const MOST_CANDIDATES: usize = 12;

#[derive(Debug)]
pub struct Difference {
    /// The index of each move that leads there.
    pub path: Vec<usize>,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// It tries so many moves.
    Moves(usize),
    /// No one position can be named. After this turn it has the first number of positions, where
    /// the second is right.
    Positions { turn: usize, counts: [usize; 2] },
    /// It has the right number of moves at each of so many positions. Its values could not be followed.
    OnlyValues(usize),
    /// It counts in this way, and returns the first value where the second is right.
    Value(Counting, [i32; 2], Cause),
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    /// Every value from here on is off by the same amount. The last move scored these points.
    Shift { points: i32 },
    /// The values that it gets back from the moves, in order of size, and ours.
    Returns { theirs: Vec<i32>, ours: Vec<i32>, is_last_turn: bool },
    /// It gets the right value from each move, and they are worth this much here.
    Best { worths: Vec<i32> },
    /// The whole tree is right. It has so many positions.
    None(usize),
}

/// Where several calls may be one position, only what is true of them all is told. Without
/// `counting`, values are not judged.
pub fn first(theirs: &Tree, right: &[Position], counting: Option<Counting>) -> Option<Difference> {
    let ours = counting.unwrap_or(Counting::PLAIN).tree(right);
    let (their_root, our_root) = (theirs.root(), ours.root());
    if let Some(counting) = counting.filter(|_| their_root.value() == our_root.value()) {
        let kind = Kind::Value(counting, [our_root.value(); 2], Cause::None(right.len()));
        let is_right = their_root.digest() == our_root.digest();
        return is_right.then_some(Difference { path: Vec::new(), kind });
    }
    let by = if counting.is_some() { By::ShapeAndValues } else { By::Shape };
    let is_alike = |call: Node<'_>, position: Node<'_>| match by {
        By::Shape => call.shape() == position.shape(),
        By::ShapeAndValues => call.digest() == position.digest(),
    };
    let judge = Judge { right, counting, last_depth: ours.depth() };
    let mut queue = VecDeque::from([(vec![their_root], our_root, Vec::new(), 0)]);
    let (mut tried, mut near_the_end) = (0, None);
    while let Some((calls, position, path, points)) = queue.pop_front() {
        if calls.iter().any(|&call| call.is_leaf() || is_alike(call, position)) {
            continue;
        }
        let mut faults = calls.iter().map(|&call| judge.fault(call, position, points));
        let kind = faults.next().flatten();
        match kind.filter(|kind| faults.all(|other| other.as_ref() == Some(kind))) {
            // This does not say whether the fault is in this turn or in the last.
            Some(kind @ Kind::Value(.., Cause::Returns { is_last_turn: false, .. })) => {
                near_the_end.get_or_insert(Difference { path: path.clone(), kind });
            }
            Some(kind) => return Some(Difference { path, kind }),
            None => {}
        }
        let below = Vec::from_iter(calls.iter().map(|&call| candidates(call, position, by, tried)));
        tried += 1;
        for (index, child) in position.children().enumerate() {
            let all: Option<Vec<_>> = below.iter().map(|of_call| of_call[index].clone()).collect();
            let Some(mut calls) = all.map(|all| all.concat()) else { continue };
            calls.sort_by_key(|call| call.digest());
            calls.dedup_by_key(|call| call.digest());
            if calls.len() <= MOST_CANDIDATES {
                let points = right[child.index].scored - right[position.index].scored;
                queue.push_back((calls, child, [&path[..], &[index]].concat(), points));
            }
        }
    }
    let positions = judge.positions(their_root, our_root);
    let at_the_start = |kind| Difference { path: Vec::new(), kind };
    let only_values =
        (their_root.shape() == our_root.shape()).then_some(Kind::OnlyValues(right.len()));
    positions.map(at_the_start).or(near_the_end).or(only_values.map(at_the_start))
}

struct Judge<'a> {
    right: &'a [Position],
    counting: Option<Counting>,
    last_depth: usize,
}

impl Judge<'_> {
    fn is_refused(&self, call: Node<'_>) -> bool {
        call.is_leaf() && (call.depth() != self.last_depth || call.value().abs() > MOST_POINTS)
    }

    /// How many moves of `ours` are mirrored and change nothing. A right program may skip those.
    fn needless(&self, ours: Node<'_>) -> usize {
        let pairs = ours.children().zip(ours.children().skip(1));
        pairs
            .filter(|(one, next)| {
                self.right[next.index].is_mirrored && one.digest() == next.digest()
            })
            .count()
    }

    /// The first turn after which the two trees have different numbers of positions.
    fn positions(&self, theirs: Node<'_>, ours: Node<'_>) -> Option<Kind> {
        let level = |root, depth| Node::descendants(root).filter(move |node| node.depth() == depth);
        let counts = |turn| [theirs, ours].map(|root| level(root, turn).count());
        let turn = (1..=self.last_depth).find(|&turn| counts(turn)[0] != counts(turn)[1])?;
        let [calls, positions] = counts(turn);
        let needless: usize = level(ours, turn - 1).map(|node| self.needless(node)).sum();
        let [their_trees, our_trees] =
            [theirs, ours].map(|root| level(root, turn - 1).map(different_trees).sum::<usize>());
        let has_too_few = calls + needless < positions && turn < self.last_depth;
        let has_too_many = calls > positions && their_trees > our_trees;
        let is_plain = !level(theirs, turn).any(|call| self.is_refused(call));
        (is_plain && (has_too_few || has_too_many))
            .then_some(Kind::Positions { turn, counts: [calls, positions] })
    }

    /// What is seen to be wrong in the call `theirs`, without telling its moves apart.
    fn fault(&self, theirs: Node<'_>, ours: Node<'_>, points: i32) -> Option<Kind> {
        let is_last_turn = ours.depth() + 1 == self.last_depth;
        if theirs.children().any(|call| self.is_refused(call)) {
            return None;
        }
        let counting = self.counting.unwrap_or(Counting::PLAIN);
        let worth = |child| counting.worth(self.right, ours, child);
        let is_wrong = self.counting.is_some() && theirs.value() != ours.value();
        let [calls, moves] = [theirs, ours].map(|node| node.children().count());
        if calls != moves {
            // On the last turn, a right program may know which moves cannot be best.
            let has_too_few = calls + self.needless(ours) < moves && (is_wrong || !is_last_turn);
            let has_too_many = calls > moves && different_trees(theirs) > different_trees(ours);
            return (has_too_few || has_too_many).then_some(Kind::Moves(calls));
        }
        let values = |node: Node<'_>| Vec::from_iter(node.children().map(Node::value));
        let trees = |node: Node<'_>| digest(0, node.children().map(Node::digest));
        let cause = if trees(theirs) == trees(ours) {
            is_wrong.then(|| Cause::Best { worths: ours.children().map(worth).collect() })?
        } else if is_wrong && is_shifted(counting, theirs, ours) {
            Cause::Shift { points }
        } else if ours.depth() + 2 >= self.last_depth
            && self.counting.is_some()
            && theirs.brood() != ours.brood()
        {
            let mut theirs = values(theirs);
            theirs.sort_unstable();
            Cause::Returns { theirs, ours: values(ours), is_last_turn }
        } else {
            return None;
        };
        Some(Kind::Value(counting, [theirs.value(), ours.value()], cause))
    }
}

/// A right program may try one move twice, which adds none.
fn different_trees(parent: Node<'_>) -> usize {
    BTreeSet::from_iter(parent.children().map(Node::digest)).len()
}

fn is_shifted(counting: Counting, theirs: Node<'_>, ours: Node<'_>) -> bool {
    let from_its_root = |root: Node<'_>| levelled(counting, root, counting.lead(root));
    counting.since == Since::Start
        && ours.descendants().any(|node| counting.lead(node) != counting.lead(ours))
        && from_its_root(theirs) == from_its_root(ours)
}

/// The digest of the tree under `node`, with `level` taken from each lead.
fn levelled(counting: Counting, node: Node<'_>, level: i32) -> u64 {
    let children = node.children().map(|child| levelled(counting, child, level));
    digest((counting.lead(node) - level) as u64, children)
}
