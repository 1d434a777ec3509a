//! Chooses a rule by running the program on cases that could refute it.

use std::time::Duration;

use finalist_problem::clues::Fact;

use super::pool::{Pool, try_fresh};
use super::study::{RARE, Study};
use crate::evidence::learn::learn;
use crate::evidence::rule::{Counts, Example, Rule, Score};
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;

/// A rule that is still changing after so many rounds, or so long, is not worth the wait.
const ROUNDS: usize = 6;
const TIME: Duration = Duration::from_secs(3);
/// The best rule is tried against so many of the next best.
pub const RIVALS: usize = 5;
/// Of a rare failure, so many cases give their simpler forms to the pool.
const CASES_WITH_RELATIVES: usize = 3;

/// Each round tries so many cases inside the rule, on each side of each of its conditions, and on
/// each side of each rival.
const CASES_INSIDE: usize = 8;
const CASES_AT_AN_EDGE: usize = 4;
const CASES_AGAINST_A_RIVAL: usize = 2;

/// A rule is borne out if so many fresh cases inside it fail, at no less than this share of its rate.
const LEAST_FRESH_FAILURES: usize = 2;
const LEAST_FRESH_RATE: f64 = 0.5;
/// More cases will not rescue a rule that has so many failures and is only so much worse inside.
const ENOUGH_FAILURES: usize = 30;
const LEAST_CONTRAST: f64 = 3.0;
/// To have a rule at all, so many cases must pass, or one in so many if that is fewer.
const ENOUGH_PASSES: usize = 8;
const PASSES_ONE_IN: usize = 10;

/// The best rule that holds for `cover`, if fresh cases bear it out.
pub async fn find_rule(
    runner: &Runner<'_>,
    study: &Study<'_>,
    cover: Option<&[Fact]>,
) -> Result<Option<Rule>> {
    let (deadline, mut confirmed) = (runner.clock.allow(TIME), None::<Rule>);
    let mut pool = None;
    for _ in 0..ROUNDS {
        let singles = runner.corpus.singles();
        let examples = study.examples(&singles);
        let rules = learn(&examples, cover, 1 + RIVALS);
        let Some(best) = rules.first().filter(|_| enough_pass(&examples)) else { return Ok(None) };
        let counts = best.counts(&examples);
        if confirmed.as_ref() == Some(best) || deadline.is_past() {
            let stands = confirmed.is_some_and(|rule| rule.is_like(best)) && counts.is_telling();
            return Ok(stands.then(|| best.clone()));
        } else if is_hopeless(counts) {
            return Ok(None);
        }
        let pool = pool.get_or_insert_with(|| pool_for(runner, study));
        let fresh = try_fresh(runner, challenges(pool, best, &rules[1..]), deadline).await?;
        let inside = best.counts(&study.examples(&fresh)).inside;
        if inside.failed >= LEAST_FRESH_FAILURES
            && inside.rate() >= LEAST_FRESH_RATE * counts.inside.rate()
        {
            confirmed = Some(best.clone());
        } else {
            // Once the pool has no more such cases, an earlier round stands.
            confirmed =
                confirmed.filter(|rule| inside.tried < LEAST_FRESH_FAILURES && rule.is_like(best));
        }
    }
    let singles = runner.corpus.singles();
    Ok(confirmed.filter(|rule| rule.counts(&study.examples(&singles)).is_telling()))
}

fn pool_for<'a>(runner: &'a Runner<'a>, study: &Study<'_>) -> Pool<'a> {
    let failing = study.failing(&runner.corpus, None);
    let parents = failing.iter().filter(|_| failing.len() < RARE).take(CASES_WITH_RELATIVES);
    Pool::new(runner, &Vec::from_iter(parents.map(|trial| &trial.input)))
}

fn enough_pass(examples: &[Example<'_>]) -> bool {
    let Score { failed, tried } = Score::of(examples);
    tried - failed >= (tried / PASSES_ONE_IN).clamp(1, ENOUGH_PASSES)
}

fn is_hopeless(counts: Counts) -> bool {
    counts.inside.failed >= ENOUGH_FAILURES
        && !counts.is_telling()
        && counts.outside.rate() > counts.inside.rate() / LEAST_CONTRAST
}

/// Cases inside the `best` rule, cases that just miss it, and cases on which its `rivals` differ.
fn challenges(pool: &mut Pool<'_>, best: &Rule, rivals: &[Rule]) -> Vec<Input> {
    let mut inputs = pool.draw(CASES_INSIDE, |input| best.holds(input.facts()));
    for (condition, holds) in best.0.iter().flat_map(|one| [(one, true), (one, false)]) {
        inputs.extend(pool.draw_nearest(CASES_AT_AN_EDGE, |input| {
            let facts = input.facts();
            let others_hold = best.0.iter().all(|other| other == condition || other.holds(facts));
            (others_hold && condition.holds(facts) == holds).then(|| condition.distance(facts))
        }));
    }
    for (rival, holds) in rivals.iter().flat_map(|rival| [(rival, true), (rival, false)]) {
        inputs.extend(pool.draw(CASES_AGAINST_A_RIVAL, |input| {
            best.holds(input.facts()) == holds && rival.holds(input.facts()) != holds
        }));
    }
    inputs
}
