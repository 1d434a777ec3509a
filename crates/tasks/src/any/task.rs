//! The user's programs, as the hunt's task.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;
use std::slice;

use finalist_hunt::{
    Arguments, Case, Kind, Knowledge, Lab, Mishap, Reply, Stopped, Task, Vocabulary,
};
use finalist_problem::Verdict;
use finalist_problem::clues::Reading;
use finalist_words::later;

use super::compare::{Tolerance, compare, words};
use super::helper::{Halt, Helper, succeeds};
use super::shrink::{Step, steps};
use super::tape::Tape;
use super::{Outcome, checker, reading};

/// Each round of shrinking plays so many tapes. The first that still fails makes the others vain.
const TAPES_PER_ROUND: usize = 4;
/// An input of so many random numbers can still be followed by hand.
const FEW_DRAWS: usize = 16;

pub struct AnyProblem {
    pub generator: Option<Helper>,
    reference: Option<Helper>,
    checker: Option<Helper>,
    tolerance: Option<Tolerance>,
    /// For the one case that is being shrunk.
    plan: RefCell<Plan>,
    /// How many draws the fresh inputs took.
    draw_counts: RefCell<HashSet<usize>>,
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

#[derive(Default)]
struct Plan {
    steps: VecDeque<Step>,
    tapes: VecDeque<(Tape, Step)>,
    /// The inputs that have been offered.
    seen: HashSet<Vec<u8>>,
}

/// Inputs are ordered by this, so every chain of simpler ones ends.
fn complexity(input: &[u8]) -> (usize, usize, &[u8]) {
    (words(input).count(), input.len(), input)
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
        let (plan, draw_counts, mishap) = Default::default();
        Self { generator, reference, checker, tolerance, plan, draw_counts, mishap }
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
        Ok(Case::new(Test { input, answer, is_doubtful, ..Test::default() }))
    }

    async fn fresh_cases(&self, lab: &dyn Lab, seeds: Range<u64>) -> Result<Vec<Case>, Halt> {
        let (Some(generator), Some(reference)) = (&self.generator, &self.reference) else {
            return Ok(Vec::new());
        };
        let tapes = Vec::from_iter(seeds.map(Tape::blank));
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
        let all = origins.into_iter().zip(jobs).zip(answers);
        Ok(all.map(|((origin, (input, _)), run)| generated(input, run.stdout, origin)).collect())
    }

    /// The next simpler cases by the `plan`. Neither helper has to cope with every changed tape.
    async fn simpler_cases(
        &self,
        lab: &dyn Lab,
        test: &Test,
        plan: &mut Plan,
    ) -> Result<Option<Vec<Case>>, Stopped> {
        let (Some(generator), Some(reference)) = (&self.generator, &self.reference) else {
            return Ok(None);
        };
        let play = async |tapes: Vec<Tape>| {
            let runs = generator.attempt(lab, &Vec::from_iter(tapes.iter().map(Tape::job))).await?;
            let played =
                |(tape, run): (Tape, _)| succeeds(&run).then(|| (tape.as_played(&run), run.stdout));
            Ok(Vec::from_iter(tapes.into_iter().zip(runs).map(played)))
        };
        let (tape, mut has_probed) = (&test.origin.0, false);
        while plan.tapes.len() < TAPES_PER_ROUND && !has_probed {
            let Some(step) = plan.steps.pop_front() else { break };
            let probes = step.probes(tape);
            has_probed = !probes.is_empty();
            let played = if has_probed { play(probes).await? } else { Vec::new() };
            let played = Vec::from_iter(played.into_iter().flatten().map(|(tape, _)| tape));
            plan.tapes.extend(step.tapes(tape, &played).into_iter().map(|tape| (tape, step)));
        }
        if plan.tapes.is_empty() {
            return Ok((!plan.steps.is_empty()).then(Vec::new));
        }

        let (tapes, steps): (Vec<_>, Vec<_>) =
            plan.tapes.drain(..plan.tapes.len().min(TAPES_PER_ROUND)).unzip();
        let (mut origins, mut jobs) = (Vec::new(), Vec::new());
        for (played, step) in play(tapes).await?.into_iter().zip(steps) {
            if let Some((tape, input)) = played.filter(|(_, input)| !input.is_empty())
                && complexity(&input) < complexity(&test.input)
                && plan.seen.insert(input.clone())
            {
                origins.push((tape, step));
                jobs.push((input, Arguments::None));
            }
        }
        let answers =
            if jobs.is_empty() { Vec::new() } else { reference.attempt(lab, &jobs).await? };
        let all = origins.into_iter().zip(jobs).zip(answers).filter(|(_, run)| succeeds(run));
        Ok(Some(
            all.map(|((origin, (input, _)), run)| generated(input, run.stdout, origin)).collect(),
        ))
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

    /// The answer must come again in an ordinary run, pass the checker, and owe nothing to a fault
    /// that a checked run can see.
    async fn doubt_the_answer(&self, lab: &dyn Lab, case: &Case) -> Result<(), Halt> {
        let (test, cases) = (case.value::<Test>(), slice::from_ref(case));
        let Some(reference) = self.reference.as_ref().filter(|_| test.is_doubtful.take()) else {
            return Ok(());
        };
        let job = (test.input.clone(), Arguments::None);
        reference.screen(lab, &job).await?;
        let again = reference.run_in_earnest(lab, &job, succeeds).await?.stdout;
        self.ask_the_checker(lab, &[(cases, &again)]).await?;
        let (Verdict::WrongAnswer(fault) | Verdict::PresentationError(fault)) =
            self.judge(cases, &again)
        else {
            return Ok(());
        };
        Err(match self.checker {
            Some(_) => reference.mishap(later!("fails-the-checker", fault), &job).into(),
            None => reference.mishap(later!("answers-vary"), &job).into(),
        })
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
        let told = tests(cases).find_map(|test| test.verdicts.borrow().get(output).cloned());
        told.unwrap_or_else(|| compare(output, &self.answer(cases), self.tolerance))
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
            let (test @ Test { origin: (tape, step), .. }, mut plan) =
                (case.value(), self.plan.take());
            if tape.values.is_empty() {
                return Ok(None);
            } else if round == 0 {
                plan = Plan { steps: steps(tape, *step).into(), ..Plan::default() };
            }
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
                self.or_stop(self.doubt_the_answer(lab, case).await)?;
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
