//! A pasted output, judged case by case.

use finalist_problem::survey::Survey;
use finalist_problem::{Verdict, unify_line_ends};
use finalist_words::say;

use crate::Outcome;
use crate::file::{File, Shown};

shared! { Serialize:
    pub struct Checked {
        /// How many cases have now been judged.
        cases: usize,
        /// Those of this part.
        wrong: Vec<Wrong>,
    }

    pub struct Wrong {
        case: usize,
        line: usize,
        is_layout: bool,
        message: String,
    }
}

impl<P: Shown> File<P> {
    pub fn check(&mut self, output: Option<String>) -> Outcome<Checked> {
        if self.cases.is_empty() {
            return Err(say!("no-case"));
        } else if let Some(output) = output {
            self.survey = Survey::new(unify_line_ends(output.as_bytes()));
        }
        let part = self.part(self.survey.judged.len());
        part.clone().for_each(|_| self.survey.advance::<P>(&mut self.solver, &self.cases));
        let wrong = |index: usize| {
            let judged = &self.survey.judged[index];
            let (fault, is_layout) = match &judged.verdict {
                Verdict::Accepted => return None,
                Verdict::WrongAnswer(fault) => (fault, false),
                Verdict::PresentationError(fault) => (fault, true),
            };
            Some(Wrong {
                case: index + 1,
                line: judged.line,
                is_layout,
                message: fault.message.to_string(),
            })
        };
        Ok(Checked { cases: part.end, wrong: part.filter_map(wrong).collect() })
    }
}
