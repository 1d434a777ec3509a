//! The game's tree, to hold a program's own search against.

use finalist_cards_parser::Game;
use finalist_problem::game::GameTree;

pub const TREE: GameTree<Game> = GameTree(std::marker::PhantomData);
