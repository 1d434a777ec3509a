//! The course of a hunt on an opaque task: draw inputs until some fail, and explain those as if
//! they were the user's own files.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::time::Duration;

use super::given::explain_failures;
use crate::input::Input;
use crate::lab::Result;
use crate::report::Note;
use crate::runner::Runner;
use crate::trial::{Trial, Trials};
use crate::{Progress, Report};

const KIND: &str = "generated";

/// A search that may end early does so after so many different inputs.
const ENOUGH_INPUTS: usize = 10_000;
/// However short the search, so many inputs are drawn.
const LEAST_DRAWN: u64 = 8;
/// Batches grow while one takes less than this.
const BATCH_TIME: Duration = Duration::from_millis(50);
/// The inputs have run out when so long brings no new one. A seed from the clock changes sooner.
const STALE_AFTER: Duration = Duration::from_millis(1500);
/// If fewer than one in so many is new, the report says so.
const NEW_ONE_IN: u64 = 10;

/// How long to look for other failures after the first, and how long for a smaller one if failures
/// cannot be shrunk.
const SECOND_LOOK: Duration = Duration::from_millis(300);
const LOOK_FOR_THE_SMALLEST: Duration = Duration::from_secs(3);
/// So many of the smallest failures of each kind are looked into.
const KEPT_FAILURES: usize = 6;
/// So many passes, the largest first, are run again with checks.
const SWEPT_PASSES: usize = 40;

#[derive(Default)]
struct Search {
    drawn: u64,
    /// A hash of each different input.
    seen: HashSet<u64>,
    failed: Trials,
    can_shrink: bool,
}

pub async fn hunt_with(runner: &Runner<'_>) -> Result<Report> {
    let Search { drawn, seen, failed, can_shrink } = search(runner).await?;
    let mut passed = runner.corpus.passing();
    passed.retain(|trial| trial.is_clean());
    passed.sort_by_cached_key(|trial| std::cmp::Reverse(trial.input.size()));
    let step = 1 + passed.len() / SWEPT_PASSES;
    let trials = smallest_of_each_kind(&failed).chain(passed.into_iter().step_by(step));

    let mut report = explain_failures(&runner.restarted(), &Vec::from_iter(trials)).await?;
    let different = seen.len();
    (report.files, report.cases) = (different, different);
    if NEW_ONE_IN * (different as u64) < drawn {
        report.notes.push(Note::FewInputs { different, drawn });
    }
    if !can_shrink && !failed.is_empty() && !report.findings.is_empty() {
        report.notes.push(Note::NotShrunk { failures: failed.len() });
    }
    Ok(report)
}

/// The runs that fail in a search from `seed` on, for so much `time`.
pub async fn drawn_failures(runner: &Runner<'_>, seed: u64, time: Duration) -> Result<Trials> {
    let mut runner = runner.clone();
    (runner.options.seed, runner.clock.end_of_search) = (seed, runner.clock.allow(time));
    Ok(search(&runner).await?.failed)
}

async fn search(runner: &Runner<'_>) -> Result<Search> {
    let (task, lab, options) = (runner.task(), runner.lab, runner.options);
    let (mut search, mut batch) = (Search::default(), options.jobs as u64);
    let (mut end, mut stale) = (runner.clock.end_of_search, None);
    lab.show(Progress::Hunting(KIND));
    loop {
        let (start, first) = (lab.elapsed(), options.seed.wrapping_add(search.drawn) % (1 << 31));
        let cases = task.draw(lab, first..first + batch).await?.into_iter();
        let mut inputs = Vec::from_iter(cases.map(|case| Input::new(task, vec![case], KIND)));
        inputs.retain(|input| search.seen.insert(hash(&input.text)));
        if !inputs.is_empty() || stale.is_none() {
            stale = Some(runner.clock.beyond_the_end(STALE_AFTER));
        }
        let failed = failures(runner, inputs, search.drawn < LEAST_DRAWN).await?;
        if let (Some(first), true) = (failed.first(), search.failed.is_empty()) {
            let simpler = task.simpler_in_round(lab, &first.input.cases[0], 0).await?;
            search.can_shrink = simpler.is_some();
            let time = if search.can_shrink { SECOND_LOOK } else { LOOK_FOR_THE_SMALLEST };
            end = runner.clock.beyond_the_end(time);
        }
        let has_timed_out = failed.iter().any(|trial| trial.timed_out());
        search.failed.extend(failed);
        search.drawn += batch;
        batch += if lab.elapsed() < start + BATCH_TIME { batch } else { 0 };

        let is_enough = end.is_past()
            || stale.is_some_and(|stale| stale.is_past())
            || options.ends_early && search.seen.len() >= ENOUGH_INPUTS;
        if has_timed_out && search.can_shrink || is_enough && search.drawn >= LEAST_DRAWN {
            return Ok(search);
        }
    }
}

fn hash(text: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

/// The runs of `inputs` that fail, up to the first time-out. A pass rests on ordinary runs too, so
/// the first inputs get those.
async fn failures(runner: &Runner<'_>, inputs: Vec<Input>, are_first: bool) -> Result<Trials> {
    let trials = match are_first {
        true => runner.run_with_full_limits(inputs, false).await?,
        false => runner.run_hastily(inputs).await?,
    };
    let mut failed = Vec::new();
    for trial in trials {
        let trial = runner.with_full_limits(&trial).await?;
        failed.extend((!trial.is_clean()).then(|| trial.clone()));
        if trial.timed_out() {
            break;
        }
    }
    Ok(failed)
}

fn smallest_of_each_kind(failed: &[Rc<Trial>]) -> impl Iterator<Item = Rc<Trial>> {
    let (mut failed, mut kinds) = (failed.to_vec(), Vec::new());
    failed.sort_by_cached_key(|trial| (trial.input.size(), trial.input.text.len()));
    failed.into_iter().filter(move |trial| {
        let kind = trial.failures().next();
        kinds.push(kind);
        kinds.iter().filter(|&&other| other == kind).count() <= KEPT_FAILURES
    })
}
