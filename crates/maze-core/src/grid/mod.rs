//! Where a maze keeps its signs.
//!
//! A flat array is fastest, but two signs in opposite corners must not cost 32 MB. So the array
//! covers a window that starts around the entrance and grows only when enough signs have come to
//! pay for it. Until then, signs outside the window wait in a map.

mod writers;

use std::collections::BTreeMap;
use std::hint::black_box;

pub use self::writers::{JudgeGrid, Writer};
use crate::{Heading, Point, Signs};

/// The length of a row of the judge's grid, with its ring.
pub const JUDGE_STRIDE: usize = 11;
pub const JUDGE_CELLS: usize = JUDGE_STRIDE * JUDGE_STRIDE;

/// The array may take this many cells for each write, beyond [`FREE_CELLS`].
const CELLS_PER_WRITE: usize = 64;
const FREE_CELLS: usize = 1024;

/// From a cell to its neighbour, in rows of `stride` cells.
#[inline]
pub const fn cell_offset(heading: Heading, stride: usize) -> isize {
    let (rows, cols) = heading.offset();
    rows as isize * stride as isize + cols as isize
}

/// A run of rows or columns.
#[derive(Clone, Copy)]
struct Span {
    first: u16,
    len: u16,
}

impl Span {
    /// Nine in a row, which is all of a judge's grid if `middle` is on it.
    #[inline]
    fn around(middle: u16) -> Self {
        let first = if middle <= 9 { 1 } else { (middle - 4).min(Point::MAX - 8) };
        Self { first, len: 9 }
    }

    fn end(self) -> u16 {
        self.first + self.len
    }

    fn including(self, coordinate: u16) -> Self {
        let first = self.first.min(coordinate);
        Self { first, len: self.end().max(coordinate + 1) - first }
    }

    /// Covers `needed`, and at least doubles on a side that moves, so that growth is rare.
    fn grown_to(self, needed: Self) -> Self {
        let mut grown = needed;
        if needed.first < self.first {
            grown = grown.including(self.first.saturating_sub(self.len).max(1));
        }
        if needed.end() > self.end() {
            grown = grown.including((self.end() + self.len - 1).min(Point::MAX));
        }
        grown
    }
}

/// A rectangle of the grid, laid out row by row inside a ring of cells without signs.
/// The ring lets a search step out of the rectangle without a test.
#[derive(Clone, Copy)]
pub struct Window {
    rows: Span,
    cols: Span,
}

impl Window {
    #[inline]
    pub fn stride(self) -> usize {
        usize::from(self.cols.len) + 2
    }

    fn cell_count(self) -> usize {
        (usize::from(self.rows.len) + 2) * self.stride()
    }

    /// The cell of a point in the rectangle or on its ring.
    pub fn cell(self, point: Point) -> Option<usize> {
        let row = (point.row() + 1).checked_sub(self.rows.first)?;
        let col = (point.col() + 1).checked_sub(self.cols.first)?;
        (row < self.rows.len + 2 && col < self.cols.len + 2)
            .then(|| usize::from(row) * self.stride() + usize::from(col))
    }

    /// The cell of a point in the rectangle.
    #[inline]
    fn inner_cell(self, point: Point) -> Option<usize> {
        let row = point.row().wrapping_sub(self.rows.first);
        let col = point.col().wrapping_sub(self.cols.first);
        (row < self.rows.len && col < self.cols.len)
            .then(|| (usize::from(row) + 1) * self.stride() + usize::from(col) + 1)
    }

    /// The point of a cell in the rectangle.
    fn point(self, cell: usize) -> Option<Point> {
        let [row, col] = [cell / self.stride(), cell % self.stride()].map(|index| index as u16);
        Point::new(self.rows.first + row - 1, self.cols.first + col - 1)
    }
}

#[derive(Clone)]
pub struct Grid {
    window: Window,
    cells: Vec<u16>,
    outside: BTreeMap<Point, Signs>,
    /// Covers the window and everything outside it.
    hull: Window,
    writes: usize,
}

impl Grid {
    #[inline]
    pub fn around(point: Point) -> Self {
        let window = Window { rows: Span::around(point.row()), cols: Span::around(point.col()) };
        // Zeroed memory would bypass the allocator's cache of small blocks.
        let cells = black_box(&[0; JUDGE_CELLS]).to_vec();
        Self { window, cells, outside: BTreeMap::new(), hull: window, writes: 0 }
    }

    /// The window and its cells, if they hold every sign.
    pub fn flat(&self) -> Option<(Window, &[u16])> {
        self.outside.is_empty().then_some((self.window, &self.cells))
    }

    /// Roughly how many cells the storage takes.
    pub fn footprint(&self) -> usize {
        self.cells.len() + 8 * self.outside.len()
    }

    pub fn get(&self, point: Point) -> Signs {
        match self.window.inner_cell(point) {
            Some(cell) => Signs(self.cells[cell]),
            None => self.outside.get(&point).copied().unwrap_or_default(),
        }
    }

    #[inline]
    pub fn update(&mut self, point: Point, change: impl FnOnce(Signs) -> Signs) {
        self.writes += 1;
        match self.window.inner_cell(point) {
            Some(cell) => self.cells[cell] = change(Signs(self.cells[cell])).0,
            None => self.set_outside(point, change(self.get(point))),
        }
    }

    /// The intersections that have a sign, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, Signs)> {
        let signed = self.cells.iter().enumerate().filter(|&(_, &signs)| signs != 0);
        let inside =
            signed.filter_map(|(cell, &signs)| Some((self.window.point(cell)?, Signs(signs))));
        let mut inside = inside.peekable();
        let mut outside = self.outside.iter().map(|(&point, &signs)| (point, signs)).peekable();
        std::iter::from_fn(move || match (inside.peek(), outside.peek()) {
            (Some(near), Some(far)) if far.0 < near.0 => outside.next(),
            _ => inside.next().or_else(|| outside.next()),
        })
        .filter(|&(_, signs)| signs != Signs::NONE)
    }

    #[cold]
    fn set_outside(&mut self, point: Point, signs: Signs) {
        self.hull.rows = self.hull.rows.including(point.row());
        self.hull.cols = self.hull.cols.including(point.col());
        if self.hull.cell_count() <= FREE_CELLS + self.writes.saturating_mul(CELLS_PER_WRITE) {
            self.grow();
        }
        match self.window.inner_cell(point) {
            Some(cell) => self.cells[cell] = signs.0,
            None => _ = self.outside.insert(point, signs),
        }
    }

    fn grow(&mut self) {
        let old = self.window;
        let new = Window {
            rows: old.rows.grown_to(self.hull.rows),
            cols: old.cols.grown_to(self.hull.cols),
        };
        let top = usize::from(old.rows.first - new.rows.first);
        let left = usize::from(old.cols.first - new.cols.first);
        if top == 0 && new.stride() == old.stride() {
            // Signs mostly come row by row, and rows at the end need no copy.
            self.cells.resize(new.cell_count(), 0);
        } else {
            let before = std::mem::replace(&mut self.cells, vec![0; new.cell_count()]);
            let rows = self.cells.chunks_mut(new.stride()).skip(top);
            for (to, from) in rows.zip(before.chunks(old.stride())) {
                to[left..][..from.len()].copy_from_slice(from);
            }
        }
        for (point, signs) in std::mem::take(&mut self.outside) {
            self.cells[new.inner_cell(point).expect("the window covers the hull")] = signs.0;
        }
        (self.window, self.hull) = (new, new);
    }
}
