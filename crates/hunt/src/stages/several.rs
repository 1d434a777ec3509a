//! Failures that seem to need more than one case.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::likeness::likeness;
use super::locate::locate;
use super::shrink::shrink;
use super::slips::slip_mistakes;
use crate::claims::dependence::{Cause, Dependence, Rearranged};
use crate::finding::{Likeness, When};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::theory::Theory;
use crate::trial::{Failure, Trial, Trials};
use crate::{Case, Finding};

/// The pairs get this much time, and so do the cases of the input that is shown.
const TIME: Duration = Duration::from_secs(3);
/// So many pairs of cases that pass alone are tried, and so many such cases before the input's last.
const PAIRS: usize = 40;
const PAIRS_WITH_THE_LAST: usize = 8;
/// The pairs are made of cases with fewer words than this, which the models are quick on.
const SMALL_CASE: usize = 150;

pub enum Several {
    Together(Box<Finding>),
    /// One of the cases has a fault by itself, which is the one to tell.
    Alone(Rc<Trial>, Failure),
}

/// For a failure that could not be shrunk to one case.
pub async fn explain_several(
    runner: &Runner<'_>,
    ledger: &Ledger,
    mut small: Rc<Trial>,
    failure: Failure,
) -> Result<Several> {
    let mut trials = pairs(runner, &small.input).await?;
    // Two cases lean on each other, so another pair often shrinks further.
    let other =
        trials.iter().filter(|pair| pair.shows(failure)).min_by_key(|pair| pair.input.size());
    let may_shrink = ledger.is_empty() || small.input.cases.len() > 2;
    if let Some(other) = other.filter(|_| may_shrink && failure != Failure::Runaway) {
        let is_a_pair = |trial: &Trial| trial.input.cases.len() == 2;
        let other = shrink(runner, other, failure, &|_| true, &is_a_pair).await?.smallest;
        let other = runner.confirm(&other).await?;
        if other.shows(failure) && other.input.size() < small.input.size() {
            small = other;
        }
    }

    let mut finding = Finding::bare(runner, &small, failure).await?;
    if let Some(runs) = rearrange(runner, &small.input).await? {
        let dependence = match Dependence::of(&small, failure, &runs) {
            Ok(dependence) => dependence,
            Err((trial, failure)) => return Ok(Several::Alone(trial, failure)),
        };
        finding.when = Some(When::AfterOthers(dependence));
        trials.extend([runs.repeated, small.clone()]);
        if failure.is_modelled() && !matches!(dependence.cause(), Cause::Names | Cause::Misread) {
            let theory = Theory::fit(&trials);
            finding.mistakes = theory.label(&small, failure);
            finding.mistakes.retain(|mistake| !ledger.names(mistake));
            finding.is_near_fit = theory.is_near && !finding.mistakes.is_empty();
        }
        trials.retain(|trial| trial.shows(failure));
        finding.shape = match dependence.cause() {
            Cause::Misread => Some(Likeness::AnswersTooMany),
            _ => likeness(&small, failure, &trials),
        };
    }
    finding.mistakes.extend(slip_mistakes(&runner.corpus.singles(), &small, failure));
    finding.place = locate(runner, ledger, &small, failure).await?.place;
    Ok(Several::Together(finding.into()))
}

/// Runs pairs of cases that pass alone, and some of those before the last case of `input`.
async fn pairs(runner: &Runner<'_>, input: &Input) -> Result<Trials> {
    let is_small = |input: &&Input| input.size() < SMALL_CASE && !input.is_heavy();
    let passing = runner.corpus.passing();
    let inputs = passing.iter().map(|trial| &trial.input).filter(is_small);
    let passing: Vec<Case> = inputs.map(|input| input.cases[0].clone()).collect();
    let last = input.cases.last().filter(|_| input.cases.len() > 2);
    let before_the_last = passing.iter().filter_map(|case| Some(vec![case.clone(), last?.clone()]));
    let neighbours = passing.windows(2).take(PAIRS).map(<[Case]>::to_vec);
    let inputs =
        before_the_last.take(PAIRS_WITH_THE_LAST).chain(neighbours).map(|cases| input.with(cases));
    runner.run_until(inputs, runner.clock.allow(TIME), |_| false).await
}

/// `None` if there is no time to run each case of `input` alone.
async fn rearrange(runner: &Runner<'_>, input: &Input) -> Result<Option<Rearranged>> {
    let singles = Vec::from_iter(input.cases.iter().map(|case| input.with(vec![case.clone()])));
    let distinct = BTreeMap::from_iter(singles.iter().map(|single| (&single.text, single)));
    let trials = runner
        .run_until(distinct.into_values().cloned(), runner.clock.allow(TIME), |_| false)
        .await?;
    let by_text = BTreeMap::from_iter(trials.iter().map(|trial| (&trial.input.text, trial)));
    let alone = singles.iter().map(|single| by_text.get(&single.text).map(|&trial| trial.clone()));
    let Some((alone, last)) = alone.collect::<Option<Trials>>().zip(input.cases.last()) else {
        return Ok(None);
    };

    let renamed = input.with(input.knowledge().with_plain_names(&input.cases));
    let mut inputs = vec![
        input.with(input.cases.iter().rev().cloned().collect()),
        input.with(vec![last.clone(); input.cases.len()]),
    ];
    inputs.extend((renamed.text != input.text).then_some(renamed));
    let mut trials = runner.run_hastily(inputs).await?.into_iter();
    Ok(trials.next().zip(trials.next()).map(|(reversed, repeated)| Rearranged {
        alone,
        renamed: trials.next(),
        reversed,
        repeated,
    }))
}
