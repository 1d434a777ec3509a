//! Which language the process speaks.

use std::ffi::OsString;

use clap::Arg;
use finalist_words::Language;

const TAGS: [&str; 2] = ["en", "zh"];

/// `--lang`, for the help and for a wrong value. A right one never reaches clap.
pub fn flag() -> Arg {
    Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .value_parser(TAGS)
        .global(true)
        .display_order(900)
        .help("help-lang")
}

/// Chooses the language, before clap has anything to say, and returns `words` without `--lang`.
pub fn settle(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut asked = None;
    while let Some((tag, place)) = find_flag(&words) {
        asked = Some(Language::of(tag));
        words.drain(place);
    }
    asked.unwrap_or_else(of_system).speak();
    words
}

/// The value and the place of the first right `--lang` before any `--`.
fn find_flag(words: &[OsString]) -> Option<(&'static str, std::ops::Range<usize>)> {
    words.iter().take_while(|word| *word != "--").enumerate().find_map(|(at, word)| {
        let (value, end) = match word.to_str()?.strip_prefix("--lang")? {
            "" => (words.get(at + 1)?.to_str()?, at + 2),
            joined => (joined.strip_prefix('=')?, at + 1),
        };
        Some((TAGS.into_iter().find(|&tag| tag == value)?, at..end))
    })
}

/// `LC_ALL` comes first on every system, so that a script can pin the language.
fn of_system() -> Language {
    let pinned = std::env::var("LC_ALL").ok().filter(|locale| !locale.is_empty());
    Language::of(&pinned.or_else(sys_locale::get_locale).unwrap_or_default())
}
