//! The binary, used as a person would use it.

mod any;
mod bad_input;
mod cache;
mod check;
mod chinese;
mod chinese_reports;
mod design;
mod draw;
mod explain;
mod fix;
mod forgiving;
mod generate;
mod grade;
mod help;
mod hints;
mod inside;
mod package;
mod play;
mod saved_sources;
mod solve;
mod sources;
mod stress;
mod support;
mod test;
mod validate;
