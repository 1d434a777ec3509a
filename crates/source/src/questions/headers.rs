//! The headers with which a source in C or C++ begins.

use crate::Source;

impl Source {
    /// The names in the lines `#include <name>` that come before anything else but comments.
    pub fn first_headers(&self) -> impl Iterator<Item = &str> {
        self.first_includes().map(|(name, _)| name)
    }

    /// Where code can be put that comes before all else, but leaves those lines first.
    pub fn after_first_headers(&self) -> usize {
        self.first_includes().last().map_or(self.after_byte_order_mark(), |(_, end)| end)
    }

    fn after_byte_order_mark(&self) -> usize {
        let code = &self.syntax().code;
        code.len() - code.trim_start_matches('\u{feff}').len()
    }

    /// Each name, and where its line ends. A line on which a comment stays open is not among them.
    fn first_includes(&self) -> impl Iterator<Item = (&str, usize)> {
        let mut end = self.after_byte_order_mark();
        std::iter::from_fn(move || {
            let include = regex!(r"^\s*#[ \t]*include[ \t]*<([^>\n]+)>[ \t\r]*\n");
            let found = include.captures(&self.syntax().code[end..])?;
            let line = &self.text[end + found.get(1)?.end()..end + found[0].len()];
            let count = |mark: &[u8]| line.windows(2).filter(|&pair| pair == mark).count();
            end += found[0].len();
            (count(b"/*") <= count(b"*/")).then_some((found.get(1)?.as_str(), end))
        })
        .fuse()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_headers_end_where_anything_could_change_their_meaning() {
        let source = crate::cpp(
            "// a\r\n#include<queue> /* b */\r\n\r\n# include <math.h>\n#define int long\n#include <map>",
        );
        assert_eq!(Vec::from_iter(source.first_headers()), ["queue", "math.h"]);
        assert!(source.text[source.after_first_headers()..].starts_with(b"#define"));
        assert_eq!(crate::cpp("#include <map> /* a\n */\n").after_first_headers(), 0);
    }
}
