//! Asks the lab for runs, with time limits that are quick and still fair.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use finalist_problem::Problem;

use crate::evidence::incident::{Incident, Trouble, incidents};
use crate::trial::{File, Trial};
use crate::{Checks, Death, Lab, Limits, Mode, Options, Request, Run, Stopped, Subject};

/// A case of more [effort](Problem::effort) takes a plain program noticeable time.
const MOST_LIGHT_EFFORT: usize = 10;
const SECOND: Duration = Duration::from_secs(1);

pub type Trials<P> = Vec<Rc<Trial<P>>>;

pub struct Tester<'a, L: Lab> {
    pub lab: &'a L,
    pub subject: Subject<L::Program>,
    pub options: Options,
    /// A death after the last answer has been reported, and is now stepped past.
    pub forgives_end: bool,
    /// While this is set, runs are of the checked build, and fail only by this trouble.
    pub screens_for: Option<Trouble>,
    /// The longest run that ended by itself.
    pub slowest: Duration,
    quickest: Option<Duration>,
    /// By effort: how long single cases took, in rising order.
    single_times: BTreeMap<usize, Vec<Duration>>,
    /// The efforts at which more patience did not help.
    hung: BTreeSet<usize>,
}

pub fn effort<P: Problem>(file: &File<P::Case>) -> usize {
    file.cases.iter().map(P::effort).max().unwrap_or(0)
}

pub fn is_heavy<P: Problem>(file: &File<P::Case>) -> bool {
    effort::<P>(file) > MOST_LIGHT_EFFORT
}

impl<'a, L: Lab> Tester<'a, L> {
    pub fn new(lab: &'a L, subject: Subject<L::Program>, mut options: Options) -> Self {
        options.jobs = options.jobs.max(1);
        Self {
            lab,
            subject,
            options,
            forgives_end: false,
            screens_for: None,
            slowest: Duration::ZERO,
            quickest: None,
            single_times: BTreeMap::new(),
            hung: BTreeSet::new(),
        }
    }

    /// Goes on with a mended copy.
    pub fn switch_to(&mut self, copy: Subject<L::Program>) -> Subject<L::Program> {
        self.hung.clear();
        std::mem::replace(&mut self.subject, copy)
    }

    /// When a step that begins now must end. It gets `seconds`, or more in a longer hunt, and
    /// always leaves time for one last run.
    pub fn within(&self, seconds: f64) -> Duration {
        let Options { time, limits, .. } = self.options;
        let scale = (time.as_secs_f64() / 10.0).max(1.0);
        let last = time + (12 * SECOND).max(2 * limits.time + SECOND) - limits.time.min(2 * SECOND);
        last.min(self.lab.elapsed() + Duration::from_secs_f64(seconds * scale))
    }

    pub fn is_past(&self, deadline: Duration) -> bool {
        self.lab.elapsed() >= deadline
    }

    /// About how long the program takes on `file`, if it ends at all.
    pub fn expected<P: Problem>(&self, file: &File<P::Case>) -> Option<Duration> {
        let start_up = self.quickest?;
        let work = |case: &P::Case| {
            let (&known, times) = self.single_times.range(..=P::effort(case)).next_back()?;
            // Among light cases, the slowest few are noise or are on the way to a hang.
            let time = times
                [times.len() - 1 - if known > MOST_LIGHT_EFFORT { 0 } else { times.len() / 10 }];
            Some(time.saturating_sub(start_up) * if known == P::effort(case) { 1 } else { 10 })
        };
        Some(
            start_up
                + file.cases.iter().map(|case| work(case).unwrap_or_default()).sum::<Duration>(),
        )
    }

    /// Whether its times on lesser cases make it likely that a time-out on `file` is no hang.
    pub fn is_slow_on<P: Problem>(&self, file: &File<P::Case>) -> bool {
        let (Some(expected), Some(start_up)) = (self.expected::<P>(file), self.quickest) else {
            return false;
        };
        let growth = if is_heavy::<P>(file) { 100 } else { 3 };
        (expected - start_up) * growth > self.options.limits.time
    }

    /// A limit that the program is unlikely to reach on `file` unless it hangs.
    pub fn hasty<P: Problem>(&self, file: &File<P::Case>) -> Duration {
        let unknown = if self.hung.is_empty() { SECOND } else { SECOND / 3 };
        let hasty = self.expected::<P>(file).map_or(unknown, |time| SECOND / 25 + 4 * time);
        hasty.min(self.options.limits.time)
    }

    /// Runs `files` under hasty limits. The first to run out of time at each effort gets another,
    /// longer run.
    pub async fn quickly<P: Problem>(
        &mut self,
        files: Vec<File<P::Case>>,
    ) -> Result<Trials<P>, Stopped> {
        let timed = files.into_iter().map(|file| (self.hasty::<P>(&file), file)).collect();
        let mut trials = self.run::<P>(timed).await?;
        for trial in &mut trials {
            let effort = effort::<P>(&trial.file);
            if let Some(Death::Time(given)) = trial.run.death
                && trial.timed_out()
                && !self.hung.contains(&effort)
            {
                let patient = (4 * given).max(SECOND).min(self.options.limits.time);
                if given < patient && self.quickest.is_some() {
                    *trial = self.run::<P>(vec![(patient, trial.file.clone())]).await?.remove(0);
                }
                self.hung.extend(trial.timed_out().then_some(effort));
            }
        }
        Ok(trials)
    }

    /// Runs `files` under the full limits. What runs out of time in company is run again alone.
    pub async fn fairly<P: Problem>(
        &mut self,
        files: Vec<File<P::Case>>,
    ) -> Result<Trials<P>, Stopped> {
        let is_shared = files.len() > 1 && self.options.jobs > 1;
        let timed = files.into_iter().map(|file| (self.options.limits.time, file)).collect();
        let mut trials = self.run::<P>(timed).await?;
        for index in 0..trials.len() {
            if is_shared && trials[index].timed_out() {
                trials[index] = self.alone::<P>(&trials[index].file.clone()).await?;
                if trials[index].timed_out() {
                    // The rest would cost as much, and tell no more.
                    trials.truncate(index + 1);
                    break;
                }
            }
        }
        Ok(trials)
    }

    /// One run under the full limits, with the machine to itself.
    pub async fn alone<P: Problem>(
        &mut self,
        file: &File<P::Case>,
    ) -> Result<Rc<Trial<P>>, Stopped> {
        Ok(self.run::<P>(vec![(self.options.limits.time, file.clone())]).await?.remove(0))
    }

    /// Runs `files` quickly and in order, until `deadline` or until one is the `last` needed.
    pub async fn until<P: Problem>(
        &mut self,
        files: &mut dyn Iterator<Item = File<P::Case>>,
        deadline: Duration,
        mut is_last: impl FnMut(&Trial<P>) -> bool,
    ) -> Result<Trials<P>, Stopped> {
        let mut trials = Vec::new();
        while !self.is_past(deadline) {
            let batch: Vec<_> = (&mut *files).take(self.options.jobs).collect();
            if batch.is_empty() {
                break;
            }
            for trial in self.quickly::<P>(batch).await? {
                trials.push(trial.clone());
                if is_last(&trial) {
                    return Ok(trials);
                }
            }
        }
        Ok(trials)
    }

    /// Runs `files` on a changed `copy`, whose times say nothing of the program's.
    pub async fn with_copy<P: Problem>(
        &self,
        copy: Subject<L::Program>,
        files: Vec<File<P::Case>>,
    ) -> Result<Vec<Trial<P>>, Stopped> {
        let time = |file| (4 * self.hasty::<P>(file)).min(SECOND / 2);
        let request = |file| self.request(File::clone(file).text, time(file), Mode::Plain);
        let runs =
            self.lab.run(&copy.program, &files.iter().map(request).collect::<Vec<_>>()).await?;
        let judge = |(file, run)| self.judge(file, run);
        Ok(files.into_iter().zip(runs).map(judge).collect())
    }

    /// Runs the checked build on each input for so long, and reads what it reports.
    pub async fn checked(
        &self,
        inputs: Vec<(Duration, Vec<u8>)>,
    ) -> Result<Vec<(Run, Vec<Incident>)>, Stopped> {
        if self.subject.checks == Checks::None {
            return Ok(Vec::new());
        }
        let requests: Vec<_> = inputs
            .into_iter()
            .map(|(time, input)| self.request(input, time, Mode::Checked))
            .collect();
        let runs = self.lab.run(&self.subject.program, &requests).await?;
        Ok(runs
            .into_iter()
            .map(|run| (self.incidents(&run), run))
            .map(|(seen, run)| (run, seen))
            .collect())
    }

    fn incidents(&self, run: &Run) -> Vec<Incident> {
        self.subject
            .source
            .as_ref()
            .map(|source| incidents(&run.stderr, &source.name))
            .unwrap_or_default()
    }

    fn judge<P: Problem>(&self, file: File<P::Case>, run: Run) -> Trial<P> {
        Trial::judge(file, run, self.forgives_end)
    }

    fn request(&self, input: Vec<u8>, time: Duration, mode: Mode) -> Request {
        Request { input, limits: Limits { time, ..self.options.limits }, mode }
    }

    async fn run<P: Problem>(
        &mut self,
        files: Vec<(Duration, File<P::Case>)>,
    ) -> Result<Trials<P>, Stopped> {
        let request = |(time, file): &(Duration, File<P::Case>)| match self.screens_for {
            Some(_) => self.request(
                file.text.clone(),
                SECOND / if is_heavy::<P>(file) { 8 } else { 1 },
                Mode::Screened,
            ),
            None => self.request(file.text.clone(), *time, Mode::Plain),
        };
        let requests: Vec<_> = files.iter().map(request).collect();
        let runs = self.lab.run(&self.subject.program, &requests).await?;
        let judge = |((_, file), run): ((Duration, File<P::Case>), Run)| {
            if let Some(trouble) = self.screens_for {
                let is_unsafe = self.incidents(&run).iter().any(|seen| seen.trouble == trouble);
                return Rc::new(Trial::screened(file, run, is_unsafe));
            }
            if run.death.is_none() || self.forgives_end && matches!(run.death, Some(Death::Exit(_)))
            {
                self.slowest = self.slowest.max(run.time);
                self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
                if let [case] = &file.cases[..] {
                    let times = self.single_times.entry(P::effort(case)).or_default();
                    times.insert(times.partition_point(|&time| time < run.time), run.time);
                }
            }
            Rc::new(self.judge(file, run))
        };
        Ok(files.into_iter().zip(runs).map(judge).collect())
    }
}
