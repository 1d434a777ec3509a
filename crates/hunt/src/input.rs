//! An input, with what its task says of it.

use std::cell::OnceCell;
use std::rc::Rc;

use finalist_problem::clues::Fact;

use crate::{Case, Kind, Knowledge, Task};

/// A case of more [effort](Knowledge::effort) takes a plain program noticeable time.
pub const MOST_LIGHT_EFFORT: usize = 10;

/// No search is long on a light input of so few words, however badly it is written.
const TINY: usize = 80;

/// Why an input is run, which decides what its result counts for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To find a failure. It counts as evidence too.
    Search,
    /// To learn which cases fail.
    Evidence,
    /// As one step of many, such as those of a shrink.
    Experiment,
}

#[derive(Clone)]
pub struct Input {
    pub task: Rc<dyn Task>,
    pub cases: Vec<Case>,
    /// What the program gets.
    pub text: Rc<[u8]>,
    /// The name of the kind of test data that it comes from.
    pub kind: &'static str,
    pub purpose: Purpose,
    facts: Rc<OnceCell<Vec<Fact>>>,
}

impl Input {
    pub fn new(task: &Rc<dyn Task>, cases: Vec<Case>, kind: &'static str) -> Self {
        let (text, purpose) = (task.write(&cases).into(), Purpose::Search);
        Self { task: task.clone(), cases, text, kind, purpose, facts: Rc::default() }
    }

    /// The first `count` cases of `kind`, each as an input of its own.
    pub fn singles(task: &Rc<dyn Task>, kind: &Kind, seed: u64, count: usize) -> Vec<Self> {
        let single = |case| Self::new(task, vec![case], kind.name);
        (kind.make)(seed, count).into_iter().map(single).collect()
    }

    /// An input of the same kind with other `cases`, for an experiment.
    pub fn with(&self, cases: Vec<Case>) -> Self {
        Self { purpose: Purpose::Experiment, ..Self::new(&self.task, cases, self.kind) }
    }

    pub fn into_evidence(self) -> Self {
        Self { purpose: Purpose::Evidence, ..self }
    }

    /// The same cases, in the user's own `text`.
    pub fn written_as(self, text: Vec<u8>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn knowledge(&self) -> &dyn Knowledge {
        self.task.knowledge()
    }

    /// The number of its words.
    pub fn size(&self) -> usize {
        self.text.iter().filter(|byte| byte.is_ascii_whitespace()).count()
    }

    /// The effort of each case.
    pub fn efforts(&self) -> impl Iterator<Item = usize> {
        self.cases.iter().map(|case| self.knowledge().effort(case))
    }

    /// That of its hardest case.
    pub fn effort(&self) -> usize {
        self.efforts().max().unwrap_or(0)
    }

    pub fn is_heavy(&self) -> bool {
        self.effort() > MOST_LIGHT_EFFORT
    }

    pub fn is_tiny(&self) -> bool {
        self.size() <= TINY && !self.is_heavy()
    }

    /// Whether only a program that never ends can run out of time on it.
    pub fn is_surely_quick(&self) -> bool {
        self.is_tiny() && !self.task.is_opaque()
    }

    pub fn is_modelled(&self) -> bool {
        self.cases.iter().all(|case| self.knowledge().is_modelled(case))
    }

    /// The facts of its last case.
    pub fn facts(&self) -> &[Fact] {
        let of_last = || self.cases.last().map(|case| self.knowledge().facts(case));
        self.facts.get_or_init(|| of_last().unwrap_or_default())
    }

    /// Whether a judge's data may lack a case like its last.
    pub fn is_corner(&self) -> bool {
        self.facts().iter().any(Fact::is_corner)
    }
}
