//! A child and everything that it starts, which all end together.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::time::Duration;

pub use self::system::Group;
#[cfg(target_os = "linux")]
pub use self::system::usage_of;

/// What a group has taken so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    /// The processor time, and whether some thread is computing or waiting for a core or a disk.
    pub work: Option<(Duration, bool)>,
}

/// The signal on which a program prints its stack.
#[derive(Clone, Copy, Debug)]
pub enum StackRequest {
    /// It then ends.
    Abort,
    /// Java then goes on.
    Quit,
}

impl StackRequest {
    /// How long to wait, if the program will not end by itself.
    pub const fn time(self) -> Option<Duration> {
        match self {
            Self::Abort => None,
            Self::Quit => Some(Duration::from_millis(300)),
        }
    }
}
