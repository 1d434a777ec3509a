//! Answers a hunt's requests with processes.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use finalist_hunt::{Lab, Mode, Progress, Request, Run, Source, Stopped, Subject};

use crate::build::Built;
use crate::{Error, Program, pause};

pub struct Processes<'a> {
    program: &'a Program,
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
            jobs,
            stop,
            progress,
            start,
            building: Cell::default(),
            error: RefCell::new(None),
        }
    }

    /// Runs a `hunt` in this lab to its end.
    pub fn finish<T>(&self, hunt: impl Future<Output = Result<T, Stopped>>) -> Result<T, Error> {
        pollster::block_on(hunt).map_err(|Stopped| self.error.take().unwrap_or(Error::Interrupted))
    }

    fn stopped_by(&self, error: Error) -> Stopped {
        self.error.replace(Some(error));
        Stopped
    }
}

impl Lab for Processes<'_> {
    type Program = Built;

    async fn build(&self, source: &Source) -> Result<Option<Subject<Built>>, Stopped> {
        match self.program.build_copy(source.clone(), self.stop) {
            Err(error) if error.compiler_log().is_some() => Ok(None),
            built => built.map(Some).map_err(|error| self.stopped_by(error)),
        }
    }

    async fn run(&self, program: &Built, requests: &[Request]) -> Result<Vec<Run>, Stopped> {
        let (next, stop) = (AtomicUsize::new(0), self.stop);
        if requests.iter().any(|request| request.mode != Mode::Plain) {
            let before = self.elapsed();
            program.finish_building(&|| stop.load(Relaxed));
            self.building.update(|time| time + self.elapsed().saturating_sub(before));
        }
        let work = || {
            let own = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .map_while(|index| Some((index, requests.get(index)?)));
            let run = |Request { input, limits, mode }: &Request| {
                program.run(*mode, input, *limits, &|| stop.load(Relaxed))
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

    fn elapsed(&self) -> Duration {
        let paused = *pause::running();
        self.start.elapsed().saturating_sub(paused + self.building.get())
    }

    fn show(&self, progress: Progress) {
        (self.progress)(progress);
    }
}
