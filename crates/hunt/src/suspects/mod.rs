//! Lines that may be to blame, each with the patch that would show it.
//!
//! No patch here moves a line, so what a patched copy says about its lines is true of the source.

mod habits;
mod unset;
mod warned;

use finalist_source::Patch;

pub use self::habits::{files, wait};
pub use self::unset::locals;
use self::warned::mend;
use crate::evidence::warning::{Suspicion, warnings};
use crate::place::Place;
use crate::{Habit, Subject};

#[derive(Clone)]
pub struct Suspect {
    pub place: Place,
    pub patch: Patch,
    /// What the program has, if this line is to blame.
    pub habit: Option<Habit>,
    /// Whether right programs hardly ever have such a line, or are never changed by its mend.
    pub is_sure: bool,
}

/// Those that any failure of `subject` may come of, the sure ones first.
pub fn of(subject: &Subject) -> Vec<Suspect> {
    let Some(source) = &subject.source else { return Vec::new() };
    let mut suspects = Vec::from_iter(returns(subject));
    suspects.extend(habits::mixed_streams(source));
    for warning in warnings(&subject.warnings, source) {
        let is_new = |patch: &Patch| suspects.iter().all(|old| old.patch != *patch);
        let patch = mend(source, &warning).filter(|_| warning.suspicion != Suspicion::NoReturn);
        suspects.extend(patch.filter(is_new).map(|patch| Suspect {
            place: Place::of_warning(source, &warning),
            patch,
            habit: None,
            is_sure: warning.is_sure,
        }));
    }
    suspects
}

/// The functions that can end without a `return`. A new compiler may make anything of one, so
/// they are mended all at once.
pub fn returns(subject: &Subject) -> Option<Suspect> {
    let source = subject.source.as_ref()?;
    let mut all = warnings(&subject.warnings, source);
    all.retain(|warning| warning.suspicion == Suspicion::NoReturn);
    let patch = Patch::combined(all.iter().filter_map(|warning| mend(source, warning)))?;
    let place = Place::of_warning(source, all.iter().find(|one| mend(source, one).is_some())?);
    Some(Suspect { place, patch, habit: None, is_sure: true })
}

#[cfg(test)]
fn patched(source: &crate::Source, patch: &Patch) -> String {
    String::from_utf8(source.patched(patch).text.clone()).unwrap()
}
