//! The one trait through which finalist's generic commands see a problem, and the pure
//! functions that need nothing more: generating, checking, shrinking and matching mistakes.

mod data;
mod judge;
mod present;

use std::io::Read;
use std::time::Duration;

#[doc(hidden)]
pub use const_str::replace;
pub use finalist_syntax::{Mode, Reader};

#[doc(hidden)]
pub use crate::data::homework::Homework;
pub use crate::data::kind::Kind;
#[doc(hidden)]
pub use crate::data::materials::{Flawed, Materials};
pub use crate::data::rng::Rng;
pub use crate::judge::check::{Fault, Verdict, check};
#[doc(hidden)]
pub use crate::judge::check::{difference, unify_line_ends};
pub use crate::judge::mistake::{Behaviour, Mistake, Suspects};
#[doc(hidden)]
pub use crate::judge::{clues, streamed, survey};
#[doc(hidden)]
pub use crate::present::{english, svg};

finalist_words::catalogue!();

#[doc(hidden)]
#[deprecated = "these serve finalist's own reports"]
pub mod text {
    pub use crate::english::{count, listed, paragraph};
    pub use crate::svg::{svg, svg_text, xml};
}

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
///
/// It is for calling: it grows with the commands, so other crates should not implement it.
pub trait Problem: 'static {
    /// The problem's word on the command line.
    const NAME: &'static str;

    /// The last line of an input.
    const TERMINATOR: &'static str;

    /// The kinds of test data, those with the smallest cases first. One is called `random`.
    const KINDS: &'static [Kind<Self::Case>];

    /// The known ways to get the problem wrong.
    const MISTAKES: &'static [Mistake<Self::Case>];

    /// What helps the hunt to explain a failure.
    #[doc(hidden)]
    const CLUES: clues::Clues<Self::Case> = clues::Clues::NONE;

    /// The line that ends each case, if there is one and answers are not numbered. A file can
    /// then be read in pieces.
    #[doc(hidden)]
    const CASE_END: Option<&'static [u8]> = None;

    /// How long a textbook program may take on a file of any kind, with plenty to spare.
    const TIME_LIMIT: Duration;

    /// The fixed parts of its contest package.
    const MATERIALS: Materials;

    /// What it needs besides to be set as homework.
    #[doc(hidden)]
    const HOMEWORK: Homework<Self::Case> = Homework::NONE;

    /// One case of the input.
    type Case: Clone + Send + Sync;

    /// What is worth keeping from one case to the next. Each thread has its own.
    type Solver: Default;

    /// The cases in `source`, one at a time.
    fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, Self::Case>;

    /// Roughly how many microseconds `case` is worth, to share cases out among threads.
    fn effort(case: &Self::Case) -> usize;

    /// Appends `case` in the judge's input format.
    fn write_case(case: &Self::Case, out: &mut Vec<u8>);

    /// Solves `case`, which has this `number` in its file counting from 1, and appends the answer.
    fn write_answer(
        solver: &mut Self::Solver,
        number: usize,
        case: &Self::Case,
        format: Format,
        out: &mut Vec<u8>,
    );

    /// Judges what `output` says, whatever its layout, and returns each case's answer laid out
    /// properly. Where several answers are right, `exact` is an output that holds the only ones
    /// to accept. [`check`] adds the layout.
    fn check_content(
        cases: &[Self::Case],
        output: &[u8],
        exact: Option<&[u8]>,
    ) -> Result<Vec<Vec<u8>>, Fault>;

    /// Whether only one output is right for `case`.
    fn has_one_answer(case: &Self::Case) -> bool;

    /// Valid cases that are simpler than `case`, the simplest first. Every chain of them ends.
    fn simpler(case: &Self::Case) -> Vec<Self::Case>;
}

/// A whole input file.
pub fn input_text<P: Problem>(cases: &[P::Case]) -> Vec<u8> {
    let mut text = Vec::new();
    cases.iter().for_each(|case| P::write_case(case, &mut text));
    [&text, P::TERMINATOR.as_bytes(), b"\n"].concat()
}

/// The judge's output for a whole file.
pub fn answer_text<P: Problem>(cases: &[P::Case]) -> Vec<u8> {
    let (mut solver, mut text) = (P::Solver::default(), Vec::new());
    for (number, case) in (1..).zip(cases) {
        P::write_answer(&mut solver, number, case, Format::Judge, &mut text);
    }
    text
}

/// The kind of test data that has this name.
pub fn kind<P: Problem>(name: &str) -> Option<&'static Kind<P::Case>> {
    P::KINDS.iter().find(|kind| kind.name == name)
}

/// Whether `head`, the start of a file, reads as input for `P`.
#[doc(hidden)]
pub fn starts_as<P: Problem>(head: &[u8]) -> bool {
    const CONVINCING_LINES: u64 = 100;
    match P::read(head, Mode::Forgiving).next() {
        Some(Ok(_)) => true,
        // A first case that is longer than `head`.
        Some(Err(finalist_syntax::ReadError::Invalid(error))) => {
            let lines = head.iter().filter(|&&byte| byte == b'\n').count() as u64;
            error.span().line() >= lines.max(CONVINCING_LINES)
        }
        _ => false,
    }
}
