//! `finalist P check`, with the messages and exit codes of testlib.

use std::io::Read;
use std::path::Path;

use finalist_problem::text::count;
use finalist_problem::{Problem, Verdict, answer_text, check};

use crate::args::Check;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::terminal;

const WRONG_ANSWER: Failure = Failure::Code(1);
const PRESENTATION_ERROR: Failure = Failure::Code(2);
pub const JURY_AT_FAULT: Failure = Failure::Code(3);

pub fn run<P: Problem>(args: &Check) -> Outcome {
    let mut cases = Vec::new();
    let keep = |case| {
        cases.push(case);
        true
    };
    let read =
        Input::open(Some(&args.input)).and_then(|mut input| input.read_cases::<P>("check", keep));
    read.map_err(|failure| blame(JURY_AT_FAULT, "FAIL the input cannot be read", failure))?;

    let mut answer = answer_text::<P>(&cases);
    // Far more than any layout of the right content takes, and it bounds the memory.
    let most = (16 << 20) + 8 * answer.len();
    if let Some(path) = &args.answer {
        answer = read_up_to(path, most)
            .map_err(|failure| blame(JURY_AT_FAULT, "FAIL the answer cannot be read", failure))?;
        if let Verdict::WrongAnswer(fault) = check::<P>(&cases, &answer, None) {
            terminal::note(format_args!("FAIL the answer file is wrong: {fault}"));
            return Err(JURY_AT_FAULT);
        }
    }
    let output = read_up_to(&args.output, most).map_err(|failure| {
        blame(PRESENTATION_ERROR, "presentation error: there is no output", failure)
    })?;
    let (outcome, message) = match check::<P>(&cases, &output, args.exact.then_some(&answer)) {
        Verdict::WrongAnswer(fault) => (Err(WRONG_ANSWER), format!("wrong answer: {fault}")),
        _ if output.len() == most => {
            (Err(WRONG_ANSWER), "wrong answer: the output is far too long".into())
        }
        Verdict::PresentationError(fault) => {
            (Err(PRESENTATION_ERROR), format!("presentation error: {fault}"))
        }
        Verdict::Accepted => (Ok(()), format!("ok: {}", count(cases.len(), "case"))),
    };
    terminal::note(message);
    outcome
}

fn read_up_to(path: &Path, most: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = Input::open(Some(path))?.take(most as u64).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| Failure::file("read", path, error))
}

fn blame(verdict: Failure, message: &str, cause: Failure) -> Failure {
    match cause {
        Failure::Trouble(cause) => terminal::note(format_args!("{message}: {cause}")),
        _ => terminal::note(message),
    }
    verdict
}
