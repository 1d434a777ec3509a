//! Lets the parser read a loop that is written as a macro, by showing it `while` for the name.

use std::collections::BTreeMap;
use std::ops::Range;

use super::preprocessor::{Macro, first_word, is_in_word};

/// For each macro that is the head of a loop, what stands in for its name.
pub struct LoopMacros(BTreeMap<String, &'static str>);

/// Text for the parser, and the way back from it to the source.
pub struct Prepared {
    pub text: String,
    /// Pairs of places in this text and in the source, from which on the two agree.
    anchors: Vec<(usize, usize)>,
    end: usize,
}

impl LoopMacros {
    pub fn among(macros: &[Macro], code: &str) -> Self {
        let mut stand_ins = BTreeMap::new();
        for Macro { name, has_parameters, body } in macros {
            let body = code[body.clone()].trim_start_matches(['\\', ' ', '\t', '\r', '\n']);
            let (first, _) = first_word(body);
            let is_loop = matches!(first, "for" | "while") || stand_ins.contains_key(first);
            // `#define for for` is no new way to write a loop.
            if is_loop && body.trim_end().ends_with(')') && name != first {
                stand_ins.insert(name.clone(), if *has_parameters { "while" } else { "while(1)" });
            }
        }
        Self(stand_ins)
    }

    pub fn prepare(&self, code: &str, range: Range<usize>) -> Prepared {
        let (mut text, mut anchors) = (String::new(), vec![(0, range.start)]);
        let mut at = range.start;
        for piece in code[range.clone()].split_inclusive(|letter| !is_in_word(letter)) {
            let word = piece.trim_end_matches(|letter| !is_in_word(letter));
            let after = at + word.len();
            let is_used = |stand_in: &&&str| {
                stand_in.ends_with(')') || code[after..].trim_start().starts_with('(')
            };
            match self.0.get(word).filter(is_used) {
                // The keyword gets the whole name, and the rest of the stand-in gets nothing.
                Some(stand_in) => {
                    let ends = text.len() + "while".len()..=text.len() + stand_in.len();
                    anchors.extend(ends.map(|end| (end, after)));
                    text.extend([stand_in, &piece[word.len()..]]);
                }
                None => text.push_str(piece),
            }
            at += piece.len();
        }
        Prepared { text, anchors, end: range.end }
    }
}

impl Prepared {
    /// A text in which every byte has the place that it has in the source.
    pub fn whole(text: String) -> Self {
        Self { anchors: vec![(0, 0)], end: text.len(), text }
    }

    /// The body of a macro leaves its semicolon to whoever uses it.
    pub fn with_semicolon(mut self) -> Self {
        self.text.push(';');
        self
    }

    /// Where a part of this text is in the source. It is empty if the source does not have it.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        let original = |at: usize| {
            let next = self.anchors.partition_point(|&(own, _)| own <= at);
            let (own, there) = self.anchors[next - 1];
            (there + at - own).min(self.anchors.get(next).map_or(self.end, |&(_, limit)| limit))
        };
        original(range.start)..original(range.end)
    }
}
