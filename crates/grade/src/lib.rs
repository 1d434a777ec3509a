//! Grades a class: a [`Roster`] says who handed in what, a [`Scheme`] how the tests score, and
//! [`grade`] makes the table of the [`Class`].
//!
//! This crate serves finalist's own front ends. It is not for importers, and may change.

mod archive;
mod class;
mod disk;
mod examiner;
mod marks;
mod roster;
mod scheme;
mod table;
mod tree;

use std::path::{Path, PathBuf};
use std::{fmt, io};

use finalist_words::say;

pub use crate::class::{Progress, Ungraded, grade, grade_any};
pub use crate::marks::Rules;
pub use crate::roster::{Roster, Student};
pub use crate::scheme::{Scheme, Test};
pub use crate::table::{Class, Row};

finalist_words::catalogue!();

/// Why a class or its tests cannot be read.
#[derive(Debug)]
pub struct ReadError {
    /// The file or folder at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub reason: Reason,
}

/// What is wrong with a file or folder.
#[derive(Debug)]
pub enum Reason {
    /// The system could not read it.
    Io(io::Error),
    /// It is a zip that cannot be unpacked, in the library's words.
    BrokenZip(String),
    /// It is a zip with a password.
    LockedZip,
    /// It is an archive, but no zip.
    OtherArchive,
    /// It holds more than so many bytes.
    TooLarge(u64),
    /// It is a zip with more than so many entries.
    TooManyEntries(usize),
    /// It is a zip inside too many others.
    TooDeep,
    /// It is a link inside a student's folder, and so may lead to another's work.
    Link,
    /// It is a link to nothing.
    BrokenLink,
    /// It holds no program.
    NoPrograms,
    /// It was named as a group, but is no folder of the class.
    NoSuchGroup,
    /// It holds no input.
    NoTests,
    /// It is an input with no answer beside it.
    NoAnswer,
    /// It is a judge's settings, with this fault.
    BadSettings(String),
}

impl Reason {
    fn of(self, path: &Path) -> ReadError {
        ReadError { path: path.into(), reason: self }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => error.to_string(),
            Self::BrokenZip(detail) => say!("broken-zip", detail),
            Self::LockedZip => say!("locked-zip"),
            Self::OtherArchive => say!("other-archive"),
            Self::TooLarge(bytes) => say!("too-large", megabytes = bytes >> 20),
            Self::TooManyEntries(most) => say!("too-many-entries", most),
            Self::TooDeep => say!("too-deep"),
            Self::Link => say!("link"),
            Self::BrokenLink => say!("broken-link"),
            Self::NoPrograms => say!("no-programs"),
            Self::NoSuchGroup => say!("no-such-group"),
            Self::NoTests => say!("no-tests"),
            Self::NoAnswer => say!("no-answer"),
            Self::BadSettings(detail) => say!("bad-settings", detail),
        })
    }
}

/// A path as text that a terminal will not obey.
fn shown(path: &Path) -> String {
    finalist_syntax::visible(path.as_os_str().as_encoded_bytes())
}
