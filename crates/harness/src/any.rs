//! Hunts for the faults of a program for any problem, which the user's own programs define.

use std::convert::Infallible;
use std::sync::atomic::AtomicBool;

use finalist_hunt::{Mishap, Options, Progress, Report, Stopped, Subject};
use finalist_problem::Verdict;
use finalist_tasks::any;
pub use finalist_tasks::any::{Sample, Tolerance};

use crate::lab::Processes;
use crate::stress::Fixing;
use crate::{Error, Program};

/// The programs that say what is right. [`Program::helper`] makes them.
pub type Jury = any::Jury<Program>;

/// Runs `program` on each of the `samples`, or without any on what the jury's generator prints.
/// Setting `stop` ends every run at once.
pub fn examine(
    (program, jury): (&Program, &Jury),
    samples: Option<Vec<Sample>>,
    options: Options,
    fixing: Option<Fixing<'_>>,
    stop: &AtomicBool,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let lab = Processes::new(options.jobs, stop, progress);
    let (subject, jury) = (lab.subject(program), seated(&lab, jury));
    let hunted = match samples {
        Some(samples) => finish(&lab, any::test(&lab, subject, jury, samples, options)),
        None => finish(&lab, any::stress(&lab, subject, jury, options)),
    };
    Ok(lab.conclude(hunted?, fixing))
}

/// What `jury` says of the `texts`: an input, the output to judge and a right answer.
pub fn judge(jury: &Jury, texts: [&[u8]; 3], stop: &AtomicBool) -> Result<Verdict, Error> {
    let lab = Processes::new(1, stop, &|_| {});
    finish(&lab, any::judge(&lab, seated(&lab, jury), texts))
}

/// Makes sure that the jury's checker, if it has one, accepts a right answer.
pub fn try_the_checker(jury: &Jury, samples: &[Sample], stop: &AtomicBool) -> Result<(), Error> {
    let lab = Processes::new(1, stop, &|_| {});
    finish(&lab, any::try_the_checker(&lab, seated(&lab, jury), samples))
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
