//! Where no set of mistakes predicts every trial, looks for one that clearly predicts many.

use super::set::{MOST_MEMBERS, Set, distinct_answers, fits, with};
use crate::Form;
use crate::trial::Trial;

/// A mistake must explain so many failures. That is more than for an exact fit, as chance gives a
/// near one more easily.
const LEAST_SUPPORT: usize = 6;
/// To save time, it must first explain so many of so many small failures.
const SCREENING_HITS: usize = 3;
const SCREENING_FAILURES: usize = 24;

/// What a mistake must achieve to be more than chance.
struct Demands {
    /// It predicts at least this share of the trials that it should affect.
    hit_rate: f64,
    /// For each trial that it spoils, it explains so many.
    gains_per_loss: usize,
}

/// Many mistakes give "no route" or a hang, but only one gives the very same wrong numbers. So less
/// is asked where at least one in so many of the explained answers is a new one.
const DISTINCT_ONE_IN: usize = 4;
const OF_DISTINCT_ANSWERS: Demands = Demands { hit_rate: 0.5, gains_per_loss: 6 };
const OF_COMMON_ANSWERS: Demands = Demands { hit_rate: 29.0 / 30.0, gains_per_loss: 20 };
/// With common answers, another fault may be giving them all. So the same failure must be scarce
/// where this mistake has no effect: one in so many of those explained, and of those unaffected.
const STRAYS_PER_EXPLAINED: usize = 10;
const STRAYS_PER_UNAFFECTED: usize = 5;

/// Adds to `set` the mistake that predicts most, for as long as one clearly does.
pub fn fit<'a>(mut set: Set<'a>, candidates: &[&'a Form], trials: &[&Trial]) -> Set<'a> {
    while set.len() < MOST_MEMBERS {
        let missed = Vec::from_iter(trials.iter().copied().filter(|trial| !fits(&set, trial)));
        let gain = |&form: &&'a Form| {
            let grown = with(&set, form);
            let screened = missed.iter().take(SCREENING_FAILURES);
            screened.filter(|trial| fits(&grown, trial)).nth(SCREENING_HITS - 1)?;
            let gained = Vec::from_iter(missed.iter().copied().filter(|trial| fits(&grown, trial)));
            is_convincing(form, &set, &gained, trials).then_some((gained.len(), form))
        };
        // Of equals, `max_by_key` gives the last, and the likeliest forms come first.
        let firm = candidates.iter().rev().filter(|form| !form.is_loose);
        let Some((_, best)) = firm.filter_map(gain).max_by_key(|&(gained, _)| gained) else {
            break;
        };
        set.push(best);
    }
    set
}

/// Whether adding `form` to `others`, which predicts the `gained` failures too, is more than chance.
fn is_convincing(form: &Form, others: &[&Form], gained: &[&Trial], trials: &[&Trial]) -> bool {
    if gained.len() < LEAST_SUPPORT {
        return false;
    }
    let grown = with(others, form);
    let lost = trials.iter().filter(|trial| fits(others, trial) && !fits(&grown, trial)).count();
    let (affected, unaffected): (Vec<&Trial>, Vec<_>) = trials.iter().partition(|trial| {
        trial.died() && trial.fits(form.quirks) || trial.foretold_by(form.quirks)
    });
    let hits = affected.iter().filter(|trial| fits(&grown, trial)).count();
    let meets = |demands: Demands| {
        hits as f64 >= demands.hit_rate * affected.len() as f64
            && demands.gains_per_loss * lost <= gained.len()
    };
    if distinct_answers(gained) >= LEAST_SUPPORT.max(gained.len() / DISTINCT_ONE_IN) {
        return meets(OF_DISTINCT_ANSWERS);
    }
    let is_stray = |trial: &&&Trial| {
        !trial.is_right() && trial.died() == gained[0].died() && !fits(&grown, trial)
    };
    let most_strays =
        gained.len() / STRAYS_PER_EXPLAINED + unaffected.len() / STRAYS_PER_UNAFFECTED;
    meets(OF_COMMON_ANSWERS) && unaffected.iter().filter(is_stray).count() <= most_strays
}
