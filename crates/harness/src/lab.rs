//! Answers a hunt's requests with processes.

use std::cell::{Cell, RefCell};
use std::future::ready;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use finalist_hunt::{
    Build, Checks, Hunted, Lab, Mode, Progress, Reply, Report, Request, Run, Source, Stopped,
    Subject,
};

use crate::build::Built;
use crate::run::Forks;
use crate::stress::Fixing;
use crate::{Error, Program, pause};

pub struct Processes<'a> {
    forks: Forks,
    /// The programs and the changed copies of them, each with its original.
    builds: RefCell<Vec<(Built, &'a Program)>>,
    jobs: usize,
    stop: &'a AtomicBool,
    progress: &'a dyn Fn(Progress),
    /// Earlier by the pauses before it, so that all pauses can be taken off.
    start: Instant,
    /// The time of checked builds that were put off, which is not the hunt's.
    building: Cell<Duration>,
    error: RefCell<Option<Error>>,
}

impl<'a> Processes<'a> {
    pub fn new(jobs: usize, stop: &'a AtomicBool, progress: &'a dyn Fn(Progress)) -> Self {
        let (jobs, start) = (jobs.max(1), Instant::now() - *pause::running());
        Self {
            forks: Forks::default(),
            builds: RefCell::default(),
            jobs,
            stop,
            progress,
            start,
            building: Cell::default(),
            error: RefCell::new(None),
        }
    }

    /// Takes `program` in, so that a hunt can ask for its runs.
    pub fn subject(&self, program: &'a Program) -> Subject {
        self.keep(program.subject.clone(), program)
    }

    fn keep(&self, built: Subject<Built>, original: &'a Program) -> Subject {
        let mut builds = self.builds.borrow_mut();
        builds.push((built.program.clone(), original));
        built.known_as(builds.len() - 1)
    }

    /// The result of `work`, which asks this lab for its runs.
    pub fn finish<T>(&self, work: impl Future<Output = Result<T, Stopped>>) -> Result<T, Error> {
        pollster::block_on(work).map_err(|Stopped| self.error.take().unwrap_or(Error::Interrupted))
    }

    /// The report of a hunt in this lab, with a fix if that is wanted and found.
    pub fn conclude(&self, hunted: Hunted<'_>, fixing: Option<Fixing<'_>>) -> Report {
        let Some(Fixing { time, before }) = fixing.filter(|_| hunted.may_be_fixed()) else {
            return hunted.report;
        };
        before(&hunted.report);
        pollster::block_on(hunted.with_fix(time))
    }

    fn stopped_by(&self, error: Error) -> Stopped {
        self.error.replace(Some(error));
        Stopped
    }

    fn run_all(&self, program: &Built, requests: &[Request]) -> Result<Vec<Run>, Stopped> {
        let (next, stop, forks) = (AtomicUsize::new(0), self.stop, &self.forks);
        if requests.iter().any(|request| request.mode != Mode::Plain) {
            let before = self.elapsed();
            program.finish_building(&|| stop.load(Relaxed));
            self.building.update(|time| time + self.elapsed().saturating_sub(before));
        }
        let work = || {
            let own = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .map_while(|index| Some((index, requests.get(index)?)));
            let run = |&Request { ref input, ref arguments, limits, mode, may_fork }: &Request| {
                let (program, stop) = (program.given(arguments), &|| stop.load(Relaxed));
                let server = may_fork.then(|| program.server(mode)).flatten();
                let forked =
                    server.map_or(Ok(None), |server| forks.run(&server, input, limits, stop))?;
                forked.map_or_else(|| program.run(mode, input, limits, stop), Ok)
            };
            own.map(|(index, request)| (index, run(request))).collect::<Vec<_>>()
        };
        let mut runs = thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..self.jobs.min(requests.len())).map(|_| scope.spawn(work)).collect();
            let mut runs = work();
            runs.extend(
                helpers.into_iter().flat_map(|helper| helper.join().expect("a run does not panic")),
            );
            runs
        });
        runs.sort_by_key(|&(index, _)| index);
        runs.into_iter().map(|(_, run)| run.map_err(|error| self.stopped_by(error))).collect()
    }
}

impl Lab for Processes<'_> {
    fn build<'a>(&'a self, copy: &'a Source, original: &'a Subject) -> Reply<'a, Build> {
        let (_, program) = self.builds.borrow()[original.program];
        Box::pin(ready(match program.build_copy(copy.clone(), self.stop) {
            Ok(built) => Ok(Ok(self.keep(built, program))),
            Err(error) => match error.compiler_log() {
                Some(log) => Ok(Err(log.into())),
                None => Err(self.stopped_by(error)),
            },
        }))
    }

    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        Box::pin(ready(self.run_all(&self.builds.borrow()[subject.program].0, requests)))
    }

    fn checks(&self, subject: &Subject) -> Checks {
        self.builds.borrow()[subject.program].0.checks().unwrap_or(subject.checks)
    }

    fn elapsed(&self) -> Duration {
        let paused = *pause::running();
        self.start.elapsed().saturating_sub(paused + self.building.get())
    }

    fn show(&self, progress: Progress) {
        (self.progress)(progress);
    }
}
