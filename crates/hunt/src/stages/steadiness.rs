//! Failures that depend on time or chance, and not on what the input says.

use std::rc::Rc;
use std::time::Duration;

use super::locate::locate;
use super::time_out::{explain_time_out, is_too_slow_for};
use crate::finding::When;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::trial::{Failure, Trial, Trials};
use crate::{Finding, Progress};

/// A failure must come again so many times to count as steady, or so many if its runs are quick.
const RERUNS: usize = 4;
const QUICK_RERUNS: usize = 20;
const QUICK_RUN: Duration = Duration::from_millis(10);
/// An unsteady one is then counted over so many runs.
const COUNTED_RUNS: usize = 40;
/// A run that takes this share of its limit can meet it without any chance in the program.
const NEAR_THE_LIMIT: f64 = 0.5;
const RERUN_TIME: Duration = Duration::from_secs(2);

/// A failure that comes every time, and so can be looked into.
#[derive(Clone)]
pub struct Lead {
    pub trial: Rc<Trial>,
    pub failure: Failure,
    /// Whether the wrong answers differ from run to run.
    pub varies: bool,
}

pub enum Steadiness {
    Steady(Lead),
    /// It is slowness or chance. There is a finding if that is the program's fault.
    Unsteady(Option<Box<Finding>>),
}

pub async fn steadiness(
    runner: &Runner<'_>,
    ledger: &Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Steadiness> {
    runner.lab.show(Progress::Diagnosing);
    let steady = |varies| Ok(Steadiness::Steady(Lead { trial: trial.clone(), failure, varies }));
    let of_time = async || {
        Ok(Steadiness::Unsteady(explain_time_out(runner, ledger, trial).await?.map(Box::new)))
    };
    if trial.timed_out() && is_too_slow_for(runner, &trial.input).await? {
        return of_time().await;
    } else if failure == Failure::Unsafe || trial.timed_out() && trial.input.cases.len() > 1 {
        return steady(false);
    }
    let runs = rerun(runner, trial, failure).await?;
    // A program that meets now one limit and now another fails every time.
    let (passes, failures): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.clears(failure));
    let is_near_the_limit =
        |pass: &&Rc<Trial>| pass.run.time > trial.run.time.mul_f64(NEAR_THE_LIMIT);
    if passes.is_empty() {
        let differs = |run: &Rc<Trial>| !run.died() && run.readings != trial.readings;
        return steady(failure == Failure::Content && runs.iter().any(differs));
    } else if trial.timed_out() && failures.len() == 1 {
        // The machine stalled.
        return Ok(Steadiness::Unsteady(None));
    } else if trial.timed_out() && passes.iter().any(is_near_the_limit) {
        // It takes about as long as it was given, and that is no matter of chance.
        return of_time().await;
    }
    // A report must not name a hasty limit, so a time-out has to come again under the full one.
    let mut shown = runner.with_full_limits(trial).await?;
    for _ in 0..RERUNS {
        if !shown.shows(failure) {
            shown = runner.run_alone(&trial.input).await?;
        }
    }
    if !shown.shows(failure) {
        return Ok(Steadiness::Unsteady(None));
    }
    Ok(Steadiness::Unsteady(Some(Box::new(Finding {
        when: Some(When::Sometimes { failed: failures.len(), runs: runs.len() }),
        place: locate(runner, ledger, &shown, failure).await?.place,
        ..Finding::bare(runner, &shown, failure).await?
    }))))
}

/// `trial` and more runs of its input.
async fn rerun(runner: &Runner<'_>, trial: &Rc<Trial>, failure: Failure) -> Result<Trials> {
    let (mut runs, deadline) = (vec![trial.clone()], runner.clock.allow(RERUN_TIME));
    let is_quick = trial.run.time < QUICK_RUN && !runner.options.is_brief;
    let reruns = if is_quick { QUICK_RERUNS } else { RERUNS };
    // Company could be what makes a large input run out of time.
    let at_once = if trial.input.is_tiny() || !trial.timed_out() {
        runner.options.jobs.min(RERUNS)
    } else {
        1
    };
    loop {
        runs.extend(runner.run_afresh(&trial.input, at_once).await?);
        let is_steady = !runs.iter().any(|run| run.clears(failure));
        if runs.len() >= if is_steady { 1 + reruns } else { COUNTED_RUNS } || deadline.is_past() {
            return Ok(runs);
        }
    }
}
