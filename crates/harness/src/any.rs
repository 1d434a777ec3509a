//! Hunts for the faults of a program for any problem, which the user's own programs define.

use std::convert::Infallible;
use std::sync::atomic::AtomicBool;

use finalist_hunt::{Mishap, Options, Progress, Report, Stopped, Subject};
use finalist_problem::Verdict;
use finalist_tasks::any;
pub use finalist_tasks::any::{Sample, Tolerance};

use crate::lab::Processes;
use crate::{Error, Program};

/// The programs that say what is right. [`Program::helper`] makes them.
pub type Jury = any::Jury<Program>;

/// Tries `program` on what the jury's generator prints. Setting `stop` ends every run at once.
pub fn stress(
    program: &Program,
    jury: &Jury,
    options: Options,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let lab = Processes::new(options.jobs, stop, progress);
    finish(&lab, any::stress(&lab, lab.subject(program), seated(&lab, jury), options))
}

/// Runs `program` on each of `samples`, and explains the failures as [`stress`] does.
pub fn test(
    program: &Program,
    jury: &Jury,
    samples: Vec<Sample>,
    options: Options,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let lab = Processes::new(options.jobs, stop, progress);
    finish(&lab, any::test(&lab, lab.subject(program), seated(&lab, jury), samples, options))
}

/// What `jury` says of the `texts`: an input, the output to judge and a right answer.
pub fn judge(jury: &Jury, texts: [&[u8]; 3], stop: &AtomicBool) -> Result<Verdict, Error> {
    let lab = Processes::new(1, stop, &|_| {});
    finish(&lab, any::judge(&lab, seated(&lab, jury), texts))
}

fn seated<'a>(lab: &Processes<'a>, jury: &'a Jury) -> any::Jury<Subject> {
    let Ok(seated) = jury.try_map(|program| Ok::<_, Infallible>(lab.subject(program)));
    seated
}

fn finish<T>(
    lab: &Processes<'_>,
    work: impl Future<Output = Result<Result<T, Mishap>, Stopped>>,
) -> Result<T, Error> {
    lab.finish(work)?.map_err(|mishap| Error::Helper(mishap.into()))
}
