//! Changes to a tape that may have the generator write a simpler input.
//!
//! They are made in steps, each of which gives a few tapes. When one has worked, the steps go on from
//! there and then round, so that what has just failed is not tried again at once.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use finalist_problem::Rng;

use super::tape::Tape;

/// The sizes of an input are mostly among its first so many draws, and hardly ever after so many.
const FIRST_SIZES: usize = 3;
const LAST_SIZE: usize = 256;
/// On a tape of up to so many draws, a deletion is tried at every place.
const SHORT: usize = 32;
/// Fresh tapes have draws up to each of these, and so many are made in a step.
const FRESH_BOUNDS: [usize; 5] = [1, 2, 3, 5, 9];
const FRESH_TAPES: usize = 8;
/// A draw of up to this is changed by single steps too.
const SMALL: u64 = 100;

/// The order is that of trying them. Most have the index of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Lowers a draw that may be a count, and deletes draws of what it counts.
    FirstSize(usize),
    /// Makes new tapes with small draws. Most faults show on some small input, if not on a part of
    /// this one.
    Fresh(usize),
    LaterSize(usize),
    /// Sets a part to 0: first the whole, then halves, and so on.
    Zero {
        depth: usize,
        start: usize,
    },
    Value(usize),
    /// Lowers all draws that are equal to this one.
    Equals(usize),
    Delete(usize),
}

impl Default for Step {
    fn default() -> Self {
        Self::FirstSize(0)
    }
}

/// Every step for `tape`, with the `first` one first.
pub fn steps(tape: &Tape, first: Step) -> Vec<Step> {
    let len = tape.values.len();
    let depths = (0..).take_while(|depth| len >> depth > 1);
    let zeros = depths.flat_map(|depth| {
        (0..len).step_by(len >> depth).map(move |start| Step::Zero { depth, start })
    });
    let mut steps = Vec::from_iter(
        ((0..len.min(FIRST_SIZES)).map(Step::FirstSize))
            .chain((0..FRESH_BOUNDS.len() * (FIRST_SIZES + 1)).map(Step::Fresh))
            .chain((FIRST_SIZES..len.min(LAST_SIZE)).map(Step::LaterSize))
            .chain(zeros)
            .chain((0..len).map(Step::Value))
            .chain((0..len).map(Step::Equals))
            .chain((0..len).filter(|_| len <= SHORT).map(Step::Delete)),
    );
    let passed = steps.partition_point(|&step| step < first);
    steps.rotate_left(passed);
    steps
}

impl Step {
    /// The tapes that must be played before this step, to learn how many draws each takes.
    pub fn probes(self, tape: &Tape) -> Vec<Tape> {
        let (Self::FirstSize(at) | Self::LaterSize(at)) = self else { return Vec::new() };
        lower_sizes(tape.values[at]).into_iter().map(|value| set(tape, at..at + 1, value)).collect()
    }

    /// Its tapes, the boldest first. `played` is what came of those of its probes that worked.
    pub fn tapes(self, tape: &Tape, played: &[Tape]) -> Vec<Tape> {
        let (values, len) = (&tape.values, tape.values.len());
        let mut tapes = match self {
            Self::FirstSize(at) | Self::LaterSize(at) => resized(tape, at, played),
            Self::Fresh(index) => fresh(tape, index),
            Self::Zero { depth, start } => {
                vec![set(tape, start..len.min(start + (len >> depth)), 0)]
            }
            Self::Value(at) => others(values[at]).map(|new| set(tape, at..at + 1, new)).collect(),
            Self::Equals(at) => {
                let old = values[at];
                let is_first_of_many =
                    !values[..at].contains(&old) && values[at + 1..].contains(&old);
                let all =
                    |new| values.iter().map(|&own| if own == old { new } else { own }).collect();
                others(old).filter(|_| is_first_of_many).map(|new| tape.with(all(new))).collect()
            }
            Self::Delete(at) => {
                (at + 1..=len.min(at + 3)).map(|end| without(tape, at..end)).collect()
            }
        };
        tapes.retain(|other| other.values != *values);
        tapes
    }
}

fn set(tape: &Tape, part: Range<usize>, value: u64) -> Tape {
    let mut changed = tape.clone();
    changed.values[part].fill(value);
    changed
}

fn without(tape: &Tape, part: Range<usize>) -> Tape {
    tape.with([&tape.values[..part.start], &tape.values[part.end..]].concat())
}

/// What to try in place of a count, from 0 up.
fn lower_sizes(size: u64) -> BTreeSet<u64> {
    let gaps = successors(Some(size / 2), |gap| Some(gap / 4)).take_while(|&gap| gap > 0);
    let near = gaps.take(3).chain([1]).map(|gap| size.saturating_sub(gap));
    (0..6).chain([size / 4]).chain(near).filter(|&lower| lower < size).collect()
}

/// What to try in place of any draw. A larger one may give a simpler number, in a range around 0.
fn others(value: u64) -> impl Iterator<Item = u64> {
    let lower = [0, 1, 2, value >> 20, value >> 10, value >> 4, value / 2, value - value / 8];
    let higher = [value, value / 8].map(|more| value.saturating_add(more));
    // The middle of all 32, 53 or 64 bits is that of a range of real numbers.
    let round = [value.checked_ilog2().map(|bit| 1 << bit), value.checked_next_power_of_two()];
    let higher = higher.into_iter().chain(round.into_iter().flatten());
    let steps = [value.saturating_sub(1), value.saturating_add(1)];
    let all = lower.into_iter().filter(move |&lower| lower < value).chain(higher);
    BTreeSet::from_iter(all.chain(steps.into_iter().filter(|_| value <= SMALL))).into_iter()
}

/// For each lower count at `at` that makes the generator draw less: that tape, and the tapes that
/// lack as many draws elsewhere than at the end.
fn resized(tape: &Tape, at: usize, played: &[Tape]) -> Vec<Tape> {
    let (len, mut tapes) = (tape.values.len(), Vec::new());
    let shorter = played.iter().filter(|probe| probe.total < tape.total && at < probe.values.len());
    for probe in shorter.clone() {
        let lowered = set(tape, at..at + 1, probe.values[at]);
        tapes.push(lowered.clone());
        if tape.total > len {
            continue;
        }
        let (kept, lost) = (probe.total, len - probe.total);
        let stride = if len <= SHORT { 1 } else { lost };
        let starts = (at + 1..=kept).rev().step_by(stride).chain((at + 1..kept).take(FIRST_SIZES));
        let starts = BTreeSet::from_iter(starts).into_iter();
        tapes.extend(starts.map(|start| without(&lowered, start..start + lost)));
        // Where it counts cases of any length, each probe has shown where one of them ends.
        let ends = shorter.clone().map(|other| other.total);
        tapes.extend(ends.map(|end| without(&lowered, at + 1..end)));
        let fewer = usize::try_from(tape.values[at].saturating_sub(probe.values[at])).unwrap_or(0);
        if fewer > 0 && fewer.checked_mul(2) == Some(lost) {
            tapes.extend(out_of_two_arrays(&lowered, (len - at - 1) / 2, fewer));
        }
    }
    tapes
}

/// For a tape that ends in two arrays of this `length`: without `count` places of both.
fn out_of_two_arrays(tape: &Tape, length: usize, count: usize) -> impl Iterator<Item = Tape> {
    let second = tape.values.len() - length;
    (second..=tape.values.len() - count).step_by(count).map(move |start| {
        let first = start - length;
        without(&without(tape, start..start + count), first..first + count)
    })
}

/// Each bound is put on the first draw, on the first two and so on, and at last on all.
fn fresh(tape: &Tape, index: usize) -> Vec<Tape> {
    let bound = FRESH_BOUNDS[index / (FIRST_SIZES + 1)];
    let count = match 1 + index % (FIRST_SIZES + 1) {
        first @ ..=FIRST_SIZES => first,
        _ => tape.values.len(),
    };
    let own = tape.values.iter().fold(tape.stream, |all, &value| all.rotate_left(7) ^ value);
    let mut rng = Rng::new(own, index as u64);
    let mut one = || {
        let values = (0..count).map(|_| rng.within(0..=bound) as u64).collect();
        Tape { stream: rng.below(1 << 30) as u64, ..tape.with(values) }
    };
    (0..FRESH_TAPES).map(|_| one()).collect()
}
