//! Runs other people's programs under limits, to hunt for an input that they get wrong.
//!
//! On Linux, a program that is built from its source is confined to its own files.

pub mod any;
mod build;
mod confine;
mod crash;
mod group;
mod lab;
mod pause;
mod program;
mod run;
mod start;
pub mod stress;

use std::borrow::Cow;
use std::{fmt, io};

pub use finalist_hunt::{Death, Language, Limits, Mishap, Run, Source};
pub use finalist_source::Advice;
use finalist_words::say;

pub use crate::build::Batch;
pub use crate::pause::pause;
pub use crate::program::Program;

finalist_words::catalogue!();

/// Whether this system can confine a program. That takes Linux 5.13 or later, with Landlock on.
pub fn can_confine() -> bool {
    confine::is_possible()
}

/// Why the harness could not do its work.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The source did not build. This is what the compiler said.
    Build(Vec<u8>),
    /// The source cannot be built or started, for a cause that is plainer than the compiler's words.
    Source(Advice),
    /// The compiler was stopped at a limit.
    BuildLimit(Death),
    /// The tools of this machine cannot be used, for this reason.
    Tools(String),
    /// The program or compiler with this name could not be started.
    Start(String, io::Error),
    /// A generator, a reference or a checker has failed.
    Helper(Box<Mishap>),
    /// The one with this name could not be built, for this cause.
    HelperBuild(String, Box<Self>),
    /// The caller's flag asked for a stop.
    Interrupted,
    /// A file could not be read or written.
    Io(io::Error),
}

impl Error {
    /// What there is to tell of a source that did not build, if that is the error.
    pub fn compiler_log(&self) -> Option<Cow<'_, [u8]>> {
        match self {
            Self::Build(log) => Some(log.into()),
            Self::Source(_) | Self::BuildLimit(_) => Some(self.to_string().into_bytes().into()),
            _ => None,
        }
    }

    /// With this `advice` in place of the system's words, if a tool was not found.
    fn if_missing(self, advice: impl FnOnce() -> String) -> Self {
        match self {
            Self::Start(name, error) if error.kind() == io::ErrorKind::NotFound => {
                Self::Start(name, io::Error::new(error.kind(), advice()))
            }
            other => other,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Build(_) => say!("does-not-build"),
            Self::Source(advice) => return advice.fmt(f),
            Self::BuildLimit(death) => say!("while-building", death),
            Self::Tools(reason) => reason.clone(),
            Self::Start(name, error) if name.contains(' ') && error.raw_os_error().is_some() => {
                say!("cannot-start-quoted", name, error)
            }
            Self::Start(name, error) => say!("cannot-start", name, error),
            Self::Helper(mishap) => mishap.sentence.to_string(),
            Self::HelperBuild(name, cause) => format!("{name}: {cause}"),
            Self::Interrupted => say!("interrupted"),
            Self::Io(error) => return error.fmt(f),
        })
    }
}

impl std::error::Error for Error {}
