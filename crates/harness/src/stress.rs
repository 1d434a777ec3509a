//! Hunts for the faults of a program.

use std::sync::atomic::AtomicBool;

pub use finalist_hunt::{Diagnosis, Finding, Options, Progress, Report, Symptom};
use finalist_problem::Problem;
pub use finalist_tasks::TestFile;
use finalist_tasks::task;

use crate::lab::Processes;
use crate::{Error, Program};

/// Hunts until the faults are explained or the time is up. Setting `stop` ends every run at once.
pub fn stress<P: Problem>(
    program: &Program,
    options: Options,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let lab = Processes::new(options.jobs, stop, progress);
    lab.finish(finalist_hunt::hunt(task::<P>(), &lab, lab.subject(program), options))
}

/// Runs `program` on each of `files`, and explains the failures as [`stress`] does.
pub fn test<P: Problem>(
    program: &Program,
    files: Vec<TestFile<P::Case>>,
    options: Options,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let files = files.into_iter().map(Into::into).collect();
    let lab = Processes::new(options.jobs, stop, progress);
    lab.finish(finalist_hunt::test(task::<P>(), &lab, lab.subject(program), files, options))
}
