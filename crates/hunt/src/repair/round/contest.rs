//! Narrows the changes of one build down to the best, and puts those to the test.

use finalist_edits::{Change, Rarity};
use finalist_source::Patch;

use super::{Advance, Round};
use crate::Progress;
use crate::lab::Result;
use crate::repair::bench::{Bench, Pick};
use crate::repair::grade::Grade;
use crate::repair::leads::is_costly;
use crate::repair::screen::{Score, helpers, leads_of, scores};
use crate::repair::verify::Outcome;
use crate::trial::Trials;

/// So many changes for each core are screened at a time, and then the best of them is verified.
const CHUNK: usize = 48;
const CHUNK_WITHOUT_FORKS: usize = 6;
/// So many changes that mend a part are put to the test.
const MOST_PARTIALS: usize = 3;

impl<'a> Round<'a, '_> {
    /// Gives the first of `picks` that survives a new hunt, and keeps those that mend a part. An input
    /// may fail for two reasons, so if none helps much on one, they are all tried on another.
    pub(super) async fn screen(
        &mut self,
        bench: &mut Bench<'_>,
        changes: &[Change],
        mut picks: Vec<Pick>,
    ) -> Result<Option<Advance<'a>>> {
        let (lab, mut hopeful) = (self.runner.lab, Vec::new());
        bench.admit(&self.suite).await?;
        let size =
            self.runner.options.jobs * if bench.has_forks { CHUNK } else { CHUNK_WITHOUT_FORKS };
        'leads: for lead in leads_of(bench, self.leads) {
            for chunk in std::mem::take(&mut picks).chunks(size) {
                if self.is_late() {
                    break;
                }
                let (helping, idle) = helpers(bench, changes, chunk, lead).await?;
                picks.extend(idle);
                hopeful.extend(scores(bench, changes, helping).await?);
                self.tried += chunk.len();
                lab.show(Progress::Fixing(self.tried));
                if let Some(advance) =
                    self.test_the_whole_ones(bench, changes, &mut hopeful).await?
                {
                    return Ok(Some(advance));
                } else if hopeful.iter().any(|&(pick, _)| changes[pick].rarity == Rarity::Sure) {
                    break 'leads;
                }
            }
            if hopeful.iter().any(|(pick, score)| score.is_telling(&changes[*pick])) {
                break;
            }
        }
        self.partials
            .extend(hopeful.into_iter().map(|(pick, score)| (changes[pick].clone(), score)));
        Ok(None)
    }

    /// Goes through those of the `hopeful` that pass the whole suite, the most natural first.
    async fn test_the_whole_ones(
        &mut self,
        bench: &mut Bench<'_>,
        changes: &[Change],
        hopeful: &mut Vec<(Pick, Score)>,
    ) -> Result<Option<Advance<'a>>> {
        let preference = |pick: &Pick| (changes[*pick].rarity, size_of(&changes[*pick].patch));
        while let Some(best) =
            hopeful.iter().filter(|it| it.1.is_whole).map(|it| it.0).min_by_key(preference)
            && !self.runner.clock.end.is_past()
        {
            if let Some(advance) = self.put_to_the_test(&changes[best].patch).await? {
                return Ok(Some(advance));
            }
            bench.admit(&self.suite).await?;
            *hopeful = scores(bench, changes, hopeful.iter().map(|it| it.0).collect()).await?;
            // Whatever has refuted it, it must not come up again.
            hopeful.retain(|(pick, score)| *pick != best || !score.is_whole);
        }
        Ok(None)
    }

    /// Builds the program with `patch` from its own text, and hunts on that. Gives it if it passes, or
    /// fails only where the search cannot follow.
    async fn put_to_the_test(&mut self, patch: &Patch) -> Result<Option<Advance<'a>>> {
        let Some(runner) = self.runner.patched(patch).await? else { return Ok(None) };
        let outcome = self.verifier.verify(&runner, &self.suite).await?;
        let is_last = match &outcome {
            Outcome::Fails(failed) => {
                !self.take_in(failed).await? && failed.iter().all(|it| is_costly(it))
            }
            Outcome::Passes(_) => true,
            Outcome::Unsafe | Outcome::Unproven => false,
        };
        Ok(is_last.then_some(Advance { runner, outcome, is_convincing: true }))
    }

    /// Adds the inputs on which a changed program has `failed`. Whether this version does better on any.
    async fn take_in(&mut self, failed: &Trials) -> Result<bool> {
        let own =
            self.runner.run_hastily(failed.iter().map(|it| it.input.clone()).collect()).await?;
        let breaks = own.iter().zip(failed).any(|(old, new)| Grade::of(new).breaks(Grade::of(old)));
        for (trial, _) in
            own.into_iter().zip(failed).filter(|(old, new)| !is_costly(old) && !is_costly(new))
        {
            if self.suite.iter().all(|known| known.input.text != trial.input.text) {
                self.suite.push(trial);
            }
        }
        Ok(breaks)
    }

    pub(super) async fn or_a_telling_partial(
        &mut self,
        found: Option<Advance<'a>>,
    ) -> Result<Option<Advance<'a>>> {
        if found.is_some() { Ok(found) } else { self.best_partial(true).await }
    }

    /// The change that mends most, and breaks nothing in a new hunt.
    pub(super) async fn best_partial(
        &mut self,
        must_be_telling: bool,
    ) -> Result<Option<Advance<'a>>> {
        self.partials.sort_by_key(|(change, score)| {
            (
                score.is_telling(change),
                score.cured,
                std::cmp::Reverse((change.rarity, size_of(&change.patch))),
            )
        });
        for _ in 0..MOST_PARTIALS {
            let is_wanted = |(change, score): &mut (Change, Score)| {
                !must_be_telling || score.is_telling(change)
            };
            let Some((change, score)) = self.partials.pop_if(is_wanted) else { break };
            let Some(runner) = self.runner.patched(&change.patch).await? else { continue };
            let outcome = self.verifier.verify(&runner, &self.suite).await?;
            let is_sound = match &outcome {
                Outcome::Fails(failed) => !self.take_in(failed).await?,
                Outcome::Passes(_) => true,
                Outcome::Unsafe | Outcome::Unproven => false,
            };
            if is_sound {
                return Ok(Some(Advance {
                    runner,
                    outcome,
                    is_convincing: score.is_convincing(&change),
                }));
            }
        }
        Ok(None)
    }
}

/// How many bytes it takes out and puts in.
fn size_of(patch: &Patch) -> usize {
    patch.edits().iter().map(|edit| edit.range.len() + edit.new.len()).sum()
}
