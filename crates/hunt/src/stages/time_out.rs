//! A time-out that the program's pace could explain. It is told as slowness only if nothing hangs.

use std::iter::successors;
use std::rc::Rc;
use std::time::Duration;

use super::locate::{locate, where_the_time_goes};
use super::shrink::confirmed_smallest;
use super::survey::{WHOLE_SURVEY, run_light_cases};
use crate::claims::slowness::{Hang, Pace, Slowness};
use crate::finding::{Likeness, When};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Doubt, Finding, Habit};

/// How long to look for a case that meets the full time limit, among those that met a hasty one.
const RETRY_TIME: Duration = Duration::from_secs(3);
/// Each sample of a file has so many times as many cases as the last.
const SAMPLE_GROWTH: usize = 4;

/// The finding, if `trial` or another case runs out of the full time limit.
pub async fn explain_time_out(
    runner: &Runner<'_>,
    ledger: &Ledger,
    trial: &Rc<Trial>,
) -> Result<Option<Finding>> {
    let too_slow =
        Diagnosis { hint: trial.input.knowledge().speed_hint(), ..Habit::TooSlow.diagnosis() };
    if ledger.names(&too_slow) {
        return Ok(None);
    }
    let Some(trial) = confirmed_time_out(runner, trial).await? else { return Ok(None) };
    let untried = runner.corpus.one_of_each_untried_kind();
    runner.run_until(untried, runner.clock.end, Trial::timed_out).await?;
    if quick_case_that_timed_out(runner).is_none() {
        run_light_cases(runner, WHOLE_SURVEY).await?;
    }
    if let Some(hang) = hang(runner, ledger).await? {
        return Ok(Some(hang));
    }
    let sample = sample(runner, &trial.input).await?;
    let slowness = Slowness::of(runner, &trial.input, pace(sample.as_deref()));
    Ok(Some(Finding {
        when: slowness.map(When::Slow),
        mistakes: Vec::from_iter(slowness.map(|_| too_slow)),
        place: where_the_time_goes(runner, &trial.input).await?,
        doubt: runner.lab.is_slower_than_a_judge().then_some(Doubt::Slow),
        ..Finding::bare(runner, &trial, Failure::Runaway).await?
    }))
}

/// Whether the program would run out of time on `input` even if it were not stuck.
pub async fn is_too_slow_for(runner: &Runner<'_>, input: &Input) -> Result<bool> {
    Ok(runner.is_slow_on(input)
        && pace(sample(runner, input).await?.as_deref()).explains(runner, input))
}

fn pace(sample: Option<&Trial>) -> Pace<'_> {
    sample.map_or(Pace::OfLesserCases, Pace::OfSample)
}

/// For a file of light cases: runs ever more of them, until that tells the pace or half are in.
async fn sample(runner: &Runner<'_>, input: &Input) -> Result<Option<Rc<Trial>>> {
    let sparser = |step: &usize| Some(step * SAMPLE_GROWTH);
    let steps = successors(Some(2), sparser).take_while(|&step| step <= input.cases.len());
    let mut last = None;
    for step in Vec::from_iter(steps.filter(|_| !input.is_heavy())).into_iter().rev() {
        let some = input.with(input.cases.iter().step_by(step).cloned().collect());
        let trial = match runner.corpus.trial(&some.text) {
            Some(trial) => runner.with_full_limits(&trial).await?,
            None => runner.run_alone(&some).await?,
        };
        let is_last = trial.timed_out() || Pace::OfSample(&trial).explains(runner, input);
        last = Some(trial);
        if is_last {
            break;
        }
    }
    Ok(last)
}

async fn confirmed_time_out(runner: &Runner<'_>, trial: &Rc<Trial>) -> Result<Option<Rc<Trial>>> {
    let mut trial = runner.with_full_limits(trial).await?;
    // That one ends says little of the others, which may well hang.
    let mut others = runner.corpus.singles();
    others.retain(|other| other.timed_out());
    let deadline = runner.clock.allow(RETRY_TIME);
    while !trial.timed_out()
        && !deadline.is_past()
        && let Some(other) = others.pop()
    {
        trial = runner.run_alone(&other.input).await?;
    }
    Ok(trial.timed_out().then_some(trial))
}

/// The smallest single case that ran out of time, though others like it take next to none.
fn quick_case_that_timed_out(runner: &Runner<'_>) -> Option<Rc<Trial>> {
    let is_quick = |trial: &Trial| !trial.input.is_heavy() && !runner.is_slow_on(&trial.input);
    let singles = runner.corpus.singles().into_iter();
    singles.filter(|one| one.timed_out() && is_quick(one)).min_by_key(|one| one.input.size())
}

/// The finding for such a case, if it runs out of the full limit too.
async fn hang(runner: &Runner<'_>, ledger: &Ledger) -> Result<Option<Finding>> {
    let Some(stuck) = quick_case_that_timed_out(runner) else { return Ok(None) };
    let small = confirmed_smallest(runner, &stuck, Failure::Runaway).await?;
    if !small.timed_out() {
        return Ok(None);
    }
    let singles = runner.corpus.singles();
    let failed = singles.iter().filter(|trial| trial.shows(Failure::Runaway)).count();
    Ok(Some(Finding {
        when: Some(When::Often { failed, tried: singles.len() }),
        shape: Hang::of(runner, &small).map(Likeness::NeverEnds),
        place: locate(runner, ledger, &small, Failure::Runaway).await?.place,
        ..Finding::bare(runner, &small, Failure::Runaway).await?
    }))
}
