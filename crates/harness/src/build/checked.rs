//! The checked build of a C or C++ source, which takes longer to make than the plain one.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use finalist_hunt::{Checks, Limits};

use super::compiler::{ALIAS, Compiler};
use super::{Site, run_tool};
use crate::Error;
use crate::group::StackRequest;
use crate::run::{Launch, run};

/// From the most that a compiler may have to the least.
const LEVELS: [(Checks, &str); 3] = [
    (Checks::Full, "-fsanitize=address,undefined -fsanitize-recover=address"),
    (Checks::Traps, "-DFINALIST_TRAPS -fsanitize=bounds,return -fsanitize-undefined-trap-on-error"),
    (Checks::Traps, "-DFINALIST_TRAPS"),
];

const SUPPORT: &[u8] = if cfg!(windows) {
    include_bytes!("../../support/checked_windows.c")
} else {
    include_bytes!("../../support/checked.c")
};

/// What judges let pass is not looked for, and the first report does not end the run.
const ASAN_OPTIONS: &str = "halt_on_error=0:handle_abort=1:handle_sigill=1:detect_leaks=0:\
    alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:print_legend=0";

/// Where the system's layout of memory does not suit them, the sanitizers fail one start in four.
const TRIAL_STARTS: usize = 24;
/// There are fewer trials if they take longer than this.
const TRIAL_TIME: Duration = Duration::from_secs(1);
const TRIAL_LIMITS: Limits = Limits::new(Duration::from_secs(5), 1 << 20, 4 << 30);

/// The compiler's options for each level of checks that this system may have, the best first.
pub fn levels() -> impl Iterator<Item = (Checks, String)> {
    // MinGW has no sanitizers.
    let possible = LEVELS.into_iter().skip(cfg!(windows).into());
    possible.map(|(checks, options)| (checks, format!("-O0 -g -w -D_GLIBCXX_ASSERTIONS {options}")))
}

#[derive(Debug)]
pub struct CheckedBuild {
    /// The compiler's commands that are still to be tried, and what has come of the others.
    progress: Mutex<(std::vec::IntoIter<(Checks, Launch)>, Checks)>,
    /// A run that ends before any of the program's own code.
    trial: Launch,
    sanitizers_start: Arc<OnceLock<bool>>,
    addr2line: Launch,
    source_name: String,
}

impl CheckedBuild {
    /// A build that is yet to be made, and how to run it then.
    pub fn plan(
        site: &Site<'_>,
        compiler: &Compiler<'_>,
        dialect: &str,
    ) -> Result<(Self, Launch), Error> {
        let (binary, support) =
            (site.binary("checked"), site.write("finalist-checked.c", SUPPORT)?);
        let command = |(checks, options)| {
            (checks, compiler.command(&format!("{options} {dialect}"), Some(&support), &binary))
        };
        let progress =
            Mutex::new((Vec::from_iter(levels().map(command)).into_iter(), Checks::None));
        let launch = Launch {
            words: words![binary],
            variables: vec![
                ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
                ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
            ],
            stack_request: Some(StackRequest::Abort),
            // The sanitizers read the process's own map of memory.
            walls: compiler.walls.as_ref().map(|walls| walls.reading(["/proc".into()])),
            ..Launch::default()
        };
        let mut trial = Launch { in_scratch: true, ..without_symbols(&launch) };
        trial.variables.push(("FINALIST_TRIAL", "1".into()));
        let build = Self {
            progress,
            trial,
            sanitizers_start: site.setting.sanitizers_start.clone(),
            addr2line: site.tool(addr2line(compiler, &binary), compiler.walls.as_ref()),
            source_name: site.source.name.clone(),
        };
        Ok((build, launch))
    }

    /// Makes it, unless that is done, with the best checks that build and start.
    pub fn make(&self, stop: &dyn Fn() -> bool) -> Checks {
        self.attempt(LEVELS.len(), stop)
    }

    /// The same, but it tries only so many `levels`.
    pub fn attempt(&self, levels: usize, stop: &dyn Fn() -> bool) -> Checks {
        let (untried, made) = &mut *self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        if *made == Checks::None {
            let build = |(checks, command)| match (checks, self.sanitizers_start.get()) {
                (Checks::Full, Some(false)) => None,
                (Checks::Full, None) => {
                    run_tool(command, stop).ok()?;
                    let starts = self.always_starts(stop).ok()?;
                    self.sanitizers_start.get_or_init(|| starts).then_some(checks)
                }
                (_, Some(false)) => run_tool(command, stop).ok().map(|_| Checks::TrapsAsFallback),
                _ => run_tool(command, stop).ok().map(|_| checks),
            };
            *made = untried.take(levels).find_map(build).unwrap_or(Checks::None);
        }
        *made
    }

    fn always_starts(&self, stop: &dyn Fn() -> bool) -> Result<bool, Error> {
        let mut spent = Duration::ZERO;
        for _ in 0..TRIAL_STARTS {
            let ran = run(&self.trial, b"", TRIAL_LIMITS, stop)?;
            spent += ran.time;
            if ran.death.is_some() || spent > TRIAL_TIME {
                return Ok(ran.death.is_none());
            }
        }
        Ok(true)
    }

    /// `log` with the addresses at its end replaced by their files and lines, if addr2line is there.
    pub fn with_lines(&self, log: &[u8], stop: &dyn Fn() -> bool) -> Vec<u8> {
        let log = String::from_utf8_lossy(log);
        let mut parts = log.split("finalist-frame ");
        let before = parts.next().unwrap_or_default();
        let addresses: String = parts.collect();
        let limits = Limits::new(Duration::from_secs(5), 1 << 20, 1 << 30);
        let found = (!addresses.is_empty())
            .then(|| run(&self.addr2line, addresses.as_bytes(), limits, stop).ok());
        let frames: String = String::from_utf8_lossy(&found.flatten().unwrap_or_default().stdout)
            .lines()
            .map(|frame| format!("    at {frame}\n"))
            .collect();
        (before.to_owned() + &frames).replace(ALIAS, &self.source_name).into_bytes()
    }
}

fn addr2line(compiler: &Compiler<'_>, binary: &Path) -> Vec<OsString> {
    let mut words = words![compiler.addr2line(), "-e", binary];
    words.extend(cfg!(windows).then(|| "--section=.text".into()));
    words
}

/// The same run, but without the slow search for each frame's line.
pub fn without_symbols(checked: &Launch) -> Launch {
    let mut launch = Launch { stack_request: None, ..checked.clone() };
    let options = launch.variables.iter_mut().filter(|(name, _)| name.ends_with("SAN_OPTIONS"));
    options.for_each(|(_, options)| options.push(":symbolize=0"));
    launch
}
