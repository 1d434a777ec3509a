//! Says when a program fails, after trying each clause of the rule on the very case that is shown.

use super::rule::RIVALS;
use super::study::Study;
use super::twins::Twins;
use crate::claims::pattern::{Pattern, Refuted};
use crate::evidence::learn::learn;
use crate::evidence::rule::{Rule, Score};
use crate::finding::When;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trial;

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
        && !is_mostly_about_other_symptoms(runner, study, &pattern)
    {
        return Ok(When::Rule(pattern));
    }
    Ok(match Score::of(&study.examples(&runner.corpus.singles())) {
        Score { failed, tried } if failed == tried => When::Always { tried },
        Score { failed, tried } => When::Often { failed, tried },
    })
}

/// The counts leave out the cases that fail otherwise. If those are most of the cases of which the
/// rule holds, it only looks sharp. But a slip can show only in an answer that is right.
fn is_mostly_about_other_symptoms(
    runner: &Runner<'_>,
    study: &Study<'_>,
    pattern: &Pattern,
) -> bool {
    let singles = runner.corpus.singles();
    let inside = singles.iter().filter(|trial| pattern.rule().holds(trial.input.facts()));
    let is_alike = |trial: &Trial| trial.shows(study.failure) && study.is_of_its_way(trial);
    let others = inside.filter(|trial| !trial.is_right() && !is_alike(trial));
    !study.failure.is_slip() && others.count() > pattern.counts().inside.failed
}

/// What is left of `rule` without the clauses that make no difference.
async fn pattern(
    runner: &Runner<'_>,
    study: &Study<'_>,
    mut rule: Rule,
    shown: &Input,
) -> Result<Option<Pattern>> {
    let twins = Twins::of(shown);
    loop {
        let mut results = Vec::new();
        for clause in &rule.0 {
            let trials = twins.run(runner, |twin| rule.holds_but_for(clause, twin.facts())).await?;
            results.extend(trials.iter().filter_map(|it| Some((it.clone(), study.fails(it)?))));
        }
        match Pattern::of(&rule, &results, &study.examples(&runner.corpus.singles())) {
            Ok(pattern) => return Ok(Some(pattern)),
            Err(Refuted::Clause(index)) => _ = rule.0.remove(index),
            Err(Refuted::Wholly) => return Ok(None),
        }
    }
}
