//! Finds the known mistakes that, together, predict what a program does.

mod exact;
mod near;
mod set;

use std::rc::Rc;

use finalist_problem::Behaviour;

pub use self::set::prints_one_value;
use self::set::{Set, fits, quirks, without};
use crate::trial::{Failure, Trial};
use crate::{Case, Diagnosis, Form, Task};

/// To save time, each form is first held against so many of the smallest trials.
const SCREENING_TRIALS: usize = 100;
/// One mistake can hide another, so a form may foretell so many more failures that did not
/// happen than ones that did.
const HIDDEN_FAILURES: usize = 2;

#[derive(Clone, Default)]
pub struct Theory {
    members: Vec<Form>,
    /// Some wrong outputs are not predicted.
    pub is_near: bool,
    /// Members with too little support. They are not named.
    doubtful: Vec<&'static str>,
    /// The one that fitted best was refuted, so it is no use to fit again.
    is_given_up: bool,
}

impl Theory {
    /// One that names nothing, for good.
    pub fn given_up() -> Self {
        Self { is_given_up: true, ..Self::default() }
    }

    /// Whether more runs might give a theory where there is none.
    pub const fn is_open(&self) -> bool {
        self.is_empty() && !self.is_given_up
    }

    pub const fn has_several_mistakes(&self) -> bool {
        self.members.len() > 1
    }

    pub fn fit(trials: &[Rc<Trial>]) -> Self {
        let mut trials: Vec<&Trial> =
            trials.iter().map(Rc::as_ref).filter(|trial| trial.input.is_modelled()).collect();
        // Small failures refute a wrong theory soonest.
        trials.sort_by_cached_key(|trial| {
            (trial.is_right(), trial.input.effort(), trial.input.size())
        });
        let Some(first) = trials.first().filter(|first| !first.is_right()) else {
            return Self::default();
        };
        let candidates = candidates(first.input.knowledge().forms(), &trials);

        // A crash or a hang may be a fault of its own.
        let set_aside: [&[Failure]; 4] =
            [&[], &[Failure::Crash], &[Failure::Runaway], &[Failure::Crash, Failure::Runaway]];
        let is_seen = |failure: &Failure| trials.iter().any(|trial| trial.shows(*failure));
        let fit_the_rest = |aside: &[Failure]| {
            let kept =
                trials.iter().filter(|trial| !aside.iter().any(|&failure| trial.shows(failure)));
            exact::fit(&candidates, &Vec::from_iter(kept.copied()))
        };
        let exact =
            set_aside.into_iter().filter(|aside| aside.iter().all(is_seen)).find_map(fit_the_rest);
        let (set, doubtful, is_near) = match exact {
            Some((set, doubtful)) => (set, doubtful, false),
            None => {
                let set =
                    near::fit(exact::fit_the_smallest(&candidates, &trials), &candidates, &trials);
                let is_missed =
                    |trial: &&Trial| trial.shows(Failure::Content) && !fits(&set, trial);
                let is_near = trials.iter().any(is_missed);
                (set, Vec::new(), is_near)
            }
        };
        Self { members: set.into_iter().cloned().collect(), is_near, doubtful, is_given_up: false }
    }

    /// The fewest of its mistakes that predict how `trial` shows `failure`. None if they all do not.
    pub fn label(&self, trial: &Trial, failure: Failure) -> Vec<Diagnosis> {
        let mut needed: Set<'_> = self.members.iter().collect();
        let is_explicable = failure.is_modelled() && !trial.is_right() && trial.input.is_modelled();
        if !is_explicable || !fits(&needed, trial) {
            return Vec::new();
        }
        for index in (0..needed.len()).rev() {
            let fewer = without(&needed, index);
            if fits(&fewer, trial) {
                needed = fewer;
            }
        }
        let mistakes = needed.into_iter().map(|form| &form.mistake);
        mistakes.filter(|mistake| !self.doubtful.contains(&mistake.id)).cloned().collect()
    }

    /// Whether a program that is as it says would get `case` wrong.
    pub fn foretells_failure(&self, task: &dyn Task, case: &Case) -> bool {
        let (knowledge, cases) = (task.knowledge(), std::slice::from_ref(case));
        let quirks = quirks(&Vec::from_iter(&self.members));
        !self.is_empty()
            && knowledge.is_modelled(case)
            && !knowledge.predicts(quirks, cases, Behaviour::Printed(&task.answer(cases)))
    }

    pub const fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}

/// The mistakes that each predict `trial` on their own. One trial cannot choose among them.
pub fn alternatives(trial: &Trial) -> Vec<Diagnosis> {
    let forms = trial.input.knowledge().forms();
    let fitting = |is_rare: bool| {
        let such = forms.iter().filter(|form| form.is_rare == is_rare && trial.fits(form.quirks));
        Some(Vec::from_iter(such.map(|form| form.mistake.clone()))).filter(|all| !all.is_empty())
    };
    let mut mistakes: Vec<Diagnosis> = Vec::new();
    for mistake in fitting(false).or_else(|| fitting(true)).unwrap_or_default() {
        if mistakes.iter().all(|listed| listed.id != mistake.id) {
            mistakes.push(mistake);
        }
    }
    mistakes
}

/// The forms that the passing cases do not rule out.
fn candidates<'a>(forms: &'a [Form], trials: &[&Trial]) -> Set<'a> {
    let mut smallest = trials.to_vec();
    smallest.sort_by_cached_key(|trial| trial.input.size());
    smallest.truncate(SCREENING_TRIALS);
    let (passing, failing): (Vec<&Trial>, Vec<_>) =
        smallest.iter().partition(|trial| trial.is_right());
    let is_possible = |form: &&Form| {
        let foretold = |trials: &[&Trial]| {
            trials.iter().filter(|trial| trial.foretold_by(form.quirks)).count()
        };
        let refuting = foretold(&passing);
        refuting <= HIDDEN_FAILURES || refuting <= HIDDEN_FAILURES + foretold(&failing)
    };
    forms.iter().filter(is_possible).collect()
}
