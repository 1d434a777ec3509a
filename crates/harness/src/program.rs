//! Turns a command or a source file into something that can be run.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs, io};

use finalist_syntax::visible;
use tempfile::TempDir;

use crate::run::run;
use crate::{Death, Error, Limits, java};

const BUILD_LIMITS: Limits = Limits::new(Duration::from_secs(120), 64 << 20, 8 << 30);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The command in an environment `variable`, options included, or else the `usual` one.
fn tool(variable: &str, usual: &str, arguments: Vec<OsString>) -> Vec<OsString> {
    let named =
        env::var(variable).ok().filter(|named| !named.trim().is_empty()).unwrap_or(usual.into());
    let words = if Path::new(&named).is_file() {
        vec![named.as_str()]
    } else {
        named.split_whitespace().collect()
    };
    words.into_iter().map(OsString::from).chain(arguments).collect()
}

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from(&$word)),*] };
}

/// A program that is ready to run. Whatever was built for it goes when it is dropped.
#[derive(Debug)]
pub struct Program {
    pub(crate) words: Vec<OsString>,
    warnings: Vec<u8>,
    _folder: TempDir,
}

impl Program {
    /// `first` is a command, or a source file in C++, C, Rust, Python or Java, which is built
    /// with the usual tool. Setting `stop` interrupts the build.
    pub fn new(first: &OsStr, arguments: &[OsString], stop: &AtomicBool) -> Result<Self, Error> {
        let (folder, path) = (tempfile::tempdir()?, Path::new(first));
        let binary = folder.path().join("solution").with_extension(env::consts::EXE_EXTENSION);
        // With `./`, no tool takes the name for an option, and a program in this folder is found.
        let local = if path.is_absolute() || path.starts_with(".") {
            path.into()
        } else {
            Path::new(".").join(path)
        };
        let not_found = |error: io::Error| Error::Start(visible(first.as_encoded_bytes()), error);
        let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        let native =
            |language| words!["-O2", "-DONLINE_JUDGE", "-x", language, local, "-o", binary, "-lm"];
        let (build, mut words) = match extension.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" => (tool("CXX", "c++", native("c++")), words![binary]),
            "c" => (tool("CC", "cc", native("c")), words![binary]),
            "rs" => {
                let options = words![
                    "-O",
                    "-Awarnings",
                    "--edition=2021",
                    "--crate-name=solution",
                    local,
                    "-o",
                    binary
                ];
                (tool("RUSTC", "rustc", options), words![binary])
            }
            "py" => (
                tool("PYTHON", PYTHON, words!["-c", PYTHON_SYNTAX_CHECK, local]),
                tool("PYTHON", PYTHON, words![local]),
            ),
            "java" => {
                let source = String::from_utf8_lossy(&fs::read(path).map_err(not_found)?)
                    .replace('\u{feff}', "");
                let names = java::names(&source);
                let copy = folder.path().join(names.file);
                fs::write(&copy, source)?;
                (
                    words!["javac", "-encoding", "UTF-8", "-nowarn", "-d", folder.path(), copy],
                    words![
                        "java",
                        "-Xss64m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        folder.path(),
                        names.main_class
                    ],
                )
            }
            _ => (Vec::new(), if local.is_file() { words![local] } else { words![first] }),
        };
        let mut warnings = Vec::new();
        if !build.is_empty() {
            fs::metadata(path).map_err(not_found)?;
            let built = run(&build, b"", BUILD_LIMITS, &|| stop.load(Ordering::Relaxed))?;
            match built.death {
                None => warnings = built.stderr,
                Some(Death::Crash(_)) => {
                    return Err(Error::Build([built.stdout, built.stderr].concat()));
                }
                Some(death) => return Err(Error::Build(format!("while building, {death}").into())),
            }
        }
        words.extend_from_slice(arguments);
        Ok(Self { words, warnings, _folder: folder })
    }

    /// What the compiler said of a source that it did build.
    pub fn warnings(&self) -> &[u8] {
        &self.warnings
    }
}
