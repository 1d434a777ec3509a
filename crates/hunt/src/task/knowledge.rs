//! What a task may know beyond right and wrong: facts, models and habits.

use finalist_problem::clues::{Fact, Reading, Shape};
use finalist_problem::{Behaviour, LayoutFault, Quirks};
use finalist_source::Patch;
use finalist_words::{Catalogue, Phrase, later};

use super::{Case, Kind};
use crate::{Diagnosis, Source, Watch};

/// Each method's default is to know nothing, and the hunt then says less.
#[expect(unused_variables, reason = "the defaults name their arguments for the reader")]
pub trait Knowledge {
    /// The words for its cases, facts and shapes.
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary { words: &crate::WORDS, noun: "noun-case" }
    }

    /// How much work `case` is. Above 10, a plain program needs noticeable time for it.
    fn effort(&self, case: &Case) -> usize {
        1
    }

    /// What usually makes a right program too slow.
    fn speed_hint(&self) -> Phrase {
        later!("hint-too-slow")
    }

    /// The last line of every input.
    fn terminator(&self) -> Option<&'static str> {
        None
    }

    /// The same `cases`, with different names for those that share one.
    fn told_apart(&self, cases: &[Case]) -> Vec<Case> {
        cases.to_vec()
    }

    /// The same `cases`, under names that no program could mistake for something else.
    fn with_plain_names(&self, cases: &[Case]) -> Vec<Case> {
        cases.to_vec()
    }

    /// The same facts, in the same order, for every case. Earlier ones make better rules.
    fn facts(&self, case: &Case) -> Vec<Fact> {
        Vec::new()
    }

    /// Quick cases in which each fact varies apart from the others.
    fn varied(&self) -> Option<&Kind> {
        None
    }

    /// Valid cases that each differ from `case` in one small way.
    fn variations(&self, case: &Case) -> Vec<Case> {
        Vec::new()
    }

    /// The file that is the most work of all that the statement allows.
    fn heaviest(&self) -> Option<&Kind> {
        None
    }

    /// What the statement leaves open.
    fn open_points(&self) -> Vec<OpenPoint> {
        Vec::new()
    }

    /// What an output means to say for each case, as far as that can be made out.
    fn read(&self, cases: &[Case], output: &[u8]) -> Vec<Reading> {
        Vec::new()
    }

    /// The shapes of the last of these answers, which is wrong, the most telling first.
    fn shapes(&self, cases: &[Case], readings: &[Reading]) -> Vec<Shape> {
        Vec::new()
    }

    /// Which of a few broad ways to be wrong that answer takes. Different faults often take
    /// different ones.
    fn way(&self, cases: &[Case], readings: &[Reading]) -> Option<&'static str> {
        None
    }

    /// Changes to a case that a right program does not mind.
    fn symmetries(&self) -> &[Symmetry] {
        &[]
    }

    /// Every form of every known mistake of content, the likeliest first.
    fn forms(&self) -> &[Form] {
        &[]
    }

    /// A pattern for the lines of a source that are apt to make the mistake with this `id`.
    fn telltale(&self, id: &str) -> Option<&'static str> {
        None
    }

    /// Whether [`predicts`](Self::predicts) is quick enough on `case` to be asked thousands of times.
    fn is_modelled(&self, case: &Case) -> bool {
        false
    }

    /// Whether a program with exactly these `quirks` could behave so on these `cases`.
    fn predicts(&self, quirks: Quirks, cases: &[Case], behaviour: Behaviour<'_>) -> bool {
        false
    }

    /// The known mistakes of layout, with this `fault`, that could give every one of these `outputs`.
    fn layout_mistakes(
        &self,
        fault: LayoutFault,
        outputs: &[(&[Case], Vec<u8>)],
    ) -> Vec<Diagnosis> {
        Vec::new()
    }

    /// Changes to `source` that would each show one mistake, by taking its failures away.
    fn experiments(&self, source: &Source) -> Vec<Experiment> {
        Vec::new()
    }

    /// A way to follow the search of the program in `source`.
    fn watch(&self, source: &Source) -> Option<Watch> {
        None
    }
}

pub struct Ignorance;

impl Knowledge for Ignorance {}

/// The words for a task.
#[derive(Clone, Copy)]
pub struct Vocabulary {
    /// The noun, and the words of each fact and shape, are ids in this.
    pub words: &'static Catalogue,
    /// What a learner calls a case.
    pub noun: &'static str,
}

impl std::fmt::Debug for Vocabulary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.noun)
    }
}

/// One way to make a known mistake.
#[derive(Clone)]
pub struct Form {
    /// What to tell a learner who makes it.
    pub mistake: Diagnosis,
    /// How the task's model makes it.
    pub quirks: Quirks,
    /// Whether that model always allows the right output too.
    pub is_loose: bool,
    /// Whether a common mistake that explains as much is the better guess.
    pub is_rare: bool,
}

/// A change to a case that leaves the gist of its answer as it is.
pub struct Symmetry {
    /// The changed case, if this one has any.
    pub twin: Twin,
    /// Whether the answers to a case and its twin have the same gist, if they tell.
    pub agree: fn(&Reading, &Reading) -> Option<bool>,
    /// Whether any wrong program has answers that do not agree now and then, so that all must.
    pub is_broken_by_chance: bool,
    /// What to say if they do not.
    pub remark: Phrase,
}

/// Something that an input may have or not, for all that the statement says.
pub struct OpenPoint {
    /// What it is, and how the task settles it.
    pub remark: Phrase,
    /// Small inputs that have it, the smallest first: their cases, and their text.
    pub inputs: Vec<(Vec<Case>, Vec<u8>)>,
}

type Twin = Box<dyn Fn(&Case) -> Option<Case>>;

/// If the program passes with this change what it failed without, it has this mistake.
pub struct Experiment {
    /// The change.
    pub patch: Patch,
    /// What that would show.
    pub mistake: Diagnosis,
    /// The line that would then be the likeliest to be wrong, and why.
    pub suspect: Option<(usize, Phrase)>,
}
