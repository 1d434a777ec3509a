//! Searches for the smallest change to a source that makes every failure go away.
//!
//! Each round tries thousands of changes on a few inputs, and ends with one that survives a new hunt,
//! or else with the one that mends most and breaks nothing. The next round goes on from that.

mod bench;
mod fix;
mod grade;
mod leads;
mod prune;
mod round;
mod screen;
mod verify;

use std::time::Duration;

use finalist_edits::Code;

pub use self::fix::{Fix, Proof, line_of};
use self::grade::Grade;
use self::leads::Leads;
use self::round::{Advance, Round};
use self::verify::{Outcome, Verifier};
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::{Trial, Trials};
use crate::{Progress, Report, Source};

/// How long the search takes at the most, unless the user says otherwise.
pub const USUAL_FIX_TIME: Duration = Duration::from_secs(20);
/// A program that needs more changes than this needs to be thought over.
const MOST_ROUNDS: usize = 6;

/// A hunt that is over, and can go on to a fix.
pub struct Hunted<'a> {
    /// What it has found.
    pub report: Report,
    runner: Runner<'a>,
    /// The user's own inputs.
    given: Vec<Input>,
    /// The learner's own source, if the program is a copy with other names for its files.
    pub original: Option<Source>,
}

impl<'a> Hunted<'a> {
    pub(crate) const fn new(report: Report, runner: Runner<'a>, given: Vec<Input>) -> Self {
        Self { report, runner, given, original: None }
    }

    /// Whether there is anything to search for.
    pub fn may_be_fixed(&self) -> bool {
        let is_sure = self.report.findings.iter().any(|finding| finding.doubt.is_none());
        is_sure && self.runner.source().is_some_and(|source| Code::new(source).may_be_changed())
    }

    /// The report with a fix, if one is found in so much `time`. Whatever stops the search leaves the
    /// report as it was.
    pub async fn with_fix(self, time: Duration) -> Report {
        let found =
            if self.may_be_fixed() { self.find_fix(time).await.ok().flatten() } else { None };
        let restored = |fix| self.original.iter().fold(fix, Fix::of_original);
        self.report.with_fix(found.map(restored))
    }

    /// The inputs of the findings.
    fn reported(&self) -> Vec<Input> {
        let shown = self.runner.shown.borrow();
        let sure = self.report.findings.iter().filter(|finding| finding.doubt.is_none());
        sure.filter_map(|finding| shown.iter().find(|it| *it.text == finding.input).cloned())
            .collect()
    }

    async fn find_fix(&self, time: Duration) -> Result<Option<Fix>> {
        let own = self.runner.ending_in(time);
        own.lab.show(Progress::Fixing(0));
        let is_cheap =
            |input: &Input| own.corpus.trial(&input.text).is_some_and(|it| !leads::is_costly(&it));
        let inputs = leads::suite(&own, self.reported().into_iter().filter(is_cheap));
        let search = async |runner: &Runner<'_>| {
            let mut runner = runner.drawing_on(runner.corpus.supply.clone());
            runner.clock = own.clock;
            search(&runner, self, &inputs).await
        };
        own.doubting_forks(search).await
    }
}

async fn search(own: &Runner<'_>, hunted: &Hunted<'_>, inputs: &[Input]) -> Result<Option<Fix>> {
    let mut leads = Leads::of(&hunted.report, own).in_source(own.source());
    let verifier = Verifier::new(own, &hunted.given, hunted.reported(), &leads);
    let (mut version, mut inputs) = (own.clone(), inputs.to_vec());
    // The last version whose every step was more than a lucky guess, with an input that it fails.
    let (mut partial, mut is_convincing) = (None, true);
    for _ in 0..MOST_ROUNDS {
        let suite = version.run_until(inputs, own.clock.end, |_| false).await?;
        let mut round = Round::new(&version, &verifier, &leads, suite);
        let advance = round.play().await?;
        inputs = round.into_inputs();
        let Some(Advance { runner, outcome, is_convincing: is_also }) = advance else { break };
        let failed = match outcome {
            Outcome::Passes(proof) => {
                return prune::whole_fix(own, &runner, proof, &verifier, &inputs).await;
            }
            Outcome::Fails(failed) => failed,
            Outcome::Unsafe | Outcome::Unproven => Trials::new(),
        };
        is_convincing &= is_also;
        if let Some(first) = failed.first().filter(|_| is_convincing) {
            partial = Some((runner.clone(), first.clone()));
        }
        let cheap = Vec::from_iter(failed.iter().filter(|trial| !leads::is_costly(trial)));
        if cheap.is_empty() || own.clock.end.is_past() {
            break;
        }
        let more_faults = leads.more_faults.saturating_sub(1);
        let of_deaths = Leads::of_deaths(&runner, &failed).await?;
        leads = Leads { more_faults, telltales: leads.telltales, ..of_deaths }
            .in_source(runner.source());
        inputs = leads::suite(&runner, cheap.iter().map(|trial| trial.input.clone()).chain(inputs));
        version = runner;
    }
    let Some((runner, still)) = partial else { return Ok(None) };
    partial_fix(own, &runner, &still, &verifier, inputs).await
}

/// The change from `own` to `runner`, which `still` fails, unless it does harm or helps only by luck.
async fn partial_fix(
    own: &Runner<'_>,
    runner: &Runner<'_>,
    still: &Trial,
    verifier: &Verifier<'_>,
    inputs: Vec<Input>,
) -> Result<Option<Fix>> {
    let (before, after) =
        (own.run_hastily(inputs.clone()).await?, runner.run_hastily(inputs).await?);
    let grades = Vec::from_iter(
        before.iter().zip(&after).map(|(old, new)| [old, new].map(|it| Grade::of(it))),
    );
    let (failed, better) = (
        grades.iter().filter(|[old, _]| !old.is_clean()).count(),
        grades.iter().filter(|[old, new]| new < old).count(),
    );
    let cures = before.iter().zip(&after).filter(|(old, new)| !old.is_right() && new.is_right());
    let cures = Vec::from_iter(cures.map(|(_, new)| new.clone()));
    let is_sound = better > 0
        && grades.iter().all(|[old, new]| !new.breaks(*old))
        && !verifier.brings_trouble(runner, &cures).await?;
    let symptom = still.failures().next().and_then(|failure| still.symptom_of(failure));
    let proof =
        |symptom| Proof::Partial { better, failed, input: still.input.text.to_vec(), symptom };
    Ok(symptom.filter(|_| is_sound).and_then(|symptom| Fix::between(own, runner, proof(symptom))))
}
