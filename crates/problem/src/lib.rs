//! The one trait through which finalist's generic commands see a problem, and the pure
//! functions that need nothing more: generating inputs and checking outputs.

mod data;
mod judge;

use std::io::Read;
use std::time::Duration;

/// Only [`embed!`] uses it.
#[doc(hidden)]
pub use const_str::replace;
pub use finalist_syntax::{Mode, Reader};

pub use crate::data::homework::Homework;
pub use crate::data::kind::Kind;
pub use crate::data::materials::{Flawed, Materials};
pub use crate::data::rng::Rng;
pub use crate::judge::check::{Asked, check, unify_line_ends};
pub use crate::judge::fault::{Fault, FaultKind, LayoutFault, Verdict};
pub use crate::judge::layout::difference;
pub use crate::judge::mistake::{Behaviour, Mistake, Model, Quirks};
pub use crate::judge::{clues, game, streamed, survey};

finalist_words::catalogue!();

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The known ways to get the problem wrong, the commonest first. A rarer form of a mistake is
    /// an entry of its own, with the same id.
    const MISTAKES: &'static [Mistake<Self::Case>];

    /// What helps the hunt to explain a failure.
    const CLUES: clues::Clues<Self::Case>;

    /// The line that ends each case, if there is one and answers are not numbered. A file can
    /// then be read in pieces.
    const CASE_END: Option<&'static [u8]>;

    /// How long a textbook program may take on a file of any kind, with plenty to spare.
    const TIME_LIMIT: Duration;

    /// The fixed parts of its contest package.
    const MATERIALS: Materials;

    /// What it needs besides to be set as homework.
    const HOMEWORK: Homework<Self::Case>;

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

    /// Judges what the answer at the start of `output` says, whatever its layout. Returns it laid
    /// out properly, and what follows it. Where several answers are right, `exact` is the only one
    /// to accept. [`check`] judges a whole output, with its layout.
    fn check_case<'o>(
        solver: &mut Self::Solver,
        asked: &Asked<'_, Self::Case>,
        output: &'o [u8],
        exact: Option<&[u8]>,
    ) -> Result<(Vec<u8>, &'o [u8]), Fault>;

    /// The answers, right or wrong, that can be told apart in the `lines` of an output: the index
    /// of each one's case, and of its first line. Both rise.
    fn answer_starts(cases: &[Self::Case], lines: &[&[u8]]) -> Vec<(usize, usize)>;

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

/// The mistakes at which a kind of test data aims. They steer the data of a package, so one more
/// of them would change what a seed gives.
pub fn aimed_mistakes<P: Problem>() -> impl Iterator<Item = &'static Mistake<P::Case>> {
    P::MISTAKES.iter().filter(|mistake| mistake.kind.is_some())
}

/// Whether `head`, the start of a file, reads as input for `P`.
pub fn starts_as<P: Problem>(head: &[u8]) -> bool {
    // No input of another problem reads as the start of a case for so long.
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
