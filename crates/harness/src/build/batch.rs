//! Builds the programs of a whole class, each as if it were the only one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use finalist_hunt::{Language, Limits, Source};
use finalist_syntax::visible;
use finalist_words::say;
use tempfile::TempDir;

use super::compiler::Compiler;
use super::headers::Headers;
use super::native::prepare;
use super::{Setting, Site, workshop};
use crate::{Error, Program};

/// Precompiling some headers pays from so many sources on that begin with them.
const LEAST_USERS: usize = 3;
/// A judge renames what it is given, so that `queue.py` can still import `queue`.
const PYTHON_NAME: &str = "submission.py";
/// With less free space than this, a build may have failed for lack of it.
const ROOM_TO_BUILD: usize = 32 << 20;
const CONTROL_LIMITS: Limits = Limits::new(Duration::from_secs(30), 1 << 20, 256 << 20);

/// What the builds of many strangers' programs share.
#[derive(Debug)]
pub struct Batch {
    is_confined: bool,
    secrets: Vec<PathBuf>,
}

/// A submission's place in a batch.
#[derive(Clone, Debug)]
pub struct Membership {
    /// Paths that it must not be able to read.
    pub secrets: Vec<PathBuf>,
    /// The copy of its files.
    _copy: Arc<TempDir>,
}

impl Batch {
    /// Prepares for programs with these `texts`. If they are to be confined, a build fails rather
    /// than let one of them read any of `secrets`.
    pub fn new<'a>(
        texts: impl Iterator<Item = &'a [u8]>,
        is_confined: bool,
        secrets: Vec<PathBuf>,
        stop: &AtomicBool,
    ) -> Self {
        let mut users = BTreeMap::<Headers, usize>::new();
        for text in texts.filter(|text| memchr::memmem::find(text, b"include").is_some()) {
            let source = Source::new(Language::Cpp, "first.cpp", text.into());
            let Some(headers) = Headers::of(&source).and_then(Headers::common_part) else {
                continue;
            };
            if *users.entry(headers.clone()).and_modify(|count| *count += 1).or_insert(1)
                == LEAST_USERS
            {
                // Without them, the builds are only slower.
                _ = prepare_for(&headers, stop);
            }
        }
        Self { is_confined, secrets }
    }

    /// Copies `files` into a scratch folder, and builds the one at the path `main`.
    ///
    /// An error for which [`Error::compiler_log`] is `None` is no fault of the program.
    pub fn build(
        &self,
        files: &[(PathBuf, &[u8])],
        main: &Path,
        stop: &AtomicBool,
    ) -> Result<Program, Error> {
        let built = self.build_copy(files, main, stop);
        if built.as_ref().is_err_and(|error| error.compiler_log().is_some()) {
            self.check_the_tools(main, stop)?;
        }
        built
    }

    fn build_copy(
        &self,
        files: &[(PathBuf, &[u8])],
        main: &Path,
        stop: &AtomicBool,
    ) -> Result<Program, Error> {
        let copy = workshop()?;
        for (path, content) in files {
            let path = copy.path().join(path);
            fs::create_dir_all(path.parent().unwrap_or(copy.path()))?;
            fs::write(path, content)?;
        }
        let own_name = main.file_name().unwrap_or_default().to_string_lossy();
        let mut main = copy.path().join(main);
        if Program::language_of(main.as_os_str()) == Some(Language::Python) {
            let renamed = main.with_file_name(PYTHON_NAME);
            fs::rename(std::mem::replace(&mut main, renamed.clone()), renamed)?;
        }
        let own_files = copy.path().to_owned();
        let setting = Setting {
            own_files: Some(own_files),
            batch: Some(Membership { secrets: self.secrets.clone(), _copy: copy.into() }),
            ..Setting::own(&[], self.is_confined)
        };
        Program::make(main.as_os_str(), setting, stop).map_err(|error| match error {
            Error::Build(log) if main.ends_with(PYTHON_NAME) => {
                Error::Build(String::from_utf8_lossy(&log).replace(PYTHON_NAME, &own_name).into())
            }
            other => other,
        })
    }

    /// Fails unless the disk has room, and a program that is surely right builds and runs. Only
    /// then is it the fault of the source at `failed` that it does not.
    pub fn check_the_tools(&self, failed: &Path, stop: &AtomicBool) -> Result<(), Error> {
        fs::write(workshop()?.path().join("room"), vec![0; ROOM_TO_BUILD])?;
        let (name, text) = match Program::language_of(failed.as_os_str()) {
            Some(Language::C) => ("control.c", "#include <stdio.h>\nint main(void) { return 0; }"),
            Some(Language::Cpp) => ("control.cpp", "#include <iostream>\nint main() {}"),
            Some(Language::Java) => {
                ("Main.java", "class Main { public static void main(String[] none) {} }")
            }
            Some(Language::Rust) => ("control.rs", "fn main() {}"),
            Some(Language::Python) | None => ("control.py", "pass"),
        };
        let control = self.build_copy(&[(name.into(), text.as_bytes())], name.as_ref(), stop);
        let control = control.map_err(|error| match error.compiler_log() {
            Some(log) => Error::Tools(say!("tools-broken", name, said = first_lines(&log))),
            None => error,
        })?;
        let ran = control.run(b"", CONTROL_LIMITS, stop)?;
        ran.death.map_or(Ok(()), |death| {
            let said = first_lines(&[ran.stderr, ran.stdout, death.to_string().into()].concat());
            Err(Error::Tools(say!("tools-cannot-run", name, said)))
        })
    }
}

/// The start of what a tool said, on one line.
fn first_lines(log: &[u8]) -> String {
    let lines = log.trim_ascii().split(|&byte| byte == b'\n').take(2);
    Vec::from_iter(lines.map(|line| visible(line.trim_ascii()))).join(" ")
}

fn prepare_for(headers: &Headers, stop: &AtomicBool) -> Result<(), Error> {
    let source = &Source::new(Language::Cpp, "headers.cpp", headers.text().into());
    let (folder, setting) = (workshop()?, &Setting::own(&[], false));
    let folder = folder.path();
    let site =
        Site { source, path: folder.join(&source.name), home: folder, folder, setting, stop };
    let compiler = Compiler::new(&site)?;
    prepare(&compiler, compiler.standards()[0]);
    Ok(())
}
