//! A line of the learner's source, and what there is to say of it.

use finalist_words::Phrase;

use crate::evidence::incident::Trouble;
use crate::evidence::warning::Suspicion;

#[derive(Clone, Debug)]
pub struct Place {
    pub line: usize,
    pub code: Vec<u8>,
    pub remark: Remark,
    /// Where the run then goes wrong, if this line is only the likely root of that.
    pub consequence: Option<Box<Self>>,
}

impl Place {
    /// What a checked run saw here.
    pub const fn trouble(&self) -> Option<Trouble> {
        match self.remark {
            Remark::Trouble { trouble, .. } => Some(trouble),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// With the tool's own words, and the line that called it.
    Trouble {
        trouble: Trouble,
        detail: Phrase,
        caller: Option<usize>,
    },
    Warning(Suspicion, String),
    EndlessLoop {
        reads: bool,
    },
    StuckHere,
    /// With the other lines that do.
    OpensFile(Vec<usize>),
    Prints,
    Exits,
    Waits,
    /// What one of the task's experiments has against it.
    OfExperiment(Phrase),
}
