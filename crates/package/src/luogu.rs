//! Luogu's zip: flat, with nothing but the tests, their settings and the checker.

use crate::contents::{Contents, Entry};
use crate::files::{Files, add};
use crate::limits::MEMORY_MB;
use crate::refusal::{Quota, Refusal};
use crate::subtask::Subtask;

pub fn write(contents: &Contents) -> Result<Files, Refusal> {
    let bytes: usize = contents.tests.iter().map(|test| test.input.len() + test.answer.len()).sum();
    Quota::LuoguMegabytes.check(bytes.div_ceil(1 << 20))?;
    let (mut files, mut config) = (Files::new(), String::new());
    for (id, subtask) in Subtask::ALL.into_iter().enumerate() {
        let count = contents.tests_of(subtask).count() as u32;
        let (time, memory) = (1000 * contents.seconds(subtask), 1024 * MEMORY_MB);
        for (index, (number, test)) in (0..).zip(contents.tests_of(subtask)) {
            // A name may hold only one run of digits. The tests share their subtask's points.
            let (name, score) =
                (format!("{}{number:02}", contents.id), (subtask.points() + index) / count);
            config += &format!(
                "{name}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {score}\n  subtaskId: {id}\n"
            );
            add(&mut files, &format!("{name}.in"), &test.input);
            add(&mut files, &format!("{name}.out"), &test.answer);
        }
    }
    add(&mut files, "config.yml", config);
    if let Some(checker) = contents.checker_with(Entry::Testlib) {
        add(&mut files, "checker.cpp", checker);
    }
    Ok(files)
}
