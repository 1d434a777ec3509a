//! Reads a contest solution's source as a syntax tree, answers questions about it, and patches it.
//!
//! A [`Source`] need not be valid in its language or in any encoding. It is read as a judge would
//! build it, so comments and the code under `#ifdef LOCAL` are not there to be found.
//!
//! ```
//! use finalist_source::{Language, Patch, Source};
//!
//! let text = "int main() {\n    while (more())\n        exit(3);\n}\n";
//! let source = Source::new(Language::C, "a.c", text.into());
//! let exit = source.exits().next().unwrap();
//! let around = source.loops().find(|one| one.holds(exit.node.line())).unwrap();
//! assert_eq!((exit.code, around.node.line()), (3, 2));
//!
//! let patch = Patch::replace(exit.node.range(), "break");
//! assert_eq!(source.patched(&patch).text, text.replace("exit(3)", "break").as_bytes());
//! ```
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

mod advice;
mod language;
mod patch;
mod questions;
mod source;
mod syntax;

pub use crate::advice::{Advice, Compiled};
pub use crate::language::{Language, Standard};
pub use crate::patch::{Edit, Patch};
pub use crate::questions::calls::{Call, Exit};
pub use crate::questions::files::Opening;
pub use crate::questions::functions::Function;
pub use crate::questions::java::JavaNames;
pub use crate::questions::literals::Literal;
pub use crate::questions::loops::{Ending, Loop};
pub use crate::source::{File, Source};
pub use crate::syntax::Node;

finalist_words::catalogue!();

#[cfg(test)]
fn cpp(text: &str) -> Source {
    Source::new(Language::Cpp, "a.cpp", text.into())
}
