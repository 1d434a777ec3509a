//! A tree of values, in which the order of a node's children means nothing.

use std::iter::successors;

/// Its nodes, each before its children. It has at least one.
pub struct Tree(Vec<Entry>);

#[derive(Clone, Copy)]
struct Entry {
    depth: usize,
    value: i32,
    /// The index after its last descendant.
    end: usize,
    shape: u64,
    digest: u64,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    pub index: usize,
}

/// Scatters a number, so that a sum of such stands for its terms in any order.
pub fn mix(number: u64) -> u64 {
    let spread = number.wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let again = (spread ^ spread >> 29).wrapping_mul(0x94d0_49bb_1331_11eb);
    again ^ again >> 32
}

/// One number for `head` and for `parts` in any order.
pub fn digest(head: u64, parts: impl Iterator<Item = u64>) -> u64 {
    mix(parts.map(mix).fold(mix(!head), u64::wrapping_add))
}

impl Tree {
    /// From the depth and the value of each node.
    pub fn new(nodes: impl Iterator<Item = (usize, i32)>) -> Self {
        let entry = |(depth, value)| Entry { depth, value, end: 0, shape: 0, digest: 0 };
        let mut tree = Self(nodes.map(entry).collect());
        for index in (0..tree.0.len()).rev() {
            let (Entry { depth, value, .. }, mut end) = (tree.0[index], index + 1);
            while let Some(child) = tree.0.get(end).filter(|next| next.depth > depth) {
                end = child.end;
            }
            tree.0[index].end = end;
            let children = || Node { tree: &tree, index }.children();
            let shape = digest(0, children().map(Node::shape));
            let digest = digest(value as u64, children().map(Node::digest));
            tree.0[index] = Entry { depth, value, end, shape, digest };
        }
        tree
    }

    pub const fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// That of its deepest node.
    pub fn depth(&self) -> usize {
        self.0.iter().map(|entry| entry.depth).max().unwrap_or(0)
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.0[self.index]
    }

    pub fn depth(self) -> usize {
        self.entry().depth
    }

    pub fn value(self) -> i32 {
        self.entry().value
    }

    /// It is the same for two nodes with trees of one shape.
    pub fn shape(self) -> u64 {
        self.entry().shape
    }

    /// It is the same for two nodes with trees of one shape and the same values.
    pub fn digest(self) -> u64 {
        self.entry().digest
    }

    pub fn is_leaf(self) -> bool {
        self.entry().end == self.index + 1
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.entry().end).then_some(Self { index, ..self });
        successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// Itself, and all nodes under it.
    pub fn descendants(self) -> impl ExactSizeIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self { index, ..self })
    }

    /// It is the same for two nodes at one depth whose children have the same values.
    pub fn brood(self) -> u64 {
        digest(self.depth() as u64, self.children().map(|child| child.value() as u64))
    }
}
