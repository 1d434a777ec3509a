//! Changes to a source, as values.

use std::ops::Range;

use similar::TextDiff;

use crate::Source;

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
        let mut seen = std::collections::HashSet::new();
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

    /// `patch` as a unified diff for the `patch` program, with the file's encoding and line ends.
    pub fn diff(&self, patch: &Patch) -> Vec<u8> {
        // One character for each byte carries any encoding through.
        let as_characters =
            |bytes: &[u8]| bytes.iter().copied().map(char::from).collect::<String>();
        let [old, new] = [&self.text, &self.patched(patch).text].map(|text| as_characters(text));
        let [old, new] = [&old, &new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
        // A name with a space must be ended by a tab.
        let end = if self.name.contains(' ') { "\t" } else { "" };
        let name = as_characters(self.name.replace(char::is_control, "?").as_bytes()) + end;
        let diff = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
        let diff = diff.unified_diff().header(&name, &name).to_string();
        diff.chars().map(|character| character as u8).collect()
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
    fn a_diff_has_the_bytes_of_the_file() {
        let source = Source::new(Language::C, "my 迷宫.c", b"//\xC3\xD4\r\na;\r\nb;".into());
        let head = "--- my 迷宫.c\t\n+++ my 迷宫.c\t\n@@ -1,3 +1,3 @@\n".as_bytes();
        let body = b" //\xC3\xD4\r\n-a;\r\n+c;\r\n b;\n\\ No newline at end of file\n";
        assert_eq!(source.diff(&Patch::replace(6..7, "c")), [head, body].concat());
        assert_eq!(source.diff(&Patch::default()), b"");
    }
}
