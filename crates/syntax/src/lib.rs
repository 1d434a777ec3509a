//! What finalist's two parsers share: the streaming [`Reader`], its [`Mode`]s and its located
//! [`Diagnostic`]s.
//!
//! A reader runs a nom grammar case by case, in bounded memory, and its results do not depend on
//! how the input is split into reads. The grammar says what is wrong, and the mode decides whether
//! that is ignored, a warning or an error. So forgiving and strict reading are one grammar.

mod buffer;
mod characters;
mod diagnostic;
pub mod grammar;
mod limits;
mod mode;
mod reader;
mod render;
mod stream;
mod visible;

pub use buffer::{decode, decoding};
pub use diagnostic::{Diagnostic, Severity, Span};
pub use limits::{MAX_FAULTS, MAX_WORD};
pub use mode::Mode;
pub use reader::{ReadError, Reader, Step, Validation};
pub use stream::{Stop, Stream};
pub use visible::{quoted, visible};

finalist_words::catalogue!();
