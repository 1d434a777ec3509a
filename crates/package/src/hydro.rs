//! Hydro's zip: one folder for the problem.

use crate::contents::{Contents, Entry};
use crate::files::{self, Files};
use crate::limits::{self, MEMORY_MB};
use crate::refusal::{Quota, Refusal};
use crate::subtask::Subtask;
use crate::version::Version;

/// Hydro looks a rate up by the whole name of the language.
const JVM_LANGUAGES: [&str; 3] = ["java", "kt", "kt.jvm"];

pub fn write(contents: &Contents) -> Result<Files, Refusal> {
    Quota::HydroTests.check(contents.tests.len())?;
    Quota::HydroSeconds.check(limits::total_seconds(contents) as usize)?;

    let (materials, [english, chinese]) = (&contents.materials, &contents.statements);
    let mut files = Files::new();
    let mut add = |path: &str, content: &[u8]| {
        files::add(&mut files, &format!("{}/{path}", contents.id), content);
    };
    let (title, number, source) = (contents.title(), contents.number, materials.source);
    let metadata = format!("title: {title:?}\npid: UVA{number}\ntag:\n  - {source}\n");
    add("problem.yaml", metadata.as_bytes());
    for statement in [chinese, english] {
        let markdown = statement.markdown("file://picture.png", ["input1", "output1"])
            + &limits::markdown(contents, Version::Hydro, statement.language);
        add(&format!("problem_{}.md", statement.language.tag()), markdown.as_bytes());
    }
    add("additional_file/picture.png", materials.picture);
    add("std/model.cc", materials.accepted_cpp.as_bytes());
    if let Some(checker) = contents.checker_with(Entry::Testlib) {
        add("testdata/checker.cc", checker.as_bytes());
    }
    for test in &contents.tests {
        add(&format!("testdata/{}.in", test.file.name), &test.input);
        add(&format!("testdata/{}.out", test.file.name), &test.answer);
    }
    add("testdata/config.yaml", config(contents).as_bytes());
    Ok(files)
}

fn config(contents: &Contents) -> String {
    let (time, rate) = (contents.materials.time_limit, limits::jvm_rate(contents));
    let rates = JVM_LANGUAGES.map(|language| format!("{language}: {rate}")).join(", ");
    let mut config = format!(
        "type: default\ntime: {time}s\nmemory: {MEMORY_MB}m\ntime_limit_rate: {{ {rates} }}\n"
    );
    if contents.checker.is_some() {
        config += "checker_type: testlib\nchecker: checker.cc\n";
    }
    config += "subtasks:\n";
    for (id, subtask) in (1..).zip(Subtask::ALL) {
        let (title, points, time) = (subtask.title(), subtask.points(), contents.seconds(subtask));
        config += &format!(
            "  # {title}\n  - id: {id}\n    score: {points}\n    type: min\n    time: {time}s\n    cases:\n"
        );
        for (_, test) in contents.tests_of(subtask) {
            let name = &test.file.name;
            config += &format!("      - input: {name}.in\n        output: {name}.out\n");
        }
    }
    config
}
