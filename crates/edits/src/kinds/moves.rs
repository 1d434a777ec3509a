//! A statement one step away from its place: past its neighbour, or into or out of a block. And a loop
//! whose test comes last.

use finalist_source::{Language, Node};

use super::deletions::may_be_left_out;
use crate::Rarity::Plausible;
use crate::code::{is_block, is_simple, is_statement, one_line, reads_input};
use crate::layout::{Gap, is_jump};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    let is_short =
        |one: Node<'_>| is_simple(one) || one.kind() == "if_statement" && one.lines().count() == 1;
    for statement in code.statements().filter(|&one| is_short(one) && may_be_left_out(code, one)) {
        let fits = |gap: &Gap<'_>| {
            code.strangers(statement, gap.place()).is_empty()
                && !(gap.is_after && is_jump(gap.anchor))
        };
        let moved = |gap| {
            let inserted = code.insert(gap, &one_line(statement), Plausible);
            Change::together([code.delete(statement, Plausible), inserted])
        };
        changes.extend(places(statement).into_iter().filter(fits).filter_map(moved));
    }
    changes.extend(code.statements().filter_map(|statement| tested_last(code, statement)));
    changes
}

/// A `while` becomes a `do`, which runs at least once.
fn tested_last(code: &Code<'_>, statement: Node<'_>) -> Option<Change> {
    let is_while =
        statement.kind() == "while_statement" && code.source.language != Language::Python;
    let test = statement.field("condition").filter(|&test| is_while && !reads_input(test))?;
    let (own, end) = (statement.range(), format!(" while {};", one_line(test)));
    let edits = [(own.start..test.range().end, "do"), (own.end..own.end, &end)];
    Some(code.rewrite(statement, &edits, Plausible))
}

fn places<'a>(statement: Node<'a>) -> Vec<Gap<'a>> {
    let siblings = Vec::from_iter(statement.parent().into_iter().flat_map(Node::parts));
    let at = siblings.iter().position(|&one| one == statement).unwrap_or(0);
    let (previous, next) =
        (at.checked_sub(1).map(|at| siblings[at]), siblings.get(at + 1).copied());
    let body =
        |of: Option<Node<'a>>| of.and_then(|it| it.parts().filter(|&part| is_block(part)).last());
    let around = statement
        .ancestors()
        .skip(1)
        .find(|&up| is_statement(up) && up.parent().is_some_and(is_block));
    let around = around.filter(|_| siblings.len() > 1);
    [
        previous.map(Gap::before),
        next.map(Gap::after),
        body(previous).and_then(|block| block.parts().last()).map(Gap::after),
        body(next).and_then(|block| block.parts().next()).map(Gap::before),
        around.filter(|_| previous.is_none()).map(Gap::before),
        around.filter(|_| next.is_none()).map(Gap::after),
    ]
    .into_iter()
    .flatten()
    .collect()
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    use finalist_source::{Language, Source};

    #[test]
    fn a_loop_runs_at_least_once() {
        let all = shown("a.c", "void f() {\nwhile (n) { n /= 10; }\n}", super::changes);
        assert_offers(&all, &["do { n /= 10; } while (n);"]);
    }

    #[test]
    fn a_reset_moves_into_the_loop_after_it() {
        let source = Source::new(Language::Python, "a.py", "n = 0\nwhile a:\n    f(n)\n".into());
        let moved = super::changes(&crate::Code::new(&source))
            .into_iter()
            .map(|it| source.patched(&it.patch).text.clone());
        assert!(Vec::from_iter(moved).contains(&"while a:\n    n = 0\n    f(n)\n".into()));
    }
}
