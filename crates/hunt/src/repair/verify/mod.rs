//! A new hunt on a changed program, which only asks whether anything fails.

mod safety;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use self::safety::risks;
use super::Proof;
use super::leads::Leads;
use crate::course::drawn_failures;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::stages::file::faulty_case_alone;
use crate::stages::pass::heaviest;
use crate::stages::shrink::shrink;
use crate::trial::{Trial, Trials};
use crate::{Case, Progress};

/// Single cases get so long, and end when so many have failed.
const SINGLES_TIME: Duration = Duration::from_millis(700);
const ENOUGH_FAILURES: usize = 8;
/// So many neighbours of each old failure are tried alone, and then so many of theirs in a file.
const NEIGHBOURS: usize = 24;
const CASES_IN_A_FILE: usize = 400;
/// After a file of every kind, the kinds that have failed get more for so long.
const AIMED_TIME: Duration = Duration::from_millis(700);
/// An opaque task's generator runs for so long, and so many of its inputs are run with checks too.
const DRAWING_TIME: Duration = Duration::from_secs(2);
const SWEPT_INPUTS: usize = 24;
/// So many of the inputs that a change cures are, if the program had trouble at some line.
const CHECKED_CURES: usize = 4;

pub enum Outcome {
    Passes(Proof),
    /// With some of the runs that failed, made small where they were whole files.
    Fails(Trials),
    /// It gets the answers right, but the compiler or a checked run sees why it should not.
    Unsafe,
    /// The time was up before every kind of input had been tried.
    Unproven,
}

pub struct Verifier<'a> {
    own: &'a Runner<'a>,
    given: &'a [Input],
    /// The inputs of the report, some of which may be too slow for a round's suite.
    reported: Vec<Input>,
    /// The text of each line at which the program was seen to go wrong in a checked run.
    troubled: Vec<&'a [u8]>,
    /// Each hunt has inputs that no change has been chosen by.
    seed: Cell<u64>,
}

impl<'a> Verifier<'a> {
    pub fn new(
        own: &'a Runner<'a>,
        given: &'a [Input],
        reported: Vec<Input>,
        leads: &Leads,
    ) -> Self {
        let troubled =
            leads.troubles.iter().filter_map(|&(line, _)| Some(own.source()?.quote(line)));
        Self {
            own,
            given,
            reported,
            troubled: troubled.collect(),
            seed: Cell::new(own.options.seed),
        }
    }

    pub fn has_fresh_inputs(&self) -> bool {
        self.given.is_empty() || !self.own.task().is_opaque()
    }

    fn fresh_seed(&self) -> u64 {
        self.seed.update(|seed| seed.wrapping_add(10_000_019));
        self.seed.get()
    }

    /// `suite` has the runs of the program before the change.
    pub async fn verify(&self, runner: &Runner<'_>, suite: &[Rc<Trial>]) -> Result<Outcome> {
        runner.lab.show(Progress::Verifying);
        if risks(runner) > risks(self.own) {
            return Ok(Outcome::Unsafe);
        }
        let mut tried =
            hastily(runner, suite.iter().map(|trial| trial.input.clone()).collect()).await?;
        let mut is_thorough = tried.len() == suite.len();
        let old = Vec::from_iter(suite.iter().filter(|it| !it.is_clean()).map(|it| &it.input));
        let cured = suite.iter().zip(&tried).filter(|(old, new)| !old.is_clean() && new.is_clean());
        let cured = Vec::from_iter(cured.map(|(_, new)| new.clone()).take(CHECKED_CURES));
        if !self.troubled.is_empty() && self.is_condemned_by(runner, &cured).await? {
            return Ok(Outcome::Unsafe);
        }
        if self.has_fresh_inputs() {
            tried.extend(self.around_the_old_failures(runner, &old).await?);
        }
        let mut files = Trials::new();
        if tried.iter().all(|trial| trial.is_clean()) {
            is_thorough &= self.run_files(runner, &old, &mut files).await?;
        }
        tried.extend(files.iter().cloned());

        let mut failed = Trials::new();
        for trial in tried.iter().filter(|trial| !trial.is_clean()).rev().take(ENOUGH_FAILURES) {
            failed.push(made_small(runner, trial).await?);
        }
        failed.sort_by_cached_key(|trial| trial.input.size());
        if !failed.is_empty() {
            return Ok(Outcome::Fails(failed));
        } else if !is_thorough {
            return Ok(Outcome::Unproven);
        }
        let reported = Vec::from_iter(files.drain(..self.reported.len()));
        files.sort_by_key(|trial| std::cmp::Reverse((trial.input.cases.len(), trial.input.size())));
        let swept = files
            .iter()
            .filter(|it| !it.input.is_heavy() || it.input.task.is_opaque())
            .take(SWEPT_INPUTS / 2);
        let swept = Vec::from_iter(
            reported.iter().chain(swept).chain(tried.iter().take(SWEPT_INPUTS / 2)).cloned(),
        );
        if self.is_condemned_by(runner, &swept).await? {
            return Ok(Outcome::Unsafe);
        }
        let distinct =
            BTreeSet::from_iter(tried.iter().map(|it| (&it.input.text, it.input.cases.len())));
        Ok(Outcome::Passes(match self.has_fresh_inputs() {
            true => Proof::Fresh(distinct.iter().map(|(_, cases)| cases).sum()),
            false => Proof::Tests(self.given.len()),
        }))
    }

    /// Single cases: those near where the change matters, and then the survey's.
    async fn around_the_old_failures(&self, runner: &Runner<'_>, old: &[&Input]) -> Result<Trials> {
        let (task, deadline) = (runner.task(), runner.clock.allow(SINGLES_TIME));
        if !task.is_opaque() {
            let near =
                old.iter().flat_map(|input| neighbours(input).map(|case| input.with(vec![case])));
            let mut light = runner.corpus.supply.light.iter().cloned();
            let mixed =
                near.flat_map(|near| [Some(near), light.next()]).flatten().collect::<Vec<_>>();
            let mut failures = 0;
            let is_last = |trial: &Trial| {
                failures += usize::from(!trial.is_clean());
                failures >= ENOUGH_FAILURES
            };
            let tried = runner.run_until(mixed.into_iter().chain(light), deadline, is_last).await?;
            return surely(runner, tried).await;
        }
        // Ties and other corners are rare among large random numbers, and common among small ones.
        let (mut parents, mut tried) = (old.to_vec(), Trials::new());
        parents.sort_by_cached_key(|input| std::cmp::Reverse(input.text.len()));
        for parent in parents {
            let mut round = 0;
            while !deadline.is_past()
                && tried.iter().filter(|trial| !trial.is_clean()).count() < ENOUGH_FAILURES
                && let Some(cases) =
                    task.simpler_in_round(runner.lab, &parent.cases[0], round).await?
            {
                let inputs = cases.into_iter().map(|case| parent.with(vec![case]).into_evidence());
                tried.extend(surely(runner, runner.run_hastily(inputs.collect()).await?).await?);
                round += 1;
            }
        }
        Ok(tried)
    }

    /// Adds runs on whole inputs to `tried`, up to the first that fails. Whether there was time for all.
    async fn run_files(
        &self,
        runner: &Runner<'_>,
        old: &[&Input],
        tried: &mut Trials,
    ) -> Result<bool> {
        let task = runner.task();
        let fresh = |kind: &crate::Kind| {
            Input::new(task, (kind.make)(self.fresh_seed(), kind.count), kind.name)
        };
        let near =
            old.iter().flat_map(|input| neighbours(input).map(|case| input.with(vec![case])));
        let farther = near.flat_map(|input| Vec::from_iter(neighbours(&input).take(3)));
        let light = runner.corpus.supply.light.iter().map(|input| input.cases[0].clone());
        let joined = [Vec::from_iter(farther.take(CASES_IN_A_FILE)), light.collect()].into_iter();
        let joined = joined
            .filter(|cases| !cases.is_empty())
            .map(|cases| Input::new(task, task.knowledge().told_apart(&cases), "random"));
        let required = self
            .reported
            .iter()
            .chain(self.given)
            .cloned()
            .chain(joined)
            .chain(task.kinds().iter().map(fresh));
        if !run_all(runner, required, tried).await? {
            return Ok(false);
        }

        // A change may only put off a failure that grows with every case.
        if self.reported.iter().any(|input| input.cases.len() > 2) {
            tried.extend(heaviest(runner).await?.filter(|trial| !trial.timed_out()));
        }

        let deadline = runner.clock.allow(AIMED_TIME);
        let has_failed = |kind: &&crate::Kind| old.iter().any(|input| input.kind == kind.name);
        let aimed =
            Vec::from_iter(task.kinds().iter().filter(has_failed).chain(task.knowledge().varied()));
        let more = aimed.iter().cycle().take_while(|_| !deadline.is_past()).map(|kind| fresh(kind));
        run_all(runner, more, tried).await?;
        if task.is_opaque() && self.has_fresh_inputs() {
            let is_cut_short = runner.clock.end.is_within(DRAWING_TIME / 2);
            tried.extend(drawn_failures(runner, self.fresh_seed(), DRAWING_TIME).await?);
            tried.extend(runner.corpus.passing());
            return Ok(!is_cut_short);
        }
        Ok(true)
    }
}

/// Some valid cases that are close to the last one of `input`.
fn neighbours(input: &Input) -> impl Iterator<Item = Case> + use<> {
    let near = input
        .cases
        .last()
        .filter(|_| !input.is_heavy())
        .map(|case| input.knowledge().variations(case));
    let near = near.unwrap_or_default();
    let step = near.len().div_ceil(NEIGHBOURS).max(1);
    near.into_iter().step_by(step)
}

async fn hastily(runner: &Runner<'_>, inputs: Vec<Input>) -> Result<Trials> {
    surely(runner, runner.run_until(inputs, runner.clock.end, |_| false).await?).await
}

/// The same `trials`, but a hasty limit refutes no change that has not met the full one too.
async fn surely(runner: &Runner<'_>, mut trials: Trials) -> Result<Trials> {
    if trials
        .iter()
        .all(|trial| trial.is_clean() || trial.timed_out() && !trial.input.is_surely_quick())
    {
        for trial in trials.iter_mut().filter(|trial| trial.timed_out()) {
            *trial = runner.run_alone(&trial.input).await?;
            if trial.timed_out() {
                break;
            }
        }
    }
    Ok(trials)
}

/// Ordinary runs, up to the first that fails. False if the time was up before.
async fn run_all(
    runner: &Runner<'_>,
    mut inputs: impl Iterator<Item = Input>,
    tried: &mut Trials,
) -> Result<bool> {
    while tried.iter().all(|trial| trial.is_clean()) {
        let batch = Vec::from_iter(inputs.by_ref().take(runner.options.jobs));
        if batch.is_empty() {
            break;
        } else if runner.clock.end.is_past() {
            return Ok(false);
        }
        tried.extend(runner.run_with_full_limits(batch, false).await?);
    }
    Ok(true)
}

async fn made_small(runner: &Runner<'_>, trial: &Rc<Trial>) -> Result<Rc<Trial>> {
    let failure =
        trial.failures().next().filter(|_| trial.input.cases.len() > 2 && !trial.timed_out());
    let Some(failure) = failure else { return Ok(trial.clone()) };
    match faulty_case_alone(runner, trial, failure).await? {
        Some(alone) => Ok(alone),
        None => Ok(shrink(runner, trial, failure, &|_| true, &|_| true).await?.smallest),
    }
}
