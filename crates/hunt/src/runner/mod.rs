//! Runs one build of a program in one way, and judges the runs.
//!
//! A runner never changes what it runs or how it judges. For another build or another way, it
//! gives another runner.

mod attempt;
mod clock;
mod forks;
mod pace;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use finalist_source::Patch;

use self::clock::Clock;
pub use self::clock::{Deadline, USUAL_SEARCH};
use self::pace::Pace;
use crate::corpus::{Corpus, Supply};
use crate::evidence::incident::{Incident, incidents, may_raise_false_alarms};
use crate::input::Input;
use crate::lab::Result;
use crate::trial::{Trial, Trials};
use crate::{
    Arguments, Checks, Death, Lab, Limits, Mode, Options, Request, Run, Source, Subject, Symptom,
    Task,
};

/// A run that meets a hasty limit gets one so many times as long, and at least so long. On a tiny
/// input there is less to wait for.
const PATIENCE: u32 = 4;
const LEAST_PATIENT_LIMIT: Duration = Duration::from_secs(1);
const LEAST_PATIENT_LIMIT_IF_TINY: Duration = Duration::from_millis(200);
/// A screened run is only waited for so long. A bad write mostly shows early even in a heavy
/// case, so a hasty run of one gets less.
const SCREENING_LIMIT: Duration = Duration::from_secs(1);
const HEAVY_SCREENING_LIMIT: Duration = Duration::from_millis(125);

/// What counts as a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Judging {
    AsAJudge,
    /// A death after the last answer has been reported, and no longer counts.
    UpToTheLastAnswer,
    /// The checked build runs, and fails only by a write outside an array.
    OnlyByWrites,
}

#[derive(Clone)]
pub struct Runner<'a> {
    pub lab: &'a dyn Lab,
    pub clock: Clock<'a>,
    pub options: Options,
    pub subject: Subject,
    pub judging: Judging,
    /// Whether a fault of the learner's own program is out of the way here.
    pub is_behind_a_fault: bool,
    pub corpus: Rc<Corpus>,
    /// The input of each finding that it, or any runner that comes of it, has made.
    pub shown: Rc<RefCell<Vec<Input>>>,
    pace: Rc<RefCell<Pace>>,
    /// Whether a fork of the program, or of a copy, has behaved unlike an ordinary run.
    forks_mislead: Rc<Cell<bool>>,
    /// A build is slow, so each patch is built once.
    copies: Rc<RefCell<HashMap<Patch, Option<Subject>>>>,
}

impl<'a> Runner<'a> {
    pub fn new(task: &Rc<dyn Task>, lab: &'a dyn Lab, subject: Subject, options: Options) -> Self {
        Self {
            lab,
            clock: Clock::start(lab, options),
            options: Options { jobs: options.jobs.max(1), ..options },
            subject,
            judging: Judging::AsAJudge,
            is_behind_a_fault: false,
            corpus: Corpus::new(Supply::of(task)).into(),
            shown: Rc::default(),
            pace: Rc::default(),
            forks_mislead: Rc::default(),
            copies: Rc::default(),
        }
    }

    /// The same, with the hunt's whole time still to come.
    pub fn restarted(&self) -> Self {
        Self { clock: Clock::start(self.lab, self.options), ..self.clone() }
    }

    /// The same, but all its work must be over in so much `time`.
    pub fn ending_in(&self, time: Duration) -> Self {
        Self { clock: Clock::ending_in(self.lab, time), ..self.clone() }
    }

    /// The same build, judged otherwise.
    pub fn judged(&self, judging: Judging) -> Self {
        let is_behind_a_fault = self.is_behind_a_fault || judging == Judging::UpToTheLastAnswer;
        Self { judging, is_behind_a_fault, ..self.drawing_on(self.corpus.supply.clone()) }
    }

    /// The same, with nothing run yet and another `supply` of cases.
    pub fn drawing_on(&self, supply: Rc<Supply>) -> Self {
        Self { corpus: Corpus::new(supply).into(), ..self.clone() }
    }

    /// It runs the program with `patch`. `None` if that does not build.
    pub async fn patched(&self, patch: &Patch) -> Result<Option<Self>> {
        let Some(source) = self.source() else { return Ok(None) };
        if !self.copies.borrow().contains_key(patch) {
            let built = self.lab.build(&source.patched(patch), &self.subject).await?.ok();
            self.copies.borrow_mut().insert(patch.clone(), built);
        }
        Ok(self.copies.borrow()[patch].clone().map(|subject| Self {
            subject,
            is_behind_a_fault: true,
            pace: Rc::new(self.pace.borrow().of_a_copy().into()),
            copies: Rc::default(),
            ..self.drawing_on(self.corpus.supply.clone())
        }))
    }

    pub fn task(&self) -> &Rc<dyn Task> {
        &self.corpus.supply.task
    }

    pub fn source(&self) -> Option<&Source> {
        self.subject.source.as_ref()
    }

    /// The longest run so far that ended by itself.
    pub fn slowest(&self) -> Duration {
        self.pace.borrow().slowest
    }

    /// About how long the program takes on `input`, if it ends at all.
    pub fn expected(&self, input: &Input) -> Option<Duration> {
        self.pace.borrow().expected(input)
    }

    /// How long `trial` took beyond the start of the program.
    pub fn work_in(&self, trial: &Trial) -> Duration {
        trial.run.time.saturating_sub(self.pace.borrow().start_up.unwrap_or_default())
    }

    /// Whether its times on lesser cases make it likely that a time-out on `input` is no hang.
    pub fn is_slow_on(&self, input: &Input) -> bool {
        !input.task.is_opaque() && self.pace.borrow().is_slow_on(input, self.options.limits.time)
    }

    /// Times the program on an input with no case, so that even a first hang is soon known for one.
    pub async fn time_the_start(&self) -> Result<()> {
        let empty = Input::new(self.task(), Vec::new(), "empty");
        if empty.knowledge().terminator().is_some() && self.expected(&empty).is_none() {
            let limit = self.pace.borrow().hasty_limit(&empty, false);
            let request =
                self.request(&empty.text, limit.min(self.options.limits.time), Mode::Plain);
            let request = Request { may_fork: self.may_fork(), ..request };
            match self.lab.run(&self.subject, &[request]).await?.remove(0) {
                run if run.met_a_limit() => self.pace.borrow_mut().note_hang(&empty),
                run => self.pace.borrow_mut().note_end(&empty, &run),
            }
        }
        Ok(())
    }

    /// Runs `inputs` under limits that fit the program's pace, so that a hang costs little. The
    /// first to run out of time at each effort gets another, longer run.
    pub async fn run_hastily(&self, inputs: Vec<Input>) -> Result<Trials> {
        self.run_by_its_pace(inputs, self.may_fork()).await
    }

    /// So many hasty runs of `input`, none in a fork: those all have their memory at one place.
    pub async fn run_afresh(&self, input: &Input, times: usize) -> Result<Trials> {
        self.run_by_its_pace(vec![input.clone(); times], false).await
    }

    async fn run_by_its_pace(&self, inputs: Vec<Input>, may_fork: bool) -> Result<Trials> {
        let full_limit = self.options.limits.time;
        let timed =
            |input| (self.pace.borrow().hasty_limit(&input, may_fork).min(full_limit), input);
        let mut trials = self.run(inputs.into_iter().map(timed).collect(), may_fork).await?;
        for trial in &mut trials {
            let Some(Symptom::Died(Death::Time(given))) = trial.symptom else { continue };
            let is_tiny = trial.input.is_tiny();
            let least = if is_tiny { LEAST_PATIENT_LIMIT_IF_TINY } else { LEAST_PATIENT_LIMIT };
            let patient = (PATIENCE * given).max(least).min(full_limit);
            if given < patient && self.pace.borrow().deserves_patience(&trial.input) {
                *trial = self.run(vec![(patient, trial.input.clone())], may_fork).await?.remove(0);
            }
            if trial.timed_out() {
                self.pace.borrow_mut().note_hang(&trial.input);
            }
        }
        Ok(trials)
    }

    /// Runs `inputs` hastily and in order, until `deadline` or until one is the last needed.
    pub async fn run_until(
        &self,
        inputs: impl IntoIterator<Item = Input>,
        deadline: Deadline<'_>,
        mut is_last: impl FnMut(&Trial) -> bool,
    ) -> Result<Trials> {
        let (mut inputs, mut trials) = (inputs.into_iter(), Vec::new());
        while !deadline.is_past() {
            let batch: Vec<_> = inputs.by_ref().take(self.options.jobs).collect();
            if batch.is_empty() {
                break;
            }
            for trial in self.run_hastily(batch).await? {
                trials.push(trial.clone());
                if is_last(&trial) {
                    return Ok(trials);
                }
            }
        }
        Ok(trials)
    }

    /// Runs `inputs` under the full limits. What runs out of time in company is run again alone,
    /// and if it does so again, the later trials are left out: they would tell no more.
    pub async fn run_with_full_limits(&self, inputs: Vec<Input>, may_fork: bool) -> Result<Trials> {
        let may_fork = may_fork && self.may_fork();
        let is_shared = inputs.len() > 1 && self.options.jobs > 1;
        let timed = inputs.into_iter().map(|input| (self.options.limits.time, input));
        let mut trials = Vec::new();
        for trial in self.run(timed.collect(), may_fork).await? {
            if is_shared && trial.timed_out() {
                trials.push(self.run_alone(&trial.input).await?);
                if trials.last().is_some_and(|again| again.timed_out()) {
                    break;
                }
            } else {
                trials.push(trial);
            }
        }
        Ok(trials)
    }

    /// One run under the full limits, with the machine to itself.
    pub async fn run_alone(&self, input: &Input) -> Result<Rc<Trial>> {
        Ok(self.run(vec![(self.options.limits.time, input.clone())], false).await?.remove(0))
    }

    /// Runs the input of `trial` again, as evidence, unless its time-out is already beyond doubt.
    pub async fn confirm(&self, trial: &Rc<Trial>) -> Result<Rc<Trial>> {
        match self.is_sure_time_out(trial) {
            true => Ok(trial.clone()),
            false => self.run_alone(&trial.input.clone().into_evidence()).await,
        }
    }

    /// `trial`, or another run of its input if it has a time-out that is not beyond doubt.
    pub async fn with_full_limits(&self, trial: &Rc<Trial>) -> Result<Rc<Trial>> {
        match trial.timed_out() && !self.is_sure_time_out(trial) {
            true => self.run_alone(&trial.input).await,
            false => Ok(trial.clone()),
        }
    }

    /// Neither a hasty limit nor one stall of the machine may fail a program.
    fn is_sure_time_out(&self, trial: &Trial) -> bool {
        trial.run.death == Some(Death::Time(self.options.limits.time))
            && !trial.run.was_forked()
            && self.corpus.has_timed_out_twice(&trial.input)
    }

    /// One run of the plain build, which is not judged.
    pub async fn run_unjudged(&self, text: &[u8]) -> Result<Run> {
        let request = self.request(text, self.options.limits.time, Mode::Plain);
        Ok(self.lab.run(&self.subject, &[request]).await?.remove(0))
    }

    /// Runs the checked build on each input for so long, and reads what it reports.
    pub async fn run_checked(
        &self,
        inputs: &[(Duration, &Input)],
    ) -> Result<Vec<(Run, Vec<Incident>)>> {
        if self.subject.checks == Checks::None {
            return Ok(Vec::new());
        }
        let requests =
            inputs.iter().map(|(time, input)| self.request(&input.text, *time, Mode::Checked));
        let runs = self.lab.run(&self.subject, &Vec::from_iter(requests)).await?;
        let with_incidents = |(run, (_, input)): (Run, &(Duration, &Input))| {
            let incidents = self.incidents(input, &run);
            (run, incidents)
        };
        Ok(runs.into_iter().zip(inputs).map(with_incidents).collect())
    }

    async fn run(&self, inputs: Vec<(Duration, Input)>, may_fork: bool) -> Result<Trials> {
        // Only its line tells a false alarm from a true one.
        let screened = || match self.source().is_some_and(may_raise_false_alarms) {
            true => Mode::Checked,
            false => Mode::Screened,
        };
        let request = |(time, input): &(Duration, Input)| match self.judging {
            Judging::OnlyByWrites if input.is_heavy() && *time < self.options.limits.time => {
                self.request(&input.text, HEAVY_SCREENING_LIMIT, screened())
            }
            Judging::OnlyByWrites => self.request(&input.text, SCREENING_LIMIT, screened()),
            _ => self.request(&input.text, *time, Mode::Plain),
        };
        let requests = inputs.iter().map(|timed| Request { may_fork, ..request(timed) });
        let runs = self.lab.run(&self.subject, &Vec::from_iter(requests)).await?;
        let is_judged = |run: &Run| match self.judging {
            Judging::AsAJudge => run.death.is_none(),
            Judging::UpToTheLastAnswer => !run.met_a_limit(),
            Judging::OnlyByWrites => false,
        };
        let outputs = inputs.iter().zip(&runs).filter(|(_, run)| is_judged(run));
        let outputs = outputs.map(|((_, input), run)| (&input.cases[..], &run.stdout[..]));
        self.task().prepare_verdicts(self.lab, &Vec::from_iter(outputs)).await?;
        let judged = |((_, input), run)| {
            let trial = Rc::new(self.judge(input, run));
            self.compare_with_a_fork(&trial)?;
            self.corpus.add(&trial);
            Ok(trial)
        };
        inputs.into_iter().zip(runs).map(judged).collect()
    }

    fn request(&self, text: &[u8], time: Duration, mode: Mode) -> Request {
        let limits = Limits { time, ..self.options.limits };
        Request { input: text.to_vec(), arguments: Arguments::None, limits, mode, may_fork: false }
    }

    fn judge(&self, input: Input, run: Run) -> Trial {
        if let (Judging::AsAJudge, None)
        | (Judging::UpToTheLastAnswer, None | Some(Death::Exit(_))) = (self.judging, run.death)
        {
            self.pace.borrow_mut().note_end(&input, &run);
        }
        match self.judging {
            Judging::AsAJudge => Trial::judge(input, run),
            Judging::UpToTheLastAnswer => Trial::judge_up_to_the_last_answer(input, run),
            Judging::OnlyByWrites => {
                let is_write = |seen: &Incident| self.source().is_some_and(|it| seen.is_write(it));
                let is_unsafe = self.incidents(&input, &run).iter().any(is_write);
                Trial::with_symptom(input, run, is_unsafe.then_some(Symptom::Unsafe))
            }
        }
    }

    fn incidents(&self, input: &Input, run: &Run) -> Vec<Incident> {
        let Some(source) = self.source() else { return Vec::new() };
        let all = incidents(&run.stderr, &source.name).into_iter();
        all.filter(|incident| !incident.is_a_false_alarm(source, &input.text)).collect()
    }
}
