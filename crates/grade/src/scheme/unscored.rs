//! Tests that have one limit and no points of their own: the ICPC's formats, HUSTOJ's XML, and
//! plain folders. A package's tests tell their subtask by their names.

use std::path::{Path, PathBuf};
use std::time::Duration;

use finalist_package::Subtask;
use finalist_words::say;
use serde_yaml_ng::Value;

use super::{Customs, Files, Forgiven, Scheme, Test, Timing, decoded, settings};
use crate::tree::has_ending;
use crate::{ReadError, Reason, shown};

/// With `is_one_file`, the user named the only one of `files`, so it is an input whatever its name.
pub fn read(customs: Customs, files: &Files, is_one_file: bool) -> Result<Scheme, ReadError> {
    // A package keeps the inputs that its validator must refuse in such folders.
    let is_invalid = |path: &Path| {
        let mut folders = path.parent().into_iter().flatten();
        folders.any(|name| name.as_encoded_bytes().starts_with(b"invalid"))
    };
    let is_input = |path: &Path| has_ending(path, &["in"]) && !is_invalid(path);
    let xml = files.iter().find(|(path, _)| has_ending(path, &["xml"]));
    if let Some((path, text)) = xml.filter(|_| !files.keys().any(|path| is_input(path))) {
        let tests = hustoj(customs, text).map_err(|detail| Reason::BadSettings(detail).of(path))?;
        return Ok(Scheme { timing: Timing::AllTogether, ..by_names(customs, tests) });
    }
    let time = time_limit(files)?;
    let mut inputs = Vec::from_iter(files.iter().filter(|(path, _)| is_one_file || is_input(path)));
    if customs.is_of_any_problem {
        inputs.sort_by(|(one, _), (other, _)| alphanumeric_sort::compare_path(one, other));
    }
    let test = |(path, text): (&PathBuf, &Vec<u8>)| {
        let test = Test::new(customs, path, text.clone());
        Test { time: time.unwrap_or(test.time), ..test }
    };
    let is_icpc = |path: &PathBuf| {
        let secret = path.with_file_name("data").join("secret");
        path.ends_with("problem.yaml") && files.keys().any(|file| file.starts_with(&secret))
    };
    let forgiven = match files.keys().any(is_icpc) {
        true if customs.has_validator => Forgiven::Nothing,
        true => Forgiven::BlanksAndCase,
        false => Forgiven::FinalBlanks,
    };
    Ok(Scheme { forgiven, ..by_names(customs, inputs.into_iter().map(test).collect()) })
}

fn by_names(customs: Customs, tests: Vec<Test>) -> Scheme {
    let (mut scheme, subtask) = (Scheme::default(), |test: &Test| (customs.subtask_of)(&test.name));
    if !Subtask::ALL.iter().all(|&wanted| tests.iter().any(|test| subtask(test) == Some(wanted))) {
        for test in tests {
            scheme.add(0, 1, [Test { name: shown(&test.path), ..test }]);
        }
        return scheme;
    }
    let is_sample =
        |test: &Test| test.path.parent().is_some_and(|folder| folder.ends_with("sample"));
    for (index, wanted) in Subtask::ALL.into_iter().enumerate() {
        let is_own =
            |test: &&Test| !is_sample(test) && subtask(test).unwrap_or(Subtask::Corners) == wanted;
        scheme.add(index, wanted.points(), tests.iter().filter(is_own).cloned());
    }
    scheme
}

/// The 2025-09 format has it in `problem.yaml`, and DOMjudge in a file of its own.
fn time_limit(files: &Files) -> Result<Option<Duration>, ReadError> {
    for (path, text) in files.iter().filter(|(path, _)| !has_ending(path, &["in"])) {
        let (text, bad) = (decoded(text), |detail| Reason::BadSettings(detail).of(path));
        let stated = if path.ends_with("problem.yaml") {
            let settings: Value = settings::parse(&text).map_err(bad)?;
            settings["limits"]["time_limit"].as_f64().map(|seconds| seconds.to_string())
        } else if path.ends_with("domjudge-problem.ini") {
            let mut settings = text.lines().filter_map(|line| line.split_once('='));
            let stated = settings.find(|(key, _)| key.trim() == "timelimit");
            stated.map(|(_, value)| value.trim().trim_matches(['\'', '"']).to_owned())
        } else {
            None
        };
        if let Some(stated) = stated {
            return seconds(&stated).map(Some).map_err(bad);
        }
    }
    Ok(None)
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    let bad = || say!("no-limit", text = finalist_syntax::visible(text.as_bytes()));
    seconds.map(Duration::from_secs_f64).ok_or_else(bad)
}

fn hustoj(customs: Customs, text: &[u8]) -> Result<Vec<Test>, String> {
    let text = decoded(text);
    let xml = roxmltree::Document::parse(&text).map_err(|error| error.to_string())?;
    let named = |name| xml.descendants().filter(move |node| node.has_tag_name(name));
    let stated = |name| named(name).next().and_then(|node| node.text());
    let time = stated("time_limit").map(seconds).transpose()?;
    let megabytes = stated("memory_limit").and_then(|text| text.trim().parse::<u32>().ok());
    let mut answers = named("test_output").map(|node| node.text().unwrap_or_default().into());
    let test = |(number, node): (usize, roxmltree::Node<'_, '_>)| {
        let name = node.attribute("name").map_or_else(|| number.to_string(), String::from);
        let test = Test::new(customs, Path::new(&name), node.text().unwrap_or_default().into());
        let memory = megabytes.map_or(test.memory, |megabytes| u64::from(megabytes) << 20);
        Test { time: time.unwrap_or(test.time), memory, answer: answers.next(), ..test }
    };
    Ok((1..).zip(named("test_input")).map(test).collect())
}
