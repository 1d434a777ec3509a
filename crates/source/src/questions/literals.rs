//! Strings and characters.

use std::ops::Range;

use crate::{Node, Source};

/// A string or a character.
#[derive(Clone, Copy, Debug)]
pub struct Literal<'a> {
    /// The whole of it, with its prefix and its quotes.
    pub node: Node<'a>,
}

impl<'a> Literal<'a> {
    /// The literal that `node` is, if it is one.
    pub fn of(node: Node<'a>) -> Option<Self> {
        node.is_literal().then_some(Self { node })
    }

    /// What is between its quotes, with escapes as they are written.
    pub fn inside(self) -> &'a str {
        &self.node.text()[self.within_text()]
    }

    /// Where that is in the source's text.
    pub fn inside_range(self) -> Range<usize> {
        let (start, inside) = (self.node.range().start, self.within_text());
        start + inside.start..start + inside.end
    }

    fn within_text(self) -> Range<usize> {
        let text = self.node.text();
        let quote = text.find(['"', '\'']).map_or("", |at| &text[at..]);
        let (opening, closing) = match quote.get(..3) {
            _ if self.node.kind() == "raw_string_literal" && self.node.language().is_c_like() => {
                ("(", ")")
            }
            Some(triple @ ("\"\"\"" | "'''")) => (triple, triple),
            _ if quote.starts_with('"') => ("\"", "\""),
            _ => ("'", "'"),
        };
        let start = text.find(opening).map_or(0, |at| at + opening.len());
        start..text[start..].rfind(closing).map_or(text.len(), |len| start + len)
    }
}

impl Source {
    /// Every string and character, in the order of the text.
    pub fn literals(&self) -> impl Iterator<Item = Literal<'_>> {
        self.tokens().filter_map(Literal::of)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source};

    #[test]
    fn a_literal_is_read_without_its_quotes_in_every_language() {
        for (language, text) in [
            (Language::Cpp, r#"f(L"a\"", 'b', R"x(c)x", "");"#),
            (Language::Python, r#"f(f"a\"", 'b', """c""", '')"#),
            (Language::Java, r#"class A { B b = f("a\"", 'b', """c""", ""); }"#),
            (Language::Rust, r##"fn f<'x>() { g!(b"a\"", 'b', r#"c"#, ""); }"##),
        ] {
            let source = Source::new(language, "a", text.into());
            let insides = source.literals().map(|literal| literal.inside());
            assert_eq!(Vec::from_iter(insides), [r#"a\""#, "b", "c", ""], "{text}");
        }
    }
}
