//! Hunts for the faults of a program.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use finalist_hunt::{Diagnosis, Finding, Fix, Options, Progress, Report, Symptom};
use finalist_problem::Problem;
pub use finalist_tasks::TestFile;
use finalist_tasks::task;

use crate::lab::Processes;
use crate::{Error, Program};

/// The wish for a fix, which is searched for once the hunt is over.
pub struct Fixing<'a> {
    /// How long the search may take.
    pub time: Duration,
    /// It is given the report before the search begins, if there is one.
    pub before: Box<dyn FnOnce(&Report) + 'a>,
}

/// Hunts until the faults are explained or the time is up. Setting `stop` ends every run at once.
pub fn stress<P: Problem>(
    program: &Program,
    options: Options,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    examine::<P>(program, None, options, None, stop, progress)
}

/// Runs `program` on each of `files`, and explains the failures as [`stress`] does.
pub fn test<P: Problem>(
    program: &Program,
    files: Vec<TestFile<P::Case>>,
    options: Options,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    examine::<P>(program, Some(files), options, None, stop, progress)
}

/// [`test()`] if there are `files`, and otherwise [`stress`]. With `fixing`, it goes on to search for
/// a fix.
pub fn examine<P: Problem>(
    program: &Program,
    files: Option<Vec<TestFile<P::Case>>>,
    options: Options,
    fixing: Option<Fixing<'_>>,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let lab = Processes::new(options.jobs, stop, progress);
    let (task, subject) = (task::<P>(), lab.subject(program));
    let hunted = match files.map(|files| files.into_iter().map(Into::into).collect()) {
        Some(files) => lab.finish(finalist_hunt::test(task, &lab, subject, files, options)),
        None => lab.finish(finalist_hunt::hunt(task, &lab, subject, options)),
    };
    Ok(lab.conclude(hunted?, fixing))
}
