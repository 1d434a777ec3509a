//! Another text in a literal that is printed.

use std::collections::BTreeSet;
use std::ops::Range;

use finalist_source::{Language, Literal, Node};

use crate::Rarity::{Plausible, Rare, Sure};
use crate::alignment::{Alignment, start_of};
use crate::code::is_simple;
use crate::{Change, Code};

pub fn changes(code: &Code<'_>, output: &[u8], answer: &[u8]) -> Vec<Change> {
    let (output, answer) = (start_of(output), start_of(answer));
    let alignment = Alignment::of(&output, &answer);
    let (mut changes, mut reworded) = (Vec::new(), Vec::new());
    for literal in texts(code) {
        let (start, inside) = (literal.inside_range().start, literal.inside());
        let printed = where_printed(literal, &alignment).unwrap_or_default();
        let pieces = pieces(literal).zip(&printed).filter_map(|(piece, bytes)| {
            let new = alignment.counterpart(bytes.clone())?;
            Some((start + piece.start..start + piece.end, escaped(new, literal)))
        });
        let pieces = Vec::from_iter(pieces);
        let edits = Vec::from_iter(pieces.iter().map(|(range, new)| (range.clone(), new.as_str())));
        reworded.extend((!edits.is_empty()).then(|| code.rewrite(literal.node, &edits, Sure)));
        // What only the answer has just before it may also be this text's to print.
        let missing = printed.first().and_then(|bytes| alignment.blanks_missing(bytes.start));
        changes.extend(missing.map(|new| {
            code.rewrite(literal.node, &[(start..start, &escaped(new, literal))], Sure)
        }));
        let respace =
            |new: String| code.rewrite(literal.node, &[(literal.inside_range(), &new)], Plausible);
        changes.extend(respaced(inside).into_iter().map(respace));
    }
    changes.extend(Change::together(reworded.clone()));
    [reworded, changes, separators_first(code)].concat()
}

/// Whether it writes a word of the `input` into a text. That is data, which the program must echo.
pub fn copies_data(code: &Code<'_>, change: &Change, input: &[u8]) -> bool {
    let words = |text: &[u8]| {
        let text = unescaped(&start_of(text));
        BTreeSet::from_iter(
            regex!(r"[A-Za-z]\w*").find_iter(&text).map(|it| it.as_str().to_owned()),
        )
    };
    let data = words(input);
    change.patch.edits().iter().any(|edit| {
        let old = words(&code.source.text[edit.range.clone()]);
        words(&edit.new).difference(&old).any(|word| data.contains(word))
    })
}

/// A new branch before a statement, which under some condition prints what the answer has in its place.
pub fn branches(code: &Code<'_>, output: &[u8], answer: &[u8]) -> Vec<Change> {
    let (output, answer) = (start_of(output), start_of(answer));
    let alignment = Alignment::of(&output, &answer);
    let other_print = |literal: Literal<'_>, statement: Node<'_>| {
        let printed = where_printed(literal, &alignment)?;
        let new = alignment.counterpart(printed.first()?.start..printed.last()?.end)?;
        let before =
            statement.text().get(..literal.node.range().start - statement.range().start)?;
        let end = if before.contains("<<") { ";" } else { ");" };
        let is_new = !code.source.code().contains(new.trim());
        is_new.then(|| format!("{before}\"{}\"{end}", escaped(new, literal)))
    };
    let mut changes = Vec::new();
    for literal in texts(code).filter(|_| code.source.language != Language::Python) {
        let Some(statement) = literal.node.ancestors().find(|&up| is_simple(up)) else { continue };
        let Some(print) = other_print(literal, statement) else { continue };
        let start = statement.range().start;
        changes.extend(code.comparisons(statement).iter().map(|test| {
            code.rewrite(statement, &[(start..start, &format!("if ({test}) {print} else "))], Rare)
        }));
    }
    changes
}

fn texts<'a>(code: &Code<'a>) -> impl Iterator<Item = Literal<'a>> {
    code.source.literals().filter(|it| is_text(it) && code.is_free(it.node))
}

fn is_text(literal: &Literal<'_>) -> bool {
    literal.node.kind().contains("string")
}

/// The bytes of the output that each of its pieces has printed.
fn where_printed(literal: Literal<'_>, alignment: &Alignment<'_>) -> Option<Vec<Range<usize>>> {
    alignment.find(&Vec::from_iter(pieces(literal).map(|it| unescaped(&literal.inside()[it]))))
}

/// A blank after each item leaves one at the end of the line. So it goes before each, and perhaps
/// some indent gets one less.
fn separators_first(code: &Code<'_>) -> Vec<Change> {
    let indents = texts(code).filter_map(|literal| {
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
    fn what_follows_a_value_is_mended_too() {
        let all = shown("a.c", "void f() {\nprintf(\"Sum %d\\n\", n);\n}", |code| {
            super::changes(code, b"Sum 12\n", b"Sum 12.\n")
        });
        assert_offers(&all, &["printf(\"Sum %d.\\n\", n);"]);
    }

    #[test]
    fn an_answer_that_is_never_given_gets_a_branch() {
        let text = "void f(int n) {\nprintf(\"It wins %d\\n\", n);\n}";
        let all =
            shown("a.c", text, |code| super::branches(code, b"It wins 0\n", b"It is a tie\n"));
        assert_offers(
            &all,
            &["if (n == 0) printf(\"It is a tie\\n\"); else printf(\"It wins %d\\n\", n);"],
        );
    }

    #[test]
    fn a_name_from_the_input_is_never_written_into_a_text() {
        let offers_the_name = |input: &[u8]| {
            let all = shown("a.py", "print('None')", |code| {
                code.text_changes(input, b"None\n", b"Ann\nNone\n")
            });
            all.iter().any(|line| line.contains("Ann"))
        };
        assert_eq!([b"Bob 1", b"Ann 1"].map(|input| offers_the_name(input)), [true, false]);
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
