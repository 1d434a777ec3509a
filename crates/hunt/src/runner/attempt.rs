//! Answers whether a patched program passes.

use std::rc::Rc;
use std::time::Duration;

use finalist_source::Patch;

use super::Runner;
use crate::lab::Result;
use crate::trial::{Effect, Failure, Trial};

/// The copy may hang where the program did not, so its runs are cut short after this.
const TIME: Duration = Duration::from_secs(3);

/// What a patched program did.
pub struct Attempt<'a> {
    /// It runs the patched program.
    pub runner: Runner<'a>,
    /// One for each input, as far as there was time. There always is for the first.
    pub effects: Vec<Effect>,
}

impl Attempt<'_> {
    pub fn count(&self, effect: Effect) -> usize {
        self.effects.iter().filter(|&&other| other == effect).count()
    }
}

impl<'a> Runner<'a> {
    /// What `patch` does to `failure` on the inputs of `trials`. `None` if the copy does not build.
    pub async fn try_patch(
        &self,
        patch: &Patch,
        failure: Failure,
        trials: &[Rc<Trial>],
    ) -> Result<Option<Attempt<'a>>> {
        let Some(runner) = self.patched(patch).await? else { return Ok(None) };
        let mut inputs = trials.iter().map(|trial| trial.input.clone());
        let mut again = runner.run_hastily(Vec::from_iter(inputs.next())).await?;
        again.extend(runner.run_until(inputs, self.clock.allow(TIME), |_| false).await?);
        let effects = trials.iter().zip(again).map(|(old, new)| Effect::of(failure, old, &new));
        Ok(Some(Attempt { effects: effects.collect(), runner }))
    }
}
