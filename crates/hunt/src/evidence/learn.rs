//! Learns which facts go with failure.
//!
//! The best rule is the one that leaves the failures least surprising, after a charge for each way
//! in which it could have been bent to fit chance. Both are measured in nats.

use finalist_problem::clues::{Fact, Words};

use super::rule::{Bound, Condition, Counts, Example, Rule, Score};

/// A second condition must save so many nats, and this share of what the best single one leaves.
const SECOND_CONDITION_CHARGE: f64 = 4.0;
const SECOND_CONDITION_SHARE: f64 = 0.25;
/// A task lists its best facts first, so of two equal rules the earlier fact wins.
const CHARGE_PER_RANK: f64 = 0.01;
/// So much of a failure and of a pass is added to each side, so that nothing is taken for certain.
const PRIOR: f64 = 0.1;

/// A threshold can be bent to fit chance, and faults that spare large cases are the least usual.
fn charge(condition: &Condition) -> f64 {
    let of_form = match condition.bound {
        _ if condition.is_flag() => 0.0,
        Bound::AtLeast(_) => 1.0,
        Bound::Exactly(_) => 2.0,
        Bound::AtMost(_) => 2.5,
    };
    of_form + CHARGE_PER_RANK * condition.fact as f64
}

/// How surprising the failures still are, given a rule with these counts.
fn surprise(Counts { inside, outside }: Counts) -> f64 {
    let side = |Score { failed, tried }| {
        let chance = (failed as f64 + PRIOR) / (tried as f64 + 2.0 * PRIOR);
        -(failed as f64 * chance.ln() + (tried - failed) as f64 * (1.0 - chance).ln())
    };
    side(inside) + side(outside)
}

/// The rules that best tell the failures apart, the best first. All hold for `cover`.
pub fn learn(examples: &[Example<'_>], cover: Option<&[Fact]>, most: usize) -> Vec<Rule> {
    // One bit for each example, since every pair of conditions is tried.
    let bits = |is_set: &dyn Fn(&Example<'_>) -> bool| -> Vec<u64> {
        let word = |chunk: &[Example<'_>]| {
            chunk.iter().fold(0, |word, one| word << 1 | u64::from(is_set(one)))
        };
        examples.chunks(64).map(word).collect()
    };
    let failed = bits(&|&(_, failed)| failed);
    let failures = examples.iter().filter(|(_, failed)| *failed).count();
    let loss = |one: &[u64], other: &[u64]| {
        let mut inside = Score::default();
        for ((one, other), failed) in one.iter().zip(other).zip(&failed) {
            inside.failed += (one & other & failed).count_ones() as usize;
            inside.tried += (one & other).count_ones() as usize;
        }
        let outside =
            Score { failed: failures - inside.failed, tried: examples.len() - inside.tried };
        (outside.tried > 0 && inside.rate() > outside.rate())
            .then(|| surprise(Counts { inside, outside }))
    };
    let conditions: Vec<_> = conditions(examples)
        .into_iter()
        .filter(|condition| cover.is_none_or(|facts| condition.holds(facts)))
        .map(|condition| (condition, bits(&|(facts, _)| condition.holds(facts))))
        .collect();

    let mut scored: Vec<(f64, Rule)> = conditions
        .iter()
        .filter_map(|(one, holds)| Some((loss(holds, holds)? + charge(one), Rule(vec![*one]))))
        .collect();
    let best_single = scored.iter().map(|(score, _)| *score).fold(f64::INFINITY, f64::min);
    let surcharge = SECOND_CONDITION_CHARGE + SECOND_CONDITION_SHARE * best_single;
    for (index, (one, holds)) in conditions.iter().enumerate() {
        for (other, also) in &conditions[index + 1..] {
            let score =
                loss(holds, also).map(|loss| loss + charge(one) + charge(other) + surcharge);
            // Beside another condition, a bound from above only fits the cases that were drawn.
            let are_lower_bounds =
                [one, other].iter().all(|it| matches!(it.bound, Bound::AtLeast(_)));
            let score = score
                .filter(|&score| score < best_single && one.fact != other.fact && are_lower_bounds);
            scored.extend(score.map(|score| (score, Rule(vec![*one, *other]))));
        }
    }
    scored.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut rules: Vec<Rule> = Vec::new();
    for (_, rule) in scored {
        if rules.len() < most && !rules.iter().any(|better| better.is_like(&rule)) {
            rules.push(rule);
        }
    }
    rules
}

/// Every condition that holds for some failure, with the thresholds that failures have.
fn conditions(examples: &[Example<'_>]) -> Vec<Condition> {
    let Some(&(model, _)) = examples.first() else { return Vec::new() };
    let of_fact = |(fact, &Fact { words, .. }): (usize, &Fact)| {
        let failing = examples.iter().filter(|(_, failed)| *failed);
        let mut values: Vec<i32> =
            failing.map(|(facts, _)| facts[fact].value).filter(|&value| value > 0).collect();
        values.sort_unstable();
        values.dedup();
        let forms = [Bound::AtLeast, Bound::AtMost, Bound::Exactly];
        let forms = forms.into_iter().take(if matches!(words, Words::Flag(_)) { 1 } else { 3 });
        forms.flat_map(move |form| {
            values.clone().into_iter().map(move |value| Condition {
                fact,
                words,
                bound: form(value),
            })
        })
    };
    model.iter().enumerate().flat_map(of_fact).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(fails: fn(usize) -> bool) -> Option<(Vec<(usize, Bound)>, bool)> {
        let facts: Vec<_> = (1..=200)
            .map(|n| {
                [
                    Fact::flag("even", n % 2 == 0),
                    Fact::flag("third", n % 3 == 0),
                    Fact::amount("n", n),
                ]
            })
            .collect();
        let examples: Vec<_> = (1..).zip(&facts).map(|(n, facts)| (&facts[..], fails(n))).collect();
        let rule = learn(&examples, None, 1).pop()?;
        Some((
            rule.0.iter().map(|one| (one.fact, one.bound)).collect(),
            rule.counts(&examples).is_telling(),
        ))
    }

    #[test]
    fn flags_thresholds_and_pairs_are_found_and_noise_is_not_told() {
        let holds = Bound::AtLeast(1);
        assert_eq!(best(|n| n % 3 == 0 && n != 30), Some((vec![(1, holds)], true)));
        assert_eq!(best(|n| n > 81), Some((vec![(2, Bound::AtLeast(82))], true)));
        assert_eq!(best(|n| n % 6 == 0), Some((vec![(0, holds), (1, holds)], true)));
        assert!(!best(|n| n % 7 < 2).unwrap().1);
        assert_eq!(best(|_| true), None);
    }
}
