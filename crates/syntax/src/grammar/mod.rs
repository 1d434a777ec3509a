//! What the grammars are written with.
//!
//! A production is a nom parser on [`Text`]. Its leaves are whole words: [`word`] skips blanks,
//! cuts out the next [`Token`] and runs a nom parser on its letters. A leaf that touches the end of
//! what has been read returns `Incomplete`, and the [`Stream`](crate::Stream) runs the production
//! again on more.

mod fault;
mod frame;
mod layout;
mod text;
mod token;
mod window;
mod words;

pub(crate) use fault::Fault;
pub use frame::{Ahead, after_terminator, preamble, terminator};
pub use layout::Gap;
pub use text::{Miss, Parsed, Text, Tried, token};
pub use token::Token;
pub(crate) use window::{Note, Once, Window};
pub use words::{Letters, bad_word, flawless, integer, keyword, line_end, number, recover, word};

pub use crate::characters::trim;
