//! Things that a report may say, as values that can be made only from the runs that would have
//! refuted them.

pub mod dependence;
pub mod pattern;
pub mod slowness;
