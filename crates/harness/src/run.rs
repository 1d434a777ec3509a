//! One run of a program.
//!
//! Its three streams are files, not pipes. So it cannot block us by leaving its input unread,
//! and neither can a stray descendant by holding its output open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use finalist_syntax::visible;

use crate::Error;
use crate::group::Group;

/// The end of standard error is kept, up to this many bytes.
const STDERR_KEPT: u64 = 8 << 10;
/// Debugging output is no fault, but it must not fill the disk.
const STDERR_ON_DISK: u64 = 16 << 20;

/// What one run may take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Time on the clock.
    pub time: Duration,
    /// Bytes of standard output.
    pub output: u64,
    /// Bytes of resident memory. It is watched on Linux only.
    pub memory: u64,
}

impl Limits {
    /// The three limits.
    pub const fn new(time: Duration, output: u64, memory: u64) -> Self {
        Self { time, output, memory }
    }
}

/// A way for a run to end that no judge accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Death {
    /// A signal, or an exit code other than 0.
    Crash(ExitStatus),
    /// It was stopped at this time limit.
    Time(Duration),
    /// It was stopped at this many bytes of output.
    Flood(u64),
    /// It was stopped at this many bytes of memory.
    Memory(u64),
}

impl fmt::Display for Death {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crash(status) => match status.code() {
                Some(code) => write!(f, "the program exited with code {code}, and a judge wants 0"),
                None => write!(
                    f,
                    "the program was ended by {}",
                    status.to_string().replace(':', "").replace(" (core dumped)", "")
                ),
            },
            Self::Time(limit) => {
                write!(f, "the program was still running after {} s", limit.as_secs_f64())
            }
            Self::Flood(limit) => write!(f, "the program printed more than {} MB", limit >> 20),
            Self::Memory(limit) => {
                write!(f, "the program took more than {} MB of memory", limit >> 20)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub death: Option<Death>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// Runs the command `words` on `input`. It gives up as soon as `stop` says so.
pub fn run(
    words: &[OsString],
    input: &[u8],
    limits: Limits,
    stop: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    let folder = tempfile::tempdir()?;
    let [input_path, stdout_path, stderr_path] =
        ["in", "out", "err"].map(|name| folder.path().join(name));
    fs::write(&input_path, input)?;
    let append = |path: &Path| File::options().create(true).append(true).open(path);
    let (stdout, stderr) = (append(&stdout_path)?, append(&stderr_path)?);
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .stdin(File::open(&input_path)?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);

    let start = Instant::now();
    let not_started = |error| Error::Start(visible(words[0].as_encoded_bytes()), error);
    let mut group = Group::spawn(&mut command).map_err(not_started)?;
    let death = loop {
        let (status, elapsed) = (group.poll()?, start.elapsed());
        match status {
            _ if stop() => return Err(Error::Interrupted),
            _ if stdout.metadata()?.len() > limits.output => {
                break Some(Death::Flood(limits.output));
            }
            Some(status) => break (!status.success()).then_some(Death::Crash(status)),
            None if elapsed > limits.time => break Some(Death::Time(limits.time)),
            None if elapsed.as_millis() > 10 && group.resident_bytes() > limits.memory => {
                break Some(Death::Memory(limits.memory));
            }
            None => {}
        }
        if stderr.metadata()?.len() > STDERR_ON_DISK {
            stderr.set_len(0)?;
        }
        thread::sleep((elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    };
    let time = start.elapsed();
    drop(group);
    let stderr_from = stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
    Ok(Run {
        death,
        stdout: part(&stdout_path, 0, limits.output)?,
        stderr: part(&stderr_path, stderr_from, STDERR_KEPT)?,
        time,
    })
}

fn part(path: &Path, from: u64, most: u64) -> std::io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
