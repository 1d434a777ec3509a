//! A folder or a zip, read into memory. From here on the two look alike.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::Reason;

pub type Entries = BTreeMap<OsString, Node>;

#[derive(Debug)]
pub enum Node {
    File(Vec<u8>),
    /// A file whose content is of no use to us.
    Other,
    /// A zip is one too.
    Folder(Entries),
    /// It has not been followed.
    Link(PathBuf),
    Unusable(Reason),
}

/// Which files to read.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub is_wanted: fn(&Path) -> bool,
    pub most_file_bytes: u64,
    /// Whole paths, without links, to pass over.
    pub excluded: &'a [PathBuf],
}

impl Reader<'_> {
    pub fn content(self, file: impl Read) -> std::io::Result<Node> {
        let mut bytes = Vec::new();
        Ok(match file.take(self.most_file_bytes + 1).read_to_end(&mut bytes)? as u64 {
            size if size > self.most_file_bytes => {
                Node::Unusable(Reason::TooLarge(self.most_file_bytes))
            }
            _ => Node::File(bytes),
        })
    }
}

impl Node {
    /// Everything below it that is no folder, where `path` is its own.
    pub fn leaves(self, path: PathBuf) -> Vec<(PathBuf, Self)> {
        match self {
            Self::Folder(entries) => {
                entries.into_iter().flat_map(|(name, node)| node.leaves(path.join(name))).collect()
            }
            leaf => vec![(path, leaf)],
        }
    }
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

/// Whether a system, an editor or a build tool made the file or folder with this `name`.
pub fn is_generated(name: &OsStr) -> bool {
    const NAMES: [&str; 9] = [
        "__MACOSX",
        "Thumbs.db",
        "desktop.ini",
        "__pycache__",
        "venv",
        "site-packages",
        "node_modules",
        "CMakeFiles",
        "CMakeCache.txt",
    ];
    const STARTS: [&str; 4] = [".", "~$", "cmake-build-", "tempCodeRunnerFile."];
    let name = name.to_string_lossy();
    NAMES.contains(&&*name) || STARTS.iter().any(|start| name.starts_with(start))
}
