//! The standard headers with which a C++ source begins. Reading them is most of the work of
//! building it.

use std::collections::BTreeSet;

use finalist_hunt::{Language, Source};

/// Stands in for GCC's header of that name, and so lists all the standard ones.
pub const ALL_HEADERS: (&str, &str) = ("bits/stdc++.h", include_str!("../../support/stdc++.h"));

/// The sources of a class differ too much for each to have its own. So each gets the first of
/// these that it includes.
const COMMON: [&[&str]; 5] =
    [&[ALL_HEADERS.0], &["iostream", "queue"], &["iostream"], &["queue"], &["vector"]];

/// Only standard headers, so that no source has a say in what is compiled outside its walls.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Headers(BTreeSet<String>);

impl Headers {
    /// `None` if there are none, or only C's, which are quick to read.
    pub fn of(source: &Source) -> Option<Self> {
        let is_listed = |name: &str| ALL_HEADERS.1.contains(&format!("#include <{name}>"));
        let is_of_c = |name: &str| {
            let stem = name.strip_suffix(".h").or(name.strip_prefix('c'));
            stem.is_some_and(|stem| is_listed(&format!("c{stem}")))
        };
        let is_standard = |name: &&str| *name == ALL_HEADERS.0 || is_listed(name) || is_of_c(name);
        let names = source.first_headers().take_while(is_standard).filter(|name| !is_of_c(name));
        let names = BTreeSet::from_iter(names.map(String::from));
        (source.language == Language::Cpp && !names.is_empty()).then_some(Self(names))
    }

    /// Those of them that other sources are likely to have too.
    pub fn common_part(self) -> Option<Self> {
        let part = COMMON.iter().find(|part| part.iter().all(|&name| self.0.contains(name)))?;
        Some(Self(part.iter().map(|&name| name.into()).collect()))
    }

    /// A header that includes them all.
    pub fn text(&self) -> String {
        self.0.iter().map(|name| format!("#include <{name}>\n")).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_standard_headers_are_precompiled() {
        let of = |names: &str| {
            let text =
                String::from_iter(names.split(' ').map(|name| format!("#include <{name}>\n")));
            Headers::of(&Source::new(Language::Cpp, "a.cpp", text.into()))
                .map(|all| Vec::from_iter(all.0).join(" "))
        };
        assert_eq!(of("stdio.h vector map ../secret set").unwrap(), "map vector");
        assert_eq!(of("bits/stdc++.h").unwrap(), "bits/stdc++.h");
        assert_eq!([of("cstdio string.h"), of("/etc/passwd vector")], [None, None]);
    }
}
