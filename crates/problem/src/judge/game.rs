//! What a kit whose programs search a game tree knows of that tree.
//!
//! The game has two players, and its tree has the same shape whatever the numbers in a case are.
//! All points are counted as the lead of the first of [`GameTree::players`].

use finalist_words::Phrase;

/// The right tree of a case.
pub struct GameTree<C> {
    /// The players' names.
    pub players: [&'static str; 2],
    /// How many positions it has.
    pub size: fn(&C) -> usize,
    /// Its positions, each before those that follow from it.
    pub positions: fn(&C) -> Vec<Position>,
    /// Two cases of a middling size that differ only in their numbers. If the given case is
    /// smaller, they begin as it does.
    pub twins: fn(&C) -> [C; 2],
    /// The result that a program's output gives for the case.
    pub answered: fn(&C, &[u8]) -> Option<i64>,
    /// The position that is reached by taking the moves with these indices.
    pub scene: fn(&C, &[usize]) -> Scene,
}

/// One node of the tree.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// How many moves lead to it.
    pub depth: usize,
    /// Whether the first player is to move.
    pub is_firsts_turn: bool,
    /// Whether the last of them only mirrors the move that is listed before it.
    pub is_mirrored: bool,
    /// The points that those moves have scored.
    pub scored: i32,
    /// The final result, if both play perfectly from here.
    pub result: i32,
}

/// A position, as it is shown to a person.
pub struct Scene {
    /// The notation of the moves that lead to it.
    pub played: Vec<String>,
    /// The notation of its legal moves, in the order of the tree.
    pub moves: Vec<String>,
    /// Whose turn it is.
    pub mover: &'static str,
    /// The position, drawn in lines of text.
    pub picture: Phrase,
}
