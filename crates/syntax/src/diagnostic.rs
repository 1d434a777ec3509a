use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Padding, Renderer, Snippet};

use crate::visible;

/// A stretch of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub(crate) offset: u64,
    pub(crate) len: usize,
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Span {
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

/// Part of a line, made visible, with the span's place in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    pub fn new([before, marked, after]: [&[u8]; 3], cut: [bool; 2]) -> Self {
        let ellipsis = |cut| if cut { "…" } else { "" };
        let before = before.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before);
        let mut text = format!("{}{}", ellipsis(cut[0]), visible(before));
        let start = text.len();
        let marked = visible(marked);
        text += &if marked.trim().is_empty() { marked.replace(' ', "·") } else { marked };
        let marked = start..text.len();
        text += &visible(after);
        text += ellipsis(cut[1]);
        Self { text, marked }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub text: String,
    pub excerpt: Option<Excerpt>,
}

/// How bad a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    message: String,
    /// The first is the place at fault.
    pub(crate) labels: Vec<Label>,
    help: Vec<String>,
}

impl Diagnostic {
    /// An error at `span`, with a short `label` to print under it.
    pub fn new(message: impl Into<String>, span: Span, label: impl Into<String>) -> Self {
        let (message, labels, help) = (message.into(), Vec::new(), Vec::new());
        Self { severity: Severity::Error, message, labels, help }.also(span, label)
    }

    /// Points at one more place.
    pub fn also(mut self, span: Span, label: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: label.into(), excerpt: None });
        self
    }

    /// Adds a line of advice.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    /// Whether this is an error or a warning.
    pub const fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The place at fault.
    pub fn span(&self) -> Span {
        self.labels[0].span
    }

    /// The diagnostic in the style of rustc, for the file called `path`, with no final line end.
    pub fn render(&self, path: &str, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        // An excerpt may start in mid-line, so the column is given rather than derived.
        let origin = Origin::path(visible(path.as_bytes()))
            .line(self.span().line as usize)
            .char_column(self.span().column as usize);
        let mut group = Group::with_title(level.primary_title(&self.message)).element(origin);
        for (index, label) in self.labels.iter().enumerate() {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let Span { line, column, .. } = label.span;
            group = match &label.excerpt {
                Some(Excerpt { text, marked }) => group.element(
                    Snippet::source(text)
                        .line_start(line as usize)
                        .annotation(kind.span(marked.clone()).label(&label.text)),
                ),
                None => group.element(Padding).element(
                    Level::NOTE.message(format!("line {line}, column {column}: {}", label.text)),
                ),
            };
        }
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.span().line, self.span().column, self.message)
    }
}
