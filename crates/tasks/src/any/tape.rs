//! The random draws of one run of a generator.
//!
//! A generator that has been [taken over](super::takeover) reads a tape from its input file: the
//! stream, the most draws that it may make, and the values. Beyond those, it draws on the stream. At
//! its end it tells on standard error how many draws it made, and the first values as it used them.

use finalist_hunt::{Arguments, Run};

use super::helper::Job;

const MARK: &str = "finalist-draws ";
/// A replay may draw so many times as often as the original, and so many times more. It may well be
/// waiting for two different numbers below 1.
const MOST_GROWTH: usize = 4;
const SPARE_DRAWS: usize = 1000;
/// One new tape in so many starts with a draw below this.
const SMALL_ONE_IN: u64 = 4;
const SMALL_DRAWS: u64 = 8;

#[derive(Clone, Debug, Default)]
pub struct Tape {
    /// The generator's argument.
    pub seed: u64,
    /// Decides the draws after the `values`.
    pub stream: u64,
    pub values: Vec<u64>,
    /// How many draws the run made that it comes from, or 0 if there was none.
    pub total: usize,
}

impl Tape {
    /// For a new input. The first draw is mostly its size, and many faults show only on the smallest
    /// inputs, which a generator seldom writes. So now and then that draw is a small one.
    pub fn fresh(seed: u64) -> Self {
        let first = seed.is_multiple_of(SMALL_ONE_IN).then_some(seed / SMALL_ONE_IN % SMALL_DRAWS);
        Self { seed, stream: seed, values: Vec::from_iter(first), total: 0 }
    }

    pub fn with(&self, values: Vec<u64>) -> Self {
        Self { values, ..*self }
    }

    /// What has the generator play it.
    pub fn job(&self) -> Job {
        let most = if self.total == 0 { 0 } else { MOST_GROWTH * self.total + SPARE_DRAWS };
        let numbers = [self.stream, most as u64].into_iter().chain(self.values.iter().copied());
        let text = String::from_iter(numbers.map(|number| format!("{number}\n")));
        (text.into(), Arguments::Seed(self.seed))
    }

    /// What the `run` that played it really drew. That is nothing if its randomness is out of reach.
    pub fn as_played(&self, run: &Run) -> Self {
        let told = String::from_utf8_lossy(&run.stderr);
        let line = told.rsplit_once(MARK).and_then(|(_, rest)| rest.lines().next());
        let mut numbers = line.unwrap_or_default().split(' ').map_while(|word| word.parse().ok());
        let total = numbers.next().unwrap_or(0u64) as usize;
        Self { values: numbers.collect(), total, ..*self }
    }
}
