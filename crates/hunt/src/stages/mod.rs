//! The steps of a hunt. Each takes a runner, may add its runs to the corpus, and returns what it
//! has learnt. It may read the ledger, but only the course of the hunt writes there.

pub mod blockers;
mod experiment;
pub mod file;
mod inside;
mod likeness;
mod locate;
mod mend;
pub mod predict;
mod rule;
mod several;
mod shrink;
pub mod single;
pub mod slips;
pub mod steadiness;
mod study;
pub mod survey;
pub mod sweep;
mod time_out;
