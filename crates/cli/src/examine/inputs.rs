//! The files that `test` is given.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use finalist_problem::Problem;
use finalist_tasks::TestFile;
use finalist_words::say;
use walkdir::{DirEntry, WalkDir};

use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::terminal;

pub fn read<P: Problem>(inputs: &[PathBuf]) -> Outcome<Vec<TestFile<P::Case>>> {
    let mut files = Vec::new();
    for input in inputs {
        let paths = if input.is_dir() { inputs_in(input)? } else { vec![input.clone()] };
        for path in paths {
            files.push(read_file::<P>(&path)?);
        }
    }
    Ok(files)
}

fn inputs_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    // A package keeps the inputs that its validator must refuse in such folders.
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0
            || !entry.file_type().is_dir()
            || !entry.file_name().as_encoded_bytes().starts_with(b"invalid")
    };
    let entries: Result<Vec<_>, _> =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted).collect();
    let paths = entries
        .map_err(|error| Failure::io("read", folder, error))?
        .into_iter()
        .map(DirEntry::into_path);
    let is_input = |path: &PathBuf| {
        path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
    };
    let paths: Vec<_> = paths.filter(is_input).collect();
    match paths.is_empty() {
        true => Err(Failure::file("test", folder, say!("no-input-file"))),
        false => Ok(paths),
    }
}

fn is_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    // A pipe cannot be read twice.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"PK\x03\x04"
}

fn read_file<P: Problem>(path: &Path) -> Outcome<TestFile<P::Case>> {
    if is_zip(path) {
        return Err(Failure::file("test", path, say!("unzip-first")));
    }
    let input = Input::open(Some(path))?;
    let (name, text) = (terminal::shown(&input.path), input.size.and_then(|_| fs::read(path).ok()));
    Ok(TestFile::new::<P>(name, cases::<P>(input, "test")?, text))
}

/// The cases of a file that `command` is to test on.
pub fn cases<P: Problem>(mut input: Input, command: &str) -> Outcome<Vec<P::Case>> {
    // Exit code 1 would say that the program has failed.
    let cases = input.read_all::<P>(command).map_err(|failure| {
        if matches!(failure, Failure::No) { Failure::Code(2) } else { failure }
    })?;
    match cases.is_empty() {
        true => Err(Failure::file("test", &input.path, say!("no-case"))),
        false => Ok(cases),
    }
}
