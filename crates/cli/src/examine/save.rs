//! `--save`

use std::fs;
use std::path::{Path, PathBuf};

use finalist_hunt::Report;
use finalist_typeset::listed;
use finalist_words::say;

use crate::args::Examine;
use crate::failure::{Failure, Outcome};
use crate::{output, terminal};

const STEM: &str = "failure";
const NUMBERS: [&str; 3] = ["", "-2", "-3"];

/// `stem` may have an ending of its own, which stays.
pub fn extended(stem: &Path, ending: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// For each failure, the places of its input, a right answer and the output.
pub fn paths(stem: &Path) -> [[PathBuf; 3]; 3] {
    let path = |number, ending| extended(stem, &format!("{number}.{ending}"));
    NUMBERS.map(|number| ["in", "ans", "got"].map(|ending| path(number, ending)))
}

/// The names of the inputs of so many failures, as a list in a sentence.
pub fn inputs(stem: &Path, count: usize) -> String {
    let name = |[input, ..]: &[PathBuf; 3]| {
        terminal::shown(input.file_name().unwrap_or_default().as_ref())
    };
    listed(paths(stem).iter().take(count).map(name), &say!("and"))
}

/// With `force`, it also removes the further failures of an earlier run.
pub fn failures(stem: &Path, failures: &[[Vec<u8>; 3]], force: bool) -> Outcome {
    let mut contents = failures.iter().flatten();
    paths(stem).iter().flatten().try_for_each(|path| match contents.next() {
        Some(bytes) => output::save(path, bytes, force),
        None if force && path.is_file() => {
            fs::remove_file(path).map_err(|error| Failure::io("remove", path, error))
        }
        None => Ok(()),
    })
}

pub fn ensure_free(args: &Examine) -> Outcome {
    let all = args.save.iter().flat_map(|folder| paths(&folder.join(STEM)));
    all.flatten().try_for_each(|path| output::ensure_free(&path, args.force))
}

pub fn write(args: &Examine, report: &Report) -> Outcome {
    let Some(folder) = args.save.as_ref().filter(|_| !report.findings.is_empty()) else {
        return Ok(());
    };
    fs::create_dir_all(folder).map_err(|error| Failure::io("create", folder, error))?;
    let stem = folder.join(STEM);
    failures(&stem, &report.failures(), args.force)?;
    let files = inputs(&stem, report.findings.len());
    terminal::note(say!("saved", files, folder = terminal::shown(folder)));
    Ok(())
}
