//! How long a program usually takes, and so how soon to take it for stuck.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::Run;
use crate::input::{Input, MOST_LIGHT_EFFORT};

/// A case of an effort that has not been timed may take so many times as long as the next lighter.
const GROWTH_TO_UNTIMED: u32 = 10;
/// Among light cases, the slowest one in so many is noise, or is on the way to a hang.
const OUTLIERS_ONE_IN: usize = 10;

/// A hasty limit is so many times the expected time, and so much more for the machine's hiccups.
const HASTY_FACTOR: u32 = 4;
const HASTY_SLACK: Duration = Duration::from_millis(40);
/// A fork has no start that the machine could hold up.
const HASTY_SLACK_OF_A_FORK: Duration = Duration::from_millis(12);
/// The hasty limit before any run has ended: long enough for a JVM to start, but shorter once
/// waiting has proved vain.
const UNTIMED_LIMIT: Duration = Duration::from_secs(1);
const UNTIMED_LIMIT_AFTER_A_HANG: Duration = Duration::from_millis(333);

/// How many times its usual work a program may need for a case without being stuck. Searches vary
/// far more on heavy cases.
const LIGHT_SPREAD: u32 = 3;
const HEAVY_SPREAD: u32 = 100;

#[derive(Clone, Default)]
pub struct Pace {
    /// The longest run that ended by itself.
    pub slowest: Duration,
    /// The shortest, which is taken for the time to start.
    pub start_up: Option<Duration>,
    /// By effort: how long single cases took, in rising order.
    single_times: BTreeMap<usize, Vec<Duration>>,
    /// The efforts at which more patience did not help.
    hung: BTreeSet<usize>,
    /// The part of the start that a fork is spared, if the lab makes forks.
    spared: Option<Duration>,
}

impl Pace {
    /// What to expect of a mended copy: the same speed, but perhaps no hang.
    pub fn of_a_copy(&self) -> Self {
        Self { hung: BTreeSet::new(), ..self.clone() }
    }

    pub fn note_end(&mut self, input: &Input, &Run { time, spared, .. }: &Run) {
        self.spared = self.spared.or(spared);
        self.slowest = self.slowest.max(time);
        self.start_up = Some(self.start_up.map_or(time, |least| least.min(time)));
        if input.cases.len() == 1 {
            let times = self.single_times.entry(input.effort()).or_default();
            times.insert(times.partition_point(|&other| other < time), time);
        }
    }

    pub const fn has_forks(&self) -> bool {
        self.spared.is_some()
    }

    pub fn note_hang(&mut self, input: &Input) {
        self.hung.insert(input.effort());
    }

    /// Whether the program might still finish `input`, though it ran out of a hasty limit.
    pub fn deserves_patience(&self, input: &Input) -> bool {
        self.start_up.is_some() && !self.hung.contains(&input.effort())
    }

    /// About how long the program takes on `input`, if it ends at all.
    pub fn expected(&self, input: &Input) -> Option<Duration> {
        Some(self.start_up? + self.work(input))
    }

    fn work(&self, input: &Input) -> Duration {
        let of_case = |effort: usize| {
            let (&timed, times) = self.single_times.range(..=effort).next_back()?;
            let outliers =
                if timed > MOST_LIGHT_EFFORT { 0 } else { times.len() / OUTLIERS_ONE_IN };
            let work = times[times.len() - 1 - outliers].saturating_sub(self.start_up?);
            Some(if timed == effort { work } else { work * GROWTH_TO_UNTIMED })
        };
        input.efforts().filter_map(of_case).sum()
    }

    /// Whether its times on lesser cases make it likely that it can meet `limit` without a hang.
    pub fn is_slow_on(&self, input: &Input, limit: Duration) -> bool {
        self.work(input) * if input.is_heavy() { HEAVY_SPREAD } else { LIGHT_SPREAD } > limit
    }

    /// A limit that the program is unlikely to reach on `input` unless it hangs.
    pub fn hasty_limit(&self, input: &Input, may_fork: bool) -> Duration {
        match (self.expected(input), self.spared.filter(|_| may_fork)) {
            (Some(time), Some(spared)) => {
                HASTY_SLACK_OF_A_FORK + HASTY_FACTOR * time.saturating_sub(spared)
            }
            (Some(time), None) => HASTY_SLACK + HASTY_FACTOR * time,
            (None, _) if self.hung.is_empty() => UNTIMED_LIMIT,
            (None, _) => UNTIMED_LIMIT_AFTER_A_HANG,
        }
    }
}
