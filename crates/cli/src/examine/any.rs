//! `stress`, `test` and `grade` for any problem.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::thread;

use finalist_grade::{Scheme, Test};
use finalist_harness::any::{self, Jury};
use finalist_harness::{Error, Program};
use finalist_syntax::visible;
use finalist_words::say;

use super::grade::{run_with, unreadable, with_given_limits};
use super::samples;
use super::session::{Session, refuse};
use super::signals::STOP;
use crate::args::{AnyGrade, AnyStress, AnyTest, Comparing};
use crate::failure::{Failure, Outcome};
use crate::terminal;

pub fn stress(args: &AnyStress) -> Outcome {
    let AnyStress { generator, reference, comparing, stress } = args;
    let helpers = Helpers::new([Some(generator), Some(reference)], comparing)?;
    let (session, own) = Session::of_stress(stress, Scheme::USUAL_TIME_LIMIT)?;
    let report = session.with_progress(|fixing, show| {
        let (program, jury) = helpers.build_beside(&session)?;
        any::examine((&program, &jury), None, session.options, fixing, &STOP, show)
    })?;
    let named = vec!["--gen".into(), generator.clone(), "--reference".into(), reference.clone()];
    let retest = [vec!["test".into()], comparing.words()].concat();
    session.tell(&report, &[own, named, comparing.words()].concat(), &retest, Vec::new())
}

pub fn test(args: &AnyTest) -> Outcome {
    let AnyTest { inputs, reference, comparing, examine, command } = args;
    let helpers = Helpers::new([None, reference.as_ref()], comparing)?;
    let given = samples::read(args)?;
    let mut session = Session::new(examine, command, given.time)?;
    if let Some(memory) = given.memory.filter(|_| examine.limits.memory_limit.is_none()) {
        session.options.limits.memory = memory;
    }
    let report = session.with_progress(|fixing, show| {
        let (program, jury) = helpers.build_beside(&session)?;
        any::examine((&program, &jury), Some(given.samples), session.options, fixing, &STOP, show)
    })?;
    let retest = [vec!["test".into()], comparing.words()].concat();
    let reference =
        reference.iter().flat_map(|reference| ["--reference".into(), reference.clone()]);
    let repeat = retest.iter().cloned().chain(reference).chain(inputs.iter().map(OsString::from));
    session.tell(&report, &Vec::from_iter(repeat), &retest, Vec::new())
}

pub fn grade(AnyGrade { grade: args, comparing }: &AnyGrade) -> Outcome {
    let helpers = Helpers::new([None, None], comparing)?;
    run_with(args, || {
        let data = args.data.as_deref().expect("the argument is required");
        let scheme = with_given_limits(args, Scheme::of_any_problem(data).map_err(unreadable)?);
        scheme.ensure_answers().map_err(unreadable)?;
        if scheme.needs_a_checker && comparing.is_plain() {
            return Err(Failure::Trouble(say!("needs-a-checker", data = terminal::shown(data))));
        }
        let refusal = |error| refuse(&error, !args.unconfined);
        let jury = helpers.build(!args.unconfined).map_err(refusal)?;
        let samples = Vec::from_iter(scheme.tests.iter().map(Test::sample));
        any::try_the_checker(&jury, &samples, &STOP).map_err(refusal)?;
        Ok(Box::new(move |roster, rules, secrets, show| {
            finalist_grade::grade_any(roster, (&scheme, &jury), rules, secrets, &STOP, show)
        }))
    })
}

/// The jury, with the words of each command.
struct Helpers(finalist_tasks::any::Jury<Vec<OsString>>);

impl Helpers {
    fn new([generator, reference]: [Option<&OsString>; 2], comparing: &Comparing) -> Outcome<Self> {
        let named = |text: Option<&OsString>| {
            text.map(|text| Ok((visible(text.as_encoded_bytes()), words(text)?))).transpose()
        };
        Ok(Self(finalist_tasks::any::Jury {
            generator: named(generator)?,
            reference: named(reference)?,
            checker: named(comparing.checker.as_ref())?,
            tolerance: comparing.tolerance,
        }))
    }

    fn build(&self, is_confined: bool) -> Result<Jury, Error> {
        let build =
            |words: &Vec<OsString>| Program::helper(&words[0], &words[1..], is_confined, &STOP);
        self.0.try_map(build)
    }

    fn build_beside(&self, session: &Session<'_>) -> Result<(Program, Jury), Error> {
        thread::scope(|scope| {
            let jury = scope.spawn(|| self.build(session.is_confined));
            let (program, jury) = (session.build(), jury.join().expect("a build does not panic"));
            Ok((program?, jury?))
        })
    }
}

/// The path of a file is one word, whatever it has in it. On Windows, a backslash escapes nothing.
fn words(text: &OsStr) -> Outcome<Vec<OsString>> {
    if Path::new(text).is_file() {
        return Ok(vec![text.into()]);
    }
    let line = text.to_string_lossy().replace('\\', if cfg!(windows) { r"\\" } else { r"\" });
    let words = shlex::split(&line).filter(|words| !words.is_empty());
    let refusal = || Failure::Trouble(say!("bad-helper", text = visible(text.as_encoded_bytes())));
    Ok(words.ok_or_else(refusal)?.into_iter().map(OsString::from).collect())
}
