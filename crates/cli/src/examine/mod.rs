//! `stress`, `test` and `grade`. Here are the first two for finalist's own problems.

pub mod any;
mod command_line;
pub mod grade;
mod inputs;
mod other_problem;
mod samples;
mod save;
mod save_folder;
mod session;
mod signals;

use std::ffi::OsString;

use finalist_harness::stress::examine;
use finalist_hunt::Commands;
use finalist_problem::Problem;
use finalist_tasks::TestFile;
use finalist_words::say;

use self::command_line::on_a_file;
pub use self::command_line::with_options_first;
use self::session::Session;
use self::signals::STOP;
use crate::args::{Stress, Test};
use crate::failure::{Failure, Outcome};

/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: Failure = Failure::Code(130);

pub fn stress<P: Problem>(args: &Stress) -> Outcome {
    let (session, own) = Session::of_stress(args, P::TIME_LIMIT)?;
    run::<P>(&session, own, None)
}

pub fn test<P: Problem>(args: &Test) -> Outcome {
    let session = Session::new(&args.examine, &args.command, P::TIME_LIMIT)?;
    let files = inputs::read::<P>(&args.inputs)?;
    let own = ["test".into()].into_iter().chain(args.inputs.iter().map(OsString::from));
    run::<P>(&session, own.collect(), Some(files))
}

/// `own` is the subcommand with those of its arguments that the other lacks.
fn run<P: Problem>(
    session: &Session<'_>,
    own: Vec<OsString>,
    files: Option<Vec<TestFile<P::Case>>>,
) -> Outcome {
    let (other_problem, report) = session.with_progress(|fixing, show| {
        let program = session.build()?;
        let other_problem = program.source().and_then(other_problem::name::<P>);
        let fixing = fixing.filter(|_| other_problem.is_none());
        Ok((other_problem, examine::<P>(&program, files, session.options, fixing, &STOP, show)?))
    })?;
    if let Some(name) = other_problem.filter(|_| !report.findings.is_empty()) {
        let command = own[0].display();
        return Err(Failure::Trouble(say!("program-of-other-problem", name, command)));
    }
    let explain = ["explain", "draw -o case.svg"];
    let explain = explain.map(|words| on_a_file(P::NAME, words, Commands::CASE_FILE));
    let repeat = [vec![P::NAME.into()], own].concat();
    session.tell(&report, &repeat, &[P::NAME.into(), "test".into()], explain.into())
}
