//! Tells which of a program's calls is which move, by the trees under them.
//!
//! Each tree has many marks, and a fault leaves a good part of them as they were. A pairing is
//! ruled out when the marks that it explains and the best one does not are far the fewer.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::tree::{Node, digest, mix};

/// Every way to pair the calls with the moves is tried.
const MOST_CHILDREN: usize = 7;
/// A pairing is ruled out by so many times its own marks, and so many more.
const ODDS: usize = 3;
const LEAST_LEAD: usize = 6;
/// The marks of a call that is right throughout count so many times.
const EXACT_WEIGHT: usize = 2;

/// What two trees are compared by.
#[derive(Clone, Copy, PartialEq)]
pub enum By {
    Shape,
    ShapeAndValues,
}

/// For each call, the index of its move. The side with fewer is filled up with empty trees.
type Pairing = Vec<usize>;

/// For each child of `ours`, the children of `theirs` that may be the same move. It is `None` if
/// the move may be missing. So many positions have been `tried` before this one.
pub fn candidates<'a>(
    theirs: Node<'a>,
    ours: Node<'_>,
    by: By,
    tried: usize,
) -> Vec<Option<Vec<Node<'a>>>> {
    let (calls, moves) = (Vec::from_iter(theirs.children()), Vec::from_iter(ours.children()));
    let size = calls.len().max(moves.len());
    if size > MOST_CHILDREN {
        return vec![None; moves.len()];
    }
    let shared = Shared::new(&calls, &moves, by);
    let mut pairings = pairings(size);
    pairings.sort_by_cached_key(|pairing| std::cmp::Reverse(shared.explained(pairing)));
    let best = pairings[0].clone();
    // Shapes rule a pairing out, unless the values speak against them: a fault can exchange two.
    let keeps_shapes = |pairing: &Pairing| {
        calls.iter().zip(pairing).all(|(call, &index)| call.shape() == moves[index].shape())
    };
    if theirs.shape() == ours.shape() && keeps_shapes(&best) {
        pairings.retain(keeps_shapes);
    }
    // The more positions are tried, the likelier is a chance likeness at one of them.
    let lead = LEAST_LEAD + 2 * tried.max(1).ilog2() as usize;
    pairings.retain(|other| {
        shared.only_explained(&best, other) < ODDS * shared.only_explained(other, &best) + lead
    });
    let of_move = |index: usize| {
        let call = |pairing: &Pairing| pairing.iter().position(|&one| one == index);
        let chosen = BTreeSet::from_iter(pairings.iter().filter_map(call));
        chosen.into_iter().map(|call| calls.get(call).copied()).collect()
    };
    (0..moves.len()).map(of_move).collect()
}

/// For a call and two moves: how many marks the call shares with the first but not the second.
/// With the same move twice, it is all that they share.
struct Shared([[[usize; MOST_CHILDREN]; MOST_CHILDREN]; MOST_CHILDREN]);

impl Shared {
    fn new(calls: &[Node<'_>], moves: &[Node<'_>], by: By) -> Self {
        let mut owners: HashMap<u64, [u8; 2]> = HashMap::new();
        for (side, nodes) in [calls, moves].into_iter().enumerate() {
            for (index, &node) in nodes.iter().enumerate() {
                for mark in marks(node, by) {
                    owners.entry(mark).or_default()[side] |= 1 << index;
                }
            }
        }
        let mut counts = BTreeMap::new();
        owners.into_values().for_each(|owners| *counts.entry(owners).or_insert(0) += 1);
        let mut shared = Self(Default::default());
        let members = |set: u8| (0..MOST_CHILDREN).filter(move |index| set & 1 << index != 0);
        for ([calls, moves], count) in counts {
            for (call, one) in
                members(calls).flat_map(|call| members(moves).map(move |one| (call, one)))
            {
                members(!moves | 1 << one).for_each(|other| shared.0[call][one][other] += count);
            }
        }
        if by == By::ShapeAndValues {
            shared.weigh(calls, moves);
        }
        shared
    }

    /// A call that is right throughout is hardly another move. But of two moves that differ only
    /// by their points, one wrong number can make the one look just like the other.
    fn weigh(&mut self, calls: &[Node<'_>], moves: &[Node<'_>]) {
        let reliefs = Vec::from_iter(moves.iter().map(|&one| relief(one)));
        for (call, of_call) in calls.iter().zip(&mut self.0) {
            for (one, against) in of_call.iter_mut().enumerate().take(moves.len()) {
                for (other, count) in
                    against.iter_mut().enumerate().filter(|&(other, _)| other != one)
                {
                    if reliefs.get(other) == Some(&reliefs[one]) {
                        *count = (*count).min(1);
                    } else if call.digest() == moves[one].digest() {
                        *count *= EXACT_WEIGHT;
                    }
                }
            }
        }
    }

    fn explained(&self, pairing: &Pairing) -> usize {
        pairing.iter().zip(&self.0).map(|(&one, of_call)| of_call[one][one]).sum()
    }

    fn only_explained(&self, pairing: &Pairing, rival: &Pairing) -> usize {
        let choices =
            pairing.iter().zip(rival).zip(&self.0).filter(|((one, other), _)| one != other);
        choices.map(|((&one, &other), of_call)| of_call[one][other]).sum()
    }
}

/// It is the same for two nodes whose children's values lie equally far apart.
fn gaps(node: Node<'_>) -> u64 {
    let least = node.children().map(Node::value).min().unwrap_or(0);
    digest(1, node.children().map(|child| (child.value() - least) as u64))
}

/// The same for two whole trees.
fn relief(node: Node<'_>) -> u64 {
    digest(gaps(node), node.children().map(relief))
}

/// Small facts about the tree under `root`. One chance must not make many of them, so a value
/// counts once, and a shape once for each doubling.
fn marks(root: Node<'_>, by: By) -> Vec<u64> {
    let at = |node: Node<'_>, fact: u64| mix(fact ^ node.depth() as u64);
    let inner = || root.descendants().filter(|node| !node.is_leaf());
    let of_shape = |node: Node<'_>| {
        [node.shape(), mix(!node.children().count() as u64)].map(|fact| at(node, fact))
    };
    let mut shapes = Vec::from_iter(inner().flat_map(of_shape));
    shapes.sort_unstable();
    let mut marks = Vec::new();
    for same in shapes.chunk_by(u64::eq) {
        marks.extend((0..=same.len().ilog2()).map(|times| same[0].wrapping_add(times.into())));
    }
    if by == By::ShapeAndValues {
        marks.extend(root.descendants().map(|node| at(node, mix(node.value() as u64))));
        marks.extend(
            inner().flat_map(|node| [node.digest(), gaps(node)].map(|fact| at(node, fact))),
        );
    }
    marks
}

fn pairings(size: usize) -> Vec<Pairing> {
    (0..size).fold(vec![Vec::new()], |shorter, next| {
        let with_next = |order: &[usize], at| [&order[..at], &[next], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=next).map(|at| with_next(order, at))).collect()
    })
}
