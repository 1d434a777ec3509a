//! The tests that `test` is given for any problem, or finds beside the source.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use finalist_grade::Scheme;
use finalist_harness::any::Sample;
use finalist_words::say;
use serde::Deserialize;

use super::grade::unreadable;
use crate::args::AnyTest;
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// Where online-judge-tools keeps a problem's samples.
const FOLDER_OF_OJ: &str = "test";

pub struct Given {
    pub samples: Vec<Sample>,
    /// The most that any of them may take.
    pub time: Duration,
    pub memory: Option<u64>,
}

pub fn read(args: &AnyTest) -> Outcome<Given> {
    if !args.inputs.is_empty() {
        return of_places(args, &args.inputs);
    }
    let source = Path::new(&args.command[0]);
    let folders = [source.with_file_name(FOLDER_OF_OJ), FOLDER_OF_OJ.into()];
    match (file_of_cph(source), folders.into_iter().find(|folder| folder.is_dir())) {
        (Some(file), _) => of_cph(args, &file),
        (None, Some(folder)) => of_places(args, &[folder]),
        (None, None) => {
            Err(Failure::Trouble(say!("no-tests-beside", source = terminal::shown(source))))
        }
    }
}

fn of_places(args: &AnyTest, places: &[PathBuf]) -> Outcome<Given> {
    let mut given = Given { samples: Vec::new(), time: Duration::ZERO, memory: None };
    for place in places {
        let scheme = Scheme::of_any_problem(place).map_err(unreadable)?;
        if args.reference.is_none() {
            scheme.ensure_answers().map_err(unreadable)?;
        }
        if scheme.needs_a_checker && args.comparing.is_plain() {
            terminal::note(say!("seems-to-need-a-checker", data = terminal::shown(place)));
        }
        for test in &scheme.tests {
            given.time = given.time.max(test.time);
            given
                .samples
                .push(Sample { name: terminal::shown(&scheme.path_of(test)), ..test.sample() });
        }
    }
    Ok(given)
}

/// What cph, an extension of VS Code, keeps for a source.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CphProblem {
    tests: Vec<CphTest>,
    /// In milliseconds.
    time_limit: Option<u32>,
    /// In megabytes.
    memory_limit: Option<u32>,
}

#[derive(Deserialize)]
struct CphTest {
    input: String,
    output: String,
}

/// Its name ends in a hash of the source's path. If the folder has moved, the newest counts.
fn file_of_cph(source: &Path) -> Option<PathBuf> {
    let start = format!(".{}_", source.file_name()?.to_string_lossy());
    let is_its_own = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let hash = name.strip_prefix(&start).and_then(|rest| rest.strip_suffix(".prob"));
        hash.is_some_and(|hash| hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
    };
    let files = fs::read_dir(source.with_file_name(".cph")).ok()?.flatten().filter(is_its_own);
    Some(files.max_by_key(|entry| entry.metadata().and_then(|it| it.modified()).ok())?.path())
}

fn of_cph(args: &AnyTest, file: &Path) -> Outcome<Given> {
    let text = fs::read(file).map_err(|error| Failure::io("read", file, error))?;
    let CphProblem { tests, time_limit, memory_limit } =
        serde_json::from_slice(&finalist_syntax::decode(&text))
            .map_err(|error| Failure::file("read", file, error))?;
    let sample = |(number, CphTest { input, output }): (usize, CphTest)| {
        let answer = Some(output.as_bytes()).filter(|output| !output.trim_ascii().is_empty());
        match answer.is_some() || args.reference.is_some() {
            true => Ok(Sample::new(format!("cph {number}"), input.as_bytes(), answer)),
            false => Err(Failure::file("test", file, say!("cph-no-answer", number))),
        }
    };
    if tests.is_empty() {
        return Err(Failure::file("test", file, say!("cph-no-tests")));
    }
    let [time, memory] =
        [time_limit, memory_limit].map(|it| it.filter(|&it| it > 0).map(u64::from));
    Ok(Given {
        samples: (1..).zip(tests).map(sample).collect::<Outcome<_>>()?,
        time: time.map_or(Scheme::USUAL_TIME_LIMIT, Duration::from_millis),
        memory: memory.map(|megabytes| megabytes << 20),
    })
}
