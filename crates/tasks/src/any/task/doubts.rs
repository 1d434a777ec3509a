//! What is asked of the generator, the reference and the checker before a program is blamed.

use std::slice;

use finalist_hunt::{Arguments, Case, Lab};
use finalist_problem::Verdict;
use finalist_words::later;

use super::{AnyProblem, Test};
use crate::any::helper::{Halt, succeeds};

impl AnyProblem {
    /// Neither the input nor its answer may owe anything to a fault that a checked run can see. And
    /// the answer must come again in an ordinary run, and pass the checker.
    pub(super) async fn doubt(&self, lab: &dyn Lab, case: &Case) -> Result<(), Halt> {
        let (test, cases) = (case.value::<Test>(), slice::from_ref(case));
        let Some(reference) = self.reference.as_ref().filter(|_| test.is_doubtful.take()) else {
            return Ok(());
        };
        if let Some(generator) = &self.generator {
            generator.screen(lab, &test.origin.0.job()).await?;
        }
        let job = (test.input.clone(), Arguments::None);
        if !self.has_answers.get() {
            return Err(reference.mishap(later!("answers-nothing"), &job).into());
        }
        reference.screen(lab, &job).await?;
        let again = reference.run_in_earnest(lab, &job, succeeds).await?.stdout;
        self.ask_the_checker(lab, &[(cases, &again)]).await?;
        let how = match (self.judge_one(test, &again), &self.checker) {
            (Verdict::Accepted, _) => return Ok(()),
            (Verdict::WrongAnswer(fault) | Verdict::PresentationError(fault), Some(_)) => {
                later!("fails-the-checker", fault)
            }
            (_, None) => later!("answers-vary"),
        };
        Err(reference.mishap(how, &job).into())
    }
}
