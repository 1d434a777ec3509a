//! Narrows the failure of a whole file down to one case, or to a few that need each other.

use std::rc::Rc;

use super::locate::locate;
use super::predict::tested_theory;
use super::several::{Several, explain_several};
use super::shrink::shrink;
use super::single::{About, explain_single};
use super::steadiness::{Lead, Steadiness, steadiness};
use super::survey::{WHOLE_SURVEY, run_light_cases};
use super::time_out::explain_time_out;
use crate::Finding;
use crate::corpus::Corpus;
use crate::finding::When;
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::trial::{Failure, Trial};

/// Explains how `trial` shows `failure`, unless that has been told.
pub async fn explain_if_untold(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<Finding>> {
    if ledger.is_closed(failure) || !ledger.has_room(runner) {
        return Ok(None);
    }
    let trial = faulty_case_alone(runner, trial, failure).await?.unwrap_or_else(|| trial.clone());
    let is_untold = match trial.input.cases.len() {
        0 => false,
        1 => ledger.is_untold(&trial, failure, &corpus.theory),
        _ => !ledger.has(failure),
    };
    if is_untold { explain_file(runner, corpus, ledger, &trial, failure).await } else { Ok(None) }
}

/// The run of the case at which the output goes wrong, if it fails without the others too.
async fn faulty_case_alone(
    runner: &Runner<'_>,
    trial: &Trial,
    failure: Failure,
) -> Result<Option<Rc<Trial>>> {
    let cases = &trial.input.cases;
    let suspect = trial.faulty_case(failure).and_then(|index| cases.get(index));
    let Some(case) = suspect.filter(|_| cases.len() > 1) else { return Ok(None) };
    let alone = runner.run_alone(&trial.input.with(vec![case.clone()])).await?;
    Ok(alone.shows(failure).then_some(alone))
}

pub async fn explain_file(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<Finding>> {
    let lead = match steadiness(runner, corpus, ledger, trial, failure).await? {
        Steadiness::Steady(lead) => lead,
        Steadiness::Unsteady(finding) => return Ok(finding.map(|finding| *finding)),
    };
    let as_we_write_it = trial.input.with(trial.input.cases.clone());
    if as_we_write_it.text != trial.input.text
        && !runner.run_alone(&as_we_write_it).await?.shows(failure)
    {
        let place = locate(runner, corpus, ledger, trial, failure).await?.place;
        return Ok(Some(Finding {
            when: Some(When::AsWritten),
            place,
            ..Finding::bare(runner, trial, failure)
        }));
    }

    let mut small = trial.clone();
    if trial.input.cases.len() > 1 {
        // A case with a fault that has been told would only show that fault again.
        let is_fresh = |input: &Input| {
            ledger.is_empty()
                || !ledger.rules(failure).any(|rule| rule.holds(input.facts()))
                    && !corpus.theory.foretells_failure(&*input.task, &input.cases[0])
        };
        let shrunk = shrink(runner, trial, failure, &is_fresh, &|_| true).await?;
        small = runner.confirm(&shrunk.smallest).await?;
        if !small.shows(failure) {
            return explain_time_out(runner, corpus, ledger, trial).await;
        } else if small.timed_out() && !shrunk.is_least {
            return explain_time_out(runner, corpus, ledger, &small).await;
        }
    }
    run_light_cases(runner, corpus, WHOLE_SURVEY).await?;
    if small.input.cases.len() > 1 {
        return match explain_several(runner, corpus, ledger, small, failure).await? {
            Several::Together(finding) => Ok(Some(*finding)),
            Several::Alone(trial, failure) => {
                Box::pin(explain_if_untold(runner, corpus, ledger, &trial, failure)).await
            }
        };
    }
    corpus.singles.push(small.clone());
    if corpus.theory.is_empty() && failure != Failure::Unsafe {
        corpus.theory = tested_theory(runner, corpus).await?;
    }
    if !ledger.is_untold(&small, failure, &corpus.theory) {
        return Ok(None);
    }
    explain_single(runner, corpus, ledger, Lead { trial: small, ..lead }, About::TheLead).await
}
