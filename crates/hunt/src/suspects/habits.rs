//! Lines that show a habit from a learner's own machine.

use finalist_source::{Language, Opening, Patch, Source};

use super::Suspect;
use crate::place::{Place, Remark};
use crate::{Habit, INPUT_FILE, OUTPUT_FILE};

/// The names through which C++ reads and writes, each with those of C for the same stream.
const STREAMS: [(&str, &[&str]); 2] = [
    ("cin", &["scanf", "getchar", "gets", "stdin"]),
    ("cout", &["printf", "puts", "putchar", "stdout"]),
];

fn suspect(habit: Habit, place: Place, patch: Patch) -> Suspect {
    Suspect { habit: Some(habit), ..Suspect::new(place, patch, true) }
}

/// The first line that opens a file. The patch makes every file a standard stream.
pub fn files(source: &Source) -> Option<Suspect> {
    let openings = source.openings();
    let patch = redirected(source, &openings)?;
    let mut lines: Vec<_> = openings.iter().map(|opening| opening.call.name.line()).collect();
    lines.dedup();
    let (&first, others) = lines.split_first()?;
    let place = Place::new(source, first, Remark::OpensFile(others.to_vec()));
    // A file that is only written may be a log, whose text changes the output of any copy.
    let is_sure = openings.iter().any(|one| !one.writes || one.call.name.text() == "freopen");
    Some(Suspect { is_sure, ..suspect(Habit::UsesFiles, place, patch) })
}

/// Makes each of these `openings` open a standard stream.
pub fn redirected(source: &Source, openings: &[Opening<'_>]) -> Option<Patch> {
    Patch::combined(openings.iter().map(|opening| {
        let file = if opening.writes { OUTPUT_FILE } else { INPUT_FILE };
        source.overwrite(opening.path.range(), &format!("\"{file}\""))
    }))
}

/// `line`, if it does nothing but wait. The patch ends the program there.
pub fn wait(source: &Source, line: usize) -> Option<Suspect> {
    let exit = match source.language {
        Language::Python => "raise SystemExit",
        Language::Java => "System.out.flush(); System.exit(0);",
        _ => "return 0;",
    };
    let patch = source.overwrite(source.wait_on(line)?.range(), exit);
    Some(suspect(Habit::WaitsForKey, Place::new(source, line, Remark::Waits), patch))
}

/// The call that parts the streams of C++ from those of C, if the source uses one in both ways.
pub fn mixed_streams(source: &Source) -> Option<Suspect> {
    let uses = |name: &&str| source.tokens().any(|token| token.text() == *name);
    STREAMS.iter().find(|(own, of_c)| uses(own) && of_c.iter().any(uses))?;
    let call = source.calls().find(|call| call.name.text() == "sync_with_stdio")?;
    let patch = Patch::replace(call.arguments().next()?.range(), "true");
    let place = Place::new(source, call.name.line(), Remark::PartsStreams);
    Some(suspect(Habit::MixesStreams, place, patch))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suspects::patched;

    fn cpp(text: &str) -> Source {
        Source::new(Language::Cpp, "a.cpp", text.into())
    }

    #[test]
    fn files_become_the_standard_streams_in_every_language() {
        for (language, before, after) in [
            (
                Language::C,
                r#"freopen("D:\\a,b.txt", "r", stdin); freopen(OUT, "w", stdout);"#,
                r#"freopen("finalist-input", "r", stdin); freopen("finalist-output", "w", stdout);"#,
            ),
            (
                Language::Cpp,
                r#"ifstream in("a"); ofstream out("b");"#,
                r#"ifstream in("finalist-input"); ofstream out("finalist-output");"#,
            ),
            (
                Language::Python,
                "sys.stdin = open('a.txt')",
                r#"sys.stdin = open("finalist-input")"#,
            ),
            (
                Language::Java,
                r#"new Scanner(new File("a"));"#,
                r#"new Scanner(new File("finalist-input"));"#,
            ),
        ] {
            let source = Source::new(language, "a", before.into());
            assert_eq!(patched(&source, &files(&source).unwrap().patch), after);
        }
        let unused =
            "// freopen(\"a\", \"r\", stdin);\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif";
        assert!(files(&cpp(unused)).is_none());
    }

    #[test]
    fn a_wait_becomes_the_end() {
        let source = cpp("int main() {\n  while (1)\n  {}\n}");
        let patch = wait(&source, 2).unwrap().patch;
        assert_eq!(patched(&source, &patch), "int main() {\n  return 0;\n\n}");
    }

    #[test]
    fn only_one_stream_in_both_ways_is_a_mixture() {
        let with = |rest: &str| cpp(&format!("void f() {{ ios::sync_with_stdio(0); {rest} }}"));
        assert!(mixed_streams(&with("cin >> a; puts(a);")).is_none());
        let source = with("cout << a; puts(a);");
        assert!(patched(&source, &mixed_streams(&source).unwrap().patch).contains("stdio(true)"));
    }
}
