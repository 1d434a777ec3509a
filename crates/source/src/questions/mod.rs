//! What a [`Source`](crate::Source) can be asked. Each file has one subject, for all languages.

pub mod calls;
mod conditions;
pub mod files;
pub mod functions;
mod headers;
pub mod java;
pub mod literals;
pub mod loops;
mod prints;
mod stores;
mod waits;
