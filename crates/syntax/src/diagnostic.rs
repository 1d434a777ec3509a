use std::fmt;

use finalist_words::Phrase;

use crate::characters::columns;

/// A stretch of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub(crate) offset: u64,
    pub(crate) len: usize,
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Span {
    pub(crate) const START: Self = Self { offset: 0, len: 0, line: 1, column: 1 };

    /// A span whose line and column are found only if it comes to be shown.
    pub(crate) const fn unlocated(offset: u64, len: usize) -> Self {
        Self { offset, len, line: 0, column: 0 }
    }

    /// The place `len` bytes on, where `text` is what stands from here.
    pub(crate) fn after(self, text: &[u8], len: usize) -> Self {
        let passed = &text[..len];
        let mut lines = memchr::memchr_iter(b'\n', passed).count();
        if memchr::memchr(b'\r', passed).is_some() {
            // Sums that fit a byte are made in vectors.
            let is_lone = |(&byte, &next): (&u8, &u8)| u8::from((byte == b'\r') & (next != b'\n'));
            let count =
                |(bytes, nexts): (&[u8], &[u8])| bytes.iter().zip(nexts).map(is_lone).sum::<u8>();
            let chunks = passed.chunks(192).zip(text[1..].chunks(192));
            lines += chunks.map(count).map(usize::from).sum::<usize>();
            lines += usize::from(len == text.len() && text.ends_with(b"\r"));
        }
        let column = match memchr::memrchr2(b'\n', b'\r', passed) {
            Some(last) => 1 + columns(&passed[last + 1..]),
            None => self.column + columns(passed),
        };
        Self { offset: self.offset + len as u64, len: 0, line: self.line + lines as u64, column }
    }

    /// The line where it starts, from 1.
    pub const fn line(self) -> u64 {
        self.line
    }

    /// The column where it starts, in characters from 1.
    pub const fn column(self) -> u64 {
        self.column
    }

    /// From the start of this span to the end of `last`, or to the end of the line.
    pub fn through(self, last: Self) -> Self {
        match usize::try_from(last.offset - self.offset) {
            Ok(distance) if last.line == self.line => Self { len: distance + last.len, ..self },
            _ => self,
        }
    }
}

/// Part of one line of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub offset: u64,
    pub bytes: Vec<u8>,
    /// Whether the line goes on to the left, and to the right.
    pub cut: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub text: Phrase,
    pub excerpt: Option<Excerpt>,
}

/// How bad a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is read, but somebody should look.
    Warning,
}

/// Something wrong with the input, and where. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: Phrase,
    /// The first is the place at fault.
    pub(crate) labels: Vec<Label>,
    pub(crate) help: Vec<Phrase>,
}

impl Diagnostic {
    /// An error at `span`, with a short `label` to print under it.
    pub fn new(message: impl Into<Phrase>, span: Span, label: impl Into<Phrase>) -> Self {
        let (message, labels, help) = (message.into(), Vec::new(), Vec::new());
        Self { severity: Severity::Error, message, labels, help }.also(span, label)
    }

    /// Points at one more place.
    pub fn also(mut self, span: Span, label: impl Into<Phrase>) -> Self {
        self.labels.push(Label { span, text: label.into(), excerpt: None });
        self
    }

    /// Adds a line of advice.
    pub fn help(mut self, help: impl Into<Phrase>) -> Self {
        self.help.push(help.into());
        self
    }

    /// Whether this is an error or a warning.
    pub const fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        self.message.as_str()
    }

    /// The place at fault.
    pub fn span(&self) -> Span {
        self.labels[0].span
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.span().line, self.span().column, self.message)
    }
}
