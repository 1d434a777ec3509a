//! Experiments on wrong answers that no known mistake explains.

use std::rc::Rc;

use finalist_words::Phrase;

use crate::lab::Result;
use crate::place::{Place, Remark};
use crate::runner::Runner;
use crate::theory::prints_one_value;
use crate::trial::{Effect, Failure, Trial, Trials};
use crate::{Diagnosis, Experiment};

/// An experiment is made on the failure that is shown, and on the smallest others up to so many.
const SAMPLE: usize = 16;
/// And so many must bear it out, or half of those that there was time for if that is more.
const LEAST_SUPPORT: usize = 3;

/// The mistake of the first of the task's experiments that takes these wrong answers away, and the
/// line that it suspects.
pub async fn mistake_shown_by_a_patch(
    runner: &Runner<'_>,
    shown: &Rc<Trial>,
    failing: &[Rc<Trial>],
) -> Result<Option<(Diagnosis, Option<Place>)>> {
    let sample = sample(shown, failing);
    let Some(source) = runner.source().filter(|_| sample.len() >= LEAST_SUPPORT) else {
        return Ok(None);
    };
    for Experiment { patch, mistake, suspect } in shown.input.knowledge().experiments(source) {
        let Some(attempt) = runner.try_patch(&patch, Failure::Content, &sample).await? else {
            continue;
        };
        // Other faults may spoil some of the cases, and the copy may be too slow for some.
        if attempt.effects[0] == Effect::Cures
            && attempt.count(Effect::Cures) >= LEAST_SUPPORT.max(attempt.effects.len() / 2)
        {
            let at = |(line, why)| Place::new(source, line, Remark::OfExperiment(why));
            return Ok(Some((mistake, suspect.map(at))));
        }
    }
    Ok(None)
}

/// What to say of the first symmetry of the problem that the program lacks, on `shown` too.
pub async fn asymmetry(
    runner: &Runner<'_>,
    shown: &Rc<Trial>,
    failing: &[Rc<Trial>],
) -> Result<Option<Phrase>> {
    // A program with one answer lacks every symmetry, and for no reason that has to do with one.
    if prints_one_value(&Vec::from_iter(failing.iter().map(Rc::as_ref))) {
        return Ok(None);
    }
    let sample = sample(shown, failing);
    for symmetry in shown.input.knowledge().symmetries() {
        let twin = |trial: &Rc<Trial>| {
            Some((trial.clone(), trial.input.with(vec![(symmetry.twin)(&trial.input.cases[0])?])))
        };
        let (originals, twins): (Vec<_>, Vec<_>) = sample.iter().filter_map(twin).unzip();
        if twins.len() < LEAST_SUPPORT || !Rc::ptr_eq(&originals[0], shown) {
            continue;
        }
        let differs = |(original, twin): (&Rc<Trial>, Rc<Trial>)| {
            let read =
                |trial: &Trial| trial.input.knowledge().read(&trial.input.cases, &trial.run.stdout);
            let answers = read(original).pop().zip(read(&twin).pop()).filter(|_| !twin.died());
            answers.map_or(Some(false), |(own, its)| (symmetry.agree)(&own, &its).map(|it| !it))
        };
        let results =
            Vec::from_iter(originals.iter().zip(runner.run_hastily(twins).await?).map(differs));
        let count = |outcome| results.iter().filter(|&&it| it == Some(outcome)).count();
        let is_chance = symmetry.is_broken_by_chance && count(false) > 0;
        if results[0] == Some(true) && count(true) >= LEAST_SUPPORT && !is_chance {
            return Ok(Some(symmetry.remark.clone()));
        }
    }
    Ok(None)
}

/// `shown`, and then the light ones among `failing` whose answers can be read, the smallest first.
fn sample(shown: &Rc<Trial>, failing: &[Rc<Trial>]) -> Trials {
    let is_usable = |trial: &&Rc<Trial>| {
        trial.answered() && !trial.input.is_heavy() && trial.input.text != shown.input.text
    };
    let mut others = Vec::from_iter(failing.iter().filter(is_usable));
    others.sort_by_cached_key(|trial| trial.input.size());
    [shown].into_iter().chain(others).take(SAMPLE).cloned().collect()
}
