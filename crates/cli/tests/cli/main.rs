//! The binary, used as a person would use it.

mod bad_input;
mod forgiving;
mod help;
mod solve;
mod support;
mod validate;
