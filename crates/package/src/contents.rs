//! What every format is written from.

use finalist_problem::{Materials, Mode, Problem, answer_text, embed, input_text};
use finalist_words::Language;

use crate::added::Added;
use crate::refusal::Refusal;
use crate::secret::{Test, secret_tests};
use crate::statement::Statement;
use crate::subtask::Subtask;

/// How a judge calls its checker.
#[derive(Clone, Copy)]
pub enum Entry {
    Testlib,
    Hustoj,
}

pub struct Contents {
    pub id: &'static str,
    pub number: u16,
    pub seed: u64,
    pub materials: Materials,
    /// In English and in Chinese.
    pub statements: [Statement; 2],
    pub checker: Option<&'static str>,
    pub tests: Vec<Test>,
}

impl Contents {
    pub fn new<P: Problem>(seed: u64, added: &[Added<P::Case>]) -> Result<Self, Refusal> {
        added.iter().try_for_each(Added::check::<P>)?;
        let mut tests = secret_tests::<P>(seed);
        tests.extend((tests.len() + 1..).zip(added).map(|(number, own)| own.test::<P>(number)));

        let (materials, homework) = (P::MATERIALS, P::HOMEWORK);
        let sample: Result<Vec<_>, _> =
            P::read(materials.sample.as_bytes(), Mode::Forgiving).collect();
        let sample = sample.expect("the sample is valid");
        let sample = [input_text::<P>(&sample), answer_text::<P>(&sample)]
            .map(|text| String::from_utf8_lossy(&text).into_owned());
        Ok(Self {
            id: P::NAME,
            number: homework.number,
            seed,
            statements: [
                Statement::new(Language::English, homework.english, &sample),
                Statement::new(Language::Chinese, homework.chinese, &sample),
            ],
            materials,
            checker: homework.checker,
            tests,
        })
    }

    /// For a judge that shows one title to readers of both languages.
    pub fn title(&self) -> String {
        let [english, chinese] = &self.statements;
        format!("{} ({})", chinese.title(), english.title())
    }

    /// Each with its number in the whole package.
    pub fn tests_of(&self, subtask: Subtask) -> impl Iterator<Item = (usize, &Test)> {
        (1..).zip(&self.tests).filter(move |(_, test)| test.subtask == subtask)
    }

    /// The time limit of each test of `subtask`.
    pub const fn seconds(&self, subtask: Subtask) -> u32 {
        subtask.time_limit(self.materials.time_limit)
    }

    /// The checker's whole source, if the problem needs one.
    pub fn checker_with(&self, entry: Entry) -> Option<String> {
        let main = match entry {
            Entry::Testlib => embed!("../entries/testlib.cpp"),
            Entry::Hustoj => embed!("../entries/hustoj.cpp"),
        };
        self.checker.map(|checker| format!("{checker}{main}"))
    }
}
