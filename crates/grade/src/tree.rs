//! A folder or a zip, read into memory. From here on the two look alike.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::archive::{self, CLASS_ZIP, STUDENT_ZIP};
use crate::{ReadError, Reason};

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
    /// What the user named. A zip is known by its content, and any other file is wanted.
    pub fn root(self, path: &Path) -> Result<Node, ReadError> {
        let failed = |error| Reason::Io(error).of(path);
        if path.is_dir() {
            return self.folder(path);
        }
        let mut start = Vec::new();
        let mut file = File::open(path).map_err(failed)?;
        (&mut file)
            .take(archive::SIGNATURE.len() as u64)
            .read_to_end(&mut start)
            .map_err(failed)?;
        let node = match start == archive::SIGNATURE {
            true => archive::ensure_distinct(&file)
                .map_or_else(Node::Unusable, |()| archive::unpack(&file, self, CLASS_ZIP)),
            false => self.content(start.chain(file)).map_err(failed)?,
        };
        match node {
            Node::Unusable(reason) => Err(reason.of(path)),
            node => Ok(node),
        }
    }

    /// `node`, or what it leads to if it is a link.
    pub fn follow(self, node: Node) -> Result<Node, ReadError> {
        match node {
            Node::Link(path) if !path.exists() => Ok(Node::Unusable(Reason::BrokenLink)),
            Node::Link(path) => self.entry(&path),
            node => Ok(node),
        }
    }

    fn entry(self, path: &Path) -> Result<Node, ReadError> {
        let node = match path {
            _ if path.is_dir() => return self.folder(path),
            _ if !path.is_file() => Ok(Node::Other),
            _ if is_zip(path) => {
                File::open(path).map(|zip| archive::unpack(zip, self, STUDENT_ZIP))
            }
            _ if (self.is_wanted)(path) => File::open(path).and_then(|file| self.content(file)),
            _ => Ok(Node::Other),
        };
        node.map_err(|error| Reason::Io(error).of(path))
    }

    fn folder(self, path: &Path) -> Result<Node, ReadError> {
        let (failed, mut entries) = (|error| Reason::Io(error).of(path), Entries::new());
        for entry in fs::read_dir(path).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let (name, path) = (entry.file_name(), entry.path());
            if is_generated(&name)
                || path.canonicalize().is_ok_and(|at| self.excluded.contains(&at))
            {
                continue;
            }
            entries.insert(
                name,
                if path.is_symlink() { Node::Link(path) } else { self.entry(&path)? },
            );
        }
        Ok(Node::Folder(entries))
    }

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
