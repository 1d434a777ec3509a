//! Runs one program on many files, several at a time.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use finalist_problem::{Problem, Verdict, check, input_text};

use super::Symptom;
use crate::run::{Run, run};
use crate::{Error, Limits, Program};

pub struct Trial<P: Problem> {
    pub cases: Vec<P::Case>,
    pub run: Run,
    pub symptom: Option<Symptom>,
}

impl<P: Problem> Clone for Trial<P> {
    fn clone(&self) -> Self {
        Self { cases: self.cases.clone(), run: self.run.clone(), symptom: self.symptom.clone() }
    }
}

pub struct Tester<'a, P: Problem> {
    program: &'a Program,
    jobs: usize,
    stop: &'a AtomicBool,
    /// The quickest and the slowest run that ended by itself.
    times: Mutex<Option<[Duration; 2]>>,
    problem: PhantomData<fn() -> P>,
}

impl<'a, P: Problem> Tester<'a, P> {
    pub fn new(program: &'a Program, jobs: usize, stop: &'a AtomicBool) -> Self {
        Self { program, jobs: jobs.max(1), stop, times: Mutex::new(None), problem: PhantomData }
    }

    fn times(&self) -> Option<[Duration; 2]> {
        self.times.lock().ok().and_then(|times| *times)
    }

    pub fn slowest(&self) -> Duration {
        self.times().unwrap_or_default()[1]
    }

    /// Limits that a small input is unlikely to reach unless the program hangs.
    pub fn hasty(&self, limits: Limits) -> Limits {
        let start_up = self.times().map_or(Duration::from_millis(30), |[quickest, _]| quickest);
        Limits { time: limits.time.min(Duration::from_millis(60) + 5 * start_up), ..limits }
    }

    /// The first of `files`, in their order, whose trial is `wanted`, and how many files were
    /// needed to get there or to run out.
    pub fn first(
        &self,
        files: &mut dyn Iterator<Item = Vec<P::Case>>,
        limits: Limits,
        wanted: &(dyn Fn(&Trial<P>) -> bool + Sync),
    ) -> Result<(usize, Option<Trial<P>>), Error> {
        let found_at = AtomicUsize::new(usize::MAX);
        let (report, finished) = mpsc::channel();
        thread::scope(|scope| {
            let (mut started, mut running, mut found) = (0, 0, None);
            loop {
                while running < self.jobs
                    && found.is_none()
                    && let Some(cases) = files.next()
                {
                    let (index, report, found_at) = (started, report.clone(), &found_at);
                    scope.spawn(move || {
                        let trial = self.trial(cases, limits, &|| {
                            self.stop.load(Relaxed) || found_at.load(Relaxed) < index
                        });
                        _ = report.send((
                            index,
                            trial.map(|trial| wanted(&trial).then_some(trial)).transpose(),
                        ));
                    });
                    (started, running) = (started + 1, running + 1);
                }
                if running == 0 {
                    let count = started.min(found_at.load(Relaxed).saturating_add(1));
                    return found.transpose().map(|found| (count, found));
                }
                let (index, result) = finished.recv().expect("a sender is held here");
                running -= 1;
                if result.is_some() && index < found_at.load(Relaxed) {
                    found_at.store(index, Relaxed);
                    found = result;
                }
            }
        })
    }

    fn trial(
        &self,
        cases: Vec<P::Case>,
        limits: Limits,
        stop: &dyn Fn() -> bool,
    ) -> Result<Trial<P>, Error> {
        let run = run(&self.program.words, &input_text::<P>(&cases), limits, stop)?;
        if let (None, Ok(mut times)) = (run.death, self.times.lock()) {
            let [quickest, slowest] = times.unwrap_or([run.time; 2]);
            *times = Some([quickest.min(run.time), slowest.max(run.time)]);
        }
        let symptom =
            run.death.map(Symptom::Died).or_else(|| match check::<P>(&cases, &run.stdout, None) {
                Verdict::Accepted => None,
                Verdict::WrongAnswer(fault) => Some(Symptom::WrongAnswer(fault)),
                Verdict::PresentationError(fault) => Some(Symptom::PresentationError(fault)),
            });
        Ok(Trial { cases, run, symptom })
    }
}
