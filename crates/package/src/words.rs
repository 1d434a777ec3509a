//! Messages in a chosen language. A package has the same bytes whichever language is spoken.

/// As `say!`, but in the language that is given first.
macro_rules! say_in {
    ($language:expr, $($message:tt)*) => {
        $language.speaking(|| finalist_words::say!($($message)*))
    };
}
pub(crate) use say_in;
