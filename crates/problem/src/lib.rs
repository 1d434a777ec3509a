//! The one trait through which finalist's generic commands see a problem.

mod rng;

use std::io::Read;

use finalist_syntax::{Mode, Reader};
pub use rng::Rng;

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// As the judge wants it.
    Judge,
    /// One JSON object on one line.
    Json,
}

/// A contest problem. The two kits implement it, each on a type with no value.
pub trait Problem: 'static {
    /// The problem's word on the command line.
    const NAME: &'static str;

    /// One case of the input.
    type Case: Clone + Send + Sync;

    /// What is worth keeping from one case to the next. Each thread has its own.
    type Solver: Default;

    /// The cases in `source`, one at a time.
    fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, Self::Case>;

    /// Roughly how many microseconds `case` is worth, to share cases out among threads.
    fn effort(case: &Self::Case) -> usize;

    /// Solves `case`, which has this `number` in its file counting from 1, and appends the answer.
    fn write_answer(
        solver: &mut Self::Solver,
        number: usize,
        case: &Self::Case,
        format: Format,
        out: &mut Vec<u8>,
    );
}
