//! The user's programs, as the hunt's task.

mod doubts;
mod simpler;

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use finalist_hunt::{
    Arguments, Case, Kind, Knowledge, Lab, Mishap, Reply, Stopped, Task, Vocabulary,
};
use finalist_problem::Verdict;
use finalist_problem::clues::Reading;
use finalist_words::later;

use self::simpler::Plan;
use super::compare::{Tolerance, compare, words};
use super::helper::{Halt, Helper, succeeds};
use super::shrink::Step;
use super::tape::Tape;
use super::{Outcome, checker, reading};

/// An input of so many random numbers can still be followed by hand.
const FEW_DRAWS: usize = 16;

pub struct AnyProblem {
    pub generator: Option<Helper>,
    reference: Option<Helper>,
    pub checker: Option<Helper>,
    tolerance: Option<Tolerance>,
    plan: RefCell<Plan>,
    /// How many draws the fresh inputs took.
    draw_counts: RefCell<HashSet<usize>>,
    /// Whether any answer has been more than blank.
    has_answers: Cell<bool>,
    /// Why this task has stopped the hunt.
    mishap: RefCell<Option<Mishap>>,
}

/// What a case of it holds.
#[derive(Default)]
struct Test {
    input: Vec<u8>,
    answer: Vec<u8>,
    /// Whether the answer is the reference's, and has not been vouched for yet.
    is_doubtful: Cell<bool>,
    /// What had the generator write it, and the step of shrinking that made that.
    origin: (Tape, Step),
    /// What the checker has said of each output.
    verdicts: RefCell<HashMap<Vec<u8>, Verdict>>,
}

fn tests(cases: &[Case]) -> impl Iterator<Item = &Test> {
    cases.iter().map(Case::value)
}

impl AnyProblem {
    pub fn new(
        generator: Option<Helper>,
        reference: Option<Helper>,
        checker: Option<Helper>,
        tolerance: Option<Tolerance>,
    ) -> Self {
        let (plan, draw_counts, has_answers, mishap) = Default::default();
        Self { generator, reference, checker, tolerance, plan, draw_counts, has_answers, mishap }
    }

    /// The number of draws in every input, if that is one and the same, and too many to read.
    pub fn fixed_size(&self) -> Option<usize> {
        let counts = self.draw_counts.borrow();
        counts.iter().copied().find(|&count| counts.len() == 1 && count > FEW_DRAWS)
    }

    /// To the hunt, a mishap is a stop. It is kept for the [`outcome`](Self::outcome).
    pub fn or_stop<T>(&self, result: Result<T, Halt>) -> Result<T, Stopped> {
        result.map_err(|halt| {
            if let Halt::Mishap(mishap) = halt {
                self.mishap.replace(Some(*mishap));
            }
            Stopped
        })
    }

    pub fn outcome<T>(&self, result: Result<T, Stopped>) -> Outcome<T> {
        result.map(Ok).or_else(|stopped| self.mishap.take().map(Err).ok_or(stopped))
    }

    /// The case for one of the user's own tests.
    pub async fn given(
        &self,
        lab: &dyn Lab,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    ) -> Result<Case, Halt> {
        let is_doubtful = Cell::new(answer.is_none());
        let answer = match (answer, &self.reference) {
            (Some(answer), _) => answer,
            (None, Some(reference)) => {
                let job = (input.clone(), Arguments::None);
                reference.run_in_earnest(lab, &job, succeeds).await?.stdout
            }
            (None, None) => return Err(Mishap::new(later!("no-answer")).into()),
        };
        self.note_answer(&answer);
        Ok(Case::new(Test { input, answer, is_doubtful, ..Test::default() }))
    }

    async fn fresh_cases(&self, lab: &dyn Lab, seeds: Range<u64>) -> Result<Vec<Case>, Halt> {
        let (Some(generator), Some(reference)) = (&self.generator, &self.reference) else {
            return Ok(Vec::new());
        };
        let tapes = Vec::from_iter(seeds.map(Tape::fresh));
        let runs =
            generator.run(lab, &Vec::from_iter(tapes.iter().map(Tape::job)), succeeds).await?;
        let printed = tapes.iter().zip(runs).filter(|(_, run)| !run.stdout.is_empty());
        let (origins, jobs): (Vec<_>, Vec<_>) = printed
            .map(|(tape, run)| {
                ((tape.as_played(&run), Step::default()), (run.stdout, Arguments::None))
            })
            .unzip();
        self.draw_counts.borrow_mut().extend(origins.iter().map(|(tape, _)| tape.total));
        let answers = reference.run(lab, &jobs, succeeds).await?;
        answers.iter().for_each(|run| self.note_answer(&run.stdout));
        let all = origins.into_iter().zip(jobs).zip(answers);
        Ok(all.map(|((origin, (input, _)), run)| generated(input, run.stdout, origin)).collect())
    }

    async fn ask_the_checker(
        &self,
        lab: &dyn Lab,
        outputs: &[(&[Case], &[u8])],
    ) -> Result<(), Halt> {
        let Some(checker) = &self.checker else { return Ok(()) };
        let pairs =
            outputs.iter().filter_map(|&(cases, output)| Some((tests(cases).next()?, output)));
        let new = Vec::from_iter(
            pairs.filter(|(test, output)| !test.verdicts.borrow().contains_key(*output)),
        );
        if new.is_empty() {
            return Ok(());
        }
        let texts =
            Vec::from_iter(new.iter().map(|&(test, output)| [&test.input, output, &test.answer]));
        for ((test, output), verdict) in
            new.iter().zip(checker::verdicts(lab, checker, &texts).await?)
        {
            test.verdicts.borrow_mut().insert(output.to_vec(), verdict);
        }
        Ok(())
    }

    fn judge_one(&self, test: &Test, output: &[u8]) -> Verdict {
        let told = test.verdicts.borrow().get(output).cloned();
        told.unwrap_or_else(|| compare(output, &test.answer, self.tolerance))
    }

    fn note_answer(&self, answer: &[u8]) {
        self.has_answers.update(|has| has || !answer.trim_ascii().is_empty());
    }
}

fn generated(input: Vec<u8>, answer: Vec<u8>, origin: (Tape, Step)) -> Case {
    Case::new(Test { input, answer, origin, is_doubtful: true.into(), ..Test::default() })
}

impl Task for AnyProblem {
    fn kinds(&self) -> &[Kind] {
        &[]
    }

    fn write(&self, cases: &[Case]) -> Vec<u8> {
        Vec::from_iter(tests(cases).map(|test| &test.input[..])).concat()
    }

    fn answer(&self, cases: &[Case]) -> Vec<u8> {
        Vec::from_iter(tests(cases).map(|test| &test.answer[..])).concat()
    }

    fn judge(&self, cases: &[Case], output: &[u8]) -> Verdict {
        match cases {
            [case] => self.judge_one(case.value(), output),
            _ => compare(output, &self.answer(cases), self.tolerance),
        }
    }

    fn simpler(&self, _: &Case) -> Vec<Case> {
        Vec::new()
    }

    fn knowledge(&self) -> &dyn Knowledge {
        self
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn draw<'a>(&'a self, lab: &'a dyn Lab, seeds: Range<u64>) -> Reply<'a, Vec<Case>> {
        Box::pin(async move { self.or_stop(self.fresh_cases(lab, seeds).await) })
    }

    fn simpler_in_round<'a>(
        &'a self,
        lab: &'a dyn Lab,
        case: &'a Case,
        round: usize,
    ) -> Reply<'a, Option<Vec<Case>>> {
        Box::pin(async move {
            let test: &Test = case.value();
            if test.origin.0.values.is_empty() {
                return Ok(None);
            }
            let mut plan = if round == 0 { Plan::of(test) } else { self.plan.take() };
            let simpler = self.simpler_cases(lab, test, &mut plan).await;
            self.plan.replace(plan);
            simpler
        })
    }

    fn prepare_verdicts<'a>(
        &'a self,
        lab: &'a dyn Lab,
        outputs: &'a [(&'a [Case], &'a [u8])],
    ) -> Reply<'a, ()> {
        Box::pin(async move { self.or_stop(self.ask_the_checker(lab, outputs).await) })
    }

    fn vouch<'a>(&'a self, lab: &'a dyn Lab, cases: &'a [Case]) -> Reply<'a, ()> {
        Box::pin(async move {
            for case in cases {
                self.or_stop(self.doubt(lab, case).await)?;
            }
            Ok(())
        })
    }
}

impl Knowledge for AnyProblem {
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary { words: &crate::WORDS, noun: "noun-input" }
    }

    /// It doubles with each step, so an input of over a thousand words is heavy.
    fn effort(&self, case: &Case) -> usize {
        let words = words(&case.value::<Test>().input).count();
        words.next_power_of_two().ilog2() as usize
    }

    fn read(&self, cases: &[Case], output: &[u8]) -> Vec<Reading> {
        let [case] = cases else { return Vec::new() };
        let Test { input, answer, .. } = case.value();
        // What a checker rejects may have the words of the answer, and be wrong for all we know.
        let right = reading::right_answer(input, output, answer).filter(|_| self.checker.is_none());
        Vec::from_iter(right.or_else(|| reading::whole_answer(output, answer)))
    }
}
