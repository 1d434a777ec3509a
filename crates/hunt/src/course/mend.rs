//! Records the faults that a copy can be rid of, and gives the copy on which the hunt goes on.

use crate::lab::Result;
use crate::ledger::Ledger;
use crate::place::Mending;
use crate::runner::Runner;
use crate::stages::blockers::{Blocker, find_blocker};
use crate::stages::mend::{Culprit, blame, culprit_among_many, find_culprit, first_cured};
use crate::trial::{Failure, Trials};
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

/// Tries the suspicious lines on the smallest failures of each kind. Such a line can spoil the
/// evidence for all others, so this comes before explaining.
pub async fn first_failures<'a>(
    runner: &Runner<'a>,
    ledger: &mut Ledger,
    mut trials: Trials,
) -> Result<Option<Runner<'a>>> {
    let suspects = suspects::of(&runner.subject);
    trials.retain(|trial| !trial.is_clean() && !suspects.is_empty());
    trials.sort_by_cached_key(|one| (!one.died(), one.input.is_corner(), one.input.size()));
    while let Some(failure) = trials.first().and_then(|first| first.failures().next())
        && ledger.has_room(runner)
    {
        let (alike, others): (Trials, Trials) =
            trials.into_iter().partition(|trial| trial.failures().next() == Some(failure));
        let lead = first_cured(runner, &suspects, &alike, failure).await?.unwrap_or(&alike[0]);
        if let Some((finding, mended)) = blame(runner, &suspects, lead, failure).await? {
            ledger.begin_again(finding, Vec::new());
            ledger.is_final = mended.is_none();
            return Ok(mended);
        }
        trials = others;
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
    let when = finding.when.clone().filter(|_| mistakes.is_empty());
    let finding = Finding { place, mistakes, when, is_near_fit: false, asymmetry: None, ..finding };

    // While there is time, the other failures are found again on the copy, with clearer evidence.
    let is_over = runner.clock.end_of_search.is_past();
    let mut untouched = Vec::new();
    for other in ledger.open_findings().filter(|_| is_over) {
        if let Some((trial, mended)) = runner.corpus.trial(&other.input).zip(mended.as_ref())
            && mended.run_hastily(vec![trial.input.clone()]).await?[0].shows(other.failure)
        {
            untouched.push(other.clone());
        }
    }
    ledger.begin_again(finding, untouched);
    let next = mended.filter(|_| !is_over && ledger.has_room(runner));
    ledger.is_final = next.is_none();
    Ok(next)
}

/// A finding that a mend takes away, or else one that a mend changes.
async fn clearest_culprit<'a>(
    runner: &Runner<'a>,
    ledger: &Ledger,
) -> Result<Option<(Finding, Culprit<'a>)>> {
    let (suspects, mut partial) = (suspects::of(&runner.subject), None);
    for finding in ledger.open_findings().filter(|finding| finding.failure != Failure::Unsafe) {
        let Some(trial) = runner.corpus.trial(&finding.input) else { continue };
        let mut culprit = find_culprit(runner, &suspects, &trial, finding.failure).await?;
        let is_unexplained = culprit.is_none()
            && finding.mistakes.is_empty()
            && !finding.inside.as_ref().is_some_and(|it| it.is_placed);
        if is_unexplained && finding.failure != Failure::Layout && !runner.options.is_brief {
            let locals = runner.source().map(suspects::locals).unwrap_or_default();
            culprit = culprit_among_many(runner, &locals, &trial, finding.failure).await?;
        }
        match culprit {
            Some(culprit) if culprit.place.mending == Some(Mending::Cures) => {
                return Ok(Some((finding.clone(), culprit)));
            }
            culprit => partial = partial.or(culprit.map(|culprit| (finding.clone(), culprit))),
        }
    }
    Ok(partial)
}
