//! The part of grading that depends on the problem.

mod any;
mod builtin;

use finalist_harness::stress::{Report, Symptom};
use finalist_harness::{Error, Program};

pub use self::any::OfAnyProblem;
pub use self::builtin::Builtin;
use crate::marks::{Exam, Marks};

/// Judges the runs on a scheme's tests, and says why a program lost points.
pub trait Examiner: Sync {
    /// `program`, as it is to be run.
    fn admit(&self, _: &Exam<'_>, program: Program) -> Result<Program, Error> {
        Ok(program)
    }

    /// What a program gets in the test at `index`.
    fn input(&self, index: usize) -> Vec<u8>;

    /// What is wrong with the `output` in that test.
    fn judge(
        &self,
        exam: &Exam<'_>,
        index: usize,
        output: Vec<u8>,
    ) -> Result<Option<Symptom>, Error>;

    /// The report for a program with these `marks`, which first `failed` at that index. It gives
    /// no secret test away.
    fn explain(
        &self,
        exam: &Exam<'_>,
        program: &Program,
        marks: &Marks,
        failed: usize,
    ) -> Result<Report, Error>;
}
