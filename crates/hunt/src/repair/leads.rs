//! What the search starts from: a few inputs, and the lines at which the evidence points.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use finalist_source::Source;
use regex_lite::Regex;

use crate::evidence::incident::Trouble;
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::place::Place;
use crate::runner::Runner;
use crate::stages::locate::locate;
use crate::trial::{Failure, Trial};
use crate::{Finding, Report};

/// Each promising change is run on inputs that pass for about so long, and on up to so many.
const PASSING_TIME: Duration = Duration::from_millis(150);
const LEAST_PASSING: usize = 10;
const MOST_PASSING: usize = 60;
const MOST_FAILING: usize = 16;
/// An input on which a run takes longer cannot be tried with every change.
const COSTLY: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Leads {
    /// The lines that the findings quote.
    pub quoted: Vec<usize>,
    /// Those at which a checked run has seen trouble, and of what kind.
    pub troubles: Vec<(usize, Trouble)>,
    /// Those of a search that was seen to go astray.
    pub searching: BTreeSet<usize>,
    /// Those that fit the `telltales`.
    pub named: BTreeSet<usize>,
    /// Patterns for the lines that are apt to make the named mistakes.
    pub telltales: Vec<Regex>,
    /// How many findings no change has dealt with yet, beyond the first.
    pub more_faults: usize,
    /// Whether one known mistake explains every failure.
    pub is_one_fault: bool,
    /// An input that passes, though the checked build sees it write outside an array.
    pub unsafe_input: Option<Vec<u8>>,
}

impl Leads {
    pub fn of(report: &Report, runner: &Runner<'_>) -> Self {
        let (source, knowledge) = (runner.source(), runner.task().knowledge());
        let mistakes = report.findings.iter().flat_map(|finding| &finding.mistakes);
        let telltales = mistakes.filter_map(|mistake| knowledge.telltale(mistake.id));
        let places = report.findings.iter().filter_map(|finding| finding.place.as_ref());
        let places = places.flat_map(|place| [Some(place), place.consequence.as_deref()]).flatten();
        let is_astray = report.findings.iter().any(|finding| finding.inside.is_some());
        let searches = source.filter(|_| is_astray).map(Source::recursive_functions);
        let is_unsafe =
            |finding: &&Finding| finding.failure == Failure::Unsafe && !finding.is_behind;
        Self {
            searching: searches.into_iter().flatten().flat_map(|it| it.node.lines()).collect(),
            telltales: telltales.map(|it| Regex::new(it).expect("it is valid")).collect(),
            more_faults: report.findings.len().saturating_sub(1),
            is_one_fault: matches!(&report.findings[..], [only] if only.mistakes.len() == 1 && !only.is_near_fit),
            unsafe_input: report.findings.iter().find(is_unsafe).map(|it| it.input.clone()),
            ..Self::at(places)
        }
    }

    fn at<'a>(places: impl Iterator<Item = &'a Place> + Clone) -> Self {
        let troubles = places.clone().filter_map(|place| Some((place.line, place.trouble()?)));
        Self {
            quoted: places.map(|place| place.line).collect(),
            troubles: troubles.collect(),
            ..Self::default()
        }
    }

    /// The same, in which the lines of `source` that fit the telltales are `named`.
    pub fn in_source(self, source: Option<&Source>) -> Self {
        let lines = (1..).zip(source.map_or("", Source::code).lines());
        let named = lines.filter(|(_, code)| self.telltales.iter().any(|it| it.is_match(code)));
        Self { named: named.map(|(line, _)| line).collect(), ..self }
    }

    /// The lines that have one of these `kinds` of trouble.
    pub fn lines_with(&self, kinds: &[Trouble]) -> Vec<usize> {
        self.troubles
            .iter()
            .filter(|(_, kind)| kinds.contains(kind))
            .map(|&(line, _)| line)
            .collect()
    }

    /// For a changed program, of which these runs have `failed`. Only a death has a line to give.
    pub async fn of_deaths(runner: &Runner<'_>, failed: &[Rc<Trial>]) -> Result<Self> {
        let Some(trial) = failed.iter().find(|trial| trial.shows(Failure::Crash)) else {
            return Ok(Self::default());
        };
        let place = locate(runner, &Ledger::default(), trial, Failure::Crash).await?.place;
        Ok(Self::at(place.iter()))
    }
}

pub fn is_costly(trial: &Trial) -> bool {
    let is_small = trial.input.cases.len() <= 2 && !trial.input.is_heavy();
    if trial.timed_out() { !is_small } else { trial.run.time > COSTLY }
}

/// Those of `first`, and more that the `runner` has run: the smallest failures, and various passes.
pub fn suite(runner: &Runner<'_>, first: impl IntoIterator<Item = Input>) -> Vec<Input> {
    let mut known = runner.corpus.evidence();
    known.retain(|trial| !is_costly(trial));
    known.sort_by_cached_key(|trial| trial.input.size());
    let (passing, failing): (Vec<_>, Vec<_>) = known.iter().partition(|trial| trial.is_clean());
    let usual = passing.get(passing.len() / 2).map_or(Duration::ZERO, |trial| {
        trial.run.time.saturating_sub(trial.run.spared.unwrap_or_default())
    });
    let room = PASSING_TIME.div_duration_f64(usual) as usize;
    let passing = spread(&passing, room.clamp(LEAST_PASSING, MOST_PASSING));
    // Each hang costs a wait.
    let (hanging, failing): (Vec<_>, Vec<_>) = failing.into_iter().partition(|it| it.timed_out());
    let failing = spread(&failing, MOST_FAILING).chain(spread(&hanging, 3));
    let mut seen = BTreeSet::new();
    let all = first.into_iter().chain(failing).chain(passing);
    all.filter(|input| seen.insert(input.text.clone())).collect()
}

/// So many of the inputs of `trials`, evenly from the first to the last.
fn spread<'a>(trials: &'a [&Rc<Trial>], count: usize) -> impl Iterator<Item = Input> + use<'a> {
    trials.iter().step_by(trials.len().div_ceil(count).max(1)).map(|trial| trial.input.clone())
}
