//! Clears, at the start of a case, what the last case has left behind.

use finalist_source::{Call, Function, Language, Loop, Node};

use crate::Rarity::{Common, Plausible};
use crate::code::{one_line, reads_input};
use crate::layout::Gap;
use crate::scope::Variable;
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    for gap in code.gaps().into_iter().filter(|&gap| starts_a_case(code, gap)) {
        let block = gap.anchor.ancestors().nth(2).map_or(0..0, Node::range);
        let mut outliving = code.visible_at(gap.place());
        // Python makes a parameter's default value once, for all calls.
        let is_default =
            |name: Node<'_>| name.parent().is_some_and(|up| up.kind() == "default_parameter");
        outliving.retain(|it| {
            !it.is_constant && (!block.contains(&it.name.range().start) || is_default(it.name))
        });
        let mut all = Vec::new();
        for variable in outliving {
            let ways = ways(code, variable).into_iter().enumerate();
            let own = Vec::from_iter(ways.map(|(rank, statement)| {
                let rarity = if rank == 0 { Common } else { Plausible };
                code.insert(gap, &statement, rarity)
            }));
            all.extend(
                own.first().filter(|_| variable.value.is_none() && !variable.is_number()).cloned(),
            );
            changes.extend(own);
        }
        // Those that are not needed are taken out again afterwards.
        changes.extend(Change::together(all).map(|change| Change { rarity: Plausible, ..change }));
    }
    changes
}

/// What an inner loop changes, each of its turns may have to start with afresh.
pub fn restarts(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    for gap in code.gaps().into_iter().filter(|gap| !gap.is_after) {
        let block = gap.anchor.parent().filter(|block| block.parts().next() == Some(gap.anchor));
        let inner = block.and_then(Node::parent).and_then(Loop::of);
        let outer = inner.and_then(|it| it.node.ancestors().skip(1).find_map(Loop::of));
        let (Some(block), Some(inner), Some(outer)) = (block, inner, outer) else { continue };
        for variable in code.visible_at(inner.node.range().start) {
            let name = variable.name.text();
            let is_changed = block.tokens().any(|it| it.text() == name && it.is_stored_to());
            if is_changed && outer.holds(variable.name.line()) {
                changes.extend(
                    first_value_again(code, variable).map(|it| code.insert(gap, &it, Plausible)),
                );
            }
        }
    }
    changes
}

fn first_value_again(code: &Code<'_>, variable: &Variable<'_>) -> Option<String> {
    let value = variable.value.filter(|&value| {
        !reads_input(value)
            && !matches!(value.kind(), "initializer_list" | "array_initializer" | "argument_list")
    })?;
    Some(format!("{} = {}{}", variable.name.text(), one_line(value), code.word(";", "")))
}

/// Whether it is the first in a function that is called, or in an outermost loop that reads or calls.
fn starts_a_case(code: &Code<'_>, gap: Gap<'_>) -> bool {
    let Some(block) = gap.anchor.parent() else { return false };
    let is_in_a_loop = |node: Node<'_>| node.ancestors().skip(1).any(|up| Loop::of(up).is_some());
    let is_own = |call: Call<'_>| code.source.functions().any(|own| own.name() == call.name.text());
    let is_start = |owner: Node<'_>| match Function::of(owner) {
        Some(function) => {
            function.name() != "main"
                && (reads_input(owner) || owner.descendants().any(|it| Loop::of(it).is_some()))
        }
        None => {
            Loop::of(owner).is_some()
                && !is_in_a_loop(owner)
                && (reads_input(owner) || owner.descendants().filter_map(Call::of).any(is_own))
        }
    };
    !gap.is_after
        && block.parts().next() == Some(gap.anchor)
        && block.parent().is_some_and(is_start)
}

/// The statements that would each clear it, the likeliest first.
fn ways(code: &Code<'_>, variable: &Variable<'_>) -> Vec<String> {
    let (name, kind, end) = (variable.name.text(), &variable.kind, code.word(";", ""));
    let is_table = variable
        .value
        .is_some_and(|value| value.text().starts_with('{') && value.parts().count() > 1);
    let again = first_value_again(code, variable);
    let pops = regex!(r"^(std::)?(priority_queue|queue|stack)\b").is_match(kind);
    let has_clear = kind.contains('<') || kind.ends_with("string") || kind == "container";
    match (code.source.language, kind.matches("[]").count()) {
        _ if is_table && code.source.language != Language::Python => Vec::new(),
        (Language::Python | Language::Java, 0) if has_clear => {
            [format!("{name}.clear(){end}")].into_iter().chain(again).collect()
        }
        (Language::Python, _) | (Language::Java, 1..) => Vec::from_iter(again),
        (_, 0) if pops => vec![format!("while (!{name}.empty()) {name}.pop();")],
        (_, 0) if has_clear => vec![format!("{name}.clear();")],
        (_, 0) if variable.is_number() => vec![again.unwrap_or(format!("{name} = 0;"))],
        (_, 1) if has_clear => vec![format!("for (auto &each : {name}) each.clear();")],
        (_, 1..)
            if !has_clear
                && !kind.starts_with("string")
                && variable.name.parent().is_some_and(|up| up.kind() == "array_declarator") =>
        {
            ["0", "-1"].map(|byte| format!("memset({name}, {byte}, sizeof {name});")).into()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn an_inner_loop_starts_each_turn_afresh() {
        let text = "void f() {\nwhile (more()) {\nint d = u.d, k = 2;\nfor (char t : sign) {\nd = turn(d, t);\n}\n}\n}";
        assert_eq!(shown("a.cpp", text, super::restarts), ["d = u.d;"]);
    }

    #[test]
    fn each_type_is_cleared_in_its_own_way() {
        let text = "#include <cstring>\nint seen[9][9], k = 1, d[] = {1, 2};\nqueue<int> q;\nvector<int> g[9];\n\
            int main() {\nwhile (cin >> k) {\nint own;\n}\n}";
        let all = shown("a.cpp", text, super::changes);
        assert_offers(
            &all,
            &[
                "memset(seen, -1, sizeof seen);",
                "k = 1;",
                "while (!q.empty()) q.pop();",
                "for (auto &each : g) each.clear();",
            ],
        );
        assert!(all.iter().all(|line| !line.contains("own") && !line.contains("(d")), "{all:?}");
        assert_offers(
            &shown("a.py", "s = {}\nwhile input():\n  s[1] = 2\n", super::changes),
            &["s.clear()", "s = {}"],
        );
        let with_default = "def f(n, seen={}):\n  while n: seen[n] = 1\n";
        assert_offers(&shown("a.py", with_default, super::changes), &["seen = {}"]);
    }
}
