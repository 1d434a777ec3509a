//! Names the habit or the known mistake behind a slip of the output.

use std::rc::Rc;

use crate::evidence::slip::{SlipKind, without_noise};
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Habit};

/// A known mistake of layout is named only if so many outputs have its slip.
const LEAST_SUPPORT: usize = 4;

/// What explains how `trial` shows `failure`, given the program's runs on `singles`.
pub fn slip_mistakes(singles: &[Rc<Trial>], trial: &Trial, failure: Failure) -> Vec<Diagnosis> {
    let readable = singles.iter().map(Rc::as_ref).filter(|one| one.answered() && !one.died());
    let readable = Vec::from_iter(readable.chain([trial]));
    let support = readable.iter().filter(|trial| trial.shows(failure)).count();
    if failure.is_layout() && support < LEAST_SUPPORT {
        return Vec::new();
    }
    possible_slip_mistakes(&readable, trial, failure)
}

/// The same however little supports them. A mistake of layout must fit all the `readable` outputs.
pub fn possible_slip_mistakes(
    readable: &[&Trial],
    trial: &Trial,
    failure: Failure,
) -> Vec<Diagnosis> {
    let Some(slip) = trial.slip(failure) else { return Vec::new() };
    let SlipKind::Layout(fault) = slip.kind else {
        return Vec::from_iter(slip.habit(&trial.input).map(Habit::diagnosis));
    };
    let knowledge = trial.input.knowledge();
    let outputs = readable.iter().map(|Trial { input, run, .. }| {
        (&input.cases[..], without_noise(&run.stdout, &knowledge.read(&input.cases, &run.stdout)))
    });
    knowledge.layout_mistakes(fault, &Vec::from_iter(outputs))
}
