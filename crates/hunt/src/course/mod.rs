//! The course of a hunt: step past what hides everything, survey single cases, explain each
//! distinct failure, and search on in whole files.
//!
//! Only the later rounds of that search depend on the seed, so a cause does not.

mod conclude;
mod explain;
mod files;
mod given;

use std::rc::Rc;

use self::conclude::conclude;
pub use self::given::{GivenFile, suspects, test};
use crate::corpus::Corpus;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::stages::survey::{join_passing_cases, survey};
use crate::stages::sweep::sweep;
use crate::{Lab, Options, Report, Run, Subject, Task};

/// Hunts until the faults are explained or the time is up.
pub async fn hunt(
    task: Rc<dyn Task>,
    lab: &dyn Lab,
    subject: Subject,
    options: Options,
) -> Result<Report> {
    let report = hunt_with(&task, Runner::new(lab, subject.clone(), options)).await?;
    if !report.findings.is_empty()
        && let Some(closer) = lab.build_closer_to_a_judge(&subject).await?
    {
        let [usual, closer] = [subject, closer].map(|subject| Runner::new(lab, subject, options));
        for finding in &report.findings {
            // What shows only in a mended copy cannot be compared on these two builds.
            let input = &finding.input;
            if finding.is_behind
                || differ(&usual.run_unjudged(input).await?, &closer.run_unjudged(input).await?)
            {
                return hunt_with(&task, closer.restarted()).await;
            }
        }
    }
    Ok(report)
}

async fn hunt_with(task: &Rc<dyn Task>, runner: Runner<'_>) -> Result<Report> {
    let (corpus, mut ledger) = (&mut Corpus::new(task), Ledger::default());
    let runner = &explain::blockers(runner, corpus, &mut ledger).await?;
    survey(runner, corpus).await?;
    let joined = join_passing_cases(runner, corpus).await?;
    sweep(runner, corpus, &ledger, &joined).await?;

    explain::single_cases(runner, corpus, &mut ledger).await?;
    explain::joined_cases(runner, corpus, &mut ledger, &joined).await?;
    explain::unsafe_write(runner, corpus, &mut ledger).await?;

    let untried = files::search(runner, corpus, &mut ledger).await?;
    explain::unsafe_write(runner, corpus, &mut ledger).await?;
    Ok(Report { untried, ..conclude(runner, corpus, ledger) })
}

/// Runs that are both stopped at a limit are alike, however far each got.
fn differ(one: &Run, other: &Run) -> bool {
    !(one.met_a_limit() && other.met_a_limit())
        && (one.death, &one.stdout) != (other.death, &other.stdout)
}
