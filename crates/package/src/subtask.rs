//! The groups of tests that score together, and which test is in which.

use std::sync::LazyLock;

use finalist_problem::Problem;
use finalist_words::Language;

use crate::words::say_in;

/// A group of tests. It scores only if all of them pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subtask {
    /// The plain rules, on the smallest inputs.
    Small,
    /// Traps and boundaries. No generated test of another subtask has a case in a corner.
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

    /// Its name for a person, in English.
    pub fn title(self) -> &'static str {
        static TITLES: LazyLock<[String; 4]> =
            LazyLock::new(|| Subtask::ALL.map(|subtask| subtask.title_in(Language::English)));
        &TITLES[self as usize]
    }

    /// Its name for a reader of `language`.
    pub fn title_in(self, language: Language) -> String {
        let ids = ["subtask-small", "subtask-corners", "subtask-full-size", "subtask-speed"];
        say_in!(language, ids[self as usize])
    }

    /// In seconds, where the problem's own is `limit`. Judges bound the sum over all tests.
    pub const fn time_limit(self, limit: u32) -> u32 {
        [1, 1, limit.div_ceil(2), limit][self as usize]
    }

    /// That of a package's test with this `name`, such as `07-revisit`.
    pub fn of<P: Problem>(name: &str) -> Option<Self> {
        let (_, word) = name.split_once('-')?;
        let kinds = P::KINDS.iter().map(|kind| Origin::Kind(kind.name));
        let mut origins = kinds.chain([Origin::Load, Origin::Added, Origin::AddedHeavy]);
        origins.find(|origin| origin.word() == word).map(Origin::subtask::<P>)
    }
}

/// Where a test's cases come from.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The kind of test data with this name.
    Kind(&'static str),
    /// The longest run that the statement allows.
    Load,
    /// A coach's file.
    Added,
    /// One that takes a plain program noticeable time.
    AddedHeavy,
}

impl Origin {
    /// What follows the number in the test's name.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Kind(name) => name,
            Self::Load => "load",
            Self::Added => "added",
            Self::AddedHeavy => "added-heavy",
        }
    }

    pub fn subtask<P: Problem>(self) -> Subtask {
        match self {
            Self::Kind(name) if P::HOMEWORK.small_kinds.contains(&name) => Subtask::Small,
            Self::Kind(name) if P::HOMEWORK.full_size_kinds.contains(&name) => Subtask::FullSize,
            Self::Kind(_) | Self::Added => Subtask::Corners,
            Self::Load | Self::AddedHeavy => Subtask::Speed,
        }
    }
}
