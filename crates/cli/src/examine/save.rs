//! `--save`

use std::path::{Path, PathBuf};

use finalist_hunt::Report;
use finalist_typeset::listed;
use finalist_words::say;

use super::save_folder::SaveFolder;
use crate::args::Examine;
use crate::failure::Outcome;
use crate::terminal;

const STEM: &str = "failure";
const NUMBERS: [&str; 3] = ["", "-2", "-3"];

/// `stem` may have an ending of its own, which stays.
pub fn extended(stem: &Path, ending: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// For each failure, the names of its input, a right answer and the output.
pub fn names(stem: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = |number, ending| extended(stem, &format!("{number}.{ending}"));
    NUMBERS
        .map(|number| ["in", "ans", "got"].map(|ending| path(number, ending)))
        .into_iter()
        .flatten()
}

/// The names of the inputs of so many failures, as a list in a sentence.
pub fn inputs(stem: &Path, count: usize) -> String {
    let name = |input: PathBuf| terminal::shown(input.file_name().unwrap_or_default().as_ref());
    listed(names(stem).step_by(3).take(count).map(name), &say!("and"))
}

/// Each of those names with its content. The names beyond the last failure have none.
pub fn files<'a>(
    stem: &Path,
    failures: &'a [[Vec<u8>; 3]],
) -> impl Iterator<Item = (PathBuf, Option<&'a [u8]>)> + use<'a> {
    let mut contents = failures.iter().flatten();
    names(stem).map(move |name| (name, contents.next().map(Vec::as_slice)))
}

pub fn ensure_free(args: &Examine) -> Outcome {
    let Some(folder) = &args.save else { return Ok(()) };
    SaveFolder::open(folder, args.force)?.ensure_free(names(STEM.as_ref()))
}

pub fn write(args: &Examine, report: &Report) -> Outcome {
    let Some(folder) = args.save.as_ref().filter(|_| !report.findings.is_empty()) else {
        return Ok(());
    };
    SaveFolder::open(folder, args.force)?.write(files(STEM.as_ref(), &report.failures()))?;
    let files = inputs(STEM.as_ref(), report.findings.len());
    terminal::note(say!("saved", files, folder = terminal::shown(folder)));
    Ok(())
}
