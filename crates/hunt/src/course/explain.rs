//! Chooses the failures that have not been told, has each explained, and records the findings.

use std::rc::Rc;

use crate::corpus::Corpus;
use crate::evidence::slip::SlipKind;
use crate::finding::When;
use crate::lab::Result;
use crate::ledger::{FEW_STRAYS, Ledger};
use crate::runner::Runner;
use crate::stages::blockers::{Beyond, Blocker, find_blocker};
use crate::stages::file::{explain_file, explain_if_untold};
use crate::stages::predict::tested_theory;
use crate::stages::single::{About, explain_single};
use crate::stages::slips::slip_mistakes;
use crate::stages::steadiness::{Steadiness, steadiness};
use crate::stages::sweep::{explain_write, untold_write};
use crate::trial::{Failure, Trial};

/// There are three kinds of blocker, and a program may have them all.
const MOST_BLOCKERS: usize = 3;
/// A program that gets more of the cases wrong than this is right only by luck.
const MOSTLY_WRONG_PERCENT: usize = 60;

/// Records the faults that every run shows. Gives a runner for which they are out of the way.
pub async fn blockers<'a>(
    mut runner: Runner<'a>,
    corpus: &mut Corpus,
    ledger: &mut Ledger,
) -> Result<Runner<'a>> {
    for _ in 0..MOST_BLOCKERS {
        let Some(Blocker { finding, beyond }) = find_blocker(&runner, corpus, ledger).await? else {
            break;
        };
        ledger.record(finding);
        match beyond {
            Beyond::Runner(mended) => runner = *mended,
            Beyond::Always(failure) => {
                ledger.close(failure);
                corpus.light.clear();
                corpus.heavy.clear();
                break;
            }
        }
    }
    Ok(runner)
}

/// Explains the failures among the single cases, until none is left that has not been told.
pub async fn single_cases(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &mut Ledger,
) -> Result<()> {
    corpus.theory = tested_theory(runner, corpus).await?;
    while ledger.has_room(runner)
        && let Some((trial, failure)) = clearest_untold(corpus, ledger)
    {
        if is_part_of_another_fault(corpus, ledger, &trial, failure) {
            ledger.close(failure);
            continue;
        }
        let finding = match steadiness(runner, corpus, ledger, &trial, failure).await? {
            Steadiness::Steady(lead) => {
                explain_single(runner, corpus, ledger, lead, About::ItsLike).await?
            }
            Steadiness::Unsteady(finding) => finding.map(|finding| *finding),
        };
        ledger.record(finding);
    }
    Ok(())
}

/// Content comes before layout, and a run with one fault before one with several.
fn clearest_untold(corpus: &Corpus, ledger: &Ledger) -> Option<(Rc<Trial>, Failure)> {
    let failures = corpus
        .singles
        .iter()
        .flat_map(|trial| trial.failures().map(move |failure| (trial, failure)));
    let untold =
        failures.filter(|&(trial, failure)| ledger.is_untold(trial, failure, &corpus.theory));
    let (trial, failure) = untold.min_by_key(|&(trial, failure)| {
        let mistakes = corpus.theory.label(trial, failure).len();
        let input = &trial.input;
        (
            failure.is_layout(),
            mistakes == 0,
            mistakes,
            trial.failures().count(),
            input.is_corner(),
            input.size(),
        )
    })?;
    Some((trial.clone(), failure))
}

fn is_part_of_another_fault(
    corpus: &Corpus,
    ledger: &Ledger,
    trial: &Trial,
    failure: Failure,
) -> bool {
    let untold =
        corpus.singles.iter().filter(|trial| ledger.is_untold(trial, failure, &corpus.theory));
    let is_just_outside_a_rule = corpus.theory.label(trial, failure).is_empty()
        && ledger.rules(failure).next().is_some()
        && untold.count() < FEW_STRAYS;
    // How a wrong answer is worded or broken into lines may be part of what is wrong.
    let is_look_of_a_wrong_answer = !trial.is_right()
        && matches!(failure, Failure::Slip(SlipKind::Misworded | SlipKind::Layout(_)))
        && slip_mistakes(&corpus.singles, trial, failure).is_empty();
    is_just_outside_a_rule || is_look_of_a_wrong_answer
}

/// Explains how the `joined` files fail, whose cases each pass alone.
pub async fn joined_cases(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &mut Ledger,
    joined: &[Rc<Trial>],
) -> Result<()> {
    let Some(trial) = joined.iter().rfind(|trial| !trial.is_clean()) else { return Ok(()) };
    let wrong = corpus.singles.len() - corpus.passing().count();
    let is_mostly_wrong =
        corpus.theory.is_empty() && 100 * wrong > MOSTLY_WRONG_PERCENT * corpus.singles.len();
    // Without the line that parts them, answers run into each other.
    if is_mostly_wrong || ledger.has(Failure::Slip(SlipKind::LineMissing)) {
        trial.failures().for_each(|failure| ledger.close(failure));
        return Ok(());
    }
    for failure in trial.failures() {
        let shows_alone =
            failure.is_slip() && corpus.singles.iter().any(|single| single.shows(failure));
        let is_unsteady =
            ledger.findings().iter().any(|told| matches!(told.when, Some(When::Sometimes { .. })));
        if !shows_alone && !is_unsteady && ledger.has_room(runner) {
            let finding = explain_file(runner, corpus, ledger, trial, failure).await?;
            ledger.record(finding);
        }
    }
    Ok(())
}

/// Explains each way in which the file of `trial` fails, unless it has been told.
pub async fn whole_file(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &mut Ledger,
    trial: &Rc<Trial>,
) -> Result<()> {
    for failure in trial.failures() {
        let finding = explain_if_untold(runner, corpus, ledger, trial, failure).await?;
        ledger.record(finding);
    }
    Ok(())
}

/// Explains the first write outside an array that the sweeps have seen. One is enough.
pub async fn unsafe_write(runner: &Runner<'_>, corpus: &Corpus, ledger: &mut Ledger) -> Result<()> {
    if ledger.has_room(runner)
        && !ledger.is_closed(Failure::Unsafe)
        && let Some(write) = runner.source().and_then(|source| untold_write(source, corpus, ledger))
    {
        let finding = explain_write(runner, corpus, ledger, write).await?;
        ledger.record(finding);
        ledger.close(Failure::Unsafe);
    }
    Ok(())
}
