//! The learner's source, read just far enough to find loops, prints and habits in it.

mod habits;
mod loops;
mod mask;
mod prints;
mod window;

use std::ops::Range;

use crate::place::{Place, Remark};

/// A language that we build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Language {
    /// The language of a file with this ending, in either case.
    pub fn of(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Whether a program in it can write anywhere, unchecked.
    pub const fn is_c_like(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The standards to try in turn. UVa's is first, in which `gets` exists and `size` is a free
    /// name. Dev-C++'s GCC 4.9 knows none after C++14.
    pub const fn standards(self) -> &'static [Standard] {
        match self {
            Self::C => &[
                Standard { option: "gnu99", newer_name: None },
                Standard { option: "gnu89", newer_name: None },
                Standard { option: "gnu2x", newer_name: Some("C23") },
            ],
            Self::Cpp => &[
                Standard { option: "gnu++11", newer_name: None },
                Standard { option: "gnu++17", newer_name: Some("C++17") },
                Standard { option: "gnu++2a", newer_name: Some("C++20") },
                Standard { option: "gnu++14", newer_name: Some("C++14") },
            ],
            _ => &[],
        }
    }
}

/// A version of C or C++.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standard {
    /// What follows `-std=`.
    pub option: &'static str,
    /// The name under which a report mentions it, if it is newer than UVa's.
    pub newer_name: Option<&'static str>,
}

/// One source file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Source {
    /// Its language.
    pub language: Language,
    /// The file's name without a folder, as compilers and stack traces give it.
    pub name: String,
    /// Its bytes.
    pub text: Vec<u8>,
    /// The text in ASCII, byte for byte, with blanks for comments, for the insides of literals and
    /// for code that a judge's preprocessor leaves out.
    pub code: String,
    /// The insides of the string literals in that code.
    literals: Vec<Range<usize>>,
}

impl Source {
    /// Reads `text`, which need not be valid in its language or in any encoding.
    pub fn new(language: Language, name: &str, text: Vec<u8>) -> Self {
        let (code, literals) = mask::mask(language, &text);
        Self { language, name: name.into(), text, code, literals }
    }

    /// The number, from 1, of the line that holds the byte `at`.
    fn line_at(&self, at: usize) -> usize {
        1 + self.code[..at].matches('\n').count()
    }

    fn span(&self, line: usize) -> Range<usize> {
        let mut lines = self.code.split_inclusive('\n');
        let start = lines.by_ref().take(line.saturating_sub(1)).map(str::len).sum();
        start..start + lines.next().map_or(0, |line| line.trim_end_matches('\n').len())
    }

    pub(crate) fn code_of(&self, line: usize) -> &str {
        &self.code[self.span(line)]
    }

    pub(crate) fn place(&self, line: usize, remark: Remark) -> Place {
        let (span, code) = (self.span(line), self.code_of(line));
        let whole = &self.text[span];
        // A comment in a legacy encoding would show as numbers.
        let shown =
            if str::from_utf8(whole).is_ok() { whole } else { &whole[..code.trim_end().len()] };
        Place { line, code: shown.trim_ascii().to_vec(), remark, consequence: None }
    }

    /// Where the bracket at `open` is closed, or else the end.
    fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |byte: u8| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            depth <= 0
        };
        self.code[open..].bytes().position(closes).map_or(self.code.len(), |at| open + at)
    }

    /// A copy with these parts replaced, in which every line keeps its number.
    fn edited(&self, edits: &[(Range<usize>, String)]) -> Self {
        let mut text = self.text.clone();
        for (range, new) in edits.iter().rev() {
            let breaks = "\n".repeat(self.code[range.clone()].matches('\n').count());
            text.splice(range.clone(), new.bytes().chain(breaks.bytes()));
        }
        Self::new(self.language, &self.name, text)
    }
}

#[cfg(test)]
fn cpp(text: &str) -> Source {
    Source::new(Language::Cpp, "a.cpp", text.into())
}
