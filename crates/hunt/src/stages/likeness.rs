//! What the outputs of the failing runs have in common.

use std::rc::Rc;

use finalist_problem::FaultKind;
use finalist_problem::clues::Shape;

use crate::Symptom;
use crate::evidence::slip::{Extra, SlipKind};
use crate::finding::{Likeness, Share};
use crate::trial::{Failure, Trial};

/// Fewer failures may be alike by chance.
pub const LEAST_FAILURES: usize = 5;
const NEARLY_ALL_PERCENT: usize = 90;
/// A shape that only small failures show must be shared by so many.
const SMALL_FAILURES: usize = 16;

/// The most telling thing that `shown` shares with the `failing` runs.
pub fn likeness(shown: &Trial, failure: Failure, failing: &[Rc<Trial>]) -> Option<Likeness> {
    if failure == Failure::Slip(SlipKind::Extra(Extra::Other)) {
        shown.answer_too_many().is_some().then_some(Likeness::AnswersTooMany)
    } else if failure.is_slip() || failing.len() < LEAST_FAILURES {
        None
    } else if is_silent(shown) && failing.iter().all(|trial| is_silent(trial)) {
        Some(Likeness::NoOutput)
    } else if stops_after_one_answer(shown)
        && failing.iter().all(|trial| stops_after_one_answer(trial))
    {
        Some(Likeness::StopsEarly)
    } else {
        shared_shape(shown, failing)
    }
}

fn is_silent(trial: &Trial) -> bool {
    trial.shows(Failure::Content) && trial.run.stdout.trim_ascii().is_empty()
}

fn stops_after_one_answer(trial: &Trial) -> bool {
    let Some(Symptom::WrongAnswer(fault)) = &trial.symptom else { return false };
    trial.readings.len() == 1 && fault.case == 2 && fault.kind == FaultKind::CutShort
}

fn shared_shape(shown: &Trial, failing: &[Rc<Trial>]) -> Option<Likeness> {
    let mut failing = failing.to_vec();
    failing.sort_by_cached_key(|trial| trial.input.size());
    let (own, all) = (shapes(shown), Vec::from_iter(failing.iter().map(|trial| shapes(trial))));
    let widely_shared = |shape: &Shape| {
        let sharing = all.iter().filter(|shapes| shapes.contains(shape)).count();
        let share = if sharing == all.len() { Share::All } else { Share::NearlyAll };
        (100 * sharing >= NEARLY_ALL_PERCENT * all.len()).then(|| (shape.clone(), share))
    };
    let shared_by_the_small = |shape: &Shape| {
        let is_shared = all.get(..SMALL_FAILURES)?.iter().all(|shapes| shapes.contains(shape));
        is_shared.then(|| (shape.clone(), Share::Smallest))
    };
    // Small cases leave few ways to be wrong, so the finer points of one may be chance.
    let coarse_first = own.iter().filter(|shape| Some(shape.id) == shown.way()).chain(&own);
    let (shape, share) = own
        .iter()
        .find_map(widely_shared)
        .or_else(|| coarse_first.clone().find_map(shared_by_the_small))?;
    Some(Likeness::Output { shape, share })
}

fn shapes(trial: &Trial) -> Vec<Shape> {
    match trial.readings.len() == trial.input.cases.len() && trial.shows(Failure::Content) {
        true => trial.input.knowledge().shapes(&trial.input.cases, &trial.readings),
        false => Vec::new(),
    }
}
