//! What can be wrong with an output.

use std::fmt;

use finalist_syntax::quoted;
use finalist_words::{Phrase, later, say};

/// What a checker says of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right in content and layout.
    Accepted,
    /// The content is wrong.
    WrongAnswer(Fault),
    /// The content is right, but the layout is not.
    PresentationError(Fault),
}

/// The first thing wrong with an output. It displays as `case 2: the margin is 12, not 13`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The case's number, from 1.
    pub case: usize,
    /// The case's name, ready to print, if it has one.
    pub name: Option<String>,
    /// The way in which it is wrong.
    pub kind: FaultKind,
    /// What is wrong, in the problem's own terms.
    pub message: Phrase,
    /// The index of the first point or move that breaks a rule, if one does.
    pub step: Option<usize>,
    /// The index of the faulty line in the text that was judged, unless it is the answer's first.
    pub(super) line: Option<usize>,
}

/// A way for an answer to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The output goes on with the answer to a later case.
    Missing,
    /// The output ends too soon.
    CutShort,
    /// The output has something that is no answer.
    Unreadable,
    /// The output has more than the answers.
    Leftover,
    /// It is labelled or worded wrongly.
    Wording,
    /// It breaks a rule of the problem.
    Illegal,
    /// It is not the best or the true result.
    WrongResult,
    /// It is right, but not the one answer that was to be accepted.
    OtherChoice,
    /// It is right, but laid out wrongly.
    Layout(LayoutFault),
}

/// A way for a right answer to be laid out wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutFault {
    /// The output starts with a byte order mark.
    Encoding,
    /// There is a blank line too many.
    BlankLine,
    /// The last line has no line end.
    LineEnd,
    /// A line ends in blanks.
    TrailingSpace,
    /// A line starts with the wrong blanks.
    Indent,
    /// A line is spaced or broken differently.
    Spacing,
}

impl Fault {
    /// A fault with no name and no step.
    pub fn new(case: usize, kind: FaultKind, message: impl Into<Phrase>) -> Self {
        Self { case, name: None, kind, message: message.into(), step: None, line: None }
    }

    /// The same fault, placed where `rest` starts in `output`, which ends with it.
    pub fn at(self, output: &[u8], rest: &[u8]) -> Self {
        let before = &output[..output.len() - rest.trim_ascii_start().len()];
        Self { line: Some(line_ends(before)), ..self }
    }

    /// The same fault, in the line with this `index`.
    pub fn on_line(self, index: usize) -> Self {
        Self { line: Some(index), ..self }
    }

    /// The index of the faulty line in the text that was judged, if that is known.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The same fault, for a reader who does not know which part of the output was judged.
    pub(super) fn unplaced(self) -> Self {
        Self { line: None, ..self }
    }

    /// The output has no answer to `case`, but goes on with a later case's in `rest`.
    pub fn missing(case: usize, rest: &[u8]) -> Self {
        Self::new(
            case,
            FaultKind::Missing,
            later!("answer-missing", found = quoted(first_line(rest))),
        )
    }

    /// The output goes on with `rest`, where the answer to `case` should have had `expected`.
    pub fn unreadable(case: usize, expected: Phrase, rest: &[u8]) -> Self {
        match first_line(rest) {
            [] => Self::new(case, FaultKind::CutShort, later!("output-ends", expected)),
            line => Self::new(
                case,
                FaultKind::Unreadable,
                later!("output-unreadable", expected, found = quoted(line)),
            ),
        }
    }

    /// The fault, if there is more than blanks in the `rest` after the answer to the last `case`.
    pub fn leftover(case: usize, rest: &[u8]) -> Option<Self> {
        let line = first_line(rest);
        let message = || later!("output-goes-on", found = quoted(line));
        (!line.is_empty()).then(|| Self::new(case, FaultKind::Leftover, message()))
    }

    pub(super) fn byte_order_mark() -> Self {
        Self::new(0, FaultKind::Layout(LayoutFault::Encoding), later!("byte-order-mark"))
    }
}

pub(super) fn line_ends(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

fn first_line(text: &[u8]) -> &[u8] {
    text.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { case, name, message, .. } = self;
        f.write_str(&match name {
            _ if *case == 0 => message.to_string(),
            Some(name) => say!("in-named-case", case, name, message),
            None => say!("in-case", case, message),
        })
    }
}
