//! Faults that make every run fail, and how to get past each so that the rest can be tested.

use std::rc::Rc;

use super::locate::{answers_before_it_hangs, locate};
use super::mend::blame;
use super::shrink::confirmed_smallest;
use super::steadiness::{Steadiness, steadiness};
use crate::evidence::incident::Trouble;
use crate::finding::{Likeness, When};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::{Judging, Runner};
use crate::trial::{Failure, Trial};
use crate::{Death, Finding, Habit, suspects};

/// So many small and ordinary cases are tried, out of the first so many of the survey.
const PROBES: usize = 2;
const PROBE_CHOICE: usize = 40;

pub struct Blocker<'a> {
    pub finding: Finding,
    /// It runs the program with this fault out of the way, if there is a way past.
    pub beyond: Option<Runner<'a>>,
}

/// The next fault that hides the others, if there is one.
pub async fn find_blocker<'a>(runner: &Runner<'a>, ledger: &Ledger) -> Result<Option<Blocker<'a>>> {
    runner.time_the_start().await?;
    let probes = runner.run_hastily(probes(runner)).await?;
    let is_blocked = probes.iter().all(|probe| probe.died() || !probe.answered());
    let Some(probe) = probes.first().filter(|_| is_blocked) else { return Ok(None) };
    let Some(failure) = probe.failures().next() else { return Ok(None) };

    let files = runner.source().filter(|_| !ledger.names(&Habit::UsesFiles.diagnosis()));
    let mut suspects = Vec::from_iter(files.and_then(suspects::files));
    suspects.extend(suspects::of(&runner.subject).into_iter().filter(|one| one.is_sure));
    if let Some((finding, beyond)) = blame(runner, &suspects, probe, failure).await? {
        return Ok(Some(Blocker { finding: of_every_input(finding), beyond }));
    }
    match probes.iter().all(|probe| probe.died()) {
        true => dies_at_the_end(runner, ledger, &probes, failure).await,
        false => Ok(None),
    }
}

/// An opaque task has no supply. The inputs that were run stand in, unless one has passed.
fn probes(runner: &Runner<'_>) -> Vec<Input> {
    let mut inputs = Vec::from_iter(runner.corpus.supply.light.iter().take(PROBE_CHOICE).cloned());
    if runner.task().is_opaque() && runner.corpus.passing().is_empty() {
        inputs.extend(runner.corpus.singles().iter().map(|trial| trial.input.clone()));
    }
    inputs.sort_by_cached_key(|input| (input.is_corner(), input.size()));
    inputs.truncate(PROBES);
    inputs
}

/// A death when every answer has been printed.
async fn dies_at_the_end<'a>(
    runner: &Runner<'a>,
    ledger: &Ledger,
    probes: &[Rc<Trial>],
    failure: Failure,
) -> Result<Option<Blocker<'a>>> {
    let (probe, shape) = (&probes[0], Some(Likeness::AfterTheAnswers));
    if failure == Failure::Runaway && !answers_before_it_hangs(runner, probe).await? {
        return Ok(None);
    }
    let located = locate(runner, ledger, probe, failure).await?;
    // A crash that comes mostly, but not always, may well meet both probes.
    if !located.has_answered
        || failure == Failure::Crash
            && matches!(steadiness(runner, ledger, probe, failure).await?, Steadiness::Unsteady(_))
    {
        return Ok(None);
    }
    let at = runner.source().zip(located.place.as_ref());
    let wait = at.and_then(|(source, place)| suspects::wait(source, place.line));
    if let Some((finding, beyond)) = blame(runner, wait.as_slice(), probe, failure).await? {
        let finding = of_every_input(Finding { shape, ..finding });
        return Ok(Some(Blocker { finding, beyond }));
    }
    let small = confirmed_smallest(runner, probe, failure).await?;
    if !small.shows(failure) {
        return Ok(None);
    }
    let located = locate(runner, ledger, &small, failure).await?;
    let shape = shape.filter(|_| located.has_answered);
    let trouble = located.place.as_ref().and_then(|place| place.trouble());
    let mistakes = Vec::from_iter(habit_of_last_death(&small, trouble).map(Habit::diagnosis));
    let is_forgivable = failure == Failure::Crash
        && probes.iter().all(|probe| probe.answered())
        && runner.judging == Judging::AsAJudge;
    let bare = of_every_input(Finding::bare(runner, &small, failure).await?);
    Ok(Some(Blocker {
        finding: Finding { mistakes, place: located.place, shape, ..bare },
        beyond: is_forgivable.then(|| runner.judged(Judging::UpToTheLastAnswer)),
    }))
}

fn habit_of_last_death(probe: &Trial, trouble: Option<Trouble>) -> Option<Habit> {
    let terminator = probe.input.knowledge().terminator();
    let is_printed =
        |word: &str| probe.run.stdout.windows(word.len()).any(|part| part == word.as_bytes());
    match probe.run.death {
        _ if trouble == Some(Trouble::EndOfInput) || terminator.is_some_and(is_printed) => {
            Some(Habit::TerminatorMissed(terminator))
        }
        Some(Death::Exit(_)) if trouble.is_none() && probe.run.stderr.is_empty() => {
            Some(Habit::ExitCode)
        }
        _ => None,
    }
}

/// `finding`, as one that every input shows.
fn of_every_input(finding: Finding) -> Finding {
    Finding { failure: Failure::Blocker, when: Some(When::AtOnce), ..finding }
}
