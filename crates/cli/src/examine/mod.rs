//! `finalist P stress` and `finalist P test`

mod command_line;
pub mod grade;
mod inputs;
mod other_problem;
mod save;
mod save_folder;
mod signals;

use std::ffi::OsString;
use std::time::Duration;

use finalist_harness::{Error, Program, stress};
use finalist_hunt::{Commands, Options, Progress, Report, plain};
use finalist_problem::Problem;
use finalist_tasks::TestFile;

use finalist_words::say;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use self::command_line::with_options_first;
use self::command_line::{on_a_file, spelt, warn_of_stray_arguments};
use self::signals::STOP;
use crate::args::{Examine, ReportFormat, Stress, Test};
use crate::failure::{Failure, Outcome};
use crate::output::print;
use crate::terminal;

/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: Failure = Failure::Code(130);
const USUAL_TIME: Duration = Duration::from_secs(10);
const MOST_LOG_LINES: usize = 20;

pub fn stress<P: Problem>(args: &Stress) -> Outcome {
    save::ensure_free(&args.examine)?;
    let seed = args.seed.or_fresh();
    let mut own = vec!["stress".into(), "--seed".into(), seed.to_string().into()];
    let time = args.time.map(|time| ["--time".into(), time.as_secs_f64().to_string().into()]);
    own.extend(time.into_iter().flatten());
    run::<P>(&args.examine, &args.command, &own, (seed, args.time), None)
}

pub fn test<P: Problem>(args: &Test) -> Outcome {
    save::ensure_free(&args.examine)?;
    let files = inputs::read::<P>(&args.inputs)?;
    let own: Vec<OsString> =
        ["test".into()].into_iter().chain(args.inputs.iter().map(OsString::from)).collect();
    run::<P>(&args.examine, &args.command, &own, (0, None), Some(files))
}

/// `own` is the subcommand with those of its arguments that the other lacks.
fn run<P: Problem>(
    args: &Examine,
    command: &[OsString],
    own: &[OsString],
    (seed, time): (u64, Option<Duration>),
    files: Option<Vec<TestFile<P::Case>>>,
) -> Outcome {
    warn_of_stray_arguments(command);
    signals::catch().map_err(|error| Failure::Trouble(error.to_string()))?;
    let (limits, jobs) = (args.limits.or(P::TIME_LIMIT), args.limits.jobs());
    let options = match time {
        Some(time) => Options::new(seed, time, limits, jobs),
        None => Options::new(seed, USUAL_TIME, limits, jobs).ending_early(),
    };
    let is_confined = !args.unconfined && finalist_harness::can_confine();
    let (program, report) = with_progress::<P>(command, is_confined, files, options)
        .map_err(|error| refuse(&error, is_confined))?;
    let failed = program.source().filter(|_| !report.findings.is_empty());
    if let Some(name) = failed.and_then(other_problem::name::<P>) {
        let command = own[0].display();
        return Err(Failure::Trouble(say!("program-of-other-problem", name, command)));
    }

    let saved = save::write(args, &report);
    let retest = args.save.as_ref().filter(|_| saved.is_ok());
    let commands = Commands {
        repeat: spelt::<P>(own, args, command),
        retest: retest.map(|folder| spelt::<P>(&["test".into(), folder.into()], args, command)),
        explain: ["explain", "draw -o case.svg"]
            .map(|words| on_a_file::<P>(words, Commands::CASE_FILE))
            .into(),
    };
    let printed = print(match args.format {
        ReportFormat::Text => report.text(&commands),
        ReportFormat::Json => report.json(seed, &commands),
    });
    saved?;
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) if !report.findings.is_empty() => Err(Failure::No),
        printed => printed,
    }
}

fn with_progress<P: Problem>(
    command: &[OsString],
    is_confined: bool,
    files: Option<Vec<TestFile<P::Case>>>,
    options: Options,
) -> Result<(Program, Report), Error> {
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(say!("progress-building"))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    let build = if is_confined { Program::new } else { Program::unconfined };
    let program = build(&command[0], &command[1..], &STOP)?;
    let show = |progress| {
        bar.set_message(match progress {
            Progress::Hunting(kind) => say!("progress-hunting", kind),
            Progress::Shrinking(lines) => say!("progress-shrinking", lines),
            Progress::Diagnosing => say!("progress-evidence"),
        });
    };
    let report = match files {
        None => stress::stress::<P>(&program, options, &STOP, &show),
        Some(files) => stress::test::<P>(&program, files, options, &STOP, &show),
    }?;
    Ok((program, report))
}

fn refuse(error: &Error, is_confined: bool) -> Failure {
    match error {
        Error::Interrupted => return INTERRUPTED,
        Error::Build(log) => {
            show_first_errors(log);
            if is_confined && String::from_utf8_lossy(log).contains("Permission denied") {
                terminal::note(say!("build-is-confined"));
            }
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
