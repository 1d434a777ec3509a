//! The kinds of change. Each file lists all the changes of one kind.

mod bounds;
mod clearing;
pub mod conditions;
mod constants;
mod copies;
mod declarations;
mod deletions;
mod dimensions;
mod endings;
mod forgotten;
mod habits;
mod idioms;
mod moves;
mod names;
mod offsets;
mod operators;
mod repeated;
mod series;
mod sizes;
mod texts;

use std::collections::HashSet;

use finalist_source::{Edit, Patch};

use crate::{Change, Code};

impl Code<'_> {
    /// Those that mend a habit from a learner's own machine. `wants_files` spares the files.
    pub fn habit_changes(&self, wants_files: bool) -> Vec<Change> {
        habits::changes(self, wants_files)
    }

    /// Those that make the printed text of `output` that of `answer`, with no word of the `input`.
    pub fn text_changes(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Vec<Change> {
        let all = texts::changes(self, output, answer).into_iter();
        self.finished(all.filter(|change| !texts::copies_data(self, change, input)))
    }

    /// New branches that print what `answer` has, and `output` lacks.
    pub fn new_branches(&self, output: &[u8], answer: &[u8]) -> Vec<Change> {
        self.finished(texts::branches(self, output, answer))
    }

    /// Those for a program whose inputs all end with this `word`.
    pub fn ending_changes(&self, word: &str) -> Vec<Change> {
        self.finished(endings::changes(self, word))
    }

    /// Variables that are declared otherwise. Each needs its own build.
    pub fn other_declarations(&self) -> Vec<Change> {
        self.finished([declarations::changes(self), dimensions::changes(self)].concat())
    }

    /// Larger arrays, for `lines` at which an index is out of range. Without any, all flat ones grow.
    pub fn larger_arrays(&self, lines: &[usize]) -> Vec<Change> {
        self.finished(sizes::larger(self, lines))
    }

    /// Larger values for the named constants that are meant to be out of reach.
    pub fn farther_bounds(&self) -> Vec<Change> {
        self.finished(bounds::changes(self))
    }

    /// Wider types, for `lines` at which a number does not fit. Without any, for small types that count.
    pub fn wider_types(&self, lines: &[usize]) -> Vec<Change> {
        self.finished(sizes::wider(self, lines))
    }

    /// A deletion that is plainer than `edit`, if it does as well.
    pub fn deletion_instead_of(&self, edit: &Edit) -> Option<Patch> {
        deletions::instead_of(self, edit)
    }

    /// Slips of one word or one statement.
    pub fn simple_changes(&self) -> Vec<Change> {
        let kinds = [
            idioms::changes,
            operators::changes,
            constants::changes,
            deletions::changes,
            clearing::changes,
            copies::by_analogy,
            forgotten::changes,
            series::changes,
            dimensions::triples,
            repeated::changes,
            clearing::restarts,
            conditions::guarded_line_ends,
            moves::changes,
            offsets::changes,
            names::changes,
        ];
        self.finished(kinds.into_iter().flat_map(|kind| kind(self)))
    }

    /// Those of which there are too many to try first.
    pub fn further_changes(&self) -> Vec<Change> {
        self.finished([copies::in_place(self), copies::anywhere(self)].concat())
    }

    /// Each patch once, at its lowest rarity, and with the header that it needs.
    fn finished(&self, changes: impl IntoIterator<Item = Change>) -> Vec<Change> {
        let (mut changes, mut seen) = (Vec::from_iter(changes), HashSet::new());
        changes.sort_by_key(|change| change.rarity);
        changes.retain(|it| !it.patch.edits().is_empty() && seen.insert(it.patch.clone()));
        changes.into_iter().map(|change| self.with_header(change)).collect()
    }
}
