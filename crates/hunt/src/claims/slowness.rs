//! That a program which runs out of time is slow, or that it is stuck.

use std::rc::Rc;
use std::time::Duration;

use crate::input::Input;
use crate::runner::Runner;
use crate::trial::Trial;

/// A sample of a file tells its pace once it takes one part in so many of the time limit.
const MEASURABLE_ONE_IN: u32 = 16;
/// Lesser cases tell it only if one took one part in so many: that is two steps of a search's growth.
const LONG_ONE_IN: u32 = 50;
/// At that pace the whole file must take this share of the limit, or it fails for another reason.
const LEAST_SHARE: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Slowness {
    passed: usize,
    slowest: Duration,
}

impl Slowness {
    /// The claim, if the program has had a light case of every kind and got some right, and if its
    /// `pace` on `shown` is enough to explain the time-out.
    pub fn of(runner: &Runner<'_>, shown: &Input, pace: Pace<'_>) -> Option<Self> {
        let passed = runner.corpus.passing().len();
        let has_tried_all = runner.corpus.one_of_each_untried_kind().is_empty();
        (passed > 0 && has_tried_all && pace.explains(runner, shown))
            .then_some(Self { passed, slowest: runner.slowest() })
    }

    /// How many single cases it got right.
    pub const fn passed(self) -> usize {
        self.passed
    }

    /// Its longest run that ended.
    pub const fn slowest(self) -> Duration {
        self.slowest
    }
}

/// What tells how long an input would take, if the program is not stuck on it.
#[derive(Clone, Copy)]
pub enum Pace<'a> {
    /// The times of lesser cases.
    OfLesserCases,
    /// A run on some of its own cases.
    OfSample(&'a Trial),
}

impl Pace<'_> {
    pub fn explains(self, runner: &Runner<'_>, input: &Input) -> bool {
        let limit = runner.options.limits.time;
        let Self::OfSample(sample) = self else {
            let is_long =
                |trial: &Rc<Trial>| !trial.died() && runner.work_in(trial) >= limit / LONG_ONE_IN;
            return runner.is_slow_on(input) && runner.corpus.evidence().iter().any(is_long);
        };
        let work = runner.work_in(sample);
        let whole = work.mul_f64(input.cases.len() as f64 / sample.input.cases.len() as f64);
        !sample.timed_out()
            && work >= limit / MEASURABLE_ONE_IN
            && whole >= limit.mul_f64(LEAST_SHARE)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hang(());

impl Hang {
    /// The claim, if `shown` ran out of time on a tiny input, and others like it end at once.
    pub fn of(runner: &Runner<'_>, shown: &Trial) -> Option<Self> {
        let input = &shown.input;
        let is_quick = runner.expected(input).is_some() && !runner.is_slow_on(input);
        (shown.timed_out() && input.is_surely_quick() && is_quick).then_some(Self(()))
    }
}
