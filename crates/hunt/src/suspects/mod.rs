//! Lines that may be to blame, each with the patch that would show it.
//!
//! No patch here moves a line, so what a patched copy says about its lines is true of the source.

mod habits;
mod returns;
mod unset;
mod warned;

use finalist_source::Patch;

pub use self::habits::{files, redirected, wait};
pub use self::returns::returns;
pub use self::unset::locals;
use self::warned::mend;
use crate::evidence::warning::warnings;
use crate::place::{Place, Remark};
use crate::{Habit, Source, Subject};

#[derive(Clone)]
pub struct Suspect {
    pub place: Place,
    pub patch: Patch,
    /// What the program has, if this line is to blame.
    pub habit: Option<Habit>,
    /// Whether right programs hardly ever have such a line, or are never changed by its mend.
    pub is_sure: bool,
    /// Whether the patch may well not be what was meant, so that the copy has a fault of our making.
    pub is_guess: bool,
}

impl Suspect {
    const fn new(place: Place, patch: Patch, is_sure: bool) -> Self {
        Self { place, patch, habit: None, is_sure, is_guess: false }
    }
}

/// Those that any failure of `subject` may come of, the sure ones first.
pub fn of(subject: &Subject) -> Vec<Suspect> {
    let Some(source) = &subject.source else { return Vec::new() };
    let warned = warnings(&subject.warnings, source).into_iter().filter_map(|warning| {
        let place = Place::of_warning(source, &warning);
        Some(Suspect::new(place, mend(source, &warning)?, warning.is_sure))
    });
    let mut suspects = returns(subject);
    for suspect in
        habits::mixed_streams(source).into_iter().chain(warned).chain(assignments(source))
    {
        if suspects.iter().all(|old| old.patch != suspect.patch) {
            suspects.push(suspect);
        }
    }
    suspects.sort_by_key(|suspect| !suspect.is_sure);
    suspects
}

/// An `=` in a condition draws no warning if it stands in brackets, or in Java.
fn assignments(source: &Source) -> impl Iterator<Item = Suspect> {
    let lines = source.tokens().filter(|token| token.kind() == "if").map(|token| token.line());
    lines.filter_map(|line| source.assignment_in_condition(line)).map(|sign| {
        let place = Place::new(source, sign.line(), Remark::Assigns);
        Suspect::new(place, Patch::replace(sign.range(), "=="), true)
    })
}

#[cfg(test)]
fn patched(source: &Source, patch: &Patch) -> String {
    String::from_utf8(source.patched(patch).text.clone()).unwrap()
}
