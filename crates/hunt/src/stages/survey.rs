//! Looks for failures in single cases, which give the clearest evidence.

use std::time::Duration;

use crate::Progress;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::{Failure, Trial, Trials};

/// How long a program gets to show a first failure, but no more than this share of a short hunt.
const FIRST_LOOK: Duration = Duration::from_millis(1500);
const FIRST_LOOK_SHARE: f64 = 0.25;
/// Heavy cases get so many times as long as light ones, or so long if those have failed already.
const HEAVY_TIME_FACTOR: u32 = 2;
const HEAVY_TIME_AFTER_A_FAILURE: Duration = Duration::from_millis(300);
/// How long a program that fails gets to show its pattern.
pub const WHOLE_SURVEY: Duration = Duration::from_secs(4);
/// Once a failure has taken this long, larger cases would cost more and tell the same.
const COSTLY_FAILURE: Duration = Duration::from_millis(400);

/// Each hang costs a wait, so the survey ends after so many.
const MOST_HANGS: usize = 40;
/// A program that always dies has no pattern to show. A hang counts as so many deaths.
const MOST_DEATHS_IN_A_ROW: usize = 36;
const DEATHS_PER_HANG: usize = 3;

/// A first file of joined cases is this short, so that it is quick to shrink.
pub const FEW_JOINED: usize = 12;

#[derive(Default)]
struct Deaths {
    hangs: usize,
    in_a_row: usize,
}

impl Deaths {
    fn are_enough_with(&mut self, trial: &Trial) -> bool {
        if trial.shows(Failure::Runaway) {
            self.hangs += 1;
            self.in_a_row += DEATHS_PER_HANG;
        } else {
            self.in_a_row = if trial.died() { self.in_a_row + 1 } else { 0 };
        }
        self.hangs >= MOST_HANGS || self.in_a_row >= MOST_DEATHS_IN_A_ROW
    }
}

/// A short survey of a program that seems right, and a longer one of any other.
pub async fn survey(runner: &Runner<'_>) -> Result<()> {
    let time = FIRST_LOOK.min(runner.options.time.mul_f64(FIRST_LOOK_SHARE));
    run_light_cases(runner, time).await?;
    let is_wrong = runner.corpus.singles().iter().any(|trial| !trial.is_right());
    let time = if is_wrong { HEAVY_TIME_AFTER_A_FAILURE } else { HEAVY_TIME_FACTOR * time };
    run_heavy_cases(runner, time).await?;
    if runner.corpus.singles().iter().any(|trial| !trial.is_clean()) {
        run_light_cases(runner, WHOLE_SURVEY).await?;
    }
    Ok(())
}

/// Goes on with the light cases that are left, for so much `time`.
pub async fn run_light_cases(runner: &Runner<'_>, time: Duration) -> Result<()> {
    let mut deaths = Deaths::default();
    if runner.corpus.singles().iter().any(|trial| deaths.are_enough_with(trial)) {
        return Ok(());
    }
    let show = |input: &Input| runner.lab.show(Progress::Hunting(input.kind));
    // A hang on a large case is dear to shrink, so after one the tiny cases go first.
    let is_large_hang = |trial: &Trial| trial.shows(Failure::Runaway) && !trial.input.is_tiny();
    let (deadline, mut is_over) = (runner.clock.allow(time), false);
    let mut is_last = |trial: &Trial| {
        is_over = deaths.are_enough_with(trial);
        is_over || is_large_hang(trial)
    };
    if !runner.corpus.singles().iter().any(|trial| is_large_hang(trial)) {
        runner.run_until(runner.corpus.waiting().inspect(show), deadline, &mut is_last).await?;
    }
    let mut rest = Vec::from_iter(runner.corpus.waiting().filter(|_| !is_over));
    rest.sort_by_cached_key(|input| !input.is_tiny());
    let is_last = |trial: &Trial| deaths.are_enough_with(trial);
    runner.run_until(rest.into_iter().inspect(show), deadline, is_last).await?;
    Ok(())
}

/// They run one at a time and the smallest first, so that a slow program still shows what it gets wrong.
async fn run_heavy_cases(runner: &Runner<'_>, time: Duration) -> Result<()> {
    let deadline = runner.clock.allow(time);
    let is_costly = |trial: &Trial| {
        trial.shows(Failure::Runaway) || !trial.is_right() && trial.run.time > COSTLY_FAILURE
    };
    for input in &runner.corpus.supply.heavy {
        if deadline.is_past() || runner.corpus.singles().iter().any(|trial| is_costly(trial)) {
            break;
        }
        runner.lab.show(Progress::Hunting(input.kind));
        runner.run_alone(input).await?;
    }
    Ok(())
}

/// Runs files of light cases that each pass alone: a few, and then all.
pub async fn join_passing_cases(runner: &Runner<'_>) -> Result<Trials> {
    let task = runner.task();
    let passing = runner.corpus.passing().into_iter().filter(|trial| !trial.input.is_heavy());
    let cases = Vec::from_iter(passing.flat_map(|trial| trial.input.cases.clone()));
    let cases = task.knowledge().told_apart(&cases);
    let mut counts = vec![FEW_JOINED.min(cases.len()), cases.len()];
    counts.dedup();
    let joined = |count| Input::new(task, cases[..count].to_vec(), "random");
    let inputs = counts.into_iter().filter(|&count| count > 1).map(joined);
    runner.run_until(inputs, runner.clock.allow(FIRST_LOOK), |trial| !trial.is_right()).await
}
