//! Hunts with no process and no clock: the programs are closures, and every run is awaited.

mod any;
mod claims;
mod mistakes;
mod passes;
mod patterns;

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use finalist_hunt::*;
use finalist_problem::Problem;
use serde_json::Value;

/// Long enough to meet any limit.
const FOR_EVER: Duration = Duration::from_secs(1000);

struct Pretence<'a> {
    /// Its run on an input, if there were no limit.
    program: &'a dyn Fn(&[u8]) -> Run,
    /// Runs that share the machine take so many times as long.
    crowding: u32,
    clock: Cell<Duration>,
}

impl Pretence<'_> {
    fn run_one(&self, request: &Request, slowdown: u32) -> Run {
        let (run, limit) = ((self.program)(&request.input), request.limits.time);
        match run.time * slowdown {
            time if time > limit => {
                Run { death: Some(Death::Time(limit)), time: limit, ..Run::default() }
            }
            time => Run { time, ..run },
        }
    }
}

impl Lab for Pretence<'_> {
    fn build<'a>(&'a self, _: &'a Source, _: &'a Subject) -> Reply<'a, Build> {
        unreachable!("there is no source to change")
    }

    fn run<'a>(&'a self, _: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        let mut is_ready = false;
        Box::pin(poll_fn(move |context| {
            if !std::mem::replace(&mut is_ready, true) {
                context.waker().wake_by_ref();
                return Poll::Pending;
            }
            let slowdown = if requests.len() > 1 { self.crowding } else { 1 };
            let runs =
                Vec::from_iter(requests.iter().map(|request| self.run_one(request, slowdown)));
            self.clock
                .update(|time| time + runs.iter().map(|run| run.time).max().unwrap_or_default());
            Poll::Ready(Ok(runs))
        }))
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }

    fn show(&self, _: Progress) {}
}

/// The report in JSON.
fn hunt_on<P: Problem>(seed: u64, crowding: u32, program: &dyn Fn(&[u8]) -> Run) -> Value {
    let lab = Pretence { program, crowding, clock: Cell::default() };
    let subject = Subject::of_command(0);
    let limits = Limits::new(P::TIME_LIMIT, 1 << 20, 1 << 30);
    let options = Options::new(seed, Duration::from_secs(10), limits, 2);
    let report = pollster::block_on(hunt(finalist_tasks::task::<P>(), &lab, subject, options))
        .unwrap()
        .report;
    assert!(lab.elapsed() < Duration::from_secs(40), "{:?}", lab.elapsed());
    serde_json::from_str(&report.json(0, &Commands::default())).unwrap()
}
