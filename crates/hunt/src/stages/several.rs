//! Failures that need more than one case.

use std::rc::Rc;
use std::time::Duration;

use super::likeness::likeness;
use super::locate::locate;
use super::shrink::shrink;
use super::slips::slip_mistakes;
use crate::corpus::Corpus;
use crate::finding::When;
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::{Deadline, Runner};
use crate::theory::Theory;
use crate::trial::{Failure, Trial};
use crate::{Case, Finding};

/// All the experiments here share this much time.
const TIME: Duration = Duration::from_secs(3);
/// So many of the input's cases are run alone, so many cases twice in a row, and so many pairs.
const CASES_ALONE: usize = 40;
const CASES_TWICE: usize = 8;
const PAIRS: usize = 40;
/// The pairs are made of cases with fewer words than this, which the models are quick on.
const SMALL_CASE: usize = 150;

/// For a failure that could not be shrunk to one case.
pub async fn explain_several(
    runner: &Runner<'_>,
    corpus: &Corpus,
    ledger: &Ledger,
    small: Rc<Trial>,
    failure: Failure,
) -> Result<Finding> {
    let (cases, deadline) = (&small.input.cases, runner.clock.allow(TIME));
    let alone = cases.iter().take(CASES_ALONE).map(|case| small.input.with(vec![case.clone()]));
    let alone = runner.run_until(alone, deadline, |trial| trial.shows(failure)).await?;
    let each_passes = alone.len() == cases.len().min(CASES_ALONE)
        && alone.iter().all(|trial| !trial.shows(failure));
    let (small, mut finding) = match each_passes {
        true => after_others(runner, corpus, ledger, small, failure, deadline).await?,
        false => (small.clone(), Finding::bare(runner, &small, failure)),
    };
    finding.mistakes.extend(slip_mistakes(&corpus.singles, &small, failure));
    finding.place = locate(runner, corpus, ledger, &small, failure).await?.place;
    Ok(finding)
}

/// Learns from pairs of cases that each pass alone. Gives the smallest failure too.
async fn after_others(
    runner: &Runner<'_>,
    corpus: &Corpus,
    ledger: &Ledger,
    mut small: Rc<Trial>,
    failure: Failure,
    deadline: Deadline<'_>,
) -> Result<(Rc<Trial>, Finding)> {
    let is_small = |input: &&Input| input.size() < SMALL_CASE && !input.is_heavy();
    let passing: Vec<Case> =
        corpus.passing().filter(is_small).map(|input| input.cases[0].clone()).collect();
    let doubled = small.input.cases.iter().chain(&passing).take(CASES_TWICE);
    let doubled = doubled.map(|case| small.input.with(vec![case.clone(); 2]));
    let twice = runner.run_until(doubled, deadline, |trial| trial.shows(failure)).await?;
    let pairs = passing.windows(2).take(PAIRS).map(|pair| small.input.with(pair.to_vec()));
    let pairs = runner.run_until(pairs, deadline, |_| false).await?;

    // Two cases lean on each other, so another pair often shrinks further.
    let other =
        pairs.iter().filter(|pair| pair.shows(failure)).min_by_key(|pair| pair.input.size());
    if let Some(other) = other.filter(|_| ledger.is_empty() && failure != Failure::Runaway) {
        let is_a_pair = |trial: &Trial| trial.input.cases.len() == 2;
        let other = shrink(runner, other, failure, &|_| true, &is_a_pair).await?.smallest;
        small = std::cmp::min_by_key(small, other, |trial| trial.input.size());
    }

    let even_after_itself = twice.iter().any(|trial| trial.shows(failure));
    let mut trials = [pairs, twice, vec![small.clone()]].concat();
    let theory = if failure.is_modelled() { Theory::fit(&trials) } else { Theory::default() };
    let mut mistakes = theory.label(&small, failure);
    mistakes.retain(|mistake| !ledger.names(mistake));
    trials.retain(|trial| trial.shows(failure));
    let finding = Finding {
        when: Some(When::AfterOthers { cases: small.input.cases.len(), even_after_itself }),
        is_near_fit: theory.is_near && !mistakes.is_empty(),
        mistakes,
        shape: likeness(&small, &trials),
        ..Finding::bare(runner, &small, failure)
    };
    Ok((small, finding))
}
