//! Judges a whole output that is held in memory.

use finalist_syntax::decode;

use super::fault::{Fault, Verdict};
use super::layout::Layout;
use crate::Problem;

/// A case in its file.
pub struct Asked<'a, C> {
    /// From 1.
    pub number: usize,
    /// The case.
    pub case: &'a C,
    /// The one after it.
    pub next: Option<&'a C>,
}

impl<'a, C> Asked<'a, C> {
    /// Each case of a file.
    pub fn all(cases: &'a [C]) -> impl Iterator<Item = Self> {
        (1..).zip(cases).map(|(number, case)| Self { number, case, next: cases.get(number) })
    }

    /// Fails if this is the last case, and more than blanks are in the `rest` of its `output`.
    pub fn ensure_nothing_follows(&self, output: &[u8], rest: &[u8]) -> Result<(), Fault> {
        let leftover = self.next.is_none().then(|| Fault::leftover(self.number, rest)).flatten();
        leftover.map_or(Ok(()), |fault| Err(fault.at(output, rest)))
    }
}

/// `text` with LF for each CRLF.
pub fn unify_line_ends(text: &[u8]) -> Vec<u8> {
    let is_kept = |&(at, _): &(usize, &u8)| !text[at..].starts_with(b"\r\n");
    text.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect()
}

/// Judges any bytes at all as the `output` for `cases`. Lines may end in LF or CRLF.
///
/// Where several answers are right, `exact` is a right output that holds the only ones to accept.
pub fn check<P: Problem>(cases: &[P::Case], output: &[u8], exact: Option<&[u8]>) -> Verdict {
    let decoded = decode(output);
    let text = unify_line_ends(&decoded);
    let exact = exact.map(|exact| unify_line_ends(&decode(exact)));
    match proper_answers::<P>(cases, &text, exact.as_deref()) {
        Err(fault) => Verdict::WrongAnswer(fault.unplaced()),
        Ok(_) if decoded != output => Verdict::PresentationError(Fault::byte_order_mark()),
        Ok(answers) => {
            let (mut layout, mut rest) = (Layout::default(), &text[..]);
            for (case, answer) in (1..).zip(&answers) {
                rest = &rest[layout.compare(case, answer, rest)..];
            }
            layout.finish(answers.len(), rest)
        }
    }
}

/// Each answer of `output` laid out properly, if all that it says is right.
fn proper_answers<P: Problem>(
    cases: &[P::Case],
    mut output: &[u8],
    mut exact: Option<&[u8]>,
) -> Result<Vec<Vec<u8>>, Fault> {
    let (mut solver, mut answers) = (P::Solver::default(), Vec::new());
    for asked in Asked::all(cases) {
        let answer;
        (answer, output) = P::check_case(&mut solver, &asked, output, exact)?;
        answers.push(answer);
        exact =
            exact.and_then(|exact| Some(P::check_case(&mut solver, &asked, exact, None).ok()?.1));
    }
    Fault::leftover(cases.len(), output).map_or(Ok(answers), Err)
}
