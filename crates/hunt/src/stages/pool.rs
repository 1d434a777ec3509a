//! Cases that the program has not seen, from which to choose those that could refute a claim.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::input::Input;
use crate::lab::Result;
use crate::runner::{Deadline, Runner};
use crate::trial::Trials;

/// Enough for most pairs of facts to occur together.
const VARIED_CASES: usize = 700;
/// The kinds in which failures were seen are slow to make. So each gives only so many cases, and
/// only if fewer than one case in so many fails.
const CASES_PER_FAILING_KIND: usize = 16;
const RARE_ONE_IN: usize = 4;
/// About so many of a case's simpler forms are taken in.
const RELATIVES: usize = 60;
/// A heavy case that is expected to take longer is drawn last.
const AFFORDABLE: Duration = Duration::from_millis(300);

pub struct Pool<'a> {
    runner: &'a Runner<'a>,
    inputs: Vec<Input>,
}

impl<'a> Pool<'a> {
    /// Varied cases, cases of the kinds that fail if failures are rare, and simpler forms of the
    /// one case in each of the `parents`.
    pub fn new(runner: &'a Runner<'a>, parents: &[&Input]) -> Self {
        let (supply, singles) = (&runner.corpus.supply, runner.corpus.singles());
        let varied = supply.task.knowledge().varied().into_iter();
        let mut inputs = Vec::from_iter(varied.flat_map(|kind| supply.fresh(kind, VARIED_CASES)));
        let failing = singles.iter().filter(|trial| !trial.is_clean());
        if failing.clone().count() < singles.len() / RARE_ONE_IN {
            let names = BTreeSet::from_iter(failing.map(|trial| trial.input.kind));
            let kinds = supply.task.kinds().iter().filter(|kind| names.contains(kind.name));
            inputs.extend(kinds.flat_map(|kind| supply.fresh(kind, CASES_PER_FAILING_KIND)));
        }
        for parent in parents {
            let simpler = parent.task.simpler(&parent.cases[0]);
            let step = 1 + simpler.len() / RELATIVES;
            inputs.extend(simpler.into_iter().step_by(step).map(|case| parent.with(vec![case])));
        }
        inputs.retain(|input| !runner.corpus.has(input));
        Self { runner, inputs }
    }

    /// Takes out the first `count` cases that are wanted.
    pub fn draw(&mut self, count: usize, is_wanted: impl Fn(&Input) -> bool) -> Vec<Input> {
        let mut ranked = Vec::from_iter(0..self.inputs.len());
        ranked.sort_by_cached_key(|&index| self.cost(&self.inputs[index]));
        let wanted = ranked.into_iter().filter(|&index| is_wanted(&self.inputs[index]));
        self.take_out(&Vec::from_iter(wanted.take(count)))
    }

    /// Takes out `count` of the cases that have a `distance`, the nearest first.
    pub fn draw_nearest(
        &mut self,
        count: usize,
        distance: impl Fn(&Input) -> Option<u32>,
    ) -> Vec<Input> {
        let rank = |(index, input)| Some((self.cost(input), distance(input)?, index));
        let mut ranked: Vec<_> = self.inputs.iter().enumerate().filter_map(rank).collect();
        ranked.sort_unstable();
        self.take_out(&Vec::from_iter(ranked.into_iter().take(count).map(|(.., index)| index)))
    }

    /// A slow program gets the smallest of the heavy cases, if it must have any.
    fn cost(&self, input: &Input) -> usize {
        let is_costly = input.is_heavy() && self.runner.expected(input) > Some(AFFORDABLE);
        if is_costly { input.size() } else { 0 }
    }

    fn take_out(&mut self, taken: &[usize]) -> Vec<Input> {
        let drawn = taken.iter().map(|&index| self.inputs[index].clone()).collect();
        let mut indices = 0..;
        self.inputs.retain(|_| indices.next().is_some_and(|index| !taken.contains(&index)));
        drawn
    }
}

/// Runs single cases as further evidence, the cheap ones first.
pub async fn try_fresh(
    runner: &Runner<'_>,
    mut inputs: Vec<Input>,
    deadline: Deadline<'_>,
) -> Result<Trials> {
    inputs.sort_by_cached_key(|input| input.is_heavy().then(|| input.size()));
    runner.run_until(inputs.into_iter().map(Input::into_evidence), deadline, |_| false).await
}
