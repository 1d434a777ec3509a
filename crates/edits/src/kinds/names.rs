//! Another variable or member of the same type, or two arguments exchanged.

use std::collections::BTreeSet;

use finalist_source::Node;

use crate::Rarity::{Common, Plausible, Rare};
use crate::code::one_line;
use crate::scope::{Variable, is_variable};
use crate::{Change, Code};

/// A name is tried against so many others: the most alike, and of those the nearest.
const MOST_OTHERS: usize = 7;
const LIKELY_OTHERS: usize = 2;
/// Any two of the first few in a list are exchanged, and of the next ones only neighbours.
const FREELY_EXCHANGED: usize = 4;
const MOST_EXCHANGED: usize = 8;

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in code.nodes() {
        let mut others = Vec::from_iter(alternatives(code, node));
        others.sort_by_key(|(name, line)| {
            (strsim::levenshtein(name, node.text()).min(3), line.abs_diff(node.line()))
        });
        for (rank, (name, _)) in others.into_iter().take(MOST_OTHERS).enumerate() {
            changes.push(code.replace(
                node,
                name,
                if rank < LIKELY_OTHERS { Plausible } else { Rare },
            ));
        }
        changes.extend(pairs(node).into_iter().filter_map(|[first, second]| {
            let [one, other] = [first, second].map(one_line);
            let rarity = if first.is_name() && second.is_name() { Common } else { Plausible };
            let both =
                code.rewrite(node, &[(first.range(), &other), (second.range(), &one)], rarity);
            // In a table, each element is switched by itself.
            let each = [code.replace(first, &other, rarity), code.replace(second, &one, rarity)];
            if both.is_switchable() { Some(both) } else { Change::together(each) }
        }));
    }
    changes
}

/// Each name that could stand for `token`, with the line that declares it.
fn alternatives<'a>(code: &Code<'a>, token: Node<'a>) -> BTreeSet<(&'a str, usize)> {
    let (at, is_member) = (token.range().start, token.is_name() && token.role() == Some("field"));
    let members = || code.variables.iter().filter(|variable| variable.is_member);
    let (own, others): (_, Vec<&Variable<'_>>) = match () {
        _ if is_member => {
            (members().find(|it| it.name.text() == token.text()), members().collect())
        }
        _ if is_variable(token) => (code.variable(token.text(), at), code.visible_at(at)),
        _ => return BTreeSet::new(),
    };
    let Some(own) = own.filter(|own| own.name != token) else { return BTreeSet::new() };
    let fits = |other: &&Variable<'_>| {
        other.kind == own.kind
            && other.name.text() != token.text()
            && (!is_member || other.scope == own.scope)
            && !(other.is_constant && token.is_stored_to())
    };
    others.into_iter().filter(fits).map(|other| (other.name.text(), other.name.line())).collect()
}

/// Neighbouring arguments, elements or indices, and the two sides of a subtraction or of a choice.
fn pairs(node: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let parts = Vec::from_iter(node.parts());
    let is_text = |part: &Node<'_>| part.kind() == "string_literal";
    let exchangeable = match node.kind() {
        "argument_list" | "initializer_list" | "array_initializer" | "tuple" | "list"
        | "expression_list" => &parts[..],
        "conditional_expression" | "ternary_expression" if node.field("condition").is_some() => {
            &parts[1..]
        }
        _ if node.operator() == Some("-") => &parts[..],
        "subscript_expression" | "subscript" | "array_access" => &last_two_indices(node),
        _ => &[],
    };
    let all = (0..exchangeable.len().min(MOST_EXCHANGED)).flat_map(|second| {
        let first = if second < FREELY_EXCHANGED { 0 } else { second - 1 };
        (first..second).map(move |first| [exchangeable[first], exchangeable[second]])
    });
    all.filter(|[first, second]| first.text() != second.text() && is_text(first) == is_text(second))
        .collect()
}

fn last_two_indices<'a>(element: Node<'a>) -> Vec<Node<'a>> {
    let inner = element.parts().next().filter(|inner| inner.kind() == element.kind());
    let indices = inner.into_iter().chain([element]).filter_map(|it| it.parts().last());
    let bare = |index: Node<'a>| {
        if index.kind().ends_with("list") { index.parts().next() } else { Some(index) }
    };
    indices.filter_map(bare).collect()
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn the_entries_of_a_table_are_exchanged_in_a_switch() {
        let all = shown("a.cpp", "int t[1][2] = {{3, 1}};", |code| {
            super::changes(code).into_iter().filter(crate::Change::is_switchable).collect()
        });
        assert_eq!(all, ["int t[1][2] = {{1, 3}};"]);
    }

    #[test]
    fn a_name_gives_way_only_to_one_of_its_type_that_is_in_scope() {
        let text = "struct P { int r, c; };\nvoid e() { int far; }\nvoid f(P u, P v, int n, int m) {\ng(u.r, n);\n}";
        let all = shown("a.cpp", text, super::changes);
        assert_eq!(all.len(), 4, "{all:?}");
        assert_offers(&all, &["g(v.r, n);", "g(u.c, n);", "g(u.r, m);", "g(n, u.r);"]);
        let all = shown("a.c", "void f() {\ng(1, 2, 3, 4, 5, 6);\n}", super::changes);
        assert_offers(&all, &["g(1, 2, 3, 4, 6, 5);"]);
        assert_eq!(
            shown("a.c", "void f() {\na[0][i + 1]++;\n}", super::changes),
            ["a[i + 1][0]++;"]
        );
    }
}
