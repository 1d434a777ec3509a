//! One build in progress: its folders, its walls, and how it calls a tool.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs};

use finalist_hunt::{Death, Limits, Run, Source, Standard};
use finalist_syntax::visible;
use finalist_words::say;

use super::batch::Membership;
use crate::Error;
use crate::confine::{Walls, toolchain};
use crate::run::{Launch, run};

const BUILD_LIMITS: Limits = Limits::new(Duration::from_secs(120), 64 << 20, 4 << 30);

/// How a source is built and run, whatever its text.
#[derive(Clone, Debug)]
pub struct Setting {
    pub arguments: Vec<OsString>,
    pub is_confined: bool,
    /// The folder that it may read, if that is wider than the one that the source lies in.
    pub own_files: Option<PathBuf>,
    pub batch: Option<Membership>,
    /// Whether it is a generator, a reference or a checker, which seldom needs a checked run.
    pub is_helper: bool,
    /// Whether the sanitizers start, once that is known of the program or of a copy.
    pub sanitizers_start: Arc<OnceLock<bool>>,
    /// The version of C or C++ by which the program has been built.
    pub standard: OnceLock<Option<&'static Standard>>,
}

impl Setting {
    /// For the user's own program.
    pub fn own(arguments: &[OsString], is_confined: bool) -> Self {
        Self {
            arguments: arguments.into(),
            is_confined,
            own_files: None,
            batch: None,
            is_helper: false,
            sanitizers_start: Arc::default(),
            standard: OnceLock::new(),
        }
    }
}

pub struct Site<'a> {
    pub source: &'a Source,
    /// The source as a file: the user's own, or a copy.
    pub path: PathBuf,
    /// The source's folder, where headers and modules may lie.
    pub home: &'a Path,
    /// Where the build leaves its results.
    pub folder: &'a Path,
    pub setting: &'a Setting,
    pub stop: &'a AtomicBool,
}

impl Site<'_> {
    pub fn write(&self, name: &str, text: &[u8]) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn binary(&self, name: &str) -> PathBuf {
        self.folder.join(name).with_extension(env::consts::EXE_EXTENSION)
    }

    /// The walls of the program and its tools, which are installed in `tools`.
    pub fn walls(&self, tools: Vec<PathBuf>) -> Result<Option<Walls>, Error> {
        let Setting { is_confined: true, own_files, batch, .. } = self.setting else {
            return Ok(None);
        };
        let shared = Walls {
            readable: [toolchain::system(), tools].concat(),
            workshop: None,
            hides_variables: batch.is_some(),
        };
        let scratch = env::temp_dir();
        for secret in batch.iter().flat_map(|batch| batch.secrets.iter().chain([&scratch])) {
            if let Some(folder) = shared.exposing(secret) {
                let [secret, folder] =
                    [secret, &folder].map(|path| visible(path.as_os_str().as_encoded_bytes()));
                return Err(Error::Tools(say!("secret-in-toolchain", secret, folder)));
            }
        }
        // The source may be a link into another folder.
        let own = [own_files.as_deref().unwrap_or(self.home), &self.path, self.folder];
        Ok(Some(shared.reading(own.map(Path::to_owned))))
    }

    /// How to start a tool that reads the source and writes into the build's folder.
    pub fn tool(&self, words: Vec<OsString>, walls: Option<&Walls>) -> Launch {
        let walls =
            walls.map(|walls| Walls { workshop: Some(self.folder.into()), ..walls.clone() });
        let mut launch = Launch { walls, ..words.into() };
        launch.variables.extend(["TMPDIR", "TMP"].map(|name| (name, self.folder.into())));
        // A cache of builds lies outside the walls.
        launch.variables.extend(launch.walls.is_some().then(|| ("CCACHE_DISABLE", "1".into())));
        launch
    }

    /// Runs a tool, which must succeed. Its complaints do not show our scratch folders.
    pub fn launch(&self, launch: Launch) -> Result<Run, Error> {
        run_tool(launch, &|| self.is_stopped()).map_err(|error| match error {
            Error::Build(log) => {
                let ours = self.setting.own_files.as_deref().into_iter().chain([self.folder]);
                Error::Build(ours.fold(log, without_folder))
            }
            other => other,
        })
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

fn without_folder(log: Vec<u8>, folder: &Path) -> Vec<u8> {
    let prefix = folder.join("");
    let (prefix, mut rest, mut kept) = (prefix.as_os_str().as_encoded_bytes(), &log[..], vec![]);
    while let Some(at) = memchr::memmem::find(rest, prefix) {
        kept.extend(&rest[..at]);
        rest = &rest[at + prefix.len()..];
    }
    [&kept, rest].concat()
}

/// Runs a tool, which must succeed.
pub fn run_tool(mut launch: Launch, stop: &dyn Fn() -> bool) -> Result<Run, Error> {
    // The warnings are read by their English words.
    launch.variables.extend([("LC_MESSAGES", "C".into()), ("LANGUAGE", "C".into())]);
    let ran = run(&launch, b"", BUILD_LIMITS, stop)?;
    match ran.death {
        None => Ok(ran),
        Some(Death::Exit(_) | Death::Signal(_)) => {
            Err(Error::Build([ran.stdout, ran.stderr].concat()))
        }
        Some(limit) => Err(Error::BuildLimit(limit)),
    }
}

/// The command in an environment `variable`, options included.
pub fn named_tool(variable: &str) -> Option<Vec<OsString>> {
    let named = env::var(variable).ok().filter(|named| !named.trim().is_empty())?;
    let words = if Path::new(&named).is_file() {
        vec![named.as_str()]
    } else {
        named.split_whitespace().collect()
    };
    let mut words: Vec<OsString> = words.into_iter().map(OsString::from).collect();
    // It must still be found from a scratch folder.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = std::path::absolute(&words[0]).map_or(words[0].clone(), OsString::from);
    }
    Some(words)
}
