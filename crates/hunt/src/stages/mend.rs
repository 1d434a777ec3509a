//! Puts a suspicious line to the test, by mending it in a copy.

use finalist_source::{Patch, Source};

use super::locate::locate;
use crate::corpus::Corpus;
use crate::evidence::incident::Trouble;
use crate::evidence::warning::Suspicion;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::place::{Place, Remark};
use crate::runner::Runner;
use crate::source::with_return;
use crate::trial::{Failure, Trial};

/// The line that `failure` points to. One that has an obvious mend is given only if that mend
/// changes what the program does on the input of `trial`.
pub async fn tested_place(
    runner: &Runner<'_>,
    corpus: &Corpus,
    ledger: &Ledger,
    trial: &Trial,
    failure: Failure,
) -> Result<Option<Place>> {
    let place = locate(runner, corpus, ledger, trial, failure).await?.place;
    let patch = runner.source().zip(place.as_ref()).and_then(|(source, place)| mend(source, place));
    let Some(patch) = patch else { return Ok(place) };
    let Some(attempt) = runner.try_patch(&patch, vec![trial.input.clone()]).await? else {
        return Ok(place);
    };
    let mended = &attempt.trials[0];
    // Where a program dies, and how much of its output gets out first, is much a matter of chance.
    if !mended.shows(failure) || !trial.died() && mended.run.stdout != trial.run.stdout {
        return Ok(place);
    }
    let next = locate(&attempt.runner, corpus, ledger, mended, failure).await?.place;
    let consequence = place.as_ref().and_then(|place| place.consequence.as_deref());
    if consequence
        .zip(next.as_ref())
        .is_some_and(|(old, new)| (old.line, &old.remark) != (new.line, &new.remark))
    {
        // It still fails, but in another way.
        return Ok(place);
    }
    Ok(next.filter(|next| attempt.runner.source().and_then(|source| mend(source, next)).is_none()))
}

fn mend(source: &Source, place: &Place) -> Option<Patch> {
    match place.remark {
        Remark::Warning(Suspicion::Assignment, _) => source
            .assignment_in_condition(place.line)
            .map(|sign| Patch::replace(sign.range(), "==")),
        Remark::Warning(Suspicion::EmptyBody, _) => {
            source.empty_body_of_if(place.line).map(|body| Patch::replace(body.range(), ""))
        }
        Remark::Trouble { trouble: Trouble::MissingReturn, .. } => with_return(source, place.line),
        _ => None,
    }
}
