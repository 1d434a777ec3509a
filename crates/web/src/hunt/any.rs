//! A hunt on another problem, which the user's own tests or programs define.

use finalist_hunt::{Language, Options};
use finalist_tasks::any::{self, Sample, Tolerance};

use super::fix::conclude;
use super::lab::Page;
use super::obstacle::Refusal;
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

/// `languages` are those of the generator and the reference.
fn ended_by(mishap: &finalist_hunt::Mishap, languages: [Language; 2]) -> Pause {
    // Only a generator works on no input.
    let (role, language) = match mishap.input {
        None => (HelperRole::Generator, languages[0]),
        Some(_) => (HelperRole::Reference, languages[1]),
    };
    match mishap.doubt {
        Some(doubt) => Pause::Refused { refusal: Refusal::of(doubt, language), role: Some(role) },
        None => Pause::Mishap(Mishap {
            role,
            sentence: mishap.sentence.to_string(),
            line: mishap.line(),
            details: mishap.details(),
        }),
    }
}

/// `None` if the page did not supply what was needed.
pub async fn hunt(
    page: &Page,
    program: Entrant,
    answers: Answers,
    tolerance: Option<Tolerance>,
    options: Options,
) -> Option<Pause> {
    let mut jury = any::Jury { generator: None, reference: None, checker: None, tolerance };
    let (language, subject) = (program.language.into(), program.subject());
    let (mut samples, mut helper_languages) = (Vec::new(), [language; 2]);
    let outcome = match answers {
        Answers::Tests(tests) => {
            samples.extend((1..).zip(tests).filter_map(|(number, test): (usize, _)| {
                let Test { input, answer } = test?;
                Some(Sample::new(number.to_string(), input.as_bytes(), Some(answer.as_bytes())))
            }));
            any::test(page, subject, jury, samples.clone(), options).await
        }
        Answers::Stress { generator, reference } => {
            helper_languages = [&generator, &reference].map(|one| one.program.language.into());
            [jury.generator, jury.reference] =
                [*generator, *reference].map(|one| Some((one.name, one.program.subject())));
            any::stress(page, subject, jury, options).await
        }
    };
    Some(match outcome.ok()? {
        Ok(hunted) => conclude(page, hunted, language, |it| Report::of_any(it, &samples)).await,
        Err(mishap) => ended_by(&mishap, helper_languages),
    })
}
