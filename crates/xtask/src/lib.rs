//! What the `xtask` command and the Criterion benchmarks share.

pub mod workload;
