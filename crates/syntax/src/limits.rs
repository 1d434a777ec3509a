//! What keeps the memory of a reader bounded, whatever it is given.

/// The most bytes that one production may span, apart from long runs of blanks.
pub const MAX_LINE: usize = 4 << 20;

/// The most bytes that a word or a name may have.
pub const MAX_WORD: usize = 1024;

/// Strict reading stops after this many errors, and no more warnings than this are listed.
pub const MAX_FAULTS: usize = 100;
