//! Includes the header of what a change is the first to use.

use finalist_source::Patch;

use crate::{Change, Code};

/// Each word, the header to include for it, and its other name in C++.
const HEADERS: [(&str, &str, &str); 6] = [
    ("memset(", "string.h", "cstring"),
    ("strcmp(", "string.h", "cstring"),
    ("strlen(", "string.h", "cstring"),
    ("atoi(", "stdlib.h", "cstdlib"),
    ("abs(", "stdlib.h", "cstdlib"),
    ("queue", "queue", "queue"),
];

impl Code<'_> {
    pub(crate) fn with_header(&self, mut change: Change) -> Change {
        let is_in_change = |word: &str| {
            change
                .patch
                .edits()
                .iter()
                .any(|edit| String::from_utf8_lossy(&edit.new).contains(word))
        };
        let is_in_source = |word: &str| String::from_utf8_lossy(&self.source.text).contains(word);
        let is_missing = |&(word, header, other): &(&str, &str, &str)| {
            is_in_change(word)
                && ![word, header, other, "bits/stdc++.h"].into_iter().any(is_in_source)
        };
        if self.source.language.is_c_like()
            && let Some((_, header, _)) = HEADERS.into_iter().find(is_missing)
        {
            let line = format!("#include <{header}>{}", self.line_end());
            let include = Patch::insert(self.source.after_first_headers(), line);
            change.patch = Patch::combined([include, change.patch]).unwrap_or_default();
        }
        change
    }
}
