//! Judges how an output with the right content is laid out.

use finalist_syntax::quoted;
use finalist_words::{Phrase, later};

use super::fault::{Fault, FaultKind, LayoutFault, Verdict};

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
            let (kind, message) = difference(self.skipped + self.lines, found, proper);
            let case = if kind == LayoutFault::BlankLine { owner_of_blank } else { case };
            self.fault = Some(Fault {
                line: Some(self.lines - 1),
                ..Fault::new(case, FaultKind::Layout(kind), message)
            });
        }
    }
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// How two forms of the output's `line` differ, and the words for that.
pub fn difference<'a>(line: usize, found: &'a [u8], proper: &'a [u8]) -> (LayoutFault, Phrase) {
    let bare = |line: &'a [u8]| line.strip_suffix(b"\n").unwrap_or(line);
    let (found, proper) = (bare(found), bare(proper));
    let (kind, id) = if found.contains(&b' ') && found.trim_ascii().is_empty() {
        return (LayoutFault::BlankLine, later!("line-of-blanks", line));
    } else if found.trim_ascii().is_empty() {
        return (LayoutFault::BlankLine, later!("line-blank", line));
    } else if found == proper {
        return (LayoutFault::LineEnd, later!("line-unended", line));
    } else if found.trim_ascii_end() == proper {
        (LayoutFault::TrailingSpace, "line-ends-in-blanks")
    } else if found.trim_ascii_start() == proper.trim_ascii_start() {
        (LayoutFault::Indent, "line-indent")
    } else if found.trim_ascii() == proper.trim_ascii() {
        (LayoutFault::Indent, "line-indent-and-blanks")
    } else {
        (LayoutFault::Spacing, "line-spacing")
    };
    let dotted = |line| quoted(line).replace(' ', "·");
    (kind, later!(id, line, found = dotted(found), proper = dotted(proper)))
}
