//! The tests that can be written at a place, with what the program has there.

use std::collections::BTreeSet;

use finalist_source::{Call, Node};

use crate::Code;
use crate::code::{is_comparison, is_junction, is_place, one_line, reads_input};

/// New comparisons are made of so many of the nearest amounts.
const MOST_TERMS: usize = 12;
/// A series is continued with so many of the variables in scope.
const MOST_VARIABLES: usize = 30;

impl<'a> Code<'a> {
    /// One more test for a `condition` such as `u.r == r0 && u.c == c0`. It has the form of the last.
    pub(super) fn next_in_series(&self, condition: Node<'a>) -> Vec<String> {
        let is_equation = |node: &Node<'_>| matches!(node.operator(), Some("==" | "!="));
        let equations = Vec::from_iter(condition.descendants().filter(is_equation));
        let [.., before, last] = equations[..] else { return Vec::new() };
        let sides = before.parts().zip(last.parts()).map(|(old, new)| self.successors(old, new));
        let [lefts, rights] = &Vec::from_iter(sides)[..] else { return Vec::new() };
        let pairs = lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)));
        let pairs = pairs.filter(|(left, right)| left != right);
        pairs
            .flat_map(|(left, right)| ["==", "!="].map(|is| format!("{left} {is} {right}")))
            .collect()
    }

    /// What may come after the amounts `before` and `last`, by the last word in which they differ.
    fn successors(&self, before: Node<'a>, last: Node<'a>) -> Vec<String> {
        let mut words = before.tokens().rev().zip(last.tokens().rev());
        let Some((_, word)) = words.find(|(old, new)| old.text() != new.text()) else {
            return vec![one_line(last)];
        };
        let variables = match word.role() {
            Some("field") => Vec::from_iter(self.variables.iter().filter(|it| it.is_member)),
            _ => self.visible_at(word.range().start),
        };
        let names = variables.into_iter().filter(|variable| variable.is_number());
        let others = match word.text().parse::<u8>() {
            Ok(number) => vec![(u32::from(number) + 1).to_string()],
            Err(_) => names.take(MOST_VARIABLES).map(|it| it.name.text().into()).collect(),
        };
        let (start, rest) = last.text().split_at(word.range().start - last.range().start);
        others.iter().map(|other| [start, other, &rest[word.text().len()..]].concat()).collect()
    }

    /// The parts of the source's conditions that mean something at `node`, and their opposites.
    pub(super) fn known_conditions(&self, node: Node<'a>) -> BTreeSet<String> {
        let is_part = |part: &Node<'_>| {
            self.is_condition(*part)
                || part.parent().is_some_and(is_junction) && part.tokens().any(Node::is_name)
        };
        let parts = self.nodes().filter(is_part).map(Node::bare).filter(|&part| !is_junction(part));
        let usable = parts
            .filter(|&part| is_pure(part) && self.strangers(part, node.range().start).is_empty());
        usable.flat_map(|part| [one_line(part), self.negated(part)]).collect()
    }

    /// Of the nearest amounts with each other, and with 0 and 1.
    pub(crate) fn comparisons(&self, node: Node<'a>) -> Vec<String> {
        let at = node.range().start;
        let is_term = |term: &Node<'a>| match term.kind() {
            "identifier" => match self.variable(term.text(), term.range().start) {
                Some(variable) => variable.is_number(),
                // A macro may have declared it.
                None => {
                    term.parent().is_some_and(|up| up.operator() == Some("%") || is_comparison(up))
                }
            },
            _ => {
                let is_whole =
                    term.parent().is_some_and(|up| !is_place(up) || term.role() == Some("index"));
                let is_amount = term.parent().is_some_and(is_comparison)
                    || term.field("field").or(term.field("attribute")).is_some();
                let is_length = Call::of(*term)
                    .is_some_and(|call| matches!(call.name.text(), "size" | "length" | "len"));
                is_length || is_place(*term) && is_whole && is_amount && is_pure(*term)
            }
        };
        let mut terms = Vec::from_iter(self.nodes().filter(is_term));
        terms.sort_by_key(|term| term.range().start.abs_diff(at));
        let mut seen = BTreeSet::new();
        terms.retain(|&term| seen.insert(term.text()) && self.strangers(term, at).is_empty());
        let terms = Vec::from_iter(terms.into_iter().take(MOST_TERMS).map(one_line));
        let mut tests = Vec::new();
        for signs in [&["==", "!="][..], &["<", ">", "<=", ">="]] {
            for (index, left) in terms.iter().enumerate() {
                for right in ["0", "1"].into_iter().chain(terms[..index].iter().map(String::as_str))
                {
                    tests.extend(signs.iter().map(|sign| format!("{left} {sign} {right}")));
                }
            }
        }
        // Whether a counter is at its last value.
        let names = Vec::from_iter(terms.iter().filter(|term| !term.contains('[')));
        for (counter, end) in names.iter().flat_map(|one| names.iter().map(move |it| (one, it))) {
            let signs = ["==", "!="].iter().filter(|_| counter != end);
            tests.extend(signs.map(|sign| format!("{counter} {sign} {end} - 1")));
        }
        tests
    }
}

/// Whether it can be worked out once more with no effect, as far as that shows.
fn is_pure(expression: Node<'_>) -> bool {
    let changes = |node: Node<'_>| {
        node.kind() == "update_expression"
            || node.kind().contains("assignment")
            || Call::of(node).is_some_and(|call| {
                regex!("^(pop|poll|remove|insert|add)").is_match(call.name.text())
            })
    };
    !reads_input(expression) && !expression.descendants().any(changes)
}
