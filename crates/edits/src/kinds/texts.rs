//! Another text in a literal that is printed.

use std::ops::Range;

use finalist_source::Literal;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::Rarity::{Plausible, Sure};
use crate::code::is_simple;
use crate::{Change, Code};

/// Longer outputs are not compared.
const MOST_BYTES: usize = 2000;
/// A shorter text would be found in an output by chance.
const LEAST_LETTERS: usize = 3;

pub fn changes(code: &Code<'_>, output: &[u8], answer: &[u8]) -> Vec<Change> {
    let text = |bytes: &[u8]| {
        String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]).replace('\r', "")
    };
    let (output, answer) = (text(output), text(answer));
    let alignment = Alignment::of(&output, &answer);
    let literals = code
        .source
        .literals()
        .filter(|it| it.node.kind().contains("string") && code.is_free(it.node));
    let (mut changes, mut reworded) = (Vec::new(), Vec::new());
    for literal in literals {
        let (start, inside) = (literal.inside_range().start, literal.inside());
        let pieces = Vec::from_iter(pieces(literal).filter_map(|piece| {
            let new = alignment.counterpart(&unescaped(&inside[piece.clone()]))?;
            Some((start + piece.start..start + piece.end, escaped(new, literal)))
        }));
        let edits = Vec::from_iter(pieces.iter().map(|(range, new)| (range.clone(), new.as_str())));
        reworded.extend((!edits.is_empty()).then(|| code.rewrite(literal.node, &edits, Sure)));
        // What only the answer has just before it may also be this text's to print.
        let first = self::pieces(literal).next().map(|piece| unescaped(&inside[piece]));
        changes.extend(first.and_then(|piece| alignment.missing_before(&piece)).map(|new| {
            code.rewrite(literal.node, &[(start..start, &escaped(new, literal))], Sure)
        }));
        let respace =
            |new: String| code.rewrite(literal.node, &[(literal.inside_range(), &new)], Plausible);
        changes.extend(respaced(inside).into_iter().map(respace));
    }
    changes.extend(Change::together(reworded.clone()));
    [reworded, changes, separators_first(code)].concat()
}

/// A blank after each item leaves one at the end of the line. So it goes before each, and perhaps
/// some indent gets one less.
fn separators_first(code: &Code<'_>) -> Vec<Change> {
    let is_text = |literal: &Literal<'_>| literal.node.kind().contains("string");
    let indents = code.nodes().filter_map(Literal::of).filter(is_text).filter_map(|literal| {
        let inside = literal.inside();
        let end = literal.inside_range().end;
        (inside.ends_with("  ") && inside.trim_start_matches("\\n").trim().is_empty())
            .then(|| code.rewrite(literal.node, &[(end - 1..end, "")], Plausible))
    });
    let indents = Vec::from_iter(indents);
    let mut changes = Vec::new();
    for statement in code.nodes().filter(|&node| is_simple(node)) {
        let texts = Vec::from_iter(statement.tokens().filter_map(Literal::of).filter(is_text));
        let (Some(first), Some(last)) = (texts.first(), texts.last()) else { continue };
        let (start, end) = (first.inside_range().start, last.inside_range().end);
        if last.inside().ends_with(' ') && !first.inside().trim().is_empty() {
            let moved =
                code.rewrite(statement, &[(start..start, " "), (end - 1..end, "")], Plausible);
            let with =
                |more: &[Change]| Change::together([std::slice::from_ref(&moved), more].concat());
            changes.extend(indents.chunks(1).chain([&indents[..], &[]]).filter_map(with));
        }
    }
    changes
}

/// The parts of a literal that hold no format, and no escape but those of a line end and a quote.
fn pieces(literal: Literal<'_>) -> impl Iterator<Item = Range<usize>> {
    let inside = literal.inside();
    let holes = regex!(r"%[-+#.\d]*[lhz]*[a-zA-Z%]|\{[^}]*\}|\\[^n']")
        .find_iter(inside)
        .map(|hole| hole.range());
    let mut done = 0;
    let holes = holes.chain(std::iter::once(inside.len()..inside.len()));
    holes.map(move |hole| std::mem::replace(&mut done, hole.end)..hole.start)
}

fn unescaped(piece: &str) -> String {
    piece.replace("\\n", "\n").replace("\\'", "'")
}

fn escaped(text: &str, literal: Literal<'_>) -> String {
    let escaped = text.escape_default().to_string();
    if literal.node.text().ends_with('"') { escaped.replace("\\'", "'") } else { escaped }
}

/// With a blank or a line end more or less, at either end.
fn respaced(text: &str) -> Vec<String> {
    let (body, end) = text.strip_suffix("\\n").map_or((text, ""), |body| (body, "\\n"));
    let mut all = vec![
        format!(" {text}"),
        format!("{body} {end}"),
        format!("{text}\\n"),
        format!("\\n{text}"),
    ];
    all.extend(
        [" ", "  "].iter().filter(|_| !end.is_empty()).map(|indent| [text, indent].concat()),
    );
    all.extend(text.strip_prefix(' ').or(text.strip_prefix("\\n")).map(String::from));
    all.extend(body.strip_suffix(' ').map(|body| format!("{body}{end}")));
    all.extend((!end.is_empty()).then(|| body.to_owned()));
    all.extend(text.contains(", ").then(|| text.replace(", ", ",")));
    all
}

/// Which words of an output stand for which of the answer.
struct Alignment<'a> {
    output: &'a str,
    answer: &'a str,
    /// The bytes that differ, in the one and in the other.
    differences: Vec<[Range<usize>; 2]>,
}

impl<'a> Alignment<'a> {
    fn of(output: &'a str, answer: &'a str) -> Self {
        let split = |text: &'a str| {
            Vec::from_iter(regex!(r"(?s)[A-Za-z]+|-?\d+|.").find_iter(text).map(|it| it.as_str()))
        };
        let [old, new] = [output, answer].map(split);
        let bytes = |words: &[&str], range: Range<usize>| {
            words[..range.start].concat().len()..words[..range.end].concat().len()
        };
        let (mut old_end, mut new_end, mut differences) = (0, 0, Vec::new());
        for step in
            capture_diff_slices(Algorithm::Myers, &old, &new).iter().map(DiffOp::as_tag_tuple)
        {
            let (own, its) = (old_end..old_end + step.1.len(), new_end..new_end + step.2.len());
            (old_end, new_end) = (own.end, its.end);
            differences
                .extend((step.0 != DiffTag::Equal).then(|| [bytes(&old, own), bytes(&new, its)]));
        }
        Self { output, answer, differences }
    }

    /// Where the answer is when the output is `at` this byte. What only the answer has there, and what
    /// differs around it, is left to the text before.
    fn place_in_answer(&self, at: usize) -> usize {
        let last = self
            .differences
            .iter()
            .rfind(|[own, _]| own.start < at || own.is_empty() && own.start == at);
        last.filter(|_| at > 0).map_or(at, |[own, its]| its.end + at.saturating_sub(own.end))
    }

    /// The blanks that only the answer has just before `piece`.
    fn missing_before(&self, piece: &str) -> Option<&'a str> {
        let start = self.output.find(piece).filter(|_| piece.trim().len() >= LEAST_LETTERS)?;
        let [_, its] = self.differences.iter().find(|[own, _]| *own == (start..start))?;
        Some(&self.answer[its.clone()]).filter(|missing| missing.trim().is_empty())
    }

    /// What the answer has where the output has `piece`, if that is another text. A number is data,
    /// so the text ends before one.
    fn counterpart(&self, piece: &str) -> Option<&'a str> {
        let start = self.output.find(piece).filter(|_| piece.trim().len() >= LEAST_LETTERS)?;
        let new = self
            .answer
            .get(self.place_in_answer(start)..self.place_in_answer(start + piece.len()))?;
        let own_digits = piece.bytes().filter(u8::is_ascii_digit).count();
        let data = new.match_indices(|it: char| it.is_ascii_digit()).nth(own_digits);
        let new = data.map_or(new, |(at, _)| new[..at].trim_end_matches('-'));
        let is_wording = new.is_ascii()
            && !new.contains(['%', '{'])
            && (data.is_none() || new.len() >= LEAST_LETTERS);
        (new != piece && is_wording).then_some(new)
    }
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn a_separator_goes_first_and_the_indent_makes_room() {
        let text = "void f() {\nif (a) printf(\"  \");\nprintf(\"(%d) \", n);\n}";
        let all = shown("a.c", text, super::separators_first);
        assert_offers(&all, &["if (a) printf(\" \");\nprintf(\" (%d)\", n);"]);
    }

    #[test]
    fn a_missing_indent_goes_before_the_text() {
        let all = shown("a.py", "print(name)\nprint('None')", |code| {
            super::changes(code, b"A\nNone\n", b"A\n   None\n")
        });
        assert_offers(&all, &["print('   None')"]);
    }

    #[test]
    fn the_wording_is_taken_from_the_answer_but_no_number() {
        let text =
            "void f() {\nprintf(\"Enter a number\");\nprintf(\"case %d: no Solution\\n\", n);\n}";
        let [output, answer] =
            ["Enter a number case 7: no Solution\n", "\nEnter a number Case 8: No solution.\n"];
        let all =
            shown("a.c", text, |code| super::changes(code, output.as_bytes(), answer.as_bytes()));
        assert_offers(
            &all,
            &["printf(\"Case %d: No solution.\\n\", n);", "printf(\"case %d: no Solution\", n);"],
        );
        assert!(all.iter().all(|line| !line.contains('8')), "{all:?}");
    }
}
