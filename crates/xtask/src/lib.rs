//! What the `xtask` command and the Criterion benchmarks share.

pub mod workload;

/// The manual's examples run here, because a published crate cannot reach outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
