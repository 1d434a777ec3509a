//! Records the faults that a copy can be rid of, and gives the copy on which the hunt goes on.

use std::rc::Rc;

use crate::lab::Result;
use crate::ledger::Ledger;
use crate::place::Mending;
use crate::runner::Runner;
use crate::stages::blockers::{Blocker, find_blocker};
use crate::stages::mend::{Culprit, blame, find_culprit};
use crate::trial::{Failure, Trial};
use crate::{Finding, suspects};

/// A program may open files, lack a `return` and wait for a key, all at once.
const MOST_BLOCKERS: usize = 4;

/// Records the faults that every run shows. `None` if there is no way past one of them.
pub async fn blockers<'a>(own: &Runner<'a>, ledger: &mut Ledger) -> Result<Option<Runner<'a>>> {
    let mut runner = own.clone();
    for _ in 0..MOST_BLOCKERS {
        let Some(Blocker { finding, beyond }) = find_blocker(&runner, ledger).await? else { break };
        ledger.record(finding);
        let Some(beyond) = beyond else { return Ok(None) };
        runner = beyond;
    }
    Ok(Some(runner))
}

/// Tries the lines that right programs do not have on the smallest of each kind of failure in
/// `trials`. Such a line can spoil the evidence for all others, so this comes before explaining.
pub async fn sure_suspects<'a>(
    runner: &Runner<'a>,
    ledger: &mut Ledger,
    trials: &[Rc<Trial>],
) -> Result<Option<Runner<'a>>> {
    let mut suspects = suspects::of(&runner.subject);
    suspects.retain(|suspect| suspect.is_sure);
    let mut trials = Vec::from_iter(trials);
    trials.sort_by_cached_key(|one| (!one.died(), one.input.is_corner(), one.input.size()));
    let mut tried = Vec::new();
    for (trial, failure) in trials.iter().filter_map(|one| Some((one, one.failures().next()?))) {
        if tried.contains(&failure) || !ledger.has_room(runner) {
            continue;
        }
        tried.push(failure);
        if let Some((finding, mended)) = blame(runner, &suspects, trial, failure).await? {
            ledger.begin_again(finding, Vec::new());
            return Ok(Some(mended));
        }
    }
    Ok(None)
}

/// Looks for a suspicious line that is to blame for one of the findings. If there is one, that
/// finding takes the place of all that may have come of the same line.
pub async fn findings<'a>(runner: &Runner<'a>, ledger: &mut Ledger) -> Result<Option<Runner<'a>>> {
    let Some((finding, culprit)) = clearest_culprit(runner, ledger).await? else { return Ok(None) };
    let Culprit { mut place, habit, mended } = culprit;
    place.consequence = finding.place.clone().filter(|then| then.line != place.line).map(Box::new);
    // A known mistake that the line happens to mimic would be another story of the same failure.
    let (place, mistakes) = (Some(place), Vec::from_iter(habit));
    let finding = Finding { place, mistakes, is_near_fit: false, asymmetry: None, ..finding };

    // While there is time, the other failures are found again on the copy, with clearer evidence.
    let is_over = runner.clock.end_of_search.is_past();
    let mut untouched = Vec::new();
    for other in ledger.open_findings().filter(|_| is_over) {
        let trial = runner.corpus.trial(&other.input).filter(|_| other.input != finding.input);
        if let Some(trial) = trial
            && mended.run_hastily(vec![trial.input.clone()]).await?[0].shows(other.failure)
        {
            untouched.push(other.clone());
        }
    }
    ledger.begin_again(finding, untouched);
    Ok(ledger.has_room(runner).then_some(mended).filter(|_| !is_over))
}

/// A finding that a mend takes away, or else one that a mend changes.
async fn clearest_culprit<'a>(
    runner: &Runner<'a>,
    ledger: &Ledger,
) -> Result<Option<(Finding, Culprit<'a>)>> {
    let (suspects, mut partial) = (suspects::of(&runner.subject), None);
    for finding in ledger.open_findings().filter(|finding| finding.failure != Failure::Unsafe) {
        let Some(trial) = runner.corpus.trial(&finding.input) else { continue };
        match find_culprit(runner, &suspects, &trial, finding.failure).await? {
            Some(culprit) if culprit.place.mending == Some(Mending::Cures) => {
                return Ok(Some((finding.clone(), culprit)));
            }
            culprit => partial = partial.or(culprit.map(|culprit| (finding.clone(), culprit))),
        }
    }
    Ok(partial)
}
