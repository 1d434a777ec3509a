//! Another operator, keyword or library name in the place of one that is easily taken for it.

use finalist_source::{Function, Loop, Node};

use crate::Rarity::{Common, Plausible, Rare};
use crate::code::{is_assigned_to_an_element, is_comparison, is_junction, is_statement};
use crate::{Change, Code};

/// Each word, with the likeliest replacement first.
#[rustfmt::skip]
const OTHERS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">=", "==", "!="]), ("<=", &["<", ">=", ">", "==", "!="]),
    (">", &[">=", "<", "<=", "==", "!="]), (">=", &[">", "<=", "<", "==", "!="]),
    ("==", &["!=", ">=", "<=", ">", "<"]), ("!=", &["==", "<", ">", "<=", ">="]),
    ("+", &["-", "*"]), ("-", &["+"]), ("*", &["+", "/"]), ("/", &["%", "*"]), ("//", &["%", "/"]),
    ("%", &["/"]), ("&", &["|"]), ("|", &["&", "^"]), ("^", &["|"]),
    ("&&", &["||"]), ("||", &["&&"]), ("and", &["or"]), ("or", &["and"]),
    ("++", &["--"]), ("--", &["++"]),
    ("=", &["+=", "|=", "=="]), ("+=", &["-=", "="]), ("-=", &["+=", "="]), ("|=", &["="]),
    ("true", &["false"]), ("false", &["true"]), ("True", &["False"]), ("False", &["True"]),
    ("break", &["continue"]), ("continue", &["break"]),
    ("if", &["while"]), ("while", &["if"]), ("elif", &["if"]),
    ("max", &["min"]), ("min", &["max"]), ("front", &["back"]), ("back", &["front"]),
    ("pop", &["popleft"]), ("popleft", &["pop"]), ("pop_back", &["pop_front"]),
    ("push_front", &["push_back"]), ("appendleft", &["append"]), ("first", &["second"]),
    ("second", &["first"]), ("lower_bound", &["upper_bound"]), ("upper_bound", &["lower_bound"]),
    ("bisect_left", &["bisect_right"]), ("bisect_right", &["bisect_left"]),
    ("print", &["println"]), ("println", &["print"]),
];

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    for token in code.nodes().filter(|node| node.children().next().is_none()) {
        let others =
            OTHERS.iter().find(|(word, _)| *word == token.text()).map_or(&[][..], |it| it.1);
        for (rank, other) in others.iter().enumerate().filter(|(_, other)| fits(token, other)) {
            let rarity = [Common, Plausible, Plausible].get(rank).copied().unwrap_or(Rare);
            let is_seldom =
                token.text() == "=" && *other != "==" || is_assigned_to_an_element(token);
            let rarity = if is_seldom { Plausible } else { rarity };
            let rarity = if is_in_a_longer_chain(token) { Rare } else { rarity };
            let whole = token.parent().filter(|_| !token.is_name()).unwrap_or(token);
            changes.push(code.rewrite(whole, &[(token.range(), other)], rarity));
        }
    }
    changes.extend(all_ties(code, [("<", "<="), (">", ">=")]));
    changes.extend(all_ties(code, [("<=", "<"), (">=", ">")]));
    changes
}

/// A learner who gets ties wrong mostly does so in a whole condition, or in all of a function.
fn all_ties(code: &Code<'_>, others: [(&str, &str); 2]) -> Vec<Change> {
    let mut each = Vec::new();
    for condition in code.conditions().filter(|it| !is_of_a_loop(*it)) {
        let signs =
            condition.descendants().filter(|&node| is_comparison(node)).flat_map(Node::children);
        let edit = |sign: Node<'_>| {
            others.iter().find(|(own, _)| *own == sign.kind()).map(|&(_, new)| (sign.range(), new))
        };
        let mut edits = Vec::from_iter(signs.filter_map(edit));
        edits.sort_by_key(|(range, _)| range.start);
        let function = condition.ancestors().find(|&up| Function::of(up).is_some());
        each.extend(
            (!edits.is_empty()).then(|| (function, code.rewrite(condition, &edits, Common))),
        );
    }
    let all = each.chunk_by(|one, next| one.0 == next.0);
    let all = all.filter_map(|own| Change::together(own.iter().map(|it| it.1.clone())));
    Vec::from_iter(all).into_iter().chain(each.into_iter().map(|(_, change)| change)).collect()
}

/// Whether it is one of several `&&` or `||` in a row, of which hardly ever just one is wrong.
fn is_in_a_longer_chain(token: Node<'_>) -> bool {
    let junction = token.parent().filter(|&up| is_junction(up) && token.role() == Some("operator"));
    let mut beside = junction.into_iter().flat_map(|it| it.parts().chain(it.parent()));
    beside.any(|other| is_junction(other) && other.operator() == Some(token.kind()))
}

fn is_of_a_loop(condition: Node<'_>) -> bool {
    condition.ancestors().find(|&up| is_statement(up)).and_then(Loop::of).is_some()
}

/// Whether `token` is used in the sense in which `other` can stand for it.
fn fits(token: Node<'_>, other: &str) -> bool {
    let Some(parent) = token.parent() else { return false };
    let is_statement = parent.parent().is_some_and(|up| up.kind() == "expression_statement");
    match token.text() {
        "=" if other == "==" => parent.kind() == "assignment_expression" && !is_statement,
        "=" => parent.kind().starts_with("assignment") && is_statement,
        "if" => {
            // A `while` would only take the `break` for its own, and so switch the statement off.
            let leaves =
                |it: Node<'_>| matches!(it.kind(), "break_statement" | "continue_statement");
            parent.kind() == "if_statement"
                && parent.field("alternative").is_none()
                && !parent.descendants().any(leaves)
        }
        "while" => parent.kind() == "while_statement",
        "print" | "println" => parent.kind() == "method_invocation",
        _ if token.is_name() => {
            matches!(token.role(), Some("function" | "field" | "attribute" | "name"))
                && !parent.kind().contains("decl")
                && !parent.kind().contains("definition")
        }
        "true" | "false" => {
            token.ancestors().nth(2).is_none_or(|up| up.kind() != "while_statement")
        }
        word if word.starts_with(char::is_alphabetic) => true,
        _ => {
            parent.field("left").is_some()
                || matches!(parent.kind(), "comparison_operator" | "update_expression")
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn an_operator_is_changed_but_no_bracket_or_pointer() {
        let text = "vector<int> *v;\nvoid f() {\nif (a < b && b < c)\nx = max(a, b);\n}";
        let all = shown("a.cpp", text, super::changes);
        assert_offers(
            &all,
            &[
                "if (a <= b && b <= c)",
                "while (a < b && b < c)",
                "x = min(a, b);",
                "x += max(a, b);",
            ],
        );
        assert!(all.iter().all(|line| !line.contains("vector")), "{all:?}");
        assert_offers(
            &shown("a.py", "if a > b or c: q.pop()", super::changes),
            &["if a >= b or c: q.pop()", "if a > b or c: q.popleft()"],
        );
    }
}
