//! Lists and paragraphs in either language.

use finalist_words::Language;
use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

/// The width of a terminal that nobody has resized.
const COLUMNS: usize = 80;

/// `a`, `a and b`, `a, b and c`, with `last` for the "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    match items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().as_slice() {
        [first @ .., end] if !first.is_empty() => format!("{} {last} {end}", first.join(", ")),
        few => few.concat(),
    }
}

/// `text` in lines of at most 80 columns, each after `indent` spaces and with its line end.
pub fn paragraph(indent: usize, text: &str) -> String {
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(COLUMNS)
        .initial_indent(&indent)
        .subsequent_indent(&indent)
        .word_separator(breaks(text))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options) + "\n"
}

/// Where the lines of `text` may end. English ends them at spaces, even if it quotes Chinese.
pub fn breaks(text: &str) -> WordSeparator {
    let is_chinese =
        Language::spoken() == Language::Chinese && display_width(text) > text.chars().count();
    if is_chinese { WordSeparator::Custom(chinese_words) } else { WordSeparator::AsciiSpace }
}

/// By Unicode's rules, but a path or a piece of code stays whole, and a number keeps its unit.
fn chinese_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wanted = move |&end: &usize| match line.as_bytes().split_at(end) {
        ([.., b'!'..=b'~'], [b'!'..=b'~', ..]) => false,
        ([.., b'0'..=b'9', b' '], [next, ..]) => next.is_ascii(),
        _ => true,
    };
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end).filter(is_wanted);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_stop() {
        let words = chinese_words("错了 80 个，见 a/b.cpp（第 3 行）。").map(|word| word.word);
        assert_eq!(Vec::from_iter(words), ["错", "了", "80 个，", "见", "a/b.cpp（第", "3 行）。"]);
    }
}
