//! A problem, as the hunt sees it.

mod case;
mod knowledge;

use std::future::ready;
use std::ops::Range;

use finalist_problem::Verdict;

pub use self::case::{Case, Kind};
pub use self::knowledge::{Experiment, Form, Knowledge, OpenPoint, Symmetry, Vocabulary};
use crate::{Lab, Reply};

/// What a program is meant to do: enough to find a failure and make it small.
///
/// The methods that are given a lab are for a task whose inputs and verdicts come from programs.
#[expect(unused_variables, reason = "the defaults name their arguments for the reader")]
pub trait Task {
    /// The kinds of test data, those with the smallest cases first. If one is called `random`, a
    /// long search draws on it most. Only an [opaque](Self::is_opaque) task has none.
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

    /// Whether each case is a whole input in an unknown format. Cases then cannot be joined, and a
    /// short one may well be much work.
    fn is_opaque(&self) -> bool {
        false
    }

    /// For an opaque task: the cases for these `seeds`, as far as they give any.
    fn draw<'a>(&'a self, lab: &'a dyn Lab, seeds: Range<u64>) -> Reply<'a, Vec<Case>> {
        Box::pin(ready(Ok(Vec::new())))
    }

    /// The simpler cases, some in each `round` from 0 up. `None` when there are no more.
    fn simpler_in_round<'a>(
        &'a self,
        lab: &'a dyn Lab,
        case: &'a Case,
        round: usize,
    ) -> Reply<'a, Option<Vec<Case>>> {
        Box::pin(ready(Ok((round == 0).then(|| self.simpler(case)))))
    }

    /// Gets ready to [judge](Self::judge) each of these `outputs` for its cases.
    fn prepare_verdicts<'a>(
        &'a self,
        lab: &'a dyn Lab,
        outputs: &'a [(&'a [Case], &'a [u8])],
    ) -> Reply<'a, ()> {
        Box::pin(ready(Ok(())))
    }

    /// Stops the hunt unless the answers to `cases` are sure enough to accuse a program by.
    fn vouch<'a>(&'a self, lab: &'a dyn Lab, cases: &'a [Case]) -> Reply<'a, ()> {
        Box::pin(ready(Ok(())))
    }
}
