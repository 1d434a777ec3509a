//! Finds inputs that a program gets wrong, and says when it fails, where, and what the mistake is.
//!
//! The hunt is pure logic. It is given its problem as a [`Task`], and it asks a [`Lab`] for builds,
//! runs and the time. `course` is the place to start reading.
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

mod claims;
mod corpus;
mod course;
mod diagnosis;
mod evidence;
mod finding;
mod input;
mod inside;
mod lab;
mod ledger;
mod mishap;
mod place;
mod repair;
mod report;
mod runner;
mod source;
mod stages;
mod suspects;
mod symptom;
mod task;
mod theory;
mod trial;

pub use finalist_source::{Language, Source, Standard};

pub use crate::course::{GivenFile, hunt, suspects, test};
pub use crate::diagnosis::{Diagnosis, Habit};
pub use crate::finding::Finding;
pub use crate::inside::{Inside, Watch, Watcher};
pub use crate::lab::{
    Arguments, Build, Checks, Death, Doubt, INPUT_FILE, Lab, Limits, Mode, OUTPUT_FILE, Options,
    Progress, Reply, Request, Run, Stopped, Subject,
};
pub use crate::mishap::Mishap;
pub use crate::repair::{Fix, Hunted, USUAL_FIX_TIME};
pub use crate::report::{Commands, Point, Report, VERDICT_COLUMNS, padded, plain};
pub use crate::suspects::redirected;
pub use crate::symptom::Symptom;
pub use crate::task::{
    Case, Experiment, Form, Kind, Knowledge, OpenPoint, Symmetry, Task, Vocabulary,
};

finalist_words::catalogue!();
