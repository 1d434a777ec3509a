//! Cases that the program has not seen, from which to choose those that could refute a claim.

use std::rc::Rc;
use std::time::Duration;

use crate::Task;
use crate::input::Input;
use crate::runner::Runner;
use crate::trial::Trial;

const SEED: u64 = 2000_2009;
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

#[derive(Default)]
pub struct Pool {
    inputs: Vec<Input>,
    /// The kinds that have been drawn on.
    kinds: Vec<&'static str>,
}

impl Pool {
    /// Takes in varied cases, and cases of the kinds that fail among `singles` if those are rare.
    pub(super) fn fill(&mut self, task: &Rc<dyn Task>, singles: &[Rc<Trial>]) {
        let mut wanted = Vec::from_iter(task.knowledge().varied().map(|kind| (kind, VARIED_CASES)));
        let failing = singles.iter().filter(|trial| !trial.is_clean());
        if failing.clone().count() < singles.len() / RARE_ONE_IN {
            let kind =
                |trial: &Rc<Trial>| task.kinds().iter().find(|kind| kind.name == trial.input.kind);
            wanted.extend(failing.filter_map(kind).map(|kind| (kind, CASES_PER_FAILING_KIND)));
        }
        for (kind, count) in wanted {
            if !self.kinds.contains(&kind.name) {
                self.kinds.push(kind.name);
                self.inputs.extend(Input::singles(task, kind, SEED, count));
            }
        }
    }

    /// Takes in simpler forms of the one case in `input`.
    pub fn add_relatives(&mut self, input: &Input) {
        let simpler = input.task.simpler(&input.cases[0]);
        let step = 1 + simpler.len() / RELATIVES;
        self.inputs.extend(simpler.into_iter().step_by(step).map(|case| input.with(vec![case])));
    }

    /// Takes out the first `count` cases that are wanted.
    pub fn draw(
        &mut self,
        runner: &Runner<'_>,
        count: usize,
        is_wanted: impl Fn(&Input) -> bool,
    ) -> Vec<Input> {
        self.draw_nearest(runner, count, |input| is_wanted(input).then_some(0))
    }

    /// Takes out `count` of the cases that have a `distance`, the nearest first.
    pub fn draw_nearest(
        &mut self,
        runner: &Runner<'_>,
        count: usize,
        distance: impl Fn(&Input) -> Option<u32>,
    ) -> Vec<Input> {
        // A slow program gets the smallest of the heavy cases, if it must have any.
        let cost = |input: &Input| {
            let is_costly = input.is_heavy() && runner.expected(input) > Some(AFFORDABLE);
            if is_costly { input.size() } else { 0 }
        };
        let rank = |(index, input)| distance(input).map(|distance| (cost(input), distance, index));
        let mut ranked: Vec<_> = self.inputs.iter().enumerate().filter_map(rank).collect();
        ranked.sort_unstable();
        let taken: Vec<usize> = ranked.into_iter().take(count).map(|(.., index)| index).collect();
        let drawn = taken.iter().map(|&index| self.inputs[index].clone()).collect();
        let mut indices = 0..;
        self.inputs.retain(|_| indices.next().is_some_and(|index| !taken.contains(&index)));
        drawn
    }
}
