//! What finalist's two parsers share: decoding, words with their places, and diagnostics.
//!
//! A grammar pulls [`Word`]s from a [`Scanner`] and tells it what is wrong with them. The
//! [`Mode`] decides whether that is ignored, a warning or an error, so that forgiving and
//! strict reading are one grammar. A [`Reader`] runs the grammar case by case, in bounded
//! memory, and its results do not depend on how the input is split into reads.

mod blank;
mod buffer;
mod decode;
mod diagnostic;
mod layout;
mod lexer;
mod reader;
mod render;
mod scanner;
mod visible;
mod word;

pub use blank::trim;
pub use decode::decode;
pub use diagnostic::{Diagnostic, Severity, Span};
pub use layout::Gap;
pub use reader::{Grammar, ReadError, Reader, Step, Validation};
pub use scanner::{Mode, Scanner, Stop};
pub use visible::{quoted, visible};
pub use word::Word;

/// The most bytes that a word or a name may have.
pub const MAX_WORD: usize = 1024;

/// Strict reading stops after this many errors, and lists no more warnings than this.
pub const MAX_FAULTS: usize = 100;
