//! What a production sees of its stream, and the faults that it notes there.

use std::cell::RefCell;

use finalist_words::Catalogue;

use crate::{Diagnostic, Mode, Severity};

/// The part of the input that is at hand.
pub struct Window<'a> {
    pub bytes: &'a [u8],
    pub offset: u64,
    /// Whether the input ends where `bytes` do.
    pub is_whole: bool,
    pub mode: Mode,
    pub punctuation: u8,
    /// The grammar's own messages.
    pub words: &'static Catalogue,
    pub told: [bool; Once::COUNT],
    pub notes: &'a RefCell<Vec<Note>>,
}

pub struct Note {
    pub diagnostic: Diagnostic,
    pub severity: Severity,
    pub once: Option<Once>,
}

/// What is the same all through a file, and so is told only once.
#[derive(Clone, Copy)]
pub enum Once {
    CarriageReturn,
    Fence,
}

impl Once {
    pub const COUNT: usize = 2;
}
