//! Keeps a hunt honest whose hasty runs are forks of one started program.
//!
//! Every failure that is reported has been seen in an ordinary run. As soon as such a run differs
//! from a fork on the same input, all that the forks have shown is void.

use super::Runner;
use crate::lab::{Result, Stopped};
use crate::trial::Trial;

impl<'a> Runner<'a> {
    /// The result of `work`, which starts again with only ordinary runs if forks mislead it.
    pub async fn doubting_forks<T>(&self, work: impl AsyncFn(&Self) -> Result<T>) -> Result<T> {
        let did_mislead = self.forks_mislead.get();
        match work(self).await {
            Err(Stopped) if !did_mislead && self.forks_mislead.get() => {
                work(&self.drawing_on(self.corpus.supply.clone()).restarted()).await
            }
            result => result,
        }
    }

    pub fn may_fork(&self) -> bool {
        !self.forks_mislead.get()
    }

    /// Goes on only if an ordinary run bears `trial` out.
    pub async fn bear_out(&self, trial: &Trial) -> Result<()> {
        if trial.run.was_forked() && self.run_alone(&trial.input).await?.is_unlike(trial) {
            return self.give_up_forks();
        }
        Ok(())
    }

    /// Goes on only if a fork would bear `trial` out, so that forks can look for its like.
    pub async fn try_in_a_fork(&self, trial: &Trial) -> Result<()> {
        let has_forks = self.pace.borrow().has_forks() && self.may_fork();
        if has_forks && !trial.run.was_forked() && !trial.run.met_a_limit() {
            self.run_hastily(vec![trial.input.clone()]).await?;
        }
        Ok(())
    }

    /// A fork's time-out says little, because its limit was a hasty one.
    pub(super) fn compare_with_a_fork(&self, trial: &Trial) -> Result<()> {
        let is_comparable = |earlier: &Trial| {
            earlier.run.was_forked() != trial.run.was_forked()
                && !earlier.run.met_a_limit()
                && !trial.run.met_a_limit()
        };
        match self.corpus.trial(&trial.input.text) {
            Some(twin) if is_comparable(&twin) && trial.is_unlike(&twin) => self.give_up_forks(),
            _ => Ok(()),
        }
    }

    fn give_up_forks(&self) -> Result<()> {
        self.forks_mislead.set(true);
        Err(Stopped)
    }
}
