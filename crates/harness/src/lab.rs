//! Answers a hunt's requests with processes.

use std::cell::{Cell, RefCell};
use std::future::ready;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use finalist_hunt::{
    Checks, GivenFile, Lab, Mode, Options, Progress, Reply, Report, Request, Run, Source, Stopped,
    Subject, Task,
};

use crate::build::Built;
use crate::run::Forks;
use crate::{Error, Program, pause};

pub struct Processes<'a> {
    program: &'a Program,
    forks: Forks,
    /// The program, and the changed copies of it.
    builds: RefCell<Vec<Built>>,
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
    pub fn new(
        program: &'a Program,
        jobs: usize,
        stop: &'a AtomicBool,
        progress: &'a dyn Fn(Progress),
    ) -> Self {
        let (jobs, start) = (jobs.max(1), Instant::now() - *pause::running());
        Self {
            program,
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

    /// A whole hunt, which starts from the user's `files` if there are any.
    pub fn hunt(
        &self,
        task: Rc<dyn Task>,
        files: Option<Vec<GivenFile>>,
        options: Options,
    ) -> Result<Report, Error> {
        let subject = self.program.subject.clone().kept_in(&mut self.builds.borrow_mut());
        let report = match files {
            Some(files) => {
                pollster::block_on(finalist_hunt::test(task, self, subject, files, options))
            }
            None => pollster::block_on(finalist_hunt::hunt(task, self, subject, options)),
        };
        report.map_err(|Stopped| self.error.take().unwrap_or(Error::Interrupted))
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
            let run = |&Request { ref input, limits, mode, may_fork }: &Request| {
                let stop = &|| stop.load(Relaxed);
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
    fn build<'a>(&'a self, copy: &'a Source, _: &'a Subject) -> Reply<'a, Option<Subject>> {
        Box::pin(ready(match self.program.build_copy(copy.clone(), self.stop) {
            Ok(built) => Ok(Some(built.kept_in(&mut self.builds.borrow_mut()))),
            Err(error) if error.compiler_log().is_some() => Ok(None),
            Err(error) => Err(self.stopped_by(error)),
        }))
    }

    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        Box::pin(ready(self.run_all(&self.builds.borrow()[subject.program], requests)))
    }

    fn checks(&self, subject: &Subject) -> Checks {
        self.builds.borrow()[subject.program].checks().unwrap_or(subject.checks)
    }

    fn elapsed(&self) -> Duration {
        let paused = *pause::running();
        self.start.elapsed().saturating_sub(paused + self.building.get())
    }

    fn show(&self, progress: Progress) {
        (self.progress)(progress);
    }
}
