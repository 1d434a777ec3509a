//! Narrows the failure of a whole file down to one case, or to a few that need each other.

use std::rc::Rc;

use super::locate::locate;
use super::several::{Several, explain_several};
use super::shrink::shrink;
use super::steadiness::{Lead, Steadiness, steadiness};
use super::survey::{WHOLE_SURVEY, run_light_cases};
use super::time_out::explain_time_out;
use crate::Finding;
use crate::finding::When;
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::trial::{Failure, Trial};

pub enum Narrowed {
    /// No one case is to blame. There is a finding if the program is.
    Explained(Option<Box<Finding>>),
    /// One case fails so by itself.
    OneCase(Lead),
    /// One case has a fault by itself, which shows in another way than in the file.
    Otherwise(Rc<Trial>, Failure),
}

impl From<Option<Finding>> for Narrowed {
    fn from(finding: Option<Finding>) -> Self {
        Self::Explained(finding.map(Box::new))
    }
}

/// The run of the case at which the output goes wrong, if it fails without the others too.
pub async fn faulty_case_alone(
    runner: &Runner<'_>,
    trial: &Trial,
    failure: Failure,
) -> Result<Option<Rc<Trial>>> {
    let cases = &trial.input.cases;
    let suspect = trial.faulty_case(failure).and_then(|index| cases.get(index));
    let Some(case) = suspect.filter(|_| cases.len() > 1) else { return Ok(None) };
    let alone = vec![trial.input.with(vec![case.clone()])];
    let alone = runner.run_with_full_limits(alone, true).await?.remove(0);
    Ok(alone.shows(failure).then_some(alone))
}

pub async fn narrow(
    runner: &Runner<'_>,
    ledger: &Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Narrowed> {
    let lead = match steadiness(runner, ledger, trial, failure).await? {
        Steadiness::Steady(lead) => lead,
        Steadiness::Unsteady(finding) => return Ok(Narrowed::Explained(finding)),
    };
    let as_we_write_it = trial.input.with(trial.input.cases.clone());
    if as_we_write_it.text != trial.input.text
        && runner.run_alone(&as_we_write_it).await?.clears(failure)
    {
        let place = locate(runner, ledger, trial, failure).await?.place;
        let bare = Finding::bare(runner, trial, failure).await?;
        return Ok(Some(Finding { when: Some(When::AsWritten), place, ..bare }).into());
    }

    let (mut small, mut is_least) = (trial.clone(), true);
    if trial.input.cases.len() > 1 {
        // A case with a fault that has been told would only show that fault again.
        let is_fresh = |input: &Input| {
            ledger.is_empty()
                || !ledger.rules(failure).any(|rule| rule.holds(input.facts()))
                    && !ledger.theory.foretells_failure(&*input.task, &input.cases[0])
        };
        let shrunk = shrink(runner, trial, failure, &is_fresh, &|_| true).await?;
        (small, is_least) = (shrunk.smallest, shrunk.is_least);
    }
    let again = runner.confirm(&small).await?;
    if small.timed_out() && !again.shows(failure) {
        return Ok(explain_time_out(runner, ledger, trial).await?.into());
    } else if again.timed_out() && !is_least {
        return Ok(explain_time_out(runner, ledger, &again).await?.into());
    } else if again.shows(failure) {
        small = again;
    }
    run_light_cases(runner, WHOLE_SURVEY).await?;
    if small.input.cases.len() == 1 {
        return Ok(Narrowed::OneCase(Lead { trial: small, ..lead }));
    }
    Ok(match explain_several(runner, ledger, small, failure).await? {
        Several::Together(finding) => Narrowed::Explained(Some(finding)),
        Several::Alone(trial, failure) => Narrowed::Otherwise(trial, failure),
    })
}
