//! Judging an output, and finding out why it is wrong.

pub mod check;
pub mod clues;
pub mod fault;
pub mod game;
pub mod layout;
pub mod mistake;
pub mod streamed;
pub mod survey;
