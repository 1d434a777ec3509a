//! A time-out that the program's pace could explain. It is told as slowness only if nothing hangs.

use std::rc::Rc;
use std::time::Duration;

use super::locate::{locate, where_the_time_goes};
use super::shrink::shrink;
use super::survey::{WHOLE_SURVEY, run_light_cases};
use crate::claims::slowness::Slowness;
use crate::corpus::Corpus;
use crate::finding::{Likeness, When};
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Doubt, Finding, Habit};

/// How long to look for a case that meets the full time limit, among those that met a hasty one.
const RETRY_TIME: Duration = Duration::from_secs(3);

/// The finding, if `trial` or another case runs out of the full time limit.
pub async fn explain_time_out(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &Ledger,
    trial: &Rc<Trial>,
) -> Result<Option<Finding>> {
    let too_slow =
        Diagnosis { hint: corpus.task.knowledge().speed_hint(), ..Habit::TooSlow.diagnosis() };
    if ledger.names(&too_slow) {
        return Ok(None);
    }
    let Some(trial) = confirmed_time_out(runner, corpus, trial).await? else {
        // Only the hasty limits were too short, so what ran out of them tells nothing.
        corpus.singles.retain(|single| !single.timed_out());
        return Ok(None);
    };
    let untried = runner
        .run_until(corpus.one_of_each_untried_kind(), runner.clock.end, Trial::timed_out)
        .await?;
    corpus.light.retain(|input| untried.iter().all(|trial| trial.input.text != input.text));
    corpus.singles.extend(untried);
    if quick_case_that_timed_out(runner, corpus).is_none() {
        run_light_cases(runner, corpus, WHOLE_SURVEY).await?;
    }
    if let Some(hang) = hang(runner, corpus, ledger).await? {
        return Ok(Some(hang));
    }
    let slowness = Slowness::of(corpus, runner.slowest());
    Ok(Some(Finding {
        when: slowness.map(When::Slow),
        mistakes: Vec::from_iter(slowness.map(|_| too_slow)),
        place: where_the_time_goes(runner, &trial.input).await?,
        doubt: runner.lab.is_slower_than_a_judge().then_some(Doubt::Slow),
        ..Finding::bare(runner, &trial, Failure::Runaway)
    }))
}

async fn confirmed_time_out(
    runner: &Runner<'_>,
    corpus: &Corpus,
    trial: &Rc<Trial>,
) -> Result<Option<Rc<Trial>>> {
    let mut trial = runner.confirm(trial).await?;
    // That one ends says little of the others, which may well hang.
    let mut others = Vec::from_iter(corpus.singles.iter().filter(|one| one.timed_out()));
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
fn quick_case_that_timed_out<'a>(runner: &Runner<'_>, corpus: &'a Corpus) -> Option<&'a Rc<Trial>> {
    let is_quick = |trial: &Trial| !trial.input.is_heavy() && !runner.is_slow_on(&trial.input);
    let stuck = corpus.singles.iter().filter(|trial| trial.timed_out() && is_quick(trial));
    stuck.min_by_key(|trial| trial.input.size())
}

/// The finding for such a case, if it runs out of the full limit too.
async fn hang(runner: &Runner<'_>, corpus: &Corpus, ledger: &Ledger) -> Result<Option<Finding>> {
    let Some(stuck) = quick_case_that_timed_out(runner, corpus) else { return Ok(None) };
    let shrunk = shrink(runner, stuck, Failure::Runaway, &|_| true, &|_| true).await?;
    let small = runner.confirm(&shrunk.smallest).await?;
    if !small.timed_out() {
        return Ok(None);
    }
    let failed = corpus.singles.iter().filter(|trial| trial.shows(Failure::Runaway)).count();
    Ok(Some(Finding {
        when: Some(When::Often { failed, tried: corpus.singles.len() }),
        shape: shrunk.is_least.then_some(Likeness::NeverEnds),
        place: locate(runner, corpus, ledger, &small, Failure::Runaway).await?.place,
        ..Finding::bare(runner, &small, Failure::Runaway)
    }))
}
