//! Another number or letter in the place of one that is written out, or 0 in the place of a name.

use std::collections::BTreeSet;

use finalist_source::{Literal, Loop, Node};

use crate::Rarity::{Common, Plausible, Rare};
use crate::code::{is_assigned, is_assigned_to_an_element, is_declaration, is_statement};
use crate::{Change, Code, Rarity};

/// A string of up to so many letters may be a table, such as "NESW".
const LONGEST_TABLE: usize = 5;

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in code.nodes().filter(|&node| !is_a_size(node)) {
        let others = match (node.text().parse(), Literal::of(node)) {
            (Ok(number), _) if node.is_number() => numbers(code, node, number),
            (_, Some(literal)) => letters(code, literal),
            // A sum or a count may have to start afresh.
            _ if node.is_name() && is_assigned(node) => vec![("0".into(), Plausible)],
            _ => continue,
        };
        changes.extend(others.iter().map(|(new, rarity)| code.replace(node, new, *rarity)));
    }
    changes
}

pub fn is_a_size(node: Node<'_>) -> bool {
    node.ancestors().take(3).any(|up| up.role() == Some("size") || up.kind() == "dimensions_expr")
}

/// A far larger one would only switch the remainder off, which small inputs do not show.
pub fn is_a_modulus(node: Node<'_>) -> bool {
    node.role() == Some("right")
        && matches!(node.parent().and_then(Node::operator), Some("%" | "%="))
}

/// Whether a name that is used as a modulus stands for this `number`.
fn is_a_named_modulus(code: &Code<'_>, number: Node<'_>) -> bool {
    let moduli = code.source.tokens().filter(|&it| it.is_name() && is_a_modulus(it));
    let value_of = |name| {
        Node::macro_body(name)
            .or(code.variable(name.text(), name.range().start).and_then(|it| it.value))
    };
    moduli.filter_map(value_of).any(|value| value.tokens().any(|it| it == number))
}

fn numbers(code: &Code<'_>, node: Node<'_>, number: i64) -> Vec<(String, Rarity)> {
    let whole = node.ancestors().find(|&up| is_statement(up) || is_declaration(up));
    let beside = whole.into_iter().flat_map(Node::tokens).filter(|token| token.is_number());
    let beside = BTreeSet::from_iter(beside.filter_map(|token| token.text().parse::<i64>().ok()));
    let is_subtracted = code.source.text[..node.range().start].trim_ascii_end().ends_with(b"-");
    let (lower, higher) = (number.saturating_sub(1), number.saturating_add(1));
    let of_lower = if number == 1 && is_assigned_to_an_element(node) { Plausible } else { Common };
    let mut others = vec![(lower, of_lower), (higher, Common), (0, Plausible), (1, Plausible)];
    others.extend([
        (number.saturating_neg(), Plausible),
        (number.saturating_add(2), Rare),
        (number.saturating_sub(2), Rare),
    ]);
    others.extend(beside.into_iter().take(6).map(|other| (other, Plausible)));
    // A bound that is meant to be out of reach may not be.
    let may_be_a_bound = number >= 10 && !is_a_modulus(node) && !is_a_named_modulus(code, node);
    others.extend(
        [number.checked_mul(10), Some(1_000_000_000)]
            .into_iter()
            .flatten()
            .filter(|_| may_be_a_bound)
            .map(|it| (it, Plausible)),
    );
    // So may a number of rounds.
    let condition = node.ancestors().nth(1).filter(|up| up.role() == Some("condition"));
    let ends_a_loop = condition.and_then(Node::parent).and_then(Loop::of).is_some();
    others.extend(number.checked_mul(100).filter(|_| ends_a_loop).map(|it| (it, Plausible)));
    // To add 0 is said better by leaving it out.
    let idle = match node.parent().filter(|up| up.field("left").is_some()).and_then(Node::operator)
    {
        Some("+" | "-") if node.role() == Some("right") => 0,
        _ => number,
    };
    others.retain(|&(other, _)| other != number && other != idle && (other >= 0 || !is_subtracted));
    others.into_iter().map(|(other, rarity)| (other.to_string(), rarity)).collect()
}

/// A letter becomes another of the source's letters, and a short table gets two of its own exchanged.
fn letters(code: &Code<'_>, literal: Literal<'_>) -> Vec<(String, Rarity)> {
    let (own, text) = (literal.inside(), literal.node.text());
    if own.len() == 1 {
        let all = code
            .source
            .literals()
            .filter(|other| other.inside().len() == 1 && other.inside() != own);
        let alike = all.filter(|other| other.node.kind() == literal.node.kind());
        let is_near = |other: &Literal<'_>| other.node.line().abs_diff(literal.node.line()) <= 8;
        let others = BTreeSet::from_iter(alike.filter(is_near).map(|other| other.node.text()));
        return others.into_iter().map(|other| (other.into(), Plausible)).collect();
    }
    let is_table =
        own.len() <= LONGEST_TABLE && own.bytes().all(|letter| letter.is_ascii_uppercase());
    let pairs = (0..own.len())
        .filter(|_| is_table)
        .flat_map(|second| (0..second).map(move |first| (first, second)));
    let exchanged = |(first, second)| {
        let mut letters = Vec::from(own);
        letters.swap(first, second);
        (text.replace(own, &String::from_utf8_lossy(&letters)), Common)
    };
    pairs.map(exchanged).collect()
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn numbers_letters_and_tables_are_changed_but_no_size() {
        let text =
            "int a[9];\nconst char *t = \"FRL\";\nvoid f() {\nx = y-1;\nif (c == 'N')\nc = 'S';\n}";
        let all = shown("a.cpp", text, super::changes);
        assert_offers(&all, &["const char *t = \"FLR\";", "x = y-2;", "if (c == 'S')"]);
        assert!(!all.contains(&"x = y-0;".into()));
        let far = shown("a.py", "M = 97\nbest = 50\nf(best % M, best % 11)", super::changes);
        assert_eq!(
            Vec::from_iter(far.iter().filter(|it| it.contains("000"))),
            ["best = 1000000000"]
        );
        assert_eq!(shown("a.py", "total = x", super::changes), ["total = 0"]);
        assert!(all.iter().all(|line| !line.contains("a[") && !line.contains("--")), "{all:?}");
    }
}
