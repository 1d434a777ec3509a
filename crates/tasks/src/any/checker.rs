//! Asks a checker that has testlib's arguments and exit codes.

use finalist_hunt::{Arguments, Death, Lab, Run, plain};
use finalist_problem::{Fault, FaultKind, LayoutFault, Verdict};
use finalist_words::later;

use super::Sample;
use super::helper::{Halt, Helper, Job};

const TRIED_ANSWERS: usize = 3;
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

fn job([input, output, answer]: [&[u8]; 3]) -> Job {
    (input.into(), Arguments::Check { output: output.into(), answer: answer.into() })
}

/// Blames a checker that accepts none of the first few answers. A blank one may only be a stand-in.
pub async fn try_out(lab: &dyn Lab, checker: &Helper, samples: &[Sample]) -> Result<(), Halt> {
    let answered = samples.iter().filter_map(|it| Some((&it.input, it.answer.as_ref()?)));
    let answered =
        answered.filter(|(_, answer)| !answer.trim_ascii().is_empty()).take(TRIED_ANSWERS);
    let texts = Vec::from_iter(answered.map(|(input, answer)| [&input[..], answer, answer]));
    let told = verdicts(lab, checker, &texts).await?;
    match told.first().filter(|_| !told.contains(&Verdict::Accepted)).cloned() {
        Some(Verdict::WrongAnswer(fault) | Verdict::PresentationError(fault)) => {
            Err(checker.mishap(later!("rejects-the-answers", fault), &job(texts[0])).into())
        }
        _ => Ok(()),
    }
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
