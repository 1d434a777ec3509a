//! Mechanical edits of a source, in any of the languages.

use finalist_problem::Rng;
use finalist_source::{Function, Language, Node, Patch, Source};

pub struct Edit {
    pub source: Source,
    pub line: usize,
    pub about: String,
}

/// Each operator or bound, and what may stand in its place.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("|=", &["="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("++", &["--"]),
    ("--", &["++"]),
];

/// Every single edit of `source`, in an order that depends on `seed` alone.
pub fn edits(source: &Source, seed: u64) -> Vec<Edit> {
    let edit = |(node, new): (Node<'_>, String)| {
        let (line, copy) = (node.line(), source.patched(&Patch::replace(node.range(), new)));
        // `quote` would parse each of the many copies.
        let [old, new] = [source, &copy].map(|one| {
            let text = one.text.split(|&byte| byte == b'\n').nth(line - 1).unwrap_or_default();
            String::from_utf8_lossy(text.trim_ascii()).into_owned()
        });
        Edit { about: format!("`{old}` became `{new}`"), line, source: copy }
    };
    let changes = source.nodes().flat_map(|node| {
        replacements(node, source.language).into_iter().map(move |new| (node, new))
    });
    let mut edits: Vec<_> = changes.map(edit).collect();
    Rng::new(seed, 0).shuffle(&mut edits);
    edits
}

fn replacements(node: Node<'_>, language: Language) -> Vec<String> {
    if node.is_number() {
        let value = node.text().parse::<i64>().ok();
        let near = value
            .into_iter()
            .flat_map(|value| [value.checked_add(1), value.checked_sub(1).filter(|_| value != 0)]);
        return near.flatten().map(|new| new.to_string()).collect();
    }
    let is_statement =
        matches!(node.kind(), "expression_statement" | "break_statement" | "continue_statement");
    if is_statement && node.lines().count() == 1 && node.text() != ";" {
        return vec![if language == Language::Python { "pass" } else { ";" }.into()];
    }
    // The `<` of a template and the `*` of a pointer have no operand on each side.
    let is_operator = matches!(node.kind(), "++" | "--")
        || matches!(node.role(), Some("operator" | "operators"))
            && node.parent().is_some_and(|parent| parent.parts().count() > 1);
    let swaps = SWAPS.iter().filter(|(old, _)| is_operator && *old == node.kind());
    swaps.flat_map(|(_, news)| news.iter().map(|&new| new.into())).collect()
}

/// The line on which the function around `line` begins. Outside any, it is `line` itself.
pub fn function_start(source: &Source, line: usize) -> usize {
    let holds = |function: &Function<'_>| function.node.lines().contains(&line);
    source.functions().filter(holds).last().map_or(line, |function| function.node.line())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_constants_and_statements_are_edited_but_not_text() {
        let text = "int f() {\n    puts(\"1 < 2\");\n    return a < 3;\n}\nset<int> *g;\n";
        let source = Source::new(Language::Cpp, "a.cpp", text.into());
        let edits = edits(&source, 1);
        let changed =
            edits.iter().map(|edit| str::from_utf8(edit.source.quote(edit.line)).unwrap());
        let mut changed: Vec<_> = changed.collect();
        changed.sort_unstable();
        assert_eq!(
            changed,
            [";", "return a < 2;", "return a < 4;", "return a <= 3;", "return a > 3;"]
        );
        assert_eq!([2, 3, 5].map(|line| function_start(&source, line)), [1, 1, 5]);
    }
}
