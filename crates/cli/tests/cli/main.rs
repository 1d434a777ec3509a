//! The binary, used as a person would use it.

mod bad_input;
mod check;
mod forgiving;
mod generate;
mod help;
mod solve;
mod stress;
mod support;
mod validate;
