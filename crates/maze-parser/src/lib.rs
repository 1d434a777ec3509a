//! Reads the judge's input for Abbott's Revenge (UVa 816), forgivingly or strictly.
//!
//! ```
//! use finalist_maze_parser::{Mode, read};
//!
//! let text = "My maze 3 1 n 2 2 2 1 nfr* 0 end";
//! let cases = read(text.as_bytes(), Mode::Forgiving).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(cases[0].name, b"My maze");
//! assert_eq!(cases[0].maze.shortest_route().map(|route| route.len()), Some(3));
//!
//! assert!(read(text.as_bytes(), Mode::Strict).validate()?.errors > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fault;
mod grammar;
mod lines;
pub mod output;
mod recovery;
mod strict;

use std::io::Read;

pub use finalist_maze_core::{Heading, Maze, Point, Sign, Signs, Turn};
pub use finalist_syntax::{Diagnostic, Mode, ReadError, Reader, Severity, Span, Validation};

finalist_words::catalogue!();

/// The last line of an input.
pub const TERMINATOR: &str = "END";

/// The statement's grid has this many rows and columns.
pub const JUDGE_SIDE: u16 = 9;

/// The most characters that the statement allows in a name.
pub const JUDGE_NAME_LEN: usize = 20;

/// One case of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMaze {
    /// The name's bytes, in the file's encoding, or in UTF-8 if that was UTF-16.
    pub name: Vec<u8>,
    /// The maze.
    pub maze: Maze,
}

/// The mazes in `source`, one at a time.
pub fn read<'a>(source: impl Read + 'a, mode: Mode) -> Reader<'a, NamedMaze> {
    Reader::new(source, mode, grammar::next_maze, b'*', &WORDS)
}
