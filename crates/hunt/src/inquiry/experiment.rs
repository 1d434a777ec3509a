//! Experiments on wrong answers that no known mistake explains.

use std::rc::Rc;

use finalist_problem::Problem;

use super::Inquiry;
use crate::evidence::habit;
use crate::source::without_pruning;
use crate::tester::is_heavy;
use crate::trial::{Class, File, Trial};
use crate::{Finding, Lab, Stopped};

/// An experiment is made on up to so many of the smallest failures.
const SAMPLE: usize = 16;
/// And so many must bear it out.
const LEAST_SUPPORT: usize = 3;

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    /// Adds to `finding` what can be learnt from `failing`, its single cases.
    pub(super) async fn experiment(
        &mut self,
        finding: &mut Finding,
        failing: &[Rc<Trial<P>>],
    ) -> Result<(), Stopped> {
        let is_usable = |trial: &&Trial<P>| trial.answered() && !is_heavy::<P>(&trial.file);
        let mut failing: Vec<_> = failing.iter().map(Rc::as_ref).filter(is_usable).collect();
        failing.sort_by_key(|trial| trial.file.size());
        if failing.len() < LEAST_SUPPORT || self.varies || !finding.mistakes.is_empty() {
            return Ok(());
        }
        self.try_without_pruning(finding, &failing).await?;
        if finding.mistakes.is_empty() && !finding.has_sharp_rule() {
            finding.asymmetry = self.asymmetry(&failing).await?;
        }
        Ok(())
    }

    async fn try_without_pruning(
        &mut self,
        finding: &mut Finding,
        failing: &[&Trial<P>],
    ) -> Result<(), Stopped> {
        let Some(source) = &self.tester.subject.source else { return Ok(()) };
        let Some((patch, place)) = without_pruning(source) else { return Ok(()) };
        let copy = source.patched(&patch);
        let Some(copy) = self.tester.lab.build(&copy).await? else { return Ok(()) };
        let files = failing.iter().take(SAMPLE).map(|trial| trial.file.clone()).collect();
        let trials = self.tester.with_copy::<P>(copy, files).await?;
        let passed = trials.iter().filter(|trial| trial.clears(Class::Content)).count();
        if passed >= LEAST_SUPPORT && trials.iter().all(|trial| !trial.shows(Class::Content)) {
            finding.mistakes.push(habit::PRUNING);
            finding.place = finding.place.take().or(place);
        }
        Ok(())
    }

    /// The words of the first symmetry of the problem that the program lacks.
    async fn asymmetry(&mut self, failing: &[&Trial<P>]) -> Result<Option<&'static str>, Stopped> {
        for symmetry in P::CLUES.symmetries {
            let paired = failing.iter().filter_map(|&trial| {
                let twin = (symmetry.twin)(&trial.file.cases[0])?;
                Some((trial, File::of::<P>(vec![twin], trial.file.kind)))
            });
            let (originals, files): (Vec<_>, Vec<_>) = paired.take(SAMPLE).unzip();
            let twins = self.tester.quickly::<P>(files).await?;
            let differs = |(original, twin): &(&Trial<P>, Rc<Trial<P>>)| {
                twin.clears(Class::Content)
                    || twin.answered()
                        && !twin.died()
                        && !(symmetry.agree)(&original.readings[0], &twin.readings[0])
            };
            if originals.into_iter().zip(twins).filter(differs).count() >= LEAST_SUPPORT {
                return Ok(Some(symmetry.words));
            }
        }
        Ok(None)
    }
}
