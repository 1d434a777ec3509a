//! Finds inputs that a program gets wrong, and says when it fails, where, and what the mistake is.
//!
//! The hunt is pure logic. It asks a [`Lab`] for builds, runs and the time, and awaits them.
//!
//! This crate serves finalist's own front ends. It is not for importers, and may change.

/// A pattern that is compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}

mod evidence;
mod finding;
mod inquiry;
mod lab;
mod report;
mod source;
mod tester;
mod trial;

pub use crate::evidence::habit::HABITS;
pub use crate::finding::{Diagnosis, Finding, Report, Symptom};
pub use crate::inquiry::{TestFile, hunt, test};
pub use crate::lab::{
    Checks, Death, INPUT_FILE, Lab, Limits, Mode, OUTPUT_FILE, Options, Progress, Request, Run,
    Stopped, Subject,
};
pub use crate::report::{Commands, Point, VERDICT_COLUMNS, padded, plain};
pub use crate::source::{Language, Source, Standard};

finalist_words::catalogue!();
