//! One way to fail, and which of the single cases bear on it.

use std::rc::Rc;

use crate::corpus::Corpus;
use crate::evidence::rule::{Example, Rule};
use crate::ledger::Ledger;
use crate::trial::{Failure, Trial, Trials};

/// With fewer failures than this, a failure is rare, and cases like them are tried too.
pub const RARE: usize = 12;

pub struct Study<'a> {
    /// What it has told is not under study.
    pub ledger: &'a Ledger,
    pub failure: Failure,
    /// The ids of the known mistakes behind it. With none, it is about the failures that none explains.
    pub mistakes: Vec<&'static str>,
    /// A run whose way to be wrong is the only one under study.
    pub like: Option<Rc<Trial>>,
    /// The facts are those of the right answer, so they do not fit the layout of a wrong one.
    needs_right_answers: bool,
}

impl<'a> Study<'a> {
    /// Of the way in which `trial` shows `failure`.
    pub fn new(ledger: &'a Ledger, trial: &Trial, failure: Failure) -> Self {
        let needs_right_answers = failure.is_slip() && trial.is_right();
        let study = Self { ledger, failure, mistakes: Vec::new(), like: None, needs_right_answers };
        Self { mistakes: study.mistakes_of(trial), ..study }
    }

    pub fn mistakes_of(&self, trial: &Trial) -> Vec<&'static str> {
        self.ledger.theory.label(trial, self.failure).iter().map(|mistake| mistake.id).collect()
    }

    pub fn is_of_its_way(&self, trial: &Trial) -> bool {
        self.like.as_ref().is_none_or(|like| like.way() == trial.way())
    }

    /// Whether `trial` fails in this way, clearly does not, or tells nothing.
    pub fn fails(&self, trial: &Trial) -> Option<bool> {
        let is_alike = || {
            let own = self.mistakes_of(trial);
            own.is_empty() == self.mistakes.is_empty()
                && self.mistakes.iter().all(|id| own.contains(id))
                && self.is_of_its_way(trial)
        };
        if self.needs_right_answers && !trial.is_right() {
            None
        } else if trial.clears(self.failure) {
            Some(false)
        } else {
            (self.ledger.is_untold(trial, self.failure) && is_alike()).then_some(true)
        }
    }

    /// Those of `trials` that tell something.
    pub fn examples<'t>(&self, trials: &'t [Rc<Trial>]) -> Vec<Example<'t>> {
        trials.iter().filter_map(|trial| Some((trial.input.facts(), self.fails(trial)?))).collect()
    }

    /// The single cases that fail in this way, and of which `rule` holds.
    pub fn failing(&self, corpus: &Corpus, rule: Option<&Rule>) -> Trials {
        let fails = |trial: &Rc<Trial>| {
            self.fails(trial) == Some(true)
                && rule.is_none_or(|rule| rule.holds(trial.input.facts()))
        };
        corpus.singles().into_iter().filter(fails).collect()
    }
}
