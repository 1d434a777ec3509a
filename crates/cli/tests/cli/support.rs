use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub fn testdata() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata")
}

pub fn sample(path: &str) -> String {
    fs::read_to_string(testdata().join(path)).unwrap()
}

/// The binary, with arguments that hold no space, in `testdata/`.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_finalist"));
    command.args(arguments.split_whitespace()).current_dir(testdata());
    command.env_remove("CLICOLOR_FORCE").env("COLUMNS", "100").env("LC_ALL", "C");
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn finalist(arguments: &str) -> Run {
    Run::of(&mut command(arguments))
}

/// Runs the binary beside a file called `input`.
pub fn with_input(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Folder::new().with("input", input).run(arguments)
}

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(command(arguments).current_dir(&self.0))
    }
}

/// It displays as a transcript, for snapshots.
pub struct Run {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        Self {
            code: status.code().expect("no signal ends the program"),
            stdout: String::from_utf8_lossy(&stdout).into(),
            stderr: String::from_utf8(stderr).unwrap(),
            bytes: stdout,
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, text) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            if !text.is_empty() {
                write!(f, "--- {name}\n{text}")?;
            }
        }
        writeln!(f, "--- exit {}", self.code)
    }
}

/// One transcript of `arguments` on each input, all of which must exit with `code`.
pub fn transcripts(arguments: &str, code: i32, inputs: &[(&str, &[u8])]) -> String {
    let transcript = |(title, input): &(&str, &[u8])| {
        let run = with_input(arguments, input);
        assert_eq!(run.code, code, "{title}\n{run}");
        part(title, run)
    };
    inputs.iter().map(transcript).collect()
}

/// One part of a snapshot, under its label.
pub fn part(label: &str, content: impl fmt::Display) -> String {
    format!("=== {label}\n{content}\n")
}

/// The whole run of `arguments`, under them.
pub fn transcript(arguments: &str) -> String {
    part(arguments, finalist(arguments))
}

/// JSON with a break after the first comma past the 60th column, shown as `↩`.
pub fn folded(json: &str) -> String {
    let mut text = String::new();
    for piece in json.split_inclusive(',') {
        let is_long = text.len() - text.rfind('\n').unwrap_or(0) > 60;
        text += if is_long && piece.starts_with(['"', '{', '[']) { "↩\n  " } else { "" };
        text += piece;
    }
    text
}

/// An insta snapshot without the expression, which here is mostly test input.
macro_rules! assert_snapshot {
    ($($arguments:tt)*) => {
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!($($arguments)*) })
    };
}

pub(crate) use assert_snapshot;
