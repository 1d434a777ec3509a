//! Sources that open their own files. In a copy, those are the standard streams.

use finalist_hunt::redirected;
use finalist_source::{Literal, Opening, Patch, Source};
use finalist_syntax::visible;
use finalist_words::{Phrase, later};

const NAMES_OF_LOGS: [&str; 6] = ["log", "debug", "dbg", "err", "error", "errors"];

/// For a generator or a reference, whose files may have any names.
pub fn of_a_helper(source: &Source) -> Option<Patch> {
    let openings = openings(source);
    redirected(source, &openings).filter(|_| !openings.is_empty())
}

/// The copy of a program that opens files as a contest may ask, with a note on that. `None` if it
/// opens none, or such as no judge would have: then it fails as it would there.
pub fn fed_through_its_files(source: &Source) -> Option<(Source, Phrase)> {
    let openings = openings(source);
    let is_odd = |opening: &Opening<'_>| {
        let own = name(opening).to_lowercase();
        let endings: &[&str] = if opening.writes { &[".in"] } else { &[".out", ".ans"] };
        own.contains(['/', '\\'])
            || endings.iter().any(|ending| own.ends_with(ending))
            || openings.iter().any(|it| it.writes != opening.writes && name(it) == name(opening))
    };
    let line = openings.first().filter(|_| !openings.iter().any(is_odd))?.call.name.line();
    let mut names = Vec::from_iter(openings.iter().map(|it| visible(name(it).as_bytes())));
    names.dedup();
    let note = later!("note-own-files", line, names = names.join(", "));
    Some((source.patched(&redirected(source, &openings)?), note))
}

/// A file for debugging stays a file.
fn openings(source: &Source) -> Vec<Opening<'_>> {
    let is_a_log = |opening: &Opening<'_>| {
        let mut words = name(opening).split(|it: char| !it.is_alphabetic());
        opening.writes && words.any(|word| NAMES_OF_LOGS.contains(&word.to_lowercase().as_str()))
    };
    source.openings().into_iter().filter(|opening| !is_a_log(opening)).collect()
}

fn name<'a>(opening: &Opening<'a>) -> &'a str {
    let own = Literal::of(opening.path).map_or(opening.path.text(), Literal::inside);
    own.trim_start_matches("./")
}

#[cfg(test)]
mod tests {
    use finalist_source::Language;

    use super::*;

    #[test]
    fn only_files_that_a_contest_could_ask_for_are_fed() {
        let fed = |read: &str, written: &str| {
            let text = format!(
                r#"void f() {{ freopen("{read}", "r", stdin); fopen("{written}", "w"); fopen("a.log", "w"); }}"#
            );
            fed_through_its_files(&Source::new(Language::C, "a.c", text.into()))
        };
        let (copy, note) = fed("sum.in", "sum.out").unwrap();
        assert!(copy.code().contains("a.log") && !copy.code().contains("sum"));
        assert!(note.as_str().contains("(sum.in, sum.out)"), "{note}");
        for (read, written) in [("sum.out", "sum.in"), ("a.txt", "a.txt"), (r"D:\\a.in", "a.out")] {
            assert!(fed(read, written).is_none(), "{read}");
        }
    }
}
