//! How a command ends.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use finalist_words::say;

use crate::terminal;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The answer is no, and the command has said why.
    No,
    /// The command has said why, and has an exit code of its own.
    Code(u8),
    /// Misuse or an I/O error.
    Trouble(String),
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Failure {
    /// `action` is one of the verbs that the message `cannot` knows, such as "read".
    pub fn file(action: &str, path: &Path, error: impl Display) -> Self {
        Self::Trouble(say!("cannot", action, path = terminal::shown(path), error))
    }

    /// The same for an error of the system.
    pub fn io(action: &str, path: &Path, error: impl Into<io::Error>) -> Self {
        Self::file(action, path, io_error(&error.into()))
    }

    /// Says why the answer is no.
    pub fn refusal(reason: impl Display) -> Self {
        terminal::error(reason);
        Self::No
    }

    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Trouble(say!("cannot-print", error = io_error(&error))),
        }
    }
}

/// The system words its errors in English, so the usual ones are translated by their kind.
pub fn io_error(error: &io::Error) -> String {
    say!("io-error", kind = format!("{:?}", error.kind()), error)
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::No) => ExitCode::from(1),
        Err(Failure::Code(code)) => ExitCode::from(code),
        Err(Failure::Trouble(message)) => {
            terminal::error(message);
            ExitCode::from(2)
        }
    }
}
