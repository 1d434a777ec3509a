//! Narrows the changes of one build down to the best, and puts those to the test.

use std::ops::ControlFlow;

use finalist_edits::{Change, Rarity};
use finalist_source::Patch;

use super::{Advance, Round, TIME_FOR_MORE_LEADS};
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

/// Which changes are tried on an input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Among {
    NearATextOnly,
    All,
}

impl<'a> Round<'a, '_> {
    /// Gives the first of `picks` that survives a new hunt, or else one that mends much. An input may fail
    /// for two reasons, so if none helps much on one, they are all tried on another.
    pub(super) async fn screen(
        &mut self,
        bench: &mut Bench<'_>,
        changes: &[Change],
        mut picks: Vec<Pick>,
    ) -> Result<Option<Advance<'a>>> {
        bench.admit(&self.suite).await?;
        let patience =
            self.runner.clock.allow(TIME_FOR_MORE_LEADS * (1 + self.leads.more_faults as u32));
        // Few changes can mend how the answers are written, so those cost little to try first.
        let slip = bench.exams.iter().position(|exam| exam.grade.has_only_slips());
        let on_texts = slip.map(|lead| (lead, Among::NearATextOnly));
        let on_all = leads_of(bench).into_iter().map(|lead| (lead, Among::All));
        let mut hopeful = Vec::new();
        for (lead, among) in on_texts.into_iter().chain(on_all) {
            let is_due =
                |pick: &mut Pick| among == Among::All || self.is_near_a_text(&changes[*pick]);
            let due = Vec::from_iter(picks.extract_if(.., is_due));
            match self.try_on_a_lead(bench, changes, &due, lead, &mut hopeful).await? {
                ControlFlow::Break(advance) => return Ok(Some(advance)),
                ControlFlow::Continue(idle) => picks.extend(idle),
            }
            let is_enough = among == Among::All && (self.leads.is_one_fault || patience.is_past());
            if is_enough || hopeful.iter().any(|it| self.is_telling(&changes[it.0], &it.1)) {
                break;
            }
        }
        let advance = self.test_the_telling_ones(bench, changes, &mut hopeful).await?;
        self.partials
            .extend(hopeful.into_iter().map(|(pick, score)| (changes[pick].clone(), score)));
        Ok(advance)
    }

    /// Adds those of `picks` that help in the exam `lead` to the `hopeful`. Breaks with one that is whole,
    /// or else gives those that did nothing there.
    async fn try_on_a_lead(
        &mut self,
        bench: &mut Bench<'_>,
        changes: &[Change],
        picks: &[Pick],
        lead: usize,
        hopeful: &mut Vec<(Pick, Score)>,
    ) -> Result<ControlFlow<Advance<'a>, Vec<Pick>>> {
        let size =
            self.runner.options.jobs * if bench.has_forks { CHUNK } else { CHUNK_WITHOUT_FORKS };
        let mut all_idle = Vec::new();
        for chunk in picks.chunks(size) {
            if self.is_late() || self.has_no_rival(changes, hopeful, chunk) {
                break;
            }
            let (helping, idle) = helpers(bench, changes, chunk, lead).await?;
            all_idle.extend(idle);
            hopeful.extend(scores(bench, changes, helping).await?);
            self.tried += chunk.len();
            self.runner.lab.show(Progress::Fixing(self.tried));
            if let Some(advance) = self.test_the_whole_ones(bench, changes, hopeful).await? {
                return Ok(ControlFlow::Break(advance));
            }
        }
        Ok(ControlFlow::Continue(all_idle))
    }

    /// Whether one of the `hopeful` is so good that the `next` picks are not worth a try. A rare change
    /// counts only if it is whole, which it hardly is for several faults.
    fn has_no_rival(&self, changes: &[Change], hopeful: &[(Pick, Score)], next: &[Pick]) -> bool {
        let are_no_rivals = self.leads.more_faults > 0
            && next.iter().all(|&pick| changes[pick].rarity == Rarity::Rare);
        hopeful.iter().any(|(pick, score)| {
            changes[*pick].rarity == Rarity::Sure
                || are_no_rivals && self.is_telling(&changes[*pick], score)
        })
    }

    fn is_near_a_text(&self, change: &Change) -> bool {
        let lines = change.lines.iter().flat_map(|&line| line.saturating_sub(1)..=line + 1);
        let mut tokens = lines.flat_map(|line| {
            self.runner.source().into_iter().flat_map(move |it| it.tokens_on(line))
        });
        tokens.any(|it| {
            it.is_literal() || matches!(it.text(), "endl" | "str" | "print" | "println" | "putchar")
        })
    }

    fn is_telling(&self, change: &Change, score: &Score) -> bool {
        score.is_telling(change, 1 + self.leads.more_faults)
    }

    /// The one of the `hopeful` that mends most, also of the failures that a new hunt on it brings to light.
    async fn test_the_telling_ones(
        &mut self,
        bench: &mut Bench<'_>,
        changes: &[Change],
        hopeful: &mut Vec<(Pick, Score)>,
    ) -> Result<Option<Advance<'a>>> {
        let mut sound: Option<(Pick, Advance<'a>)> = None;
        for _ in 0..MOST_PARTIALS {
            let telling = hopeful.iter().filter(|it| self.is_telling(&changes[it.0], &it.1));
            let best = telling.max_by_key(|(pick, score)| merit(&changes[*pick], score)).copied();
            let is_new = |(pick, _): &(Pick, Score)| sound.as_ref().is_none_or(|it| it.0 != *pick);
            let Some((best, score)) = best.filter(is_new) else { break };
            match self.test_a_partial(&changes[best], score).await? {
                Some(advance) if matches!(advance.outcome, Outcome::Passes(_)) => {
                    return Ok(Some(advance));
                }
                Some(advance) => sound = Some((best, advance)),
                None => hopeful.retain(|(pick, _)| *pick != best),
            }
            if hopeful.len() > 1 {
                bench.admit(&self.suite).await?;
                *hopeful = scores(bench, changes, hopeful.iter().map(|it| it.0).collect()).await?;
            }
        }
        Ok(sound.map(|(_, advance)| advance))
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
            if let Some(advance) = self.put_to_the_test(&changes[best]).await? {
                return Ok(Some(advance));
            }
            bench.admit(&self.suite).await?;
            *hopeful = scores(bench, changes, hopeful.iter().map(|it| it.0).collect()).await?;
            // Whatever has refuted it, it must not come up again.
            hopeful.retain(|(pick, score)| *pick != best || !score.is_whole);
        }
        Ok(None)
    }

    /// Builds the program with `change` from its own text, and hunts on that. Gives it if it passes, or
    /// fails only for another fault or where the search cannot follow.
    async fn put_to_the_test(&mut self, change: &Change) -> Result<Option<Advance<'a>>> {
        let Some(runner) = self.runner.patched(&change.patch).await? else { return Ok(None) };
        let outcome = self.verifier.verify(&runner, &self.suite).await?;
        let (is_last, is_convincing) = match &outcome {
            Outcome::Fails(failed) => {
                let breaks = self.take_in(failed).await?;
                let is_beyond = change.rarity <= Rarity::Common && self.leads.more_faults > 0
                    || failed.iter().all(|it| is_costly(it));
                (!breaks && is_beyond || uncovers_leftovers(change, failed), !breaks)
            }
            Outcome::Passes(_) => (true, true),
            Outcome::Unsafe | Outcome::Unproven => (false, false),
        };
        Ok(is_last.then_some(Advance { runner, outcome, is_convincing }))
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

    /// As a last resort: the change that mends most, however little that is.
    pub(super) async fn best_partial(&mut self) -> Result<Option<Advance<'a>>> {
        self.partials.sort_by_key(|(change, score)| merit(change, score));
        for _ in 0..MOST_PARTIALS {
            let Some((change, score)) = self.partials.pop() else { break };
            if let Some(advance) = self.test_a_partial(&change, score).await? {
                return Ok(Some(advance));
            }
        }
        Ok(None)
    }

    /// Gives it if a new hunt shows that it breaks nothing, or that it only uncovers leftovers between cases.
    async fn test_a_partial(
        &mut self,
        change: &Change,
        score: Score,
    ) -> Result<Option<Advance<'a>>> {
        let Some(runner) = self.runner.patched(&change.patch).await? else { return Ok(None) };
        let outcome = self.verifier.verify(&runner, &self.suite).await?;
        let (is_worth_it, is_sound) = match &outcome {
            Outcome::Fails(failed) => {
                let breaks = self.take_in(failed).await?;
                (!breaks || uncovers_leftovers(change, failed), !breaks)
            }
            Outcome::Passes(_) => (true, true),
            Outcome::Unsafe | Outcome::Unproven => (false, false),
        };
        let is_convincing = is_sound && score.is_convincing(change, 1 + self.leads.more_faults);
        Ok(is_worth_it.then_some(Advance { runner, outcome, is_convincing }))
    }
}

/// What one case leaves for the next is a fault of its own, even where it did no harm before `change`.
fn uncovers_leftovers(change: &Change, failed: &Trials) -> bool {
    change.rarity <= Rarity::Common && failed.iter().all(|trial| trial.input.cases.len() > 1)
}

/// The higher, the better it is to go on from.
fn merit(change: &Change, score: &Score) -> impl Ord + use<> {
    let oddness = (change.rarity, size_of(&change.patch));
    (change.rarity == Rarity::Sure, score.cured, std::cmp::Reverse(oddness))
}

/// To take a statement out is plainer than any change that merely disables it, so only new bytes count.
fn size_of(patch: &Patch) -> usize {
    patch.edits().iter().map(|edit| 1 + edit.new.len()).sum()
}
