//! A statement or a test that is often forgotten, and that the source may have nowhere else.

use finalist_source::{Call, Language, Literal, Loop, Node};

use crate::Rarity::{Common, Plausible};
use crate::code::{is_block, is_comparison, is_junction, is_simple, one_line};
use crate::layout::{Gap, is_jump};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes =
        Vec::from_iter(code.nodes().filter_map(Call::of).filter_map(|call| pop(code, call)));
    for gap in code.gaps().into_iter().filter(|gap| gap.is_after) {
        // A branch that has dealt with its case does not leave.
        let is_branch =
            gap.anchor.parent().is_some_and(|block| block.role() == Some("consequence"));
        let in_a_loop = gap.anchor.ancestors().skip(1).any(|up| Loop::of(up).is_some());
        let may_return = code.source.language != Language::Java;
        let jumps = ["break", "continue"]
            .into_iter()
            .filter(|_| in_a_loop)
            .chain(may_return.then_some("return"));
        let jumps = jumps.filter(|_| is_branch);
        changes.extend(
            jumps.map(|jump| code.insert(gap, &format!("{jump}{}", code.word(";", "")), Plausible)),
        );
    }
    changes.extend(code.conditions().flat_map(|condition| one_more_letter(code, condition)));
    changes.extend(code.statements().filter_map(|statement| undone(code, statement)).flatten());
    changes.extend(rest_of_line_skipped(code));
    changes.extend(code.conditions().filter_map(|condition| record_kept(code, condition)));
    changes
}

/// Where lines or single letters are read too, the end of the line is skipped after a word.
fn rest_of_line_skipped(code: &Code<'_>) -> Vec<Change> {
    let skip = |statement: Node<'_>| {
        let scanner = regex!(r"(\w+)\.next(Int|Long|Double)?\(").captures(statement.text());
        match statement.tokens().next()?.text() {
            "scanf" => Some("getchar();".into()),
            "cin" => Some("cin.ignore();".into()),
            _ => Some(format!("{}.nextLine();", &scanner?[1])),
        }
    };
    let is_mixed = regex!(r"getline|gets|getchar|%c|%\[|nextLine").is_match(code.source.code());
    let gaps = code.gaps().into_iter().filter(|gap| is_mixed && !gap.is_after);
    let reads = gaps.map(|gap| gap.anchor).filter(|it| it.lines().count() == 1);
    reads.filter_map(|it| Some(code.insert(Gap::after(it), &skip(it)?, Plausible))).collect()
}

/// What has beaten the best so far becomes the best.
fn record_kept(code: &Code<'_>, condition: Node<'_>) -> Option<Change> {
    let is_order = |test: &Node<'_>| matches!(test.operator(), Some("<" | ">" | "<=" | ">="));
    let test = condition.descendants().rfind(|it| is_comparison(*it) && is_order(it))?;
    let (value, best) = (test.parts().next()?, test.parts().last().filter(|it| it.is_name())?);
    let body = test.ancestors().find(|up| up.kind() == "if_statement")?.field("consequence")?;
    let is_kept = body.tokens().any(|it| it.text() == best.text() && it.is_stored_to());
    let is_constant = code.variable(best.text(), best.range().start)?.is_constant;
    let keeping = format!("{} = {}{}", best.text(), one_line(value), code.word(";", ""));
    let (start, end) = (body.range().start, body.range().end);
    let stop = body.parts().find(|it| it.kind() == "break_statement");
    match (stop, body.parts().next()) {
        _ if is_kept || is_constant => None,
        // A search for the best that stops at its first find.
        (Some(stop), _) => Some(code.replace(stop, &keeping, Plausible)),
        (_, Some(first)) if is_block(body) => {
            Some(code.insert(Gap::before(first), &keeping, Plausible))
        }
        _ => Some(code.rewrite(
            body,
            &[(start..start, &format!("{{ {keeping} ")), (end..end, " }")],
            Plausible,
        )),
    }
}

/// What has been taken from the head of a queue or a stack is popped.
fn pop(code: &Code<'_>, call: Call<'_>) -> Option<Change> {
    let container = call.callee().strip_suffix(".front").or(call.callee().strip_suffix(".top"))?;
    let statement = call.node.ancestors().find(|up| up.parent().is_some_and(is_block))?;
    let is_popped = statement.parent()?.text().contains(&format!("{container}.pop"));
    (!is_popped && !is_jump(statement))
        .then(|| code.insert(Gap::after(statement), &format!("{container}.pop();"), Common))
}

/// A condition that goes through several letters may lack one.
fn one_more_letter(code: &Code<'_>, condition: Node<'_>) -> Vec<Change> {
    let is_letter = |test: &Node<'_>| {
        is_comparison(*test)
            && test.parts().last().and_then(Literal::of).is_some_and(|it| it.inside().len() == 1)
    };
    let last = condition.descendants().rfind(is_letter);
    let chain = last.and_then(|last| {
        last.ancestors().skip(1).find(|up| up.kind() != "parenthesized_expression")
    });
    let (Some(last), Some(chain)) = (last, chain.filter(|&chain| is_junction(chain))) else {
        return Vec::new();
    };
    let (test, end) = (one_line(last), chain.range().end);
    let (before, own) = test.split_at(test.len() - 2);
    let letters = if own.starts_with(char::is_uppercase) { 'A'..='Z' } else { 'a'..='z' };
    let longer =
        |letter| format!(" {} {before}{letter}{}", chain.operator().unwrap_or_default(), &own[1..]);
    letters.map(|letter| code.rewrite(chain, &[(end..end, &longer(letter))], Plausible)).collect()
}

/// A step of a search is taken back after the call that follows it.
fn undone(code: &Code<'_>, statement: Node<'_>) -> Option<Vec<Change>> {
    let step = statement.parts().next().filter(|_| is_simple(statement))?;
    let sign =
        step.children().find(|child| matches!(child.kind(), "++" | "--" | "+=" | "-=" | "="));
    let (text, target) =
        (one_line(statement), step.field("left").map(one_line).unwrap_or_default());
    let end = code.word(";", "");
    let opposite = match (sign.map(Node::kind), step.field("right").map(Node::text)) {
        (Some("++"), _) => text.replacen("++", "--", 1),
        (Some("--"), _) => text.replacen("--", "++", 1),
        (Some("+="), _) => text.replacen("+=", "-=", 1),
        (Some("-="), _) => text.replacen("-=", "+=", 1),
        (Some("="), Some("1")) => format!("{target} = 0{end}"),
        (Some("="), Some("true")) => format!("{target} = false;"),
        (Some("="), Some("True")) => format!("{target} = False"),
        _ => match Call::of(step)?.callee().rsplit_once('.')? {
            (list, "push_back") => format!("{list}.pop_back();"),
            (list, "append") => format!("{list}.pop()"),
            _ => return None,
        },
    };
    let searches = code.source.recursive_functions();
    let recurs = |later: &Node<'_>| {
        later
            .descendants()
            .filter_map(Call::of)
            .any(|call| searches.iter().any(|it| it.name() == call.name.text()))
    };
    let later = statement.parent()?.parts().skip_while(|&part| part != statement).skip(1);
    let calls = later.filter(|part| recurs(part) && !is_jump(*part));
    Some(calls.map(|call| code.insert(Gap::after(call), &opposite, Common)).collect())
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn the_best_so_far_is_kept_and_a_line_end_is_skipped() {
        let text = "void f(int best) {\nif (d[k] < best) at = k;\ncin >> n;\ngetline(cin, s);\n}";
        assert_offers(
            &shown("a.cpp", text, super::changes),
            &["if (d[k] < best) { best = d[k]; at = k; }", "cin.ignore();"],
        );
        let text = "void f(int best) {\nif (d[k] < best) {\nat = k;\nbreak;\n}\n}";
        assert_offers(&shown("a.cpp", text, super::changes), &["best = d[k];"]);
    }

    #[test]
    fn a_pop_a_jump_and_an_undo_are_added() {
        let text = "void f() {\nwhile (!q.empty()) {\nint u = q.front();\nif (u) {\ng();\n}\nused[u] = true;\nf();\n}\n}\n";
        assert_offers(
            &shown("a.cpp", text, super::changes),
            &["q.pop();", "continue;", "used[u] = false;"],
        );
        let all = shown("a.py", "if c == 'a' or c == 'e': f()", super::changes);
        assert_offers(&all, &["if c == 'a' or c == 'e' or c == 'y': f()"]);
    }
}
