//! The course of grading: test everyone side by side, time the slow again one by one, and then
//! explain the failures side by side.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use finalist_harness::any::Jury;
use finalist_harness::{Batch, Error, Program};
use finalist_problem::Problem;

use crate::examiner::{Builtin, OfAnyProblem};
use crate::marks::{Exam, Marks, Rules};
use crate::{Class, Roster, Row, Scheme, Student};

/// So many steps are done, of so many in the present stage.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// Building programs and running the tests.
    Testing(usize, usize),
    /// Running the time-outs again.
    Timing(usize, usize),
    /// Looking for the causes.
    Explaining(usize, usize),
}

/// A student whose grading a fault of the machine, or the user, has cut short.
#[derive(Debug)]
pub struct Ungraded {
    /// The student's file or folder.
    pub student: PathBuf,
    /// What happened.
    pub error: Error,
}

/// One of a student's programs.
struct Attempt<'a> {
    path: &'a Path,
    result: Result<(Program, Marks), Error>,
}

impl Attempt<'_> {
    /// What its tests took together.
    fn time(&self) -> Duration {
        let marks = self.result.iter().flat_map(|(_, Marks(marks))| marks.iter().flatten());
        marks.map(|mark| mark.time).sum()
    }
}

/// Grades `roster`. A student whose score is not certain has no row, and is among the ungraded.
/// One with a score but no explanation is in both. No program can read the paths in `secrets`.
pub fn grade<P: Problem>(
    roster: &Roster,
    scheme: &Scheme,
    rules: Rules,
    secrets: &[&Path],
    stop: &AtomicBool,
    show: &(dyn Fn(Progress) + Sync),
) -> (Class, Vec<Ungraded>) {
    let examiner = &Builtin::<P>::new(scheme);
    hold(&Exam { scheme, examiner, rules, stop }, roster, secrets, show)
}

/// The same for any problem, whose tests all have their answers.
pub fn grade_any(
    roster: &Roster,
    (scheme, jury): (&Scheme, &Jury),
    rules: Rules,
    secrets: &[&Path],
    stop: &AtomicBool,
    show: &(dyn Fn(Progress) + Sync),
) -> (Class, Vec<Ungraded>) {
    let examiner = &OfAnyProblem::new(scheme, jury);
    hold(&Exam { scheme, examiner, rules, stop }, roster, secrets, show)
}

fn hold(
    exam: &Exam<'_>,
    roster: &Roster,
    secrets: &[&Path],
    show: &(dyn Fn(Progress) + Sync),
) -> (Class, Vec<Ungraded>) {
    let &Exam { scheme, rules, stop, .. } = exam;
    let students = &roster.students;
    let texts = students.iter().flat_map(|student| &student.files).map(|(_, text)| &text[..]);
    let secrets =
        secrets.iter().map(PathBuf::from).chain(roster.places.clone()).chain(scheme.place.clone());
    let batch = Batch::new(texts, rules.is_confined, secrets.collect(), stop);

    let programs = students
        .iter()
        .flat_map(|student| student.programs.iter().map(move |path| (student, path)));
    let test = |(student, path): (&Student, _)| {
        let files =
            Vec::from_iter(student.files.iter().map(|(path, text)| (path.clone(), &text[..])));
        let result = batch.build(&files, path, stop).and_then(|program| {
            let program = exam.examiner.admit(exam, program)?;
            let marks = exam.first_marks(&program)?;
            if marks.has_only_crashes() {
                batch.check_the_tools(path, stop)?;
            }
            Ok((program, marks))
        });
        Attempt { path, result }
    };
    let programs = programs.map(|(student, path)| (student, path.as_path())).collect();
    let mut attempts =
        side_by_side(programs, rules.jobs, test, &|done, all| show(Progress::Testing(done, all)));

    let has_time_out = |attempt: &&mut Attempt<'_>| {
        attempt.result.as_ref().is_ok_and(|(_, marks)| marks.has_time_out())
    };
    let time_again = |attempt: &mut Attempt<'_>| {
        let first = std::mem::replace(&mut attempt.result, Err(Error::Interrupted));
        attempt.result = first.and_then(|(program, marks)| {
            exam.final_marks(&program, marks).map(|marks| (program, marks))
        });
    };
    let slow = attempts.iter_mut().filter(has_time_out).collect();
    side_by_side(slow, 1, time_again, &|done, all| show(Progress::Timing(done, all)));

    let mut attempts = attempts.into_iter();
    let own = students
        .iter()
        .map(|student| (student, Vec::from_iter(attempts.by_ref().take(student.programs.len()))));
    // The slow go first, so that none of them is left to run alone at the end.
    let mut own = Vec::from_iter(own.enumerate());
    own.sort_by_key(|(_, (_, attempts))| Reverse(attempts.iter().map(Attempt::time).max()));
    let conclude = |(index, (student, attempts))| (index, conclude(exam, student, attempts));
    let mut ends = side_by_side(own, rules.jobs, conclude, &|done, all| {
        show(Progress::Explaining(done, all));
    });
    ends.sort_by_key(|&(index, _)| index);
    let (rows, errors): (Vec<_>, Vec<_>) = ends.into_iter().map(|(_, end)| end).unzip();
    let ungraded = students.iter().zip(errors).filter_map(|(student, error)| {
        Some(Ungraded { student: student.name.clone(), error: error? })
    });
    (Class::new(rows.into_iter().flatten().collect(), scheme), ungraded.collect())
}

/// The row of the best of a student's `attempts`, and the fault of the machine that got in the way.
fn conclude(
    exam: &Exam<'_>,
    student: &Student,
    attempts: Vec<Attempt<'_>>,
) -> (Option<Row>, Option<Error>) {
    let scheme = exam.scheme;
    // A program that the machine failed to test might have been the best, unless another is perfect.
    let rank = |attempt: &Attempt<'_>| match &attempt.result {
        Ok((_, marks)) if marks.failures().next().is_none() => (3, 0, 0),
        Err(error) if error.compiler_log().is_none() => (2, 0, 0),
        Ok((_, marks)) => (1, scheme.worth(|part| marks.earns(part)), marks.passed()),
        Err(_) => (0, 0, 0),
    };
    let Some(Attempt { path, result }) = attempts.into_iter().rev().max_by_key(rank) else {
        return (Some(Row::empty_handed(student, scheme)), None);
    };
    match result {
        Ok((program, marks))
            if marks.passed() == 0
                && program.source().is_some_and(exam.rules.is_for_another_problem) =>
        {
            (Some(Row::of_another_problem(student, path, scheme, &marks)), None)
        }
        Ok((program, marks)) => {
            let explain = |(failed, _)| exam.examiner.explain(exam, &program, &marks, failed);
            let explained = marks.failures().next().map(explain).transpose();
            let report = explained.as_ref().ok().and_then(Option::as_ref);
            (Some(Row::tested(student, path, scheme, &marks, report)), explained.err())
        }
        Err(Error::Source(cause)) => (Some(Row::unusable(student, path, scheme, &cause)), None),
        Err(error) => match error.compiler_log() {
            Some(log) => (Some(Row::unbuilt(student, path, scheme, &log)), None),
            None => (None, Some(error)),
        },
    }
}

/// The result of `work` on each of `items`, in their order, from so many threads.
fn side_by_side<T: Send, R: Send>(
    items: Vec<T>,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    show: &(dyn Fn(usize, usize) + Sync),
) -> Vec<R> {
    let (all, done) = (items.len(), AtomicUsize::new(0));
    let waiting = Mutex::new(items.into_iter().enumerate());
    let next = || waiting.lock().expect("grading does not panic").next();
    let worker = || {
        let results = std::iter::from_fn(next).map(|(index, item)| (index, work(item)));
        results.inspect(|_| show(1 + done.fetch_add(1, Relaxed), all)).collect::<Vec<_>>()
    };
    show(0, all);
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.clamp(1, all.max(1))).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("grading does not panic"))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
