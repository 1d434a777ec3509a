//! Runs the checked build on inputs that the program gets right.

use std::rc::Rc;
use std::time::Duration;

use super::survey::run_light_cases;
use crate::Source;
use crate::corpus::Supply;
use crate::evidence::incident::{Incident, Trouble};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::{Judging, Runner};
use crate::trial::{Failure, Trial};

/// A right program should not be kept waiting longer for its pass.
const TIME: Duration = Duration::from_secs(3);
/// The checked build is slow. What it has not met in an input by then is left.
const LIMIT: Duration = Duration::from_millis(700);
/// So many single cases are swept, if no file can be.
const SWEPT_SINGLES: usize = 4;
/// To learn when a bad write happens, up to so many single cases are screened, for so long.
const SCREENED_CASES: usize = 60;
const SCREENING_TIME: Duration = Duration::from_secs(1);

/// What the checked build reports of those `trials` that pass.
pub async fn sweep(
    runner: &Runner<'_>,
    ledger: &Ledger,
    trials: &[Rc<Trial>],
) -> Result<Vec<(Incident, Input)>> {
    if runner.options.is_brief && !needs_a_line(runner, ledger) {
        return Ok(Vec::new());
    }
    let singles = runner.corpus.singles();
    let may_pass = ledger.is_empty() && singles.iter().all(|trial| trial.is_right());
    let heavy = singles.iter().filter(|trial| may_pass && trial.input.is_heavy());
    let heaviest = heavy.max_by_key(|trial| trial.input.size());
    // Where a slip spoils every output, `trials` has none with the right answers.
    let has_none = !trials.iter().any(|trial| trial.is_right());
    let right = singles.iter().filter(|trial| has_none && trial.is_right()).take(SWEPT_SINGLES);
    checked_passes(runner, &Vec::from_iter(trials.iter().chain(heaviest).chain(right).cloned()))
        .await
}

/// The same for just those `trials`. Only C and C++ can go wrong unseen.
pub async fn checked_passes(
    runner: &Runner<'_>,
    trials: &[Rc<Trial>],
) -> Result<Vec<(Incident, Input)>> {
    let is_c_like = runner.source().is_some_and(|source| source.language.is_c_like());
    let passing = trials.iter().filter(|trial| is_c_like && trial.is_right());
    let inputs = Vec::from_iter(passing.map(|trial| (LIMIT, &trial.input)));
    let (deadline, mut seen) = (runner.clock.allow(TIME), Vec::new());
    for batch in inputs.chunks(runner.options.jobs).take_while(|_| !deadline.is_past()) {
        for (&(_, input), (_, incidents)) in batch.iter().zip(runner.run_checked(batch).await?) {
            let own = incidents.into_iter().filter(is_the_programs);
            seen.extend(own.map(|incident| (incident, input.clone())));
        }
    }
    Ok(seen)
}

/// Whether the report may have to quote a checked run, which is not worth a build otherwise.
fn needs_a_line(runner: &Runner<'_>, ledger: &Ledger) -> bool {
    let is_unexplained = |trial: &Rc<Trial>| {
        trial.died() || !trial.is_right() && ledger.theory.label(trial, Failure::Content).is_empty()
    };
    match ledger.findings() {
        [] => runner.corpus.evidence().iter().any(is_unexplained),
        findings => findings.iter().any(|finding| finding.mistakes.is_empty()),
    }
}

/// A stack that is too small for the checked build is not the program's fault.
fn is_the_programs(incident: &Incident) -> bool {
    !matches!(incident.trouble, Trouble::Stopped | Trouble::Recursion | Trouble::LargeLocals)
        && !incident.lines.is_empty()
}

/// An input on which a sweep saw a write outside an array, at a line that has not been quoted.
pub fn untold_write<'a>(source: &Source, ledger: &'a Ledger) -> Option<&'a Input> {
    let is_untold =
        |incident: &Incident| incident.is_write(source) && !ledger.quotes(incident.lines[0]);
    ledger.tolerated().iter().find(|(incident, _)| is_untold(incident)).map(|(_, input)| input)
}

/// A runner for which only such a write is a failure, with some evidence, and its run of `input`.
pub async fn screened<'a>(runner: &Runner<'a>, input: &Input) -> Result<(Runner<'a>, Rc<Trial>)> {
    let passing = runner.corpus.passing().into_iter().take(SCREENED_CASES);
    let supply = Supply::of_light_cases(&input.task, passing.map(|it| it.input.clone()).collect());
    let screener = runner.drawing_on(supply.into()).judged(Judging::OnlyByWrites);
    run_light_cases(&screener, SCREENING_TIME).await?;
    let trial = screener.run_alone(input).await?;
    Ok((screener, trial))
}
