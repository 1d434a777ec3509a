//! Runs one production after another on a source, reading more whenever one asks for it.

use std::cell::RefCell;
use std::io::Read;

use finalist_words::Catalogue;

use crate::buffer::{Buffer, decoding};
use crate::grammar::{Fault, Note, Once, Parsed, Text, Window};
use crate::limits::MAX_LINE;
use crate::{Diagnostic, MAX_FAULTS, Mode, Severity, Span};

/// Reading cannot go on. The reason has been recorded.
#[derive(Debug)]
pub struct Stop(());

/// An input, and what has been found wrong with it.
pub struct Stream<'a> {
    pub(crate) buffer: Buffer<'a>,
    mode: Mode,
    punctuation: u8,
    words: &'static Catalogue,
    notes: RefCell<Vec<Note>>,
    told: [bool; Once::COUNT],
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) errors: usize,
    pub(crate) warnings: usize,
}

impl<'a> Stream<'a> {
    pub(crate) fn new(
        source: impl Read + 'a,
        mode: Mode,
        punctuation: u8,
        words: &'static Catalogue,
    ) -> Self {
        // Strict reading is about the very bytes that a judge would get.
        let source: Box<dyn Read> =
            if mode == Mode::Strict { Box::new(source) } else { Box::new(decoding(source)) };
        Self {
            buffer: Buffer::new(source),
            mode,
            punctuation,
            words,
            notes: RefCell::default(),
            told: Default::default(),
            diagnostics: Vec::new(),
            errors: 0,
            warnings: 0,
        }
    }

    /// Runs `production` on what comes next, and keeps its notes. It is run afresh, on more input,
    /// each time that it returns `Incomplete`.
    #[inline]
    pub fn parse<T>(
        &mut self,
        mut production: impl FnMut(Text<'_>) -> Parsed<'_, T>,
    ) -> Result<T, Stop> {
        loop {
            let window = self.window();
            let (rest, value) = match production(Text::new(&window)) {
                Ok((rest, value)) => (rest, Ok(value)),
                Err(nom::Err::Error(miss) | nom::Err::Failure(miss)) => {
                    (miss.noted(), Err(Stop(())))
                }
                Err(nom::Err::Incomplete(_)) if window.bytes.len() <= MAX_LINE => {
                    self.buffer.fill();
                    continue;
                }
                Err(nom::Err::Incomplete(_)) => {
                    let fault = Fault::LongLine(Span::unlocated(window.offset, 0));
                    self.record(fault.into(), Severity::Error);
                    return Err(Stop(()));
                }
            };
            let (read, notes) = (window.bytes.len() - rest.bytes().len(), rest.notes());
            if notes > 0 {
                self.keep(notes)?;
            }
            self.buffer.advance(read);
            return value;
        }
    }

    #[inline]
    fn window(&self) -> Window<'_> {
        let (mut bytes, is_whole) = (self.buffer.pending(), self.buffer.has_ended);
        if is_whole && self.mode != Mode::Strict {
            // DOS tools close even UTF-16 with a one-byte Ctrl-Z, which is half a character.
            bytes = bytes.strip_suffix("\u{fffd}".as_bytes()).unwrap_or(bytes);
        }
        let Self { mode, punctuation, words, told, ref notes, .. } = *self;
        Window {
            bytes,
            offset: self.buffer.offset(),
            is_whole,
            mode,
            punctuation,
            words,
            told,
            notes,
        }
    }

    fn keep(&mut self, count: usize) -> Result<(), Stop> {
        let mut notes = self.notes.take();
        notes.truncate(count);
        let is_broken = notes.iter().any(|note| note.severity == Severity::Error);
        for Note { diagnostic, severity, once } in notes {
            let is_told =
                once.is_some_and(|once| std::mem::replace(&mut self.told[once as usize], true));
            // A doubt about a line with an error may be about a stand-in.
            let is_idle = is_broken && self.mode == Mode::Strict && severity == Severity::Warning;
            if !is_told && !is_idle {
                self.record(diagnostic, severity);
            }
            if self.errors >= MAX_FAULTS {
                return Err(Stop(()));
            }
        }
        Ok(())
    }

    fn record(&mut self, mut diagnostic: Diagnostic, severity: Severity) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= MAX_FAULTS {
            for label in &mut diagnostic.labels {
                if label.span.line == 0 {
                    label.span = self.buffer.locate(label.span);
                }
                label.excerpt = self.buffer.excerpt(label.span);
            }
            self.diagnostics.push(Diagnostic { severity, ..diagnostic });
        }
    }
}
