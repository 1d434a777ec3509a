//! Puts suspicious lines to the test, by mending each in a copy.

use std::rc::Rc;

use finalist_source::Patch;

use super::locate::missing_return;
use super::shrink::confirmed_smallest;
use crate::evidence::warning::Suspicion;
use crate::lab::Result;
use crate::place::{Mending, Place, Remark};
use crate::runner::Runner;
use crate::suspects::Suspect;
use crate::trial::{Effect, Failure, Trial};
use crate::{Diagnosis, Finding, Habit};

/// Each costs a build, so only so many suspects are tried.
const MOST_SUSPECTS: usize = 5;
/// Beside the failure in question, a mend is tried on so many others and on so many passing cases.
const OTHER_CASES: usize = 8;
/// Where a program has several faults, so many failures are enough to meet each of the common ones.
const LEADS: usize = 24;
/// One fault can hide another, so a mend may spoil one case for every so many that it cures.
const CURES_PER_SPOILT: usize = 4;

/// A line that has been shown to matter.
pub struct Culprit<'a> {
    pub place: Place,
    pub habit: Option<Diagnosis>,
    /// It runs the program with that line mended, unless the mend is only a guess.
    pub mended: Option<Runner<'a>>,
}

/// If one of the `suspects` is to blame for `lead`: the finding, and a runner of the mended program.
pub async fn blame<'a>(
    runner: &Runner<'a>,
    suspects: &[Suspect],
    lead: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<(Finding, Option<Runner<'a>>)>> {
    let Some(of_lead) = find_culprit(runner, suspects, lead, failure).await? else {
        return Ok(None);
    };
    // What the report says of the mend must be true of the input that it shows.
    let small = confirmed_smallest(runner, lead, failure).await?;
    let of_small = match small.shows(failure) {
        true => find_culprit(runner, suspects, &small, failure).await?,
        false => None,
    };
    let (shown, Culprit { place, habit, mended }) = match of_small {
        Some(culprit) => (small, culprit),
        None => (runner.with_full_limits(lead).await?, of_lead),
    };
    let (place, mistakes) = (Some(place), Vec::from_iter(habit));
    let finding = Finding { place, mistakes, ..Finding::bare(runner, &shown, failure).await? };
    Ok(shown.shows(failure).then_some((finding, mended)))
}

/// One of the first few `trials` from which the mend of some suspect takes `failure` away.
pub async fn first_cured<'t>(
    runner: &Runner<'_>,
    suspects: &[Suspect],
    trials: &'t [Rc<Trial>],
    failure: Failure,
) -> Result<Option<&'t Rc<Trial>>> {
    let leads = &trials[..trials.len().min(LEADS)];
    for suspect in suspects.iter().take(MOST_SUSPECTS) {
        let attempt = runner.try_patch(&suspect.patch, failure, leads).await?;
        let mut effects = attempt.into_iter().flat_map(|attempt| attempt.effects);
        if let Some(index) = effects.position(|effect| effect == Effect::Cures) {
            return Ok(Some(&leads[index]));
        }
    }
    Ok(None)
}

/// For many `suspects`, of which hardly one matters: mends them all at once, and if that takes
/// `failure` from `shown` away, finds the one to blame by halving.
pub async fn culprit_among_many<'a>(
    runner: &Runner<'a>,
    mut suspects: &[Suspect],
    shown: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<Culprit<'a>>> {
    let cure = async |some: &[Suspect]| {
        let patch = Patch::combined(some.iter().map(|one| one.patch.clone())).unwrap_or_default();
        let attempt = runner.try_patch(&patch, failure, std::slice::from_ref(shown)).await?;
        Ok(attempt.is_some_and(|attempt| attempt.effects == [Effect::Cures]))
    };
    if suspects.is_empty() || !cure(suspects).await? {
        return Ok(None);
    }
    while suspects.len() > 1 {
        let (first, second) = suspects.split_at(suspects.len() / 2);
        suspects = if cure(first).await? { first } else { second };
    }
    find_culprit(runner, suspects, shown, failure).await
}

/// The first of the `suspects` whose mend takes `failure` from `shown` away. Or else one that right
/// programs do not have, if its mend changes the result.
pub async fn find_culprit<'a>(
    runner: &Runner<'a>,
    suspects: &[Suspect],
    shown: &Rc<Trial>,
    failure: Failure,
) -> Result<Option<Culprit<'a>>> {
    let mut singles = runner.corpus.singles();
    singles.retain(|trial| !trial.input.is_heavy() && trial.input.text != shown.input.text);
    let passing = singles.iter().filter(|trial| trial.is_right()).take(OTHER_CASES);
    let failing = singles.iter().filter(|trial| trial.shows(failure)).take(OTHER_CASES);
    let trials = Vec::from_iter([shown].into_iter().chain(passing).chain(failing).cloned());

    let mut partial = None;
    for suspect in suspects.iter().take(MOST_SUSPECTS) {
        let Some(attempt) = runner.try_patch(&suspect.patch, failure, &trials).await? else {
            continue;
        };
        let spoils =
            CURES_PER_SPOILT * attempt.count(Effect::Spoils) > attempt.count(Effect::Cures);
        // A guess at a value may well spoil what chance got right.
        if spoils && !suspect.is_guess {
            continue;
        }
        match attempt.effects[0] {
            Effect::Cures => {
                return culprit(runner, suspect, shown, Mending::Cures, attempt.runner)
                    .await
                    .map(Some);
            }
            Effect::Changes if suspect.is_sure => {
                _ = partial.get_or_insert((suspect, attempt.runner))
            }
            _ => {}
        }
    }
    let Some((suspect, mended)) = partial else { return Ok(None) };
    // A program that changes its result by itself shows nothing by changing it for a mend.
    let again = runner.run_afresh(&shown.input, 1).await?;
    if Effect::of(failure, shown, &again[0]) != Effect::Nothing {
        return Ok(None);
    }
    culprit(runner, suspect, shown, Mending::Changes, mended).await.map(Some)
}

async fn culprit<'a>(
    runner: &Runner<'_>,
    suspect: &Suspect,
    shown: &Trial,
    mending: Mending,
    mended: Runner<'a>,
) -> Result<Culprit<'a>> {
    let mut place = suspect.place.clone();
    if matches!(place.remark, Remark::Warning(Suspicion::NoReturn, _)) {
        // All such functions are mended at once, and a checked run knows which one it was.
        place = missing_return(runner, &shown.input).await?.unwrap_or(place);
    }
    // A guess that happens to be right on one input has not mended anything.
    let mending = if suspect.is_guess { Mending::Changes } else { mending };
    let place = Place { mending: Some(mending), ..place };
    Ok(Culprit {
        place,
        habit: suspect.habit.map(Habit::diagnosis),
        mended: (!suspect.is_guess).then_some(mended),
    })
}
