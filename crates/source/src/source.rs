//! A file, its lines, and the way into its tree.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

use crate::syntax::Syntax;
use crate::{Language, Node};

/// One source file. It is parsed when it is first asked a question, and its clones share the tree.
///
/// Lines count from 1. A line that the file does not have is empty.
#[derive(Clone)]
pub struct Source(Arc<File>);

/// The fields of a [`Source`], which can be read but not changed.
pub struct File {
    /// Its language.
    pub language: Language,
    /// The file's name without a folder, as compilers and stack traces give it.
    pub name: String,
    /// Its bytes.
    pub text: Vec<u8>,
    syntax: Arc<OnceLock<Syntax>>,
}

impl Deref for Source {
    type Target = File;

    fn deref(&self) -> &File {
        &self.0
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({:?}, {} bytes)", self.name, self.language, self.text.len())
    }
}

impl Source {
    /// Takes `text`, which need not be valid in its language or in any encoding.
    pub fn new(language: Language, name: &str, text: Vec<u8>) -> Self {
        Self(Arc::new(File { language, name: name.into(), text, syntax: Arc::default() }))
    }

    /// The same text under another name.
    pub fn renamed(&self, name: &str) -> Self {
        let (text, syntax) = (self.text.clone(), self.syntax.clone());
        Self(Arc::new(File { language: self.language, name: name.into(), text, syntax }))
    }

    pub(crate) fn syntax(&self) -> &Syntax {
        self.syntax.get_or_init(|| Syntax::new(self.language, &self.text))
    }

    /// The text, byte for byte, with blanks for comments and `_` for each byte that is not UTF-8.
    pub fn code(&self) -> &str {
        &self.syntax().code
    }

    /// Every node, each before its children. The bodies of macros come last.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.syntax().nodes()
    }

    /// The nodes without children, in the order of the text. A literal is one token.
    pub fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        self.syntax().tokens_in(0..self.text.len())
    }

    /// The tokens that begin on `line`.
    pub fn tokens_on(&self, line: usize) -> impl Iterator<Item = Node<'_>> {
        self.syntax().tokens_in(self.span(line))
    }

    /// Whether `line` has this name, keyword or operator.
    pub fn has_token(&self, line: usize, text: &str) -> bool {
        self.tokens_on(line).any(|token| token.text() == text)
    }

    /// The bytes of `line`, without its line feed.
    pub fn span(&self, line: usize) -> Range<usize> {
        self.syntax().span(line)
    }

    /// `line` as it is shown to a person: trimmed, and without a comment that is not in UTF-8.
    pub fn quote(&self, line: usize) -> &[u8] {
        let span = self.span(line);
        let end = match str::from_utf8(&self.text[span.clone()]) {
            Ok(_) => span.end,
            Err(_) => span.start + self.syntax().code[span.clone()].trim_end().len(),
        };
        self.text[span.start..end].trim_ascii()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_on_any_thread_share_one_tree_which_is_made_on_demand() {
        let source = crate::cpp("int a;");
        let copies = [source.clone(), source.renamed("b.cpp")];
        assert!(source.syntax.get().is_none());
        assert_eq!(std::thread::spawn(move || source.tokens().count()).join().unwrap(), 3);
        assert!(copies.iter().all(|copy| copy.syntax.get().is_some()));
    }

    #[test]
    fn a_quoted_line_keeps_only_a_readable_comment() {
        for (language, comment) in [(Language::C, "//"), (Language::Python, "#")] {
            let readable = format!("f(); {comment} 迷宫");
            let text = [readable.as_bytes(), b"\r\ng(); ", comment.as_bytes(), b"\xC3\xD4\xB9\xAC"];
            let source = Source::new(language, "a", text.concat());
            let quoted = [0, 1, 2, 3].map(|line| source.quote(line));
            assert_eq!(quoted, [b"", readable.as_bytes(), b"g();", b""]);
        }
    }
}
