//! What every `stress` and `test` does: build, show progress, save and print.

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use finalist_harness::stress::Fixing;
use finalist_harness::{Error, Program};
use finalist_hunt::{Commands, Options, Progress, Report, USUAL_FIX_TIME, plain};
use finalist_words::say;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::command_line::{spelt, warn_of_stray_arguments};
use super::signals::{self, STOP};
use super::{INTERRUPTED, save};
use crate::args::{Examine, ReportFormat, Stress};
use crate::failure::{Failure, Outcome};
use crate::output::print;
use crate::terminal;

const USUAL_TIME: Duration = Duration::from_secs(10);
const MOST_LOG_LINES: usize = 20;

pub struct Session<'a> {
    args: &'a Examine,
    command: &'a [OsString],
    pub options: Options,
    pub is_confined: bool,
    /// Whether a fix has been searched for, before which the opening of the report is printed.
    has_searched: AtomicBool,
}

impl<'a> Session<'a> {
    /// Each run gets this `time`, unless the user has given another.
    pub fn new(args: &'a Examine, command: &'a [OsString], time: Duration) -> Outcome<Self> {
        save::ensure_free(args, &command[0])?;
        let options = Options::new(0, USUAL_TIME, args.limits.or(time), args.limits.jobs());
        let is_confined = !args.unconfined && finalist_harness::can_confine();
        Ok(Self {
            args,
            command,
            options: options.ending_early(),
            is_confined,
            has_searched: false.into(),
        })
    }

    /// With the subcommand and those of its arguments that repeat the search.
    pub fn of_stress(args: &'a Stress, time: Duration) -> Outcome<(Self, Vec<OsString>)> {
        let mut session = Self::new(&args.examine, &args.command, time)?;
        session.options.seed = args.seed.or_fresh();
        let Options { seed, limits, jobs, .. } = session.options;
        let mut own = vec!["stress".into(), "--seed".into(), seed.to_string().into()];
        if let Some(time) = args.time {
            session.options = Options::new(seed, time, limits, jobs);
            own.extend(["--time".into(), time.as_secs_f64().to_string().into()]);
        }
        Ok((session, own))
    }

    pub fn build(&self) -> Result<Program, Error> {
        let build = if self.is_confined { Program::new } else { Program::unconfined };
        build(&self.command[0], &self.command[1..], &STOP)
    }

    pub fn with_progress<T>(
        &self,
        work: impl FnOnce(Option<Fixing<'_>>, &dyn Fn(Progress)) -> Result<T, Error>,
    ) -> Outcome<T> {
        warn_of_stray_arguments(self.command);
        signals::catch().map_err(|error| Failure::Trouble(error.to_string()))?;
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {msg}")
            .expect("the template is valid");
        let bar = ProgressBar::new_spinner()
            .with_style(style)
            .with_message(say!("progress-building"))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        let before = |report: &Report| {
            self.has_searched.store(true, Relaxed);
            if self.args.format == ReportFormat::Text {
                // If this fails, so will the printing of the rest.
                _ = bar.suspend(|| print(report.opening()));
            }
        };
        let time = self.args.fix_time.unwrap_or(USUAL_FIX_TIME);
        let fixing = (!self.args.no_fix).then(|| Fixing { time, before: Box::new(before) });
        let result = work(fixing, &|progress| {
            bar.set_message(match progress {
                Progress::Hunting(kind) => say!("progress-hunting", kind),
                Progress::Shrinking(lines) => say!("progress-shrinking", lines),
                Progress::Diagnosing => say!("progress-evidence"),
                Progress::Fixing(changes) => say!("progress-fixing", changes),
                Progress::Verifying => say!("progress-verifying"),
            });
        });
        drop(bar);
        result.map_err(|error| refuse(&error, self.is_confined))
    }

    /// Saves and prints `report`. `repeat` and `retest` are the first words of those commands.
    pub fn tell(
        &self,
        report: &Report,
        repeat: &[OsString],
        retest: &[OsString],
        explain: Vec<String>,
    ) -> Outcome {
        let &Self { args, command, .. } = self;
        let has_searched = self.has_searched.load(Relaxed);
        if has_searched && report.fix.is_none() && args.format == ReportFormat::Text {
            terminal::note(format_args!("\n{}", say!("no-fix-found")));
        }
        let saved = save::write(args, report, &command[0]);
        let folder = args.save.as_ref().filter(|_| saved.is_ok());
        let retest = folder.map(|folder| [retest, &[folder.into()]].concat());
        let retest = retest.map(|words| spelt(&words, args, command));
        let commands = Commands { repeat: spelt(repeat, args, command), retest, explain };
        let printed = print(match args.format {
            ReportFormat::Text if has_searched => report.ending(&commands),
            ReportFormat::Text => report.text(&commands),
            ReportFormat::Json => report.json(self.options.seed, &commands),
        });
        saved?;
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) if !report.findings.is_empty() => Err(Failure::No),
            printed => printed,
        }
    }
}

pub fn refuse(error: &Error, is_confined: bool) -> Failure {
    let cause = match error {
        Error::HelperBuild(_, cause) => cause,
        other => other,
    };
    match cause {
        Error::Interrupted => return INTERRUPTED,
        Error::Build(log) => {
            show_first_errors(log);
            if is_confined && String::from_utf8_lossy(log).contains("Permission denied") {
                terminal::note(say!("build-is-confined"));
            }
        }
        Error::Helper(mishap) => {
            return Failure::Trouble(format!("{error}\n{}", mishap.details()).trim_end().into());
        }
        _ => {}
    }
    Failure::Trouble(error.to_string())
}

/// Later errors mostly follow from the first.
fn show_first_errors(log: &[u8]) {
    let lines: Vec<String> = log.trim_ascii_end().split(|&byte| byte == b'\n').map(plain).collect();
    let first = lines
        .iter()
        .position(|line| line.contains("error") || line.contains("undefined reference"));
    // A failure inside a template has the learner's own line just above it.
    let cause =
        lines[..first.unwrap_or(0)].iter().rposition(|line| line.contains("required from here"));
    let shown = &lines[cause.or(first).unwrap_or(0)..];
    shown.iter().take(MOST_LOG_LINES).for_each(terminal::note);
    if let Some(more @ 1..) = shown.len().checked_sub(MOST_LOG_LINES) {
        terminal::note(say!("more-lines", more));
    }
}
