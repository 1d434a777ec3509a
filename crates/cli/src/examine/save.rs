//! `--save`

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use finalist_harness::Program;
use finalist_hunt::{Fix, Report};
use finalist_typeset::listed;
use finalist_words::say;

use super::save_folder::SaveFolder;
use crate::args::Examine;
use crate::failure::Outcome;
use crate::terminal;

const STEM: &str = "failure";
const DIFF: &str = "fix.diff";
/// The copy keeps its name, which Java needs, in a folder of its own. The second is for when the
/// program under test is itself such a copy.
const MENDED: [&str; 2] = ["fixed", "fixed-again"];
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

/// The names in `folder` of the diff, and of the mended copy of the source at `program`.
fn fix_names(folder: &Path, program: &OsStr) -> [PathBuf; 2] {
    let [usual, other] =
        MENDED.map(|own| Path::new(own).join(Path::new(program).file_name().unwrap_or_default()));
    let is_the_program =
        fs::canonicalize(folder.join(&usual)).ok() == fs::canonicalize(program).ok();
    [DIFF.into(), if is_the_program { other } else { usual }]
}

pub fn ensure_free(args: &Examine, program: &OsStr) -> Outcome {
    let Some(folder) = &args.save else { return Ok(()) };
    let of_fix = fix_names(folder, program).into_iter().filter(|_| wants_a_fix(args, program));
    SaveFolder::open(folder, args.force)?.ensure_free(names(STEM.as_ref()).chain(of_fix))
}

fn wants_a_fix(args: &Examine, program: &OsStr) -> bool {
    !args.no_fix && Program::language_of(program).is_some()
}

pub fn write(args: &Examine, report: &Report, program: &OsStr) -> Outcome {
    let Some(folder) = args.save.as_ref().filter(|_| !report.findings.is_empty()) else {
        return Ok(());
    };
    let ([diff_name, copy_name], fix) = (fix_names(folder, program), report.fix.as_ref());
    let (diff, failures) = (fix.map(Fix::diff), report.failures());
    let shown = [&diff_name, &copy_name].map(|name| terminal::shown(name));
    let of_fix = [(diff_name, diff.as_deref()), (copy_name, fix.map(|fix| &fix.mended.text[..]))];
    let of_fix = of_fix.into_iter().filter(|_| wants_a_fix(args, program));
    SaveFolder::open(folder, args.force)?.write(files(STEM.as_ref(), &failures).chain(of_fix))?;
    let (files, folder) = (inputs(STEM.as_ref(), report.findings.len()), terminal::shown(folder));
    terminal::note(say!("saved", files, folder));
    if let (Some(_), [diff, copy]) = (fix, shown) {
        terminal::note(say!("saved-fix", diff, copy));
    }
    Ok(())
}
