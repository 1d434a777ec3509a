//! Shares the hunt's time out among its steps.

use std::time::Duration;

use crate::{Lab, Options};

/// The steps' times are meant for a hunt of this length, and grow with a longer one.
pub const USUAL_SEARCH: Duration = Duration::from_secs(10);
/// Explaining may go on for so long after the search is over, or for two runs at the time limit and
/// a little more if that is longer.
const OVERTIME: Duration = Duration::from_secs(12);
const OVERTIME_BEYOND_TWO_RUNS: Duration = Duration::from_secs(1);
/// Up to this much of the overtime is kept for the one run that confirms a finding.
const LAST_RUN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Clock<'a> {
    lab: &'a dyn Lab,
    scale: f64,
    /// No new input is started after this.
    pub end_of_search: Deadline<'a>,
    /// No step goes on after this.
    pub end: Deadline<'a>,
}

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    lab: &'a dyn Lab,
    at: Duration,
}

impl<'a> Clock<'a> {
    /// For a search that begins now.
    pub fn start(lab: &'a dyn Lab, options: Options) -> Self {
        let (search, limit) = (lab.elapsed() + options.time, options.limits.time);
        let overtime = OVERTIME.max(2 * limit + OVERTIME_BEYOND_TWO_RUNS) - limit.min(LAST_RUN);
        Self {
            lab,
            scale: options.time.div_duration_f64(USUAL_SEARCH).max(1.0),
            end_of_search: Deadline { lab, at: search },
            end: Deadline { lab, at: search + overtime },
        }
    }

    /// For work that has so much `time` in all.
    pub fn ending_in(lab: &'a dyn Lab, time: Duration) -> Self {
        let end = Deadline { lab, at: lab.elapsed() + time };
        Self { lab, scale: 1.0, end_of_search: end, end }
    }

    /// When a step must end that begins now, and usually gets this much `time`.
    pub fn allow(&self, time: Duration) -> Deadline<'a> {
        Deadline {
            lab: self.lab,
            at: self.end.at.min(self.lab.elapsed() + time.mul_f64(self.scale)),
        }
    }

    /// The same for a step that is never left out, however late it is.
    pub fn beyond_the_end(&self, time: Duration) -> Deadline<'a> {
        Deadline { lab: self.lab, at: self.lab.elapsed() + time }
    }
}

impl Deadline<'_> {
    pub fn is_past(self) -> bool {
        self.is_within(Duration::ZERO)
    }

    pub fn is_within(self, time: Duration) -> bool {
        self.lab.elapsed() + time >= self.at
    }
}
