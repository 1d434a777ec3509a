//! What is wrong with a command line, from the facts that clap has found.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use finalist_syntax::visible;
use finalist_words::say;

use super::layout::relabelled;

pub fn message(error: &Error) -> String {
    let values = fact(error, ContextKind::ValidValue).or(fact(error, ContextKind::ValidSubcommand));
    let choices = values.map(|values| format!("\n  {}", say!("misuse-choices", values)));
    let paragraphs = [
        Some(headline(error) + &choices.unwrap_or_default()),
        tips(error).reduce(|all, next| format!("{all}\n  {next}")).map(|all| format!("  {all}")),
        fact(error, ContextKind::Usage).map(|usage| relabelled(&usage)),
        Some(say!("misuse-see-help")),
    ];
    Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n")
}

fn fact(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|fact| !fact.is_empty())
}

/// Each item of a fact, made safe for a terminal.
fn items(error: &Error, kind: ContextKind) -> Vec<String> {
    let items = match error.get(kind) {
        Some(ContextValue::Strings(items)) => items.clone(),
        Some(ContextValue::StyledStrs(items)) => items.iter().map(ToString::to_string).collect(),
        _ => Vec::from_iter(fact(error, kind)),
    };
    items.iter().map(|item| visible(item.as_bytes())).collect()
}

fn headline(error: &Error) -> String {
    let shown = |kind| {
        let all = items(error, kind).into_iter();
        all.reduce(|first, next| say!("misuse-two-arguments", first, next)).unwrap_or_default()
    };
    let (argument, value) = (shown(ContextKind::InvalidArg), shown(ContextKind::InvalidValue));
    let other = shown(ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::UnknownArgument => say!("misuse-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => {
            say!("misuse-unknown-command", command = shown(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => say!("misuse-no-command"),
        ErrorKind::MissingRequiredArgument => say!("misuse-missing", argument),
        ErrorKind::ArgumentConflict if other == argument => say!("misuse-twice", argument),
        ErrorKind::ArgumentConflict if items(error, ContextKind::PriorArg).len() > 1 => {
            say!("misuse-conflicts", argument, other)
        }
        ErrorKind::ArgumentConflict => say!("misuse-conflict", argument, other),
        ErrorKind::InvalidValue if value.is_empty() => say!("misuse-no-value", argument),
        ErrorKind::InvalidValue => say!("misuse-bad-value", argument, value),
        ErrorKind::ValueValidation => refusal(error, &argument, &value),
        ErrorKind::TooManyValues => say!("misuse-extra-value", argument, value),
        ErrorKind::InvalidUtf8 => say!("misuse-not-utf-8"),
        other => other.to_string(),
    }
}

/// Why the parser of an `argument` has refused its `value`.
fn refusal(error: &Error, argument: &str, value: &str) -> String {
    let cause = error.source();
    let text = cause.map(ToString::to_string).unwrap_or_default();
    // clap gives a range only as text, such as `5 is not in 1..=4`.
    let range = text.split_once(" is not in ").and_then(|(_, range)| range.split_once("..="));
    let why = match (cause.and_then(|cause| cause.downcast_ref()).map(ParseIntError::kind), range) {
        (Some(IntErrorKind::Empty), _) => say!("misuse-empty"),
        (Some(IntErrorKind::Zero), _) => say!("misuse-zero"),
        (Some(IntErrorKind::PosOverflow), _) => say!("misuse-too-large"),
        (Some(_), _) => say!("misuse-no-number"),
        (None, Some((least, most))) => return say!("misuse-range", argument, value, least, most),
        (None, None) => text,
    };
    say!("misuse-refused", argument, value, why)
}

fn tips(error: &Error) -> impl Iterator<Item = String> {
    let is_one_command = items(error, ContextKind::SuggestedSubcommand).len() == 1;
    let of_commands =
        if is_one_command { "misuse-similar-command" } else { "misuse-similar-commands" };
    let guesses = [
        (ContextKind::SuggestedSubcommand, of_commands),
        (ContextKind::SuggestedArg, "misuse-similar-argument"),
        (ContextKind::SuggestedValue, "misuse-similar-value"),
    ];
    let guesses = guesses.into_iter().filter_map(|(kind, id)| {
        let all = items(error, kind).into_iter();
        Some(say!(id, guess = all.reduce(|first, next| say!("misuse-two-guesses", first, next))?))
    });
    // clap gives its other tips only as text.
    let argument = items(error, ContextKind::InvalidArg).concat();
    guesses.chain(items(error, ContextKind::Suggested).into_iter().map(move |tip| {
        match tip.contains("as a value") {
            true => say!("misuse-as-value", argument),
            false => say!("misuse-tip", tip),
        }
    }))
}
