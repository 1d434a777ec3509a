//! What to tell a learner of a source as a whole: why it does not build, or why UVa would refuse it.

mod characters;
mod obstacle;
mod python;
mod uva;

use std::fmt;

use finalist_words::{Phrase, say};

pub use self::uva::Compiled;
use crate::Source;

/// One sentence about a source.
#[derive(Clone, Debug)]
pub struct Advice {
    /// The line that it is about, unless that is the whole file.
    pub line: Option<usize>,
    /// The sentence, which does not name that line.
    pub text: Phrase,
}

impl Advice {
    const fn at(line: usize, text: Phrase) -> Self {
        Self { line: Some(line), text }
    }

    const fn of_file(text: Phrase) -> Self {
        Self { line: None, text }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => formatter.write_str(&say!("at-line", line, text = self.text)),
            None => self.text.fmt(formatter),
        }
    }
}

impl From<Advice> for Phrase {
    fn from(advice: Advice) -> Self {
        Self::new(move || advice.to_string())
    }
}

impl Source {
    /// What a tool's `log` says after this file's name and a line's number, with that number.
    fn mentions<'a>(&'a self, log: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        log.lines().filter_map(|said| {
            // A folder's name may end like the file's.
            said.match_indices(self.name.as_str()).find_map(|(at, name)| {
                let (before, after) = (&said[..at], &said[at + name.len()..]);
                let found = regex!(r#"^(?::|", line )(\d+)(?::\d+)?:? ?(.*)"#).captures(after)?;
                let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ', '"']);
                is_whole_name.then_some((found[1].parse().ok()?, found.get(2)?.as_str()))
            })
        })
    }

    /// The lines at which `log` has an error. Python and Rust say nothing after the place.
    fn error_lines(&self, log: &str) -> Vec<usize> {
        let errors = self.mentions(log).filter(|(_, said)| {
            said.is_empty() || said.starts_with("error") || said.starts_with("fatal error")
        });
        errors.map(|(line, _)| line).collect()
    }
}

#[cfg(test)]
fn named(name: &str, text: impl AsRef<[u8]>) -> Source {
    let language = crate::Language::of(name.rsplit('.').next().unwrap()).unwrap();
    Source::new(language, name, text.as_ref().into())
}
