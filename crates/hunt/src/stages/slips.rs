//! Names the habit or the known mistakes behind the slips of an output.

use std::rc::Rc;

use finalist_problem::LayoutFault;

use crate::evidence::lines;
use crate::evidence::slip::without_noise;
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Habit};

/// A known mistake of layout is named only if so many outputs have its slip.
const LEAST_SUPPORT: usize = 4;

/// What explains how `trial` shows `failure`, given the program's runs on `singles`.
pub fn slip_mistakes(singles: &[Rc<Trial>], trial: &Trial, failure: Failure) -> Vec<Diagnosis> {
    let readable = singles.iter().map(Rc::as_ref).filter(|one| one.answered() && !one.died());
    mistakes(&Vec::from_iter(readable.chain([trial])), LEAST_SUPPORT, trial, failure)
}

/// The same from `trial` alone, however little that supports them.
pub fn possible_slip_mistakes(trial: &Trial, failure: Failure) -> Vec<Diagnosis> {
    mistakes(&[trial], 1, trial, failure)
}

/// A mistake of layout must fit all the `readable` outputs, and show in the `least` of them.
fn mistakes(readable: &[&Trial], least: usize, trial: &Trial, failure: Failure) -> Vec<Diagnosis> {
    if failure != Failure::Layout {
        return Vec::from_iter(habit(readable, trial, failure).map(Habit::diagnosis));
    }
    let knowledge = trial.input.knowledge();
    let outputs = Vec::from_iter(readable.iter().map(|Trial { input, run, .. }| {
        (&input.cases[..], without_noise(&run.stdout, &knowledge.read(&input.cases, &run.stdout)))
    }));
    let is_supported = |fault: &LayoutFault| {
        readable.iter().filter(|one| one.layout_faults().any(|own| own == *fault)).count() >= least
    };
    let faults = trial.layout_faults().filter(is_supported);
    faults.flat_map(|fault| knowledge.layout_mistakes(fault, &outputs)).collect()
}

fn habit(readable: &[&Trial], trial: &Trial, failure: Failure) -> Option<Habit> {
    let slip = trial.slip(failure)?;
    let habit = slip.habit(&trial.input)?;
    if habit != Habit::ExtraOutput {
        return Some(habit);
    }
    // A line of some right answer is no print for debugging, and nor is the debris of a wrong one.
    let extra = trial.answer_too_many();
    let last = extra.as_ref().and_then(|it| lines(&it.answer).last()).unwrap_or(&slip.found);
    let is_in =
        |one: &&Trial| lines(one.right_answer()).any(|line| line == slip.found || line == last);
    let right = || readable.iter().filter(|one| one.is_right());
    let is_debris = right().next().is_some() && !right().any(|one| one.shows(failure));
    let may_be_a_print = trial.input.task.is_opaque() || !readable.iter().any(is_in) && !is_debris;
    let habit = may_be_a_print.then_some(habit);
    if extra.is_none() {
        return habit;
    }
    // What looks like one more answer may come of reading, and not of a print for debugging.
    let terminator = trial.input.knowledge().terminator();
    let is_terminator = |word: &[u8]| Some(word) == terminator.map(str::as_bytes);
    let slips = Vec::from_iter(readable.iter().filter_map(|one| one.slip(failure)));
    if slips.iter().any(|slip| slip.found.split(u8::is_ascii_whitespace).any(is_terminator)) {
        return Some(Habit::TerminatorMissed(terminator));
    }
    let others = readable.len() - slips.len();
    habit.filter(|_| slips.len() >= others)
}
