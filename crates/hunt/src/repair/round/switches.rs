//! Chooses the changes that go into a switch, and the order in which they are tried.

use std::collections::BTreeSet;
use std::time::Duration;

use finalist_edits::{Change, Code, Lever, Rarity};
use finalist_source::Language;

use super::{Advance, Round, TIME_FOR_MORE_LEADS};
use crate::lab::Result;
use crate::repair::bench::{Bench, Exam, Pick};
use crate::repair::screen::{leads_of, rank};

/// A switch holds so many changes. Java limits the size of a method, and is slow to start.
const MOST_CHANGES: usize = 2500;
const MOST_CHANGES_IN_JAVA: usize = 300;
/// New conditions are made for so many levers.
const MOST_LEVERS: usize = 12;
/// A build cannot be cut short, so no switch is begun with less.
const TIME_TO_SWITCH: Duration = Duration::from_secs(4);

impl<'a, 'b> Round<'a, 'b> {
    pub(super) async fn try_in_a_switch(
        &mut self,
        code: &Code<'_>,
        mut changes: Vec<Change>,
    ) -> Result<Option<Advance<'a>>> {
        loop {
            let likeliest = self.take_likeliest(&mut changes, 0);
            let Some(mut bench) = self.switch(code, &likeliest).await? else { return Ok(None) };
            let picks = self.in_order(&bench, &likeliest, 0);
            if let Some(advance) = self.screen(&mut bench, &likeliest, picks).await? {
                return Ok(Some(advance));
            }
            // Those are not worth a build of their own.
            changes.retain(|change| change.rarity < Rarity::Rare);
        }
    }

    pub(super) async fn try_new_code(&mut self, code: &Code<'_>) -> Result<Option<Advance<'a>>> {
        let (mut found, levers) = self.try_with_probes(code).await?;
        let mut levers = levers.into_iter().take(MOST_LEVERS).peekable();
        while found.is_none() && levers.peek().is_some() && !self.is_late() {
            let mut changes = Vec::new();
            while changes.len() < self.room() * 2 / 3
                && let Some(lever) = levers.next()
            {
                changes.extend(code.new_conditions(lever));
            }
            found = self.try_in_a_switch(code, changes).await?;
        }
        Ok(found)
    }

    /// Tries the further changes. Also gives the levers at which a probe helps, the best first.
    async fn try_with_probes(
        &mut self,
        code: &Code<'_>,
    ) -> Result<(Option<Advance<'a>>, Vec<Lever>)> {
        let mut probes = code.probes();
        probes.retain(|(_, change)| self.is_reached(change));
        probes.truncate(self.room() / 2);
        let (levers, mut changes): (Vec<_>, Vec<_>) = probes.into_iter().unzip();
        changes.extend(self.take_likeliest(&mut code.further_changes(), levers.len()));
        let Some(mut bench) = self.switch(code, &changes).await? else {
            return Ok((None, Vec::new()));
        };

        let probes = Vec::from_iter((0..levers.len()).filter(|pick| !bench.refused.contains(pick)));
        let mut helped = Vec::new();
        let patience = self.runner.clock.allow(TIME_FOR_MORE_LEADS);
        for lead in leads_of(&bench).into_iter().take_while(|_| !patience.is_past()) {
            let grades = bench.grades(&changes, &probes, lead, 1).await?.into_iter();
            let cures =
                probes.iter().zip(grades).filter(|(_, grade)| grade.cures(bench.exams[lead].grade));
            helped.extend(BTreeSet::from_iter(cures.map(|(&pick, _)| levers[pick])));
        }
        let mut best = Vec::from_iter(BTreeSet::from_iter(helped.iter().copied()));
        best.sort_by_key(|lever| {
            (usize::MAX - helped.iter().filter(|&own| own == lever).count(), lever.is_guard())
        });
        let picks = self.in_order(&bench, &changes, levers.len());
        Ok((self.screen(&mut bench, &changes, picks).await?, best))
    }

    fn room(&self) -> usize {
        let is_java = self.runner.source().is_some_and(|source| source.language == Language::Java);
        if is_java { MOST_CHANGES_IN_JAVA } else { MOST_CHANGES }
    }

    /// Whether a failing run may reach it. The lines are those of earlier switches, which have no
    /// mark where they had no change.
    fn is_reached(&self, change: &Change) -> bool {
        let has = |lines: &BTreeSet<usize>| change.lines.iter().any(|line| lines.contains(line));
        let reaching = self.coverage.iter().filter(|(lines, _)| has(lines));
        reaching.clone().next().is_none() || reaching.into_iter().any(|&(_, fails)| fails)
    }

    /// As many of `changes` as fit in a switch beside so many `others`, in the order of the text.
    fn take_likeliest(&self, changes: &mut Vec<Change>, others: usize) -> Vec<Change> {
        changes.retain(|change| change.is_switchable() && self.is_reached(change));
        changes.sort_by_cached_key(|change| rank(change, self.leads, &self.coverage));
        let mut taken = Vec::from_iter(changes.drain(..changes.len().min(self.room() - others)));
        taken.sort_by_key(Change::place);
        taken
    }

    async fn switch(&mut self, code: &Code<'_>, changes: &[Change]) -> Result<Option<Bench<'b>>> {
        if changes.is_empty() || self.runner.clock.end.is_within(TIME_TO_SWITCH) {
            return Ok(None);
        }
        let Some(mut bench) = Bench::of_switch(self.runner, code, changes).await? else {
            return Ok(None);
        };
        bench.admit(&self.suite).await?;
        if self.coverage.is_empty() {
            let covered = |exam: &Exam| Some((exam.lines.clone()?, !exam.grade.is_clean()));
            self.coverage = bench.exams.iter().filter_map(covered).collect();
        }
        Ok(Some(bench))
    }

    /// The changes from the index `first` on that have been built, the likeliest first.
    fn in_order(&self, bench: &Bench<'_>, changes: &[Change], first: Pick) -> Vec<Pick> {
        let mut picks =
            Vec::from_iter((first..changes.len()).filter(|pick| !bench.refused.contains(pick)));
        picks.sort_by_cached_key(|&pick| rank(&changes[pick], self.leads, &self.coverage));
        picks
    }
}
