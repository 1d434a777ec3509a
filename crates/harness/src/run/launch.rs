//! How to start a program or a tool.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use finalist_hunt::{Arguments, Limits};

use super::streams::last_words;
use crate::confine::{self, Walls, toolchain};
use crate::group::{Group, StackRequest};
use crate::{Error, start};

/// No file may outgrow the limit on output by more than this, however seldom we get to look.
/// It leaves room for a compiler's results.
const FILE_SLACK: u64 = 192 << 20;

/// How to start something.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    /// What follows them, and may differ from run to run.
    pub arguments: Arguments,
    pub variables: Vec<(&'static str, OsString)>,
    /// Whether it runs in an empty folder, where it can overwrite nothing by a plain name.
    pub in_scratch: bool,
    /// Where it runs otherwise, if not in our own folder.
    pub folder: Option<PathBuf>,
    /// How to make it print its stack at a limit.
    pub stack_request: Option<StackRequest>,
    /// Whether all of its standard error is wanted, and not only the two ends.
    pub keeps_whole_log: bool,
    /// What it may reach, if it is confined.
    pub walls: Option<Walls>,
}

impl From<Vec<OsString>> for Launch {
    fn from(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }
}

impl Launch {
    /// Starts `command`, which is this launch's in the folder `scratch`, and gives the moment too.
    pub(super) fn spawn(
        &self,
        mut command: Command,
        scratch: &Path,
        limits: Limits,
    ) -> Result<(Instant, Group), Error> {
        let mut spawn = || (Instant::now(), Group::spawn(&mut command));
        let (start, group) = match &self.walls {
            Some(walls) => confine::inside(walls, scratch, spawn)?,
            None => spawn(),
        };
        let group = group.map_err(|error| start::explain(&self.words[0], error))?;
        if self.in_scratch || self.walls.is_some() {
            group.cap_files(limits.output + FILE_SLACK);
        }
        // On Windows, a virus scanner can hold up the first start of a new program for seconds.
        Ok((if cfg!(windows) { Instant::now() } else { start }, group))
    }

    pub(super) fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        if self.walls.as_ref().is_some_and(|walls| walls.hides_variables) {
            command
                .env_clear()
                .envs(env::vars_os().filter(|(name, _)| toolchain::needs_variable(name)));
        }
        if self.in_scratch {
            command.current_dir(scratch).env("TMPDIR", scratch);
        } else if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.args(&self.words[1..]).args(last_words(&self.arguments, scratch));
        command.envs(self.variables.iter().cloned());
        command
    }
}
