//! Turns a command or a source file into something that can be run.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use finalist_hunt::{Language, Limits, Mode, Run, Source, Subject};
use finalist_syntax::visible;
use finalist_tasks::any::fed_through_its_files;

use crate::Error;
use crate::build::{Built, Setting, build, read_source};

/// A program that is ready to run. Whatever was built for it goes when it is dropped.
#[derive(Debug)]
pub struct Program {
    pub(crate) subject: Subject<Built>,
    path: PathBuf,
    setting: Setting,
}

impl Program {
    /// `first` is a command, or a source file in C++, C, Rust, Python or Java. Setting `stop`
    /// interrupts the build.
    ///
    /// A source is built with the usual tool, and runs in a scratch folder. Where the system
    /// [can confine](crate::can_confine) it, it reads only the toolchain and its own folder.
    /// A command always runs with the caller's rights.
    pub fn new(first: &OsStr, arguments: &[OsString], stop: &AtomicBool) -> Result<Self, Error> {
        Self::make(first, Setting::own(arguments, crate::can_confine()), stop)
    }

    /// The same, but a source is built and run with the caller's rights too.
    pub fn unconfined(
        first: &OsStr,
        arguments: &[OsString],
        stop: &AtomicBool,
    ) -> Result<Self, Error> {
        Self::make(first, Setting::own(arguments, false), stop)
    }

    /// A generator, a reference or a checker. It is confined if that is asked for and possible.
    pub fn helper(
        first: &OsStr,
        arguments: &[OsString],
        is_confined: bool,
        stop: &AtomicBool,
    ) -> Result<Self, Error> {
        let setting = Setting::own(arguments, is_confined && crate::can_confine());
        Self::make(first, Setting { is_helper: true, ..setting }, stop).map_err(|error| match error
            .compiler_log()
        {
            Some(_) => Error::HelperBuild(visible(first.as_encoded_bytes()), error.into()),
            None => error,
        })
    }

    /// The same, but the files that its source opens are the standard streams.
    pub fn fed_through_its_files(mut self, stop: &AtomicBool) -> Result<Self, Error> {
        match self
            .source()
            .and_then(fed_through_its_files)
            .map(|(copy, _)| self.build_copy(copy, stop))
        {
            Some(Ok(subject)) => self.subject = subject,
            Some(Err(error)) if error.compiler_log().is_none() => return Err(error),
            _ => {}
        }
        Ok(self)
    }

    pub(crate) fn make(first: &OsStr, setting: Setting, stop: &AtomicBool) -> Result<Self, Error> {
        let path = Path::new(first);
        // With `./`, no tool takes the name for an option, and a program in this folder is found.
        let local = if path.is_absolute() || path.starts_with(".") || path.starts_with("..") {
            path.into()
        } else {
            Path::new(".").join(path)
        };
        let subject = match Self::language_of(first) {
            Some(language) => {
                let source = read_source(language, path)
                    .map_err(|error| Error::Start(visible(first.as_encoded_bytes()), error))?;
                build(source, &local, &setting, stop)?
            }
            None => {
                let is_here = local.is_file()
                    || cfg!(windows)
                        && local.extension().is_none()
                        && local.with_extension("exe").is_file();
                let command = if is_here || local.is_dir() && setting.arguments.is_empty() {
                    local.as_os_str()
                } else {
                    first
                };
                Built::command([&[command.to_owned()], &setting.arguments[..]].concat())
            }
        };
        Ok(Self { subject, path: local, setting })
    }

    /// Runs it once on `input`, as a judge would.
    pub fn run(&self, input: &[u8], limits: Limits, stop: &AtomicBool) -> Result<Run, Error> {
        self.subject.program.run(Mode::Plain, input, limits, &|| stop.load(Relaxed))
    }

    /// What the compiler said of a source that it did build.
    pub fn warnings(&self) -> &[u8] {
        &self.subject.warnings
    }

    /// Its source, unless it is a command.
    pub const fn source(&self) -> Option<&Source> {
        self.subject.source.as_ref()
    }

    /// The language of its source, unless it is a command.
    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    /// The language in which a file of this name would be built.
    pub fn language_of(name: &OsStr) -> Option<Language> {
        Language::of(Path::new(name).extension()?.to_str()?)
    }

    pub(crate) fn build_copy(
        &self,
        copy: Source,
        stop: &AtomicBool,
    ) -> Result<Subject<Built>, Error> {
        build(copy, &self.path, &self.setting, stop)
    }
}
