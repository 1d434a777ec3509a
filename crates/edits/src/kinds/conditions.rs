//! A new part for a condition, or a new condition around a statement.
//!
//! There are thousands. So probes first find out at which few places any other outcome would help.

use std::collections::BTreeSet;

use finalist_source::{Call, Language, Node};

use super::deletions::may_be_left_out;
use crate::Rarity::{Plausible, Rare};
use crate::code::{is_comparison, is_junction, is_place, is_simple, one_line, reads_input};
use crate::layout::is_jump;
use crate::{Change, Code, Rarity};

/// A probe turns the outcome at one of the first so many times, or with 0 every time.
const MOST_TIMES: usize = 5;
/// New comparisons are made of so many of the nearest amounts.
const MOST_TERMS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    /// The condition is to hold less often.
    Narrow,
    Widen,
    /// The statement is to run less often.
    Guard,
}

/// A condition or a statement, and the way to change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lever {
    start: usize,
    end: usize,
    way: Way,
}

impl Lever {
    /// Whether it needs a new `if`, which is the less natural way.
    pub fn is_guard(self) -> bool {
        self.way == Way::Guard
    }
}

/// A change that pulls a lever blindly. It builds only in a switch, and is never a fix.
pub type Probe = (Lever, Change);

impl<'a> Code<'a> {
    /// For every condition and statement.
    pub fn probes(&self) -> Vec<Probe> {
        let conditions = self.conditions().filter(|&it| !reads_input(it));
        let conditions = conditions.flat_map(|it| [(it, Way::Narrow), (it, Way::Widen)]);
        let statements = self
            .statements()
            .filter(|&it| (is_simple(it) || is_jump(it)) && may_be_left_out(self, it));
        let nth = if self.source.language == Language::Java {
            "FinalistSwitch.nth"
        } else {
            "finalist_nth"
        };
        let mut probes = Vec::new();
        for (node, way) in conditions.chain(statements.map(|it| (it, Way::Guard))) {
            let lever = Lever { start: node.range().start, end: node.range().end, way };
            let not = if way == Way::Widen { "" } else { self.word("!", "not ") };
            let pulled =
                |time| (lever, self.pulled(node, way, &format!("{not}{nth}({time})"), Rare));
            probes
                .extend((0..=MOST_TIMES).map(pulled).filter(|(_, change)| change.is_switchable()));
        }
        probes
    }

    /// The changes that pull `lever` by what the program knows there.
    pub fn new_conditions(&self, lever: Lever) -> Vec<Change> {
        let is_it = |node: &Node<'_>| node.range() == (lever.start..lever.end);
        let Some(node) = self.source.nodes().find(is_it) else { return Vec::new() };
        let known = self.known_conditions(node).into_iter().map(|test| (test, Plausible));
        let all = known.chain(self.comparisons(node).into_iter().map(|test| (test, Rare)));
        all.map(|(test, rarity)| self.pulled(node, lever.way, &test, rarity)).collect()
    }

    fn pulled(&self, node: Node<'_>, way: Way, test: &str, rarity: Rarity) -> Change {
        let is_loose = matches!(node.operator(), Some("||" | "or" | "=" | "," | "?" | "if"));
        let (open, close) = if is_loose && way == Way::Narrow { ("(", ")") } else { ("", "") };
        let [before, after] = match way {
            Way::Narrow => [open.into(), format!("{close} {} {test}", self.word("&&", "and"))],
            Way::Widen => [String::new(), format!(" {} {test}", self.word("||", "or"))],
            Way::Guard if self.source.language == Language::Python => {
                [format!("if {test}: "), String::new()]
            }
            Way::Guard => [format!("if ({test}) "), String::new()],
        };
        let (start, end) = (node.range().start, node.range().end);
        self.rewrite(node, &[(start..start, &before), (end..end, &after)], rarity)
    }

    /// The parts of the source's conditions that mean something at `node`, and their opposites.
    fn known_conditions(&self, node: Node<'a>) -> BTreeSet<String> {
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
    fn comparisons(&self, node: Node<'a>) -> Vec<String> {
        let at = node.range().start;
        let is_term = |term: &Node<'a>| match term.kind() {
            "identifier" => {
                self.variable(term.text(), term.range().start).is_some_and(|it| it.is_number())
            }
            _ => {
                let is_whole =
                    term.parent().is_some_and(|up| !is_place(up) || term.role() == Some("index"));
                let is_amount = term.parent().is_some_and(is_comparison)
                    || term.field("field").or(term.field("attribute")).is_some();
                is_place(*term) && is_whole && is_amount && is_pure(*term)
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::{assert_offers, shown};

    #[test]
    fn a_condition_is_made_of_what_is_in_scope() {
        let text = "void f(P u, int first) {\nif (u.r == 1 || done(u))\ng(u.dir);\nmark(u);\n{ int far; g(far); }\n}";
        let all = shown("a.cpp", text, |code| {
            let levers =
                BTreeSet::from_iter(code.probes().into_iter().take(18).map(|(lever, _)| lever));
            levers.into_iter().flat_map(|lever| code.new_conditions(lever)).collect()
        });
        assert_offers(
            &all,
            &["if ((u.r == 1 || done(u)) && u.dir != u.r)", "if (!done(u)) mark(u);"],
        );
        assert!(all.iter().all(|line| !line.contains("far")), "{all:?}");
    }
}
