//! The places in a source that a report quotes, and patches that let the rest of it be tested.
//!
//! No patch here moves a line, so what a patched copy says about its lines is true of the source.

use finalist_source::{Language, Patch, Source};

use crate::place::{Place, Remark};
use crate::{INPUT_FILE, OUTPUT_FILE};

/// The first line that opens a file, and a patch that makes every file a standard stream.
pub fn without_files(source: &Source) -> Option<(Place, Patch)> {
    let openings = source.openings();
    let patch = Patch::combined(openings.iter().map(|opening| {
        let file = if opening.writes { OUTPUT_FILE } else { INPUT_FILE };
        source.overwrite(opening.path.range(), &format!("\"{file}\""))
    }))?;
    let mut lines: Vec<_> = openings.iter().map(|opening| opening.call.name.line()).collect();
    lines.dedup();
    let (&first, others) = lines.split_first()?;
    Some((Place::new(source, first, Remark::OpensFile(others.to_vec())), patch))
}

/// If `line` does nothing but wait: that line, and a patch that ends the program there.
pub fn without_wait(source: &Source, line: usize) -> Option<(Place, Patch)> {
    let exit = match source.language {
        Language::Python => "raise SystemExit",
        Language::Java => "System.out.flush(); System.exit(0);",
        _ => "return 0;",
    };
    let patch = source.overwrite(source.wait_on(line)?.range(), exit);
    Some((Place::new(source, line, Remark::Waits), patch))
}

/// A patch that makes the function which begins at `line` return something at its end.
pub fn with_return(source: &Source, line: usize) -> Option<Patch> {
    let function = source.functions().find(|function| function.body.line() >= line)?;
    Some(Patch::insert(function.body.children().last()?.range().start, "return {};"))
}

/// The line that ends the program with exit code `code`, if it is clear which.
pub fn exit_with(source: &Source, code: i32) -> Option<Place> {
    // Unix keeps only the lowest byte.
    let mut exits = source.exits().filter(|exit| exit.code as u8 == code as u8);
    let only = exits.next().filter(|_| exits.next().is_none())?;
    Some(Place::new(source, only.node.line(), Remark::Exits))
}

/// A `system("pause")`.
pub fn pause(source: &Source) -> Option<Place> {
    Some(Place::new(source, source.pause()?.name.line(), Remark::Waits))
}

/// Where a program is stuck. `stacks` hold the lines of several samples, the innermost call first.
pub fn endless_loop(source: &Source, stacks: &[Vec<usize>]) -> Option<Place> {
    // An instruction with no line leaves a sample without its innermost frame.
    let is_cut = |stack: &[usize]| {
        stacks.iter().any(|other| other.len() > stack.len() && other.ends_with(stack))
    };
    let stacks: Vec<_> = stacks.iter().map(Vec::as_slice).filter(|stack| !is_cut(stack)).collect();
    Some(match source.endless_loop(&stacks) {
        Some(one) => {
            Place::new(source, one.node.line(), Remark::EndlessLoop { reads: one.reads() })
        }
        None => Place::new(source, *stacks.first()?.first()?, Remark::StuckHere),
    })
}

/// The one line whose literals best fit `found`, and fit none of the `proper` lines.
pub fn printer(source: &Source, found: &[u8], proper: &[&[u8]]) -> Option<Place> {
    Some(Place::new(source, source.printer(found, proper)?, Remark::Prints))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cpp(text: &str) -> Source {
        Source::new(Language::Cpp, "a.cpp", text.into())
    }

    fn patched(source: &Source, patch: &Patch) -> String {
        String::from_utf8(source.patched(patch).text.clone()).unwrap()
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
            assert_eq!(patched(&source, &without_files(&source).unwrap().1), after);
        }
        let unused =
            "// freopen(\"a\", \"r\", stdin);\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif";
        assert!(without_files(&cpp(unused)).is_none());
    }

    #[test]
    fn a_wait_becomes_the_end_and_a_function_gets_its_return() {
        let source = cpp("int f()\n{ g(\"}\"); }\nint main() {\n  while (1)\n  {}\n}");
        let patches = [without_wait(&source, 4).unwrap().1, with_return(&source, 1).unwrap()];
        assert_eq!(
            patched(&source, &Patch::combined(patches).unwrap()),
            "int f()\n{ g(\"}\"); return {};}\nint main() {\n  return 0;\n\n}"
        );
    }

    #[test]
    fn an_exit_is_known_by_its_lowest_byte() {
        let source = cpp("int f() { return 1; }\nint main() {\nif (x) exit(-1);\nreturn 1;\n}");
        let line = |code| exit_with(&source, code).map(|place| place.line);
        assert_eq!([1, 255, 2].map(line), [Some(4), Some(3), None]);
    }

    #[test]
    fn a_sample_without_its_innermost_frame_is_left_out() {
        let source = cpp("void f() {\nwhile (a)\ng();\n}\nint main() {\nwhile (b) f();\ng();\n}");
        assert_eq!(endless_loop(&source, &[vec![3, 6], vec![6], vec![2, 6]]).unwrap().line, 2);
        assert_eq!(endless_loop(&source, &[vec![7]]).unwrap().remark, Remark::StuckHere);
    }
}
