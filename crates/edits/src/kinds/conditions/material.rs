//! The tests that can be written at a place, with what the program has there.

use std::collections::BTreeSet;

use finalist_source::{Call, Loop, Node};

use crate::Code;
use crate::code::{is_comparison, is_junction, is_place, is_statement, one_line, reads_input};
use crate::scope::Variable;

/// New comparisons are made of so many of the nearest amounts.
const MOST_TERMS: usize = 12;

impl<'a> Code<'a> {
    /// The parts of the source's conditions that mean something at `node`, and their opposites.
    pub(super) fn known_conditions(&self, node: Node<'a>) -> BTreeSet<String> {
        let is_part = |part: &Node<'_>| {
            self.is_condition(*part)
                || part.parent().is_some_and(is_junction) && part.tokens().any(Node::is_name)
        };
        let parts = self
            .nodes()
            .filter(|&it| !self.is_in_macro(it))
            .filter(is_part)
            .map(Node::bare)
            .filter(|&part| !is_junction(part));
        let usable = parts
            .filter(|&part| is_pure(part) && self.strangers(part, node.range().start).is_empty());
        usable.flat_map(|part| [one_line(part), self.negated(part)]).collect()
    }

    /// Whether one of the nearest amounts is a multiple of a number by which the source divides.
    pub(super) fn remainders(&self, node: Node<'a>) -> Vec<String> {
        let divisions = self.nodes().filter(|it| it.operator() == Some("%"));
        let moduli = divisions.filter_map(|it| it.field("right").filter(|it| it.is_number()));
        let moduli = BTreeSet::from_iter(moduli.map(Node::text));
        let mut tests = Vec::new();
        for term in self.terms(node) {
            for modulus in &moduli {
                tests.extend(["!=", "=="].map(|sign| format!("{term} % {modulus} {sign} 0")));
            }
        }
        tests
    }

    /// The nearest amounts that mean something at `node`.
    fn terms(&self, node: Node<'a>) -> Vec<String> {
        let at = node.range().start;
        let is_term = |term: &Node<'a>| match term.kind() {
            "identifier" => match self.variable(term.text(), term.range().start) {
                Some(variable) => variable.is_number(),
                // A loop that is written as a macro may have declared it.
                None => term.ancestors().find(|&up| is_statement(up)).is_some_and(|own| {
                    let head = Loop::of(own).and(own.field("condition"));
                    head.is_some_and(|it| it.tokens().nth(1) == Some(*term))
                        && own.range().contains(&at)
                }),
            },
            _ => {
                let is_whole =
                    term.parent().is_some_and(|up| !is_place(up) || term.role() == Some("index"));
                let member = term.field("field").or(term.field("attribute"));
                let is_amount = term.parent().is_some_and(is_comparison)
                    || member.is_some_and(|member| self.may_be_a_number(member));
                let is_length = Call::of(*term)
                    .is_some_and(|call| matches!(call.name.text(), "size" | "length" | "len"));
                is_length || is_place(*term) && is_whole && is_amount && is_pure(*term)
            }
        };
        let mut terms =
            Vec::from_iter(self.nodes().filter(|&it| !self.is_in_macro(it)).filter(is_term));
        terms.sort_by_key(|term| term.range().start.abs_diff(at));
        let mut seen = BTreeSet::new();
        terms.retain(|&term| seen.insert(term.text()) && self.strangers(term, at).is_empty());
        terms.into_iter().take(MOST_TERMS).map(one_line).collect()
    }

    /// The members of the library's types, such as `first`, are not known.
    fn may_be_a_number(&self, member: Node<'_>) -> bool {
        let mut own =
            self.variables.iter().filter(|it| it.is_member && it.name.text() == member.text());
        own.clone().next().is_none() || own.any(Variable::is_number)
    }

    /// Of the nearest amounts with each other, and with 0 and 1.
    pub(crate) fn comparisons(&self, node: Node<'a>) -> Vec<String> {
        let (terms, mut tests) = (self.terms(node), Vec::new());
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
