//! One round of the search: from a version of the program to a better one.

use std::collections::BTreeSet;
use std::time::Duration;

use finalist_edits::{Change, Code, Lever, Rarity};
use finalist_source::{Language, Patch};

use super::bench::{Bench, Exam, Pick};
use super::leads::{Leads, is_costly};
use super::screen::{Score, helpers, leads_of, rank, ranked, scores};
use super::verify::{Outcome, Verifier};
use crate::evidence::incident::Trouble;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trials;
use crate::{INPUT_FILE, OUTPUT_FILE, Progress, suspects};

/// A switch holds so many changes. Java limits the size of a method, and is slow to start.
const MOST_CHANGES: usize = 2500;
const MOST_CHANGES_IN_JAVA: usize = 300;
/// So many changes for each core are screened at a time, and then the best of them is verified.
const CHUNK: usize = 48;
const CHUNK_WITHOUT_FORKS: usize = 6;
/// So many changes that need their own build are tried, and so many partial ones.
const MOST_ALONE: usize = 6;
const MOST_PARTIALS: usize = 3;
/// About so many wrong outputs are compared with their answers, for the wording.
const COMPARED_OUTPUTS: usize = 6;
/// New conditions are made for so many levers.
const MOST_LEVERS: usize = 4;
/// No change is started on with less time left, as it could not be verified.
const TIME_TO_VERIFY: Duration = Duration::from_millis(1500);
/// A build cannot be cut short, so no switch is begun with less.
const TIME_TO_SWITCH: Duration = Duration::from_secs(4);

/// A better version.
pub struct Advance<'a> {
    pub runner: Runner<'a>,
    /// Of a new hunt on it.
    pub outcome: Outcome,
    /// Whether it mends too much to be a lucky guess.
    pub is_convincing: bool,
}

pub struct Round<'a, 'b> {
    runner: &'b Runner<'a>,
    verifier: &'b Verifier<'b>,
    leads: &'b Leads,
    /// The version's own runs. Each input that refutes a change is added.
    suite: Trials,
    /// The changes that mend some inputs, and break none.
    partials: Vec<(Change, Score)>,
    /// The lines that each input of the suite reaches, and whether it fails.
    coverage: Vec<(BTreeSet<usize>, bool)>,
    tried: usize,
}

impl<'a, 'b> Round<'a, 'b> {
    pub fn new(
        runner: &'b Runner<'a>,
        verifier: &'b Verifier<'b>,
        leads: &'b Leads,
        suite: Trials,
    ) -> Self {
        Self {
            runner,
            verifier,
            leads,
            suite,
            partials: Vec::new(),
            coverage: Vec::new(),
            tried: 0,
        }
    }

    pub fn into_inputs(self) -> Vec<Input> {
        self.suite.iter().map(|trial| trial.input.clone()).collect()
    }

    pub async fn play(&mut self) -> Result<Option<Advance<'a>>> {
        let Some(source) = self.runner.source() else { return Ok(None) };
        let code = Code::new(source);
        let indexing = self.leads.lines_with(&[
            Trouble::BadIndex,
            Trouble::ReadsOutside,
            Trouble::WritesOutside,
            Trouble::BadPointer,
        ]);
        let sizes = [
            code.larger_arrays(&indexing),
            code.wider_types(&self.leads.lines_with(&[Trouble::Overflow])),
        ]
        .concat();
        if let Some(advance) = self.make_room(&sizes).await? {
            return Ok(Some(advance));
        }
        let failing = Vec::from_iter(self.suite.iter().filter(|trial| !trial.is_clean()).cloned());
        let answered = failing.iter().filter(|trial| !trial.run.met_a_limit());
        let answered = answered.step_by(1 + failing.len() / COMPARED_OUTPUTS);
        let texts =
            answered.flat_map(|trial| code.text_changes(&trial.run.stdout, trial.right_answer()));
        let (simple, alone): (Vec<_>, Vec<_>) =
            texts.chain(code.simple_changes()).partition(Change::is_switchable);
        if failing.is_empty() {
            return Ok(None);
        }

        let is_fed = [INPUT_FILE, OUTPUT_FILE].iter().any(|name| source.code().contains(name));
        let sure = [code.habit_changes(is_fed), warned(self.runner)].concat();
        let found = self.try_each_alone(sure).await?;
        if let Some(advance) = self.or_a_telling_partial(found).await? {
            return Ok(Some(advance));
        }
        // Where only large inputs fail, an array is likelier to be too small than an index to be wrong.
        let is_small_too = failing.iter().any(|trial| trial.input.is_tiny());
        let (mut early, mut late) = (sizes, Vec::new());
        if is_small_too {
            std::mem::swap(&mut early, &mut late);
        }
        let mut found = self.try_each_alone(early).await?;
        if found.is_none() {
            found = self.try_in_a_switch(&code, simple).await?;
        }
        if found.is_none() {
            found = self.try_each_alone(late).await?;
        }
        if let Some(advance) = self.or_a_telling_partial(found).await? {
            return Ok(Some(advance));
        }
        // With a few fixed tests, some such change is bound to pass them by chance.
        if self.verifier.has_fresh_inputs() {
            let (found, levers) = self.try_with_probes(&code).await?;
            let conditions = levers.into_iter().flat_map(|lever| code.new_conditions(lever));
            let found = match found {
                None => self.try_in_a_switch(&code, conditions.collect()).await?,
                found => found,
            };
            if let Some(advance) = self.or_a_telling_partial(found).await? {
                return Ok(Some(advance));
            }
        }
        match self.try_each_alone(ranked(alone, self.leads, &[])).await? {
            None => self.best_partial(false).await,
            found => Ok(found),
        }
    }

    fn is_late(&self) -> bool {
        self.runner.clock.end.is_within(TIME_TO_VERIFY)
    }

    /// For a write outside an array that no plain run shows: the first of `sizes` that ends it.
    async fn make_room(&mut self, sizes: &[Change]) -> Result<Option<Advance<'a>>> {
        let Some(input) = &self.leads.unsafe_input else { return Ok(None) };
        for change in sizes.iter().take(MOST_ALONE).take_while(|_| !self.is_late()) {
            let Some(runner) = self.runner.patched(&change.patch).await? else { continue };
            if self.verifier.is_safe_on(&runner, input).await? {
                let outcome = self.verifier.verify(&runner, &self.suite).await?;
                return Ok(Some(Advance { runner, outcome, is_convincing: true }));
            }
        }
        Ok(None)
    }

    async fn try_each_alone(&mut self, changes: Vec<Change>) -> Result<Option<Advance<'a>>> {
        for change in changes.into_iter().take(MOST_ALONE) {
            if self.is_late() {
                break;
            }
            let Some(copy) = self.runner.patched(&change.patch).await? else { continue };
            let mut bench = Bench::alone(self.runner, copy.subject);
            if let Some(advance) = self.screen(&mut bench, &[change], vec![0]).await? {
                return Ok(Some(advance));
            }
        }
        Ok(None)
    }

    async fn try_in_a_switch(
        &mut self,
        code: &Code<'_>,
        changes: Vec<Change>,
    ) -> Result<Option<Advance<'a>>> {
        let changes = self.likeliest(changes, 0);
        let Some(mut bench) = self.switch(code, &changes).await? else { return Ok(None) };
        let picks = self.in_order(&bench, &changes, 0);
        self.screen(&mut bench, &changes, picks).await
    }

    /// Tries the further changes. If none is whole, gives the levers at which a probe helps most.
    async fn try_with_probes(
        &mut self,
        code: &Code<'_>,
    ) -> Result<(Option<Advance<'a>>, Vec<Lever>)> {
        let mut probes = code.probes();
        probes.retain(|(_, change)| self.is_reached(change));
        probes.truncate(self.room() / 2);
        let (levers, mut changes): (Vec<_>, Vec<_>) = probes.into_iter().unzip();
        changes.extend(self.likeliest(code.further_changes(), levers.len()));
        let Some(mut bench) = self.switch(code, &changes).await? else {
            return Ok((None, Vec::new()));
        };

        let probes = Vec::from_iter((0..levers.len()).filter(|pick| !bench.refused.contains(pick)));
        let mut helped = Vec::new();
        for lead in leads_of(&bench, self.leads).into_iter().take_while(|_| !self.is_late()) {
            let grades = bench.grades(&changes, &probes, lead).await?.into_iter();
            let cures =
                probes.iter().zip(grades).filter(|(_, grade)| grade.cures(bench.exams[lead].grade));
            helped.extend(BTreeSet::from_iter(cures.map(|(&pick, _)| levers[pick])));
        }
        let mut best = Vec::from_iter(BTreeSet::from_iter(helped.iter().copied()));
        best.sort_by_key(|lever| {
            (usize::MAX - helped.iter().filter(|&own| own == lever).count(), lever.is_guard())
        });
        best.truncate(MOST_LEVERS);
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
    fn likeliest(&self, mut changes: Vec<Change>, others: usize) -> Vec<Change> {
        changes.retain(|change| change.is_switchable() && self.is_reached(change));
        let mut changes = ranked(changes, self.leads, &self.coverage);
        changes.truncate(self.room() - others);
        changes.sort_by_key(Change::place);
        changes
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

    /// Gives the first of `picks` that survives a new hunt, and keeps those that mend a part. An input
    /// may fail for two reasons, so if none helps much on one, they are all tried on another.
    async fn screen(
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
        let breaks = own
            .iter()
            .zip(failed)
            .any(|(old, new)| super::Grade::of(new).breaks(super::Grade::of(old)));
        for (trial, _) in
            own.into_iter().zip(failed).filter(|(old, new)| !is_costly(old) && !is_costly(new))
        {
            if self.suite.iter().all(|known| known.input.text != trial.input.text) {
                self.suite.push(trial);
            }
        }
        Ok(breaks)
    }

    async fn or_a_telling_partial(
        &mut self,
        found: Option<Advance<'a>>,
    ) -> Result<Option<Advance<'a>>> {
        if found.is_some() { Ok(found) } else { self.best_partial(true).await }
    }

    /// The change that mends most, and breaks nothing in a new hunt.
    async fn best_partial(&mut self, must_be_telling: bool) -> Result<Option<Advance<'a>>> {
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

/// The mends of what the compiler warns of, and of what right programs hardly ever have.
fn warned(runner: &Runner<'_>) -> Vec<Change> {
    let suspects = suspects::of(&runner.subject).into_iter();
    let rarity = |is_sure| if is_sure { Rarity::Sure } else { Rarity::Common };
    suspects
        .map(|it| Change::alone(it.patch, it.place.line, rarity(it.is_sure && !it.is_guess)))
        .collect()
}

/// How many bytes it takes out and puts in.
fn size_of(patch: &Patch) -> usize {
    patch.edits().iter().map(|edit| edit.range.len() + edit.new.len()).sum()
}
