//! What can be learnt from runs and logs. Nothing here asks for a run.

pub mod incident;
pub mod learn;
pub mod rule;
pub mod slip;
pub mod warning;

/// The lines of `text`, without their endings.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line))
}
