//! Cuts the input into words and counts lines and columns.

use std::io::Read;

use nom::IResult;

use crate::blank::{character, columns, is_ascii_blank, is_line_end, is_space, spaces};
use crate::buffer::Buffer;
use crate::{MAX_WORD, Span, Word};

pub struct Lexer<'a> {
    pub buffer: Buffer<'a>,
    punctuation: u8,
    line: u64,
    column: u64,
    after_cr: bool,
    /// The blanks since the last word, up to a little more than [`MAX_WORD`] bytes.
    gap: Vec<u8>,
    gap_start: Span,
}

impl<'a> Lexer<'a> {
    pub fn new(source: impl Read + 'a, punctuation: u8) -> Self {
        Self {
            buffer: Buffer::new(source),
            punctuation,
            line: 1,
            column: 1,
            after_cr: false,
            gap: Vec::new(),
            gap_start: Span { offset: 0, len: 0, line: 1, column: 1 },
        }
    }

    fn here(&self, len: usize) -> Span {
        Span { offset: self.buffer.offset(), len, line: self.line, column: self.column }
    }

    pub fn next_word(&mut self) -> Word {
        while self.at_line_end() {
            let Some(&byte) = self.buffer.window().first() else { break };
            self.line += u64::from(byte == b'\r' || !self.after_cr);
            (self.column, self.after_cr) = (1, byte == b'\r');
            if self.gap.len() <= MAX_WORD {
                self.gap.push(byte);
            }
            self.buffer.advance(1);
        }
        let window = self.buffer.window();
        let text = &window[..word_len(window, self.punctuation)];
        let (bytes, len, width) = ([&self.gap, text].concat(), text.len(), columns(text));
        let word = Word {
            bytes,
            gap_len: self.gap.len(),
            gap_start: self.gap_start,
            span: self.here(len),
        };
        if len > 0 {
            self.buffer.advance(len);
            self.column += width;
            self.start_gap();
        }
        word
    }

    fn start_gap(&mut self) {
        self.gap.clear();
        self.gap_start = self.here(0);
        self.after_cr = false;
    }

    /// Skips spaces, and says whether the line or the input ends there.
    pub fn at_line_end(&mut self) -> bool {
        loop {
            let window = self.buffer.window();
            let Ok((_, spaces)) = spaces(window) else {
                return window.first().is_none_or(|&byte| is_line_end(byte));
            };
            let room = (MAX_WORD + 1).saturating_sub(self.gap.len());
            let kept = if spaces[0].is_ascii() || room == 0 {
                room.min(spaces.len())
            } else {
                spaces.len()
            };
            self.gap.extend_from_slice(&spaces[..kept]);
            self.column += columns(spaces);
            self.after_cr = false;
            let len = spaces.len();
            self.buffer.advance(len);
        }
    }

    /// See [`Scanner::whole_lines`](crate::Scanner::whole_lines).
    #[inline]
    pub fn whole_lines<T>(
        &mut self,
        parser: impl FnOnce(&[u8]) -> IResult<&[u8], (T, u64)>,
    ) -> Option<T> {
        if !self.gap.is_empty() {
            return None;
        }
        let window = self.buffer.window();
        let input = window.strip_prefix(b"\r").unwrap_or(window).strip_prefix(b"\n")?;
        let (rest, (value, lines)) = parser(input).ok()?;
        // The cursor stays before the last line end, as it does after a word.
        let read = window[..window.len() - rest.len()].strip_suffix(b"\n")?;
        let read = read.strip_suffix(b"\r").unwrap_or(read);
        let last_line = read.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let len = read.len();
        self.buffer.advance(len);
        self.line += lines;
        self.column = last_line as u64 + 1;
        self.start_gap();
        Some(value)
    }
}

/// A word that is too long is cut just past the limit.
fn word_len(window: &[u8], punctuation: u8) -> usize {
    if window.first() == Some(&punctuation) {
        return 1;
    }
    let mut len = 0;
    while len <= MAX_WORD {
        len += match window.get(len) {
            Some(0x80..) => match character(&window[len..]) {
                Ok((_, next)) if !is_space(next) => next.len(),
                _ => break,
            },
            Some(&byte) if !is_ascii_blank(byte) && !is_line_end(byte) && byte != punctuation => 1,
            _ => break,
        };
    }
    len
}
