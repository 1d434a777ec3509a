//! [`check`](crate::check) for files of any size, one case at a time.

use std::fmt;
use std::io::{self, Read};

use finalist_syntax::{decode, decoding};
use finalist_words::{later, say};

use super::layout::Layout;
use crate::{Asked, Fault, FaultKind, Format, Problem, Verdict, unify_line_ends};

/// So much of an output is at hand as a rule, which is far more than a usual answer.
const WINDOW: usize = 64 << 10;
/// An answer is taken to be whole if so much other text follows it within the window.
const LOOKAHEAD: usize = WINDOW / 8;
/// However it is laid out, one answer may take this much, and so many times the right one's length.
const MOST_SLACK: usize = 16 << 20;
const MOST_STRETCH: usize = 8;

/// How a [`Check`] ends. It displays as a checker's message.
#[derive(Debug)]
pub enum Ruling {
    /// With the number of cases.
    Judged(Verdict, usize),
    /// The input cannot be read, for this reason.
    NoInput(String),
    /// There is nothing to judge.
    NoCase,
    /// The jury's own answer is wrong.
    WrongAnswerFile(Fault),
    /// The jury's own answer cannot be read.
    NoAnswerFile(io::Error),
    /// The output cannot be read.
    NoOutput(io::Error),
}

impl Ruling {
    /// testlib's.
    pub const fn exit_code(&self) -> u8 {
        match self {
            Self::Judged(Verdict::Accepted, _) => 0,
            Self::Judged(Verdict::WrongAnswer(_), _) => 1,
            Self::Judged(Verdict::PresentationError(_), _) | Self::NoOutput(_) => 2,
            _ => 3,
        }
    }

    /// What follows testlib's word for the verdict.
    pub fn message(&self) -> String {
        match self {
            Self::Judged(Verdict::Accepted, cases) => say!("cases", cases),
            Self::Judged(Verdict::WrongAnswer(fault) | Verdict::PresentationError(fault), _) => {
                fault.to_string()
            }
            Self::NoInput(why) => say!("no-input", why),
            Self::NoCase => say!("no-case"),
            Self::WrongAnswerFile(fault) => say!("wrong-answer-file", fault),
            Self::NoAnswerFile(error) => say!("no-answer-file", error),
            Self::NoOutput(error) => say!("no-output", error),
        }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict =
            ["ok", "wrong answer", "wrong output format", "FAIL"][usize::from(self.exit_code())];
        write!(f, "{verdict} {}", self.message())
    }
}

/// Judges an output, and the jury's answer if there is one, as the cases come.
pub struct Check<'a, P: Problem> {
    solver: P::Solver,
    /// It waits for the next, whose name may end its answer.
    waiting: Option<P::Case>,
    judged: usize,
    output: Reading<'a>,
    answer: Option<Reading<'a>>,
    is_exact: bool,
}

/// A file, or why it could not be opened.
pub type Opened<'a> = io::Result<Box<dyn Read + 'a>>;

impl<'a, P: Problem> Check<'a, P> {
    /// With `is_exact`, only the choices of `answer` are right, or else our own.
    pub fn new(output: Opened<'a>, answer: Option<Opened<'a>>, is_exact: bool) -> Self {
        let (output, answer) = (Output::open(output), answer.map(Output::open));
        Self { solver: P::Solver::default(), waiting: None, judged: 0, output, answer, is_exact }
    }

    /// Takes the next case.
    pub fn push(&mut self, next: P::Case) {
        self.judge_waiting(Some(&next));
        self.waiting = Some(next);
    }

    /// The jury's faults come before the contestant's.
    pub fn finish(mut self) -> Ruling {
        self.judge_waiting(None);
        let verdict = |reading: Reading<'_>| match reading {
            Ok(output) => Ok(output.finish(self.judged)),
            Err(Stopped::Wrong(fault)) => Ok(Verdict::WrongAnswer(fault)),
            Err(Stopped::Unreadable(error)) => Err(error),
        };
        match (self.answer.map(verdict), verdict(self.output)) {
            _ if self.judged == 0 => Ruling::NoCase,
            (Some(Err(error)), _) => Ruling::NoAnswerFile(error),
            (Some(Ok(Verdict::WrongAnswer(fault))), _) => Ruling::WrongAnswerFile(fault),
            (_, Err(error)) => Ruling::NoOutput(error),
            (_, Ok(verdict)) => Ruling::Judged(verdict, self.judged),
        }
    }

    fn judge_waiting(&mut self, next: Option<&P::Case>) {
        let Some(case) = &self.waiting.take() else { return };
        self.judged += 1;
        let (asked, solver) = (Asked { number: self.judged, case, next }, &mut self.solver);
        let exact = match &mut self.answer {
            Some(answer) => advance::<P>(answer, solver, &asked, None),
            None => self.is_exact.then(|| right_answer::<P>(solver, &asked)),
        };
        advance::<P>(&mut self.output, solver, &asked, exact.as_deref().filter(|_| self.is_exact));
    }
}

fn right_answer<P: Problem>(solver: &mut P::Solver, asked: &Asked<'_, P::Case>) -> Vec<u8> {
    let mut answer = Vec::new();
    P::write_answer(solver, asked.number, asked.case, Format::Judge, &mut answer);
    answer
}

/// Judges one more answer of `reading`, and returns its proper form if it is right.
fn advance<P: Problem>(
    reading: &mut Reading<'_>,
    solver: &mut P::Solver,
    asked: &Asked<'_, P::Case>,
    exact: Option<&[u8]>,
) -> Option<Vec<u8>> {
    let judged = reading.as_mut().ok()?.judge::<P>(solver, asked, exact);
    judged.map_err(|stopped| *reading = Err(stopped)).ok()
}

type Reading<'a> = Result<Output<'a>, Stopped>;

enum Stopped {
    Wrong(Fault),
    Unreadable(io::Error),
}

/// A window on an output, in UTF-8 and with LF for each CRLF.
struct Output<'a> {
    source: Box<dyn Read + 'a>,
    text: Vec<u8>,
    judged: usize,
    has_ended: bool,
    has_mark: bool,
    layout: Layout,
}

impl<'a> Output<'a> {
    fn open(source: Opened<'a>) -> Reading<'a> {
        let (mut source, mut head) = (source.map_err(Stopped::Unreadable)?, Vec::new());
        source.by_ref().take(3).read_to_end(&mut head).map_err(Stopped::Unreadable)?;
        let has_mark = decode(&head) != head;
        let source = Box::new(decoding(io::Cursor::new(head).chain(source)));
        Ok(Self {
            source,
            text: Vec::new(),
            judged: 0,
            has_ended: false,
            has_mark,
            layout: Layout::default(),
        })
    }

    /// Reads on until `wanted` bytes wait to be judged, if there are so many.
    fn fill(&mut self, wanted: usize) -> Result<(), Stopped> {
        while !self.has_ended && self.text.len() - self.judged < wanted {
            self.text.drain(..std::mem::take(&mut self.judged));
            let mut more = Vec::from_iter(self.text.pop());
            let count = self.source.by_ref().take(WINDOW as u64).read_to_end(&mut more);
            self.has_ended = count.map_err(Stopped::Unreadable)? < WINDOW;
            self.text.append(&mut unify_line_ends(&more));
        }
        Ok(())
    }

    fn judge<P: Problem>(
        &mut self,
        solver: &mut P::Solver,
        asked: &Asked<'_, P::Case>,
        exact: Option<&[u8]>,
    ) -> Result<Vec<u8>, Stopped> {
        self.fill(WINDOW)?;
        let mut is_widest = false;
        loop {
            let pending = &self.text[self.judged..];
            let checked = P::check_case(solver, asked, pending, exact);
            // Near the window's end, more text could change how the answer reads.
            let is_clear =
                checked.as_ref().is_ok_and(|(_, rest)| rest.trim_ascii().len() > LOOKAHEAD);
            if is_clear || self.has_ended || is_widest {
                let (proper, rest) = checked.map_err(|fault| Stopped::Wrong(fault.unplaced()))?;
                let laid_out = self.layout.compare(asked.number, &proper, pending);
                self.judged += laid_out.max(pending.len() - rest.len());
                return Ok(proper);
            }
            self.fill(MOST_SLACK + MOST_STRETCH * right_answer::<P>(solver, asked).len())?;
            is_widest = true;
        }
    }

    fn finish(self, last: usize) -> Verdict {
        if !self.has_ended {
            Verdict::WrongAnswer(Fault::new(0, FaultKind::Leftover, later!("output-too-long")))
        } else if self.has_mark {
            Verdict::PresentationError(Fault::byte_order_mark())
        } else {
            self.layout.finish(last, &self.text[self.judged..])
        }
    }
}
