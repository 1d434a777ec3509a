//! Finds out why a program lost points, without giving a secret test away.
//!
//! It is the hunt of `stress`, which makes its own inputs. Only if that finds nothing is the failed
//! test shrunk, and then it is shown only if little is left of it.

use std::time::Duration;

use finalist_harness::stress::{Finding, Options, Report, Symptom, stress, test};
use finalist_harness::{Death, Error, Limits, Program};
use finalist_problem::{Mode, Problem, Verdict, check, input_text};

use crate::marks::{Exam, Marks, without_blanks_at_line_ends};
use crate::scheme::Forgiven;

/// How long to search on while nothing is found. That is enough for a file of every kind.
const SEARCH_TIME: Duration = Duration::from_secs(4);

/// The report for a program with these `marks`, unless it passed.
pub fn explain<P: Problem>(
    exam: &Exam<'_, P>,
    program: &Program,
    marks: &Marks,
) -> Result<Option<Report>, Error> {
    let Some((failed, _)) = marks.failures().next() else { return Ok(None) };
    // Under a subtask's shorter limit, a program that is a little slow would seem never to end.
    let limits =
        Limits::new(P::TIME_LIMIT, exam.rules.output_limit, exam.scheme.tests[failed].memory);
    let options = Options::new(0, SEARCH_TIME, limits, 1).brief().ending_early();
    let is_told =
        |finding: &Finding| !is_forgiven(exam, marks, finding) && !is_secret(exam, finding);

    let mut report = stress::<P>(program, options, exam.stop, &|_| {})?;
    report.findings.retain(is_told);
    if report.findings.is_empty() {
        let secret = &exam.files[failed];
        report = test::<P>(program, vec![secret.clone()], options, exam.stop, &|_| {})?;
        let is_shrunk = |finding: &Finding| 2 * finding.input.len() <= secret.text::<P>().len();
        report.findings.retain(|finding| is_told(finding) && is_shrunk(finding));
    }
    Ok(Some(report))
}

/// Those of the findings that are of a kind with the failed tests.
pub fn causes<'a>(report: &'a Report, marks: &Marks) -> Vec<&'a Finding> {
    let is_alike = |finding: &&Finding| {
        marks.failures().any(|(_, symptom)| symptom.id() == finding.symptom.id())
    };
    let alike: Vec<_> = report.findings.iter().filter(is_alike).collect();
    // One fault may crash on a large input and give a wrong answer on a small one. But a program
    // that only met a limit lost nothing by its other faults.
    let met_a_limit = |(_, symptom): (usize, &Symptom)| {
        matches!(symptom, Symptom::Died(Death::Time(_) | Death::Memory(_)))
    };
    if alike.is_empty() && !marks.failures().all(met_a_limit) {
        report.findings.iter().collect()
    } else {
        alike
    }
}

fn cases<P: Problem>(finding: &Finding) -> Vec<P::Case> {
    P::read(&finding.input[..], Mode::Forgiving).flatten().collect()
}

/// Whether `finding` is about blanks or time that cost nothing.
fn is_forgiven<P: Problem>(exam: &Exam<'_, P>, marks: &Marks, finding: &Finding) -> bool {
    if matches!(finding.symptom, Symptom::Died(Death::Time(_))) {
        return !marks.failures().any(|(_, symptom)| matches!(symptom, Symptom::Died(_)));
    }
    let is_layout = |symptom: &Symptom| matches!(symptom, Symptom::PresentationError(_));
    let (cases, has_bad_layout) =
        (cases::<P>(finding), marks.failures().any(|(_, symptom)| is_layout(symptom)));
    let tidy = match exam.forgiven() {
        Forgiven::Nothing => return false,
        // A blank line that is harmless after the last answer is not so after the others.
        Forgiven::FinalBlanks if has_bad_layout => without_blanks_at_line_ends(&finding.output),
        _ => exam.forgiving(&cases, finding.output.clone()),
    };
    matches!(finding.symptom, Symptom::PresentationError(_) | Symptom::WrongAnswer(_))
        && check::<P>(&cases, &tidy, None) == Verdict::Accepted
}

/// A made input can be a test too, as when the coach took the tests from an earlier report.
fn is_secret<P: Problem>(exam: &Exam<'_, P>, finding: &Finding) -> bool {
    let own = cases::<P>(finding);
    let same_size = exam.files.iter().filter(|file| file.cases.len() == own.len());
    same_size.map(|file| input_text::<P>(&file.cases)).any(|text| text == input_text::<P>(&own))
}
