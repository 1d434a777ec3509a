//! Runs the case that a report shows with small changes, to learn what its failure depends on.

use std::collections::BTreeSet;
use std::time::Duration;

use super::pool::try_fresh;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trials;

/// So many twins are run for each question, in this much time.
const TWINS: usize = 4;
const TIME: Duration = Duration::from_secs(2);
/// A large case has thousands of simpler forms, of which about so many are looked at.
const SIMPLER_CASES: usize = 200;

pub struct Twins {
    /// Those that differ from the case in the fewest facts come first.
    candidates: Vec<Input>,
}

impl Twins {
    pub fn of(shown: &Input) -> Self {
        let simpler = shown.task.simpler(&shown.cases[0]);
        let step = 1 + simpler.len() / SIMPLER_CASES;
        let varied = shown.knowledge().variations(&shown.cases[0]).into_iter();
        let changed = varied.chain(simpler.into_iter().rev().step_by(step));
        let mut seen = BTreeSet::from([shown.text.clone()]);
        let inputs = changed.map(|case| shown.with(vec![case]));
        let mut candidates = Vec::from_iter(inputs.filter(|input| seen.insert(input.text.clone())));
        candidates.sort_by_cached_key(|twin| {
            twin.facts().iter().zip(shown.facts()).filter(|(own, its)| own != its).count()
        });
        Self { candidates }
    }

    /// The runs of the nearest twins that are wanted. They count as evidence.
    pub async fn run(
        &self,
        runner: &Runner<'_>,
        is_wanted: impl Fn(&Input) -> bool,
    ) -> Result<Trials> {
        let wanted = self.candidates.iter().filter(|twin| is_wanted(twin));
        let nearest = Vec::from_iter(wanted.take(TWINS));
        let new = nearest.iter().filter(|twin| !runner.corpus.has(twin));
        try_fresh(runner, new.map(|&twin| twin.clone()).collect(), runner.clock.allow(TIME))
            .await?;
        Ok(nearest.iter().filter_map(|twin| runner.corpus.trial(&twin.text)).collect())
    }
}
