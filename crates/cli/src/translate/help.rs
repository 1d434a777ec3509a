//! `--help`. Each text is known by its first five words, so rewording those calls for a new
//! translation.

use clap::builder::PossibleValue;
use clap::{Arg, Command};
use finalist_typeset::breaks;
use textwrap::core::display_width;

use crate::WORDS;

const MOST_COLUMNS: usize = 100;

/// What stands in the help whatever the command says.
pub const LABELS: [&str; 9] = [
    "Usage:",
    "Commands:",
    "Arguments:",
    "Options:",
    "Examples:",
    "Possible values:",
    "[possible values:",
    "[default:",
    "[alias:",
];

pub fn id(english: &str) -> String {
    let words = english.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("of-{}", words.take(5).collect::<Vec<_>>().join("-"))
}

pub fn translated(english: &str) -> String {
    WORDS.find(&id(english), &[]).unwrap_or_else(|| english.into())
}

/// `command` in the reader's language. It is for showing, and cannot fill in the arguments' types.
pub fn command(command: Command) -> Command {
    // clap can break a line only at a space, so `laid_out` does that.
    reworded(command, &translated).term_width(0)
}

pub fn reworded(mut command: Command, word: &dyn Fn(&str) -> String) -> Command {
    if let Some(about) = command.get_about().map(ToString::to_string) {
        command = command.about(word(&about));
    }
    if let Some(after) = command.get_after_help().map(ToString::to_string) {
        command = command.after_help(examples(&after, word));
    }
    command
        .mut_args(|arg| argument(arg, word))
        .mut_subcommands(|command| reworded(command, word).term_width(0))
}

/// An example's purpose stands above it as a comment, or beside it. Other paragraphs are prose.
fn examples(text: &str, word: &dyn Fn(&str) -> String) -> String {
    let line = |line: &str| match line.strip_prefix("  # ").or(line.rsplit("   ").next()) {
        Some(purpose) if purpose != line => line.replace(purpose, &word(purpose)),
        _ => line.into(),
    };
    let paragraph = |text: &str| match text.starts_with("Examples:") {
        true => text.lines().map(line).collect::<Vec<_>>().join("\n"),
        false => word(text),
    };
    text.split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n\n")
}

fn argument(mut arg: Arg, word: &dyn Fn(&str) -> String) -> Arg {
    if let Some(help) = arg.get_help().map(ToString::to_string) {
        arg = arg.help(word(&help));
    }
    if let Some(help) = arg.get_long_help().map(ToString::to_string) {
        arg = arg.long_help(word(&help));
    }
    let values = arg.get_possible_values();
    // The kits translate their own kinds.
    if arg.get_id() == "kind" || values.iter().all(|value| value.get_help().is_none()) {
        return arg;
    }
    let value = |value: PossibleValue| match value.get_help().map(ToString::to_string) {
        Some(help) => value.help(word(&help)),
        None => value,
    };
    arg.value_parser(values.into_iter().map(value).collect::<Vec<_>>())
}

/// The `help` that clap has rendered, with its labels translated and its lines wrapped.
pub fn laid_out(help: &str) -> String {
    let help =
        LABELS.iter().fold(help.to_owned(), |help, label| help.replace(label, &translated(label)));
    let columns = terminal_size::terminal_size().map(|(width, _)| width.0.into());
    let columns = columns.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok());
    let columns = columns.unwrap_or(MOST_COLUMNS).min(MOST_COLUMNS);
    let wrapped = |line: &str| {
        let (head, text) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
        let indent = " ".repeat(display_width(head));
        // A narrow terminal would leave a few characters a line beside the longest options.
        let options = textwrap::Options::new(columns.max(indent.len() + 20))
            .initial_indent(head)
            .subsequent_indent(&indent)
            .word_separator(breaks(text))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        (if text.is_ascii() { line.into() } else { textwrap::fill(text, options) }) + "\n"
    };
    help.lines().map(wrapped).collect()
}
