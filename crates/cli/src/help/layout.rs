//! Finishes the help that clap has rendered.

use finalist_typeset::breaks;
use finalist_words::{Language, say};
use textwrap::core::display_width;

/// Longer lines are hard to read. The arguments give clap the same limit.
const MOST_COLUMNS: usize = 100;
/// A narrow terminal would otherwise leave a few characters a line beside the longest options.
const LEAST_TEXT_COLUMNS: usize = 20;

/// clap writes these itself, just as `en.ftl` has them.
const LABELS: [&str; 8] = [
    "label-usage",
    "label-commands",
    "label-arguments",
    "label-options",
    "label-values",
    "label-values-in-line",
    "label-default",
    "label-alias",
];

/// Whether clap can lay the help out. It breaks lines only at spaces, which Chinese lacks.
pub fn is_left_to_clap() -> bool {
    Language::spoken() == Language::English
}

/// Some `text` of clap's, with its labels in the reader's language.
pub fn relabelled(text: &str) -> String {
    let relabel =
        |text: String, id| text.replace(&Language::English.speaking(|| say!(id)), &say!(id));
    LABELS.into_iter().fold(text.into(), relabel)
}

/// The `help` with its labels in the reader's language, and its lines wrapped.
pub fn laid_out(help: &str) -> String {
    if is_left_to_clap() {
        return help.into();
    }
    let help = relabelled(help);
    let columns = terminal_size::terminal_size().map(|(width, _)| width.0.into());
    let columns = columns.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok());
    let columns = columns.unwrap_or(MOST_COLUMNS).min(MOST_COLUMNS);
    let wrapped = |line: &str| {
        let (head, text) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
        let indent = " ".repeat(display_width(head));
        let options = textwrap::Options::new(columns.max(indent.len() + LEAST_TEXT_COLUMNS))
            .initial_indent(head)
            .subsequent_indent(&indent)
            .word_separator(breaks(text))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        (if text.is_ascii() { line.into() } else { textwrap::fill(text, options) }) + "\n"
    };
    help.lines().map(wrapped).collect()
}
