//! A place in the syntax tree.

use std::fmt;
use std::iter::successors;
use std::ops::{Range, RangeInclusive};

use super::{Entry, LITERALS, Syntax};
use crate::Language;

/// A statement, an expression, a token or any other part of a source. Comments are not nodes.
///
/// Kinds and fields have the names that the language's tree-sitter grammar gives them. A loop that
/// is written as a macro, such as `rep(i, n)`, is a `while_statement` with that name for a keyword.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    syntax: &'a Syntax,
    index: usize,
}

impl<'a> Node<'a> {
    pub(super) fn new(syntax: &'a Syntax, index: usize) -> Self {
        Self { syntax, index }
    }

    fn entry(self) -> &'a Entry {
        &self.syntax.entries[self.index]
    }

    pub(crate) fn language(self) -> Language {
        self.syntax.language
    }

    /// Such as `if_statement` or `identifier`. That of a keyword or an operator is its text.
    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    /// Its bytes in the source's text.
    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    /// Its text, with blanks for comments, and `_` for each byte that is not UTF-8.
    pub fn text(self) -> &'a str {
        &self.syntax.code[self.range()]
    }

    /// The line on which it begins.
    pub fn line(self) -> usize {
        self.syntax.line_at(self.range().start)
    }

    /// From its first line to its last.
    pub fn lines(self) -> RangeInclusive<usize> {
        let len = self.text().trim_end().len();
        self.line()..=self.syntax.line_at(self.range().start + len.saturating_sub(1))
    }

    /// Whether some part of it could not be parsed.
    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    /// Whether it is a string or a character.
    pub fn is_literal(self) -> bool {
        LITERALS.contains(&self.kind())
    }

    /// Whether it is the name of a variable, a function, a member or a type.
    pub fn is_name(self) -> bool {
        self.is_token() && self.kind().ends_with("identifier")
    }

    /// Whether it is a whole number or, in C and C++, any number.
    pub fn is_number(self) -> bool {
        matches!(self.kind(), "number_literal" | "integer")
            || self.kind().ends_with("integer_literal")
    }

    fn is_token(self) -> bool {
        self.entry().end == self.index + 1
    }

    /// The node that it is part of.
    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.syntax, self.entry().parent?))
    }

    /// Itself, its parent, and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    /// Its children, with keywords and punctuation.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |at| (at < self.entry().end).then_some(Self::new(self.syntax, at));
        successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// Its children, without keywords and punctuation.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.entry().is_named)
    }

    /// Itself and all nodes within it, each before its children.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self::new(self.syntax, index))
    }

    /// Its descendants, and then those of each macro that it uses, at once or through others.
    pub fn expanded(self) -> impl Iterator<Item = Self> {
        let (mut roots, mut read) = (vec![self], 0);
        while let Some(&root) = roots.get(read) {
            for body in root.tokens().filter_map(Self::macro_body) {
                if !roots.contains(&body) {
                    roots.push(body);
                }
            }
            read += 1;
        }
        roots.into_iter().flat_map(Self::descendants)
    }

    /// Its tokens, in order.
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(|node| node.is_token())
    }

    /// The child with this role, such as `condition` or `body`.
    pub fn field(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == Some(role))
    }

    /// The child with the first of these roles that it has. The grammars differ in their names.
    pub(crate) fn any_field(self, roles: &[&str]) -> Option<Self> {
        roles.iter().find_map(|role| self.field(role))
    }

    /// Which field of its parent it is.
    pub fn role(self) -> Option<&'static str> {
        self.entry().field
    }

    /// The operator of an expression that has one.
    pub fn operator(self) -> Option<&'static str> {
        let is_sign = |child: &Self| !child.entry().is_named;
        self.field("operator").or_else(|| self.children().find(is_sign)).map(Self::kind)
    }

    /// What is inside any parentheses around it.
    pub fn bare(self) -> Self {
        let inner = |node: &Self| match node.kind() {
            "parenthesized_expression" | "condition_clause" => node.parts().last(),
            _ => None,
        };
        successors(Some(self), inner).last().unwrap_or(self)
    }

    /// If it is the name of a macro: the root of that macro's body.
    pub fn macro_body(self) -> Option<Self> {
        Some(Self::new(self.syntax, *self.syntax.macros.get(self.text())?))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.syntax, other.syntax) && self.index == other.index
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {:?}", self.kind(), self.text())
    }
}
