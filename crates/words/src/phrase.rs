//! Words that are put together only if somebody reads them.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use crate::Language;

/// Text that is worded when it is read, in the language that is spoken then.
/// [`later!`](crate::later) makes one of a message.
#[derive(Clone)]
pub struct Phrase(Arc<Wording<dyn Fn() -> String + Send + Sync + RefUnwindSafe>>);

struct Wording<F: ?Sized> {
    /// For each language.
    texts: [OnceLock<String>; 2],
    word: F,
}

impl Phrase {
    /// What `word` returns.
    pub fn new(word: impl Fn() -> String + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Arc::new(Wording { texts: Default::default(), word }))
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        self.0.texts[Language::spoken() as usize].get_or_init(&self.0.word)
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Self {
        let text = text.into();
        Self::new(move || text.clone())
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Phrase {}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// As [`say!`](crate::say), but a [`Phrase`]. The arguments are evaluated now, and must be owned.
#[macro_export]
macro_rules! later {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let (id, $($name,)*) = ($id, $($crate::say!(@argument $name $($value)?),)*);
        $crate::Phrase::new(move || $crate::say!(id $(, $name)*))
    }};
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    #[test]
    fn it_is_worded_once_and_only_when_read() {
        static CALLS: AtomicUsize = AtomicUsize::new(0);
        let phrase = Phrase::new(|| CALLS.fetch_add(1, Relaxed).to_string());
        let copy = phrase.clone();
        assert_eq!(CALLS.load(Relaxed), 0);
        assert_eq!([phrase.as_str(), copy.as_str()], ["0", "0"]);
    }

    #[test]
    fn it_follows_the_language_of_its_reader() {
        let phrase = Phrase::new(|| Language::spoken().tag().into());
        let in_chinese = Language::Chinese.speaking(|| phrase.to_string());
        assert_eq!([&in_chinese, phrase.as_str()], ["zh", "en"]);
    }
}
