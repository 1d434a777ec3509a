//! One fault that a hunt found, as a value. The words for it are in [`report`](crate::report).

use finalist_problem::clues::{Fact, Shape};
use finalist_words::Phrase;

use crate::claims::dependence::Dependence;
use crate::claims::pattern::Pattern;
use crate::claims::slowness::{Hang, Slowness};
use crate::evidence::rule::Rule;
use crate::evidence::slip::Slip;
use crate::input::MOST_LIGHT_EFFORT;
use crate::lab::Result;
use crate::place::Place;
use crate::runner::Runner;
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Doubt, Inside, Symptom};

/// A finding keeps this much of the end of standard error.
const STDERR_KEPT: usize = 8 << 10;
/// That a program fails on all of fewer cases than this is not worth a number.
pub const FEW_TRIED: usize = 10;

/// One fault, with a small input that shows it.
#[derive(Clone, Debug)]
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
    /// Why the fault may be the lab's, and not the program's.
    pub doubt: Option<Doubt>,
    /// Where its own search goes astray.
    pub inside: Option<Inside>,
    pub(crate) failure: Failure,
    /// Whether `output` is only the start of a flood.
    pub(crate) is_output_cut: bool,
    /// The other slips of layout in the output.
    pub(crate) more_symptoms: Vec<Symptom>,
    /// What is still wrong with the answer, once its slips are mended.
    pub(crate) wrong_too: Option<Symptom>,
    /// Those of the input's last case.
    pub(crate) facts: Vec<Fact>,
    /// Whether the symptom is about how the answers are written, and so says it all.
    pub(crate) is_slip: bool,
    /// Whether the mistakes leave other failures unexplained.
    pub(crate) is_near_fit: bool,
    pub(crate) when: Option<When>,
    pub(crate) counted: Counted,
    pub(crate) shape: Option<Likeness>,
    /// What to say of a symmetry of the problem that the program lacks.
    pub(crate) asymmetry: Option<Phrase>,
    pub(crate) place: Option<Place>,
    /// Whether a judge's data may lack such an input.
    pub(crate) is_corner: bool,
    /// Whether it shows only once an earlier finding is out of the way.
    pub(crate) is_behind: bool,
    /// Whether its input may not be shown, and has been taken out.
    pub(crate) is_secret: bool,
}

impl Finding {
    /// That `trial` shows `failure`, with no evidence yet.
    pub(crate) async fn bare(runner: &Runner<'_>, trial: &Trial, failure: Failure) -> Result<Self> {
        runner.bear_out(trial).await?;
        runner.task().vouch(runner.lab, &trial.input.cases).await?;
        runner.shown.borrow_mut().push(trial.input.clone());
        let stderr = &trial.run.stderr;
        let other_slips = trial.slips_of(failure).skip(1).map(Slip::symptom);
        let is_wrong_too = failure.is_slip() && trial.shows(Failure::Content);
        Ok(Self {
            symptom: trial.symptom_of(failure).unwrap_or(Symptom::Unsafe),
            kind: trial.input.kind,
            input: trial.input.text.to_vec(),
            answer: trial.right_answer().to_vec(),
            output: trial.run.stdout.clone(),
            stderr: stderr[stderr.len().saturating_sub(STDERR_KEPT)..].to_vec(),
            mistakes: Vec::new(),
            doubt: doubt(runner, trial),
            inside: None,
            failure,
            is_output_cut: trial.is_cut,
            more_symptoms: other_slips.collect(),
            wrong_too: trial.symptom.clone().filter(|_| is_wrong_too),
            facts: trial.input.facts().to_vec(),
            is_slip: failure.is_slip(),
            is_near_fit: false,
            when: None,
            counted: Counted::default(),
            shape: None,
            asymmetry: None,
            place: None,
            is_corner: false,
            is_behind: runner.is_behind_a_fault,
            is_secret: false,
        })
    }

    pub(crate) fn forget_input(&mut self) {
        for text in [&mut self.input, &mut self.answer, &mut self.output, &mut self.stderr] {
            text.clear();
        }
        (self.when, self.is_secret) = (None, true);
        self.place = self.place.take().map(Place::without_details);
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// Whether the hunt went on with this fault out of the way.
    pub(crate) fn is_settled(&self) -> bool {
        self.failure == Failure::Blocker
            || self.place.as_ref().is_some_and(|place| place.mending.is_some())
    }

    pub(crate) const fn rule(&self) -> Option<&Rule> {
        match &self.when {
            Some(When::Rule(pattern)) => Some(pattern.rule()),
            _ => None,
        }
    }

    pub(crate) fn has_sharp_rule(&self) -> bool {
        matches!(&self.when, Some(When::Rule(pattern)) if pattern.counts().is_sharp())
    }

    pub(crate) const fn has_an_answer_too_many(&self) -> bool {
        matches!(self.shape, Some(Likeness::AnswersTooMany))
    }

    /// The number of cases in the input, if there are several and each passes alone.
    pub const fn needs_cases(&self) -> Option<usize> {
        match self.when {
            Some(When::AfterOthers(dependence)) => Some(dependence.cases()),
            _ => None,
        }
    }
}

fn doubt(runner: &Runner<'_>, trial: &Trial) -> Option<Doubt> {
    // Any lab has the time for a little work, and the stack for one case.
    let is_much_work = trial.input.efforts().sum::<usize>() > MOST_LIGHT_EFFORT;
    match trial.run.doubt {
        _ if trial.timed_out() && is_much_work && runner.lab.is_slower_than_a_judge() => {
            Some(Doubt::Slow)
        }
        Some(Doubt::Depth) if trial.input.cases.len() == 1 => None,
        doubt => doubt,
    }
}

/// What the failing cases share.
#[derive(Clone, Debug)]
pub enum When {
    /// On the first small cases that were tried.
    AtOnce,
    Always {
        tried: usize,
    },
    Rule(Pattern),
    /// No rule tells the failing cases from the others.
    Often {
        failed: usize,
        tried: usize,
    },
    AfterOthers(Dependence),
    /// The same cases pass when we write them out.
    AsWritten,
    /// On one and the same input.
    Sometimes {
        failed: usize,
        runs: usize,
    },
    /// The program ends, but too late.
    Slow(Slowness),
}

impl When {
    /// Whether all that it says is that even the smallest cases fail.
    pub const fn speaks_of_the_smallest(&self) -> bool {
        matches!(self, Self::AtOnce | Self::Always { tried: ..FEW_TRIED })
    }
}

/// What one must know to get the counts of a [`When`] again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counted {
    /// How many single cases they leave out, because those go wrong in another way.
    pub left_out: usize,
    /// Whether some cases count as passes though their answers have slips.
    pub forgives_slips: bool,
    /// Whether the runs were those of a mended copy.
    pub is_on_a_copy: bool,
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
    /// It has more answers than the input has cases.
    AnswersTooMany,
    /// The output changes from run to run.
    Varies,
    /// The program dies when it has printed every answer.
    AfterTheAnswers,
    NeverEnds(Hang),
}

/// Which of the failures have a shape.
#[derive(Clone, Copy, Debug)]
pub enum Share {
    All,
    NearlyAll,
    Smallest,
}
