//! A hunt on another problem, which the user's own tests or programs define.

use finalist_hunt::{Options, Subject};
use finalist_tasks::any::{self, Sample, Tolerance};

use super::fix::conclude;
use super::lab::Page;
use super::report::Report;
use super::{Entrant, Pause};

shared! { Deserialize:
    pub enum Answers {
        /// A blank one is `None`, so that the others keep their numbers.
        Tests(Vec<Option<Test>>),
        Stress { generator: Box<Helper>, reference: Box<Helper> },
    }

    pub struct Test {
        input: String,
        answer: String,
    }

    pub struct Helper {
        /// What a sentence calls it.
        name: String,
        program: Entrant,
    }
}

shared! { Serialize:
    /// A fault of the generator or the reference.
    pub struct Mishap {
        role: HelperRole,
        sentence: String,
        /// In lines of text.
        details: String,
        line: Option<usize>,
    }

    pub enum HelperRole {
        Generator,
        Reference,
    }
}

impl From<finalist_hunt::Mishap> for Mishap {
    fn from(mishap: finalist_hunt::Mishap) -> Self {
        Self {
            // Only a generator works on no input.
            role: mishap.input.as_ref().map_or(HelperRole::Generator, |_| HelperRole::Reference),
            sentence: mishap.sentence.to_string(),
            line: mishap.line(),
            details: mishap.details(),
        }
    }
}

/// `None` if the page did not supply what was needed.
pub async fn hunt(
    page: &Page,
    subject: Subject,
    answers: Answers,
    tolerance: Option<Tolerance>,
    options: Options,
) -> Option<Pause> {
    let mut jury = any::Jury { generator: None, reference: None, checker: None, tolerance };
    let mut samples = Vec::new();
    let outcome = match answers {
        Answers::Tests(tests) => {
            samples.extend((1..).zip(tests).filter_map(|(number, test): (usize, _)| {
                let Test { input, answer } = test?;
                Some(Sample::new(number.to_string(), input.as_bytes(), Some(answer.as_bytes())))
            }));
            any::test(page, subject, jury, samples.clone(), options).await
        }
        Answers::Stress { generator, reference } => {
            [jury.generator, jury.reference] =
                [*generator, *reference].map(|one| Some((one.name, one.program.subject())));
            any::stress(page, subject, jury, options).await
        }
    };
    Some(match outcome.ok()? {
        Ok(hunted) => {
            let report = Report::of_any(&hunted.report, &samples);
            conclude(page, hunted, report).await
        }
        Err(mishap) => Pause::Mishap(mishap.into()),
    })
}
