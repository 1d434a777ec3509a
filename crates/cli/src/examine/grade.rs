//! `grade`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use finalist_grade::{Class, Progress, ReadError, Reason, Roster, Row, Rules, Scheme, Ungraded};
use finalist_harness::Error;
use finalist_problem::Problem;
use finalist_typeset::listed;
use finalist_words::say;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::command_line::shell_words;
use super::save_folder::SaveFolder;
use super::signals::{self, STOP};
use super::{INTERRUPTED, inputs, other_problem, save};
use crate::args::{Grade, TableFormat};
use crate::failure::{Failure, Outcome, io_error};
use crate::input::Input;
use crate::output::print;
use crate::terminal;

const REPORT_ENDING: &str = ".txt";

/// What grades a roster, by these rules and with these secrets.
pub type Grader<'a> =
    Box<dyn FnOnce(&Roster, Rules, &[&Path], Show<'_>) -> (Class, Vec<Ungraded>) + 'a>;
type Show<'a> = &'a (dyn Fn(Progress) + Sync);

pub fn run<P: Problem>(args: &Grade) -> Outcome {
    run_with(args, || {
        let scheme = scheme::<P>(args)?;
        Ok(Box::new(move |roster, rules, secrets, show| {
            let is_for_another_problem = |source: &_| other_problem::name::<P>(source).is_some();
            let rules = Rules { is_for_another_problem, ..rules };
            finalist_grade::grade::<P>(roster, &scheme, rules, secrets, &STOP, show)
        }))
    })
}

/// `prepare` reads the tests, once the class has been read.
pub fn run_with<'a>(args: &Grade, prepare: impl FnOnce() -> Outcome<Grader<'a>>) -> Outcome {
    if !args.unconfined && !finalist_harness::can_confine() {
        return Err(Failure::Trouble(say!("cannot-confine", system = std::env::consts::OS)));
    }
    let roster = roster(args)?;
    ensure_free(args, &roster)?;
    let grader = prepare()?;
    if args.unconfined {
        terminal::note(say!("unconfined"));
    }
    signals::catch().map_err(|error| Failure::Trouble(error.to_string()))?;

    let (class, ungraded) = with_progress(args, &roster, grader);
    let save = |folder| save_reports(&class.rows, SaveFolder::open(folder, args.force)?);
    let saved = args.save.as_deref().map_or(Ok(()), save);
    let printed = print(match args.format {
        TableFormat::Text => class.text().into(),
        TableFormat::Json => class.json().into(),
        TableFormat::Csv => class.csv(),
    });
    let finished = report_faults(&ungraded);
    saved.and(finished).and(printed)
}

pub fn unreadable(ReadError { path, reason }: ReadError) -> Failure {
    match reason {
        Reason::Io(error) => Failure::io("read", &path, error),
        reason => Failure::file("read", &path, reason),
    }
}

fn roster(args: &Grade) -> Outcome<Roster> {
    let ours: Vec<&Path> = args.data.iter().chain(&args.save).map(PathBuf::as_path).collect();
    let roster = Roster::read(&args.class, &args.groups, &ours).map_err(unreadable)?;
    if let Some(wrapper) = &roster.wrapper {
        terminal::note(say!("inside-wrapper", folder = terminal::shown(wrapper)));
    }
    let is_settled = args.no_groups || !args.groups.is_empty();
    let question = |folders: &[PathBuf]| {
        let names = listed(folders.iter().map(|folder| terminal::shown(folder)), &say!("and"));
        let options = folders.iter().flat_map(|folder| ["--group".into(), folder.into()]);
        say!("groups-or-students", folders = names, options = shell_words(&Vec::from_iter(options)))
    };
    match (roster.likely_groups(), roster.possible_groups()) {
        (likely, _) if !is_settled && !likely.is_empty() => {
            return Err(Failure::Trouble(question(&likely)));
        }
        (_, possible) if !args.no_groups && !possible.is_empty() => {
            terminal::note(say!("taken-for-students", question = question(&possible)));
        }
        _ => {}
    }
    Ok(roster)
}

/// Fails before the work, if any report could not be saved after it.
fn ensure_free(args: &Grade, roster: &Roster) -> Outcome {
    let Some(folder) = &args.save else { return Ok(()) };
    let students = roster.students.iter();
    let stems = students.flat_map(|student| student.programs.iter().chain([&student.name]));
    let names = |stem: &PathBuf| save::names(stem).chain([save::extended(stem, REPORT_ENDING)]);
    SaveFolder::open(folder, args.force)?.ensure_free(stems.flat_map(names))
}

fn scheme<P: Problem>(args: &Grade) -> Outcome<Scheme> {
    let scheme = match &args.data {
        Some(data) => Scheme::read::<P>(data).map_err(unreadable)?,
        None => Scheme::generated::<P>(args.seed.or_fresh()),
    };
    for test in scheme.tests.iter().filter(|_| args.data.is_some()) {
        inputs::cases::<P>(Input::of_text(scheme.path_of(test), test.text.clone()), "grade")?;
    }
    Ok(with_given_limits(args, scheme))
}

pub fn with_given_limits(args: &Grade, mut scheme: Scheme) -> Scheme {
    for test in &mut scheme.tests {
        test.memory = args.limits.memory_bytes().unwrap_or(test.memory);
    }
    if let Some(time) = args.limits.time_limit {
        scheme.limit_each_test(time);
    }
    scheme
}

fn with_progress(args: &Grade, roster: &Roster, grader: Grader<'_>) -> (Class, Vec<Ungraded>) {
    let style = ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_message(say!("progress-building"));
    let show = |progress| {
        let (message, done, all) = match progress {
            Progress::Testing(done, all) => (say!("progress-tested", done, all), done, all),
            Progress::Timing(done, all) => (say!("progress-timed", done, all), done, all),
            Progress::Explaining(done, all) => (say!("progress-explained", done, all), done, all),
        };
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        bar.set_message(message);
    };
    let rules = Rules {
        is_strict: args.strict,
        offers_fixes: args.fix,
        is_confined: !args.unconfined,
        output_limit: args.limits.output_bytes(),
        jobs: args.limits.jobs(),
        is_for_another_problem: |_| false,
    };
    let secrets = Vec::from_iter(args.save.as_deref());
    grader(roster, rules, &secrets, &show)
}

fn save_reports(rows: &[Row], folder: SaveFolder<'_>) -> Outcome {
    let report = |row: &Row| row.report(|count| save::inputs(&row.path, count));
    let reports: Vec<_> = rows.iter().map(report).collect();
    folder.write(rows.iter().zip(&reports).flat_map(|(row, report)| {
        let report = (save::extended(&row.path, REPORT_ENDING), Some(report.as_bytes()));
        save::files(&row.path, &row.failures).chain([report])
    }))
}

/// Tells each fault of the machine once, with the students whom it met.
fn report_faults(ungraded: &[Ungraded]) -> Outcome {
    let mut faults: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for Ungraded { student, error } in ungraded {
        let fault = match error {
            Error::Io(error) => say!(
                "scratch-failed",
                folder = terminal::shown(&std::env::temp_dir()),
                error = io_error(error)
            ),
            error => error.to_string(),
        };
        faults.entry(fault).or_default().push(terminal::shown(student));
    }
    for (fault, students) in faults {
        terminal::error(say!("ungraded", students = listed(students, &say!("and")), fault));
    }
    match ungraded.iter().find(|one| !matches!(one.error, Error::Interrupted)) {
        Some(_) => Err(Failure::Code(2)),
        None if ungraded.is_empty() => Ok(()),
        None => Err(INTERRUPTED),
    }
}
