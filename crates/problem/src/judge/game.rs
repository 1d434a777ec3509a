//! What a kit whose programs search a game tree knows of that tree.

/// The right tree of a case.
pub struct GameTree<C>(pub std::marker::PhantomData<fn(&C)>);
