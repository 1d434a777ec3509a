//! The limits that each judge is given, and what students are told of them.

use finalist_words::Language;

use crate::contents::Contents;
use crate::refusal::Quota;
use crate::subtask::Subtask;
use crate::version::Version;
use crate::words::say_in;

/// The memory limit, in the formats that are given one.
pub const MEMORY_MB: u32 = 256;

/// Hydro gives Java and Kotlin this many times the limits, unless a problem says otherwise.
pub const HYDROS_JVM_RATE: f64 = 2.0;

/// The sum of all tests' time limits.
pub fn total_seconds(contents: &Contents) -> u32 {
    contents.tests.iter().map(|test| contents.seconds(test.subtask)).sum()
}

/// How many times the limits Java and Kotlin get on Hydro, to a tenth. It is as many as fit,
/// because Hydro cancels a submission whose limits, so multiplied, add up to more than its quota.
pub fn jvm_rate(contents: &Contents) -> f64 {
    let fitting = Quota::HydroSeconds.most() as f64 / f64::from(total_seconds(contents));
    ((10.0 * fitting).floor() / 10.0).min(HYDROS_JVM_RATE)
}

/// Sections in Markdown, with only what `version` tells its judge.
pub fn markdown(contents: &Contents, version: Version, language: Language) -> String {
    let (seconds, megabytes) = (contents.materials.time_limit, MEMORY_MB);
    let paragraphs = match version {
        Version::Legacy | Version::V2025_09 => vec![say_in!(language, "limits-icpc", seconds)],
        Version::Fps => {
            vec![say_in!(language, "limits-hustoj", seconds = total_seconds(contents), megabytes)]
        }
        Version::Hydro => vec![
            say_in!(language, "limits-each-test", seconds, megabytes),
            say_in!(language, "languages-hydro", rate = jvm_rate(contents)),
            subtasks(contents, language, &say_in!(language, "scoring-hydro")),
        ],
        Version::Luogu => vec![
            say_in!(language, "limits-each-test", seconds, megabytes),
            say_in!(language, "languages-luogu"),
            subtasks(contents, language, &say_in!(language, "scoring-luogu")),
        ],
    };
    format!("\n## {}\n\n{}\n", say_in!(language, "limits"), paragraphs.join("\n\n"))
}

fn subtasks(contents: &Contents, language: Language, scoring: &str) -> String {
    let item = |subtask: Subtask| {
        let (title, points, seconds) =
            (subtask.title_in(language), subtask.points(), contents.seconds(subtask));
        format!("1. {}", say_in!(language, "subtask-limits", title, points, seconds))
    };
    let (heading, list) = (say_in!(language, "subtasks"), Subtask::ALL.map(item).join("\n"));
    format!("## {heading}\n\n{scoring}\n\n{list}")
}
