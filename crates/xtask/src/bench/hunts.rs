//! Times what a learner and a coach wait for.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::measure::Series;
use super::{Bench, Group, sample, timed};

type Edits = &'static [(&'static str, &'static str)];

const ALL_HEADERS: (&str, &str) = ("#include <cstdio>", "#include <bits/stdc++.h>");
const NEGATIVE_HEADING: (&str, &str) = ("(u + t) & 3", "(u % 4 + (t + 1) % 4 - 1) % 4");
const CLASS_SIZE: usize = 30;

/// Each is a right program with some edits.
const PROGRAMS: [(&str, &str, Edits); 6] = [
    ("A right program", "maze/contest.cpp", &[ALL_HEADERS]),
    ("Left and right swapped", "maze/contest.cpp", &[ALL_HEADERS, ("FL?R", "FR?L")]),
    ("A negative index", "maze/contest.cpp", &[ALL_HEADERS, NEGATIVE_HEADING]),
    ("A loop that never ends", "maze/contest.cpp", &[ALL_HEADERS, ("); q.pop())", ");)")]),
    ("Left and right swapped, in Python", "maze/dicts.py", &[("sign[1:]", SWAPPED_SIGN)]),
    ("Cards, held cards not scored", "cards/copying.cpp", &[(" + points[0] - points[1]", "")]),
];
const SWAPPED_SIGN: &str = r#"sign[1:].translate({76: "R", 82: "L"})"#;

impl Bench<'_> {
    pub(super) fn hunts(&self) -> Result<()> {
        for &(work, program, edits) in PROGRAMS.iter().take(if self.options.smoke { 2 } else { 6 })
        {
            let mut text = fs::read_to_string(sample("learners/right").join(program))?;
            for (old, new) in edits {
                ensure!(text.contains(old), "{program} has no {old}");
                text = text.replacen(old, new, 1);
            }
            let (problem, name) = program.split_once('/').unwrap_or_default();
            let edit = |folder: &Path, round| {
                fs::write(folder.join(name), text.clone() + &"\n".repeat(round))
            };
            let code = i32::from(edits != [ALL_HEADERS]);
            self.hunt_row(work, &[problem, "stress", "--seed", "1", "--", name], code, edit)?;
        }
        let mut class = Vec::new();
        for set in ["first", "second"] {
            let files = fs::read_dir(sample("learners").join(set).join("maze"))?.flatten();
            class.extend(files.map(|file| file.path()));
        }
        class.retain(|path| path.extension().is_some_and(|ending| ending == "cpp"));
        class.sort();
        class.truncate(if self.options.smoke { 1 } else { CLASS_SIZE });
        let hand_in = |folder: &Path, _| {
            let copy =
                |(number, path)| fs::copy(path, folder.join(format!("{number}.cpp"))).map(drop);
            class.iter().enumerate().try_for_each(copy)
        };
        let work = format!("`grade` on {} wrong C++ programs", class.len());
        self.hunt_row(&work, &["maze", "grade", "--seed", "1", "."], 0, hand_in)
    }

    /// Runs both programs in turn, each time on files that `write` has just changed. The first
    /// round fills the cache, and is not counted.
    fn hunt_row(
        &self,
        work: &str,
        arguments: &[&str],
        code: i32,
        write: impl Fn(&Path, usize) -> std::io::Result<()>,
    ) -> Result<()> {
        let peer = self.options.peer.iter().rfind(|peer| peer.0 == Group::Hunt);
        let other = peer.map_or(Ok(self.binary.clone()), |peer| std::path::absolute(&peer.1[0]))?;
        let (folder, cache) = (TempDir::new()?, self.scratch.path().join("cache"));
        let [mut ours, mut theirs] = [Series::default(), Series::default()];
        for round in 0..=usize::from(self.options.runs) {
            let empty = TempDir::new()?;
            let turns = [(&self.binary, &*cache, &mut ours), (&other, empty.path(), &mut theirs)];
            for (binary, cache, seconds) in turns.into_iter().take(if round == 0 { 1 } else { 2 }) {
                write(folder.path(), round)?;
                let mut command = Command::new(binary);
                // Only the report is timed. An older release has no search for a fix to skip.
                let skips_fix = *binary == self.binary && arguments[1] == "stress";
                command.args(&arguments[..2]).args(skips_fix.then_some("--no-fix"));
                command.args(&arguments[2..]).current_dir(&folder).env("XDG_CACHE_HOME", cache);
                let output = timed(seconds, || command.output())?;
                ensure!(output.status.code() == Some(code), "{work}: {output:?}");
            }
        }
        ours.0.remove(0);
        let name = if peer.is_some() { "peer" } else { "an empty cache" };
        let (our_time, their_time) = (ours.milliseconds(), theirs.milliseconds());
        println!(
            "| {work} (wall) | {our_time} | | {name} | {their_time} | {} |",
            theirs.times(&ours)
        );
        Ok(())
    }
}
