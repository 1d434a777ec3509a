//! Judges every case of an output, going on past the wrong ones.

use std::ops::Range;

use super::fault::line_ends;
use super::layout::{Layout, lines};
use crate::{Asked, Fault, Format, Problem, Verdict};

/// How one case was answered.
#[derive(Clone, Debug)]
pub struct Judged {
    /// Of this answer alone.
    pub verdict: Verdict,
    /// The line of its fault, or else its first, from 1.
    pub line: usize,
    /// Its place in the output.
    pub bytes: Range<usize>,
}

/// An output, and the cases judged so far.
pub struct Survey {
    /// With LF line ends.
    pub output: Vec<u8>,
    /// In the order of the cases.
    pub judged: Vec<Judged>,
    lines: usize,
    /// What [`Problem::answer_starts`] makes of the whole output.
    starts: Vec<(usize, usize)>,
}

fn is_blank(line: &[u8]) -> bool {
    line.trim_ascii().is_empty()
}

impl Survey {
    /// With no case judged.
    pub const fn new(output: Vec<u8>) -> Self {
        Self { output, judged: Vec::new(), lines: 0, starts: Vec::new() }
    }

    /// Judges the next of `cases`, if there is one.
    pub fn advance<P: Problem>(&mut self, solver: &mut P::Solver, cases: &[P::Case]) {
        let number = self.judged.len() + 1;
        let Some(case) = cases.get(number - 1) else { return };
        if number == 1 {
            self.starts = P::answer_starts(cases, &Vec::from_iter(lines(&self.output)));
        }
        let asked = Asked { number, case, next: cases.get(number) };
        let start = self.judged.last().map_or(0, |last| last.bytes.end);
        let pending = &self.output[start..];
        let first = lines(pending).take_while(|line| is_blank(line)).count();
        let later = self.starts.partition_point(|&(index, _)| index < number);
        let later = self.starts.get(later).map(|&(index, line)| Later {
            is_next: index == number,
            lines_before: line.saturating_sub(self.lines),
        });
        let (verdict, len) = match P::check_case(solver, &asked, pending, None) {
            Ok((proper, rest)) => self.laid_out(&asked, &proper, pending, rest),
            Err(_) if later.is_some_and(|later| later.lines_before == first) => {
                (Verdict::WrongAnswer(Fault::missing(number, pending)), 0)
            }
            Err(fault) => {
                (Verdict::WrongAnswer(fault), wrong_answer_len::<P>(solver, &asked, pending, later))
            }
        };
        let faulty = match &verdict {
            Verdict::WrongAnswer(fault) | Verdict::PresentationError(fault) => fault.line,
            Verdict::Accepted => None,
        };
        let line = self.lines + faulty.unwrap_or(first) + 1;
        self.lines += line_ends(&pending[..len]);
        self.judged.push(Judged { verdict, line, bytes: start..start + len });
    }

    /// The verdict on an answer with the right content, and how much of `pending` it takes.
    fn laid_out<C>(
        &self,
        asked: &Asked<'_, C>,
        proper: &[u8],
        pending: &[u8],
        rest: &[u8],
    ) -> (Verdict, usize) {
        let mut layout = Layout::after(self.lines);
        let line_end = lines(rest).next().filter(|line| is_blank(line)).map_or(0, <[u8]>::len);
        let len = match layout.compare(asked.number, proper, pending) {
            0 => pending.len() - rest.len() + line_end,
            len => len,
        };
        let after = if asked.next.is_none() { &pending[len..] } else { b"" };
        (layout.finish(asked.number, after), len)
    }
}

/// The first answer that is known to be a later case's.
#[derive(Clone, Copy)]
struct Later {
    is_next: bool,
    lines_before: usize,
}

/// Up to the next case's answer. If that was not found, as many lines as the right answer has.
fn wrong_answer_len<P: Problem>(
    solver: &mut P::Solver,
    asked: &Asked<'_, P::Case>,
    pending: &[u8],
    later: Option<Later>,
) -> usize {
    let most_filled = if asked.next.is_none() || later.is_some_and(|later| later.is_next) {
        usize::MAX
    } else {
        let mut right = Vec::new();
        P::write_answer(solver, asked.number, asked.case, Format::Judge, &mut right);
        line_ends(&right)
    };
    let own = lines(pending).take(later.map_or(usize::MAX, |later| later.lines_before));
    let ends = own.scan(0, |end, line| {
        *end += line.len();
        Some((*end, line))
    });
    ends.filter(|(_, line)| !is_blank(line)).take(most_filled).last().map_or(0, |(end, _)| end)
}
