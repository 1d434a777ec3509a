/// How to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Reads whatever can mean only one thing, and stops at the first error.
    Forgiving,
    /// Forgiving, for somebody who is typing: never waits to see what follows the terminator.
    Terminal,
    /// Accepts exactly what the statement allows, and goes on after an error to find the rest.
    Strict,
}
