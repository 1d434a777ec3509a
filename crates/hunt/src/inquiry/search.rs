//! Looks for failures: in single cases, which give the clearest evidence, and then in files.

use std::collections::VecDeque;
use std::time::Duration;

use finalist_problem::{Kind, Problem};

use super::Inquiry;
use crate::tester::{Trials, is_heavy};
use crate::trial::{Class, File, Trial};
use crate::{Lab, Progress, Stopped};

/// The survey, and the first file of each kind, are the same in every hunt.
const FIXED_SEED: u64 = 816_1085;
const CASES_PER_KIND: usize = 8;
/// How long a program gets to show a first failure in single cases, and then to show its pattern.
const GLANCE_SECONDS: f64 = 1.5;
pub const SURVEY_SECONDS: f64 = 4.0;

/// Each hang costs a wait, and a program that always dies has no pattern to show.
#[derive(Default)]
struct Deaths {
    hangs: usize,
    /// A hang counts three times.
    in_a_row: usize,
}

impl Deaths {
    fn are_enough_with<P: Problem>(&mut self, trial: &Trial<P>) -> bool {
        let hangs = usize::from(trial.shows(Class::Runaway));
        self.hangs += hangs;
        self.in_a_row = if trial.died() { self.in_a_row + 1 + 2 * hangs } else { 0 };
        self.hangs >= 50 || self.in_a_row >= 36
    }
}

/// The survey's light cases, with the kinds mixed so that any start of them is a fair sample; and
/// its heavy ones, one of each size first.
pub fn survey_cases<P: Problem>() -> [VecDeque<File<P::Case>>; 2] {
    let spread = |kind: &Kind<P::Case>, count: usize| {
        let (name, cases) = (kind.name, kind.cases(FIXED_SEED).take(count).enumerate());
        cases.map(move |(index, case)| {
            (index * CASES_PER_KIND / count, File::of::<P>(vec![case], name))
        })
    };
    let aimed = P::KINDS.iter().flat_map(|kind| spread(kind, kind.count.min(CASES_PER_KIND)));
    let mut files: Vec<_> = aimed
        .chain(P::CLUES.varied.into_iter().flat_map(|kind| spread(kind, kind.count)))
        .collect();
    files.sort_by_key(|&(round, _)| round);
    let (mut heavy, light): (Vec<_>, Vec<_>) =
        files.into_iter().map(|(_, file)| file).partition(is_heavy::<P>);
    heavy.sort_by_key(File::size);
    let mut size = 0;
    let (mut ladder, rest): (VecDeque<_>, VecDeque<_>) = heavy
        .into_iter()
        .partition(|file| std::mem::replace(&mut size, file.size()) != file.size());
    ladder.extend(rest);
    [light.into(), ladder]
}

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    pub(super) fn count(&mut self, trials: &Trials<P>) {
        self.report.files += trials.len();
        self.report.cases += trials.iter().map(|trial| trial.file.cases.len()).sum::<usize>();
    }

    /// A short survey of a program that seems right, and a longer one of any other.
    pub(super) async fn glance(&mut self) -> Result<(), Stopped> {
        let seconds = GLANCE_SECONDS.min(self.tester.options.time.as_secs_f64() / 4.0);
        self.survey(seconds).await?;
        self.climb(2.0 * seconds).await?;
        if self.singles.iter().any(|trial| !trial.is_clean()) {
            self.survey(SURVEY_SECONDS).await?;
        }
        Ok(())
    }

    pub(super) async fn survey(&mut self, seconds: f64) -> Result<(), Stopped> {
        let mut deaths = Deaths::default();
        if self.singles.iter().any(|trial| deaths.are_enough_with(trial)) {
            return Ok(());
        }
        let (deadline, lab) = (self.tester.within(seconds), self.tester.lab);
        let mut files =
            self.waiting.iter().cloned().inspect(|file| lab.show(Progress::Hunting(file.kind)));
        let trials = self
            .tester
            .until::<P>(&mut files, deadline, |trial| deaths.are_enough_with(trial))
            .await?;
        self.waiting.drain(..trials.len());
        self.count(&trials);
        self.singles.extend(trials);
        Ok(())
    }

    /// Heavy cases, one at a time, so that a slow program still shows what it gets wrong.
    async fn climb(&mut self, seconds: f64) -> Result<(), Stopped> {
        let deadline = self.tester.within(seconds);
        let is_costly = |trial: &Trial<P>| {
            trial.shows(Class::Runaway)
                || trial.symptom.is_some() && trial.run.time > Duration::from_millis(400)
        };
        while !self.tester.is_past(deadline)
            && !self.singles.iter().any(|trial| is_costly(trial))
            && let Some(file) = self.ladder.pop_front()
        {
            self.tester.lab.show(Progress::Hunting(file.kind));
            let trials = vec![self.tester.alone::<P>(&file).await?];
            self.count(&trials);
            self.singles.extend(trials);
        }
        Ok(())
    }

    /// Runs files of light cases that each pass alone: a few, and then all.
    pub(super) async fn join_passing_cases(&mut self) -> Result<Trials<P>, Stopped> {
        let passing = self
            .singles
            .iter()
            .filter(|trial| trial.symptom.is_none() && !is_heavy::<P>(&trial.file));
        let mut cases: Vec<_> = passing.flat_map(|trial| trial.file.cases.clone()).collect();
        (P::CLUES.tell_apart)(&mut cases);
        let mut counts = vec![12.min(cases.len()), cases.len()];
        counts.dedup();
        let mut files = counts
            .into_iter()
            .filter(|&count| count > 1)
            .map(|count| File::of::<P>(cases[..count].to_vec(), "random"));
        let deadline = self.tester.within(GLANCE_SECONDS);
        let trials =
            self.tester.until::<P>(&mut files, deadline, |trial| trial.symptom.is_some()).await?;
        self.count(&trials);
        Ok(trials)
    }

    /// Whether a fault has been found that would make any long file hang, or fail for its sake.
    fn spoils_files(&self) -> bool {
        self.found.iter().any(|(class, finding)| {
            *class == Class::Runaway
                || finding.needs_cases().is_some() && !matches!(class, Class::Slip(_))
        })
    }

    /// A file of every kind. While nothing is found, more follow until the time is up, of which
    /// every second one is random.
    pub(super) async fn search_files(&mut self) -> Result<(), Stopped> {
        let options = self.tester.options;
        let file = |index: usize| {
            let kind = |index: usize| &P::KINDS[index % P::KINDS.len()];
            let seed = options.seed.wrapping_add((index as u64) << 32);
            let (kind, seed) = match index.checked_sub(P::KINDS.len()) {
                None => (kind(index), !FIXED_SEED),
                Some(later) if later % 2 == 0 => {
                    (finalist_problem::kind::<P>("random").unwrap_or(kind(0)), seed)
                }
                Some(later) => (kind(later / 2), seed),
            };
            File::of::<P>(kind.file(seed), kind.name)
        };
        let (mut next, soon) = (0, self.tester.within(GLANCE_SECONDS));
        let mut unswept = Vec::new();
        while match self.found.is_empty() {
            true => !self.tester.is_past(options.time),
            false => next < P::KINDS.len() && !self.tester.is_past(soon) && !self.spoils_files(),
        } {
            let round_end = if next < P::KINDS.len() { P::KINDS.len() } else { usize::MAX };
            let mut batch: Vec<_> = (next..round_end.min(next + options.jobs)).map(file).collect();
            // A file that may come near the limit runs alone at once, and not twice.
            if batch
                .iter()
                .any(|file| self.tester.expected::<P>(file) > Some(options.limits.time / 2))
            {
                batch.truncate(1);
            }
            self.tester.lab.show(Progress::Hunting(batch[0].kind));
            let trials = self.tester.fairly::<P>(batch).await?;
            self.count(&trials);
            for trial in trials {
                self.report.untried.retain(|&kind| kind != trial.file.kind);
                next += 1;
                if next <= P::KINDS.len() && trial.file.cases.len() >= 100 {
                    unswept.push(trial.clone());
                }
                self.explain_lead(trial).await?;
            }
        }
        self.sweep(&unswept).await
    }
}
