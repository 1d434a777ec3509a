//! Looks for the smallest set of mistakes that predicts every trial.

use super::set::{
    MOST_MEMBERS, Set, distinct_answers, fits, prints_one_value, quirks, with, without,
};
use crate::Form;
use crate::trial::Trial;

/// A mistake is named only if so many failures need it.
const LEAST_SUPPORT: usize = 3;
/// Sets that agree on so many failures are the same behaviour, and the likelier is named.
const LEAST_CONTESTED_SUPPORT: usize = 20;

/// A fit to only some of the trials must predict so many different wrong answers.
const LEAST_DISTINCT_ANSWERS: usize = 8;
/// A model can take a thousand times as long on a large case. So a set must first fit this share
/// of the trials, the smallest, and only so many sets go on to the rest.
const SMALL_TRIALS_PERCENT: usize = 40;
const MOST_LARGE_TRIES: usize = 400;

/// The set, and the ids of its members that have too little support.
pub fn fit<'a>(candidates: &[&'a Form], trials: &[&Trial]) -> Option<(Set<'a>, Vec<&'static str>)> {
    trials.iter().find(|trial| !trial.is_right())?;
    let mut fitting = smallest_fitting_sets(candidates, trials)?;
    let loose_members = |set: &Set<'_>| set.iter().filter(|form| form.is_loose).count();
    let fewest_loose = fitting.iter().map(loose_members).min()?;
    fitting.retain(|set| loose_members(set) == fewest_loose);
    let best = fitting.iter().min_by_key(|set| set.iter().filter(|form| form.is_rare).count())?;

    let is_doubtful = |&index: &usize| {
        let id = best[index].mistake.id;
        let has_rival = fitting.iter().any(|set| set.iter().all(|form| form.mistake.id != id));
        let least = if has_rival { LEAST_CONTESTED_SUPPORT } else { LEAST_SUPPORT };
        supporters(best, index, trials).take(least).count() < least
    };
    let doubtful =
        Vec::from_iter((0..best.len()).filter(is_doubtful).map(|index| best[index].mistake.id));
    // Many sets make a program that prints one value whatever it is asked.
    let is_constant = best.len() > 1 && prints_one_value(trials);
    let is_guess = fewest_loose > 0 && !doubtful.is_empty();
    (!is_guess && !is_constant).then(|| (best.clone(), doubtful))
}

/// The mistakes that predict every one of the smallest cases, where further faults may not show yet.
/// Such cases tell less apart, so a mistake is left out if others would do as well, or if it explains
/// no larger ones.
pub fn fit_the_smallest<'a>(candidates: &[&'a Form], trials: &[&Trial]) -> Set<'a> {
    let least = trials.iter().map(|trial| trial.input.size()).min();
    let (smallest, mut larger): (Vec<&Trial>, Vec<_>) =
        trials.iter().partition(|trial| Some(trial.input.size()) == least);
    let failing = Vec::from_iter(smallest.iter().copied().filter(|trial| !trial.is_right()));
    if larger.is_empty() || distinct_answers(&failing) < LEAST_DISTINCT_ANSWERS {
        return Vec::new();
    }
    let fitting = smallest_fitting_sets(candidates, &smallest).unwrap_or_default();
    let Some(best) = fitting.first() else { return Vec::new() };
    larger.retain(|trial| fits(best, trial));
    let is_beyond_doubt = |&(index, form): &(usize, &Form)| {
        let has_it = |set: &Set<'_>| set.iter().any(|own| own.mistake.id == form.mistake.id);
        !form.is_loose
            && fitting.iter().all(has_it)
            && [&smallest, &larger]
                .iter()
                .all(|some| supporters(best, index, some).nth(LEAST_SUPPORT - 1).is_some())
    };
    best.iter().copied().enumerate().filter(is_beyond_doubt).map(|(_, form)| form).collect()
}

fn smallest_fitting_sets<'a>(candidates: &[&'a Form], trials: &[&Trial]) -> Option<Vec<Set<'a>>> {
    let mut by_size = trials.to_vec();
    by_size.sort_by_cached_key(|trial| trial.input.size());
    let (small, large) = by_size.split_at_mut(trials.len() * SMALL_TRIALS_PERCENT / 100);
    let mut large_tries = 0..MOST_LARGE_TRIES;
    let mut fits_all = |set: &&Set<'_>| {
        survives(set, small) && large_tries.next().is_some() && survives(set, large)
    };

    // Each set goes with the index of the first candidate that may still join it.
    let mut sets: Vec<(usize, Set<'a>)> = vec![(0, Vec::new())];
    for _ in 0..MOST_MEMBERS {
        let grown = |(from, set): &(usize, Set<'a>)| {
            let is_new = |form: &Form| set.iter().all(|old| old.mistake.id != form.mistake.id);
            let later = candidates.iter().enumerate().skip(*from).filter(|(_, form)| is_new(form));
            Vec::from_iter(later.map(|(index, form)| (index + 1, with(set, form))))
        };
        sets = sets.iter().flat_map(grown).collect();
        let fitting =
            Vec::from_iter(sets.iter().map(|(_, set)| set).filter(&mut fits_all).cloned());
        if !fitting.is_empty() {
            return Some(fitting);
        }
    }
    None
}

/// Whether `set` fits every trial. What refutes it is likely to refute the next, and goes first.
fn survives(set: &[&Form], trials: &mut [&Trial]) -> bool {
    let refuting = trials.iter().position(|trial| !fits(set, trial));
    refuting.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
}

/// The trials that `set` predicts only thanks to its member at `index`.
fn supporters<'t>(
    set: &[&Form],
    index: usize,
    trials: &'t [&Trial],
) -> impl Iterator<Item = &'t Trial> {
    let (others, is_loose) = (without(set, index), set[index].is_loose);
    // A model that merely allows a failure has risked nothing.
    let is_risked = move |trial: &&Trial| is_loose || trial.foretold_by(quirks(set));
    trials.iter().copied().filter(move |trial| !fits(&others, trial)).filter(is_risked)
}
