//! What is seen inside a program's own search.

use finalist_source::Patch;
use finalist_words::Phrase;

/// The first place at which a program's search leaves the right one.
#[derive(Clone, Debug)]
pub struct Inside {
    /// What goes wrong there.
    pub sentence: Phrase,
    /// That place, drawn in lines of text.
    pub picture: Phrase,
    /// A whole input with the case that was watched.
    pub input: Vec<u8>,
    /// The moves that lead there, in the task's notation.
    pub moves: String,
}

/// A way to watch one program's search.
pub struct Watch {
    /// Makes the program tell what it does.
    pub patch: Patch,
}
