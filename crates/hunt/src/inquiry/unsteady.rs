//! Failures that depend on time or chance, and not on what the input says.

use std::rc::Rc;

use finalist_problem::Problem;

use super::Inquiry;
use crate::evidence::habit;
use crate::finding::When;
use crate::trial::{Class, Trial};
use crate::{Diagnosis, Finding, Lab, Progress, Stopped};

const RETRY_SECONDS: f64 = 3.0;

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    /// Deals with a failure that is mere slowness, or that does not always come again.
    pub(super) async fn is_steady_and_prompt(
        &mut self,
        trial: &Rc<Trial<P>>,
        class: Class,
    ) -> Result<bool, Stopped> {
        self.tester.lab.show(Progress::Diagnosing);
        if trial.timed_out() && self.tester.is_slow_on::<P>(&trial.file) {
            self.explain_slowness(trial).await?;
            return Ok(false);
        } else if class == Class::Unsafe || trial.timed_out() && trial.file.cases.len() > 1 {
            return Ok(true);
        }
        let runs = self.rerun(trial, class).await?;
        let failed = runs.iter().filter(|run| run.shows(class)).count();
        if failed == runs.len() {
            self.varies |=
                class == Class::Content && runs.iter().any(|run| run.readings != trial.readings);
            return Ok(true);
        } else if trial.timed_out() && failed == 1 {
            self.singles.retain(|single| !Rc::ptr_eq(single, trial));
            return Ok(false);
        }
        let (place, _) = self.locate(trial, class).await?;
        let when = Some(When::Sometimes { failed, runs: runs.len() });
        self.found.push((class, Finding { when, place, ..self.bare_finding(trial, class) }));
        self.closed.push(class);
        Ok(false)
    }

    pub(super) async fn explain_slowness(&mut self, trial: &Rc<Trial<P>>) -> Result<(), Stopped> {
        if self.is_named(habit::TOO_SLOW) {
            return Ok(());
        }
        let mut trial = self.confirm(trial).await?;
        // That one ends says little of the others, which may well hang.
        let mut others: Vec<_> =
            self.singles.iter().filter(|one| one.timed_out()).cloned().collect();
        let deadline = self.tester.within(RETRY_SECONDS);
        while !trial.timed_out()
            && !self.tester.is_past(deadline)
            && let Some(other) = others.pop()
        {
            trial = self.tester.alone::<P>(&other.file).await?;
        }
        if !trial.timed_out() {
            // Only the hasty limits were too short, so what ran out of them tells nothing.
            self.singles.retain(|single| !single.timed_out());
            return Ok(());
        }
        let passed = self.singles.iter().filter(|single| single.symptom.is_none()).count();
        self.closed.push(Class::Runaway);
        // A search that is wrong for no known reason may be slow for the same one.
        let is_in_the_dark = |(class, finding): &(Class, Finding)| {
            *class == Class::Content && finding.mistakes.is_empty() && !finding.has_sharp_rule()
        };
        if passed == 0 && !self.found.is_empty() || self.found.iter().any(is_in_the_dark) {
            return Ok(());
        }
        let when = Some(When::Slow { passed, slowest: self.tester.slowest });
        let mistakes = vec![Diagnosis::of(habit::TOO_SLOW, P::CLUES.speed_hint)];
        self.found.push((
            Class::Runaway,
            Finding { when, mistakes, ..self.bare_finding(&trial, Class::Runaway) },
        ));
        Ok(())
    }
}
