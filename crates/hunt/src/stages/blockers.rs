//! Faults that make every run fail, and how to get past each so that the rest can be tested.

use std::rc::Rc;

use finalist_source::Patch;

use super::locate::locate;
use super::shrink::shrink;
use crate::corpus::Corpus;
use crate::evidence::incident::Trouble;
use crate::evidence::warning::{Suspicion, warnings};
use crate::finding::{Likeness, When};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::{Judging, Runner};
use crate::source::{with_return, without_files, without_wait};
use crate::trial::{Failure, Trial};
use crate::{Death, Finding, Habit, Source};

/// So many small and ordinary cases are tried, out of the first so many of the survey.
const PROBES: usize = 2;
const PROBE_CHOICE: usize = 40;
/// A function may be one that only some cases call, so a file of so many is tried too.
const CASES_TO_REACH_A_FUNCTION: usize = 12;

pub struct Blocker<'a> {
    pub finding: Finding,
    pub beyond: Beyond<'a>,
}

pub enum Beyond<'a> {
    /// It runs the program with this fault out of the way.
    Runner(Box<Runner<'a>>),
    /// There is no way past, and every run will fail so.
    Always(Failure),
}

/// The next fault that hides the others, if there is one.
pub async fn find_blocker<'a>(
    runner: &Runner<'a>,
    corpus: &mut Corpus,
    ledger: &Ledger,
) -> Result<Option<Blocker<'a>>> {
    let mut inputs: Vec<_> = corpus.light.iter().take(PROBE_CHOICE).cloned().collect();
    inputs.sort_by_cached_key(|input| (input.is_corner(), input.size()));
    inputs.truncate(PROBES);
    let probes = runner.run_hastily(inputs).await?;
    corpus.searched.add(&probes);
    if probes.is_empty() {
        return Ok(None);
    }
    let mut blocker = None;
    if probes.iter().all(|probe| probe.died() || !probe.answered()) {
        blocker = opens_files(runner, ledger, &probes).await?;
        if blocker.is_none() {
            blocker = dies_at_the_end(runner, corpus, ledger, &probes).await?;
        }
    }
    match blocker {
        Some(blocker) => Ok(Some(blocker)),
        None => lacks_a_return(runner, corpus, ledger, &probes).await,
    }
}

async fn opens_files<'a>(
    runner: &Runner<'a>,
    ledger: &Ledger,
    probes: &[Rc<Trial>],
) -> Result<Option<Blocker<'a>>> {
    let habit = Habit::UsesFiles.diagnosis();
    let mended = runner.source().filter(|_| !ledger.names(&habit)).and_then(without_files);
    let Some((place, patch)) = mended else { return Ok(None) };
    let Some(beyond) = past(runner, &patch, probes).await? else { return Ok(None) };
    let Some(finding) = of_every_input(runner, &probes[0]).await? else { return Ok(None) };
    Ok(Some(Blocker {
        finding: Finding { mistakes: vec![habit], place: Some(place), ..finding },
        beyond,
    }))
}

/// A death when every answer has been printed.
async fn dies_at_the_end<'a>(
    runner: &Runner<'a>,
    corpus: &Corpus,
    ledger: &Ledger,
    probes: &[Rc<Trial>],
) -> Result<Option<Blocker<'a>>> {
    let probe = &probes[0];
    let Some(failure) = probe.failures().next().filter(|_| probes.iter().all(|probe| probe.died()))
    else {
        return Ok(None);
    };
    let located = locate(runner, corpus, ledger, probe, failure).await?;
    let trouble = located.place.as_ref().and_then(|place| place.trouble());
    if !located.has_answered || trouble == Some(Trouble::MissingReturn) {
        return Ok(None);
    }
    let at = runner.source().zip(located.place.as_ref());
    let (habit, place, mended) =
        match at.and_then(|(source, place)| without_wait(source, place.line)) {
            Some((place, patch)) => {
                (Some(Habit::WaitsForKey), Some(place), past(runner, &patch, probes).await?)
            }
            None => (habit_of_last_death(runner, probe, trouble), located.place, None),
        };
    let is_forgivable = failure == Failure::Crash
        && probes.iter().all(|probe| probe.answered())
        && runner.judging == Judging::AsAJudge;
    let beyond = mended.unwrap_or_else(|| match is_forgivable {
        true => Beyond::Runner(runner.judged(Judging::UpToTheLastAnswer).into()),
        false => Beyond::Always(failure),
    });
    let Some(finding) = of_every_input(runner, probe).await? else { return Ok(None) };
    let mistakes = Vec::from_iter(habit.map(Habit::diagnosis));
    let finding = Finding { mistakes, place, shape: Some(Likeness::AfterTheAnswers), ..finding };
    Ok(Some(Blocker { finding, beyond }))
}

fn habit_of_last_death(
    runner: &Runner<'_>,
    probe: &Trial,
    trouble: Option<Trouble>,
) -> Option<Habit> {
    let terminator = probe.input.knowledge().terminator();
    let is_printed =
        |word: &str| probe.run.stdout.windows(word.len()).any(|part| part == word.as_bytes());
    match probe.run.death {
        _ if trouble == Some(Trouble::EndOfInput) || terminator.is_some_and(is_printed) => {
            Some(Habit::TerminatorMissed(terminator))
        }
        Some(Death::Exit(_)) if trouble.is_none() && probe.run.stderr.is_empty() => {
            Some(Habit::ExitCode)
        }
        Some(Death::Time(_)) if runner.source().is_none() => Some(Habit::WaitsForKey),
        _ => None,
    }
}

/// A new compiler may make anything of a function that ends without its `return`.
async fn lacks_a_return<'a>(
    runner: &Runner<'a>,
    corpus: &Corpus,
    ledger: &Ledger,
    probes: &[Rc<Trial>],
) -> Result<Option<Blocker<'a>>> {
    let is_warned_of = |source: &&Source| {
        let warnings = warnings(&runner.subject.warnings, source);
        warnings.iter().any(|warning| warning.suspicion == Suspicion::NoReturn)
    };
    let Some(source) = runner.source().filter(is_warned_of) else { return Ok(None) };
    let cases =
        corpus.light.iter().take(CASES_TO_REACH_A_FUNCTION).flat_map(|input| input.cases.clone());
    let several = runner.run_hastily(vec![probes[0].input.with(cases.collect())]).await?;
    let trials = [probes, &several].concat();
    let failing = trials.iter().filter(|trial| !trial.is_clean());
    let Some(worst) = failing.min_by_key(|trial| !trial.died()) else { return Ok(None) };

    let place = locate(runner, corpus, ledger, worst, Failure::Content).await?.place;
    let place = place.filter(|place| place.trouble() == Some(Trouble::MissingReturn));
    let Some(patch) = place.as_ref().and_then(|place| with_return(source, place.line)) else {
        return Ok(None);
    };
    let Some(beyond) = past(runner, &patch, &trials).await? else { return Ok(None) };
    let Some(finding) = of_every_input(runner, worst).await? else { return Ok(None) };
    let when = finding.when.clone().filter(|_| probes.iter().all(|probe| !probe.is_clean()));
    Ok(Some(Blocker { finding: Finding { place, when, ..finding }, beyond }))
}

/// The program with `patch`, if it gets further than it did in these `trials`.
async fn past<'a>(
    runner: &Runner<'a>,
    patch: &Patch,
    trials: &[Rc<Trial>],
) -> Result<Option<Beyond<'a>>> {
    let inputs: Vec<Input> = trials.iter().map(|trial| trial.input.clone()).collect();
    let Some(attempt) = runner.try_patch(patch, inputs).await? else { return Ok(None) };
    let differs = attempt.trials.iter().zip(trials).any(|(new, old)| {
        new.answered() && !old.answered()
            || old.run.stdout.is_empty() && !new.run.stdout.is_empty()
            || !new.failures().eq(old.failures())
            || new.died() && last_complaint(new) != last_complaint(old)
    });
    Ok(differs.then(|| Beyond::Runner(attempt.runner.into())))
}

fn last_complaint(trial: &Trial) -> Option<&[u8]> {
    trial.run.stderr.trim_ascii().rsplit(|&byte| byte == b'\n').next()
}

/// The finding for a fault that every input shows.
async fn of_every_input(runner: &Runner<'_>, probe: &Rc<Trial>) -> Result<Option<Finding>> {
    let Some(failure) = probe.failures().next() else { return Ok(None) };
    let shrunk = shrink(runner, probe, failure, &|_| true, &|_| true).await?;
    let small = runner.confirm(&shrunk.smallest).await?;
    Ok(small.shows(failure).then(|| Finding {
        failure: Failure::Blocker,
        when: Some(When::Always { tried: 0 }),
        ..Finding::bare(runner, &small, failure)
    }))
}
