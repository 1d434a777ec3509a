//! A line of the learner's source, and what there is to say of it.

use finalist_words::Phrase;

use crate::Source;
use crate::evidence::incident::{Incident, Trouble};
use crate::evidence::warning::{Suspicion, Warning};

#[derive(Clone, Debug)]
pub struct Place {
    pub line: usize,
    pub code: Vec<u8>,
    pub remark: Remark,
    /// Where the run then goes wrong, if this line is only the likely root of that.
    pub consequence: Option<Box<Self>>,
    /// What came of mending it in a copy, if that was tried.
    pub mending: Option<Mending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mending {
    /// The failure that is shown went away.
    Cures,
    /// The program still failed, but otherwise.
    Changes,
}

impl Place {
    pub fn new(source: &Source, line: usize, remark: Remark) -> Self {
        Self { line, code: source.quote(line).into(), remark, consequence: None, mending: None }
    }

    pub fn of_incident(source: &Source, incident: &Incident) -> Option<Self> {
        let Incident { trouble, detail, lines } = incident.clone();
        let line = *lines.first()?;
        let caller = lines
            .into_iter()
            .find(|&other| other != line)
            .filter(|_| trouble != Trouble::MissingReturn);
        Some(Self::new(source, line, Remark::Trouble { trouble, detail, caller }))
    }

    pub fn of_warning(source: &Source, warning: &Warning) -> Self {
        let remark = Remark::Warning(warning.suspicion, warning.message.clone());
        Self::new(source, warning.line, remark)
    }

    /// The same, for an input on which the program may be slow and not stuck.
    pub fn not_for_ever(self) -> Self {
        let remark = match self.remark {
            Remark::EndlessLoop { .. } => Remark::LongLoop,
            Remark::EndlessRecursion | Remark::StuckHere => Remark::TakesTheTime,
            other => other,
        };
        Self { remark, ..self }
    }

    /// The same without a tool's own words, which may quote the input.
    pub fn without_details(self) -> Self {
        let remark = match self.remark {
            Remark::Trouble { trouble, caller, .. } => {
                Remark::Trouble { trouble, detail: "".into(), caller }
            }
            other => other,
        };
        Self { remark, consequence: None, ..self }
    }

    /// Whether a run went wrong here, which need not be this line's fault.
    pub const fn is_only_where_it_shows(&self) -> bool {
        match self.remark {
            Remark::Trouble { trouble, .. } => {
                !matches!(trouble, Trouble::MissingReturn | Trouble::LargeLocals | Trouble::NoFile)
            }
            Remark::EndlessLoop { .. }
            | Remark::LongLoop
            | Remark::EndlessRecursion
            | Remark::StuckHere => true,
            _ => false,
        }
    }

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
    /// A condition has `=`, though no compiler minds.
    Assigns,
    /// A variable of this name gets no first value.
    NeverSet(String),
    EndlessLoop {
        reads: bool,
    },
    /// The input is so large that the loop may well end in time.
    LongLoop,
    EndlessRecursion,
    StuckHere,
    RunsOutOfMemory,
    /// Most samples of a run that takes too long were here.
    TakesTheTime,
    /// With the other lines that do.
    OpensFile(Vec<usize>),
    Prints,
    Exits,
    Waits,
    PartsStreams,
    /// A fix changes it, or adds a line after it.
    Fixed,
    /// What one of the task's experiments has against it.
    OfExperiment(Phrase),
}
