//! The course of a hunt: step past what hides everything, survey single cases, explain each
//! distinct failure, and search on in whole files. Once a fault has been mended in a copy, all that
//! is done again on the copy.
//!
//! Only the later rounds of the search depend on the seed, so a cause does not.

mod conclude;
mod drawn;
mod explain;
mod files;
mod given;
mod mend;

use std::rc::Rc;

use self::conclude::conclude;
pub use self::drawn::drawn_failures;
pub use self::given::{GivenFile, suspects, test};
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::stages::pass::{heaviest, open_points, rest_of_the_survey};
use crate::stages::predict::tested_theory;
use crate::stages::survey::{join_passing_cases, survey};
use crate::stages::sweep::sweep;
use crate::trial::{Failure, Trial};
use crate::{Hunted, Lab, Options, Report, Run, Subject, Task};

/// Hunts until the faults are explained or the time is up.
pub async fn hunt<'a>(
    task: Rc<dyn Task>,
    lab: &'a dyn Lab,
    subject: Subject,
    options: Options,
) -> Result<Hunted<'a>> {
    let usual = Runner::new(&task, lab, subject, options);
    let hunt_with = async |runner: &Runner<'a>| {
        let report = match task.is_opaque() {
            true => drawn::hunt_with(runner).await?,
            false => hunt_by_kinds(runner).await?,
        };
        Ok(Hunted::new(report, runner.clone(), Vec::new()))
    };
    let hunted = usual.doubting_forks(hunt_with).await?;
    if !hunted.report.findings.is_empty()
        && let Some(closer) = lab.build_closer_to_a_judge(&usual.subject).await?
    {
        let closer = Runner::new(&task, lab, closer, options);
        for finding in &hunted.report.findings {
            // What shows only in a mended copy cannot be compared on these two builds.
            let input = &finding.input;
            if finding.is_behind
                || differ(&usual.run_unjudged(input).await?, &closer.run_unjudged(input).await?)
            {
                return closer.restarted().doubting_forks(hunt_with).await;
            }
        }
    }
    Ok(hunted)
}

async fn hunt_by_kinds(own: &Runner<'_>) -> Result<Report> {
    let (mut ledger, mut untried) = (Ledger::default(), Vec::new());
    let mut next = mend::blockers(own, &mut ledger).await?;
    let mut runner = own.clone();
    while let Some(mended) = next {
        runner = mended;
        next = small_inputs(&runner, &mut ledger).await?;
        if next.is_none() && !ledger.is_final {
            untried = files::search(&runner, &mut ledger).await?;
            explain::the_rest(&runner, &mut ledger, &runner.corpus.evidence()).await?;
            next = mend::findings(&runner, &mut ledger).await?;
        }
    }
    let may_pass = ledger.is_empty() && untried.is_empty() && !own.options.is_brief;
    let heaviest = if may_pass { last_trials(own, &mut ledger).await? } else { None };
    // A run that met a limit only once, or only on the heaviest file, is no verdict.
    let seen = own.corpus.evidence().into_iter().filter(|trial| !trial.shows(Failure::Runaway));
    explain::what_was_seen(own, &mut ledger, &Vec::from_iter(seen)).await?;
    let mut report = conclude(own, &runner, ledger).await?;
    if may_pass && report.findings.is_empty() {
        report.notes.extend(open_points(own).await?);
        report = report.with_heaviest(heaviest.as_deref(), own.options.limits);
    }
    Ok(Report { untried, ..report })
}

/// Finds and explains what small inputs show. Gives a runner of a copy, if a fault was mended.
async fn small_inputs<'a>(runner: &Runner<'a>, ledger: &mut Ledger) -> Result<Option<Runner<'a>>> {
    survey(runner).await?;
    let joined = join_passing_cases(runner).await?;
    let mended = mend::first_failures(runner, ledger, runner.corpus.evidence()).await?;
    if mended.is_some() || ledger.is_final {
        return Ok(mended);
    }
    ledger.theory = tested_theory(runner).await?;
    ledger.tolerate(sweep(runner, ledger, &joined).await?);
    explain::single_cases(runner, ledger).await?;
    explain::joined_cases(runner, ledger, &joined).await?;
    explain::the_rest(runner, ledger, &runner.corpus.evidence()).await?;
    mend::findings(runner, ledger).await
}

/// Runs the survey's cases that there was no time for, and then the heaviest file, whose run it gives.
async fn last_trials(runner: &Runner<'_>, ledger: &mut Ledger) -> Result<Option<Rc<Trial>>> {
    explain_unless_too_heavy(runner, ledger, rest_of_the_survey(runner).await?.as_ref()).await?;
    let trial = if ledger.is_empty() { heaviest(runner).await? } else { None };
    explain_unless_too_heavy(runner, ledger, trial.as_ref()).await?;
    Ok(trial)
}

/// A judge's data may well be lighter than these files, so to meet a limit there is no fault.
async fn explain_unless_too_heavy(
    runner: &Runner<'_>,
    ledger: &mut Ledger,
    trial: Option<&Rc<Trial>>,
) -> Result<()> {
    let Some(trial) = trial.filter(|trial| !trial.shows(Failure::Runaway)) else { return Ok(()) };
    let runner = runner.restarted();
    explain::whole_file(&runner, ledger, trial).await?;
    explain::the_rest(&runner, ledger, std::slice::from_ref(trial)).await
}

/// Runs that are both stopped at a limit are alike, however far each got.
fn differ(one: &Run, other: &Run) -> bool {
    !(one.met_a_limit() && other.met_a_limit())
        && (one.death, &one.stdout) != (other.death, &other.stdout)
}
