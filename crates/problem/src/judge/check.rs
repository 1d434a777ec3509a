use std::fmt;

use finalist_syntax::{decode, quoted};
use finalist_words::say;

use crate::Problem;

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
#[non_exhaustive]
pub struct Fault {
    /// The case's number, from 1.
    pub case: usize,
    /// The case's name, ready to print, if it has one.
    pub name: Option<String>,
    /// A short tag that is the same for outputs that fail in the same way.
    pub class: &'static str,
    /// What is wrong, in the problem's own terms.
    pub message: String,
    /// The index of the first point or move that breaks a rule, if one does.
    pub step: Option<usize>,
    /// The index of the faulty line in the text that was judged, unless it is the answer's first.
    pub(super) line: Option<usize>,
}

impl Fault {
    /// A fault with no name and no step.
    pub fn new(case: usize, class: &'static str, message: impl Into<String>) -> Self {
        Self { case, name: None, class, message: message.into(), step: None, line: None }
    }

    /// The same fault, placed where `rest` starts in `output`, which ends with it.
    pub fn at(self, output: &[u8], rest: &[u8]) -> Self {
        let before = &output[..output.len() - rest.trim_ascii_start().len()];
        Self { line: Some(line_ends(before)), ..self }
    }

    /// The output has no answer to `case`, but goes on with a later case's in `rest`.
    pub fn missing(case: usize, rest: &[u8]) -> Self {
        Self::new(case, "missing", say!("answer-missing", found = quoted(first_line(rest))))
    }

    /// The output goes on with `rest`, where the answer to `case` should have had `expected`.
    pub fn unreadable(case: usize, expected: &str, rest: &[u8]) -> Self {
        match first_line(rest) {
            [] => Self::new(case, "cut short", say!("output-ends", expected)),
            line => Self::new(
                case,
                "unreadable",
                say!("output-unreadable", expected, found = quoted(line)),
            ),
        }
    }

    /// The fault, if there is more than blanks in the `rest` after the answer to the last `case`.
    pub fn leftover(case: usize, rest: &[u8]) -> Option<Self> {
        let line = first_line(rest);
        let message = || say!("output-goes-on", found = quoted(line));
        (!line.is_empty()).then(|| Self::new(case, "leftover", message()))
    }

    pub(super) fn byte_order_mark() -> Self {
        Self::new(0, "encoding", say!("byte-order-mark"))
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
            _ if *case == 0 => message.clone(),
            Some(name) => say!("in-named-case", case, name, message),
            None => say!("in-case", case, message),
        })
    }
}

/// `text` with LF for each CRLF.
pub fn unify_line_ends(text: &[u8]) -> Vec<u8> {
    let is_kept = |&(at, _): &(usize, &u8)| !text[at..].starts_with(b"\r\n");
    text.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect()
}

/// Judges any bytes at all as the `output` for `cases`. Lines may end in LF or CRLF.
/// For `exact`, see [`Problem::check_content`].
pub fn check<P: Problem>(cases: &[P::Case], output: &[u8], exact: Option<&[u8]>) -> Verdict {
    let decoded = decode(output);
    let text = unify_line_ends(&decoded);
    let exact = exact.map(|exact| unify_line_ends(&decode(exact)));
    match P::check_content(cases, &text, exact.as_deref()) {
        Err(fault) => Verdict::WrongAnswer(fault),
        Ok(_) if decoded != output => Verdict::PresentationError(Fault::byte_order_mark()),
        Ok(answers) => {
            let (mut layout, mut rest) = (Layout::default(), &text[..]);
            for (case, answer) in (1..).zip(&answers) {
                rest = &rest[layout.compare(case, answer, rest)..];
            }
            layout.finish(answers.len(), rest)
        }
    }
}

/// Finds the first line that is not laid out properly, case by case.
#[derive(Default)]
pub(super) struct Layout {
    /// The lines before those that are compared, and those compared so far.
    skipped: usize,
    lines: usize,
    fault: Option<Fault>,
}

impl Layout {
    /// For what follows so many `lines`.
    pub const fn after(lines: usize) -> Self {
        Self { skipped: lines, lines: 0, fault: None }
    }

    /// Compares the `proper` answer to `case` with the start of `output`. Returns its length if
    /// they are equal and so were all before, and otherwise 0.
    pub fn compare(&mut self, case: usize, proper: &[u8], output: &[u8]) -> usize {
        let mut found = lines(output);
        for (index, proper) in lines(proper).enumerate() {
            // A blank line belongs to the case above it.
            let owner = if index == 0 { case.saturating_sub(1).max(1) } else { case };
            self.compare_line([case, owner], found.next().unwrap_or_default(), proper);
        }
        if self.fault.is_none() { proper.len() } else { 0 }
    }

    /// The verdict on an output with the right content, which has `rest` after its `last` case.
    pub fn finish(mut self, last: usize, rest: &[u8]) -> Verdict {
        self.compare_line([last; 2], lines(rest).next().unwrap_or_default(), b"");
        self.fault.map_or(Verdict::Accepted, Verdict::PresentationError)
    }

    fn compare_line(&mut self, [case, owner_of_blank]: [usize; 2], found: &[u8], proper: &[u8]) {
        self.lines += 1;
        if self.fault.is_none() && found != proper {
            let (class, message) = difference(self.skipped + self.lines, found, proper);
            let case = if class == "blank line" { owner_of_blank } else { case };
            self.fault =
                Some(Fault { line: Some(self.lines - 1), ..Fault::new(case, class, message) });
        }
    }
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The class of the difference between two forms of the output's `line`, and its description.
pub fn difference<'a>(line: usize, found: &'a [u8], proper: &'a [u8]) -> (&'static str, String) {
    let bare = |line: &'a [u8]| line.strip_suffix(b"\n").unwrap_or(line);
    let (found, proper) = (bare(found), bare(proper));
    let (class, id) = if found.trim_ascii().is_empty() {
        return ("blank line", say!("line-blank", line));
    } else if found == proper {
        return ("line end", say!("line-unended", line));
    } else if found.trim_ascii_end() == proper {
        ("trailing space", "line-ends-in-blanks")
    } else if found.trim_ascii() == proper.trim_ascii() {
        ("indent", "line-indent")
    } else {
        ("spacing", "line-spacing")
    };
    let dotted = |line| quoted(line).replace(' ', "·");
    (class, say!(id, line, found = dotted(found), proper = dotted(proper)))
}
