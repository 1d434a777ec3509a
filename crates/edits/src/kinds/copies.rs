//! A statement from elsewhere, perhaps with other names.

use std::collections::{BTreeMap, BTreeSet};

use finalist_source::{Call, Loop, Node};

use crate::Rarity::{Common, Plausible, Rare};
use crate::code::{is_block, is_place, is_simple, one_line, reads_input};
use crate::layout::{Gap, is_jump};
use crate::{Change, Code};

/// What stands in one statement, and in its place in another.
type Renaming<'a> = BTreeMap<&'a str, &'a str>;

/// So many statements on each side of one are its company.
const COMPANY: usize = 3;
/// A longer `if` is not copied.
const MOST_TOKENS: usize = 70;
/// So many statements in a row are a table, and so many different ones of them are tried.
const LEAST_ROWS: usize = 3;
const MOST_ROWS: usize = 8;

/// Where two statements are alike but for their names, the one gets the company of the other. So the
/// first state is marked as the loop marks the others.
pub fn by_analogy<'a>(code: &Code<'a>) -> Vec<Change> {
    let models = code.statements().filter(|&statement| is_simple(statement));
    // A twin may be all that an `if` does.
    let with_deed = |twin: Node<'a>| (twin, twin.field("consequence").unwrap_or(twin));
    let twins = Vec::from_iter(code.statements().map(with_deed).filter(|it| is_simple(it.1)));
    let mut changes = Vec::new();
    for (model, &(twin, deed)) in models.flat_map(|model| twins.iter().map(move |it| (model, it))) {
        let mut renaming = Renaming::new();
        if model.parent() == twin.parent() || !is_alike(model, deed, &mut renaming) {
            continue;
        }
        let is_renamed = |name: &&str| {
            let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
            renaming.keys().any(|old| old.split(|it| !is_in_name(it)).any(|it| it == *name))
        };
        let others = company(model).chain(tests_around(model));
        for other in others.filter(|&other| may_be_copied(code, other)) {
            let text = renamed(other, &renaming);
            let is_before = other.range().start < model.range().start;
            let beside = if is_before { Gap::before(twin) } else { Gap::after(twin) };
            let gaps = [beside].into_iter().chain(before_the_next_loop(twin));
            for gap in gaps.filter(|_| !company(twin).any(|own| one_line(own) == text)) {
                let fits = |part| code.strangers(part, gap.place()).iter().all(is_renamed);
                let target = other.parts().next().and_then(|it| it.field("left"));
                if target.is_some_and(fits) {
                    changes.extend(first_counts(&text).map(|it| code.insert(gap, &it, Common)));
                }
                if !fits(other) {
                    continue;
                }
                changes.push(code.insert(gap, &text, Common));
                // There, it would leave another loop.
                let staying = regex!(r"(break|continue); ?(\})").replace(&text, "$2");
                changes.extend((staying != text).then(|| code.insert(gap, &staying, Common)));
            }
        }
    }
    changes
}

/// For a `statement` that counts on from another state, those that begin the count.
fn first_counts(statement: &str) -> impl Iterator<Item = String> {
    let counts_on = regex!(r"^(\w+\[[^=]*=\s*)\w+\[.*\]\s*\+\s*1(;?)$");
    let firsts = ["0", "1"].into_iter().filter(move |_| counts_on.is_match(statement));
    firsts.map(move |first| counts_on.replace(statement, format!("${{1}}{first}$2")).into())
}

/// Each statement at each place where one is often forgotten, with at most one variable exchanged.
pub fn anywhere(code: &Code<'_>) -> Vec<Change> {
    let is_likely = |gap: &Gap<'_>| {
        let is_first =
            gap.anchor.parent().and_then(|block| block.parts().next()) == Some(gap.anchor);
        gap.is_after || is_first || is_jump(gap.anchor) || Loop::of(gap.anchor).is_some()
    };
    let originals =
        Vec::from_iter(code.statements().filter(|&statement| may_be_copied(code, statement)));
    let mut changes = Vec::new();
    for gap in code.gaps().into_iter().filter(is_likely) {
        let visible = code.visible_at(gap.place());
        for &original in originals.iter().filter(|&&original| original != gap.anchor) {
            match Vec::from_iter(code.strangers(original, gap.place()))[..] {
                [] => changes.push(code.insert(gap, &one_line(original), Plausible)),
                [name] => {
                    let kind =
                        code.variable(name, original.range().end).map(|variable| &variable.kind);
                    for other in
                        visible.iter().filter(|other| Some(&other.kind) == kind).take(COMPANY)
                    {
                        let text = renamed(original, &[(name, other.name.text())].into());
                        changes.push(code.insert(gap, &text, Rare));
                    }
                }
                _ => {}
            }
        }
    }
    changes
}

/// In a table of statements that are alike, one gives way to another.
pub fn in_place(code: &Code<'_>) -> Vec<Change> {
    let simple =
        code.nodes().filter(|&it| is_simple(it) && !code.is_in_macro(it) && !reads_input(it));
    let simple = Vec::from_iter(simple);
    let mut changes = Vec::new();
    for table in simple.chunk_by(|&one, &next| is_alike(one, next, &mut Renaming::new())) {
        for &own in table.iter().filter(|_| table.len() >= LEAST_ROWS) {
            let fits = |other: &&Node<'_>| code.strangers(**other, own.range().start).is_empty();
            let others = BTreeSet::from_iter(table.iter().filter(fits).map(|&it| one_line(it)));
            let others = others.iter().filter(|&other| *other != one_line(own)).take(MOST_ROWS);
            changes.extend(others.map(|other| code.replace(own, other, Plausible)));
        }
    }
    changes
}

fn may_be_copied(code: &Code<'_>, statement: Node<'_>) -> bool {
    let is_short_test = statement.kind() == "if_statement"
        && statement.field("alternative").is_none()
        && statement.tokens().count() <= MOST_TOKENS
        && (code.word("c", "") == "c" || statement.lines().count() == 1);
    (is_simple(statement) || is_short_test) && code.is_free(statement) && !reads_input(statement)
}

fn company(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let siblings = Vec::from_iter(statement.parent().into_iter().flat_map(Node::parts));
    let at = siblings.iter().position(|&one| one == statement).unwrap_or(0);
    let near = siblings.into_iter().take(at + COMPANY + 1).skip(at.saturating_sub(COMPANY));
    near.filter(move |&other| other != statement)
}

/// The `if`s that a state passes in the same turn of the loop.
fn tests_around(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let inner = statement.ancestors().take_while(|&up| Loop::of(up).is_none());
    let is_in_a_loop = statement.ancestors().any(|up| Loop::of(up).is_some());
    let others = inner.filter(move |&up| is_in_a_loop && is_block(up)).flat_map(Node::parts);
    others
        .filter(move |it| it.kind() == "if_statement" && !statement.ancestors().any(|up| up == *it))
}

fn before_the_next_loop(statement: Node<'_>) -> Option<Gap<'_>> {
    let mut later = statement.parent()?.parts().skip_while(|&part| part != statement).skip(1);
    later.find(|&part| Loop::of(part).is_some()).map(Gap::before)
}

/// Whether both call the same function or store into the same array. It notes what differs.
fn is_alike<'a>(model: Node<'a>, twin: Node<'a>, renaming: &mut Renaming<'a>) -> bool {
    let subject = |statement: Node<'a>| {
        let inside = statement.parts().next()?;
        let array =
            || inside.field("left").filter(|left| !left.is_name())?.tokens().next().map(Node::text);
        Call::of(inside).map(Call::callee).or_else(array)
    };
    let is_alike = subject(model).is_some() && subject(model) == subject(twin);
    if is_alike {
        note_differences(model, twin, renaming);
    }
    is_alike
}

fn note_differences<'a>(model: Node<'a>, twin: Node<'a>, renaming: &mut Renaming<'a>) {
    let has_same_form =
        model.kind() == twin.kind() && model.parts().count() == twin.parts().count();
    if model.text() == twin.text() {
    } else if has_same_form && model.parts().next().is_some() {
        model
            .parts()
            .zip(twin.parts())
            .for_each(|(one, other)| note_differences(one, other, renaming));
    } else if is_place(model) {
        renaming.entry(model.text()).or_insert(twin.text());
    }
}

fn renamed(statement: Node<'_>, renaming: &Renaming<'_>) -> String {
    let (start, mut text, mut done) = (statement.range().start, String::new(), 0);
    for node in statement
        .descendants()
        .filter(|&node| is_place(node) && !matches!(node.role(), Some("field" | "attribute")))
    {
        if let Some(new) = renaming.get(node.text()).filter(|_| node.range().start - start >= done)
        {
            text.extend([&statement.text()[done..node.range().start - start], new]);
            done = node.range().end - start;
        }
    }
    text += &statement.text()[done..];
    Vec::from_iter(text.lines().map(str::trim)).join(" ")
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn the_first_state_is_marked_as_the_loop_marks_the_others() {
        let text = "void f(int r, int c) {\nq.push(P(r, c + 1));\nwhile (more()) {\nint a, b;\n\
            seen[a][b] = 1;\nq.push(P(a, b));\n}\n}";
        assert_eq!(
            shown("a.cpp", text, |code| code.finished(super::by_analogy(code)))[0],
            "seen[r][c + 1] = 1;"
        );
    }

    #[test]
    fn the_first_state_begins_the_count_even_if_it_is_queued_by_an_if() {
        let text = "void f(int s) {\nif (s) q.push(s);\nwhile (more()) {\nint u, v;\n\
            d[v] = d[u] + 1;\nq.push(v);\n}\n}";
        assert_offers(&shown("a.cpp", text, super::by_analogy), &["d[s] = 0;"]);
    }

    #[test]
    fn the_first_state_is_tested_as_the_loop_tests_the_others() {
        let text = "void f(int r) {\nq.push(r);\nint found = 0;\nwhile (more()) {\nint a;\n\
            if (a == goal) {\nfound = 1;\nbreak;\n}\nif (b) { q.push(a); }\n}\n}";
        assert_offers(&shown("a.cpp", text, super::by_analogy), &["if (r == goal) { found = 1; }"]);
    }

    #[test]
    fn a_row_of_a_table_gives_way_to_another() {
        let text =
            "void f() {\nif (a) go(1, 'N');\nif (b) go(2, 'S');\nif (c) go(2, 'S');\nstop();\n}";
        assert_eq!(
            shown("a.cpp", text, super::in_place),
            ["if (a) go(2, 'S');", "if (b) go(1, 'N');", "if (c) go(1, 'N');"]
        );
    }

    #[test]
    fn a_copy_names_only_what_is_in_scope() {
        let text = "void f(P start) {\nwhile (more()) {\nP next;\nmark(next);\ncin >> n;\n}\n}";
        let all = shown("a.cpp", text, super::anywhere);
        assert_offers(&all, &["mark(start);"]);
        assert!(all.iter().all(|line| !line.contains("cin")), "{all:?}");
    }
}
