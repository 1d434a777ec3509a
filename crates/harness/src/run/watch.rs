//! Watches a running program until it ends or meets a limit.

use std::io;
use std::time::{Duration, Instant};

use finalist_hunt::{Death, Limits, Run};

use super::streams::Streams;
use crate::Error;
use crate::group::Usage;

/// Most runs are over sooner, and looking into them would only slow them.
const FIRST_LOOK: Duration = Duration::from_millis(5);
const LONGEST_BETWEEN_LOOKS: Duration = Duration::from_millis(20);
const SHORTEST_WAIT: Duration = Duration::from_micros(100);
const LONGEST_WAIT: Duration = Duration::from_millis(5);

/// A child of ours, or a fork of one.
pub trait Running {
    /// Waits for about so much `time`, and gives how it ended if it has.
    fn wait(&mut self, time: Duration) -> io::Result<Option<Option<Death>>>;

    fn usage(&self) -> Option<Usage>;
}

pub struct Watch<'a> {
    pub start: Instant,
    pub limits: Limits,
    /// Whether the files beside the streams are the program's own.
    pub in_scratch: bool,
    pub stop: &'a dyn Fn() -> bool,
}

impl Watch<'_> {
    /// The run without its output, and whether the program is still alive.
    pub fn until_the_end(
        &self,
        program: &mut impl Running,
        streams: &mut Streams<'_>,
    ) -> Result<(Run, bool), Error> {
        let Self { start, limits, in_scratch, stop } = *self;
        let (mut clock, mut waited, mut memory) = (Clock::default(), Duration::ZERO, None);
        let mut next_look = Duration::ZERO;
        loop {
            let status = program.wait((start.elapsed() / 8).clamp(SHORTEST_WAIT, LONGEST_WAIT))?;
            let (is_alive, elapsed) = (status.is_none(), start.elapsed());
            if is_alive && elapsed < next_look.min(limits.time + waited) && !stop() {
                continue;
            }
            next_look = elapsed + (elapsed / 8).min(LONGEST_BETWEEN_LOOKS);
            let usage = (is_alive && elapsed > FIRST_LOOK).then(|| program.usage()).flatten();
            memory = memory.max(usage.map(|usage| usage.resident_bytes));
            let charged = clock.charge(elapsed, usage.and_then(|usage| usage.work));
            waited = if is_alive { elapsed - charged } else { waited };
            let may_have_files = in_scratch && (!is_alive || elapsed > FIRST_LOOK);
            let death = match status {
                _ if stop() => return Err(Error::Interrupted),
                _ if streams.printed()? > limits.output => Some(Death::Flood(limits.output)),
                _ if may_have_files && streams.other_files_exceed(limits.output) => {
                    Some(Death::Files(limits.output))
                }
                Some(death) => death,
                None if charged > limits.time => Some(Death::Time(limits.time)),
                None if memory > Some(limits.memory) => Some(Death::Memory(limits.memory)),
                None => {
                    streams.drop_excess_errors()?;
                    continue;
                }
            };
            return Ok((Run { death, time: elapsed - waited, memory, ..Run::default() }, is_alive));
        }
    }
}

/// Counts the time that a program computes or sleeps, but not the time that it waits for a core.
#[derive(Default)]
struct Clock {
    last_look: Duration,
    asleep: Duration,
}

impl Clock {
    /// `seen` is the processor time so far and whether the program wants more, where that is known.
    fn charge(&mut self, elapsed: Duration, seen: Option<(Duration, bool)>) -> Duration {
        let since = elapsed - std::mem::replace(&mut self.last_look, elapsed);
        let Some((processor_time, is_runnable)) = seen else { return elapsed };
        self.asleep += if is_runnable { Duration::ZERO } else { since };
        elapsed.min(processor_time + self.asleep)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_is_not_charged() {
        let (mut clock, time) = (Clock::default(), Duration::from_secs);
        assert_eq!(clock.charge(time(10), Some((time(1), true))), time(1));
        assert_eq!(clock.charge(time(13), Some((time(1), false))), time(4));
        assert_eq!(clock.charge(time(14), Some((time(40), true))), time(14));
        assert_eq!(clock.charge(time(15), None), time(15));
    }
}
