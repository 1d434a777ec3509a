//! Reads a file, a folder or a zip from the disk.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::archive::{self, CLASS_ZIP, STUDENT_ZIP};
use crate::tree::{Entries, Node, Reader, is_generated, is_zip};
use crate::{ReadError, Reason};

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
}
