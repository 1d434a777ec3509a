//! Reads the judge's input for House of Cards (UVa 1085), forgivingly or strictly.
//!
//! ```
//! use finalist_cards_parser::{Mode, read};
//!
//! let text = "birgit 5\r\n1r, 1b, 2r, 2b, 3r, 3b, 4r, 4b, 5r, 5b\r\nEND";
//! let games = read(text.as_bytes(), Mode::Forgiving).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(games[0].deck.top_rank(), 5);
//!
//! assert!(read(text.as_bytes(), Mode::Strict).validate()?.errors > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deck;
mod fault;
mod grammar;
pub mod output;
mod recovery;

use std::io::Read;

pub use finalist_cards_core::{Card, Colour, Deck, Move, Pick, Player, Site};
pub use finalist_syntax::{Diagnostic, Mode, ReadError, Reader, Severity, Span, Validation};

finalist_words::catalogue!();

/// The last line of an input.
pub const TERMINATOR: &str = "End";

/// One case of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// The player whose margin is asked for.
    pub player: Player,
    /// The deck.
    pub deck: Deck,
}

/// The games in `source`, one at a time.
pub fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, Game> {
    Reader::new(source, mode, grammar::next_game, b',', &WORDS)
}
