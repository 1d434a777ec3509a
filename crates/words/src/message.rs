//! Messages that constants can hold.

use std::fmt;

/// A message with no arguments. It displays in the language that is spoken then.
/// [`message!`](crate::message) makes one.
#[derive(Clone, Copy)]
pub struct Message(fn() -> String);

impl Message {
    /// What `wording` returns.
    pub const fn new(wording: fn() -> String) -> Self {
        Self(wording)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0().fmt(f)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0().fmt(f)
    }
}

/// A [`Message`] of the crate's catalogue: `message!("hint-greedy")`.
#[macro_export]
macro_rules! message {
    ($id:expr) => {
        $crate::Message::new(|| $crate::say!($id))
    };
}
