use std::fmt;

use crate::Heading;

/// An intersection. (1,1) is the top left. It displays as `(row,col)`, and sorts row by row.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    row: u16,
    col: u16,
}

impl Point {
    /// The highest row and the highest column.
    pub const MAX: u16 = 4096;

    /// The point, or `None` unless both coordinates are from 1 to [`Self::MAX`].
    #[inline]
    pub const fn new(row: u16, col: u16) -> Option<Self> {
        match (row, col) {
            (1..=Self::MAX, 1..=Self::MAX) => Some(Self { row, col }),
            _ => None,
        }
    }

    /// The row, counted from the top.
    #[inline]
    pub const fn row(self) -> u16 {
        self.row
    }

    /// The column, counted from the left.
    #[inline]
    pub const fn col(self) -> u16 {
        self.col
    }

    /// The neighbour in that direction, or `None` if it is off the grid.
    #[inline]
    pub const fn step(self, heading: Heading) -> Option<Self> {
        let (rows, cols) = heading.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// The direction of `other`, or `None` if it is not a neighbour.
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.step(heading) == Some(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
