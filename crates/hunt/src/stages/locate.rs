//! Finds the line of the learner's source that a failure points to.

use std::rc::Rc;
use std::time::Duration;

use super::survey::FEW_JOINED;
use crate::evidence::incident::{Incident, Trouble};
use crate::evidence::slip::{Extra, SlipKind};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::place::{Place, Remark};
use crate::runner::{Judging, Runner};
use crate::source::{endless_loop, exit_with, pause, printer};
use crate::trial::{Failure, Trial};
use crate::{Death, Run, Source, suspects};

/// The input is small by now, so this is ample even for the checked build.
const CHECKED_LIMIT: Duration = Duration::from_secs(2);

/// So many stacks of a stuck program tell its loop from the finite ones inside it.
const STACKS: u32 = 4;
/// The first is taken this long after the program should have ended, and the others at odd steps,
/// so that they do not all meet the loop at one point.
const FIRST_STACK: Duration = Duration::from_millis(80);
const BETWEEN_STACKS: Duration = Duration::from_millis(17);
/// Samples of a slow run are so far apart, so that a slow start does not take the blame.
const BETWEEN_SAMPLES: Duration = Duration::from_millis(317);
/// The checked build takes about so many times as long as the plain one.
const CHECKED_SLOWDOWN: u32 = 3;
/// When it should have ended, if no run has, and at the latest.
const UNTIMED_END: Duration = Duration::from_millis(400);
const LATEST_END: Duration = Duration::from_secs(1);

/// The lines of so many outputs show what a print is meant to give.
const SAMPLE_OUTPUTS: usize = 40;

pub struct Located {
    pub place: Option<Place>,
    /// Whether every answer was printed, if only into a buffer.
    pub has_answered: bool,
}

pub async fn locate(
    runner: &Runner<'_>,
    ledger: &Ledger,
    trial: &Trial,
    failure: Failure,
) -> Result<Located> {
    let Some(source) = runner.source() else {
        return Ok(Located { place: None, has_answered: trial.answered() });
    };
    if failure.is_slip() {
        let place = place_of_a_slip(source, &runner.corpus.singles(), trial, failure);
        // A wrong number or a spoilt name comes from further away than its print.
        if place.is_some() || failure != Failure::Slip(SlipKind::Misworded) {
            return Ok(Located { place, has_answered: true });
        }
    }
    let limits = checked_limits(runner, trial, failure);
    let inputs = Vec::from_iter(limits.into_iter().map(|limit| (limit, &trial.input)));
    let mut runs = runner.run_checked(&inputs).await?;
    // A checked run ends at a missing `return`. Whether that matters is for its mend to show.
    let mut incidents = runs.iter().flat_map(|(_, incidents)| incidents);
    if incidents.any(|one| matches!(one.trouble, Trouble::MissingReturn | Trouble::Trap))
        && let Some(returns) = suspects::returns(&runner.subject).first()
        && let Some(copy) = runner.patched(&returns.patch).await?
    {
        runs = copy.run_checked(&inputs).await?;
    }
    let checked = runs.first().map(|(run, _)| Trial::judge(trial.input.clone(), run.clone()));
    let has_answered = trial.answered() || checked.as_ref().is_some_and(Trial::answered);

    let is_cause = |incident: &Incident| match runner.judging {
        Judging::OnlyByWrites => incident.is_write(source),
        _ => incident.trouble.can_mislead() && !is_known_to_pass(source, ledger, incident),
    };
    let death = trial.run.death.filter(|_| matches!(failure, Failure::Crash | Failure::Runaway));
    let place = where_the_run_went_wrong(source, death, &runs, &is_cause);
    let place = if trial.input.is_surely_quick() { place } else { place.map(Place::not_for_ever) };
    Ok(Located { place, has_answered })
}

/// Whether a program that does not end has printed every answer, if only into a buffer.
pub async fn answers_before_it_hangs(runner: &Runner<'_>, trial: &Trial) -> Result<bool> {
    let limit = checked_limits(runner, trial, Failure::Runaway)[0];
    let unbuffered = runner.run_checked(&[(limit, &trial.input)]).await?.pop();
    let judged = unbuffered.map(|(run, _)| Trial::judge(trial.input.clone(), run));
    Ok(trial.answered() || judged.is_some_and(|checked| checked.answered()))
}

/// The function that ends without a `return` on `input`.
pub async fn missing_return(runner: &Runner<'_>, input: &Input) -> Result<Option<Place>> {
    let runs = runner.run_checked(&[(CHECKED_LIMIT, input)]).await?;
    let mut incidents = runs.iter().flat_map(|(_, incidents)| incidents);
    let incident = incidents.find(|incident| incident.trouble == Trouble::MissingReturn);
    Ok(runner.source().zip(incident).and_then(|(source, it)| Place::of_incident(source, it)))
}

/// The line at which most samples find a program that runs out of time on `input`.
pub async fn where_the_time_goes(runner: &Runner<'_>, input: &Input) -> Result<Option<Place>> {
    let Some(source) = runner.source() else { return Ok(None) };
    let limits = (0..STACKS).map(|index| ((index + 1) * BETWEEN_SAMPLES, input));
    let stacks = stacks(&runner.run_checked(&Vec::from_iter(limits)).await?);
    let innermost = Vec::from_iter(stacks.iter().map(|stack| stack[0]));
    let is_usual = |line: &&usize| {
        innermost.iter().filter(|other| other == line).count() >= STACKS as usize - 1
    };
    let line =
        innermost.iter().find(is_usual).map(|&line| Place::new(source, line, Remark::TakesTheTime));
    // That the time goes in the loop over all cases is no news.
    let is_telling = |place: &Place| {
        !matches!(place.remark, Remark::EndlessLoop { reads: true } | Remark::StuckHere)
    };
    Ok(line.or_else(|| endless_loop(source, &stacks).filter(is_telling).map(Place::not_for_ever)))
}

/// The lines on the stack of each run that was stopped.
fn stacks(checked: &[(Run, Vec<Incident>)]) -> Vec<Vec<usize>> {
    let incidents = checked.iter().flat_map(|(_, incidents)| incidents);
    let stops = incidents.filter(|one| one.trouble == Trouble::Stopped && !one.lines.is_empty());
    stops.map(|stop| stop.lines.clone()).collect()
}

/// A run that is stopped at its limit gives its stack, so a runaway gets several short ones.
fn checked_limits(runner: &Runner<'_>, trial: &Trial, failure: Failure) -> Vec<Duration> {
    match failure {
        Failure::Runaway => runaway_limits(runner.expected(&trial.input)),
        _ => vec![CHECKED_LIMIT],
    }
}

/// Those for a run that was `expected` to take so long.
pub fn runaway_limits(expected: Option<Duration>) -> Vec<Duration> {
    let end = expected.map_or(UNTIMED_END, |time| CHECKED_SLOWDOWN * time);
    (0..STACKS).map(|index| end.min(LATEST_END) + FIRST_STACK + index * BETWEEN_STACKS).collect()
}

/// Whether runs that get the answers right have trouble at that line too. A write outside an array
/// is often harmless at first, so it is cleared only if a few small cases have it.
fn is_known_to_pass(source: &Source, ledger: &Ledger, incident: &Incident) -> bool {
    let line = incident.lines[0];
    let is_alike = |(seen, input): &(Incident, Input)| {
        seen.lines[0] == line && (input.cases.len() <= FEW_JOINED || !incident.is_write(source))
    };
    ledger
        .findings()
        .iter()
        .any(|told| told.failure == Failure::Blocker && told.line() == Some(line))
        || ledger.tolerated().iter().any(is_alike)
}

/// By its `checked` runs. The plain one had this `death`, if that is what is asked about.
pub fn where_the_run_went_wrong(
    source: &Source,
    death: Option<Death>,
    checked: &[(Run, Vec<Incident>)],
    is_cause: &dyn Fn(&Incident) -> bool,
) -> Option<Place> {
    let mut incidents =
        checked.iter().flat_map(|(_, incidents)| incidents).filter(|one| !one.lines.is_empty());
    if let Some(cause) = incidents.clone().find(|incident| is_cause(incident)) {
        // Two tools may see one bad index, and only one of them knows its value.
        let is_alike =
            |one: &&Incident| one.lines == cause.lines && !one.detail.as_str().is_empty();
        let fuller = [cause].into_iter().chain(incidents).find(is_alike).unwrap_or(cause);
        return Place::of_incident(source, fuller);
    }
    match death? {
        _ if checked.iter().all(|(run, _)| run.met_a_limit()) => {
            let stacks = stacks(checked);
            let stuck = endless_loop(source, &stacks)?;
            // A loop that works may fill the memory, but one request can be too large in any loop.
            let is_working_loop = stuck.remark == Remark::EndlessLoop { reads: false };
            Some(match death {
                Some(Death::Memory(_)) if !is_working_loop => {
                    Place::new(source, stacks[0][0], Remark::RunsOutOfMemory)
                }
                _ => stuck,
            })
        }
        Death::Signal(_) => Place::of_incident(
            source,
            incidents.rfind(|incident| incident.trouble != Trouble::Harmless)?,
        ),
        Death::Exit(code) => exit_with(source, code),
        _ => None,
    }
}

fn place_of_a_slip(
    source: &Source,
    singles: &[Rc<Trial>],
    trial: &Trial,
    failure: Failure,
) -> Option<Place> {
    let slip = trial.slip(failure)?;
    let samples = singles.iter().take(SAMPLE_OUTPUTS).map(Rc::as_ref).chain([trial]);
    let lines = samples.flat_map(|trial| &trial.readings).flat_map(|reading| &reading.lines);
    let proper: Vec<&[u8]> = lines.map(|(_, line)| &line[..]).collect();
    match slip.kind {
        SlipKind::Extra(Extra::KeyPrompt) => {
            printer(source, &slip.found, &proper).or_else(|| pause(source))
        }
        SlipKind::Extra(Extra::Terminator) | SlipKind::LineMissing | SlipKind::Layout(_) => None,
        SlipKind::Extra(_) | SlipKind::Misworded => printer(source, &slip.found, &proper),
    }
}
