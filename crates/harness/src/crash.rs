//! Tells a crash from an exit on Windows, where both are only a code.

use finalist_hunt::Death;

const SIGABRT: i32 = 6;
/// What the C library's `abort` exits with.
const ABORTED: i32 = 3;

/// The system's own codes take the place of signals. A program's `return -1` is none of them.
#[cfg(windows)]
pub const fn of_code(code: i32) -> Death {
    let is_status = matches!(code as u32 >> 16, 0x8000 | 0xC000);
    if is_status { Death::Signal(code) } else { Death::Exit(code) }
}

/// Only its last words tell an abort from a `return 3`.
pub fn with_abort(death: Death, stderr: &[u8]) -> Death {
    let marks = ["terminate called", "Assertion failed", "requested the Runtime to terminate"];
    let is_abort = cfg!(windows)
        && death == Death::Exit(ABORTED)
        && marks.iter().any(|mark| String::from_utf8_lossy(stderr).contains(mark));
    if is_abort { Death::Signal(SIGABRT) } else { death }
}
