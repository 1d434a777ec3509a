//! Notes on a source in Python.

use std::collections::BTreeSet;

use finalist_words::later;

use super::Advice;
use crate::{Node, Source};

const MOST_NOTES: usize = 3;

/// What contest programs use of the library that came after 3.5.
const NEWER_NAMES: [&str; 13] = [
    "__future__.annotations",
    "dataclasses",
    "graphlib",
    "enum.auto",
    "functools.cache",
    "functools.cached_property",
    "itertools.batched",
    "itertools.pairwise",
    "math.comb",
    "math.dist",
    "math.isqrt",
    "math.lcm",
    "math.prod",
];
const NEWER_METHODS: [&str; 4] = ["removeprefix", "removesuffix", "bit_count", "isascii"];

impl Source {
    /// The first use of each thing that Python 3.5 lacks.
    pub(super) fn beyond_3_5(&self) -> impl Iterator<Item = Advice> {
        let mut seen = BTreeSet::new();
        let uses = self.nodes().filter_map(|node| {
            Some((node, newer_syntax(node).map(String::from).or_else(|| self.newer_name(node))?))
        });
        let firsts = uses.filter(move |(_, code)| seen.insert(code.clone())).take(MOST_NOTES);
        firsts.map(|(node, code)| Advice::at(node.line(), later!("beyond-python-3-5", code)))
    }

    fn newer_name(&self, node: Node<'_>) -> Option<String> {
        let parent = node.parent()?;
        let name = match (parent.kind(), node.role()?) {
            ("attribute", "attribute") if NEWER_METHODS.contains(&node.text()) => {
                let is_own = self.functions().any(|function| function.name() == node.text());
                return (!is_own).then(|| node.text().into());
            }
            ("attribute", "attribute") => parent.text().into(),
            ("import_statement", "name") | (_, "module_name") => node.text().into(),
            ("future_import_statement", "name") => format!("__future__.{}", node.text()),
            ("import_from_statement", "name") => {
                format!("{}.{}", parent.field("module_name")?.text(), node.text())
            }
            _ => return None,
        };
        let name = NEWER_NAMES.iter().find(|&&newer| name.split(' ').next() == Some(newer))?;
        // An import that is only tried has something to fall back on.
        let is_tried = parent.kind() != "attribute"
            && node.ancestors().any(|around| around.kind() == "try_statement");
        (!is_tried).then(|| (*name).into())
    }

    /// If it defines functions, and does nothing that could run one or print.
    pub fn never_called(&self) -> Option<Advice> {
        let is_definition = |node: &Node<'_>| node.kind().ends_with("_definition");
        let defined = self.nodes().filter(is_definition).filter_map(|node| node.field("name"));
        let defined: Vec<_> = defined.collect();
        let acts = |token: Node<'_>| {
            regex!("print|write|stdout|exec|eval|globals|locals").is_match(token.text())
                || defined.iter().any(|&name| name != token && name.text() == token.text())
        };
        let is_outside =
            |token: &Node<'_>| token.ancestors().all(|node| node.kind() != "function_definition");
        let only_prepares = |statement: Node<'_>| {
            let harmless = regex!(
                r#"^(import |from |def |class |@.*cache|["']|[\w, ]+[:=]|.*setrecursionlimit)"#
            );
            harmless.is_match(statement.text())
        };
        let main = self.functions().find(|function| function.name() == "main");
        let function = main.or_else(|| self.functions().last())?;
        (self.nodes().next()?.parts().all(only_prepares)
            && !self.tokens().filter(is_outside).any(acts))
        .then(|| Advice::at(function.node.line(), later!("never-called")))
    }
}

/// An example of the syntax of `node`, if that came after 3.5.
fn newer_syntax(node: Node<'_>) -> Option<&'static str> {
    // Python works out the annotations of a function when it is defined.
    let is_annotation = || node.ancestors().any(|around| around.kind() == "type");
    Some(match node.kind() {
        "string" if regex!("^(?i)r?f").is_match(node.text()) => r#"f"…""#,
        "named_expression" => ":=",
        "assignment" if node.field("type").is_some() => "x: int = …",
        "integer" | "float" if node.text().contains('_') => "1_000",
        "match_statement" => "match",
        "positional_separator" => "def f(x, /)",
        "generic_type" | "subscript"
            if regex!(r"^(list|dict|set|tuple|deque)\[").is_match(node.text())
                && (is_annotation() || regex!(r"^\w+\[(int\b|str,)").is_match(node.text())) =>
        {
            "list[int]"
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crate::advice::named;

    #[test]
    fn what_came_after_3_5_is_named() {
        for (text, code) in [
            ("print(Rf'{a}', f'{b}')", r#"f"…""#),
            ("while a := f(): pass", ":="),
            ("a: int = 1", "x: int = …"),
            ("a = 10_000", "1_000"),
            ("match a:\n  case 1: pass", "match"),
            ("def f(a: list[int]): pass", "list[int]"),
            ("Point = tuple[int, int]", "list[int]"),
            ("from functools import reduce, cache as c", "functools.cache"),
            ("from dataclasses import dataclass", "dataclasses"),
            ("from __future__ import annotations", "__future__.annotations"),
            ("a = math.isqrt(4)", "math.isqrt"),
            ("a.removeprefix('b')", "removeprefix"),
        ] {
            let notes = Vec::from_iter(named("a.py", text).beyond_3_5());
            assert!(notes.len() == 1 && notes[0].text.as_str().contains(code), "{text} {notes:?}");
        }
        let old = "def f(a: List[int]) -> int: return list[0], 'f\"', a_1, self.cache # f''
try:\n  from functools import cache\nexcept ImportError: pass\nmatch = 1";
        assert_eq!(named("a.py", old).beyond_3_5().count(), 0);
    }

    #[test]
    fn a_main_that_is_never_called_is_noted() {
        let line = |end: &str| {
            let text = format!("import sys\nN: int = int(9)\ndef main():\n  print(N)\n{end}");
            named("a.py", text).never_called().and_then(|note| note.line)
        };
        assert_eq!(["", "  main()"].map(line), [Some(3); 2]);
        for end in ["main()", "t = Thread(target=main)", "_ = print(1)", "import a\na.run()"] {
            assert_eq!(line(end), None, "{end}");
        }
    }
}
