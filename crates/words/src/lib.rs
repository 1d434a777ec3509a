//! What finalist says to people, in English or in Simplified Chinese.
//!
//! Each crate keeps its messages as [Fluent](https://projectfluent.org) in `words/en.ftl` and
//! `words/zh.ftl`. This crate serves finalist's own. It is not for importers, and may change.

mod message;
mod phrase;

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use crate::message::Message;
pub use crate::phrase::Phrase;

/// A language that every message has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// The default.
    English,
    /// Simplified Chinese.
    Chinese,
}

static IS_CHINESE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// The one for a reader of `locale`, such as `zh-CN`.
    pub fn of(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    /// `en` or `zh`.
    pub const fn tag(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// The one in which messages are worded now.
    pub fn spoken() -> Self {
        let of_process = if IS_CHINESE.load(Relaxed) { Self::Chinese } else { Self::English };
        FOR_NOW.get().unwrap_or(of_process)
    }

    /// Makes the whole process speak it.
    pub fn speak(self) {
        IS_CHINESE.store(self == Self::Chinese, Relaxed);
    }

    /// Runs `wording` on this thread with this language spoken, whichever the process speaks.
    pub fn speaking<T>(self, wording: impl FnOnce() -> T) -> T {
        let before = FOR_NOW.replace(Some(self));
        let worded = wording();
        FOR_NOW.set(before);
        worded
    }
}

/// One crate's messages. They are parsed on first use, so a run that says nothing pays nothing.
pub struct Catalogue([(&'static str, OnceLock<FluentBundle<FluentResource>>); 2]);

// It is only read once it is parsed, so a panic cannot leave it half changed.
impl std::panic::RefUnwindSafe for Catalogue {}

impl Catalogue {
    /// From the text of the two files.
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self([(english, OnceLock::new()), (chinese, OnceLock::new())])
    }

    /// The message `id`, if there is one.
    pub fn find(&self, id: &str, arguments: &[(&str, String)]) -> Option<String> {
        let language = Language::spoken();
        let (source, bundle) = &self.0[language as usize];
        let bundle = bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
            // Terminals show the marks that would isolate each argument.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new((*source).into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
            bundle
        });
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, text)| (*name, value(text))).collect();
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }

    /// The message `id`. A test makes sure that it is there.
    pub fn say(&self, id: &str, arguments: &[(&str, String)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.into())
    }
}

/// A count chooses between singular and plural. Any other text must come back as it is.
fn value(text: &str) -> FluentValue<'_> {
    match text.parse::<u32>() {
        Ok(count) if count.to_string() == text => count.into(),
        _ => text.into(),
    }
}

/// Declares the crate's catalogue, at its root.
#[macro_export]
macro_rules! catalogue {
    () => {
        static WORDS: $crate::Catalogue = $crate::Catalogue::new(
            include_str!("../words/en.ftl"),
            include_str!("../words/zh.ftl"),
        );
    };
}

/// A message of the crate's catalogue: `say!("route-found", moves, goal = maze.goal())`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! say {
    (@argument $name:ident) => { $name };
    (@argument $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::WORDS.say($id, &[$((stringify!($name), $crate::say!(@argument $name $($value)?).to_string())),*])
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_choose_a_form_and_other_text_is_kept() {
        let english = "cases = { $n } { $n ->\n [one] case\n *[other] cases\n }\n";
        let say = |n: &str| Catalogue::new(english, "").say("cases", &[("n", n.into())]);
        assert_eq!(
            ["1", "2", "007", "{ $n }"].map(say),
            ["1 case", "2 cases", "007 cases", "{ $n } cases"]
        );
    }
}
