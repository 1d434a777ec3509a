//! `finalist P check`, with testlib's exit codes. Some judges go by the start of standard error,
//! so the verdict comes before any warning.

use std::io;
use std::path::Path;

use finalist_problem::Problem;
use finalist_problem::streamed::{Check, Opened, Ruling};

use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::{args, output, terminal};

pub const JURY_AT_FAULT: Failure = Failure::Code(3);

pub fn run<P: Problem>(args: &args::Check) -> Outcome {
    let mut check =
        Check::<P>::new(open(&args.output), args.answer.as_deref().map(open), args.exact);
    let judge = |case| {
        check.push(case);
        true
    };
    let read =
        Input::open(Some(&args.input)).map(|mut input| (input.read_quietly::<P>(judge), input));
    let ruling = match &read {
        Ok(((_, None), _)) => check.finish(),
        Ok(((_, Some(error)), _)) => Ruling::NoInput(error.to_string()),
        Err(failure) => Ruling::NoInput(cause(failure)),
    };
    terminal::note(&ruling);
    if let Ok((remarks, input)) = read {
        _ = input.report::<P>(remarks, "check");
    }
    if let Some(path) = &args.report {
        let report = if args.appes.is_some() { as_xml(&ruling) } else { ruling.message() };
        output::save(path, report.as_bytes(), true).map_err(|failure| {
            terminal::error(cause(&failure));
            JURY_AT_FAULT
        })?;
    }
    match ruling.exit_code() {
        0 => Ok(()),
        code => Err(Failure::Code(code)),
    }
}

/// The report that testlib writes with `-appes`.
fn as_xml(ruling: &Ruling) -> String {
    let outcomes = ["accepted", "wrong-answer", "presentation-error", "fail"];
    let outcome = outcomes[usize::from(ruling.exit_code())];
    let message = finalist_typeset::xml(ruling.message().as_bytes());
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{outcome}\">{message}</result>\n"
    )
}

fn cause(failure: &Failure) -> String {
    if let Failure::Trouble(cause) = failure { cause.clone() } else { String::new() }
}

fn open(path: &Path) -> Opened<'static> {
    Ok(Box::new(Input::open(Some(path)).map_err(|failure| io::Error::other(cause(&failure)))?))
}
