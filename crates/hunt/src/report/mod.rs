//! A report for a person, and for a program.

mod json;
mod phrase;
mod points;
mod text;
pub mod when;
pub mod words;

pub use self::points::Point;
pub use self::text::{VERDICT_COLUMNS, padded, plain};

/// Commands that a report ends with, ready for a shell.
#[derive(Clone, Debug)]
pub struct Commands {
    /// Does the same again.
    pub repeat: String,
    /// Runs the program on the failures that were saved.
    pub retest: Option<String>,
}
