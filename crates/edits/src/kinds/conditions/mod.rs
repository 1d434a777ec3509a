//! A new part for a condition, or a new condition around a statement.
//!
//! There are thousands. So probes first find out at which few places any other outcome would help.

mod material;

use finalist_source::{Language, Node};

use super::deletions::may_be_left_out;
use super::series::next_pairs;
use crate::Rarity::{Plausible, Rare};
use crate::code::{is_simple, is_statement, reads_input};
use crate::layout::is_jump;
use crate::{Change, Code, Rarity};

/// A probe turns the outcome at one of the first so many times, or with 0 every time.
const MOST_TIMES: usize = 5;
/// A statement of up to so many lines that prints is there for the printing.
const SHORT: usize = 3;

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
        let series = next_pairs(self, node).into_iter();
        let series =
            series.flat_map(|[left, right]| ["==", "!="].map(|is| format!("{left} {is} {right}")));
        // Elsewhere than in a layout, a remainder would be right for most inputs by chance.
        let statement = node.ancestors().find(|&up| is_statement(up));
        let is_of_a_layout = statement.is_some_and(|it| it.lines().count() <= SHORT && prints(it));
        let remainders = if is_of_a_layout { self.remainders(node) } else { Vec::new() };
        let known = series.chain(self.known_conditions(node)).chain(remainders);
        let known = known.map(|test| (test, Plausible));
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
}

/// A line is ended only if it is not full, or only if it is. This needs no probe.
pub fn guarded_line_ends(code: &Code<'_>) -> Vec<Change> {
    let ends_a_line =
        regex!(r#"^[\w.:]+\s*(\(("(\\n)?"|'\\n'|10|)\)|<<\s*((std::)?endl|.\\n.));?$"#);
    let line_ends = code.statements().filter(|it| ends_a_line.is_match(it.text()));
    let guarded = |statement| {
        let tests = code.remainders(statement).into_iter();
        tests.map(move |test| code.pulled(statement, Way::Guard, &test, Plausible))
    };
    line_ends.filter(|&it| prints(it)).flat_map(guarded).collect()
}

fn prints(statement: Node<'_>) -> bool {
    statement.tokens().any(|it| regex!("^(print|put|cout)").is_match(it.text()))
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

    #[test]
    fn a_line_is_ended_only_if_it_is_not_full() {
        let text = "struct P { list<int> way; };\nvoid f(P p, int n) {\ng(p.way, n % 10);\ncout << endl;\n}";
        assert_eq!(
            shown("a.cpp", text, super::guarded_line_ends),
            ["if (n % 10 != 0) cout << endl;", "if (n % 10 == 0) cout << endl;"]
        );
    }

    #[test]
    fn a_macros_counter_is_in_scope_only_in_its_loop() {
        let text = "#define rep(k, far) for (int k = 0; k < far; k++)\nvoid f(int n) {\n\
            rep(far, 3) g();\nrep(i, n)\nif (i % 3) g();\nif (n > 1) puts(s);\n}";
        let all = shown("a.cpp", text, |code| {
            code.probes().into_iter().flat_map(|(lever, _)| code.new_conditions(lever)).collect()
        });
        assert_offers(
            &all,
            &["if (i % 3 && i != n - 1) g();", "if (n > 1 && n % 3 != 0) puts(s);"],
        );
        assert!(!all.contains(&"if (i % 3 && n % 3 != 0) g();".into()));
        assert!(!all.iter().any(|line| line.starts_with("if") && line.contains("far")), "{all:?}");
    }
}
