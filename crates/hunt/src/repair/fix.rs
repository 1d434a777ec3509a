//! A change that has been tested.

use finalist_source::{Edit, Patch, Source};

use crate::Symptom;
use crate::runner::Runner;

/// A change to the learner's source, with what it has been shown to do.
#[derive(Clone, Debug)]
pub struct Fix {
    original: Source,
    /// The source with the change.
    pub mended: Source,
    pub(crate) proof: Proof,
    /// For some inputs, the line of the edit without which they fail.
    pub(crate) needs: Vec<(Vec<u8>, usize)>,
}

#[derive(Clone, Debug)]
pub enum Proof {
    /// It has passed a new hunt on so many cases.
    Fresh(usize),
    /// It has passed so many tests of the user's, and there are no others.
    Tests(usize),
    /// It does better on so many of the inputs that failed, but has this symptom on that input.
    Partial { better: usize, failed: usize, input: Vec<u8>, symptom: Symptom },
}

impl Fix {
    pub(super) fn between(own: &Runner<'_>, mended: &Runner<'_>, proof: Proof) -> Option<Self> {
        let (original, mended) = (own.source()?.clone(), mended.source()?.clone());
        Some(Self { original, mended, proof, needs: Vec::new() })
    }

    /// Whether nothing fails any more.
    pub const fn is_whole(&self) -> bool {
        !matches!(self.proof, Proof::Partial { .. })
    }

    /// A unified diff, with the file's own encoding and line ends.
    pub fn diff(&self) -> Vec<u8> {
        self.original.diff(&Patch::from_iter(self.edits()))
    }

    pub(crate) fn diff_as_text(&self) -> String {
        self.original.diff_as_text(&Patch::from_iter(self.edits()))
    }

    /// The same for `original`, of which the program that was tested is a copy with other names for
    /// its files. No change touches those.
    pub(super) fn of_original(self, original: &Source) -> Self {
        let paths = self.mended.openings().into_iter().zip(original.openings());
        let restored = paths
            .map(|(own, old)| Patch::replace(own.path.range(), &original.text[old.path.range()]));
        let mended = self.mended.patched(&Patch::combined(restored).unwrap_or_default());
        Self { original: original.clone(), mended, ..self }
    }

    /// The first line that it changes, or after which it adds one. A new header does not count.
    pub fn line(&self) -> usize {
        self.edits()
            .iter()
            .find(|edit| !edit.new.starts_with(b"#include"))
            .map_or(1, |edit| line_of(&self.original, edit))
    }

    pub(crate) const fn original(&self) -> &Source {
        &self.original
    }

    pub(crate) fn edits(&self) -> Vec<Edit> {
        self.original.edits_to(&self.mended)
    }
}

/// The first line of `source` that `edit` changes, or the one after which it adds lines.
pub fn line_of(source: &Source, edit: &Edit) -> usize {
    let before = source.text[..edit.range.start].iter().filter(|&&byte| byte == b'\n').count();
    (before + usize::from(!edit.range.is_empty())).max(1)
}
