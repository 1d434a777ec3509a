//! The course of a hunt that starts from the user's own files.

use std::rc::Rc;

use super::conclude::conclude;
use super::{explain, mend};
use crate::corpus::Tally;
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::report::{Note, Tested};
use crate::runner::Runner;
use crate::stages::slips::possible_slip_mistakes;
use crate::stages::survey::{WHOLE_SURVEY, run_light_cases};
use crate::stages::sweep::sweep;
use crate::theory::alternatives;
use crate::trial::{Trial, Trials};
use crate::{Case, Diagnosis, Hunted, Lab, Options, Progress, Report, Run, Subject, Task};

const KIND: &str = "given";

/// One of the user's own inputs.
pub struct GivenFile {
    /// Its path, ready to print.
    pub name: String,
    /// Its cases.
    pub cases: Vec<Case>,
    /// Its bytes, if they are as the statement has them. Otherwise the program gets a clean copy.
    pub text: Option<Vec<u8>>,
}

/// Runs the program on each of `files`, and explains the failures as [`hunt`](crate::hunt) does.
pub async fn test(
    task: Rc<dyn Task>,
    lab: &dyn Lab,
    subject: Subject,
    files: Vec<GivenFile>,
    options: Options,
) -> Result<Hunted<'_>> {
    let input = |file: &GivenFile| {
        let clean = Input::new(&task, file.cases.clone(), KIND);
        file.text.iter().fold(clean, |input, text| input.written_as(text.clone()))
    };
    let runner = Runner::new(&task, lab, subject, options);
    let given = Vec::from_iter(files.iter().map(input));
    let trials = run_each(&runner, &given).await?;
    // However long the files took, the explanation gets its own time.
    let explain = async |runner: &Runner<'_>| explain_failures(runner, &trials).await;
    let mut report = runner.restarted().doubting_forks(explain).await?;

    let mut tally = Tally::default();
    trials.iter().for_each(|trial| tally.add(&trial.input));
    (report.files, report.cases) = (tally.files, tally.cases);
    let cleaned = files.iter().filter(|file| file.text.is_none());
    report.notes.splice(..0, cleaned.map(|file| Note::Cleaned(file.name.clone())));
    let tested = |(file, trial): (GivenFile, &Rc<Trial>)| Tested {
        name: file.name,
        symptom: trial.failures().next().and_then(|failure| trial.symptom_of(failure)),
        time: trial.run.time,
    };
    report.tested = files.into_iter().zip(&trials).map(tested).collect();
    Ok(Hunted::new(report, runner, given))
}

async fn run_each(runner: &Runner<'_>, inputs: &[Input]) -> Result<Trials> {
    runner.lab.show(Progress::Hunting(KIND));
    let mut trials = Vec::new();
    while trials.len() < inputs.len() {
        let batch = inputs.iter().skip(trials.len()).take(runner.options.jobs);
        trials.extend(runner.run_with_full_limits(batch.cloned().collect(), false).await?);
    }
    // One stall of the machine must not fail a program.
    for trial in trials.iter_mut().filter(|trial| trial.timed_out()) {
        *trial = runner.with_full_limits(trial).await?;
        if trial.timed_out() {
            break;
        }
    }
    Ok(trials)
}

/// Explains those of the `trials` that fail, and looks for hidden trouble in the others.
pub async fn explain_failures(own: &Runner<'_>, trials: &[Rc<Trial>]) -> Result<Report> {
    let mut ledger = Ledger::default();
    ledger.tolerate(sweep(own, &ledger, trials).await?);
    let mut failed = Vec::from_iter(trials.iter().filter(|trial| !trial.is_clean()).cloned());
    failed.sort_by_cached_key(|trial| trial.input.size());
    let mut runner = own.clone();
    let mut next = match failed.is_empty() {
        true => Some(own.clone()),
        false => mend::blockers(own, &mut ledger).await?,
    };
    while let Some(mended) = next {
        runner = mended;
        next = explain_files(&runner, &mut ledger, &failed).await?;
    }
    explain::what_was_seen(own, &mut ledger, &failed).await?;
    conclude(own, &runner, ledger).await
}

/// Explains how the program of `runner` does on the files that the learner's own has `failed`.
/// Gives a runner of a copy, if a fault was mended.
async fn explain_files<'a>(
    runner: &Runner<'a>,
    ledger: &mut Ledger,
    failed: &[Rc<Trial>],
) -> Result<Option<Runner<'a>>> {
    let mut trials = failed.to_vec();
    if runner.is_behind_a_fault {
        trials.clear();
        for trial in failed.iter().take_while(|_| ledger.has_room(runner)) {
            trials.push(runner.run_alone(&trial.input).await?);
        }
    }
    if trials.iter().any(|trial| !trial.is_clean()) {
        run_light_cases(runner, WHOLE_SURVEY).await?;
    }
    let mended = mend::first_failures(runner, ledger, trials.clone()).await?;
    if mended.is_some() || ledger.is_final {
        return Ok(mended);
    }
    for trial in &trials {
        explain::whole_file(runner, ledger, trial).await?;
    }
    explain::the_rest(runner, ledger, &trials).await?;
    mend::findings(runner, ledger).await
}

/// With an `output` but no program to run: the mistakes that would each explain what is wrong with it.
pub fn suspects(task: Rc<dyn Task>, cases: Vec<Case>, output: Vec<u8>) -> Vec<Diagnosis> {
    let trial =
        Trial::judge(Input::new(&task, cases, KIND), Run { stdout: output, ..Run::default() });
    match trial.is_right() {
        true => {
            trial.failures().flat_map(|failure| possible_slip_mistakes(&trial, failure)).collect()
        }
        false => alternatives(&trial),
    }
}
