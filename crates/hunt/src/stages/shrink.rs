//! Makes a failing input small: first by dropping cases, and then by making each simpler.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use crate::evidence::lines;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::{Deadline, Runner};
use crate::trial::{Failure, Trial};
use crate::{Case, Progress};

/// Shrinking gains most in its first steps, so it is cut short after this.
const TIME: Duration = Duration::from_secs(4);
/// Each step of an opaque task takes runs of other programs too.
const OPAQUE_TIME: Duration = Duration::from_secs(8);
/// Only an input of up to so many cases is about those very cases. A longer one may be about their number.
const FEW_CASES: usize = 2;
/// With more cases than this, it is worth trying whether any cases will do.
const MANY_CASES: usize = 3;

pub struct Shrunk {
    pub smallest: Rc<Trial>,
    /// Whether it ended for lack of smaller inputs, and not of time.
    pub is_least: bool,
}

/// Tries the cases that `may_try` allows, and keeps the runs that show `failure` and are alike.
pub async fn shrink(
    runner: &Runner<'_>,
    from: &Rc<Trial>,
    failure: Failure,
    may_try: &dyn Fn(&Input) -> bool,
    is_alike: &dyn Fn(&Trial) -> bool,
) -> Result<Shrunk> {
    runner.try_in_a_fork(from).await?;
    // A new kind of failure would only distract from this one.
    let is_kept = |trial: &Trial| {
        let has_fault = |fault| trial.layout_faults().any(|own| own == fault);
        trial.shows(failure)
            && trial.failures().all(|shown| from.shows(shown))
            && (failure != Failure::Layout || from.layout_faults().all(has_fault))
            && is_alike(trial)
    };
    let mut shrinker = Shrinker {
        runner,
        deadline: runner.clock.allow(if runner.task().is_opaque() { OPAQUE_TIME } else { TIME }),
        may_try,
        is_kept: &is_kept,
        smallest: from.clone(),
    };
    if let Some(suspect) = from.faulty_case(failure) {
        shrinker.close_in_on(suspect).await?;
    }
    shrinker.repeat_the_smallest_case().await?;
    loop {
        shrinker.drop_cases().await?;
        if !shrinker.simplify_cases().await? || shrinker.cases().len() == 1 {
            break;
        }
    }
    let Shrinker { mut smallest, deadline, .. } = shrinker;
    let is_least = !deadline.is_past();

    // Two cases of one name would be hard to speak of.
    let renamed = smallest.input.with(smallest.input.knowledge().told_apart(&smallest.input.cases));
    if renamed.cases.len() > 1 && renamed.text != smallest.input.text {
        smallest = runner
            .run_hastily(vec![renamed])
            .await?
            .pop_if(|trial| is_kept(trial))
            .unwrap_or(smallest);
    }
    Ok(Shrunk { smallest, is_least })
}

/// The smallest input that fails as `from` does, run once more. It may then have passed.
pub async fn confirmed_smallest(
    runner: &Runner<'_>,
    from: &Rc<Trial>,
    failure: Failure,
) -> Result<Rc<Trial>> {
    let may_try = |input: &Input| from.input.is_corner() || !input.is_corner();
    let is_alike = |trial: &Trial| trial.answered() == from.answered();
    runner.confirm(&shrink(runner, from, failure, &may_try, &is_alike).await?.smallest).await
}

struct Shrinker<'a> {
    runner: &'a Runner<'a>,
    deadline: Deadline<'a>,
    may_try: &'a dyn Fn(&Input) -> bool,
    is_kept: &'a dyn Fn(&Trial) -> bool,
    smallest: Rc<Trial>,
}

impl Shrinker<'_> {
    fn cases(&self) -> Vec<Case> {
        self.smallest.input.cases.clone()
    }

    /// Goes on from the first of `candidates` that still fails. False if none does.
    async fn step(&mut self, candidates: impl Iterator<Item = Vec<Case>>) -> Result<bool> {
        let from = &self.smallest.input;
        let is_allowed = |input: &Input| match &input.cases[..] {
            [_] => (self.may_try)(input),
            cases => {
                cases.len() > FEW_CASES
                    || cases.iter().all(|case| (self.may_try)(&input.with(vec![case.clone()])))
            }
        };
        let inputs = candidates.map(|cases| from.with(cases)).filter(is_allowed);
        let mut tried = self.runner.run_until(inputs, self.deadline, self.is_kept).await?;
        let Some(smaller) = tried.pop_if(|last| (self.is_kept)(last)) else { return Ok(false) };
        self.runner.lab.show(Progress::Shrinking(lines(&smaller.input.text).count()));
        self.smallest = smaller;
        Ok(true)
    }

    /// Tries the case at `suspect` alone, with the one before it, and with all before it.
    async fn close_in_on(&mut self, suspect: usize) -> Result<bool> {
        let (cases, end) = (self.cases(), suspect + 1);
        let ranges = [suspect..end, suspect.saturating_sub(1)..end, 0..end];
        let is_fewer = |range: &Range<usize>| end <= cases.len() && range.len() < cases.len();
        self.step(ranges.into_iter().filter(is_fewer).map(|range| cases[range].to_vec())).await
    }

    /// Where only the number of cases matters, this saves making each of them simple.
    async fn repeat_the_smallest_case(&mut self) -> Result<bool> {
        let (cases, task) = (self.cases(), self.smallest.input.task.clone());
        let many = cases.iter().filter(|_| cases.len() > MANY_CASES);
        let smallest = many.min_by_key(|&case| task.write(std::slice::from_ref(case)).len());
        self.step(smallest.map(|case| vec![case.clone(); cases.len()]).into_iter()).await
    }

    async fn drop_cases(&mut self) -> Result<()> {
        while self.step(without_a_run(&self.cases())).await? {}
        Ok(())
    }

    /// Whether any case got simpler.
    async fn simplify_cases(&mut self) -> Result<bool> {
        let mut has_changed = false;
        for index in (0..self.cases().len()).rev() {
            while self.simplify(index).await? {
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    /// Whether the case at `index` got simpler.
    async fn simplify(&mut self, index: usize) -> Result<bool> {
        let (Runner { lab, .. }, task) = (self.runner, self.runner.task());
        let (cases, mut round) = (self.cases(), 0);
        let replace = |case| [&cases[..index], &[case], &cases[index + 1..]].concat();
        while !self.deadline.is_past()
            && let Some(simpler) = task.simpler_in_round(*lab, &cases[index], round).await?
        {
            if self.step(simpler.into_iter().map(replace)).await? {
                return Ok(true);
            }
            round += 1;
        }
        Ok(false)
    }
}

/// `cases` without one half, without one quarter, and so on down to single cases.
fn without_a_run(cases: &[Case]) -> impl Iterator<Item = Vec<Case>> {
    let lengths = std::iter::successors(Some(cases.len() / 2), |length| Some(length / 2));
    lengths.take_while(|&length| length > 0).flat_map(move |length| {
        let starts = (0..cases.len()).step_by(length).rev();
        starts
            .map(move |start| [&cases[..start], &cases[cases.len().min(start + length)..]].concat())
    })
}
