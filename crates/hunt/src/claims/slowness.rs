//! That a program which runs out of time is slow, and not stuck.

use std::time::Duration;

use crate::corpus::Corpus;

#[derive(Clone, Copy, Debug)]
pub struct Slowness {
    passed: usize,
    slowest: Duration,
}

impl Slowness {
    /// The claim, if the program has had a light case of every kind, and got some right. No case
    /// that it should be quick on may have hung.
    pub fn of(corpus: &Corpus, slowest: Duration) -> Option<Self> {
        let passed = corpus.passing().count();
        (passed > 0 && corpus.one_of_each_untried_kind().is_empty())
            .then_some(Self { passed, slowest })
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
