//! Grades any problem, by the answers that come with its tests.

use std::time::Duration;

use finalist_harness::any::{Jury, Sample, examine, judge};
use finalist_harness::stress::{Options, Report, Symptom};
use finalist_harness::{Error, Limits, Program};
use finalist_problem::{Fault, FaultKind, LayoutFault, unify_line_ends};

use super::Examiner;
use crate::marks::{Exam, Marks, have_same_words};
use crate::scheme::{Forgiven, Scheme};

/// So many of a program's failed tests, the smallest first, are looked into, for about so long.
const EXPLAINED_TESTS: usize = 3;
const TIME: Duration = Duration::from_secs(4);

pub struct OfAnyProblem<'a> {
    jury: &'a Jury,
    samples: Vec<Sample>,
}

impl<'a> OfAnyProblem<'a> {
    pub fn new(scheme: &Scheme, jury: &'a Jury) -> Self {
        Self { jury, samples: scheme.tests.iter().map(|test| test.sample()).collect() }
    }
}

impl Examiner for OfAnyProblem<'_> {
    fn admit(&self, exam: &Exam<'_>, program: Program) -> Result<Program, Error> {
        program.fed_through_its_files(exam.stop)
    }

    fn input(&self, index: usize) -> Vec<u8> {
        self.samples[index].input.clone()
    }

    fn judge(
        &self,
        exam: &Exam<'_>,
        index: usize,
        output: Vec<u8>,
    ) -> Result<Option<Symptom>, Error> {
        let Sample { input, answer, .. } = &self.samples[index];
        let answer = answer.as_deref().unwrap_or_default();
        let symptom = Symptom::of(judge(self.jury, [input, &output, answer], exam.stop)?);
        let is_plain = self.jury.checker.is_none() && self.jury.tolerance.is_none();
        Ok(match (exam.forgiven(), &symptom) {
            (Forgiven::Nothing, None) if is_plain && unify_line_ends(&output) != answer => {
                let fault = Fault::new(0, FaultKind::Layout(LayoutFault::TrailingSpace), "");
                Some(Symptom::PresentationError(fault))
            }
            (Forgiven::BlanksAndCase, Some(wrong)) if self.jury.checker.is_none() => {
                let is_spacing = matches!(wrong, Symptom::PresentationError(_));
                symptom.filter(|_| !is_spacing && !have_same_words(&output, answer))
            }
            _ => symptom,
        })
    }

    /// Every input is a secret test, so the report has only lines and habits.
    fn explain(
        &self,
        exam: &Exam<'_>,
        program: &Program,
        marks: &Marks,
        _: usize,
    ) -> Result<Report, Error> {
        let mut failed = Vec::from_iter(marks.failures().map(|(index, _)| index));
        failed.sort_by_key(|&index| self.samples[index].input.len());
        failed.truncate(EXPLAINED_TESTS);
        if exam.rules.offers_fixes {
            // A fix must pass all of them.
            failed.extend(Vec::from_iter(
                (0..self.samples.len()).filter(|index| !failed.contains(index)),
            ));
        }
        let own = &exam.scheme.tests[failed[0]];
        let limits = Limits::new(own.time, exam.rules.output_limit, own.memory);
        let samples = failed.iter().map(|&index| self.samples[index].clone()).collect();
        let options = Options::new(0, TIME, limits, 1).brief();
        let report = examine(
            (program, self.jury),
            Some(samples),
            options,
            exam.fixing(),
            exam.stop,
            &|_| {},
        );
        Ok(report?.without_inputs())
    }
}
