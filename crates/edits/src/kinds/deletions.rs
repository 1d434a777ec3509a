//! Without a statement or a part of a condition, with a part negated, or with `if`s joined or parted.

use finalist_source::{Edit, Language, Loop, Node, Patch};

use crate::Rarity::{Common, Plausible, Rare};
use crate::code::{is_block, is_junction, is_simple, one_line};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let statements = code.statements().filter(|&statement| may_be_left_out(code, statement));
    let mut changes = Vec::from_iter(
        statements
            .map(|one| code.delete(one, if one.lines().count() > 3 { Rare } else { Plausible })),
    );
    for junction in code.nodes().filter(|&node| is_junction(node)) {
        changes.extend(
            junction.parts().map(|part| code.replace(junction, &one_line(part), Plausible)),
        );
    }
    for condition in code.conditions() {
        let parts = condition
            .descendants()
            .filter(|part| *part == condition || part.parent().is_some_and(is_junction));
        let leaves =
            parts.filter(|&part| !is_junction(part.bare()) && part.tokens().any(Node::is_name));
        changes.extend(leaves.map(|leaf| code.replace(leaf, &code.negated(leaf), Plausible)));
    }
    for block in code.source.nodes().filter(|&node| is_block(node) && !code.is_in_macro(node)) {
        let statements = Vec::from_iter(block.parts());
        let runs = statements.chunk_by(|&one, &next| may_be_joined(one, next));
        changes.extend(runs.flat_map(|run| joined_by_else(code, run)));
        changes.extend(statements.iter().flat_map(|&chain| parted(code, chain)));
    }
    changes
}

/// Takes out the part of a condition that `edit` alters. If that does as well, the edit only disables it.
pub fn instead_of(code: &Code<'_>, edit: &Edit) -> Option<Patch> {
    let (old, new) = (&code.source.text[edit.range.clone()], &edit.new);
    let before = old.iter().zip(new).take_while(|(own, its)| own == its).count();
    let backwards = old[before..].iter().rev().zip(new[before..].iter().rev());
    let after = backwards.take_while(|(own, its)| own == its).count();
    let altered = edit.range.start + before..edit.range.end - after;
    // A bound that is one off is better mended, even where no input needs it.
    let is_a_bound = |text: &[u8]| {
        text[before..text.len() - after].iter().all(|it| it.is_ascii_digit() || b"<=>".contains(it))
    };
    let holds =
        |part: &Node<'_>| part.range().start <= altered.start && altered.end <= part.range().end;
    let parts = code.nodes().filter(|&node| is_junction(node)).flat_map(Node::parts).filter(holds);
    let part = parts.min_by_key(|part| part.range().len())?;
    let junction = part.parent().filter(|_| !is_a_bound(old) || !is_a_bound(new))?;
    Some(Patch::replace(junction.range(), one_line(junction.parts().find(|&it| it != part)?)))
}

/// Whether the program still builds without it. Java refuses a variable that may have no value.
pub fn may_be_left_out(code: &Code<'_>, statement: Node<'_>) -> bool {
    let gives_a_first_value = |node: Node<'_>| {
        let target = node.field("left").filter(|_| node.operator() == Some("="));
        let variable = target.and_then(|it| code.variable(it.text(), it.range().start));
        variable.is_some_and(|variable| variable.value.is_none() && !variable.is_member)
    };
    let is_last_return =
        statement.kind() == "return_statement" && statement.parts().next().is_some();
    let is_needed = match code.source.language {
        Language::Java => {
            is_last_return
                || statement.descendants().any(gives_a_first_value)
                || statement.descendants().any(|it| it.kind() == "break_statement")
                || statement.field("alternative").is_some()
        }
        _ => {
            is_last_return
                && statement.ancestors().nth(2).is_some_and(|up| up.kind() == "function_definition")
        }
    };
    let is_code = is_simple(statement) || statement.kind() != "expression_statement";
    is_code && !is_needed && Loop::of(statement).is_none() && statement.kind() != "global_statement"
}

/// An `else` before one `if` of a `run` of them, or before all from one on.
fn joined_by_else(code: &Code<'_>, run: &[Node<'_>]) -> Vec<Change> {
    let joint =
        |next: &Node<'_>| (next.range().start..next.range().start, code.word("else ", "el"));
    let is_free = run.iter().all(|&one| code.is_free(one));
    let joints = Vec::from_iter(run[1..].iter().filter(|_| is_free).map(joint));
    let choices = joints.chunks(1).chain((0..joints.len()).map(|first| &joints[first..]));
    choices.map(|edits| code.span(run[0], run[run.len() - 1], edits, Common)).collect()
}

/// Without one `else` of a `chain` of `if`s, or without all.
fn parted(code: &Code<'_>, chain: Node<'_>) -> Vec<Change> {
    let is_in_chain = |link: &Node<'_>| {
        let mut way_up = link.ancestors().take_while(|&up| up != chain);
        way_up.all(|up| {
            up.role() == Some("alternative")
                || up.parent().is_some_and(|it| it.kind() == "else_clause")
        })
    };
    let tokens = Vec::from_iter(chain.tokens().filter(|_| chain.kind() == "if_statement"));
    let joints = tokens.windows(2).filter_map(|pair| {
        let (start, next) = (pair[0].range().start, pair[1].range().start);
        let joint = match (pair[0].text(), pair[1].text()) {
            ("else", "if") => start..next,
            ("elif", _) => start..start + "el".len(),
            _ => return None,
        };
        pair[0].parent().filter(is_in_chain).map(|_| (joint, ""))
    });
    let joints = Vec::from_iter(joints);
    let choices = joints.chunks(1).chain((joints.len() > 1).then_some(&joints[..]));
    choices.filter(|_| code.is_free(chain)).map(|it| code.span(chain, chain, it, Common)).collect()
}

/// Whether both are `if`s, and the first has no plain `else`.
fn may_be_joined(statement: Node<'_>, next: Node<'_>) -> bool {
    let branches = std::iter::successors(Some(statement), |one| {
        let other = one.field("alternative")?;
        Some(if other.kind() == "else_clause" { other.parts().next()? } else { other })
    });
    [statement, next].iter().all(|one| one.kind() == "if_statement")
        && branches.last().is_some_and(|last| matches!(last.kind(), "if_statement" | "elif_clause"))
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn an_altered_part_may_go_instead_unless_it_is_a_bound() {
        use finalist_source::{Language, Source};

        let source = |test: &str| {
            Source::new(Language::C, "a.c", format!("void f() {{\nif ({test}) g();\n}}").into())
        };
        let old = source("a && d + 9 < n");
        let instead = |test| {
            let edit = &old.edits_to(&source(test))[0];
            super::instead_of(&crate::Code::new(&old), edit).map(|it| old.patched(&it).text.clone())
        };
        assert_eq!(instead("a && d - 9 < n"), Some(source("a").text.clone()));
        for test in ["a && d + 9 <= n", "a && d + 8 < n", "a || d + 9 < n"] {
            assert_eq!(instead(test), None, "{test}");
        }
    }

    #[test]
    fn a_chain_of_ifs_is_parted_but_not_one_inside_it() {
        let parted = |name: &str, text: &str| {
            shown(name, text, |code| {
                code.statements().flat_map(|it| super::parted(code, it)).collect()
            })
        };
        let chain = "void f() {\nif (a) g();\nelse if (b) g();\nelse if (c) g();\nelse h();\n}";
        let each = ["if (b) g();", "if (c) g();", "if (b) g();\nif (c) g();"];
        assert_eq!(parted("a.c", chain), each);
        assert_eq!(parted("A.java", &format!("class A {{ {chain} }}")), each);
        let nested = "if a:\n  if b: g()\n  elif c: g()\nelif d: g()\n";
        assert_eq!(parted("a.py", nested), ["if d: g()", "if c: g()"]);
    }

    #[test]
    fn a_statement_a_part_or_a_negation_goes() {
        let text = "int f() {\nif (!a && b < 2) g();\nif (c) g();\nk++;\nreturn k;\n}";
        let all = shown("a.c", text, super::changes);
        assert_offers(
            &all,
            &[
                "-k++;",
                "if (b < 2) g();",
                "if (a && b < 2) g();",
                "if (!a && b >= 2) g();",
                "else if (c) g();",
            ],
        );
        assert!(!all.contains(&"-return k;".into()));
        assert_offers(
            &shown("a.c", "void f() {\nif (a) g();\nif (b) g();\nif (c) g();\n}", super::changes),
            &["else if (c) g();", "else if (b) g();\nelse if (c) g();"],
        );
        assert_offers(
            &shown("a.py", "if a:\n    b()\nif c: d()\n", super::changes),
            &["pass", "elif c: d()", "if not a:"],
        );
    }
}
