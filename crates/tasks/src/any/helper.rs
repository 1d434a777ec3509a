//! Runs a generator, a reference or a checker, and blames it when it fails.

use std::cell::Cell;
use std::time::Duration;

use finalist_hunt::{Arguments, Lab, Limits, Mishap, Mode, Request, Run, Source, Stopped, Subject};
use finalist_source::Patch;
use finalist_words::{Phrase, later};

use super::Named;

/// A brute force is slow by nature, so a helper is not held to the problem's limits.
const LIMITS: Limits = Limits::new(Duration::from_secs(10), 256 << 20, 2 << 30);
/// A hasty run gets so many times as long as the slowest so far, and this much more.
const HASTY_FACTOR: u32 = 4;
const HASTY_SLACK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub enum Role {
    Generator,
    Reference,
    Checker,
}

/// Why the work cannot go on.
pub enum Halt {
    Stopped,
    Mishap(Box<Mishap>),
}

impl From<Stopped> for Halt {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Mishap> for Halt {
    fn from(mishap: Mishap) -> Self {
        Self::Mishap(mishap.into())
    }
}

/// What one run is given.
pub type Job = (Vec<u8>, Arguments);

pub struct Helper {
    role: Role,
    pub name: String,
    subject: Subject,
    slowest: Cell<Option<Duration>>,
}

impl Helper {
    pub fn new(role: Role, (name, subject): Named<Subject>) -> Self {
        Self { role, name, subject, slowest: Cell::new(None) }
    }

    /// Goes on with a copy that has the `patch`, which must keep the numbers of the lines. False if
    /// there is none, or if the copy does not build.
    pub async fn patch(
        &mut self,
        lab: &dyn Lab,
        patch: impl Fn(&Source) -> Option<Patch>,
    ) -> Result<bool, Stopped> {
        let copy = self.subject.source.as_ref().and_then(|own| Some(own.patched(&patch(own)?)));
        let Some(copy) = copy else { return Ok(false) };
        let Ok(built) = lab.build(&copy, &self.subject).await? else { return Ok(false) };
        self.subject = Subject { source: self.subject.source.take(), ..built };
        Ok(true)
    }

    /// Quick runs, of which any may fail.
    pub async fn attempt(&self, lab: &dyn Lab, jobs: &[Job]) -> Result<Vec<Run>, Stopped> {
        let time = self.slowest.get().map(|slowest| HASTY_SLACK + HASTY_FACTOR * slowest);
        let limits = Limits::new(time.unwrap_or(HASTY_SLACK * 10), LIMITS.output, LIMITS.memory);
        let hasty = |job| Request { limits, may_fork: true, ..request(job) };
        let runs = lab.run(&self.subject, &Vec::from_iter(jobs.iter().map(hasty))).await?;
        runs.iter().for_each(|run| self.note_time(run));
        Ok(runs)
    }

    /// A run for each job that `is_sound`. If one is not, even with all the time, the helper is blamed.
    pub async fn run(
        &self,
        lab: &dyn Lab,
        jobs: &[Job],
        is_sound: fn(&Run) -> bool,
    ) -> Result<Vec<Run>, Halt> {
        let mut runs = self.attempt(lab, jobs).await?;
        for (run, job) in runs.iter_mut().zip(jobs).filter(|(run, _)| !is_sound(run)) {
            *run = self.run_in_earnest(lab, job, is_sound).await?;
        }
        Ok(runs)
    }

    /// One ordinary run, with all the time.
    pub async fn run_in_earnest(
        &self,
        lab: &dyn Lab,
        job: &Job,
        is_sound: fn(&Run) -> bool,
    ) -> Result<Run, Halt> {
        let run = lab.run(&self.subject, &[request(job)]).await?.remove(0);
        let Some(death) = run.death.filter(|_| !is_sound(&run)) else {
            self.note_time(&run);
            return Ok(run);
        };
        let how = match (&job.1, death) {
            (&Arguments::Seed(seed), _) => later!("dies-with-seed", seed, death),
            _ => Phrase::new(move || death.to_string()),
        };
        let mut mishap = self.mishap(how, job);
        (mishap.stderr, mishap.doubt) = (run.stderr, run.doubt);
        Err(mishap.located(lab, &self.subject, &request(job), Some(death)).await?.into())
    }

    /// Blames it if a checked run on `job` goes wrong at some line.
    pub async fn screen(&self, lab: &dyn Lab, job: &Job) -> Result<(), Halt> {
        if !self.subject.source.as_ref().is_some_and(|source| source.language.is_c_like()) {
            return Ok(());
        }
        let mishap = self.mishap(later!("fails-a-check"), job);
        let mishap = mishap.located(lab, &self.subject, &request(job), None).await?;
        if mishap.line().is_some() { Err(mishap.into()) } else { Ok(()) }
    }

    /// That it has failed on `job`, and `how`.
    pub fn mishap(&self, how: Phrase, (input, arguments): &Job) -> Mishap {
        let role = ["generator", "reference", "checker"][self.role as usize];
        let mut mishap = Mishap::new(later!("helper-failed", role, name = self.name.clone(), how));
        mishap.input = (!matches!(self.role, Role::Generator)).then(|| input.clone());
        if let Arguments::Check { output, .. } = arguments {
            mishap.output = Some(output.clone());
        }
        mishap
    }

    fn note_time(&self, run: &Run) {
        if !run.met_a_limit() {
            self.slowest.set(self.slowest.get().max(Some(run.time)));
        }
    }
}

/// Whether it ended with exit code 0.
pub const fn succeeds(run: &Run) -> bool {
    run.death.is_none()
}

fn request((input, arguments): &Job) -> Request {
    let (input, arguments) = (input.clone(), arguments.clone());
    Request { input, arguments, limits: LIMITS, mode: Mode::Plain, may_fork: false }
}
