//! One slip that was made several times, such as in the bounds of both a row and a column.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use finalist_source::Node;

use crate::Rarity::Plausible;
use crate::{Change, Code};

const PLACES: RangeInclusive<usize> = 2..=8;
/// Tests that are no more lines apart than this belong together, whatever they compare with.
const NEAR: usize = 2;

/// An expression that compares with an amount, or takes the remainder by one.
#[derive(Clone, Copy)]
struct Test<'a> {
    sign: Node<'a>,
    amount: Node<'a>,
}

type Edit = (Range<usize>, String);

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let (mut by_sign, mut by_amount) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for node in code.nodes().filter(|&node| !code.is_in_macro(node)) {
        if let [_, sign, amount] = Vec::from_iter(node.children())[..]
            && matches!(node.operator(), Some("<" | "<=" | ">" | ">=" | "%"))
        {
            by_sign.entry(sign.text()).or_default().push(Test { sign, amount });
            by_amount.entry((sign.text(), amount.text())).or_default().push(Test { sign, amount });
        }
    }
    let is_near =
        |one: &Test<'_>, next: &Test<'_>| one.sign.line().abs_diff(next.sign.line()) <= NEAR;
    let groups = by_sign.values().chain(by_amount.values()).flat_map(|all| all.chunk_by(is_near));
    let groups = groups.chain(by_amount.values().map(Vec::as_slice));
    let slips: [fn(Test<'_>) -> Option<Edit>; 3] =
        [other_strictness, |test| other_modulus(test, 1), |test| other_modulus(test, -1)];
    let groups = groups.filter(|group| PLACES.contains(&group.len()));
    groups.flat_map(|group| slips.map(|slip| everywhere(code, group, slip))).flatten().collect()
}

fn other_strictness(Test { sign, .. }: Test<'_>) -> Option<Edit> {
    let other = sign.text().strip_suffix('=').map_or(format!("{}=", sign.text()), String::from);
    (sign.text() != "%").then(|| (sign.range(), other))
}

fn other_modulus(Test { sign, amount }: Test<'_>, step: i64) -> Option<Edit> {
    let other = amount.text().parse::<i64>().ok()?.checked_add(step).filter(|&it| it > 1)?;
    (sign.text() == "%").then(|| (amount.range(), other.to_string()))
}

fn everywhere(
    code: &Code<'_>,
    group: &[Test<'_>],
    slip: fn(Test<'_>) -> Option<Edit>,
) -> Option<Change> {
    // A host takes only one change, which then has several edits.
    let hosts = group.chunk_by(|one, next| code.host_of(one.sign) == code.host_of(next.sign));
    let in_one_host = |tests: &[Test<'_>]| {
        let mut edits = tests.iter().copied().map(slip).collect::<Option<Vec<_>>>()?;
        edits.sort_by_key(|(range, _)| range.start);
        let edits = Vec::from_iter(edits.iter().map(|(range, new)| (range.clone(), new.as_str())));
        Some(code.rewrite(tests[0].sign, &edits, Plausible))
    };
    Change::together(hosts.map(in_one_host).collect::<Option<Vec<_>>>()?)
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn both_bounds_and_every_modulus_change_together() {
        let text = "bool f(int r, int c) {\nreturn r < 9 && c < m;\n}\n\n\nvoid g(int i) {\n\
            if (i % 9 == 0) a();\nif (i % 9 == 1) b();\n}";
        let switchable = |code: &crate::Code<'_>| {
            super::changes(code).into_iter().filter(crate::Change::is_switchable).collect()
        };
        assert_offers(
            &shown("a.cpp", text, switchable),
            &["return r <= 9 && c <= m;", "if (i % 10 == 0) a();\nif (i % 10 == 1) b();"],
        );
    }
}
