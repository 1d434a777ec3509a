//! A package in memory, and the ways to save it.

use std::io;
use std::path::Path;

use finalist_problem::Problem;

use crate::added::Added;
use crate::contents::Contents;
use crate::files::{self, Files};
use crate::refusal::Refusal;
use crate::secret::SecretFile;
use crate::version::Version;
use crate::{extras, fps, hydro, icpc, luogu};

/// A package in memory.
#[derive(Debug)]
pub struct Package {
    /// Each file's path, with `/` between its parts, and its content.
    pub files: Files,
    /// The secret test data.
    pub secret: Vec<SecretFile>,
    /// What a coach needs besides, if the format has no place for it.
    pub extras: Files,
    pub(crate) version: Version,
    pub(crate) has_checker: bool,
}

impl Package {
    /// The package for `seed`. Its data fails every known mistake.
    pub fn new<P: Problem>(version: Version, seed: u64) -> Self {
        Self::with_added::<P>(version, seed, Vec::new())
            .expect("our own data is within every limit")
    }

    /// The same, with a coach's own tests after the generated ones.
    pub fn with_added<P: Problem>(
        version: Version,
        seed: u64,
        added: Vec<Added<P::Case>>,
    ) -> Result<Self, Refusal> {
        let contents = Contents::new::<P>(seed, &added)?;
        let mut files = match version {
            Version::Legacy | Version::V2025_09 => icpc::write(&contents, version),
            Version::Hydro => hydro::write(&contents)?,
            Version::Luogu => luogu::write(&contents)?,
            Version::Fps => fps::write(&contents),
        };
        let mut extras = extras::to_read(&contents, version);
        match version.is_icpc() {
            true => files.append(&mut extras),
            false => extras.extend(extras::to_paste(&contents, version)),
        }
        let has_checker = contents.checker.is_some();
        let secret = contents.tests.into_iter().map(|test| test.file).collect();
        Ok(Self { files, secret, extras, version, has_checker })
    }

    /// Fails unless `folder` is empty or does not exist.
    pub fn check_folder(folder: &Path) -> io::Result<()> {
        files::check_folder(folder)
    }

    /// Writes the package into such a `folder`, where it appears whole or not at all.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        files::write_folder(&self.files, folder)
    }

    /// The same for the [extras](Self::extras).
    pub fn write_extras(&self, folder: &Path) -> io::Result<()> {
        files::write_folder(&self.extras, folder)
    }

    /// The package as one file. That is a zip, unless it is HUSTOJ's XML and not `is_zip`.
    pub fn to_file(&self, is_zip: bool) -> io::Result<Vec<u8>> {
        match &self.files[..] {
            [(_, xml)] if self.version == Version::Fps && !is_zip => Ok(xml.clone()),
            _ => files::zip(&self.files),
        }
    }
}
