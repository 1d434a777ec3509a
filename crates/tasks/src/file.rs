//! The user's own inputs.

use finalist_hunt::GivenFile;
use finalist_problem::{Mode, Problem, input_text};

/// One of the user's own inputs.
#[derive(Clone, Debug)]
pub struct TestFile<C> {
    /// Its path, ready to print.
    pub name: String,
    /// Its cases.
    pub cases: Vec<C>,
    /// Its bytes, if they are as the statement has them. Otherwise the program gets a clean copy.
    strict_text: Option<Vec<u8>>,
}

impl<C> TestFile<C> {
    /// A file of these `cases`, which were read from `text`.
    pub fn new<P: Problem<Case = C>>(name: String, cases: Vec<C>, text: Option<Vec<u8>>) -> Self {
        let is_strict = |text: &Vec<u8>| {
            P::read(&text[..], Mode::Strict).validate().is_ok_and(|found| found.errors == 0)
        };
        Self { name, cases, strict_text: text.filter(is_strict) }
    }

    /// What the program gets.
    pub fn text<P: Problem<Case = C>>(&self) -> Vec<u8> {
        self.strict_text.clone().unwrap_or_else(|| input_text::<P>(&self.cases))
    }
}

impl<C: 'static> From<TestFile<C>> for GivenFile {
    fn from(file: TestFile<C>) -> Self {
        Self { name: file.name, cases: crate::cases(file.cases), text: file.strict_text }
    }
}
