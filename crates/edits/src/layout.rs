//! Puts statements in and takes them out, with the file's own indents and line ends.

use finalist_source::{Language, Node, Patch};

use crate::Code;
use crate::code::{is_block, is_declaration, is_statement};

/// A place for a statement in a block.
#[derive(Clone, Copy, Debug)]
pub struct Gap<'a> {
    /// The statement or declaration beside it.
    pub anchor: Node<'a>,
    pub is_after: bool,
}

impl<'a> Gap<'a> {
    pub const fn before(anchor: Node<'a>) -> Self {
        Self { anchor, is_after: false }
    }

    pub const fn after(anchor: Node<'a>) -> Self {
        Self { anchor, is_after: true }
    }

    pub fn place(self) -> usize {
        if self.is_after { self.anchor.range().end } else { self.anchor.range().start }
    }
}

pub fn is_jump(statement: Node<'_>) -> bool {
    matches!(statement.kind(), "return_statement" | "break_statement" | "continue_statement")
}

impl<'a> Code<'a> {
    /// Before each statement of each block, and after the last one if that can be reached.
    pub(crate) fn gaps(&self) -> Vec<Gap<'a>> {
        let blocks = self.source.nodes().filter(|&node| is_block(node) && !self.is_in_macro(node));
        let of_block = |block: Node<'a>| {
            let is_code = |part: &Node<'_>| {
                (is_statement(*part) || is_declaration(*part))
                    && !part.kind().ends_with("_definition")
                    && !part.kind().contains("import")
            };
            let last = block.parts().last().filter(|last| is_code(last) && !is_jump(*last));
            block.parts().filter(is_code).map(Gap::before).chain(last.map(Gap::after))
        };
        blocks.filter(|block| !block.has_error()).flat_map(of_block).collect()
    }

    /// The blanks before `node`, if nothing else is before it on its line.
    fn indent_of(&self, node: Node<'_>) -> Option<&[u8]> {
        let before = &self.source.text[self.source.span(node.line()).start..node.range().start];
        before.trim_ascii().is_empty().then_some(before)
    }

    /// Where the next line starts, if no other code follows `node` on its last line.
    fn next_line_after(&self, node: Node<'_>) -> Option<usize> {
        let line = *node.lines().end();
        let is_last =
            self.source.tokens_on(line).all(|token| token.range().start < node.range().end);
        let span = self.source.span(line);
        let opens_a_comment = self.source.text[node.range().end.min(span.end)..span.end]
            .windows(2)
            .any(|pair| pair == b"/*");
        (is_last && !opens_a_comment && span.end < self.source.text.len()).then_some(span.end + 1)
    }

    pub(crate) fn line_end(&self) -> &'static str {
        if self.source.text.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" }
    }

    pub(crate) fn insertion(&self, gap: Gap<'_>, statement: &str) -> Patch {
        let (statement, end) = (statement.as_bytes(), self.line_end().as_bytes());
        let is_python = self.source.language == Language::Python;
        let between = self.word(" ", "; ").as_bytes();
        match (self.indent_of(gap.anchor), gap.is_after, self.next_line_after(gap.anchor)) {
            (Some(indent), false, _) => {
                Patch::insert(gap.place(), [statement, end, indent].concat())
            }
            (Some(indent), true, Some(next)) => {
                Patch::insert(next, [indent, statement, end].concat())
            }
            (Some(indent), true, None) if is_python => {
                Patch::insert(gap.place(), [end, indent, statement].concat())
            }
            (_, true, _) => Patch::insert(gap.place(), [between, statement].concat()),
            (None, false, _) => Patch::insert(gap.place(), [statement, between].concat()),
        }
    }

    pub(crate) fn removal(&self, statement: Node<'_>) -> Patch {
        let own = statement.range();
        match self.indent_of(statement).zip(self.next_line_after(statement)) {
            Some((indent, next)) => Patch::replace(own.start - indent.len()..next, ""),
            None => Patch::replace(own, self.word("", "pass")),
        }
    }
}

#[cfg(test)]
mod tests {
    use finalist_source::Source;

    use super::*;

    #[test]
    fn a_statement_gets_the_indent_and_line_end_of_its_neighbour() {
        let source =
            Source::new(Language::C, "a.c", "void f() {\r\n\ta(); // b\r\n\t{ c(); }\r\n}".into());
        let code = Code::new(&source);
        let with = |patch| String::from_utf8(source.patched(&patch).text[12..].into()).unwrap();
        let all =
            Vec::from_iter(code.gaps().into_iter().map(|gap| with(code.insertion(gap, "x;"))));
        assert_eq!(all[0], "\tx;\r\n\ta(); // b\r\n\t{ c(); }\r\n}");
        assert_eq!(all[2], "\ta(); // b\r\n\t{ c(); x; }\r\n}");
        assert_eq!(with(code.removal(code.gaps()[0].anchor)), "\t{ c(); }\r\n}");
    }
}
