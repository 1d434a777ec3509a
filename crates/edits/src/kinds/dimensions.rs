//! One more index for an array of two, where a state has one more part than its place.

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
    let [first, second] = [&indices[1], &indices[2]].map(escape);
    let next = r"\s*(?:\]\s*\[|,)\s*(?:(?:int|char) )?";
    let list = Regex::new(&format!(r"[^\w.]{first}{next}{second}{next}([a-zA-Z][\w.]*)")).ok()?;
    let function = element.ancestors().find(|&up| Function::of(up).is_some())?;
    let (at, lists) =
        (element.range().start - function.range().start, list.captures_iter(function.text()));
    let nearest = lists.filter_map(|it| it.get(1)).min_by_key(|third| third.start().abs_diff(at));
    nearest.map(|third| third.as_str().into()).or_else(|| {
        let (object, member) = indices[2].rsplit_once('.')?;
        let members = code.variables.iter().filter(|variable| variable.is_member);
        let following = members.skip_while(|it| it.name.text() != member).nth(1)?;
        Some(format!("{object}.{}", following.name.text()))
    })
}

#[cfg(test)]
mod tests {
    use crate::shown;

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
