//! One change to a source.

use std::ops::Range;

use finalist_source::{Language, Node, Patch};

use crate::Code;
use crate::host::{Host, Shape};
use crate::layout::Gap;

/// How seldom a teacher would write such a change. Of two that work, the less rare is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    /// It mends what right programs hardly ever have.
    Sure,
    /// The slip of one character or one line.
    Common,
    /// A natural change, of which there are many.
    Plausible,
    /// It may well make a program pass by accident.
    Rare,
}

/// One candidate for a fix.
#[derive(Clone, Debug)]
pub struct Change {
    /// As the learner would write it.
    pub patch: Patch,
    /// It makes no difference to a run that reaches none of these lines.
    pub lines: Vec<usize>,
    /// How natural it is.
    pub rarity: Rarity,
    /// What to put in the place of each host behind a switch. Without any, it needs its own build.
    pub(crate) parts: Vec<(Host, String)>,
}

impl Change {
    /// Whether a [`Switch`](crate::Switch) can hold it.
    pub const fn is_switchable(&self) -> bool {
        !self.parts.is_empty()
    }

    /// A switch is quicker if the changes of one place have neighbouring numbers.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.parts.first().map(|(host, _)| (host.start, host.end))
    }

    /// One that needs its own build, and is about this `line`.
    pub fn alone(patch: Patch, line: usize, rarity: Rarity) -> Self {
        Self { patch, lines: vec![line], rarity, parts: Vec::new() }
    }

    /// All of `changes` at once, unless they clash.
    pub fn together(changes: impl IntoIterator<Item = Self>) -> Option<Self> {
        let all = Vec::from_iter(changes);
        let mut parts = Vec::from_iter(all.iter().flat_map(|one| one.parts.clone()));
        parts.sort_by_key(|&(host, _)| host);
        // Statements that go into one gap follow each other. No other host can take two changes.
        let mut is_switchable = all.iter().all(Self::is_switchable);
        parts.dedup_by(|(host, code), (last_host, last_code)| {
            is_switchable &= host.shape == Shape::Gap || !host.overlaps(*last_host);
            let is_same_gap = host == last_host;
            last_code.extend(is_same_gap.then_some(code.as_str()));
            is_same_gap
        });
        Some(Self {
            patch: Patch::combined(all.iter().map(|one| one.patch.clone()))?,
            lines: all.iter().flat_map(|one| one.lines.clone()).collect(),
            rarity: all.iter().map(|one| one.rarity).max()?,
            parts: if is_switchable { parts } else { Vec::new() },
        })
    }
}

impl Code<'_> {
    /// Puts `new` in the place of `node`.
    pub(crate) fn replace(&self, node: Node<'_>, new: &str, rarity: Rarity) -> Change {
        self.rewrite(node, &[(node.range(), new)], rarity)
    }

    /// Replaces some ranges within `node`, which are in order.
    pub(crate) fn rewrite(
        &self,
        node: Node<'_>,
        edits: &[(Range<usize>, &str)],
        rarity: Rarity,
    ) -> Change {
        match self.host_of(node) {
            Some(host) => self.within(host, edits, rarity),
            None => Change::alone(patch_of(edits), node.line(), rarity),
        }
    }

    /// The same within the statements of one block from `first` to `last`.
    pub(crate) fn span(
        &self,
        first: Node<'_>,
        last: Node<'_>,
        edits: &[(Range<usize>, &str)],
        rarity: Rarity,
    ) -> Change {
        self.within(
            Host { end: last.range().end, ..Host::of(first, Shape::Statement) },
            edits,
            rarity,
        )
    }

    fn within(&self, host: Host, edits: &[(Range<usize>, &str)], rarity: Rarity) -> Change {
        let mut code = self.source.code()[host.start..host.end].to_owned();
        for (range, new) in edits.iter().rev() {
            code.replace_range(range.start - host.start..range.end - host.start, new);
        }
        Change { patch: patch_of(edits), lines: vec![host.line], rarity, parts: vec![(host, code)] }
    }

    /// Takes out `statement`, which stands in a block.
    pub(crate) fn delete(&self, statement: Node<'_>, rarity: Rarity) -> Change {
        let is_only_one = statement.parent().is_some_and(|block| block.parts().count() == 1);
        let patch = match self.source.language {
            Language::Python if is_only_one => Patch::replace(statement.range(), "pass"),
            _ => self.removal(statement),
        };
        let host = Host::of(statement, Shape::Statement);
        Change { patch, lines: vec![host.line], rarity, parts: vec![(host, ";".into())] }
    }

    /// Puts a `statement` of one line into `gap`.
    pub(crate) fn insert(&self, gap: Gap<'_>, statement: &str, rarity: Rarity) -> Change {
        let host =
            Host { start: gap.place(), end: gap.place(), ..Host::of(gap.anchor, Shape::Gap) };
        let (patch, parts) = (self.insertion(gap, statement), vec![(host, statement.into())]);
        Change { patch, lines: vec![host.line], rarity, parts }
    }
}

fn patch_of(edits: &[(Range<usize>, &str)]) -> Patch {
    let patches = edits.iter().map(|(range, new)| Patch::replace(range.clone(), *new));
    Patch::combined(patches).unwrap_or_default()
}
