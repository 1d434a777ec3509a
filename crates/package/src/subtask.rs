//! The groups of tests that score together.

use finalist_problem::Problem;

/// A group of tests. It scores only if all of them pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subtask {
    /// The plain rules, on the smallest inputs.
    Small,
    /// Traps and boundaries.
    Corners,
    /// The largest cases.
    FullSize,
    /// The most work that the statement allows.
    Speed,
}

impl Subtask {
    /// In the order in which they are judged.
    pub const ALL: [Self; 4] = [Self::Small, Self::Corners, Self::FullSize, Self::Speed];

    /// Out of 100.
    pub const fn points(self) -> u32 {
        [20, 30, 30, 20][self as usize]
    }

    /// Its name for a person.
    pub const fn title(self) -> &'static str {
        ["Small cases", "Corners", "Full size", "Speed"][self as usize]
    }

    /// In seconds, where the problem's own is `limit`. Judges bound the sum over all tests.
    pub const fn time_limit(self, limit: u32) -> u32 {
        [1, 1, limit.div_ceil(2), limit][self as usize]
    }

    /// That of a package's test with this `name`, such as `07-revisit`.
    pub fn of<P: Problem>(name: &str) -> Option<Self> {
        let (kind, [small, full]) = (name.split_once('-')?.1, P::HOMEWORK.kinds);
        match kind {
            "load" | "added-heavy" => Some(Self::Speed),
            _ if small.contains(&kind) => Some(Self::Small),
            _ if full.contains(&kind) => Some(Self::FullSize),
            _ => (kind == "added" || finalist_problem::kind::<P>(kind).is_some())
                .then_some(Self::Corners),
        }
    }
}
