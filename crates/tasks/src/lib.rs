//! Makes a [`Task`] for the hunt out of one of finalist's own problems, or out of [`any`] other.
//!
//! The hunt knows nothing of the kits, and the kits nothing of sources or runs. This crate joins
//! them. It serves finalist's own front ends, is not for importers, and may change.

pub mod any;
mod file;
mod foreign;
mod inside;
mod knowledge;
mod shortcuts;
mod telltales;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use finalist_hunt::{Case, Form, Kind, Knowledge, Symmetry, Task};
use finalist_problem::{Problem, Verdict, answer_text, check, input_text};

pub use crate::file::TestFile;
pub use crate::foreign::*;
pub use crate::shortcuts::mistakes as search_mistakes;

finalist_words::catalogue!();

/// `P`, as the hunt sees it. A thread gets the same value each time, so its hunts can share cases.
pub fn task<P: Problem>() -> Rc<dyn Task> {
    thread_local!(static TASKS: RefCell<BTreeMap<&'static str, Rc<dyn Task>>> = RefCell::default());
    TASKS.with_borrow_mut(|tasks| tasks.entry(P::NAME).or_insert_with(new_task::<P>).clone())
}

fn new_task<P: Problem>() -> Rc<dyn Task> {
    Rc::new(Builtin::<P> {
        kinds: P::KINDS.iter().map(kind).collect(),
        varied: P::CLUES.varied.map(kind),
        heaviest: kind(P::CLUES.heaviest),
        forms: knowledge::forms::<P>(),
        symmetries: knowledge::symmetries::<P>(),
        problem: std::marker::PhantomData,
    })
}

/// A problem's own cases, as the hunt takes them.
pub fn cases<C: 'static>(cases: impl IntoIterator<Item = C>) -> Vec<Case> {
    cases.into_iter().map(Case::new).collect()
}

struct Builtin<P> {
    kinds: Vec<Kind>,
    varied: Option<Kind>,
    heaviest: Kind,
    forms: Vec<Form>,
    symmetries: Vec<Symmetry>,
    problem: std::marker::PhantomData<P>,
}

impl<P: Problem> Task for Builtin<P> {
    fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    fn write(&self, cases: &[Case]) -> Vec<u8> {
        input_text::<P>(&own(cases))
    }

    fn answer(&self, cases: &[Case]) -> Vec<u8> {
        answer_text::<P>(&own(cases))
    }

    fn judge(&self, cases: &[Case], output: &[u8]) -> Verdict {
        check::<P>(&own(cases), output, None)
    }

    fn simpler(&self, case: &Case) -> Vec<Case> {
        cases(P::simpler(case.value()))
    }

    fn knowledge(&self) -> &dyn Knowledge {
        self
    }
}

fn kind<C>(kind: &'static finalist_problem::Kind<C>) -> Kind {
    let make = Box::new(|seed, count| cases(kind.cases(seed).take(count)));
    Kind { name: kind.name, count: kind.count, make }
}

/// The hunt's cases as the problem's own. A model is asked about one case thousands of times, so
/// that is not copied.
fn own<C: Clone + 'static>(cases: &[Case]) -> Cow<'_, [C]> {
    match cases {
        [case] => std::slice::from_ref(case.value()).into(),
        _ => cases.iter().map(Case::value).cloned().collect(),
    }
}
