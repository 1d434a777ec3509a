//! The three streams of a run.
//!
//! They are files, not pipes. So a program cannot block us by leaving its input unread, and neither
//! can a stray descendant by holding its output open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use finalist_hunt::{Arguments, INPUT_FILE, Limits, OUTPUT_FILE, Run};
use walkdir::{DirEntry, WalkDir};

use crate::crash;

const STDERR_KEPT: u64 = 128 << 10;
/// Debugging output is no fault, but it must not fill the disk.
const STDERR_ON_DISK: u64 = 16 << 20;
/// The least room that a file takes on a disk.
const BLOCK: usize = 4096;
const ERRORS_FILE: &str = "finalist-errors";
/// A fork finds its seed here, as it cannot be given arguments.
const SEED_FILE: &str = "finalist-seed";
/// A checker's arguments.
const CHECKED_FILES: [&str; 3] = [INPUT_FILE, "finalist-judged", "finalist-answer"];

/// `arguments`, for a run whose streams are in `folder`.
pub fn last_words(arguments: &Arguments, folder: &Path) -> Vec<OsString> {
    match arguments {
        Arguments::None => Vec::new(),
        Arguments::Seed(seed) => vec![seed.to_string().into()],
        Arguments::Check { .. } => CHECKED_FILES.map(|name| folder.join(name).into()).into(),
    }
}

pub struct Streams<'a> {
    folder: &'a Path,
    stdout: File,
    stderr: File,
    /// So many bytes are kept of each end of standard error.
    kept: u64,
}

impl<'a> Streams<'a> {
    pub fn create(folder: &'a Path, input: &[u8], arguments: &Arguments) -> io::Result<Self> {
        // A link that an earlier run has left here must not be followed.
        let write = |name, bytes: &[u8]| File::create_new(folder.join(name))?.write_all(bytes);
        write(INPUT_FILE, input)?;
        match arguments {
            Arguments::None => {}
            Arguments::Seed(seed) => write(SEED_FILE, seed.to_string().as_bytes())?,
            Arguments::Check { output, answer } => {
                write(CHECKED_FILES[1], output)?;
                write(CHECKED_FILES[2], answer)?;
            }
        }
        let [stdout, stderr] = [OUTPUT_FILE, ERRORS_FILE].map(|name| stream(&folder.join(name)));
        Ok(Self { folder, stdout: stdout?, stderr: stderr?, kept: STDERR_KEPT })
    }

    pub const fn keep_whole_log(&mut self) {
        self.kept = STDERR_ON_DISK;
    }

    pub fn attach_to(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(File::open(self.folder.join(INPUT_FILE))?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        Ok(())
    }

    pub fn printed(&self) -> io::Result<u64> {
        Ok(self.stdout.metadata()?.len())
    }

    pub fn drop_excess_errors(&mut self) -> io::Result<()> {
        if self.stderr.metadata()?.len() > STDERR_ON_DISK {
            self.stderr.rewind()?;
            self.stderr.set_len(0)?;
        }
        Ok(())
    }

    /// Whether the files that the program has made beside them take more than so many `bytes`.
    pub fn other_files_exceed(&self, bytes: u64) -> bool {
        let is_stream = |entry: &DirEntry| {
            entry.depth() == 1
                && ([OUTPUT_FILE, ERRORS_FILE].iter().chain(&CHECKED_FILES))
                    .any(|&own| entry.file_name() == own)
        };
        let entries = WalkDir::new(self.folder).min_depth(1).into_iter().flatten();
        let mut total = 0;
        entries.filter(|entry| !is_stream(entry)).any(|entry| {
            total += entry.metadata().map_or(0, |file| file.len()).max(BLOCK as u64);
            total > bytes
        })
    }

    /// `run`, with what the program has printed.
    pub fn read_into(mut self, run: Run, limits: Limits) -> io::Result<Run> {
        let tail = self.stderr.metadata()?.len().saturating_sub(self.kept).max(self.kept);
        let [start, end] = [0, tail].map(|from| part(&self.stderr, from, self.kept));
        let stderr = [start?, end?].concat();
        // On a full disk the output is cut short, which is no fault of the program. This write tells.
        self.stderr.write_all(&[0; BLOCK])?;
        let death = run.death.map(|death| crash::with_abort(death, &stderr));
        Ok(Run { death, stdout: part(&self.stdout, 0, limits.output)?, stderr, ..run })
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ends_of_a_long_log_are_kept_unless_all_is_wanted() {
        let kept = [false, true].map(|is_whole| {
            let folder = tempfile::tempdir().unwrap();
            let mut streams = Streams::create(folder.path(), b"", &Arguments::None).unwrap();
            streams.stderr.write_all(&vec![b'e'; 1 << 20]).unwrap();
            if is_whole {
                streams.keep_whole_log();
            }
            let limits = Limits::new(Default::default(), 0, 0);
            streams.read_into(Run::default(), limits).unwrap().stderr.len()
        });
        assert_eq!(kept, [256 << 10, 1 << 20]);
    }
}
