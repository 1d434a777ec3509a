//! Experiments on wrong answers that no known mistake explains.

use std::rc::Rc;

use finalist_words::Phrase;

use crate::corpus::Corpus;
use crate::lab::Result;
use crate::place::{Place, Remark};
use crate::runner::Runner;
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Experiment};

/// An experiment is made on up to so many of the smallest failures.
const SAMPLE: usize = 16;
/// And so many must bear it out.
const LEAST_SUPPORT: usize = 3;

/// The first of the task's experiments that takes the `failing` cases' wrong answers away.
pub async fn mistake_shown_by_a_patch(
    runner: &Runner<'_>,
    corpus: &Corpus,
    failing: &[Rc<Trial>],
) -> Result<Option<(Diagnosis, Option<Place>)>> {
    let inputs =
        Vec::from_iter(usable(failing).into_iter().take(SAMPLE).map(|trial| trial.input.clone()));
    let Some(source) = runner.source().filter(|_| inputs.len() >= LEAST_SUPPORT) else {
        return Ok(None);
    };
    for Experiment { patch, mistake, suspect } in corpus.task.knowledge().experiments(source) {
        let Some(attempt) = runner.try_patch(&patch, inputs.clone()).await? else { continue };
        let passed = attempt.trials.iter().filter(|trial| trial.is_right()).count();
        if passed >= LEAST_SUPPORT
            && attempt.trials.iter().all(|trial| !trial.shows(Failure::Content))
        {
            let place =
                suspect.map(|(line, why)| Place::new(source, line, Remark::OfExperiment(why)));
            return Ok(Some((mistake, place)));
        }
    }
    Ok(None)
}

/// What to say of the first symmetry of the problem that the program lacks.
pub async fn asymmetry(
    runner: &Runner<'_>,
    corpus: &Corpus,
    failing: &[Rc<Trial>],
) -> Result<Option<Phrase>> {
    for symmetry in corpus.task.knowledge().symmetries() {
        let paired = usable(failing).into_iter().filter_map(|trial| {
            Some((trial, trial.input.with(vec![(symmetry.twin)(&trial.input.cases[0])?])))
        });
        let (originals, twins): (Vec<_>, Vec<_>) = paired.take(SAMPLE).unzip();
        if twins.len() < LEAST_SUPPORT {
            continue;
        }
        let differs = |(original, twin): &(&Trial, Rc<Trial>)| {
            twin.is_right()
                || twin.answered()
                    && !twin.died()
                    && !(symmetry.agree)(&original.readings[0], &twin.readings[0])
        };
        let pairs = originals.into_iter().zip(runner.run_hastily(twins).await?);
        if pairs.filter(differs).count() >= LEAST_SUPPORT {
            return Ok(Some(symmetry.remark.clone()));
        }
    }
    Ok(None)
}

/// The light ones whose answers can be read, the smallest first.
fn usable(failing: &[Rc<Trial>]) -> Vec<&Trial> {
    let is_usable = |trial: &&Trial| trial.answered() && !trial.input.is_heavy();
    let mut usable = Vec::from_iter(failing.iter().map(Rc::as_ref).filter(is_usable));
    usable.sort_by_cached_key(|trial| trial.input.size());
    usable
}
