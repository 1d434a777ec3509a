//! One run of a program.
//!
//! Its three streams are files, not pipes. So it cannot block us by leaving its input unread,
//! and neither can a stray descendant by holding its output open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use finalist_hunt::{Death, INPUT_FILE, Limits, OUTPUT_FILE, Run};
use walkdir::{DirEntry, WalkDir};

use crate::confine::{self, Walls, toolchain};
use crate::group::{Group, StackRequest};
use crate::{Error, crash, pause, start};

/// So many bytes are kept of each end of standard error.
const STDERR_KEPT: u64 = 128 << 10;
/// Debugging output is no fault, but it must not fill the disk.
const STDERR_ON_DISK: u64 = 16 << 20;
/// No file may outgrow the limit on output by more than this, however seldom we get to look.
/// It leaves room for a compiler's results.
const FILE_SLACK: u64 = 192 << 20;
/// The least room that a file takes on a disk.
const BLOCK: usize = 4096;
const ERRORS_FILE: &str = "finalist-errors";
/// Most runs are over sooner, and looking into them would only slow them.
const FIRST_LOOK: Duration = Duration::from_millis(5);
/// How long a stuck program gets to print its stack.
const STACK_TIME: Duration = Duration::from_millis(1500);

/// How to start something.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// Whether it runs in an empty folder, where it can overwrite nothing by a plain name.
    pub in_scratch: bool,
    /// Where it runs otherwise, if not in our own folder.
    pub folder: Option<PathBuf>,
    /// How to make it print its stack at a limit.
    pub stack_request: Option<StackRequest>,
    /// What it may reach, if it is confined.
    pub walls: Option<Walls>,
}

impl From<Vec<OsString>> for Launch {
    fn from(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }
}

/// Runs `launch` on `input`. It gives up as soon as `stop` says so.
pub fn run(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    stop: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    loop {
        let _running = pause::running();
        match attempt(launch, input, limits, &|| stop() || pause::is_wanted()) {
            Err(Error::Interrupted) if !stop() => {}
            ended => return ended,
        }
    }
}

fn attempt(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    stop: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(folder.join(INPUT_FILE), input)?;
    let (stdout, mut stderr) =
        (stream(&folder.join(OUTPUT_FILE))?, stream(&folder.join(ERRORS_FILE))?);
    let mut command = launch.command(folder);
    command.stdin(File::open(folder.join(INPUT_FILE))?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let mut spawn = || (Instant::now(), Group::spawn(&mut command));
    let (start, group) = match &launch.walls {
        Some(walls) => confine::inside(walls, folder, spawn)?,
        None => spawn(),
    };
    let mut group = group.map_err(|error| start::explain(&launch.words[0], error))?;
    if launch.in_scratch || launch.walls.is_some() {
        group.cap_files(limits.output + FILE_SLACK);
    }
    // On Windows, a virus scanner can hold up the first start of a new program for seconds.
    let start = if cfg!(windows) { Instant::now() } else { start };
    let fills_the_disk = || launch.in_scratch && holds_more_than(limits.output, folder);
    let (mut clock, mut is_alive, mut waited) = (Clock::default(), true, Duration::ZERO);
    let mut memory = None;
    let death = loop {
        let (status, elapsed) = (group.poll()?, start.elapsed());
        is_alive &= status.is_none();
        let usage = (is_alive && elapsed > FIRST_LOOK).then(|| group.usage()).flatten();
        memory = memory.max(usage.map(|usage| usage.resident_bytes));
        let charged = clock.charge(elapsed, usage.and_then(|usage| usage.work));
        waited = if is_alive { elapsed - charged } else { waited };
        match status {
            _ if stop() => return Err(Error::Interrupted),
            _ if stdout.metadata()?.len() > limits.output => {
                break Some(Death::Flood(limits.output));
            }
            _ if (!is_alive || elapsed > FIRST_LOOK) && fills_the_disk() => {
                break Some(Death::Files(limits.output));
            }
            Some(death) => break death,
            None if charged > limits.time => break Some(Death::Time(limits.time)),
            None if usage.is_some_and(|usage| usage.resident_bytes > limits.memory) => {
                break Some(Death::Memory(limits.memory));
            }
            None => {}
        }
        if stderr.metadata()?.len() > STDERR_ON_DISK {
            stderr.rewind()?;
            stderr.set_len(0)?;
        }
        thread::sleep((elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    };
    let time = start.elapsed() - waited;
    if let Some(request) = launch.stack_request.filter(|_| is_alive) {
        wait_for_stack(&mut group, request, folder, stop)?;
    }
    // Our looks may have missed a short peak.
    let was_too_large = group.end().is_some_and(|peak| peak > limits.memory);
    let death = if was_too_large && !is_alive { Some(Death::Memory(limits.memory)) } else { death };

    let tail = stderr.metadata()?.len().saturating_sub(STDERR_KEPT).max(STDERR_KEPT);
    let said = [part(&stderr, 0, STDERR_KEPT)?, part(&stderr, tail, STDERR_KEPT)?].concat();
    // On a full disk the output is cut short, which is no fault of the program. This write tells.
    stderr.write_all(&[0; BLOCK])?;
    let death = death.map(|death| crash::with_abort(death, &said));
    let stdout = part(&stdout, 0, limits.output)?;
    Ok(Run { death, stdout, stderr: said, time, memory, doubt: None })
}

impl Launch {
    fn command(&self, scratch: &Path) -> Command {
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
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        command
    }
}

fn wait_for_stack(
    group: &mut Group,
    request: StackRequest,
    folder: &Path,
    stop: &dyn Fn() -> bool,
) -> io::Result<()> {
    let (asked, patience) = (Instant::now(), request.time().unwrap_or(STACK_TIME));
    if group.ask_for_stack(request, folder) {
        while group.poll()?.is_none() && asked.elapsed() < patience && !stop() {
            thread::sleep(Duration::from_millis(5));
        }
    }
    Ok(())
}

/// Whether the files that a program has made in `folder` take more than so many `bytes`.
fn holds_more_than(bytes: u64, folder: &Path) -> bool {
    let is_stream = |entry: &DirEntry| {
        entry.depth() == 1
            && [INPUT_FILE, OUTPUT_FILE, ERRORS_FILE].iter().any(|&own| entry.file_name() == own)
    };
    let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    let mut total = 0;
    entries.filter(|entry| !is_stream(entry)).any(|entry| {
        total += entry.metadata().map_or(0, |file| file.len()).max(BLOCK as u64);
        total > bytes
    })
}

/// Windows cannot empty a file that is open only to append, and MSYS programs cannot write to one.
fn stream(path: &Path) -> io::Result<File> {
    File::options().create_new(true).read(true).write(true).append(cfg!(unix)).open(path)
}

fn part(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Counts the time that a program computes or sleeps, but not the time that it waits for a core.
#[derive(Default)]
struct Clock {
    last_look: Duration,
    asleep: Duration,
}

impl Clock {
    /// `seen` is the processor time so far and whether the program wants more, where that is known.
    fn charge(&mut self, elapsed: Duration, seen: Option<(Duration, bool)>) -> Duration {
        let since = elapsed - std::mem::replace(&mut self.last_look, elapsed);
        let Some((processor_time, is_runnable)) = seen else { return elapsed };
        self.asleep += if is_runnable { Duration::ZERO } else { since };
        elapsed.min(processor_time + self.asleep)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_is_not_charged() {
        let (mut clock, time) = (Clock::default(), Duration::from_secs);
        assert_eq!(clock.charge(time(10), Some((time(1), true))), time(1));
        assert_eq!(clock.charge(time(13), Some((time(1), false))), time(4));
        assert_eq!(clock.charge(time(14), Some((time(40), true))), time(14));
        assert_eq!(clock.charge(time(15), None), time(15));
    }
}
