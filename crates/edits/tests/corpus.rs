//! A panic would lose a finished report, so every kind of change is listed for untidy programs.

use std::collections::BTreeSet;
use std::fs;

use finalist_edits::{Change, Code, Switch};
use finalist_source::{Language, Source};

#[test]
fn every_change_of_a_messy_program_can_be_made() {
    let folder = format!("{}/../../testdata/learners/messy", env!("CARGO_MANIFEST_DIR"));
    let files =
        ["maze", "cards"].map(|problem| fs::read_dir(format!("{folder}/{problem}")).unwrap());
    let mut count = 0;
    for path in files.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let Some(language) = Language::of(path.extension().unwrap().to_str().unwrap()) else {
            continue;
        };
        let text = fs::read_to_string(path).unwrap().replace("\n", "\r\n").replace("(\"", "(\"迷");
        let source = Source::new(language, "a", text.trim_end().into());
        let (code, lines) = (Code::new(&source), Vec::from_iter(1..100));
        let probes = code.probes();
        let conditions =
            probes.iter().step_by(200).flat_map(|&(lever, _)| code.new_conditions(lever));
        let mut changes = [
            code.habit_changes(false),
            code.text_changes(b"", "迷  No Solution\n".as_bytes(), "谜 no solution".as_bytes()),
            code.larger_arrays(&lines),
            code.wider_types(&lines),
            code.new_branches(b"  No Solution Possible\n", "  No 迷 way\n".as_bytes()),
            code.ending_changes("END"),
            code.other_declarations(),
            code.simple_changes(),
            code.further_changes(),
            conditions.collect(),
        ]
        .concat();
        assert!(
            changes
                .iter()
                .all(|change| str::from_utf8(&source.patched(&change.patch).text).is_ok())
        );
        changes.retain(Change::is_switchable);
        assert!(Switch::new(&code, &changes, &BTreeSet::new()).source.text.len() > text.len());
        count += changes.len();
    }
    assert!(count > 30_000, "{count}");
}
