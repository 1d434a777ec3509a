//! What a hunt found, as values. The words for them are in [`report`](crate::report).

use std::time::Duration;

use finalist_problem::Fault;
use finalist_problem::clues::Shape;
use finalist_words::Message;

use crate::Death;
use crate::evidence::incident::Trouble;
use crate::evidence::rule::{Counts, Rule};
use crate::evidence::warning::Suspicion;
use crate::report::when::Kit;

/// The result of a hunt, or of a test on the user's files.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    pub(crate) notes: Vec<Note>,
    /// Of a test: each file's name, and how the program did on it.
    pub(crate) tested: Vec<(String, Option<Symptom>, Duration)>,
    pub(crate) kit: Kit,
}

impl Report {
    /// Each finding's input, a right answer and the output.
    pub fn failures(&self) -> Vec<[Vec<u8>; 3]> {
        let texts = |found: &Finding| [&found.input, &found.answer, &found.output].map(Vec::clone);
        self.findings.iter().map(texts).collect()
    }
}

/// One fault, with a small input that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What is wrong.
    pub symptom: Symptom,
    /// The kind of test data in which it was found.
    pub kind: &'static str,
    /// The input.
    pub input: Vec<u8>,
    /// A right output.
    pub answer: Vec<u8>,
    /// The program's output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// The known mistakes and habits that explain it.
    pub mistakes: Vec<Diagnosis>,
    /// Whether the symptom is about how the answers are written, and so says it all.
    pub(crate) is_slip: bool,
    /// Whether the mistakes leave other failures unexplained.
    pub(crate) is_near_fit: bool,
    pub(crate) when: Option<When>,
    pub(crate) shape: Option<Likeness>,
    /// The kit's message for a symmetry of the problem that the program lacks.
    pub(crate) asymmetry: Option<&'static str>,
    pub(crate) place: Option<Place>,
    /// Whether a judge's data may lack such an input.
    pub(crate) is_corner: bool,
    /// Whether it shows only once an earlier finding is out of the way.
    pub(crate) is_behind: bool,
}

impl Finding {
    pub(crate) fn has_sharp_rule(&self) -> bool {
        matches!(&self.when, Some(When::Rule(_, counts)) if counts.is_sharp())
    }

    /// The number of cases in the input, if there are several and each passes alone.
    pub const fn needs_cases(&self) -> Option<usize> {
        match self.when {
            Some(When::AfterOthers { cases, .. }) => Some(cases),
            _ => None,
        }
    }
}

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

/// A known mistake or habit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its id.
    pub id: &'static str,
    pub(crate) hint: Hint,
}

#[derive(Clone, Copy, Debug)]
pub enum Hint {
    /// In English.
    Habit(&'static str),
    Kit(Message),
}

impl Diagnosis {
    /// With one of the kit's hints.
    pub(crate) const fn of(id: &'static str, hint: Message) -> Self {
        Self { id, hint: Hint::Kit(hint) }
    }

    /// What to look for, in the language that is spoken.
    pub fn spoken_hint(&self) -> String {
        match self.hint {
            Hint::Habit(english) => crate::evidence::habit::translate(self.id, english),
            Hint::Kit(hint) => hint.to_string(),
        }
    }
}

/// What the failing cases share.
#[derive(Clone, Debug)]
pub enum When {
    Always {
        tried: usize,
    },
    Rule(Rule, Counts),
    /// No rule tells the failing cases from the others.
    Often {
        failed: usize,
        tried: usize,
    },
    AfterOthers {
        cases: usize,
        even_after_itself: bool,
    },
    /// The same cases pass when we write them out.
    AsWritten,
    /// On one and the same input.
    Sometimes {
        failed: usize,
        runs: usize,
    },
    /// The program ends, but too late.
    Slow {
        passed: usize,
        slowest: Duration,
    },
}

/// What the failing runs share.
#[derive(Clone, Debug)]
pub enum Likeness {
    Output {
        shape: Shape,
        share: Share,
    },
    NoOutput,
    /// The output ends after the first of two answers.
    StopsEarly,
    /// The output changes from run to run.
    Varies,
    /// The program dies when it has printed every answer.
    AfterTheAnswers,
    NeverEnds,
}

/// Which of the failures have a shape.
#[derive(Clone, Copy, Debug)]
pub enum Share {
    All,
    NearlyAll,
    Smallest,
}

/// A line of the learner's source.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: usize,
    pub code: Vec<u8>,
    pub remark: Remark,
    /// Where the run then goes wrong, if this line is only the likely root of that.
    pub consequence: Option<Box<Self>>,
}

/// What there is to say of a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// With the tool's own words, and the line that called it.
    Trouble {
        trouble: Trouble,
        detail: String,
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
    /// A search whose result is added to, but whose window is not shifted.
    Unshifted,
}

/// Something worth knowing that is no fault.
#[derive(Clone, Debug)]
pub enum Note {
    Place(Place),
    NoSanitizers,
    NoSource,
    NewerStandard(&'static str),
    /// The slowest run, and the time limit.
    NearLimit(Duration, Duration),
    MoreFindings(usize),
    /// This file is not as the statement has it, so the program got a clean copy.
    Cleaned(String),
}
