//! Messages in a chosen language. A package has the same bytes whichever language is spoken.

use finalist_words::{Catalogue, Language};

static ENGLISH: Catalogue = only(include_str!("../words/en.ftl"));
static CHINESE: Catalogue = only(include_str!("../words/zh.ftl"));

/// A catalogue that always answers from these `messages`. They must not depend on a plural.
pub const fn only(messages: &'static str) -> Catalogue {
    Catalogue::new(messages, messages)
}

pub fn catalogue(language: Language) -> &'static Catalogue {
    match language {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    }
}

/// As `say!`, but in the language that is given first.
macro_rules! say_in {
    ($language:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::catalogue($language).say($id, &[$((
            stringify!($name),
            finalist_words::say!(@argument $name $($value)?).to_string(),
        )),*])
    };
}
pub(crate) use say_in;
