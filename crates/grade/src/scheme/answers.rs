//! The tests of a problem that finalist does not know, which must bring their answers.

use std::fs;
use std::path::Path;

use finalist_harness::any::Sample;

use super::{Customs, Files, Scheme, TESTS_AND_SETTINGS, Test, decoded, read_files};
use crate::tree::has_ending;
use crate::{ReadError, Reason};

/// Where there are both, the `.out` is mostly what a program printed.
const ANSWERS: [&str; 4] = ["ans", "ANS", "out", "OUT"];
/// What a judge's settings have if outputs are not simply compared.
const CHECKER_SETTINGS: [&str; 5] =
    ["checker:", "<spj", "_tolerance", "validation: custom", "type: interactive"];

impl Scheme {
    /// As [`read`](Self::read), with each test's answer if it has one.
    pub fn of_any_problem(path: &Path) -> Result<Self, ReadError> {
        let is_wanted = |path: &Path| {
            has_ending(path, &TESTS_AND_SETTINGS) || has_ending(path, &ANSWERS) || is_checker(path)
        };
        let files = read_files(path, is_wanted)?;
        let mut scheme = Self::of_files(Customs::OF_ANY_PROBLEM, path, &files)?;
        for test in scheme.tests.iter_mut().filter(|test| test.answer.is_none()) {
            let beside = |ending| match path.is_file() && path.ends_with(&test.path) {
                true => fs::read(path.with_extension(ending))
                    .ok()
                    .filter(|_| !has_ending(path, &[ending])),
                false => files.get(&test.path.with_extension(ending)).cloned(),
            };
            test.answer = ANSWERS.into_iter().find_map(beside);
        }
        Ok(Self { needs_a_checker: needs_a_checker(&files), ..scheme })
    }

    /// Fails unless every test has its answer.
    pub fn ensure_answers(&self) -> Result<(), ReadError> {
        let Some(test) = self.tests.iter().find(|test| test.answer.is_none()) else {
            return Ok(());
        };
        Err(Reason::NoAnswer.of(&self.path_of(test)))
    }
}

impl Test {
    /// As the hunt takes it.
    pub fn sample(&self) -> Sample {
        Sample::new(self.name.clone(), &self.text, self.answer.as_deref())
    }
}

/// By the ICPC's formats, or by Luogu's.
fn is_checker(path: &Path) -> bool {
    let mut folders = path.parent().into_iter().flatten();
    folders.any(|name| name.as_encoded_bytes().starts_with(b"output_validator"))
        || path.ends_with("checker.cpp")
}

fn needs_a_checker(files: &Files) -> bool {
    files.iter().any(|(path, text)| {
        let is_settings = has_ending(path, &["yaml", "yml", "xml"]);
        let says_so = |line: &str| {
            !line.trim_start().starts_with('#')
                && CHECKER_SETTINGS.iter().any(|it| line.contains(it))
        };
        is_checker(path) || is_settings && decoded(text).lines().any(says_so)
    })
}
