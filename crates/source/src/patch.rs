//! Changes to a source, as values.

use std::collections::HashSet;
use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, group_diff_ops};

use crate::Source;

/// So many unchanged lines stand around each change in a diff.
const CONTEXT: usize = 3;

/// Puts `new` in the place of the bytes in `range`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// It is empty for an insertion.
    pub range: Range<usize>,
    /// It is empty for a deletion.
    pub new: Vec<u8>,
}

/// Edits of one source that do not overlap. The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Patch(Vec<Edit>);

impl Patch {
    /// Puts `new` in the place of the bytes in `range`.
    pub fn replace(range: Range<usize>, new: impl Into<Vec<u8>>) -> Self {
        Self(vec![Edit { range, new: new.into() }])
    }

    /// Puts `new` before the byte `at`.
    pub fn insert(at: usize, new: impl Into<Vec<u8>>) -> Self {
        Self::replace(at..at, new)
    }

    /// All of `patches` at once, unless two of them change the same bytes in different ways.
    ///
    /// An edit that several have is made once. Insertions at one place keep their order.
    pub fn combined(patches: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut seen = HashSet::new();
        let edits = patches.into_iter().flat_map(|patch| patch.0);
        let mut edits: Vec<Edit> = edits.filter(|edit| seen.insert(edit.clone())).collect();
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        edits.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start).then_some(Self(edits))
    }

    /// Its edits, in the order of the text.
    pub fn edits(&self) -> &[Edit] {
        &self.0
    }
}

impl FromIterator<Edit> for Patch {
    /// Of edits that are in order, and do not overlap.
    fn from_iter<T: IntoIterator<Item = Edit>>(edits: T) -> Self {
        Self(edits.into_iter().collect())
    }
}

impl Source {
    /// Replaces `range` by `new` and by the line breaks in it, so that later lines do not move.
    pub fn overwrite(&self, range: Range<usize>, new: &str) -> Patch {
        let breaks = self.text[range.clone()].iter().copied().filter(|byte| b"\r\n".contains(byte));
        Patch::replace(range, new.bytes().chain(breaks).collect::<Vec<u8>>())
    }

    /// A copy with `patch` applied. All other bytes stay as they are.
    ///
    /// # Panics
    ///
    /// If the patch was made for another source, and reaches beyond this one.
    pub fn patched(&self, patch: &Patch) -> Self {
        let (mut text, mut done) = (Vec::with_capacity(self.text.len()), 0);
        for Edit { range, new } in patch.edits() {
            text.extend_from_slice(&self.text[done..range.start]);
            text.extend_from_slice(new);
            done = range.end;
        }
        text.extend_from_slice(&self.text[done..]);
        Self::new(self.language, &self.name, text)
    }

    /// What makes `other` of it: one edit for each line that has changed, and for each other run of
    /// whole lines that differ.
    pub fn edits_to(&self, other: &Self) -> Vec<Edit> {
        let [old, new] = [&self.text, &other.text].map(|text| lines(text));
        let bytes = |count: usize| old[..count].iter().map(|line| line.len()).sum();
        let line_by_line = |change: DiffOp| match (change.old_range(), change.new_range()) {
            (own, its) if own.len() == its.len() => {
                own.zip(its).map(|(own, its)| (own..own + 1, its..its + 1)).collect()
            }
            whole => vec![whole],
        };
        let edit = |(own, its): (Range<usize>, Range<usize>)| Edit {
            range: bytes(own.start)..bytes(own.end),
            new: new[its].concat(),
        };
        let changes = changes(&old, &new).into_iter().filter(|it| it.tag() != DiffTag::Equal);
        changes.flat_map(line_by_line).map(edit).collect()
    }

    /// `patch` as a unified diff for the `patch` program, with the file's encoding and line ends.
    pub fn diff(&self, patch: &Patch) -> Vec<u8> {
        self.diff_with_context(patch, CONTEXT)
    }

    /// The same as text. If the lines around a change are not in UTF-8, it does without them.
    pub fn diff_as_text(&self, patch: &Patch) -> String {
        String::from_utf8(self.diff(patch))
            .unwrap_or_else(|_| String::from_utf8_lossy(&self.diff_with_context(patch, 0)).into())
    }

    fn diff_with_context(&self, patch: &Patch, context: usize) -> Vec<u8> {
        let copy = self.patched(patch);
        let [old, new] = [&self.text, &copy.text].map(|text| lines(text));
        let mut diff = Vec::new();
        for hunk in group_diff_ops(changes(&old, &new), context) {
            if diff.is_empty() {
                // A name with a space must be ended by a tab.
                let end = if self.name.contains(' ') { "\t" } else { "" };
                let name = self.name.replace(char::is_control, "?") + end;
                diff.extend(format!("--- {name}\n+++ {name}\n").bytes());
            }
            write_hunk(&mut diff, &hunk, &old, &new);
        }
        diff
    }
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// `similar` may move a change without renewing its place in the other text, and `patch` refuses
/// the counts that follow from that. So the places are counted again.
fn changes(old: &[&[u8]], new: &[&[u8]]) -> Vec<DiffOp> {
    let (mut old_end, mut new_end) = (0, 0);
    let placed = |change: DiffOp| {
        let (old_index, old_len) = (old_end, change.old_range().len());
        let (new_index, new_len) = (new_end, change.new_range().len());
        (old_end, new_end) = (old_index + old_len, new_index + new_len);
        match change.tag() {
            DiffTag::Equal => DiffOp::Equal { old_index, new_index, len: old_len },
            _ => DiffOp::Replace { old_index, old_len, new_index, new_len },
        }
    };
    capture_diff_slices(Algorithm::Myers, old, new).into_iter().map(placed).collect()
}

fn write_hunk(diff: &mut Vec<u8>, hunk: &[DiffOp], old: &[&[u8]], new: &[&[u8]]) {
    let [old_lines, new_lines] = [DiffOp::old_range, DiffOp::new_range].map(|lines_of| {
        let len: usize = hunk.iter().map(|change| lines_of(change).len()).sum();
        // No lines at all go by the number of the line before them.
        format!("{},{len}", lines_of(&hunk[0]).start + usize::from(len > 0))
    });
    diff.extend(format!("@@ -{old_lines} +{new_lines} @@\n").bytes());
    for change in hunk.iter().flat_map(|change| change.iter_changes(old, new)) {
        diff.extend(change.tag().to_string().bytes().chain(change.value().iter().copied()));
        if !change.value().ends_with(b"\n") {
            diff.extend(b"\n\\ No newline at end of file\n");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, cpp};

    #[test]
    fn patches_combine_unless_they_clash() {
        let (name, value) = (Patch::replace(0..1, "b"), Patch::replace(4..5, "2"));
        let [minus, not] = ["-", "!"].map(|sign| Patch::insert(4, sign));
        let all = Patch::combined([value.clone(), minus.clone(), name, not, minus]).unwrap();
        assert_eq!(cpp("a = 1;").patched(&all).text, b"b = -!2;");
        assert_eq!(Patch::combined([value.clone(), Patch::replace(4..5, "3")]), None);
        assert_eq!(Patch::combined([value, Patch::replace(2..6, "")]), None);
    }

    #[test]
    fn overwriting_moves_no_line() {
        let source = cpp("f(a,\r\nb);\r\ng();");
        assert_eq!(source.patched(&source.overwrite(2..7, "c")).text, b"f(c\r\n);\r\ng();");
    }

    #[test]
    fn the_head_of_a_hunk_counts_its_lines() {
        let diff = cpp("a\n\nb\n").diff(&Patch::replace(0..1, "\nc"));
        let diff = String::from_utf8(diff).unwrap();
        assert_eq!(diff.lines().nth(2), Some("@@ -1,3 +1,4 @@"));
        let first = cpp("").diff(&Patch::insert(0, "a\n"));
        assert_eq!(first, b"--- a.cpp\n+++ a.cpp\n@@ -0,0 +1,1 @@\n+a\n");
    }

    #[test]
    fn a_diff_has_the_bytes_of_the_file() {
        let source = Source::new(Language::C, "my 迷宫.c", b"//\xC3\xD4\r\na;\r\nb;".into());
        let head = "--- my 迷宫.c\t\n+++ my 迷宫.c\t\n@@ -1,3 +1,3 @@\n".as_bytes();
        let body = b" //\xC3\xD4\r\n-a;\r\n+c;\r\n b;\n\\ No newline at end of file\n";
        assert_eq!(source.diff(&Patch::replace(6..7, "c")), [head, body].concat());
        assert_eq!(source.diff(&Patch::default()), b"");
        let text = source.diff_as_text(&Patch::replace(6..7, "c"));
        assert!(text.ends_with("@@ -2,1 +2,1 @@\n-a;\r\n+c;\r\n"), "{text}");
    }
}
