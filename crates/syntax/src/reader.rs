use std::io::{self, Read};
use std::{error, fmt};

use crate::{Diagnostic, MAX_FAULTS, Mode, Scanner, Severity, Stop};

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
pub type Grammar<C> = fn(&mut Scanner<'_>, bool) -> Result<Step<C>, Stop>;

/// Why a [`Reader`] stopped early.
#[derive(Debug)]
#[non_exhaustive]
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
    scanner: Scanner<'a>,
    grammar: Grammar<C>,
    cases: usize,
    done: bool,
}

impl<'a, C> Reader<'a, C> {
    /// Reads `source` with `grammar`, for which `punctuation` is a word of its own.
    pub fn new(source: impl Read + 'a, mode: Mode, grammar: Grammar<C>, punctuation: u8) -> Self {
        Self { scanner: Scanner::new(source, punctuation, mode), grammar, cases: 0, done: false }
    }

    /// The warnings since this was last called.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.scanner.diagnostics)
    }

    /// Reads to the end and returns every fault, up to [`MAX_FAULTS`] of each severity.
    /// Only [`Mode::Strict`] finds more than one error.
    pub fn validate(mut self) -> io::Result<Validation> {
        while !self.done {
            self.step()?;
        }
        let Scanner { mut diagnostics, errors, warnings, .. } = self.scanner;
        diagnostics.sort_by_key(|diagnostic| diagnostic.span().offset);
        Ok(Validation {
            cases: self.cases,
            diagnostics,
            errors,
            warnings,
            capped: errors >= MAX_FAULTS,
        })
    }

    fn step(&mut self) -> io::Result<Option<C>> {
        let step = (self.grammar)(&mut self.scanner, self.cases == 0);
        if let Some(error) = self.scanner.lexer.buffer.error.take() {
            // What seemed to be the end of the input was not.
            self.scanner.diagnostics.clear();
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
        let diagnostics = &mut self.scanner.diagnostics;
        let Some(first) = diagnostics.iter().position(|d| d.severity == Severity::Error) else {
            return case;
        };
        self.done = true;
        diagnostics.drain(first..).next().map(|error| Err(ReadError::Invalid(error)))
    }
}

/// Everything that is wrong with an input.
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
