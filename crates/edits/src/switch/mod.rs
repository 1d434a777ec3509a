//! Builds many changes into one program, which runs with the one that it is told.
//!
//! The program reads a number from the file `finalist-seed`: 1 for the first change, and so on. With
//! 0 it runs as it was written, and tells on standard error which lines it reaches.

mod braces;
mod python;

use std::collections::BTreeSet;

use finalist_source::{Language, Source};

use crate::{Change, Code};

const LINE_MARK: &str = "finalist-line ";

/// One source with many changes in it.
pub struct Switch {
    /// What to build.
    pub source: Source,
    /// For each of its lines, the changes that are to blame for an error there.
    owners: Vec<Vec<usize>>,
}

impl Switch {
    /// `changes` must be [switchable](Change::is_switchable). Those with their index in `left_out`
    /// keep their number, but change nothing.
    pub fn new(code: &Code<'_>, changes: &[Change], left_out: &BTreeSet<usize>) -> Self {
        let (text, owners) = match code.source.language {
            Language::Python => (python::text(code.source, changes), Vec::new()),
            _ => braces::text(code, changes, left_out),
        };
        Self { source: Source::new(code.source.language, &code.source.name, text), owners }
    }

    /// The indices of the changes that a compiler's `log` has errors in.
    pub fn refused(&self, log: &[u8]) -> BTreeSet<usize> {
        let log = String::from_utf8_lossy(log);
        let place = regex!(
            r":(\d+):(?:\d+:)?\s+(?:(?:fatal )?error|required from here|note: in (?:expansion|instantiation))"
        );
        let own = log.lines().filter_map(|said| said.split_once(&self.source.name));
        let lines = own.filter_map(|(_, rest)| place.captures(rest)?[1].parse::<usize>().ok());
        lines.filter_map(|line| self.owners.get(line.checked_sub(1)?)).flatten().copied().collect()
    }
}

/// The lines that a run with the number 0 has told of.
pub fn lines_reached(stderr: &[u8]) -> BTreeSet<usize> {
    let told = String::from_utf8_lossy(stderr);
    told.split(LINE_MARK)
        .skip(1)
        .filter_map(|rest| rest.split_whitespace().next()?.parse().ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_laid_at_the_change_on_its_line() {
        let source =
            Source::new(Language::C, "a.c", "int f(int a) {\nif (a < 1) a++;\nreturn a;\n}".into());
        let code = Code::new(&source);
        let changes = code.simple_changes();
        let switch = Switch::new(&code, &changes, &BTreeSet::new());
        let text = String::from_utf8(switch.source.text.clone()).unwrap();
        let line = 1 + text.lines().position(|line| line.contains("a--")).unwrap();
        let refused = switch.refused(
            format!("a.c:{line}:7: error: no\na.c:{}:1: warning: so", line + 1).as_bytes(),
        );
        let patched = Vec::from_iter(
            refused.iter().map(|&index| source.patched(&changes[index].patch).quote(2).to_vec()),
        );
        assert_eq!(patched, [b"if (a < 1) a--;"]);
        assert!(
            !String::from_utf8_lossy(&Switch::new(&code, &changes, &refused).source.text)
                .contains("a--")
        );
    }
}
