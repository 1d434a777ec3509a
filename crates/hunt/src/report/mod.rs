//! The result of a hunt: as a value, for a person, and for a program.

mod fix;
mod json;
mod phrase;
mod points;
mod text;
mod when;
mod words;

use std::time::Duration;

use finalist_words::Phrase;

pub use self::points::Point;
pub use self::text::{VERDICT_COLUMNS, padded, plain};
use crate::place::{Place, Remark};
use crate::trial::Trial;
use crate::{Death, Doubt, Finding, Fix, Limits, Symptom, Vocabulary};

/// The result of a hunt, or of a test on the user's files.
#[derive(Clone, Debug)]
pub struct Report {
    /// How many files were tried in search of failures.
    pub files: usize,
    /// How many cases they had.
    pub cases: usize,
    /// The kinds of test data that there was no time for.
    pub untried: Vec<&'static str>,
    /// The longest that a run took, of those that ended by themselves.
    pub slowest: Duration,
    /// Up to three distinct faults, those on ordinary inputs first.
    pub findings: Vec<Finding>,
    /// A change that has been tested, if one was searched for and found.
    pub fix: Option<Fix>,
    pub(crate) notes: Vec<Note>,
    pub(crate) heaviest: Option<Heaviest>,
    pub(crate) tested: Vec<Tested>,
    pub(crate) vocabulary: Vocabulary,
    /// Whether its task is.
    pub(crate) is_opaque: bool,
}

impl Report {
    /// Each finding's input, a right answer and the output.
    pub fn failures(&self) -> Vec<[Vec<u8>; 3]> {
        let texts = |found: &Finding| [&found.input, &found.answer, &found.output].map(Vec::clone);
        self.findings.iter().filter(|found| !found.is_secret).map(texts).collect()
    }

    /// A program that needs what the lab lacks was not really tested, whatever else it seems to do.
    pub fn voiding_doubt(&self) -> Option<Doubt> {
        self.findings.iter().find_map(|finding| finding.doubt.filter(|&it| it == Doubt::Module))
    }

    /// Adds `fix`. Where it is whole, each finding is then placed at the line that it needs changed.
    pub(crate) fn with_fix(mut self, fix: Option<Fix>) -> Self {
        for (finding, fix) in
            self.findings.iter_mut().zip(fix.iter().filter(|it| it.is_whole()).cycle())
        {
            let needed = fix.needs.iter().find(|(input, _)| *input == finding.input).map(|it| it.1);
            let line = needed.or((fix.edits().len() == 1).then(|| fix.line()));
            let Some(line) = line.filter(|&line| finding.line() != Some(line)) else { continue };
            let consequence =
                finding.place.take().filter(Place::is_only_where_it_shows).map(Box::new);
            finding.place =
                Some(Place { consequence, ..Place::new(fix.original(), line, Remark::Fixed) });
        }
        Self { fix, ..self }
    }

    /// Adds a note, which is whole sentences.
    pub fn note(&mut self, text: Phrase) {
        self.notes.push(Note::Worded(text));
    }

    /// The same with nothing of the inputs, which are secret: only lines and known mistakes.
    pub fn without_inputs(mut self) -> Self {
        self.findings.retain(|finding| finding.place.is_some() || !finding.mistakes.is_empty());
        self.findings.iter_mut().for_each(Finding::forget_input);
        self.notes.retain(|note| matches!(note, Note::Worded(_)));
        self.fix.take_if(|fix| !fix.is_whole());
        self
    }

    /// The same pass, with how the program did in its `trial` of the heaviest file.
    pub(crate) fn with_heaviest(self, trial: Option<&Trial>, limits: Limits) -> Self {
        let heaviest = trial.map(|Trial { input, run, .. }| Heaviest {
            cases: input.cases.len(),
            time: run.time,
            memory: run.memory,
            death: run.death,
            limits,
        });
        Self { heaviest, ..self }
    }
}

/// How the program did on the heaviest file that the statement allows.
#[derive(Clone, Debug)]
pub struct Heaviest {
    pub cases: usize,
    pub time: Duration,
    pub memory: Option<u64>,
    /// The limit that it met.
    pub death: Option<Death>,
    pub limits: Limits,
}

/// How the program did on one of the user's files.
#[derive(Clone, Debug)]
pub struct Tested {
    pub name: String,
    pub symptom: Option<Symptom>,
    pub time: Duration,
}

/// Something worth knowing that is no fault.
#[derive(Clone, Debug)]
pub enum Note {
    Place(Place),
    NoSanitizers,
    NoSource,
    /// One that the lab has worded.
    Worded(Phrase),
    /// The slowest run, and the time limit.
    NearLimit(Duration, Duration),
    MayShareACause,
    /// More failures were seen than are shown.
    MoreFindings,
    /// The program differs from us on an input of which the statement does not say whether it is one.
    OpenPoint {
        remark: Phrase,
        symptom: Symptom,
        input: Vec<u8>,
    },
    /// Most inputs that were drawn had come before.
    FewInputs {
        different: usize,
        drawn: u64,
    },
    /// No input could be made simpler, so what is shown is the smallest of so many that failed.
    NotShrunk {
        failures: usize,
    },
    /// This file is not as the statement has it, so the program got a clean copy.
    Cleaned(String),
}

/// Commands that a report ends with, ready for a shell.
#[derive(Clone, Debug, Default)]
pub struct Commands {
    /// Does the same again.
    pub repeat: String,
    /// Runs the program on the failures that were saved.
    pub retest: Option<String>,
    /// Explain and draw the right answer to an input that is saved as [`Self::CASE_FILE`].
    pub explain: Vec<String>,
}

impl Commands {
    /// The name that a report suggests for an input.
    pub const CASE_FILE: &str = "case.in";
}
