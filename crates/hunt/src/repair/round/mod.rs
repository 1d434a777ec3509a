//! One round of the search: from a version of the program to a better one.

mod contest;
mod switches;

use std::collections::BTreeSet;
use std::time::Duration;

use finalist_edits::{Change, Code, Rarity};

use super::bench::Bench;
use super::leads::Leads;
use super::screen::{Score, ranked};
use super::verify::{Outcome, Verifier};
use crate::evidence::incident::Trouble;
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trials;
use crate::{INPUT_FILE, OUTPUT_FILE, suspects};

/// So many changes that need their own build are tried.
const MOST_ALONE: usize = 6;
/// About so many wrong outputs are compared with their answers, for the wording.
const COMPARED_OUTPUTS: usize = 6;
/// No change is started on with less time left, as it could not be verified.
const TIME_TO_VERIFY: Duration = Duration::from_millis(1500);
/// Changes that have taken longer on some failing inputs are not tried on another, unless there are more
/// faults. Most of that time goes on changes that make a loop endless.
const TIME_FOR_MORE_LEADS: Duration = Duration::from_millis(1200);

/// A better version.
pub struct Advance<'a> {
    pub runner: Runner<'a>,
    /// Of a new hunt on it.
    pub outcome: Outcome,
    /// Whether it mends too much to be a lucky guess.
    pub is_convincing: bool,
}

/// Some changes, by how they are tried.
enum Stage {
    /// Each in a build of its own.
    Alone(Vec<Change>),
    Switched(Vec<Change>),
    /// Copies of statements, and new conditions.
    NewCode,
    /// For an answer that the program never gives.
    NewBranch,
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
        // The answers to a class's tests are secret, and would be copied into the fix.
        let is_secret = self.runner.options.is_brief && self.runner.task().is_opaque();
        let outputs = Vec::from_iter(answered.map(|trial| match is_secret {
            true => [&[][..]; 3],
            false => [&trial.input.text[..], &trial.run.stdout, trial.right_answer()],
        }));
        let texts =
            outputs.iter().flat_map(|[input, own, right]| code.text_changes(input, own, right));
        let endings = self.last_word().map(|word| code.ending_changes(word)).unwrap_or_default();
        let (simple, alone): (Vec<_>, Vec<_>) =
            texts.chain(endings).chain(code.simple_changes()).partition(Change::is_switchable);
        if failing.is_empty() {
            return Ok(None);
        }

        let is_fed = [INPUT_FILE, OUTPUT_FILE].iter().any(|name| source.code().contains(name));
        let sure =
            [code.habit_changes(is_fed), warned(self.runner), code.farther_bounds()].concat();
        // Where only large inputs fail, an array is likelier to be too small than an index to be wrong.
        // But one that many cases fill up is likelier never to be emptied.
        let lacks_room = !failing.iter().any(|trial| trial.input.is_tiny())
            && failing.iter().any(|trial| trial.input.cases.len() <= 2);
        let (early, late) = if lacks_room { (sizes, Vec::new()) } else { (Vec::new(), sizes) };
        let stages = [
            Stage::Alone(sure),
            Stage::Alone(early),
            Stage::Switched(simple),
            Stage::Alone(late),
            Stage::Alone(code.other_declarations()),
            Stage::NewCode,
            Stage::NewBranch,
            Stage::Alone(ranked(alone, self.leads, &[])),
        ];
        for stage in stages {
            let found = match stage {
                Stage::Alone(changes) => self.try_each_alone(changes).await?,
                Stage::Switched(changes) => self.try_in_a_switch(&code, changes).await?,
                // With a few fixed tests, some such change is bound to pass them by chance.
                Stage::NewCode | Stage::NewBranch if !self.verifier.has_fresh_inputs() => None,
                Stage::NewCode => self.try_new_code(&code).await?,
                Stage::NewBranch => {
                    let mut all =
                        outputs.iter().map(|[_, own, right]| code.new_branches(own, right));
                    let changes = all.find(|changes| !changes.is_empty()).unwrap_or_default();
                    self.try_in_a_switch(&code, changes).await?
                }
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        self.best_partial().await
    }

    /// The word with which every input ends, if there is one.
    fn last_word(&self) -> Option<&str> {
        let mut words = self.suite.iter().map(|trial| {
            let word = trial.input.text.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next()?;
            str::from_utf8(word).ok().filter(|_| word.iter().all(u8::is_ascii_alphabetic))
        });
        let first = words.next()??;
        (self.suite.len() > 1 && words.all(|word| word == Some(first))).then_some(first)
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
}

/// The mends of what the compiler warns of, and of what right programs hardly ever have.
fn warned(runner: &Runner<'_>) -> Vec<Change> {
    let suspects = suspects::of(&runner.subject).into_iter();
    let rarity = |is_sure| if is_sure { Rarity::Sure } else { Rarity::Common };
    suspects
        .map(|it| Change::alone(it.patch, it.place.line, rarity(it.is_sure && !it.is_guess)))
        .collect()
}
