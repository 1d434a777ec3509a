//! What a judge would find wrong with a run.

use finalist_problem::{Fault, Verdict};

use crate::Death;

/// What is wrong with a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The content of the output.
    WrongAnswer(Fault),
    /// Only its layout.
    PresentationError(Fault),
    /// The way it ended.
    Died(Death),
    /// Nothing here, but a checked build sees it write where it must not.
    Unsafe,
}

impl Symptom {
    /// What a checker found wrong, if anything.
    pub fn of(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Accepted => None,
            Verdict::WrongAnswer(fault) => Some(Self::WrongAnswer(fault)),
            Verdict::PresentationError(fault) => Some(Self::PresentationError(fault)),
        }
    }

    pub(crate) const fn is_death(&self) -> bool {
        matches!(self, Self::Died(_))
    }

    /// What is wrong with the output, if the trouble is there.
    pub const fn fault(&self) -> Option<&Fault> {
        match self {
            Self::WrongAnswer(fault) | Self::PresentationError(fault) => Some(fault),
            Self::Died(_) | Self::Unsafe => None,
        }
    }
}
