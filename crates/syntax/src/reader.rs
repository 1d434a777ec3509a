use std::io::{self, Read};
use std::{error, fmt};

use finalist_words::{Catalogue, say};

use crate::stream::{Stop, Stream};
use crate::{Diagnostic, MAX_FAULTS, Mode, Severity};

/// What a grammar found next.
#[derive(Debug)]
pub enum Step<C> {
    /// A whole case.
    Case(C),
    /// A case with errors, after which strict reading goes on.
    Broken,
    /// The end of the cases.
    End,
}

/// Reads the next case. The flag says whether it is the first.
pub type NextCase<C> = fn(&mut Stream<'_>, bool) -> Result<Step<C>, Stop>;

/// Why a [`Reader`] stopped early.
#[derive(Debug)]
pub enum ReadError {
    /// The source failed.
    Io(io::Error),
    /// The text is not a case.
    Invalid(Diagnostic),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Invalid(diagnostic) => diagnostic.fmt(f),
        }
    }
}

impl error::Error for ReadError {}

/// The cases of one input, read as they are asked for. It ends after its first error.
pub struct Reader<'a, C> {
    stream: Stream<'a>,
    grammar: NextCase<C>,
    cases: usize,
    done: bool,
}

impl<'a, C> Reader<'a, C> {
    /// Reads `source` with `grammar`, for which `punctuation` is a word of its own. Its
    /// contexts and limits are ids in `words`.
    pub fn new(
        source: impl Read + 'a,
        mode: Mode,
        grammar: NextCase<C>,
        punctuation: u8,
        words: &'static Catalogue,
    ) -> Self {
        Self {
            stream: Stream::new(source, mode, punctuation, words),
            grammar,
            cases: 0,
            done: false,
        }
    }

    /// The warnings since this was last called.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.stream.diagnostics)
    }

    /// Reads to the end and returns every fault, up to [`MAX_FAULTS`] of each severity.
    /// Only [`Mode::Strict`] finds more than one error.
    pub fn validate(mut self) -> io::Result<Validation> {
        while !self.done {
            self.step()?;
        }
        let mut diagnostics = self.take_warnings();
        diagnostics.sort_by_key(|diagnostic| diagnostic.span().offset);
        let Stream { errors, warnings, .. } = self.stream;
        let capped = errors >= MAX_FAULTS;
        Ok(Validation { cases: self.cases, diagnostics, errors, warnings, capped })
    }

    fn step(&mut self) -> io::Result<Option<C>> {
        let step = (self.grammar)(&mut self.stream, self.cases == 0);
        if let Some(error) = self.stream.buffer.error.take() {
            // What seemed to be the end of the input was not.
            self.take_warnings();
            self.done = true;
            return Err(error);
        }
        self.done = matches!(step, Ok(Step::End) | Err(_));
        self.cases += usize::from(!self.done);
        Ok(if let Ok(Step::Case(case)) = step { Some(case) } else { None })
    }
}

impl<C> Iterator for Reader<'_, C> {
    type Item = Result<C, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.done {
            return None;
        }
        let case = self.step().map_err(ReadError::Io).transpose();
        let diagnostics = &mut self.stream.diagnostics;
        let Some(first) = diagnostics.iter().position(|d| d.severity == Severity::Error) else {
            return case;
        };
        let error = diagnostics.drain(first..).next();
        self.done = true;
        error.map(|error| Err(ReadError::Invalid(error)))
    }
}

/// Everything that is wrong with an input. It displays as `not valid, 2 errors`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Validation {
    /// How many cases were read, sound or not.
    pub cases: usize,
    /// The errors and warnings, in the order of the input.
    pub diagnostics: Vec<Diagnostic>,
    /// How many errors were found.
    pub errors: usize,
    /// How many warnings were found, listed or not.
    pub warnings: usize,
    /// Whether reading stopped at [`MAX_FAULTS`] errors.
    pub capped: bool,
}

impl fmt::Display for Validation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.errors {
            0 => say!("valid", cases = self.cases),
            errors if self.capped => say!("not-valid-stopped", errors),
            errors => say!("not-valid", errors),
        };
        f.write_str(&match self.warnings {
            0 => verdict,
            warnings @ ..=MAX_FAULTS => say!("with-warnings", verdict, warnings),
            warnings => say!("with-many-warnings", verdict, warnings, listed = MAX_FAULTS),
        })
    }
}
