//! One more index for an array of two, or one more part for a pair, where a state has one more part than its place.

use finalist_source::{Function, Node, Patch};
use regex_lite::{Regex, escape};

use crate::Rarity::{Common, Plausible};
use crate::scope::{Variable, is_variable};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    // The new index may count directions, or be a letter.
    for (size, rarity) in [(4, Common), (128, Plausible)] {
        let deeper = |array: &Variable<'_>| {
            Some(Change::alone(deepened(code, array, size)?, array.name.line(), rarity))
        };
        let each = Vec::from_iter(code.variables.iter().filter_map(deeper));
        changes.extend(Change::together(each.clone()).into_iter().chain(each));
    }
    changes
}

/// Python's pairs as triples: each alone, and all those that go with one container.
pub fn triples(code: &Code<'_>) -> Vec<Change> {
    let longer = |pair: Node<'_>| {
        let [first, second] = Vec::from_iter(pair.parts())[..] else { return None };
        let (third, end) =
            (third_in_a_list(pair, [first.text(), second.text()])?, second.range().end);
        Some(code.rewrite(pair, &[(end..end, &format!(", {third}"))], Plausible))
    };
    let is_pair = |it: &Node<'_>| matches!(it.kind(), "tuple" | "expression_list");
    let each = Vec::from_iter(code.nodes().filter(is_pair).filter_map(longer));
    let of_container = |container: &Variable<'_>| {
        let names_it =
            |line| code.source.tokens_on(line).any(|it| it.text() == container.name.text());
        Change::together(each.iter().filter(|change| names_it(change.lines[0])).cloned())
    };
    let together = Vec::from_iter(code.variables.iter().filter_map(of_container));
    [each, together].concat()
}

/// `None` unless the third index is known wherever the array has two.
fn deepened(code: &Code<'_>, array: &Variable<'_>, size: usize) -> Option<Patch> {
    let declarators =
        array.name.ancestors().skip(1).take_while(|up| up.kind() == "array_declarator");
    let declarator = declarators.last().filter(|_| array.kind.matches("[]").count() == 2)?;
    let is_it = |token: &Node<'_>| {
        let variable = code.variable(token.text(), token.range().start);
        is_variable(*token) && variable.is_some_and(|it| it.name == array.name)
    };
    let mut patches = vec![Patch::insert(declarator.range().end, format!("[{size}]"))];
    let elements = code.source.tokens().filter(is_it).filter_map(|name| name.ancestors().nth(2));
    for element in elements.filter(|it| it.kind() == "subscript_expression") {
        let third = third_index(code, element)?;
        patches.push(Patch::insert(element.range().end, format!("[{third}]")));
    }
    Patch::combined(patches).filter(|all| all.edits().len() > 1 && array.value.is_none())
}

/// What follows the two indices of `element` in the nearest list that has them, or else in their struct.
fn third_index(code: &Code<'_>, element: Node<'_>) -> Option<String> {
    let indices = regex!(r"^\w+\s*\[\s*(.+?)\s*\]\s*\[\s*(.+?)\s*\]$").captures(element.text())?;
    third_in_a_list(element, [&indices[1], &indices[2]]).or_else(|| {
        let (object, member) = indices[2].rsplit_once('.')?;
        let members = code.variables.iter().filter(|variable| variable.is_member);
        let following = members.skip_while(|it| it.name.text() != member).nth(1)?;
        Some(format!("{object}.{}", following.name.text()))
    })
}

/// What follows the first `two` in the list that is nearest to `place`, within its function.
fn third_in_a_list(place: Node<'_>, two: [&str; 2]) -> Option<String> {
    let [first, second] = two.map(escape);
    let next = r"\s*(?:\]\s*\[|,)\s*(?:(?:int|char) )?";
    let list = Regex::new(&format!(r"[^\w.]{first}{next}{second}{next}([a-zA-Z][\w.]*)")).ok()?;
    let is_owner = |up: &Node<'_>| Function::of(*up).is_some() || up.kind() == "module";
    let function = place.ancestors().find(is_owner)?;
    let (at, lists) =
        (place.range().start - function.range().start, list.captures_iter(function.text()));
    let nearest = lists.filter_map(|it| it.get(1)).min_by_key(|third| third.start().abs_diff(at));
    nearest.map(|third| third.as_str().into())
}

#[cfg(test)]
mod tests {
    use crate::shown;

    #[test]
    fn the_pairs_of_one_set_become_triples_together() {
        let text = "seen = set()\nif (x, y) not in seen:\n  seen.add((x, y))\n  path = (x, y)\n  go(x, y, d)\n";
        let all = shown("a.py", text, super::triples);
        crate::assert_offers(
            &all,
            &["path = (x, y, d)", "if (x, y, d) not in seen:\n  seen.add((x, y, d))"],
        );
    }

    #[test]
    fn the_third_index_is_what_follows_the_other_two_elsewhere() {
        let text = "struct P { int r, c, d; };\nbool seen[9][9], wall[9][9];\nvoid f(P u) {\n\
            seen[u.r][u.c] = wall[0][1];\nif (!seen[x][y])\nq.push(P(x, y, turn));\n}";
        assert_eq!(
            shown("a.cpp", text, super::changes)[0],
            "bool seen[9][9][4], wall[9][9];\nseen[u.r][u.c][u.d] = wall[0][1];\nif (!seen[x][y][turn])"
        );
    }
}
