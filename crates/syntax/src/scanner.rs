use std::collections::VecDeque;
use std::io::Read;

use nom::IResult;

use crate::layout::Layout;
use crate::lexer::Lexer;
use crate::{Diagnostic, Gap, MAX_FAULTS, Severity, Word, quoted};

/// How to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Reads whatever can mean only one thing, and stops at the first error.
    Forgiving,
    /// Forgiving, for somebody who is typing: never waits to see what follows the terminator.
    Terminal,
    /// Accepts exactly what the statement allows, and goes on after an error to find the rest.
    Strict,
}

/// Reading cannot go on. The [`Scanner`] holds the reason.
#[derive(Debug)]
pub struct Stop(());

/// Hands words to a grammar, and collects what the grammar finds wrong with them.
pub struct Scanner<'a> {
    pub(crate) lexer: Lexer<'a>,
    ahead: VecDeque<Word>,
    mode: Mode,
    layout: Layout,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) errors: usize,
    pub(crate) warnings: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(source: impl Read + 'a, punctuation: u8, mode: Mode) -> Self {
        Self {
            lexer: Lexer::new(source, punctuation),
            ahead: VecDeque::new(),
            mode,
            layout: Layout::default(),
            diagnostics: Vec::new(),
            errors: 0,
            warnings: 0,
        }
    }

    /// The mode of reading.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the mode is [`Mode::Strict`].
    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    /// The word after `skipped` others. It waits for input if it must.
    pub fn peek(&mut self, skipped: usize) -> &Word {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.lexer.next_word());
        }
        &self.ahead[skipped]
    }

    /// Whether the line ends after `count` more words. It never waits for the line after them.
    pub fn line_ends_after(&mut self, count: usize) -> bool {
        if count > 0 {
            self.peek(count - 1);
        }
        match self.ahead.get(count) {
            Some(word) => word.follows_line_end(),
            None => self.lexer.at_line_end(),
        }
    }

    /// Takes the next word, before which the statement puts `gap`.
    pub fn take(&mut self, gap: Gap) -> Result<Word, Stop> {
        let word = self.ahead.pop_front().unwrap_or_else(|| self.lexer.next_word());
        if let Some(flaw) = word.flaw() {
            return Err(self.fail(flaw));
        }
        if self.is_strict() && !word.is_end() {
            self.check_layout(&word, gap)?;
        }
        Ok(word)
    }

    fn check_layout(&mut self, word: &Word, gap: Gap) -> Result<(), Stop> {
        let faults = self.layout.check(word, gap, self.lexer.buffer.is_utf16());
        faults.into_iter().try_for_each(|fault| self.reject(fault))
    }

    /// Drops the rest of the line, to go on after an error.
    pub fn skip_line(&mut self) -> Result<(), Stop> {
        while !self.line_ends_after(0) {
            self.take(Gap::Any)?;
        }
        Ok(())
    }

    /// The fast path: lets `parser` read whole lines straight from the buffer.
    ///
    /// It returns its result and the number of lines, at least one, of which the last is ASCII.
    /// It must accept nothing that the grammar would read differently word by word. This returns
    /// `None`, having read nothing, in strict mode, in mid-line, or if `parser` fails.
    #[inline]
    pub fn whole_lines<T>(
        &mut self,
        parser: impl FnOnce(&[u8]) -> IResult<&[u8], (T, u64)>,
    ) -> Option<T> {
        if self.is_strict() || !self.ahead.is_empty() {
            None
        } else {
            self.lexer.whole_lines(parser)
        }
    }

    /// An error after which nothing can be read.
    pub fn fail(&mut self, fault: Diagnostic) -> Stop {
        self.record(fault, Severity::Error);
        Stop(())
    }

    /// An error in every mode. Strict reading goes on, to find more.
    pub fn reject(&mut self, fault: Diagnostic) -> Result<(), Stop> {
        let stop = self.fail(fault);
        if self.is_strict() && self.errors < MAX_FAULTS { Ok(()) } else { Err(stop) }
    }

    /// A warning, but an error in strict mode.
    pub fn tolerate(&mut self, fault: Diagnostic) -> Result<(), Stop> {
        if self.is_strict() {
            return self.reject(fault);
        }
        self.record(fault, Severity::Warning);
        Ok(())
    }

    /// An error in strict mode, and nothing otherwise.
    pub fn forgive(&mut self, fault: impl FnOnce() -> Diagnostic) -> Result<(), Stop> {
        if self.is_strict() { self.reject(fault()) } else { Ok(()) }
    }

    /// A warning in strict mode about what the statement leaves open, and nothing otherwise.
    pub fn doubt(&mut self, fault: impl FnOnce() -> Diagnostic) {
        if self.is_strict() {
            self.record(fault(), Severity::Warning);
        }
    }

    /// Forgives `word` for not being spelled as `proper`.
    pub fn spelling(&mut self, word: &Word, proper: impl FnOnce() -> String) -> Result<(), Stop> {
        match self.is_strict().then(proper) {
            Some(proper) if proper.as_bytes() != word.text() => {
                let message = format!("{} must be written `{proper}`", quoted(word.text()));
                self.reject(Diagnostic::new(message, word.span(), format!("expected `{proper}`")))
            }
            _ => Ok(()),
        }
    }

    /// Drops `count` words of a title above the first case, and tolerates them.
    pub fn skip_title(&mut self, count: usize) -> Result<(), Stop> {
        let first = self.take(Gap::Any)?.span();
        let mut span = first;
        for _ in 1..count {
            span = span.through(self.take(Gap::Any)?.span());
        }
        let label = if self.is_strict() { "remove this" } else { "skipped as a title" };
        self.tolerate(Diagnostic::new("text above the first case", span, label))
    }

    /// Ends the input if it has no more cases and no `terminator` either.
    pub fn ends_without(&mut self, terminator: &str, is_first: bool) -> Result<bool, Stop> {
        let fenced = !is_first && self.peek(0).is_fence() && self.line_ends_after(1);
        if !fenced && !self.peek(0).is_end() {
            return Ok(false);
        }
        let span = self.peek(0).after_previous();
        if span.offset == 0 {
            return Err(self.fail(Diagnostic::new("the input is empty", span, "expected a case")));
        }
        let message = format!("the input ends without `{terminator}`");
        self.tolerate(Diagnostic::new(
            message,
            span,
            format!("expected `{terminator}` on the next line"),
        ))?;
        Ok(true)
    }

    /// Takes the `terminator`, and tolerates whatever follows it.
    pub fn finish(&mut self, terminator: &str, is_first: bool) -> Result<(), Stop> {
        let word = self.take(Gap::Line)?;
        self.spelling(&word, || terminator.into())?;
        if is_first {
            self.forgive(|| {
                Diagnostic::new("the file has no case", word.span(), "expected a case before this")
            })?;
        }
        if self.mode == Mode::Terminal && self.line_ends_after(0) {
            return Ok(());
        }
        let next = self.peek(0).clone();
        if next.is_end() {
            return if self.is_strict() { self.check_layout(&next, Gap::Line) } else { Ok(()) };
        }
        let label =
            if self.is_strict() { "expected the end of the file" } else { "ignored from here on" };
        self.tolerate(Diagnostic::new(format!("text after `{terminator}`"), next.span(), label))
    }

    fn record(&mut self, mut diagnostic: Diagnostic, severity: Severity) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= MAX_FAULTS {
            for label in &mut diagnostic.labels {
                label.excerpt = self.lexer.buffer.excerpt(label.span);
            }
            diagnostic.severity = severity;
            self.diagnostics.push(diagnostic);
        }
    }
}
