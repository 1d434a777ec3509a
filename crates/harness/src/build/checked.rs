//! The checked build of a C or C++ source, which takes longer to make than the plain one.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use finalist_hunt::{Checks, Limits};

use super::compiler::{ALIAS, Compiler, Flavour};
use super::{Site, run_tool};
use crate::Error;
use crate::group::StackRequest;
use crate::run::{Launch, run};

/// The other checks for undefined behaviour find nothing that matters to a judge and that these
/// miss, and they would make the build take half as long again.
const SANITIZERS: &str = "-fsanitize-recover=address -fsanitize=address,bounds,return,shift,bool,\
    signed-integer-overflow,integer-divide-by-zero,vla-bound";

/// From the most that a compiler may have to the least.
const LEVELS: [(Checks, &str); 3] = [
    (Checks::Full, SANITIZERS),
    (Checks::Traps, "-DFINALIST_TRAPS -fsanitize=bounds,return -fsanitize-undefined-trap-on-error"),
    (Checks::Traps, "-DFINALIST_TRAPS"),
];

const NAME: &str = "checked";
const SUPPORT: &str = if cfg!(windows) {
    include_str!("../../support/checked_windows.c")
} else {
    include_str!("../../support/checked.c")
};

/// What judges let pass is not looked for, and the first report does not end the run. Core dumps
/// are for us to switch off: a sanitizer dies if we lower that limit while it is setting it too.
const ASAN_OPTIONS: &str = "halt_on_error=0:handle_abort=1:handle_sigill=1:detect_leaks=0:\
    disable_coredump=0:\
    alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:print_legend=0";

/// Where the system's layout of memory does not suit them, the sanitizers fail one start in four.
const TRIAL_STARTS: usize = 24;
/// There are fewer trials if they take longer than this.
const TRIAL_TIME: Duration = Duration::from_secs(1);
const TRIAL_LIMITS: Limits = Limits::new(Duration::from_secs(5), 1 << 20, 4 << 30);

/// How to build for each level of checks that this system may have, the best first.
pub fn flavours(shared: &Flavour) -> impl Iterator<Item = (Checks, Flavour)> {
    // MinGW has no sanitizers.
    LEVELS.into_iter().skip(cfg!(windows).into()).map(|(checks, options)| {
        let options = format!("-O0 -g1 -w -D_GLIBCXX_ASSERTIONS {options} {}", shared.options);
        (checks, Flavour { options, support: shared.support.clone() + SUPPORT, name: NAME })
    })
}

/// Dropping it ends a build that is under way.
#[derive(Debug)]
pub struct CheckedBuild {
    recipe: Arc<Recipe>,
    maker: Mutex<Option<JoinHandle<()>>>,
    addr2line: Launch,
    source_name: String,
}

/// What the thread that makes the build needs, and what it finds.
#[derive(Debug)]
struct Recipe {
    /// The compiler's commands, to be tried in turn.
    commands: Vec<(Checks, Launch)>,
    /// A run that ends before any of the program's own code.
    trial: Launch,
    sanitizers_start: Arc<OnceLock<bool>>,
    is_cancelled: AtomicBool,
    made: OnceLock<Checks>,
}

impl CheckedBuild {
    /// A build that is yet to be made, and how to run it then.
    pub fn plan(
        site: &Site<'_>,
        compiler: &Compiler<'_>,
        shared: &Flavour,
    ) -> Result<(Self, Launch), Error> {
        let (binary, mut commands) = (site.binary(NAME), Vec::new());
        for (checks, flavour) in flavours(shared) {
            let (quick, from_scratch) = compiler.commands(&flavour)?;
            commands.extend(quick.into_iter().chain([from_scratch]).map(|one| (checks, one)));
        }
        // The sanitizers would read the debug information of every library, which takes ten times
        // as long as addr2line.
        let symbolize = u8::from(!cfg!(target_os = "linux"));
        let launch = Launch {
            words: words![binary],
            variables: vec![
                ("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:symbolize={symbolize}").into()),
                ("UBSAN_OPTIONS", format!("print_stacktrace=1:symbolize={symbolize}").into()),
            ],
            stack_request: Some(StackRequest::Abort),
            // The sanitizers read the process's own map of memory.
            walls: compiler.walls.as_ref().map(|walls| walls.reading(["/proc".into()])),
            ..Launch::default()
        };
        let mut trial = Launch { in_scratch: true, ..without_symbols(&launch) };
        trial.variables.push(("FINALIST_TRIAL", "1".into()));
        let recipe = Recipe {
            commands,
            trial,
            sanitizers_start: site.setting.sanitizers_start.clone(),
            is_cancelled: false.into(),
            made: OnceLock::new(),
        };
        let build = Self {
            recipe: recipe.into(),
            maker: Mutex::default(),
            addr2line: site.tool(addr2line(compiler, &binary), compiler.walls.as_ref()),
            source_name: site.source.name.clone(),
        };
        Ok((build, launch))
    }

    /// Has it made in the background, unless that has begun.
    pub fn begin(&self) {
        let recipe = self.recipe.clone();
        let make = move || _ = recipe.made.set(recipe.follow());
        let mut maker = self.maker.lock().unwrap_or_else(PoisonError::into_inner);
        maker.get_or_insert_with(|| thread::spawn(make));
    }

    /// Waits until it is made, with the best checks that build and start.
    pub fn make(&self, stop: &dyn Fn() -> bool) -> Checks {
        self.begin();
        while self.recipe.made.get().is_none() && !stop() {
            thread::sleep(Duration::from_millis(1));
        }
        self.recipe.made.get().copied().unwrap_or(Checks::None)
    }

    /// Those that it has, or may be hoped to have.
    pub fn checks(&self) -> Checks {
        self.recipe.made.get().copied().unwrap_or(self.recipe.commands[0].0)
    }

    /// `log` with the program's addresses replaced by their files and lines, if addr2line is there.
    pub fn with_lines(&self, log: &[u8], stop: &dyn Fn() -> bool) -> Vec<u8> {
        let log = String::from_utf8_lossy(log);
        let addresses = Vec::from_iter(log.lines().filter_map(own_address)).join("\n");
        let limits = Limits::new(Duration::from_secs(5), 8 << 20, 1 << 30);
        let found = (!addresses.is_empty())
            .then(|| run(&self.addr2line, (addresses + "\n").as_bytes(), limits, stop).ok());
        let found = found.flatten().unwrap_or_default().stdout;
        let found = String::from_utf8_lossy(&found);
        let mut places = found.lines();
        let lines = log.lines().map(|line| match own_address(line) {
            Some(_) => format!("    at {}\n", places.next().unwrap_or("?")),
            None => format!("{line}\n"),
        });
        String::from_iter(lines).replace(ALIAS, &self.source_name).into_bytes()
    }
}

/// That of a frame in the program itself, as our support or a sanitizer prints it.
fn own_address(line: &str) -> Option<&str> {
    let of_sanitizer = || {
        let (_, rest) = line.trim_start().strip_prefix('#')?.split_once(&format!("/{NAME}+0x"))?;
        rest.split(')').next()
    };
    line.strip_prefix("finalist-frame ").or_else(of_sanitizer)
}

impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.recipe.is_cancelled.store(true, Relaxed);
        let maker = self.maker.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        maker.map(JoinHandle::join);
    }
}

impl Recipe {
    fn follow(&self) -> Checks {
        let stop = &|| self.is_cancelled.load(Relaxed);
        for (checks, command) in &self.commands {
            let is_sanitized = *checks == Checks::Full;
            let is_fallback = self.sanitizers_start.get() == Some(&false);
            if is_sanitized && is_fallback {
                continue;
            }
            match run_tool(command.clone(), stop) {
                Ok(_) if is_fallback => return Checks::TrapsAsFallback,
                Ok(_) if !is_sanitized => return *checks,
                Ok(_) if *self.sanitizers_start.get_or_init(|| self.always_starts(stop)) => {
                    return *checks;
                }
                Ok(_) | Err(Error::Build(_)) => {}
                // With fewer checks, a build that never ends would not end either.
                Err(_) => break,
            }
        }
        Checks::None
    }

    /// A trial that could not be made says nothing against the sanitizers.
    fn always_starts(&self, stop: &dyn Fn() -> bool) -> bool {
        let mut spent = Duration::ZERO;
        for _ in 0..TRIAL_STARTS {
            let Ok(ran) = run(&self.trial, b"", TRIAL_LIMITS, stop) else { break };
            spent += ran.time;
            if ran.death.is_some() || spent > TRIAL_TIME {
                return ran.death.is_none();
            }
        }
        true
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
