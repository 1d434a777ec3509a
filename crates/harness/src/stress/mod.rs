//! Finds an input that a program gets wrong, shrinks it, and names the mistake.

mod diagnose;
mod tester;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use finalist_problem::{Fault, Kind, Problem, answer_text, input_text, shrink};

use self::tester::{Tester, Trial};
use crate::{Death, Error, Limits, Program};

/// Shrinking gets as long as the hunt did, but at least this.
const LEAST_SHRINK_TIME: Duration = Duration::from_secs(10);

/// How to hunt.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Decides the inputs.
    pub seed: u64,
    /// No new input is started after this long.
    pub time: Duration,
    /// What each run may take.
    pub limits: Limits,
    /// How many runs go on at once.
    pub jobs: usize,
}

impl Options {
    /// The four options.
    pub const fn new(seed: u64, time: Duration, limits: Limits, jobs: usize) -> Self {
        Self { seed, time, limits, jobs }
    }
}

/// What the harness is doing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// Trying a file of this kind.
    Hunting(&'static str),
    /// The failing input is down to this many lines.
    Shrinking(usize),
    /// Telling the known mistakes apart.
    Diagnosing,
}

/// What is wrong with a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symptom {
    /// The content of the output.
    WrongAnswer(Fault),
    /// Only its layout.
    PresentationError(Fault),
    /// The way it ended.
    Died(Death),
}

impl Symptom {
    /// An endless loop meets whichever limit comes first, so the limits count as one.
    const fn is_runaway(&self) -> bool {
        matches!(self, Self::Died(Death::Time(_) | Death::Flood(_) | Death::Memory(_)))
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WrongAnswer(a), Self::WrongAnswer(b))
            | (Self::PresentationError(a), Self::PresentationError(b)) => a.class == b.class,
            _ => self == other || (self.is_runaway() && other.is_runaway()),
        }
    }
}

/// The result of a hunt.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many files were tried, up to the failing one.
    pub files: usize,
    /// How many cases they had.
    pub cases: usize,
    /// The kinds of test data that there was no time for.
    pub untried: Vec<&'static str>,
    /// The longest that a run took, of those that ended by themselves.
    pub slowest: Duration,
    /// What was found.
    pub failure: Option<Failure>,
}

/// A shrunk input that the program gets wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What is wrong.
    pub symptom: Symptom,
    /// The kind of test data in which it was found.
    pub kind: &'static str,
    /// The input.
    pub input: Vec<u8>,
    /// A right output.
    pub answer: Vec<u8>,
    /// The program's output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// The number of cases in the input, if there are several and each passes alone.
    pub needs_cases: Option<usize>,
    /// The one known mistake that predicts all that the program did.
    pub mistake: Option<Diagnosis>,
}

/// A known mistake.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its id.
    pub id: &'static str,
    /// What to look for.
    pub hint: &'static str,
}

/// Hunts until something is found or the time is up. Setting `stop` ends every run at once.
///
/// For a program that always does the same, what is found depends on the seed alone.
pub fn stress<P: Problem>(
    program: &Program,
    options: Options,
    stop: &AtomicBool,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let tester = Tester::<P>::new(program, options.jobs, stop);
    let deadline = Instant::now() + options.time;
    let mut files =
        (0..).take_while(|&index| index == 0 || Instant::now() < deadline).map(|index| {
            let (kind, round) = schedule::<P>(index);
            progress(Progress::Hunting(kind.name));
            kind.file(options.seed.wrapping_add(round << 32))
        });
    let (files, found) =
        tester.first(&mut files, options.limits, &|trial| trial.symptom.is_some())?;
    let mut report = Report {
        files,
        cases: (0..files).map(|index| schedule::<P>(index).0.count).sum(),
        untried: P::KINDS.iter().skip(files).map(|kind| kind.name).collect(),
        slowest: tester.slowest(),
        failure: None,
    };
    let Some(found) = found else { return Ok(report) };

    let shrunk = minimise(&tester, &found, options, progress)?;
    progress(Progress::Diagnosing);
    let mistake = diagnose::diagnose(&tester, [&shrunk, &found], options)?;
    let several = shrunk.cases.len() > 1;
    let mut alone = shrunk.cases.iter().filter(|_| several).map(|case| vec![case.clone()]);
    let fails_alone =
        tester.first(&mut alone, options.limits, &|trial| trial.symptom.is_some())?.1.is_some();
    report.failure = shrunk.symptom.map(|symptom| Failure {
        symptom,
        kind: schedule::<P>(files - 1).0.name,
        input: input_text::<P>(&shrunk.cases),
        answer: answer_text::<P>(&shrunk.cases),
        output: shrunk.run.stdout,
        stderr: shrunk.run.stderr,
        needs_cases: (several && !fails_alone).then_some(shrunk.cases.len()),
        mistake: mistake.map(|mistake| Diagnosis { id: mistake.id, hint: mistake.hint }),
    });
    Ok(report)
}

/// The kind of the file with this `index`, and a number that no other file of that kind has.
/// Every kind comes once. After that, every second file is random.
fn schedule<P: Problem>(index: usize) -> (&'static Kind<P::Case>, u64) {
    let kind = |index: usize| &P::KINDS[index % P::KINDS.len()];
    match index.checked_sub(P::KINDS.len()) {
        None => (kind(index), 0),
        Some(later) if later % 2 == 0 => {
            (finalist_problem::kind::<P>("random").unwrap_or(kind(0)), index as u64)
        }
        Some(later) => (kind(later / 2), index as u64),
    }
}

/// The smallest input that could be found on which the program fails as it did in `found`.
fn minimise<P: Problem>(
    tester: &Tester<'_, P>,
    found: &Trial<P>,
    options: Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Trial<P>, Error> {
    let Some(symptom) = &found.symptom else { return Ok(found.clone()) };
    let fails_alike =
        |trial: &Trial<P>| trial.symptom.as_ref().is_some_and(|other| other.is_like(symptom));
    let suspect = match symptom {
        Symptom::WrongAnswer(fault) | Symptom::PresentationError(fault) => {
            fault.case.checked_sub(1)
        }
        Symptom::Died(_) => None,
    };
    let shrink_under = |limits: Limits| {
        let deadline = Instant::now() + options.time.max(LEAST_SHRINK_TIME);
        let mut best = Ok(found.clone());
        shrink::<P>(found.cases.clone(), suspect, &mut |candidates| {
            best.as_ref().ok()?;
            let mut in_time = candidates.take_while(|_| Instant::now() < deadline);
            best = tester
                .first(&mut in_time, limits, &fails_alike)
                .map(|(_, smaller)| smaller)
                .transpose()?;
            let cases = best.as_ref().ok()?.cases.clone();
            progress(Progress::Shrinking(
                input_text::<P>(&cases).split(|&byte| byte == b'\n').count() - 1,
            ));
            Some(cases)
        });
        best
    };
    if symptom.is_runaway() {
        // Waiting out the whole limit at every step is slow, and a hang shows at once.
        // A program that is merely slow passes the last check here, and is shrunk again.
        let hasty = shrink_under(tester.hasty(options.limits))?;
        if let (_, Some(confirmed)) =
            tester.first(&mut [hasty.cases].into_iter(), options.limits, &fails_alike)?
        {
            return Ok(confirmed);
        }
    }
    shrink_under(options.limits)
}
