//! Asks a checker that has testlib's arguments and exit codes.

use finalist_hunt::{Arguments, Death, Lab, Run, plain};
use finalist_problem::{Fault, FaultKind, LayoutFault, Verdict};
use finalist_words::later;

use super::helper::{Halt, Helper, Job};

const WRONG_ANSWER: i32 = 1;
/// A presentation error, text after the answer, and an output that ends too soon.
const BAD_FORMAT: [i32; 3] = [2, 4, 8];

/// For each of `texts`, which are an input, the output to judge and a right answer.
pub async fn verdicts(
    lab: &dyn Lab,
    checker: &Helper,
    texts: &[[&[u8]; 3]],
) -> Result<Vec<Verdict>, Halt> {
    let jobs = Vec::from_iter(texts.iter().map(|&texts| job(texts)));
    let runs = checker.run(lab, &jobs, |run| verdict(run).is_some()).await?;
    Ok(runs.iter().filter_map(verdict).collect())
}

pub fn job([input, output, answer]: [&[u8]; 3]) -> Job {
    (input.into(), Arguments::Check { output: output.into(), answer: answer.into() })
}

/// `None` if the checker itself has failed.
fn verdict(run: &Run) -> Option<Verdict> {
    let said = [&run.stderr, &run.stdout].map(|text| text.trim_ascii());
    let said = said.into_iter().find(|text| !text.is_empty()).unwrap_or_default();
    let last_line = plain(said.rsplit(|&byte| byte == b'\n').next().unwrap_or_default());
    let fault = |kind| match last_line.clone() {
        words if words.is_empty() => Fault::new(0, kind, later!("checker-rejects")),
        words => Fault::new(0, kind, later!("checker-says", words)),
    };
    match run.death {
        None => Some(Verdict::Accepted),
        Some(Death::Exit(WRONG_ANSWER)) if !is_an_accident(&run.stderr) => {
            Some(Verdict::WrongAnswer(fault(FaultKind::WrongResult)))
        }
        Some(Death::Exit(code)) if BAD_FORMAT.contains(&code) => {
            Some(Verdict::PresentationError(fault(FaultKind::Layout(LayoutFault::Spacing))))
        }
        Some(_) => None,
    }
}

/// An exception ends Python and Java with the code of a wrong answer. Only an assertion means that.
fn is_an_accident(stderr: &[u8]) -> bool {
    let said = String::from_utf8_lossy(stderr);
    (said.contains("Traceback (most recent") || said.contains("Exception in thread"))
        && !said.contains("AssertionError")
}
