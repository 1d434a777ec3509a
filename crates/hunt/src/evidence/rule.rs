//! A claim about which cases fail, and how well the runs bear it out.

use finalist_problem::clues::{Fact, Words};

/// One or two conditions that must all hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule(pub Vec<Condition>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    /// The fact's index.
    pub fact: usize,
    pub words: Words,
    pub bound: Bound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    AtLeast(i32),
    AtMost(i32),
    Exactly(i32),
}

/// The facts of a case, and whether it failed.
pub type Example<'a> = (&'a [Fact], bool);

/// How a rule fares where it holds, and elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts {
    pub inside: Score,
    pub outside: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub failed: usize,
    pub tried: usize,
}

/// A rule is sharp if the rate of failure is at least so high inside it and at most so high outside,
/// by either line. A cleaner outside makes up for a few passes inside.
const SHARP_RATES: [(f64, f64); 2] = [(0.85, 0.3), (0.75, 0.1)];
/// With fewer cases, chance gives such rates too often.
const LEAST_SHARP_FAILURES: usize = 5;
const LEAST_SHARP_OTHERS: usize = 8;

/// A rule that is not sharp still helps if most cases inside it fail, and so many times fewer outside.
pub const MOSTLY: f64 = 0.5;
const EXCLUSIVE_RATIO: f64 = 10.0;
/// Or if this share of them fails, and nothing outside.
const NOW_AND_THEN: f64 = 0.2;
/// It then needs so many failures, and so many cases outside that would have failed at that rate.
const LEAST_TELLING_FAILURES: usize = 6;
const LEAST_SPARED: f64 = 10.0;

impl Condition {
    pub fn holds(&self, facts: &[Fact]) -> bool {
        let value = facts[self.fact].value;
        match self.bound {
            Bound::AtLeast(least) => value >= least,
            Bound::AtMost(most) => (1..=most).contains(&value),
            Bound::Exactly(exact) => value == exact,
        }
    }

    /// How far a case is from its threshold.
    pub fn distance(&self, facts: &[Fact]) -> u32 {
        let (Bound::AtLeast(bound) | Bound::AtMost(bound) | Bound::Exactly(bound)) = self.bound;
        facts[self.fact].value.abs_diff(bound)
    }

    pub const fn is_flag(&self) -> bool {
        matches!(self.words, Words::Flag(_))
    }
}

impl Rule {
    pub fn holds(&self, facts: &[Fact]) -> bool {
        self.0.iter().all(|condition| condition.holds(facts))
    }

    /// Whether all of it holds except for its `clause`.
    pub fn holds_but_for(&self, clause: &Condition, facts: &[Fact]) -> bool {
        self.0.iter().all(|one| one.holds(facts) != (one == clause))
    }

    /// Whether they differ in no more than a threshold.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().map(|one| one.fact).eq(other.0.iter().map(|one| one.fact))
    }

    pub fn counts(&self, examples: &[Example<'_>]) -> Counts {
        let side =
            |holds| Score::of(examples.iter().filter(|(facts, _)| self.holds(facts) == holds));
        Counts { inside: side(true), outside: side(false) }
    }
}

impl Score {
    pub fn of<'a>(examples: impl IntoIterator<Item = &'a Example<'a>>) -> Self {
        examples.into_iter().fold(Self::default(), |score, &(_, failed)| Self {
            failed: score.failed + usize::from(failed),
            tried: score.tried + 1,
        })
    }

    pub fn rate(self) -> f64 {
        self.failed as f64 / self.tried.max(1) as f64
    }
}

impl Counts {
    pub const fn all(self) -> Score {
        let Self { inside, outside } = self;
        Score { failed: inside.failed + outside.failed, tried: inside.tried + outside.tried }
    }

    /// Nearly all cases fail where the rule holds, and few elsewhere.
    pub fn is_sharp(self) -> bool {
        let Self { inside, outside } = self;
        inside.failed >= LEAST_SHARP_FAILURES
            && outside.tried >= LEAST_SHARP_OTHERS
            && SHARP_RATES
                .iter()
                .any(|&(least, most)| inside.rate() >= least && outside.rate() <= most)
    }

    /// Worth telling: sharp, or else failures are next to unknown where the rule does not hold.
    pub fn is_telling(self) -> bool {
        let Self { inside, outside } = self;
        let is_exclusive = inside.rate() >= MOSTLY
            && outside.rate() <= inside.rate() / EXCLUSIVE_RATIO
            || inside.rate() >= NOW_AND_THEN && outside.failed == 0;
        let spared = inside.rate() * outside.tried as f64;
        self.is_sharp()
            || is_exclusive && inside.failed >= LEAST_TELLING_FAILURES && spared >= LEAST_SPARED
    }
}
