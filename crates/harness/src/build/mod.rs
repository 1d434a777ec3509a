//! Builds a source twice: as a judge would, and with checks.

/// A list of `OsString`s.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from(&$word)),*] };
}

mod batch;
mod cache;
mod checked;
mod compiler;
mod headers;
mod java;
#[cfg(windows)]
mod mingw;
mod native;
mod part;
mod python;
mod rust;
mod site;

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{env, fs, thread};

use finalist_hunt::{Arguments, Checks, Language, Limits, Mode, Run, Source, Subject};
use finalist_source::{Compiled, Standard};
use tempfile::TempDir;

pub use self::batch::Batch;
use self::checked::CheckedBuild;
pub use self::site::Setting;
use self::site::{Site, named_tool, run_tool};
use crate::Error;
use crate::run::{Launch, run};

/// The ways to run one program. Its files go when the last copy is dropped.
#[derive(Clone, Debug)]
pub struct Built {
    plain: Launch,
    checked: Launch,
    /// What starts the plain program so that it forks for each run.
    server: Option<Launch>,
    /// Of C and C++.
    checked_build: Option<Arc<CheckedBuild>>,
    is_java: bool,
    _folder: Option<Arc<TempDir>>,
}

impl Built {
    pub fn command(words: Vec<OsString>) -> Subject<Self> {
        let launch = Launch::from(words);
        let program = Self {
            plain: launch.clone(),
            checked: launch,
            server: None,
            checked_build: None,
            is_java: false,
            _folder: None,
        };
        Subject::of_command(program)
    }

    /// The same, with these last `arguments` in every run.
    pub fn given(&self, arguments: &Arguments) -> Cow<'_, Self> {
        if matches!(arguments, Arguments::None) {
            return Cow::Borrowed(self);
        }
        let mut given = self.clone();
        for launch in [&mut given.plain, &mut given.checked].into_iter().chain(&mut given.server) {
            launch.arguments = arguments.clone();
        }
        Cow::Owned(given)
    }

    /// Makes the checked build, if that was put off.
    pub fn finish_building(&self, stop: &dyn Fn() -> bool) {
        self.checked_build.iter().for_each(|build| _ = build.make(stop));
    }

    /// Those of C and C++ are sure only once the checked build has been made.
    pub fn checks(&self) -> Option<Checks> {
        self.checked_build.as_ref().map(|build| build.checks())
    }

    /// What starts the program so that it forks for each run in this `mode`, if anything can.
    pub fn server(&self, mode: Mode) -> Option<Launch> {
        match mode {
            Mode::Plain => self.server.clone(),
            Mode::Screened if self.checks() == Some(Checks::Full) => {
                Some(checked::without_symbols(&self.checked))
            }
            _ => None,
        }
    }

    pub fn run(
        &self,
        mode: Mode,
        input: &[u8],
        limits: Limits,
        stop: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        if self.is_java {
            let launch = if mode == Mode::Plain { &self.plain } else { &self.checked };
            return java::run(launch, input, limits, stop);
        }
        let build = self.checked_build.as_ref().filter(|_| mode != Mode::Plain);
        match (mode, build.map(|build| (build.make(stop), build))) {
            (Mode::Plain, _) | (_, Some((Checks::None, _))) => {
                run(&self.plain, input, limits, stop)
            }
            (Mode::Screened, _) => {
                run(&checked::without_symbols(&self.checked), input, limits, stop)
            }
            (Mode::Checked, Some((_, build))) => {
                let ran = run(&self.checked, input, limits, stop)?;
                Ok(Run { stderr: build.with_lines(&ran.stderr, stop), ..ran })
            }
            (Mode::Checked, _) => run(&self.checked, input, limits, stop),
        }
    }
}

/// What a language's tools made.
#[derive(Default)]
struct Made {
    plain: Launch,
    server: Option<Launch>,
    checked: Option<(Checks, Launch)>,
    checked_build: Option<CheckedBuild>,
    warnings: Vec<u8>,
    standard: Option<&'static Standard>,
    /// The errors by UVa's version of the language, if that was tried in vain.
    refusal: Vec<u8>,
}

/// The source in the file at `path`, under the name that its tools will know it by.
pub fn read_source(language: Language, path: &Path) -> std::io::Result<Source> {
    let (text, name) = (fs::read(path)?, path.file_name().unwrap_or_default().to_string_lossy());
    let source = Source::new(language, &name, text);
    Ok(if language == Language::Java { source.renamed(&source.java_names().file) } else { source })
}

/// Builds `source`, which is the file at `original` or a changed copy of it.
pub fn build(
    source: Source,
    original: &Path,
    setting: &Setting,
    stop: &AtomicBool,
) -> Result<Subject<Built>, Error> {
    let folder = workshop()?;
    let home = std::path::absolute(original)?.parent().map(Path::to_owned).unwrap_or_default();
    let mut site = Site {
        source: &source,
        path: original.into(),
        home: &home,
        folder: folder.path(),
        setting,
        stop,
    };
    if fs::read(original).ok().as_ref() != Some(&source.text) {
        site.path = site.write(&source.name, &source.text)?;
    }
    let made = match source.language {
        Language::C | Language::Cpp => native::build(&site),
        Language::Python => python::build(&site),
        Language::Java => java::build(&site),
        Language::Rust => rust::build(&site),
    };
    let made = made.map_err(|error| match error {
        Error::Build(log) => source.obstacle(&log).map_or(Error::Build(log), Error::Source),
        other => other,
    })?;
    if let Some(obstacle) = source.obstacle_to_starting() {
        return Err(Error::Source(obstacle));
    }
    let Made { plain, server, checked, checked_build, warnings, standard, refusal } = made;
    let (checks, checked) = checked.unwrap_or((Checks::None, plain.clone()));
    let notes = source.notes(Compiled { standard, refusal: &refusal, warnings: &warnings });
    let notes = notes.into_iter().map(Into::into).collect();
    let finished = |mut launch: Launch| {
        launch.words.extend_from_slice(&setting.arguments);
        launch.variables.push(("ONLINE_JUDGE", "1".into()));
        Launch { in_scratch: true, ..launch }
    };
    let (plain, checked, server) = (finished(plain), finished(checked), server.map(finished));
    let checked_build = checked_build.map(Arc::new);
    let is_java = source.language == Language::Java;
    let program =
        Built { plain, checked, server, checked_build, is_java, _folder: Some(folder.into()) };
    Ok(Subject { program, source: Some(source), warnings, checks, notes })
}

/// A folder to build in. GCC on Windows needs its path in ASCII, and the usual one has the user's name.
fn workshop() -> std::io::Result<TempDir> {
    let system = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let other = system.filter(|_| cfg!(windows) && !env::temp_dir().as_os_str().is_ascii());
    other.and_then(|other| tempfile::tempdir_in(other).ok()).map_or_else(tempfile::tempdir, Ok)
}

/// The results of two jobs, which run side by side.
fn both<A, B: Send>(one: impl FnOnce() -> A, other: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().expect("a build does not panic"))
    })
}
