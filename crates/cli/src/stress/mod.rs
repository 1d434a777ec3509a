//! `finalist P stress`

mod report;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use finalist_harness::stress::{Options, Progress, Report, Symptom, stress};
use finalist_harness::{Error, Limits, Program};
use finalist_problem::Problem;
use finalist_syntax::visible;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::{ReportFormat, Stress};
use crate::failure::{Failure, Outcome};
use crate::{files, terminal};

static STOP: AtomicBool = AtomicBool::new(false);

/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: Failure = Failure::Code(130);

pub fn run<P: Problem>(args: &Stress) -> Outcome {
    let paths = args.save.as_ref().map(|folder| {
        ["in", "ans", "got"].map(|ending| folder.join("failure").with_extension(ending))
    });
    paths.iter().flatten().try_for_each(|path| files::ensure_free(path, args.force))?;
    // The programs are in process groups of their own, which a Ctrl-C does not reach.
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed))
        .map_err(|error| Failure::Trouble(error.to_string()))?;
    let seed = args.seed.or_fresh();
    let report = hunt::<P>(args, seed).map_err(refuse)?;

    let repeat = repeat_command::<P>(args, seed);
    let printed = terminal::print(match args.format {
        ReportFormat::Text => report::text(&report, &repeat),
        ReportFormat::Json => report::json(&report, seed, &repeat),
    });
    let Some(failure) = &report.failure else { return printed };
    if let Some((folder, paths)) = args.save.as_ref().zip(paths) {
        save(folder, paths, [&failure.input, &failure.answer, &failure.output], args.force)?;
    }
    Err(printed.err().filter(|error| !matches!(error, Failure::ClosedPipe)).unwrap_or(Failure::No))
}

fn hunt<P: Problem>(args: &Stress, seed: u64) -> Result<Report, Error> {
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {msg}")
        .expect("the template is valid");
    let bar = ProgressBar::new_spinner()
        .with_style(style)
        .with_message("building")
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    let program = Program::new(&args.command[0], &args.command[1..], &STOP)?;
    let [output, memory] =
        [args.output_limit, args.memory_limit].map(|megabytes| u64::from(megabytes.get()) << 20);
    let limits = Limits::new(args.time_limit.unwrap_or(P::TIME_LIMIT), output, memory);
    let jobs = args.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    let report =
        stress::<P>(&program, Options::new(seed, args.time, limits, jobs), &STOP, &|progress| {
            bar.set_message(match progress {
                Progress::Hunting(kind) => {
                    bar.inc(1);
                    format!("of {} s: file {}, {kind}", args.time.as_secs_f64(), bar.position())
                }
                Progress::Shrinking(lines) => format!("found a failure; shrunk to {lines} lines"),
                _ => "comparing with the known mistakes".into(),
            });
        })?;
    drop(bar);
    let died =
        report.failure.as_ref().is_some_and(|failure| matches!(failure.symptom, Symptom::Died(_)));
    if died && !program.warnings().is_empty() {
        terminal::note("The compiler's warnings may say why the program failed:");
        show_log(program.warnings());
    }
    Ok(report)
}

fn show_log(log: &[u8]) {
    log.trim_ascii_end()
        .split(|&byte| byte == b'\n')
        .for_each(|line| terminal::note(report::plain(line)));
}

fn refuse(error: Error) -> Failure {
    match &error {
        Error::Interrupted => return INTERRUPTED,
        Error::Build(log) => show_log(log),
        _ => {}
    }
    Failure::Trouble(error.to_string())
}

fn save(folder: &Path, paths: [PathBuf; 3], contents: [&[u8]; 3], force: bool) -> Outcome {
    fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))?;
    paths.iter().zip(contents).try_for_each(|(path, bytes)| files::write(path, bytes, force))?;
    terminal::note(format_args!(
        "saved failure.in, failure.ans and failure.got in {}",
        terminal::shown(folder)
    ));
    Ok(())
}

/// The command with its seed, and the options that bear on the result.
fn repeat_command<P: Problem>(args: &Stress, seed: u64) -> String {
    let seconds = |time: Duration| time.as_secs_f64().to_string();
    let options = [
        ("time", Some(seconds(args.time)).filter(|time| time != Stress::TIME)),
        ("time-limit", args.time_limit.map(seconds)),
        (
            "output-limit",
            (args.output_limit != Stress::OUTPUT_LIMIT).then(|| args.output_limit.to_string()),
        ),
        (
            "memory-limit",
            (args.memory_limit != Stress::MEMORY_LIMIT).then(|| args.memory_limit.to_string()),
        ),
        ("jobs", args.jobs.map(|jobs| jobs.to_string())),
    ];
    let options: String = options
        .into_iter()
        .filter_map(|(name, value)| Some(format!(" --{name} {}", value?)))
        .collect();
    let words: Vec<String> =
        args.command.iter().map(|word| shell_word(word.as_encoded_bytes())).collect();
    format!("finalist {} stress --seed {seed}{options} -- {}", P::NAME, words.join(" "))
}

/// `word` as a shell reads it back, and as a terminal shows it.
fn shell_word(word: &[u8]) -> String {
    match str::from_utf8(word).ok().filter(|&text| visible(word) == text).map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into(),
        _ => format!("$'{}'", word.escape_ascii()),
    }
}
