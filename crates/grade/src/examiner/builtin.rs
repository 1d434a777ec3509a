//! Grades one of finalist's own problems.
//!
//! Why a program lost points is found by the hunt of `stress`, which makes its own inputs. Only if
//! that finds nothing is the failed test shrunk, and then it is shown only if little is left of it.

use std::time::Duration;

use finalist_harness::stress::{Finding, Options, Report, Symptom, TestFile, examine, test};
use finalist_harness::{Death, Error, Limits, Program};
use finalist_problem::{Mode, Problem, Verdict, answer_text, check, input_text};

use super::Examiner;
use crate::marks::{Exam, Marks, have_same_words};
use crate::scheme::{Forgiven, Scheme, Test};

/// How long to search on while nothing is found. That is enough for a file of every kind.
const SEARCH_TIME: Duration = Duration::from_secs(4);

pub struct Builtin<P: Problem> {
    files: Vec<TestFile<P::Case>>,
}

impl<P: Problem> Builtin<P> {
    pub fn new(scheme: &Scheme) -> Self {
        let file = |test: &Test| {
            TestFile::new::<P>(test.name.clone(), cases::<P>(&test.text), Some(test.text.clone()))
        };
        Self { files: scheme.tests.iter().map(file).collect() }
    }

    /// A made input can be a test too, as when the coach took the tests from an earlier report.
    fn is_secret(&self, finding: &Finding) -> bool {
        let own = cases::<P>(&finding.input);
        let same_size = self.files.iter().filter(|file| file.cases.len() == own.len());
        same_size.map(|file| input_text::<P>(&file.cases)).any(|text| text == input_text::<P>(&own))
    }
}

impl<P: Problem> Examiner for Builtin<P> {
    fn input(&self, index: usize) -> Vec<u8> {
        self.files[index].text::<P>()
    }

    fn judge(
        &self,
        exam: &Exam<'_>,
        index: usize,
        output: Vec<u8>,
    ) -> Result<Option<Symptom>, Error> {
        let cases = &self.files[index].cases;
        Ok(Symptom::of(check::<P>(cases, &forgiving::<P>(exam, cases, output), None)))
    }

    fn explain(
        &self,
        exam: &Exam<'_>,
        program: &Program,
        marks: &Marks,
        failed: usize,
    ) -> Result<Report, Error> {
        // Under a subtask's shorter limit, a program that is a little slow would seem never to end.
        let limits =
            Limits::new(P::TIME_LIMIT, exam.rules.output_limit, exam.scheme.tests[failed].memory);
        let options = Options::new(0, SEARCH_TIME, limits, 1).brief().ending_early();
        let is_told =
            |finding: &Finding| !is_forgiven::<P>(exam, marks, finding) && !self.is_secret(finding);

        let mut report = examine::<P>(program, None, options, exam.fixing(), exam.stop, &|_| {})?;
        report.findings.retain(is_told);
        if report.findings.is_empty() {
            let secret = &self.files[failed];
            report = test::<P>(program, vec![secret.clone()], options, exam.stop, &|_| {})?;
            let is_shrunk = |finding: &Finding| 2 * finding.input.len() <= secret.text::<P>().len();
            report.findings.retain(|finding| is_told(finding) && is_shrunk(finding));
        }
        Ok(report)
    }
}

fn cases<P: Problem>(text: &[u8]) -> Vec<P::Case> {
    P::read(text, Mode::Forgiving).flatten().collect()
}

/// The `output` for these `cases`, without the faults that the judge forgives.
fn forgiving<P: Problem>(exam: &Exam<'_>, cases: &[P::Case], output: Vec<u8>) -> Vec<u8> {
    match exam.forgiven() {
        Forgiven::Nothing => output,
        Forgiven::FinalBlanks => without_blanks_at_line_ends(output.trim_ascii_end()),
        Forgiven::BlanksAndCase => {
            let answer = answer_text::<P>(cases);
            if have_same_words(&output, &answer) { answer } else { output }
        }
    }
}

fn without_blanks_at_line_ends(output: &[u8]) -> Vec<u8> {
    let lines = output.split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| line.trim_ascii_end().iter().chain(b"\n")).copied().collect()
}

/// Whether `finding` is about blanks or time that cost nothing.
fn is_forgiven<P: Problem>(exam: &Exam<'_>, marks: &Marks, finding: &Finding) -> bool {
    if matches!(finding.symptom, Symptom::Died(Death::Time(_))) {
        return !marks.failures().any(|(_, symptom)| matches!(symptom, Symptom::Died(_)));
    }
    let is_layout = |symptom: &Symptom| matches!(symptom, Symptom::PresentationError(_));
    let (cases, has_bad_layout) =
        (cases::<P>(&finding.input), marks.failures().any(|(_, symptom)| is_layout(symptom)));
    let tidy = match exam.forgiven() {
        Forgiven::Nothing => return false,
        // A blank line that is harmless after the last answer is not so after the others.
        Forgiven::FinalBlanks if has_bad_layout => without_blanks_at_line_ends(&finding.output),
        _ => forgiving::<P>(exam, &cases, finding.output.clone()),
    };
    matches!(finding.symptom, Symptom::PresentationError(_) | Symptom::WrongAnswer(_))
        && check::<P>(&cases, &tidy, None) == Verdict::Accepted
}
