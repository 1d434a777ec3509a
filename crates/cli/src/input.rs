//! Opens the input, and reports what is wrong with it.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;

use finalist_problem::{Problem, starts_as};
use finalist_syntax::{Diagnostic, Mode, ReadError};
use finalist_words::say;

use crate::failure::{Failure, Outcome};
use crate::terminal;

/// This much of the input is kept, to tell whether it is the other problem's.
const HEAD: usize = 16 << 10;

type Remarks = (Vec<Diagnostic>, Option<ReadError>);

pub struct Input {
    pub path: PathBuf,
    /// The size of a regular file. Any other source may keep a reader waiting.
    pub size: Option<u64>,
    /// Another handle on the same open file.
    pub file: Option<File>,
    pub is_terminal: bool,
    source: Box<dyn Read>,
    head: Vec<u8>,
}

impl Input {
    pub fn open(file: Option<&Path>) -> Outcome<Self> {
        let (path, file, is_terminal, source): (_, _, _, Box<dyn Read>) = match file {
            Some(path) if path != Path::new("-") => {
                let file = File::open(path).map_err(|error| Failure::io("read", path, error))?;
                (path.to_owned(), file.try_clone().ok(), file.is_terminal(), Box::new(file))
            }
            _ => ("<stdin>".into(), stdin_file(), io::stdin().is_terminal(), Box::new(io::stdin())),
        };
        let metadata = file.as_ref().and_then(|file| file.metadata().ok());
        let size = metadata.filter(Metadata::is_file).map(|metadata| metadata.len());
        Ok(Self { path, size, file, is_terminal, source, head: Vec::new() })
    }

    /// A file that has been read already.
    pub fn of_text(path: PathBuf, text: Vec<u8>) -> Self {
        let (size, source) = (Some(text.len() as u64), Box::new(io::Cursor::new(text)));
        Self { path, size, file: None, is_terminal: false, source, head: Vec::new() }
    }

    pub const fn forgiving_mode(&self) -> Mode {
        if self.is_terminal { Mode::Terminal } else { Mode::Forgiving }
    }

    /// Passes each case to `take` until that returns false, and prints the warnings.
    pub fn read_cases<P: Problem>(
        &mut self,
        command: &str,
        take: impl FnMut(P::Case) -> bool,
    ) -> Outcome {
        let remarks = self.read_quietly::<P>(take);
        self.report::<P>(remarks, command)
    }

    /// The same, but it returns the warnings and the error, for [`Self::report`].
    pub fn read_quietly<P: Problem>(&mut self, mut take: impl FnMut(P::Case) -> bool) -> Remarks {
        let mode = self.forgiving_mode();
        let mut reader = P::read(&mut *self, mode);
        let error = loop {
            match reader.next().transpose().map(|case| case.is_some_and(&mut take)) {
                Ok(true) => {}
                ended => break ended.err(),
            }
        };
        (reader.take_warnings(), error)
    }

    pub fn report<P: Problem>(&self, (warnings, error): Remarks, command: &str) -> Outcome {
        warnings.iter().for_each(|warning| terminal::diagnostic(warning, &self.path));
        error.map_or(Ok(()), |error| Err(self.refuse::<P>(error, command)))
    }

    pub fn read_all<P: Problem>(&mut self, command: &str) -> Outcome<Vec<P::Case>> {
        let mut cases = Vec::new();
        self.read_cases::<P>(command, |case| {
            cases.push(case);
            true
        })?;
        Ok(cases)
    }

    /// The case with this `number`. Nothing after it is read.
    pub fn read_case<P: Problem>(
        &mut self,
        command: &str,
        number: NonZeroUsize,
    ) -> Outcome<P::Case> {
        let (mut seen, mut last) = (0, None);
        self.read_cases::<P>(command, |case| {
            (seen, last) = (seen + 1, Some(case));
            seen < number.get()
        })?;
        let too_few =
            || say!("no-such-case", number, path = terminal::shown(&self.path), cases = seen);
        last.filter(|_| seen == number.get()).ok_or_else(|| Failure::Trouble(too_few()))
    }

    /// Reports why `command` could not read on.
    pub fn refuse<P: Problem>(&self, error: ReadError, command: &str) -> Failure {
        match error {
            ReadError::Invalid(error) => {
                let error = self.as_other_problem::<P>(&error, command).unwrap_or(error);
                terminal::diagnostic(&error, &self.path);
                Failure::No
            }
            ReadError::Io(error) => Failure::io("read", &self.path, error),
        }
    }

    /// `error` with the command to use instead, if the input is the other problem's.
    pub fn as_other_problem<P: Problem>(
        &self,
        error: &Diagnostic,
        command: &str,
    ) -> Option<Diagnostic> {
        let other = [
            (Mazes::NAME, starts_as::<Mazes>(&self.head)),
            (Cards::NAME, starts_as::<Cards>(&self.head)),
        ];
        let (name, _) = other.into_iter().find(|&(name, fits)| fits && name != P::NAME)?;
        Some(error.clone().help(say!("other-problem", name, command)))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.head.extend_from_slice(&buffer[..count.min(HEAD - self.head.len())]);
        Ok(count)
    }
}

/// What is left of a paste must not reach the shell, which would run it.
#[cfg(unix)]
impl Drop for Input {
    fn drop(&mut self) {
        if self.is_terminal {
            _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        }
    }
}

#[cfg(unix)]
fn stdin_file() -> Option<File> {
    use std::os::fd::AsFd;
    io::stdin().as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn stdin_file() -> Option<File> {
    None
}
