//! Names a mistake only if its model predicts the program on an exam of fresh cases.
//!
//! The exam has a file of every light kind, and each known mistake has a kind that aims at it.
//! So it tells the mistakes apart, and gives a false match many chances to show.

use std::sync::Mutex;

use finalist_problem::{Behaviour, Mistake, Problem, Suspects, kind, unify_line_ends};

use super::tester::{Tester, Trial};
use super::{Options, Symptom};
use crate::{Death, Error};

/// A death says only that some case was fatal, so such a program gets its cases one at a time.
const SINGLE_CASES_PER_KIND: usize = 2;

pub fn diagnose<P: Problem>(
    tester: &Tester<'_, P>,
    [shrunk, found]: [&Trial<P>; 2],
    options: Options,
) -> Result<Option<&'static Mistake<P::Case>>, Error> {
    let mut suspects =
        with_behaviour(shrunk, |behaviour| Suspects::<P>::new(&shrunk.cases, behaviour));
    if suspects.mistakes().is_empty() {
        return Ok(None);
    }
    with_behaviour(found, |behaviour| suspects.observe(&found.cases, behaviour));

    let died = matches!(shrunk.symptom, Some(Symptom::Died(_)));
    let limits = if died { tester.hasty(options.limits) } else { options.limits };
    let files = |kind: &finalist_problem::Kind<P::Case>| match kind.file(!options.seed) {
        file if died => {
            file.into_iter().take(SINGLE_CASES_PER_KIND).map(|case| vec![case]).collect()
        }
        file => vec![file],
    };
    let suspects = Mutex::new(suspects);
    let clears_all = |trial: &Trial<P>| {
        let mut suspects = suspects.lock().expect("no model panics");
        // To be slow on one file says nothing about the cause of a wrong output.
        if died || !matches!(trial.run.death, Some(Death::Time(_))) {
            with_behaviour(trial, |behaviour| suspects.observe(&trial.cases, behaviour));
        }
        suspects.mistakes().is_empty()
    };
    tester.first(
        &mut P::KINDS.iter().filter(|kind| !kind.is_heavy).flat_map(files),
        limits,
        &clears_all,
    )?;

    // A loose model also fits a program that is nearly right, but that passes the model's trap.
    let is_wrong_answer = |trial: &Trial<P>| matches!(trial.symptom, Some(Symptom::WrongAnswer(_)));
    let is_trapped = |trial: &Trial<P>| {
        trial.symptom.is_some() && (is_wrong_answer(trial) || !is_wrong_answer(shrunk))
    };
    let mut trapped = Vec::new();
    for mistake in suspects.into_inner().expect("no model panics").mistakes() {
        let mut trap = kind::<P>(mistake.kind).map(|kind| kind.file(!options.seed)).into_iter();
        trapped.extend(tester.first(&mut trap, limits, &is_trapped)?.1.map(|_| mistake));
    }
    Ok(trapped.pop().filter(|_| trapped.is_empty()))
}

fn with_behaviour<P: Problem, T>(trial: &Trial<P>, then: impl FnOnce(Behaviour<'_>) -> T) -> T {
    match trial.run.death {
        Some(_) => then(Behaviour::Died),
        None => then(Behaviour::Printed(&unify_line_ends(&trial.run.stdout))),
    }
}
