//! The mistakes that a report can name.

use finalist_words::{Phrase, later};

/// A known mistake or habit.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// Its id, which does not change between releases.
    pub id: &'static str,
    /// What to look for, in a sentence or two.
    pub hint: Phrase,
    /// The same in a few words, for a table.
    pub phrase: Phrase,
}

/// A mistake that can be made in any problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its hint")]
pub enum Habit {
    UsesFiles,
    Prompt,
    Timing,
    ExtraOutput,
    Misspelt,
    WaitsForKey,
    /// With the input's last line.
    TerminatorMissed(Option<&'static str>),
    ExitCode,
    MixesStreams,
    TooSlow,
}

impl Habit {
    /// Every habit, in a task whose inputs end with `terminator`.
    pub const fn all(terminator: Option<&'static str>) -> [Self; 10] {
        [
            Self::UsesFiles,
            Self::Prompt,
            Self::Timing,
            Self::ExtraOutput,
            Self::Misspelt,
            Self::WaitsForKey,
            Self::TerminatorMissed(terminator),
            Self::ExitCode,
            Self::MixesStreams,
            Self::TooSlow,
        ]
    }

    /// How a report names it.
    pub fn diagnosis(self) -> Diagnosis {
        let (id, hint) = match self {
            Self::UsesFiles => ("uses-files", later!("hint-uses-files")),
            Self::Prompt => ("prompt-printed", later!("hint-prompt-printed")),
            Self::Timing => ("timing-printed", later!("hint-timing-printed")),
            Self::ExtraOutput => ("extra-output", later!("hint-extra-output")),
            Self::Misspelt => ("misspelt-output", later!("hint-misspelt-output")),
            Self::WaitsForKey => ("waits-for-key", later!("hint-waits-for-key")),
            Self::TerminatorMissed(Some(terminator)) => {
                ("terminator-missed", later!("hint-terminator-missed", terminator))
            }
            Self::TerminatorMissed(None) => ("terminator-missed", later!("hint-end-missed")),
            Self::ExitCode => ("exit-code", later!("hint-exit-code")),
            Self::MixesStreams => ("mixed-streams", later!("hint-mixed-streams")),
            Self::TooSlow => ("too-slow", later!("hint-too-slow")),
        };
        Diagnosis { id, hint, phrase: later!("habit-phrase", id) }
    }
}
