//! One build, which may have many changes behind a switch, and its runs on a round's inputs.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

use finalist_edits::{Change, Code, Switch, lines_reached};

use super::grade::Grade;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trial;
use crate::{Arguments, Limits, Mode, Request, Run, Subject};

/// Errors of one kind can hide those of another, so a switch is built up to so many times.
const MOST_BUILDS: usize = 8;
/// A change gets so many times as long as the program takes without it, and this much more.
const TIME_FACTOR: u32 = 3;
const SLACK_OF_A_FORK: Duration = Duration::from_millis(6);
const SLACK: Duration = Duration::from_millis(60);
/// The unchanged program gets so long in a switch, beyond so many times its own time.
const FIRST_LIMIT: Duration = Duration::from_millis(40);
const SWITCH_SLOWDOWN: u32 = 20;
/// The time of an input is guessed from so many others.
const ALIKE: usize = 5;
/// The clock is read after so many runs.
const BATCH: usize = 32;
/// What a changed program may print beyond the answer, and hold in memory.
const SPARE_OUTPUT: u64 = 64 << 10;
const MOST_MEMORY: u64 = 512 << 20;

/// Which change runs. In a switch, that is its index.
pub type Pick = usize;

/// One of the round's inputs, as this build does on it without a change.
pub struct Exam {
    pub trial: Rc<Trial>,
    pub grade: Grade,
    /// The lines that it reaches, if that is known.
    pub lines: Option<BTreeSet<usize>>,
    /// How many changes it has refuted.
    pub kills: usize,
    /// Unless it does not end.
    time: Option<Duration>,
}

pub struct Bench<'a> {
    runner: &'a Runner<'a>,
    subject: Subject,
    is_switch: bool,
    /// The changes that do not build.
    pub refused: BTreeSet<Pick>,
    pub exams: Vec<Exam>,
    /// How many of the round's inputs it has looked at. It has no exam for one on which the switch
    /// does not behave as the program does.
    admitted: usize,
    grades: HashMap<(Pick, usize), Grade>,
    /// The runs that were stopped on an input that may rightly take longer.
    cut_short: HashSet<(Pick, usize)>,
    pub has_forks: bool,
}

impl<'a> Bench<'a> {
    /// For a `subject` that has just one change, in its text.
    pub fn alone(runner: &'a Runner<'a>, subject: Subject) -> Self {
        let (refused, exams, grades, cut_short) = Default::default();
        Self {
            runner,
            subject,
            is_switch: false,
            refused,
            exams,
            admitted: 0,
            grades,
            cut_short,
            has_forks: false,
        }
    }

    /// `None` if the `changes` cannot be made to build together.
    pub async fn of_switch(
        runner: &'a Runner<'a>,
        code: &Code<'_>,
        changes: &[Change],
    ) -> Result<Option<Self>> {
        let mut refused = BTreeSet::new();
        for _ in (0..MOST_BUILDS).take_while(|_| !runner.clock.end.is_past()) {
            let switch = Switch::new(code, changes, &refused);
            let mut more = match runner.lab.build(&switch.source, &runner.subject).await? {
                Ok(subject) => {
                    return Ok(Some(Self {
                        is_switch: true,
                        refused,
                        ..Self::alone(runner, subject)
                    }));
                }
                Err(log) => switch.refused(&log),
            };
            if more.is_subset(&refused) {
                break;
            }
            refused.append(&mut more);
        }
        Ok(None)
    }

    /// Takes in those of the `suite` that are new.
    pub async fn admit(&mut self, suite: &[Rc<Trial>]) -> Result<()> {
        let new = &suite[std::mem::replace(&mut self.admitted, suite.len())..];
        let ending = suite.iter().filter(|trial| !trial.run.met_a_limit());
        let usual = ending.map(|trial| work(&trial.run)).max().unwrap_or_default();
        let limit = |trial: &Trial| {
            let own =
                if trial.run.met_a_limit() { usual } else { SWITCH_SLOWDOWN * work(&trial.run) };
            FIRST_LIMIT + own
        };
        let jobs =
            new.iter().filter(|_| self.is_switch).map(|trial| (None, &**trial, limit(trial)));
        let mut unchanged = self.run(&Vec::from_iter(jobs)).await?.into_iter();
        for trial in new {
            let (again, grade) = (unchanged.next(), Grade::of(trial));
            let run = again.as_ref().map_or(&trial.run, |again| &again.run);
            self.has_forks |= run.was_forked();
            // Undefined behaviour may go otherwise in a switch, which is not optimised.
            if again.as_ref().is_none_or(|again| Grade::of(again).is_clean() == grade.is_clean()) {
                let lines = again.as_ref().map(|_| lines_reached(&run.stderr));
                let lines = lines.filter(|lines| !lines.is_empty());
                let time = (!run.met_a_limit()).then(|| work(run));
                self.exams.push(Exam { trial: trial.clone(), grade, lines, kills: 0, time });
            }
        }
        Ok(())
    }

    /// How each of `picks` does in the exam at `index`. A change that the run does not reach is not run.
    /// The others get `patience` times the usual limit.
    pub async fn grades(
        &mut self,
        changes: &[Change],
        picks: &[Pick],
        index: usize,
        patience: u32,
    ) -> Result<Vec<Grade>> {
        let exam = &self.exams[index];
        let is_reached = |pick: &Pick| {
            let reaches =
                |lines: &BTreeSet<usize>| changes[*pick].lines.iter().any(|it| lines.contains(it));
            exam.lines.as_ref().is_none_or(reaches)
        };
        let is_new = |pick: &Pick| !self.grades.contains_key(&(*pick, index));
        let new = Vec::from_iter(picks.iter().copied().filter(is_reached).filter(is_new));
        let (limit, unchanged) = (patience * self.limit(exam), exam.grade);
        for batch in new.chunks(BATCH).take_while(|_| !self.runner.clock.end.is_past()) {
            let jobs = batch.iter().map(|&pick| (Some(pick), &*self.exams[index].trial, limit));
            let trials = self.run(&Vec::from_iter(jobs)).await?;
            for (&pick, trial) in batch.iter().zip(trials) {
                self.grades.insert((pick, index), Grade::of(&trial));
                let is_cut_short = trial.timed_out() && !trial.input.is_tiny();
                self.cut_short.extend(is_cut_short.then_some((pick, index)));
            }
        }
        Ok(picks
            .iter()
            .map(|&pick| self.grades.get(&(pick, index)).copied().unwrap_or(unchanged))
            .collect())
    }

    pub fn was_cut_short(&self, pick: Pick, index: usize) -> bool {
        self.cut_short.contains(&(pick, index))
    }

    /// A run that dies or goes wrong may be much quicker than a right one, so it is given as long as
    /// most runs on the inputs that are nearest in size.
    fn limit(&self, exam: &Exam) -> Duration {
        let mut alike = Vec::from_iter(self.exams.iter().filter(|other| other.time.is_some()));
        alike
            .sort_by_cached_key(|other| other.trial.input.size().abs_diff(exam.trial.input.size()));
        let mut times =
            Vec::from_iter(alike.into_iter().take(ALIKE).filter_map(|other| other.time));
        times.sort();
        let time = times.get(times.len() / 2).copied().max(exam.time).unwrap_or(SLACK);
        TIME_FACTOR * time + if self.has_forks { SLACK_OF_A_FORK } else { SLACK }
    }

    async fn run(&self, jobs: &[(Option<Pick>, &Trial, Duration)]) -> Result<Vec<Trial>> {
        let Runner { lab, options, .. } = self.runner;
        let request = |&(pick, trial, time): &(Option<Pick>, &Trial, Duration)| Request {
            input: trial.input.text.to_vec(),
            arguments: match self.is_switch {
                true => Arguments::Seed(pick.map_or(0, |index| index as u64 + 1)),
                false => Arguments::None,
            },
            limits: Limits {
                time: time.min(options.limits.time),
                output: SPARE_OUTPUT + 2 * trial.right_answer().len() as u64,
                memory: MOST_MEMORY.min(options.limits.memory),
            },
            mode: Mode::Plain,
            may_fork: self.runner.may_fork(),
        };
        if jobs.is_empty() {
            return Ok(Vec::new());
        }
        let runs = lab.run(&self.subject, &Vec::from_iter(jobs.iter().map(request))).await?;
        let ended = jobs.iter().zip(&runs).filter(|(_, run)| run.death.is_none());
        let outputs = ended.map(|((_, trial, _), run)| (&trial.input.cases[..], &run.stdout[..]));
        self.runner.task().prepare_verdicts(*lab, &Vec::from_iter(outputs)).await?;
        Ok(jobs
            .iter()
            .zip(runs)
            .map(|((_, trial, _), run)| Trial::judge(trial.input.clone(), run))
            .collect())
    }
}

/// The time that its limit applies to.
fn work(run: &Run) -> Duration {
    run.time.saturating_sub(run.spared.unwrap_or_default())
}
