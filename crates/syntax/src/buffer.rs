//! A window on the input that slides forward, and keeps a little behind it for error messages.

use std::io::{self, Read};

use crate::MAX_WORD;
use crate::blank::is_line_end;
use crate::decode::Decoder;
use crate::diagnostic::Span;
use crate::render::Excerpt;

/// Enough to see that a word is too long.
const LOOKAHEAD: usize = MAX_WORD + 8;
/// How far behind the cursor a span can still be shown.
const HISTORY: usize = 4096;
/// How much is shown on each side of a span, and of the span itself.
const CONTEXT: usize = 100;
/// Small inputs touch little memory, and long ones make few system calls.
const FIRST_SIZE: usize = 16 << 10;
const FULL_SIZE: usize = 128 << 10;

pub struct Buffer<'a> {
    decoder: Decoder<'a>,
    bytes: Vec<u8>,
    /// The offset in the input of `bytes[0]`.
    base: u64,
    cursor: usize,
    filled: usize,
    /// Just past the last line end in `bytes[..filled]`.
    lines_end: usize,
    ended: bool,
    /// A failed read ends the input, and is kept here.
    pub error: Option<io::Error>,
}

impl<'a> Buffer<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            decoder: Decoder::new(source),
            bytes: vec![0; FIRST_SIZE],
            base: 0,
            cursor: 0,
            filled: 0,
            lines_end: 0,
            ended: false,
            error: None,
        }
    }

    pub fn is_utf16(&self) -> bool {
        self.decoder.is_utf16()
    }

    pub fn offset(&self) -> u64 {
        self.base + self.cursor as u64
    }

    /// What follows the cursor: at least the rest of the line, or more than any word.
    /// It never waits for more than that, so a terminal gets its answer at once.
    #[inline]
    pub fn window(&mut self) -> &[u8] {
        while self.cursor >= self.lines_end && self.filled - self.cursor < LOOKAHEAD && !self.ended
        {
            self.refill();
        }
        &self.bytes[self.cursor..self.filled]
    }

    #[inline]
    pub fn advance(&mut self, count: usize) {
        self.cursor += count;
    }

    fn refill(&mut self) {
        if self.bytes.len() - self.filled < FIRST_SIZE / 4 {
            let dropped = self.cursor.saturating_sub(HISTORY + CONTEXT + 1);
            self.bytes.copy_within(dropped..self.filled, 0);
            self.base += dropped as u64;
            self.cursor -= dropped;
            self.filled -= dropped;
            self.lines_end = self.lines_end.saturating_sub(dropped);
            self.bytes.resize(FULL_SIZE, 0);
        }
        let count = self.decoder.read(&mut self.bytes[self.filled..]).unwrap_or_else(|error| {
            self.error = Some(error);
            0
        });
        let fresh = &self.bytes[self.filled..][..count];
        if let Some(last) = fresh.iter().rposition(|&byte| is_line_end(byte)) {
            self.lines_end = self.filled + last + 1;
        }
        self.filled += count;
        self.ended = count == 0;
    }

    /// The text around `span`, which starts at or before the cursor, unless it is too far back.
    pub fn excerpt(&mut self, span: Span) -> Option<Excerpt> {
        let back = usize::try_from(self.offset() - span.offset).ok().filter(|&n| n <= HISTORY)?;
        if !self.bytes[self.cursor - back..self.cursor].iter().any(|&byte| is_line_end(byte)) {
            self.window();
        }
        let (before, rest) = self.bytes[..self.filled].split_at(self.cursor - back);
        let (marked, after) = rest.split_at(span.len.min(CONTEXT).min(rest.len()));
        let in_line = |byte: &&u8| !is_line_end(**byte);
        let left = before.iter().rev().take(CONTEXT + 1).take_while(in_line).count();
        let right = match marked.last() {
            Some(&byte) if is_line_end(byte) => 0,
            _ => after.iter().take(CONTEXT + 1).take_while(in_line).count(),
        };
        let before = &before[before.len() - left.min(CONTEXT)..];
        let before = before.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before);
        let after = &after[..right.min(CONTEXT)];
        let (offset, bytes) = (span.offset - before.len() as u64, [before, marked, after].concat());
        Some(Excerpt { offset, bytes, cut: [left > CONTEXT, right > CONTEXT] })
    }
}
