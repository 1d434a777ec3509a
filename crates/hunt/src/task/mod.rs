//! A problem, as the hunt sees it.

mod case;
mod knowledge;

use finalist_problem::Verdict;

pub use self::case::{Case, Kind};
pub use self::knowledge::{Experiment, Form, Knowledge, OpenPoint, Symmetry, Vocabulary};

/// What a program is meant to do: enough to find a failure and make it small.
pub trait Task {
    /// The kinds of test data, those with the smallest cases first. There is at least one. If one
    /// is called `random`, a long search draws on it most.
    fn kinds(&self) -> &[Kind];

    /// A whole input with these `cases`.
    fn write(&self, cases: &[Case]) -> Vec<u8>;

    /// A right output.
    fn answer(&self, cases: &[Case]) -> Vec<u8>;

    /// Judges any bytes at all as the `output`.
    fn judge(&self, cases: &[Case], output: &[u8]) -> Verdict;

    /// Valid cases that are simpler than `case`, the simplest first. Every chain of them ends.
    fn simpler(&self, case: &Case) -> Vec<Case>;

    /// What helps to say why a program fails.
    fn knowledge(&self) -> &dyn Knowledge {
        &knowledge::Ignorance
    }
}
