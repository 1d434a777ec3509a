//! The obvious mend for each warning that has one.

use finalist_source::{Call, Node, Patch, Source};

use super::unset;
use crate::evidence::warning::{Suspicion, Warning};

pub fn mend(source: &Source, warning: &Warning) -> Option<Patch> {
    let line = warning.line;
    match warning.suspicion {
        Suspicion::Assignment => {
            Some(Patch::replace(source.assignment_in_condition(line)?.range(), "=="))
        }
        Suspicion::EmptyBody => Some(Patch::replace(source.empty_body_of_if(line)?.range(), "")),
        Suspicion::NoEffect => assign_instead(source, line),
        Suspicion::Unset | Suspicion::MaybeUnset => unset::named(source, warning.variable()?, line),
        Suspicion::Indentation => brace_as_indented(source, line),
        Suspicion::FallsThrough => break_after_each_case(source, line),
        Suspicion::ComparesAddress => compare_texts(source, line),
        Suspicion::Precedence => compare_last(source, line),
        Suspicion::ClearsTooLittle => clear_all(source, line),
        Suspicion::NoReturn
        | Suspicion::AlwaysTheSame
        | Suspicion::Format
        | Suspicion::DoesNotFit
        | Suspicion::DanglingResult => None,
    }
}

/// The expressions and statements that have one of these operators or `keywords` on `line`.
fn having<'a>(
    source: &'a Source,
    line: usize,
    keywords: &'a [&str],
) -> impl Iterator<Item = Node<'a>> {
    let tokens = source.tokens_on(line).filter(|token| keywords.contains(&token.kind()));
    tokens.filter_map(Node::parent)
}

fn assign_instead(source: &Source, line: usize) -> Option<Patch> {
    let is_statement =
        |node: &Node<'_>| node.parent().is_some_and(|up| up.kind() == "expression_statement");
    let sign = having(source, line, &["=="]).find(is_statement)?.field("operator")?;
    Some(Patch::replace(sign.range(), "="))
}

fn brace_as_indented(source: &Source, line: usize) -> Option<Patch> {
    let body = |guard: Node<'_>| {
        let body = guard.field("consequence").or_else(|| guard.parts().last())?;
        (body.kind() != "compound_statement").then(|| body.range())
    };
    let guards = having(source, line, &["if", "else", "for", "while"]);
    let (guard, body) = guards.filter_map(|guard| Some((guard, body(guard)?))).last()?;
    let column = |node: Node<'_>| node.range().start - source.span(node.line()).start;
    let indent = column(source.tokens_on(line).next()?);
    let block = guard.ancestors().find(|up| up.kind() == "compound_statement")?;
    let later = block.parts().filter(|statement| statement.range().start >= body.end);
    let last = later.take_while(|&statement| column(statement) > indent).last()?;
    Patch::combined([Patch::insert(body.start, "{"), Patch::insert(last.range().end, "}")])
}

fn break_after_each_case(source: &Source, line: usize) -> Option<Patch> {
    let switch =
        source.tokens_on(line).next()?.ancestors().find(|up| up.kind() == "switch_statement")?;
    let falls_through = |case: &Node<'_>| {
        let last = case.parts().last().filter(|part| part.role() != Some("value"));
        last.is_some_and(|last| !matches!(last.kind(), "break_statement" | "return_statement"))
    };
    let cases = switch.field("body")?.parts().filter(falls_through);
    Patch::combined(cases.map(|case| Patch::insert(case.range().end, " break;")))
}

fn compare_texts(source: &Source, line: usize) -> Option<Patch> {
    let has_header = regex!(r"<(cstring|string\.h|bits/stdc)").is_match(source.code());
    let prefix = if has_header { "" } else { "__builtin_" };
    let has_text = |node: &Node<'_>| node.parts().any(|side| side.kind() == "string_literal");
    let mend = |comparison: Node<'_>| {
        let [left, right] = [comparison.field("left")?.text(), comparison.field("right")?.text()];
        let new = format!("{prefix}strcmp({left}, {right}) {} 0", comparison.operator()?);
        Some(source.overwrite(comparison.range(), &new.replace(['\r', '\n'], " ")))
    };
    let patches = having(source, line, &["==", "!="]).filter(has_text).filter_map(mend);
    Patch::combined(patches).filter(|patch| !patch.edits().is_empty())
}

/// `a & b == c` becomes `(a & b) == c`.
fn compare_last(source: &Source, line: usize) -> Option<Patch> {
    having(source, line, &["&", "|", "^"]).find_map(|outer| {
        let comparison =
            outer.field("right").filter(|it| matches!(it.operator(), Some("==" | "!=")))?;
        let ends = [(outer.range().start, "("), (comparison.field("left")?.range().end, ")")];
        Patch::combined(ends.map(|(at, mark)| Patch::insert(at, mark)))
    })
}

fn clear_all(source: &Source, line: usize) -> Option<Patch> {
    let is_memset = |call: &Call<'_>| call.name.line() == line && call.name.text() == "memset";
    let [array, value, size] = Vec::from_iter(source.calls().find(is_memset)?.arguments())[..]
    else {
        return None;
    };
    let are_exchanged = value.text().contains("sizeof") || size.text() == "0";
    let value_text = if are_exchanged { size.text() } else { value.text() };
    let new = format!("{value_text}, sizeof({})", array.text());
    Some(source.overwrite(value.range().start..size.range().end, &new))
}

#[cfg(test)]
mod tests {
    use finalist_source::Language;

    use super::*;
    use crate::suspects::patched;

    #[test]
    fn each_mend_is_what_was_meant() {
        #[rustfmt::skip]
        let cases = [
            (Suspicion::Assignment, "if (a = 1) g();", "if (a == 1) g();"),
            (Suspicion::EmptyBody, "if (a); g();", "if (a) g();"),
            (Suspicion::NoEffect, "if (a == 1) b == 2;", "if (a == 1) b = 2;"),
            (Suspicion::Unset, "int m = 1, n[2]; g(n);", "int m = 1, n[2]{}; g(n);"),
            (Suspicion::Indentation, "if (a)\n  g();\n  h();\nk();", "if (a)\n  {g();\n  h();}\nk();"),
            (Suspicion::Indentation, "for (;;);\n  g();", "for (;;){;\n  g();}"),
            (Suspicion::FallsThrough, "switch (a) { case 0: case 1: g(); case 2: break; }", "switch (a) { case 0: case 1: g(); break; case 2: break; }"),
            (Suspicion::ComparesAddress, "g(s != \"END\");", "g(__builtin_strcmp(s, \"END\") != 0);"),
            (Suspicion::Precedence, "g(a & 1 == 0);", "g((a & 1) == 0);"),
            (Suspicion::ClearsTooLittle, "memset(a, -1, 10);", "memset(a, -1, sizeof(a));"),
            (Suspicion::ClearsTooLittle, "memset(a, sizeof a, 0);", "memset(a, 0, sizeof(a));"),
        ];
        for (suspicion, before, after) in cases {
            let source =
                Source::new(Language::Cpp, "a", format!("int f() {{\n{before}\n}}").into());
            let warning =
                Warning { suspicion, line: 2, message: "‘n[0]’".into(), is_sure: true };
            let text = patched(&source, &mend(&source, &warning).expect(before));
            assert_eq!(text["int f() {\n".len()..text.len() - 1].trim_end(), after);
        }
    }
}
