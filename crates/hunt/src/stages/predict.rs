//! Fits the known mistakes to the runs, and puts that theory to a test.

use std::time::Duration;

use super::pool::{Pool, try_fresh};
use super::twins::Twins;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::theory::Theory;
use crate::trial::Trial;

/// A theory is tried on so many fresh cases that it says must fail, for no longer than this.
const TRAPS: usize = 12;
const TIME: Duration = Duration::from_secs(3);

/// The theory that fits the single cases, with some among them that were chosen to refute it.
pub async fn tested_theory(runner: &Runner<'_>) -> Result<Theory> {
    let singles = runner.corpus.singles();
    let theory = Theory::fit(&singles);
    if theory.is_empty() {
        return Ok(theory);
    }
    let heavy_ones_fail = singles.iter().any(|trial| trial.input.is_heavy() && !trial.is_right());
    let is_trap = |input: &Input| {
        (heavy_ones_fail || !input.is_heavy())
            && theory.foretells_failure(&*input.task, &input.cases[0])
    };
    let traps = Pool::new(runner, &[]).draw(TRAPS, is_trap);
    try_fresh(runner, traps, runner.clock.allow(TIME)).await?;
    Ok(Theory::fit(&runner.corpus.singles()))
}

/// Whether the failure of `shown` outlives the small changes with which, by `theory`, it should go.
pub async fn is_refuted_by_twins(
    runner: &Runner<'_>,
    theory: &Theory,
    shown: &Trial,
) -> Result<bool> {
    let should_pass = |twin: &Input| !theory.foretells_failure(&*twin.task, &twin.cases[0]);
    let twins = Twins::of(&shown.input).run(runner, should_pass).await?;
    // Another fault may fail a twin too, but hardly with the very answer that this one gives.
    // Nor does a twin tell anything if that answer is right for it.
    let (same, others): (Vec<_>, Vec<_>) =
        twins.iter().partition(|twin| twin.last_line() == shown.last_line());
    let alike = same.iter().filter(|twin| !twin.is_right()).count();
    Ok(alike > 0 && alike >= others.iter().filter(|twin| twin.is_right()).count())
}
