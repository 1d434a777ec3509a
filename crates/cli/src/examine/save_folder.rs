//! The folder of `--save`. It remembers what we wrote there, so that a later run may replace that
//! and nothing else.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use finalist_words::say;

use crate::failure::{Failure, Outcome};
use crate::output;

const RECORD: &str = ".finalist-saved";
const HEADING: &str = "# Fingerprints of the files that finalist saved here, and may replace.\n";

pub struct SaveFolder<'a> {
    path: &'a Path,
    force: bool,
    /// Whether the record is there, and is no file of the user's with the same name.
    has_record: bool,
    fingerprints: BTreeSet<String>,
}

impl<'a> SaveFolder<'a> {
    pub fn open(path: &'a Path, force: bool) -> Outcome<Self> {
        let text = plain_file(&path.join(RECORD)).unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        let record = text.strip_prefix(HEADING);
        output::ensure_free(&path.join(RECORD), force || record.is_some())?;
        let fingerprints = record.unwrap_or_default().lines().map(String::from).collect();
        Ok(Self { path, force, has_record: record.is_some(), fingerprints })
    }

    /// Fails early, before work that could not be kept under one of these `names`.
    pub fn ensure_free(&self, names: impl IntoIterator<Item = PathBuf>) -> Outcome {
        names.into_iter().try_for_each(|name| {
            let path = self.path.join(&name);
            output::ensure_free(&path, self.force || self.own(&name).is_some())
                .map_err(|_| Failure::file("write", &path, say!("not-ours-force")))
        })
    }

    /// Writes each of `files`. One with no content is removed, if an earlier run left it.
    pub fn write<'b>(
        mut self,
        files: impl IntoIterator<Item = (PathBuf, Option<&'b [u8]>)>,
    ) -> Outcome {
        fs::create_dir_all(self.path).map_err(|error| Failure::io("create", self.path, error))?;
        let written = files.into_iter().try_for_each(|(name, bytes)| self.put(&name, bytes));
        let record =
            self.fingerprints.iter().fold(HEADING.to_owned(), |text, one| text + one + "\n");
        let may_replace = self.force || self.has_record;
        written.and(output::save(&self.path.join(RECORD), record.as_bytes(), may_replace))
    }

    fn put(&mut self, name: &Path, bytes: Option<&[u8]>) -> Outcome {
        let (path, own) = (self.path.join(name), self.own(name));
        let may_replace = self.force || own.is_some();
        if let Some(bytes) = bytes {
            let folder = path.parent().unwrap_or(self.path);
            fs::create_dir_all(folder).map_err(|error| Failure::io("create", folder, error))?;
            output::save(&path, bytes, may_replace)?;
        } else if may_replace && path.is_file() {
            fs::remove_file(&path).map_err(|error| Failure::io("remove", &path, error))?;
        }
        own.iter().for_each(|old| _ = self.fingerprints.remove(old));
        self.fingerprints.extend(bytes.map(|bytes| fingerprint(name, bytes)));
        Ok(())
    }

    /// The fingerprint of the file called `name`, if it is still as we wrote it.
    fn own(&self, name: &Path) -> Option<String> {
        let found = fingerprint(name, &plain_file(&self.path.join(name))?);
        self.fingerprints.contains(&found).then_some(found)
    }
}

/// A link is the user's, and a pipe would keep us waiting.
fn plain_file(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file).and_then(|_| fs::read(path).ok())
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
fn fingerprint(name: &Path, bytes: &[u8]) -> String {
    let all = name.as_os_str().as_encoded_bytes().iter().chain(&[0]).chain(bytes);
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", all.fold(0xcbf2_9ce4_8422_2325, step))
}
