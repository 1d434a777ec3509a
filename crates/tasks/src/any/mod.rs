//! A task for any problem, made of the user's own programs and files.
//!
//! A generator gives the inputs, a reference the answers, and a checker may judge. Nothing is known
//! of the input's format. So a failing input is made smaller by having the generator write it
//! again, from fewer and smaller random draws.

mod checker;
mod compare;
mod files;
mod helper;
mod reading;
mod shrink;
mod takeover;
mod tape;
mod task;

use std::rc::Rc;

use finalist_hunt::{GivenFile, Hunted, Lab, Mishap, Options, Source, Stopped, Subject};
use finalist_problem::{Verdict, unify_line_ends};
use finalist_source::Patch;
use finalist_words::later;

pub use self::compare::Tolerance;
pub use self::files::fed_through_its_files;
use self::helper::{Halt, Helper, Role};
use self::task::AnyProblem;

/// The programs that say what is right, and how outputs are compared if there is no checker.
#[derive(Clone, Debug)]
pub struct Jury<T = Subject> {
    /// It gets a seed as its last argument, and prints an input.
    pub generator: Option<Named<T>>,
    /// It prints a right answer.
    pub reference: Option<Named<T>>,
    /// It has testlib's arguments and exit codes.
    pub checker: Option<Named<T>>,
    /// How far a real number may be off.
    pub tolerance: Option<Tolerance>,
}

/// A program, after what the user calls it.
pub type Named<T> = (String, T);

impl<T> Jury<T> {
    /// The same jury with each program in another form, unless one of them has none.
    pub fn try_map<'a, U, E>(
        &'a self,
        change: impl Fn(&'a T) -> Result<U, E>,
    ) -> Result<Jury<U>, E> {
        let named = |helper: &'a Option<Named<T>>| {
            helper.as_ref().map(|(name, program)| Ok((name.clone(), change(program)?))).transpose()
        };
        Ok(Jury {
            generator: named(&self.generator)?,
            reference: named(&self.reference)?,
            checker: named(&self.checker)?,
            tolerance: self.tolerance,
        })
    }
}

/// One of the user's own tests.
#[derive(Clone, Debug)]
pub struct Sample {
    /// What to call it, ready to print.
    pub name: String,
    /// What the program gets.
    pub input: Vec<u8>,
    /// Without one, the reference gives it.
    pub answer: Option<Vec<u8>>,
}

impl Sample {
    /// A test as an editor may have saved it, made into what a judge would have.
    pub fn new(name: String, input: &[u8], answer: Option<&[u8]>) -> Self {
        let clean = |text| {
            let mut text = unify_line_ends(&finalist_syntax::decode(text));
            text.extend(text.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
            text
        };
        Self { name, input: clean(input), answer: answer.map(clean) }
    }
}

/// What came of some work, unless the lab was stopped or a helper failed.
pub type Outcome<T> = Result<Result<T, Mishap>, Stopped>;

/// Tries the program on what the generator prints.
pub async fn stress(
    lab: &dyn Lab,
    subject: Subject,
    jury: Jury,
    options: Options,
) -> Outcome<Hunted<'_>> {
    let (task, (subject, original)) = (seat(lab, jury).await?, for_any_judge(lab, subject).await?);
    let mut hunted =
        match task.outcome(finalist_hunt::hunt(task.clone(), lab, subject, options).await)? {
            Ok(hunted) => hunted,
            failed => return Ok(failed),
        };
    let report = &mut hunted.report;
    if let (inputs @ (0 | 1), Some(generator), []) =
        (report.files, &task.generator, &report.findings[..])
    {
        let name = generator.name.clone();
        return Ok(Err(Mishap::new(later!("generator-is-constant", name, inputs))));
    }
    if let Some(draws) = task.fixed_size().filter(|_| !report.findings.is_empty()) {
        report.note(later!("note-fixed-size", draws));
    }
    hunted.original = original;
    Ok(Ok(hunted))
}

/// Runs the program on each of `samples`.
pub async fn test(
    lab: &dyn Lab,
    subject: Subject,
    jury: Jury,
    samples: Vec<Sample>,
    options: Options,
) -> Outcome<Hunted<'_>> {
    let (task, (subject, original)) = (seat(lab, jury).await?, for_any_judge(lab, subject).await?);
    let hunt = async {
        if let Some(checker) = &task.checker {
            task.or_stop(checker::try_out(lab, checker, &samples).await)?;
        }
        let mut files = Vec::new();
        for Sample { name, input, answer } in samples {
            let case = task.or_stop(task.given(lab, input.clone(), answer).await)?;
            files.push(GivenFile { name, cases: vec![case], text: Some(input) });
        }
        let mut hunted = finalist_hunt::test(task.clone(), lab, subject, files, options).await?;
        hunted.original = original;
        Ok(hunted)
    };
    task.outcome(hunt.await)
}

/// What `jury` says of an output, given the input and a right answer.
pub async fn judge(
    lab: &dyn Lab,
    jury: Jury,
    [input, output, answer]: [&[u8]; 3],
) -> Outcome<Verdict> {
    let Some(checker) = jury.checker.map(|named| Helper::new(Role::Checker, named)) else {
        return Ok(Ok(compare::compare(output, answer, jury.tolerance)));
    };
    outcome(
        checker::verdicts(lab, &checker, &[[input, output, answer]])
            .await
            .map(|mut all| all.remove(0)),
    )
}

/// Makes sure that the jury's checker, if it has one, accepts a right answer.
pub async fn try_the_checker(lab: &dyn Lab, jury: Jury, samples: &[Sample]) -> Outcome<()> {
    let Some(checker) = jury.checker else { return Ok(Ok(())) };
    outcome(checker::try_out(lab, &Helper::new(Role::Checker, checker), samples).await)
}

fn outcome<T>(result: Result<T, Halt>) -> Outcome<T> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Halt::Mishap(mishap)) => Ok(Err(*mishap)),
        Err(Halt::Stopped) => Err(Stopped),
    }
}

async fn seat(lab: &dyn Lab, jury: Jury) -> Result<Rc<AnyProblem>, Stopped> {
    let mut generator = jury.generator.map(|named| Helper::new(Role::Generator, named));
    let mut reference = jury.reference.map(|named| Helper::new(Role::Reference, named));
    let checker = jury.checker.map(|named| Helper::new(Role::Checker, named));
    let files = files::of_a_helper;
    let files_and_draws = |source: &Source| {
        Patch::combined([takeover::patch(source)?].into_iter().chain(files(source)))
    };
    if let Some(generator) = &mut generator
        && !generator.patch(lab, files_and_draws).await?
    {
        generator.patch(lab, files).await?;
    }
    if let Some(reference) = &mut reference {
        reference.patch(lab, files).await?;
    }
    Ok(AnyProblem::new(generator, reference, checker, jury.tolerance).into())
}

/// Many contests want a program to open files, and none but UVa has UVa's compilers. Gives the
/// learner's own source too, if the program is then a copy.
async fn for_any_judge(
    lab: &dyn Lab,
    subject: Subject,
) -> Result<(Subject, Option<Source>), Stopped> {
    let Some(source) = subject.source.clone() else { return Ok((subject, None)) };
    let is_python = source.language == finalist_hunt::Language::Python;
    let mut notes = Vec::from_iter(source.never_called().filter(|_| is_python).map(Into::into));
    if let Some((copy, note)) = fed_through_its_files(&source)
        && let Ok(fed) = lab.build(&copy, &subject).await?
    {
        notes.push(note);
        return Ok((Subject { notes, ..fed }, Some(source)));
    }
    Ok((Subject { notes, ..subject }, None))
}
