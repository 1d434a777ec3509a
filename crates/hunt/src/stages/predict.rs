//! Fits the known mistakes to the runs, and puts that theory to a test.

use std::time::Duration;

use crate::corpus::Corpus;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::{Deadline, Runner};
use crate::theory::Theory;
use crate::trial::Trials;

/// A theory is tried on so many fresh cases that it says must fail, for no longer than this.
const TRAPS: usize = 12;
const TIME: Duration = Duration::from_secs(3);

/// The theory that fits the single cases, with some among them that were chosen to refute it.
pub async fn tested_theory(runner: &Runner<'_>, corpus: &mut Corpus) -> Result<Theory> {
    let theory = Theory::fit(&corpus.singles);
    if theory.is_empty() {
        return Ok(theory);
    }
    corpus.fill_pool();
    let heavy_ones_fail =
        corpus.singles.iter().any(|trial| trial.input.is_heavy() && !trial.is_right());
    let is_trap = |input: &Input| {
        (heavy_ones_fail || !input.is_heavy())
            && theory.foretells_failure(&*input.task, &input.cases[0])
    };
    let traps = corpus.pool.draw(runner, TRAPS, is_trap);
    try_fresh(runner, corpus, traps, runner.clock.allow(TIME)).await?;
    Ok(Theory::fit(&corpus.singles))
}

/// Runs single cases as further evidence, the cheap ones first.
pub async fn try_fresh(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    mut inputs: Vec<Input>,
    deadline: Deadline<'_>,
) -> Result<Trials> {
    inputs.sort_by_cached_key(|input| input.is_heavy().then(|| input.size()));
    let trials = runner.run_until(inputs, deadline, |_| false).await?;
    corpus.singles.extend(trials.iter().cloned());
    Ok(trials)
}
