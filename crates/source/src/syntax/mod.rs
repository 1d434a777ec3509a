//! The syntax tree.
//!
//! What tree-sitter finds is copied into one list, each node before its children. There a parent
//! is found in one step, no walk needs recursion, and the body of a macro is one more root.

mod node;
mod preprocessor;
mod stand_in;

use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::Parser;

pub use self::node::Node;
use self::stand_in::{LoopMacros, Prepared};
use crate::Language;

/// The grammars' names for strings and characters.
const LITERALS: [&str; 5] =
    ["string_literal", "raw_string_literal", "char_literal", "character_literal", "string"];

pub struct Syntax {
    language: Language,
    /// The text, byte for byte, with blanks for comments and for what the preprocessor leaves out,
    /// and with `_` for each byte that is not UTF-8.
    pub code: String,
    /// In C and C++, the line of the first `//` comment that a judge would meet.
    pub line_comment: Option<usize>,
    line_starts: Vec<usize>,
    entries: Vec<Entry>,
    /// The entries without children, in the order of the text.
    tokens: Vec<usize>,
    /// Each macro's name, and the root of its body.
    macros: BTreeMap<String, usize>,
}

struct Entry {
    kind: &'static str,
    /// What it is to its parent.
    field: Option<&'static str>,
    range: Range<usize>,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
    is_named: bool,
    has_error: bool,
}

impl Syntax {
    pub fn new(language: Language, text: &[u8]) -> Self {
        let mut code = String::with_capacity(text.len());
        for chunk in text.utf8_chunks() {
            code.push_str(chunk.valid());
            code.extend(chunk.invalid().iter().map(|_| '_'));
        }
        let breaks = code.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        let (line_comment, entries, tokens, macros) = Default::default();
        let mut syntax =
            Self { language, code, line_comment, line_starts, entries, tokens, macros };
        if let Some(grammar) = grammar(language) {
            let mut parser = Parser::new();
            parser.set_language(&grammar).expect("the grammar suits this tree-sitter");
            match language {
                Language::C | Language::Cpp => syntax.parse_c(&mut parser),
                Language::Python => syntax.parse_python(&mut parser),
                _ => syntax.add(&mut parser, &Prepared::whole(syntax.code.clone())),
            }
        }
        syntax.tokens.sort_by_key(|&index| syntax.entries[index].range.start);
        syntax
    }

    fn parse_c(&mut self, parser: &mut Parser) {
        let directives = preprocessor::run(&mut self.code);
        self.line_comment = directives.line_comment.map(|at| self.line_at(at));
        let loop_macros = LoopMacros::among(&directives.macros, &self.code);
        let mut program = self.code.clone();
        directives.lines.into_iter().for_each(|line| blank(&mut program, line));
        self.add(parser, &loop_macros.prepare(&program, 0..program.len()));
        for definition in directives.macros {
            let body = loop_macros.prepare(&self.code, definition.body).with_semicolon();
            self.macros.insert(definition.name, self.entries.len());
            self.add(parser, &body);
        }
    }

    /// This grammar reads a run of comment lines again for each of them, so it is not shown them.
    fn parse_python(&mut self, parser: &mut Parser) {
        let could_end_string = |line: &str| line.contains("\"\"\"") || line.contains("'''");
        let mut hidden: Vec<_> = (1..=self.line_starts.len()).map(|line| self.span(line)).collect();
        hidden.retain(|span| {
            let (before, line) = (&self.code[..span.start], &self.code[span.clone()]);
            let is_continued = before.ends_with("\\\n") || before.ends_with("\\\r\n");
            line.trim_start().starts_with('#') && !could_end_string(line) && !is_continued
        });
        let mut program = self.code.clone();
        hidden.iter().for_each(|span| blank(&mut program, span.clone()));
        self.add(parser, &Prepared::whole(program));
        // Some of those lines are inside strings.
        for span in hidden {
            let previous = self.tokens_in(0..span.start).next_back();
            if previous.is_none_or(|token| token.range().end <= span.start) {
                blank(&mut self.code, span);
            }
        }
    }

    fn add(&mut self, parser: &mut Parser, prepared: &Prepared) {
        let tree = parser.parse(&prepared.text, None).expect("nothing cancels it");
        let (mut cursor, mut parent) = (tree.walk(), None);
        loop {
            let (node, index) = (cursor.node(), self.entries.len());
            let range = prepared.original(node.byte_range());
            if node.kind().ends_with("comment") {
                blank(&mut self.code, range);
            } else if parent.is_none() || !range.is_empty() && node.kind() != "line_continuation" {
                self.entries.push(Entry {
                    kind: node.kind(),
                    field: cursor.field_name(),
                    range,
                    parent,
                    end: index + 1,
                    is_named: node.is_named(),
                    has_error: node.has_error(),
                });
                if !LITERALS.contains(&node.kind()) && cursor.goto_first_child() {
                    parent = Some(index);
                    continue;
                }
                self.tokens.extend(parent.map(|_| index));
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parent else { return };
                self.entries[finished].end = self.entries.len();
                parent = self.entries[finished].parent;
                cursor.goto_parent();
            }
        }
    }

    /// The code with blanks for its whole strings and characters too.
    pub fn without_literals(&self) -> String {
        let mut code = self.code.clone();
        let literals = self.nodes().filter(|node| node.is_literal() && !node.has_error());
        // The grammar of Python takes backticks for quotes.
        let literals = literals.filter(|literal| !literal.text().starts_with('`'));
        literals.for_each(|literal| blank(&mut code, literal.range()));
        code
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| Node::new(self, index))
    }

    /// The tokens that begin in `range`.
    pub fn tokens_in(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = Node<'_>> {
        let before =
            |at: usize| self.tokens.partition_point(|&index| self.entries[index].range.start < at);
        let inside = &self.tokens[before(range.start)..before(range.end)];
        inside.iter().map(|&index| Node::new(self, index))
    }

    fn line_at(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    pub fn span(&self, line: usize) -> Range<usize> {
        let (starts, len) = (&self.line_starts, self.code.len());
        let Some(&start) = starts.get(line.wrapping_sub(1)) else { return len..len };
        start..starts.get(line).map_or(len, |next| next - 1)
    }
}

fn grammar(language: Language) -> Option<tree_sitter::Language> {
    Some(match language {
        // The grammar of C++ extends that of C, and much that is saved as C is C++.
        Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE.into(),
        Language::Python => tree_sitter_python::LANGUAGE.into(),
        #[cfg(not(target_family = "wasm"))]
        Language::Java => tree_sitter_java::LANGUAGE.into(),
        #[cfg(not(target_family = "wasm"))]
        Language::Rust => tree_sitter_rust::LANGUAGE.into(),
        #[cfg(target_family = "wasm")]
        Language::Java | Language::Rust => None?,
    })
}

/// Turns all but the line feeds in `range` into spaces.
fn blank(code: &mut String, range: Range<usize>) {
    let spaces = code[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
    code.replace_range(range, &spaces.collect::<String>());
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source};

    #[test]
    fn a_python_comment_is_blank_but_its_like_in_a_string_is_not() {
        let text = "f(\n# a\n'''\n# b\n# ''', 'c\\\n#')";
        let source = Source::new(Language::Python, "a.py", text.into());
        assert_eq!(source.calls().next().unwrap().node.text(), text.replace("# a", "   "));
        assert_eq!(source.literals().count(), 2);
    }
}
