//! Runs the checked build on inputs that the program gets right.

use std::rc::Rc;
use std::time::Duration;

use super::file::explain_if_untold;
use super::survey::run_light_cases;
use crate::corpus::Corpus;
use crate::evidence::incident::{Incident, Trouble};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::{Judging, Runner};
use crate::trial::{Failure, Trial};
use crate::{Finding, Source};

/// A right program should not be kept waiting longer for its pass.
const TIME: Duration = Duration::from_secs(3);
/// The checked build is slow. What it has not met in an input by then is left.
const LIMIT: Duration = Duration::from_millis(700);
/// To learn when a bad write happens, up to so many single cases are screened, for so long.
const SCREENED_CASES: usize = 100;
const SCREENING_TIME: Duration = Duration::from_secs(1);

/// Notes in the corpus what the checked build reports of those `trials` that pass.
pub async fn sweep(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &Ledger,
    trials: &[Rc<Trial>],
) -> Result<()> {
    if !runner.source().is_some_and(|source| source.language.is_c_like()) {
        return Ok(());
    }
    let heaviest =
        corpus.passing().filter(|input| input.is_heavy()).max_by_key(|input| input.size());
    let heaviest = heaviest.filter(|_| ledger.is_empty()).cloned();
    let passing = trials.iter().filter(|trial| trial.is_right()).map(|trial| &trial.input);
    let inputs = Vec::from_iter(passing.chain(&heaviest).map(|input| (LIMIT, input)));
    let deadline = runner.clock.allow(TIME);
    for batch in inputs.chunks(runner.options.jobs).take_while(|_| !deadline.is_past()) {
        for (&(_, input), (_, incidents)) in batch.iter().zip(runner.run_checked(batch).await?) {
            for incident in incidents.into_iter().filter(is_the_programs) {
                let is_same = |(old, _): &(Incident, Input)| {
                    (old.trouble, old.lines[0]) == (incident.trouble, incident.lines[0])
                };
                if !corpus.tolerated.iter().any(is_same) {
                    corpus.tolerated.push((incident, input.clone()));
                }
            }
        }
    }
    Ok(())
}

/// A stack that is too small for the checked build is not the program's fault.
fn is_the_programs(incident: &Incident) -> bool {
    !matches!(incident.trouble, Trouble::Stopped | Trouble::Recursion | Trouble::LargeLocals)
        && !incident.lines.is_empty()
}

/// A write outside an array that a sweep saw, with its input, unless its line has been quoted.
pub fn untold_write<'a>(
    source: &Source,
    corpus: &'a Corpus,
    ledger: &Ledger,
) -> Option<&'a (Incident, Input)> {
    corpus.tolerated.iter().find(|(Incident { trouble, lines, .. }, _)| {
        let is_write = *trouble == Trouble::WritesOutside
            || *trouble == Trouble::BadIndex && source.stores_element(lines[0]);
        is_write && !ledger.quotes(lines[0])
    })
}

/// Such a write does no harm here, but it may on a judge.
pub async fn explain_write(
    runner: &Runner<'_>,
    corpus: &Corpus,
    ledger: &Ledger,
    (incident, input): &(Incident, Input),
) -> Result<Option<Finding>> {
    // The checked build is another program, with evidence of its own.
    let screener = runner.judged(Judging::OnlyBy(incident.trouble));
    let passing = corpus.passing().take(SCREENED_CASES).cloned().collect();
    let mut screened = Corpus::of_light_cases(&corpus.task, passing);
    screened.theory = corpus.theory.clone();
    run_light_cases(&screener, &mut screened, SCREENING_TIME).await?;
    let trial = screener.run_alone(input).await?;
    if !trial.shows(Failure::Unsafe) {
        return Ok(None);
    }
    let Some(finding) =
        explain_if_untold(&screener, &mut screened, ledger, &trial, Failure::Unsafe).await?
    else {
        return Ok(None);
    };
    // The report shows what the plain build prints.
    let plain = runner.run_unjudged(&finding.input).await?;
    Ok(Some(Finding { output: plain.stdout, stderr: plain.stderr, ..finding }))
}
