//! One more test for a condition such as `u.r == r0 && u.c == c0`, in the form of its last.

use finalist_source::Node;

use crate::Rarity::Plausible;
use crate::code::{is_junction, one_line};
use crate::{Change, Code};

/// A series goes on with so many of the variables in scope.
const MOST_VARIABLES: usize = 30;

/// Only where there are few ways to go on. The others wait until a probe has pointed at them.
pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let is_whole = |node: &Node<'_>| is_junction(*node) && !node.parent().is_some_and(is_junction);
    let mut changes = Vec::new();
    for junction in code.nodes().filter(is_whole) {
        let (end, and) = (junction.range().end, junction.operator().unwrap_or_default());
        let sign = if matches!(and, "&&" | "and") { "==" } else { "!=" };
        let pairs = next_pairs(code, junction);
        changes.extend(pairs.iter().filter(|_| pairs.len() <= MOST_VARIABLES).map(
            |[left, right]| {
                code.rewrite(
                    junction,
                    &[(end..end, &format!(" {and} {left} {sign} {right}"))],
                    Plausible,
                )
            },
        ));
    }
    changes
}

/// The two sides that the next test of `condition` may have.
pub fn next_pairs<'a>(code: &Code<'a>, condition: Node<'a>) -> Vec<[String; 2]> {
    let is_equation = |node: &Node<'_>| matches!(node.operator(), Some("==" | "!="));
    let equations = Vec::from_iter(condition.descendants().filter(is_equation));
    let [.., before, last] = equations[..] else { return Vec::new() };
    let sides = before.parts().zip(last.parts()).map(|(old, new)| successors(code, old, new));
    let [lefts, rights] = &Vec::from_iter(sides)[..] else { return Vec::new() };
    let pairs = lefts.iter().flat_map(|left| rights.iter().map(|it| [left.clone(), it.clone()]));
    pairs.filter(|[left, right]| left != right).collect()
}

/// What may come after the amounts `before` and `last`, by the last word in which they differ.
fn successors<'a>(code: &Code<'a>, before: Node<'a>, last: Node<'a>) -> Vec<String> {
    let mut words = before.tokens().rev().zip(last.tokens().rev());
    let Some((old, word)) = words.find(|(old, new)| old.text() != new.text()) else {
        return vec![one_line(last)];
    };
    let variables = match word.role() {
        Some("field") => Vec::from_iter(code.variables.iter().filter(|it| it.is_member)),
        _ => code.visible_at(word.range().start),
    };
    let names = variables.into_iter().filter(|it| it.is_number()).map(|it| it.name.text());
    let names = names.filter(|&name| name != old.text() && name != word.text());
    let others = match word.text().parse::<u8>() {
        Ok(number) => vec![(u32::from(number) + 1).to_string()],
        Err(_) if word.is_name() => names.take(MOST_VARIABLES).map(String::from).collect(),
        Err(_) => Vec::new(),
    };
    let (start, rest) = last.text().split_at(word.range().start - last.range().start);
    others.iter().map(|other| [start, other, &rest[word.text().len()..]].concat()).collect()
}

#[cfg(test)]
mod tests {
    use crate::shown;

    #[test]
    fn the_next_member_or_index_is_tested_too() {
        let text = "struct P { int r, c; char d; };\nvoid f(P u, int r0, int c0, char d0) {\n\
            if (u.r == r0 && u.c == c0) g();\n}";
        assert_eq!(
            shown("a.cpp", text, super::changes),
            ["if (u.r == r0 && u.c == c0 && u.d == d0) g();"]
        );
        assert_eq!(
            shown("a.py", "while u[0] != v[0] or u[1] != v[1]: g()", super::changes),
            ["while u[0] != v[0] or u[1] != v[1] or u[2] != v[2]: g()"]
        );
    }
}
