//! Keeps a build or a run to its own files, and off the network.

#[cfg(target_os = "linux")]
mod linux;
pub mod toolchain;

#[cfg(not(target_os = "linux"))]
use std::io;
use std::path::{Path, PathBuf};

#[cfg(target_os = "linux")]
pub use self::linux::{inside, is_possible};

/// What a process and its descendants may reach, besides the folder that they run in.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    /// Files and folders to read and to run. Those that do not exist are left out.
    pub readable: Vec<PathBuf>,
    /// The folder in which a build leaves its result. A run has none.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines"))]
    pub workshop: Option<PathBuf>,
    /// Whether it gets only the environment variables that a toolchain needs.
    pub hides_variables: bool,
}

impl Walls {
    /// The same walls, with `paths` to read as well.
    pub fn reading(&self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut walls = self.clone();
        walls.readable.extend(paths);
        walls
    }

    /// The readable folder that holds `secret`, if there is one.
    pub fn exposing(&self, secret: &Path) -> Option<PathBuf> {
        let secret = secret.canonicalize().ok()?;
        let mut folders = self.readable.iter().flat_map(|path| path.canonicalize());
        folders.find(|folder| secret.starts_with(folder))
    }
}

#[cfg(not(target_os = "linux"))]
pub const fn is_possible() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn inside<T>(_walls: &Walls, _folder: &Path, _start: impl FnOnce() -> T) -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}
