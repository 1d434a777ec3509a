//! Lists small changes that may mend a source, and builds many of them into one program.
//!
//! Each kind of change is one file in `kinds`. Nothing here runs a program, or knows whether a change
//! helps.
//!
//! This crate serves finalist's own front ends. It is not for importers, and may change.

/// A pattern that is compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}

mod alignment;
mod change;
mod code;
mod headers;
mod host;
mod kinds;
mod layout;
mod outside;
mod scope;
mod switch;

pub use crate::change::{Change, Rarity};
pub use crate::code::Code;
pub use crate::kinds::conditions::{Lever, Probe};
pub use crate::switch::{Switch, lines_reached};

/// The lines that each change of a `kind` puts into `text`, or takes out of it if it puts in none.
#[cfg(test)]
fn shown(name: &str, text: &str, kind: impl Fn(&Code<'_>) -> Vec<Change>) -> Vec<String> {
    use finalist_source::{Language, Source};

    let language = Language::of(name.rsplit('.').next().unwrap()).unwrap();
    let source = Source::new(language, name, text.into());
    let lines = |change: &Change| {
        let diff = String::from_utf8(source.diff(&change.patch)).unwrap();
        let marked =
            |mark| Vec::from_iter(diff.lines().skip(2).filter_map(|it| it.strip_prefix(mark)));
        match &marked('+')[..] {
            [] => format!("-{}", marked('-').join("\n").trim()),
            added => added.join("\n").trim().to_owned(),
        }
    };
    kind(&Code::new(&source)).iter().map(lines).collect()
}

#[cfg(test)]
#[track_caller]
fn assert_offers(all: &[String], expected: &[&str]) {
    for one in expected {
        assert!(all.iter().any(|own| own == one), "{one} is not among {all:#?}");
    }
}
