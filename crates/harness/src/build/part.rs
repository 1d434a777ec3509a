//! A part of a build that is the same for many sources, and so is compiled once into the cache.

use std::fs;
use std::path::{Path, PathBuf};

use super::cache::Entry;
use super::run_tool;
use crate::run::Launch;

pub struct Part {
    pub entry: Entry,
    /// The compiler with its options, the language included.
    command: Launch,
    text: String,
    /// That of the result, in the entry.
    name: &'static str,
}

impl Part {
    /// The name of its text, in the entry.
    pub const SOURCE: &str = "finalist.h";

    /// `version` is what the compiler says of itself.
    pub fn new(command: Launch, version: &[u8], text: String, name: &'static str) -> Option<Self> {
        let entry = Entry::of((&command.words, version, &text, name))?;
        Some(Self { entry, command, text, name })
    }

    pub fn path(&self) -> PathBuf {
        self.entry.path.join(self.name)
    }

    pub fn make_if_missing(&self, stop: &dyn Fn() -> bool) {
        if !self.entry.is_there() {
            self.entry.make(|folder| self.compile_in(folder, stop));
        }
    }

    fn compile_in(&self, folder: &Path, stop: &dyn Fn() -> bool) -> Option<()> {
        let (source, result) = (folder.join(Self::SOURCE), folder.join(self.name));
        fs::write(&source, &self.text).ok()?;
        let mut command = self.command.clone();
        command.words.extend(words!["-c", source, "-o", result]);
        command.variables.extend(["TMPDIR", "TMP"].map(|name| (name, folder.into())));
        run_tool(command, stop).ok().map(drop)
    }
}
