//! Says when a program fails, after trying each clause of the rule on the very case that is shown.

use std::collections::BTreeSet;
use std::time::Duration;

use super::pool::try_fresh;
use super::rule::RIVALS;
use super::study::Study;
use crate::claims::pattern::{Pattern, Refuted, Twins};
use crate::evidence::learn::learn;
use crate::evidence::rule::{Condition, Rule, Score};
use crate::finding::When;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;

/// Each clause is tried on so many twins, which are the nearest of up to so many simpler cases.
const TWINS: usize = 4;
const SIMPLER_CASES: usize = 200;
const TIME: Duration = Duration::from_secs(2);

/// What to say of when it fails. A threshold of `rule` moves to fit `shown`, the case in the report.
pub async fn when(
    runner: &Runner<'_>,
    study: &Study<'_>,
    rule: Option<Rule>,
    shown: &Input,
) -> Result<When> {
    let fitted = |rule: Rule| {
        let singles = runner.corpus.singles();
        let covering = learn(&study.examples(&singles), Some(shown.facts()), 1 + RIVALS);
        covering.into_iter().find(|other| other.is_like(&rule)).unwrap_or(rule)
    };
    if let Some(rule) = rule.map(fitted).filter(|rule| rule.holds(shown.facts()))
        && let Some(pattern) = pattern(runner, study, rule, shown).await?
    {
        return Ok(When::Rule(pattern));
    }
    Ok(match Score::of(&study.examples(&runner.corpus.singles())) {
        Score { failed, tried } if failed == tried => When::Always { tried },
        Score { failed, tried } => When::Often { failed, tried },
    })
}

/// What is left of `rule` without the clauses that make no difference.
async fn pattern(
    runner: &Runner<'_>,
    study: &Study<'_>,
    mut rule: Rule,
    shown: &Input,
) -> Result<Option<Pattern>> {
    let (candidates, deadline) = (relatives(runner, shown), runner.clock.allow(TIME));
    loop {
        let mut all_twins = Vec::new();
        for clause in &rule.0 {
            let inputs = nearest_without(&rule, clause, shown, &candidates);
            let new = inputs.iter().filter(|input| !runner.corpus.has(input));
            try_fresh(runner, new.cloned().collect(), deadline).await?;
            let trials = inputs.iter().filter_map(|input| runner.corpus.trial(&input.text));
            let results = Vec::from_iter(trials.filter_map(|trial| study.fails(&trial)));
            let failed = results.iter().filter(|&&fails| fails).count();
            all_twins.push(Twins { passed: results.len() - failed, failed });
        }
        match Pattern::of(&rule, &all_twins, &study.examples(&runner.corpus.singles())) {
            Ok(pattern) => return Ok(Some(pattern)),
            Err(Refuted::Clause(index)) => _ = rule.0.remove(index),
            Err(Refuted::Wholly) => return Ok(None),
        }
    }
}

/// The case of `shown` with small changes and, should none of those do, the cases that were run.
fn relatives(runner: &Runner<'_>, shown: &Input) -> Vec<Input> {
    let simpler = shown.task.simpler(&shown.cases[0]).into_iter().rev().take(SIMPLER_CASES);
    let changed = shown.knowledge().variations(&shown.cases[0]).into_iter().chain(simpler);
    let known = runner.corpus.singles().into_iter().map(|trial| trial.input.clone());
    let mut seen = BTreeSet::new();
    let all = changed.map(|case| shown.with(vec![case])).chain(known);
    all.filter(|input| seen.insert(input.text.clone())).collect()
}

/// The `candidates` that differ from `shown` in the fewest facts, and of which all of `rule` holds
/// but for its `clause`.
fn nearest_without(
    rule: &Rule,
    clause: &Condition,
    shown: &Input,
    candidates: &[Input],
) -> Vec<Input> {
    let is_twin =
        |input: &&Input| rule.0.iter().all(|one| one.holds(input.facts()) != (one == clause));
    let mut twins = Vec::from_iter(candidates.iter().filter(is_twin));
    twins.sort_by_cached_key(|twin| {
        let differences = twin.facts().iter().zip(shown.facts()).filter(|(own, its)| own != its);
        (clause.distance(twin.facts()), differences.count())
    });
    twins.into_iter().take(TWINS).cloned().collect()
}
