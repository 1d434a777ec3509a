//! What is seen inside a program's own search.

use finalist_source::Patch;
use finalist_words::Phrase;

use crate::Case;

/// The first place at which a program's search leaves the right one.
#[derive(Clone, Debug)]
pub struct Inside {
    /// What goes wrong there.
    pub sentence: Phrase,
    /// That place, drawn in lines of text.
    pub picture: Phrase,
    /// The moves that lead there, in the task's notation.
    pub moves: String,
    /// False if it only rules some faults out, and so adds nothing to a mistake that is named.
    pub is_placed: bool,
}

/// A way to watch one program's search.
pub trait Watcher {
    /// Makes a copy that searches everything, and writes a trace of it among its output.
    fn patch(&self) -> &Patch;

    /// The cases to run the copy on, of which the first is `failing`. None if that is too large.
    fn cases(&self, failing: &Case) -> Vec<Case>;

    /// An output of the copy, without the trace.
    fn untraced(&self, output: &[u8]) -> Vec<u8>;

    /// What the copy's `outputs` for those `cases` show of the first of them.
    fn read(&self, cases: &[Case], outputs: &[Vec<u8>]) -> Option<Inside>;
}

/// Any [`Watcher`].
pub type Watch = Box<dyn Watcher>;
