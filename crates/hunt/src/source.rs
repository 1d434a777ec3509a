//! The places in a source that a report quotes.

use finalist_source::{Ending, Source};

use crate::place::{Place, Remark};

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
    let first = *stacks.first()?;
    let repeats_in =
        |stack: &[usize], line| stack.iter().filter(|&other| other == line).count() > 1;
    let recursion = first.iter().find(|&line| stacks.iter().all(|stack| repeats_in(stack, line)));
    let (line, remark) = match (source.endless_loop(&stacks), recursion) {
        // A search that is called from the main loop is not that loop's fault.
        (Some(one), Some(&call)) if one.reads() => (call, Remark::EndlessRecursion),
        (Some(one), None) if one.ending() == Ending::Sure => {
            (one.node.line(), Remark::TakesTheTime)
        }
        (Some(one), _) if one.ending() == Ending::Open || recursion.is_none() => {
            (one.node.line(), Remark::EndlessLoop { reads: one.reads() })
        }
        (_, Some(&call)) => (call, Remark::EndlessRecursion),
        (_, None) => (*first.first()?, Remark::StuckHere),
    };
    Some(Place::new(source, line, remark))
}

/// The one line whose literals best fit `found`, and fit none of the `proper` lines.
pub fn printer(source: &Source, found: &[u8], proper: &[&[u8]]) -> Option<Place> {
    Some(Place::new(source, source.printer(found, proper)?, Remark::Prints))
}

#[cfg(test)]
mod tests {
    use finalist_source::Language;

    use super::*;

    fn cpp(text: &str) -> Source {
        Source::new(Language::Cpp, "a.cpp", text.into())
    }

    #[test]
    fn an_exit_is_known_by_its_lowest_byte() {
        let source = cpp("int f() { return 1; }\nint main() {\nif (x) exit(-1);\nreturn 1;\n}");
        let line = |code| exit_with(&source, code).map(|place| place.line);
        assert_eq!([1, 255, 2].map(line), [Some(4), Some(3), None]);
    }

    #[test]
    fn neither_the_main_loop_nor_a_counted_one_is_called_endless() {
        let source = cpp(
            "void f() {\nf();\n}\nint main() {\nwhile (cin >> a)\nf();\nfor (int i = 0; i < N; i++)\ng();\n}",
        );
        let told =
            |stack: &[usize]| endless_loop(&source, &[stack.into()]).map(|it| (it.line, it.remark));
        assert_eq!(told(&[2, 2, 2, 6]), Some((2, Remark::EndlessRecursion)));
        assert_eq!(told(&[8]), Some((7, Remark::TakesTheTime)));
    }

    #[test]
    fn a_sample_without_its_innermost_frame_is_left_out() {
        let source = cpp("void f() {\nwhile (a)\ng();\n}\nint main() {\nwhile (b) f();\ng();\n}");
        assert_eq!(endless_loop(&source, &[vec![3, 6], vec![6], vec![2, 6]]).unwrap().line, 2);
        assert_eq!(endless_loop(&source, &[vec![7]]).unwrap().remark, Remark::StuckHere);
    }
}
