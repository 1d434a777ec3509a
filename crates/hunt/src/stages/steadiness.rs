//! Failures that depend on time or chance, and not on what the input says.

use std::rc::Rc;
use std::time::Duration;

use super::locate::locate;
use super::time_out::explain_time_out;
use crate::corpus::Corpus;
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
    corpus: &mut Corpus,
    ledger: &Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Steadiness> {
    runner.lab.show(Progress::Diagnosing);
    let steady = |varies| Ok(Steadiness::Steady(Lead { trial: trial.clone(), failure, varies }));
    if trial.timed_out() && runner.is_slow_on(&trial.input) {
        return Ok(Steadiness::Unsteady(
            explain_time_out(runner, corpus, ledger, trial).await?.map(Box::new),
        ));
    } else if failure == Failure::Unsafe || trial.timed_out() && trial.input.cases.len() > 1 {
        return steady(false);
    }
    let runs = rerun(runner, trial, failure).await?;
    let failed = runs.iter().filter(|run| run.shows(failure)).count();
    if failed == runs.len() {
        return steady(
            failure == Failure::Content && runs.iter().any(|run| run.readings != trial.readings),
        );
    } else if trial.timed_out() && failed == 1 {
        // The machine stalled.
        corpus.forget(trial);
        return Ok(Steadiness::Unsteady(None));
    }
    Ok(Steadiness::Unsteady(Some(Box::new(Finding {
        when: Some(When::Sometimes { failed, runs: runs.len() }),
        place: locate(runner, corpus, ledger, trial, failure).await?.place,
        ..Finding::bare(runner, trial, failure)
    }))))
}

/// `trial` and more runs of its input, one at a time.
async fn rerun(runner: &Runner<'_>, trial: &Rc<Trial>, failure: Failure) -> Result<Trials> {
    let (mut runs, deadline) = (vec![trial.clone()], runner.clock.allow(RERUN_TIME));
    let reruns = if trial.run.time < QUICK_RUN { QUICK_RERUNS } else { RERUNS };
    loop {
        runs.extend(runner.run_hastily(vec![trial.input.clone()]).await?);
        let is_steady = runs.iter().all(|run| run.shows(failure));
        if runs.len() >= if is_steady { 1 + reruns } else { COUNTED_RUNS } || deadline.is_past() {
            return Ok(runs);
        }
    }
}
