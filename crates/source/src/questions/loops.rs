//! Loops, whether they must end, and which of them a stuck program never leaves.

use std::iter::successors;

use crate::{Call, Node, Source};

/// A loop that is a statement. One that is written as a macro counts, and a comprehension does not.
#[derive(Clone, Copy, Debug)]
pub struct Loop<'a> {
    /// The whole loop, with its body.
    pub node: Node<'a>,
}

/// What the head of a loop says about its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It counts up to a constant, or goes through a collection.
    Sure,
    /// It counts towards something that may move.
    Likely,
    /// It says nothing.
    Open,
}

impl<'a> Loop<'a> {
    /// The loop that `node` is, if it is one.
    pub fn of(node: Node<'a>) -> Option<Self> {
        match node.kind() {
            "for_statement" | "for_range_loop" | "enhanced_for_statement" | "for_expression" => {}
            "while_statement" | "do_statement" | "while_expression" | "loop_expression" => {}
            _ => return None,
        }
        Some(Self { node })
    }

    /// Whether `line` is one of its lines.
    pub fn holds(self, line: usize) -> bool {
        self.node.lines().contains(&line)
    }

    /// Whether it seems to read input, going by the names in it.
    pub fn reads(self) -> bool {
        let reading = regex!(r"scanf|getline|getchar|[rR]ead|(cin|gets|getc|input)$");
        let takes_next = |call: Call<'_>| match call.name.text() {
            "next" => true,
            name => name.starts_with("next") && call.callee().contains('.'),
        };
        self.definitions().flat_map(|one| one.node.descendants()).any(|node| {
            node.is_name() && reading.is_match(node.text())
                || Call::of(node).is_some_and(takes_next)
        })
    }

    /// What its head says about its end.
    pub fn ending(self) -> Ending {
        let plain = self.definitions().last().unwrap_or(self);
        match plain.node.kind() {
            "for_statement" if plain.node.field("right").is_none() => {}
            kind if kind.contains("for") => return Ending::Sure,
            _ => return Ending::Open,
        }
        let Some((rises, bound)) = plain.counting() else { return Ending::Open };
        // A macro's bound is among its arguments, of which the first is the counter.
        let is_fixed = match self.node.field("condition").filter(|_| plain.node != self.node) {
            Some(arguments) => arguments.text().split(',').skip(1).all(is_constant),
            None => is_constant(bound.text()),
        };
        if rises && is_fixed { Ending::Sure } else { Ending::Likely }
    }

    /// Itself and, if it is written as a macro, the loops that this stands for.
    fn definitions(self) -> impl Iterator<Item = Self> {
        let defined = |one: &Self| {
            let body = one.node.children().next()?.macro_body()?;
            // Macros may be defined by each other, so only an earlier one is followed.
            Self::of(body.parts().next()?).filter(|_| body.range().end <= one.node.range().start)
        };
        successors(Some(self), defined)
    }

    /// If it moves a counter towards a bound: whether upwards, and the bound.
    fn counting(self) -> Option<(bool, Node<'a>)> {
        let first = |node: Node<'a>, joints: &[&str]| {
            let left = |node: &Node<'a>| {
                node.field("left").filter(|_| joints.contains(&node.operator().unwrap_or("")))
            };
            successors(Some(node), left).last()
        };
        let condition = self.node.field("condition")?;
        let test = first(condition, &["&&", "||"])?;
        let step = first(self.node.field("update")?, &[","])?;
        let rises = match (test.operator()?, step.operator()?) {
            ("<" | "<=", "++" | "+=") => true,
            (">" | ">=", "--" | "-=") => false,
            _ => return None,
        };
        let bound = if test == condition { test.field("right")? } else { condition };
        (test.field("left")?.text() == step.parts().next()?.text()).then_some((rises, bound))
    }
}

/// By custom, the names of constants have no small letters.
fn is_constant(expression: &str) -> bool {
    !expression.contains(char::is_lowercase)
}

impl Source {
    /// Every loop, each before those inside it.
    pub fn loops(&self) -> impl Iterator<Item = Loop<'_>> {
        self.nodes().filter_map(Loop::of)
    }

    /// The loop that a stuck program never leaves.
    ///
    /// `stacks` hold the lines of several samples of its run, each with the innermost call first.
    pub fn endless_loop(&self, stacks: &[&[usize]]) -> Option<Loop<'_>> {
        let loops: Vec<_> = self.loops().collect();
        // From the outermost call inwards, for as long as all samples are in the same function.
        let mut around: Vec<Loop<'_>> = Vec::new();
        for depth in 0..stacks.iter().map(|stack| stack.len()).min()? {
            let lines: Vec<usize> =
                stacks.iter().map(|stack| stack[stack.len() - 1 - depth]).collect();
            around.extend(loops.iter().filter(|one| lines.iter().all(|&line| one.holds(line))));
            if lines.iter().any(|&line| line != lines[0]) {
                break;
            }
        }
        (around.iter().rfind(|one| one.ending() == Ending::Open && !one.reads()))
            .or_else(|| around.iter().find(|one| one.ending() == Ending::Likely && !one.reads()))
            .or_else(|| around.iter().rfind(|one| one.ending() != Ending::Sure))
            .or(around.last())
            .copied()
    }
}

#[cfg(test)]
mod tests {
    use super::Ending::{Likely, Open, Sure};
    use crate::{Language, Source, cpp};

    #[test]
    fn the_loop_named_is_the_one_that_need_not_end() {
        let source = cpp("void search() {
            while (!q.empty()) {
                for (int i = 0; i < 3; i++)
                    if (ok(i)) { push(i); }
                pop();
            }
            for (int i = n; i >= 0; i++) show(i);
        }
        int main() {
            while (scanf(\"%s\", s)) {
                for (int i = 0; i < MAX; i++) clear(i);
                search();
            }
        }");
        let line = |stacks: &[&[usize]]| source.endless_loop(stacks).unwrap().node.line();
        assert_eq!(line(&[&[4, 12], &[4, 12]]), 2);
        assert_eq!(line(&[&[7, 12], &[7, 12]]), 7);
        assert_eq!(line(&[&[4, 12], &[11]]), 10);
        assert_eq!(line(&[&[11], &[11]]), 10);
    }

    #[test]
    fn python_has_its_blocks_by_indent() {
        let text = "while s:\n    for x in [y for y in z]:\n        f(x)\n\n    g()\nh()\n";
        let source = Source::new(Language::Python, "a.py", text.into());
        let loops = source.loops().map(|one| (one.node.lines(), one.ending()));
        assert_eq!(Vec::from_iter(loops), [(1..=5, Open), (2..=3, Sure)]);
        assert!(source.endless_loop(&[&[6]]).is_none());
    }

    #[test]
    fn a_macro_is_the_loop_that_it_stands_for() {
        let source = cpp("#define F(i, a, b) for (int i = a; i < (b); ++i)
            #define repeatedly(i, n) F(i, 0, n)
            #define forever while (cin >> x)
            int main() {
                forever {
                    repeatedly(i, 4)
                        F(j, 0, n) if (F) f(\"F(forever)\");
                }
            }");
        let loops = source.loops().map(|one| (one.node.lines(), one.ending(), one.reads()));
        let expected = [(5..=8, Open, true), (6..=7, Sure, false), (7..=7, Likely, false)];
        assert_eq!(Vec::from_iter(loops.take(3)), expected);
        assert!(source.nodes().all(|node| !node.has_error()));
        let line = String::from_iter(source.tokens_on(7).map(|token| token.text()));
        assert_eq!(line, "F(j,0,n)if(F)f(\"F(forever)\");");
    }

    #[test]
    fn an_error_hides_no_other_loop() {
        let source = cpp("void f() { int = ) ; }\nvoid g() {\ndo {\n} while (a);\n}");
        assert_eq!(Vec::from_iter(source.loops().map(|one| one.node.lines())), [3..=4]);
    }
}
