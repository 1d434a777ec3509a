//! Has the generator play changed tapes, and keeps the inputs that are simpler.

use std::collections::{HashSet, VecDeque};

use finalist_hunt::{Arguments, Case, Lab, Stopped};

use super::{AnyProblem, Test, generated};
use crate::any::compare::words;
use crate::any::helper::succeeds;
use crate::any::shrink::{Step, steps};
use crate::any::tape::Tape;

/// Each round of shrinking plays so many tapes. The first that still fails makes the others vain.
const TAPES_PER_ROUND: usize = 4;

/// What is left to try for the one case that is being shrunk.
#[derive(Default)]
pub struct Plan {
    steps: VecDeque<Step>,
    tapes: VecDeque<(Tape, Step)>,
    /// The inputs that have been offered.
    seen: HashSet<Vec<u8>>,
}

impl Plan {
    pub(super) fn of(test: &Test) -> Self {
        let (tape, step) = &test.origin;
        Self { steps: steps(tape, *step).into(), ..Self::default() }
    }
}

/// Inputs are ordered by this, so every chain of simpler ones ends.
fn complexity(input: &[u8]) -> (usize, usize, &[u8]) {
    (words(input).count(), input.len(), input)
}

impl AnyProblem {
    /// The next simpler cases by the `plan`. Neither helper has to cope with every changed tape.
    pub(super) async fn simpler_cases(
        &self,
        lab: &dyn Lab,
        test: &Test,
        plan: &mut Plan,
    ) -> Result<Option<Vec<Case>>, Stopped> {
        let (Some(generator), Some(reference)) = (&self.generator, &self.reference) else {
            return Ok(None);
        };
        let play = async |tapes: Vec<Tape>| {
            let runs = generator.attempt(lab, &Vec::from_iter(tapes.iter().map(Tape::job))).await?;
            let played =
                |(tape, run): (Tape, _)| succeeds(&run).then(|| (tape.as_played(&run), run.stdout));
            Ok(Vec::from_iter(tapes.into_iter().zip(runs).map(played)))
        };
        let (tape, mut has_probed) = (&test.origin.0, false);
        while plan.tapes.len() < TAPES_PER_ROUND && !has_probed {
            let Some(step) = plan.steps.pop_front() else { break };
            let probes = step.probes(tape);
            has_probed = !probes.is_empty();
            let played = if has_probed { play(probes).await? } else { Vec::new() };
            let played = Vec::from_iter(played.into_iter().flatten().map(|(tape, _)| tape));
            plan.tapes.extend(step.tapes(tape, &played).into_iter().map(|tape| (tape, step)));
        }
        if plan.tapes.is_empty() {
            return Ok((!plan.steps.is_empty()).then(Vec::new));
        }

        let (tapes, steps): (Vec<_>, Vec<_>) =
            plan.tapes.drain(..plan.tapes.len().min(TAPES_PER_ROUND)).unzip();
        let (mut origins, mut jobs) = (Vec::new(), Vec::new());
        for (played, step) in play(tapes).await?.into_iter().zip(steps) {
            if let Some((tape, input)) = played.filter(|(_, input)| !input.is_empty())
                && complexity(&input) < complexity(&test.input)
                && plan.seen.insert(input.clone())
            {
                origins.push((tape, step));
                jobs.push((input, Arguments::None));
            }
        }
        let answers =
            if jobs.is_empty() { Vec::new() } else { reference.attempt(lab, &jobs).await? };
        let all = origins.into_iter().zip(jobs).zip(answers).filter(|(_, run)| succeeds(run));
        Ok(Some(
            all.map(|((origin, (input, _)), run)| generated(input, run.stdout, origin)).collect(),
        ))
    }
}
