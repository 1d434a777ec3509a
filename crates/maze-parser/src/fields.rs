//! The fields at the start of a line: coordinates, and the header's heading.

use finalist_maze_core::Point;
use finalist_syntax::{Diagnostic, Gap, Scanner, Stop, Word, quoted};

use crate::JUDGE_SIDE;
use crate::tokens::sign;

pub fn is_on_judge_grid(point: Option<Point>) -> bool {
    point.is_some_and(|point| point.row().max(point.col()) <= JUDGE_SIDE)
}

/// Takes one line's fields, and reports only once that the line ends too early.
pub struct Line<'s, 'a> {
    pub scanner: &'s mut Scanner<'a>,
    started: bool,
    pub ended_early: bool,
}

impl<'s, 'a> Line<'s, 'a> {
    pub fn new(scanner: &'s mut Scanner<'a>) -> Self {
        Self { scanner, started: false, ended_early: false }
    }

    pub fn field(&mut self, expected: &str) -> Result<Option<Word>, Stop> {
        if self.ended_early {
            return Ok(None);
        }
        if self.scanner.peek(0).is_end() {
            let fault = self.scanner.peek(0).unexpected(expected);
            return Err(self.scanner.fail(fault));
        }
        if self.started && self.next_line_is_its_own() {
            let span = self.scanner.peek(0).after_previous();
            self.scanner.reject(Diagnostic::new(
                "the line ends too early",
                span,
                format!("expected {expected}"),
            ))?;
            self.ended_early = true;
            return Ok(None);
        }
        let gap = if std::mem::replace(&mut self.started, true) { Gap::Space } else { Gap::Line };
        self.scanner.take(gap).map(Some)
    }

    /// Whether the line ends here, and what follows is not its wrapped remainder.
    fn next_line_is_its_own(&mut self) -> bool {
        let scanner = &mut *self.scanner;
        scanner.peek(0).follows_line_end()
            && (scanner.is_strict() || scanner.peek(0).is("0") || starts_intersection(scanner))
    }

    pub fn point(&mut self, row: &str, col: &str) -> Result<Option<Point>, Stop> {
        let (row, col) = (self.coordinate(row)?, self.coordinate(col)?);
        Ok(row.zip(col).and_then(|(row, col)| Point::new(row, col)))
    }

    fn coordinate(&mut self, expected: &str) -> Result<Option<u16>, Stop> {
        let Some(word) = self.field(expected)? else { return Ok(None) };
        let out_of_range = |limit: u16, label: &str| {
            let message =
                format!("{expected} is {}, but must be from 1 to {limit}", quoted(word.text()));
            Diagnostic::new(message, word.span(), label)
        };
        let limit = if self.scanner.is_strict() { JUDGE_SIDE } else { Point::MAX };
        let fault = match word.number() {
            None => word.unexpected(expected),
            Some(..=0) => out_of_range(limit, "the top left intersection is (1,1)"),
            Some(number) if number > i64::from(limit) => out_of_range(limit, "past the limit"),
            Some(number) => {
                self.scanner.spelling(&word, || number.to_string())?;
                return Ok(Some(number as u16));
            }
        };
        self.scanner.reject(fault).map(|()| None)
    }
}

/// Whether two numbers and a sign come next, on one line.
pub fn starts_intersection(scanner: &mut Scanner<'_>) -> bool {
    (0..2)
        .all(|index| scanner.peek(index).number().is_some() && !scanner.line_ends_after(index + 1))
        && scanner.peek(2).parse(sign).is_some()
}
