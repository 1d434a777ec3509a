use std::fmt;

use crate::search::Search;
use crate::{Margin, Move, Position};

/// Finds exact values. It owns a table that it reuses, so keep one per thread.
pub struct Solver {
    search: Search,
}

impl Solver {
    /// A solver that uses the fastest instructions this processor has.
    pub fn new() -> Self {
        Self { search: Search::new(true) }
    }

    /// A solver that uses no vector instructions. Its values are the same.
    pub fn portable() -> Self {
        Self { search: Search::new(false) }
    }

    /// The final margin when both play perfectly from `position`, points so far included.
    pub fn value(&mut self, position: &Position) -> Margin {
        self.search.value(position)
    }

    /// Each legal move with the [value](Self::value) of the position after it, in the order
    /// of [`Position::legal_moves`].
    pub fn move_values(&mut self, position: &Position) -> Vec<(Move, Margin)> {
        position.successors().map(|(legal, after)| (legal, self.value(&after))).collect()
    }

    /// The first legal move that keeps the position's value, or `None` when the game is over.
    pub fn best_move(&mut self, position: &Position) -> Option<Move> {
        let mover = position.to_move();
        let values = self.move_values(position).into_iter();
        values.min_by_key(|(_, margin)| -margin.of(mover)).map(|(best, _)| best)
    }

    /// The [best move](Self::best_move) of every turn to the end of the game.
    pub fn best_line(&mut self, position: &Position) -> Vec<Move> {
        let mut position = *position;
        std::iter::from_fn(|| {
            let best = self.best_move(&position)?;
            position.play(best).ok().map(|_| best)
        })
        .collect()
    }

    /// How many positions this solver has searched: a measure of work that depends on the
    /// release and on whether vector instructions are used, but not on the machine's speed.
    pub const fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
