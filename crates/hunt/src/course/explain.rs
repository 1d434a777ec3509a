//! Chooses the failures that have not been told, has each explained, and records the findings.

use std::rc::Rc;

use crate::evidence::slip::SlipKind;
use crate::finding::When;
use crate::lab::Result;
use crate::ledger::{FEW_STRAYS, Ledger};
use crate::runner::Runner;
use crate::stages::file::{Narrowed, faulty_case_alone, narrow};
use crate::stages::layout::with_every_slip;
use crate::stages::predict::{is_refuted_by_twins, tested_theory};
use crate::stages::single::{About, pin_down, with_evidence};
use crate::stages::slips::slip_mistakes;
use crate::stages::steadiness::{Lead, Steadiness, steadiness};
use crate::stages::study::RARE;
use crate::stages::sweep::{screened, untold_write};
use crate::stages::time_out::explain_time_out;
use crate::theory::Theory;
use crate::trial::{Failure, Trial};
use crate::{Finding, Symptom};

/// A program that gets more of the cases wrong than this is right only by luck.
const MOSTLY_WRONG_PERCENT: usize = 60;
/// After so many leads of one kind that came to nothing, the rest are taken for noise too.
const MOST_FALSE_LEADS: usize = 3;

/// Explains the failures among the single cases, until none is left that has not been told.
pub async fn single_cases(runner: &Runner<'_>, ledger: &mut Ledger) -> Result<()> {
    let mut false_leads = Vec::new();
    while ledger.has_room(runner)
        && let Some((trial, failure)) = clearest_untold(runner, ledger, &false_leads)
    {
        if is_part_of_another_fault(runner, ledger, &trial, failure) {
            ledger.close(failure);
            continue;
        }
        let finding = match steadiness(runner, ledger, &trial, failure).await? {
            Steadiness::Steady(lead) => one_case(runner, ledger, lead, About::ItsLike).await?,
            Steadiness::Unsteady(finding) => finding.map(|finding| *finding),
        };
        let told = ledger.findings().len();
        ledger.record(finding);
        false_leads.extend((ledger.findings().len() == told).then_some(failure));
    }
    Ok(())
}

/// A run with one fault comes before one with several.
fn clearest_untold(
    runner: &Runner<'_>,
    ledger: &Ledger,
    false_leads: &[Failure],
) -> Option<(Rc<Trial>, Failure)> {
    let singles = runner.corpus.singles();
    let failures =
        singles.iter().flat_map(|trial| trial.failures().map(move |failure| (trial, failure)));
    let untold = failures.filter(|&(trial, failure)| {
        failure != Failure::Layout
            && false_leads.iter().filter(|&&lead| lead == failure).count() < MOST_FALSE_LEADS
            && ledger.is_untold(trial, failure)
    });
    let (trial, failure) = untold.min_by_key(|&(trial, failure)| {
        let (mistakes, input) = (ledger.theory.label(trial, failure).len(), &trial.input);
        (mistakes == 0, mistakes, trial.failures().count(), input.is_corner(), input.size())
    })?;
    Some((trial.clone(), failure))
}

fn is_part_of_another_fault(
    runner: &Runner<'_>,
    ledger: &Ledger,
    trial: &Trial,
    failure: Failure,
) -> bool {
    let singles = runner.corpus.singles();
    let is_just_outside_a_rule = ledger.theory.label(trial, failure).is_empty()
        && ledger.rules(failure).next().is_some()
        && singles.iter().filter(|trial| ledger.is_untold(trial, failure)).count() < FEW_STRAYS;
    // How a wrong answer is worded may be part of what is wrong.
    let is_look_of_a_wrong_answer = !trial.is_right()
        && failure == Failure::Slip(SlipKind::Misworded)
        && slip_mistakes(&singles, trial, failure).is_empty();
    is_just_outside_a_rule || is_look_of_a_wrong_answer
}

async fn one_case(
    runner: &Runner<'_>,
    ledger: &mut Ledger,
    lead: Lead,
    about: About,
) -> Result<Option<Finding>> {
    let seen = runner.corpus.singles().iter().filter(|trial| trial.shows(lead.failure)).count();
    let pinned = pin_down(runner, ledger, &lead, about).await?;
    let small = &pinned.small;
    if !small.shows(lead.failure) {
        return explain_time_out(runner, ledger, &lead.trial).await;
    }
    if seen < RARE && ledger.theory.is_open() && lead.failure.is_modelled() {
        // A rare failure has only now been seen often enough to name it.
        ledger.theory = tested_theory(runner).await?;
    }
    let is_a_guess = ledger.theory.is_near && !ledger.theory.label(small, lead.failure).is_empty();
    if is_a_guess && is_refuted_by_twins(runner, &ledger.theory, small).await? {
        ledger.theory = Theory::given_up();
        return Box::pin(one_case(runner, ledger, lead, about)).await;
    }
    with_evidence(runner, ledger, &lead, pinned).await.map(Some)
}

/// Explains how the `joined` files fail, whose cases each pass alone.
pub async fn joined_cases(
    runner: &Runner<'_>,
    ledger: &mut Ledger,
    joined: &[Rc<Trial>],
) -> Result<()> {
    let Some(trial) = joined.iter().rfind(|trial| !trial.is_clean()) else { return Ok(()) };
    let singles = runner.corpus.singles();
    let wrong = singles.iter().filter(|trial| !trial.is_right()).count();
    let is_mostly_wrong =
        ledger.theory.is_empty() && 100 * wrong > MOSTLY_WRONG_PERCENT * singles.len();
    // Without the line that parts them, answers run into each other.
    let is_noise = is_mostly_wrong || ledger.has(Failure::Slip(SlipKind::LineMissing));
    for failure in trial.failures().filter(|&failure| failure != Failure::Layout) {
        let shows_alone = failure.is_slip() && singles.iter().any(|single| single.shows(failure));
        let is_unsteady =
            ledger.findings().iter().any(|told| matches!(told.when, Some(When::Sometimes { .. })));
        let is_look_of_a_wrong_answer =
            failure.is_slip() && trial.shows(Failure::Content) && ledger.has(Failure::Content);
        if is_noise {
            ledger.close(failure);
        } else if !shows_alone
            && !is_unsteady
            && !is_look_of_a_wrong_answer
            && ledger.has_room(runner)
        {
            let finding = file(runner, ledger, trial, failure).await?;
            ledger.record(finding);
        }
    }
    Ok(())
}

/// Explains each way in which the file of `trial` fails, layout aside, unless it has been told.
pub async fn whole_file(runner: &Runner<'_>, ledger: &mut Ledger, trial: &Rc<Trial>) -> Result<()> {
    for failure in trial.failures() {
        let finding = file_if_untold(runner, ledger, trial, failure).await?;
        ledger.record(finding);
    }
    Ok(())
}

async fn file_if_untold(
    runner: &Runner<'_>,
    ledger: &mut Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<Finding>> {
    if failure == Failure::Layout || ledger.is_closed(failure) || !ledger.has_room(runner) {
        return Ok(None);
    }
    let trial = faulty_case_alone(runner, trial, failure).await?.unwrap_or_else(|| trial.clone());
    let is_untold = match trial.input.cases.len() {
        0 => false,
        1 => ledger.is_untold(&trial, failure),
        _ => !ledger.has(failure),
    };
    if is_untold { file(runner, ledger, &trial, failure).await } else { Ok(None) }
}

async fn file(
    runner: &Runner<'_>,
    ledger: &mut Ledger,
    trial: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<Finding>> {
    let lead = match narrow(runner, ledger, trial, failure).await? {
        Narrowed::OneCase(lead) => lead,
        Narrowed::Explained(finding) => return Ok(finding.map(|finding| *finding)),
        Narrowed::Otherwise(trial, Failure::Layout) if !ledger.has(Failure::Layout) => {
            return Box::pin(file(runner, ledger, &trial, Failure::Layout)).await;
        }
        Narrowed::Otherwise(trial, failure) => {
            return Box::pin(file_if_untold(runner, ledger, &trial, failure)).await;
        }
    };
    if ledger.theory.is_open() && failure.is_modelled() {
        ledger.theory = tested_theory(runner).await?;
    }
    match ledger.is_untold(&lead.trial, failure) {
        true => one_case(runner, ledger, lead, About::TheLead).await,
        false => Ok(None),
    }
}

/// If nothing was found, records the first failure among `trials`: it was seen, and that verdict
/// stands even if nothing more could be learnt.
pub async fn what_was_seen(
    runner: &Runner<'_>,
    ledger: &mut Ledger,
    trials: &[Rc<Trial>],
) -> Result<()> {
    let first = trials.iter().find_map(|trial| Some((trial, trial.failures().next()?)));
    if let Some((trial, failure)) = first.filter(|_| ledger.is_empty()) {
        ledger.record(Finding::bare(runner, trial, failure).await?);
    }
    Ok(())
}

/// Explains what is told once for all inputs: the layout of the `leads`, and a write outside an array.
pub async fn the_rest(runner: &Runner<'_>, ledger: &mut Ledger, leads: &[Rc<Trial>]) -> Result<()> {
    if !ledger.has(Failure::Layout)
        && let Some(trial) = with_every_slip(runner, leads).await?
    {
        let has_one_slip = trial.layout_faults().count() == 1;
        let explained = match has_one_slip && ledger.has_room(runner) {
            true => file(runner, ledger, &trial, Failure::Layout).await?,
            false => None,
        };
        ledger.record(match explained {
            Some(finding) => finding,
            None => Finding {
                mistakes: slip_mistakes(&runner.corpus.singles(), &trial, Failure::Layout),
                ..Finding::bare(runner, &trial, Failure::Layout).await?
            },
        });
    }
    if ledger.has_room(runner)
        && !ledger.is_closed(Failure::Unsafe)
        && let Some(input) = runner.source().and_then(|source| untold_write(source, ledger))
    {
        // Such a write does no harm here, but it may on a judge.
        let (screener, trial) = screened(runner, input).await?;
        if trial.shows(Failure::Unsafe)
            && let Some(finding) =
                file_if_untold(&screener, ledger, &trial, Failure::Unsafe).await?
        {
            // The report shows what the plain build prints, and whether it dies.
            let plain = runner.run_unjudged(&finding.input).await?;
            let symptom = plain.death.map_or(finding.symptom.clone(), Symptom::Died);
            let (output, stderr) = (plain.stdout, plain.stderr);
            ledger.record(Finding { symptom, output, stderr, ..finding });
        }
        ledger.close(Failure::Unsafe);
    }
    Ok(())
}
