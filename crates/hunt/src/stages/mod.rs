//! The steps of a hunt. Each is given a runner and what is known so far, and returns what it has
//! learnt. Only the course of the hunt writes to the ledger, and only a runner to its corpus.

pub mod blockers;
mod experiment;
pub mod file;
mod inside;
pub mod layout;
mod likeness;
pub mod locate;
pub mod mend;
pub mod pass;
mod pool;
pub mod predict;
mod rule;
mod several;
pub mod shrink;
pub mod single;
pub mod slips;
pub mod steadiness;
pub mod study;
pub mod survey;
pub mod sweep;
pub mod time_out;
mod twins;
mod when;
