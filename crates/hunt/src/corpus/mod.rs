//! The inputs of a hunt: those still to be run, and those that were, with their results.

mod supply;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use self::supply::{FIXED_SEED, Supply};
use crate::input::{Input, Purpose};
use crate::trial::{Trial, Trials};

/// A long search runs thousands of files. Beyond so many bytes of input, a file that passes is
/// only counted: its seed can make it again.
const MOST_BYTES: usize = 16 << 20;
/// What an entry takes beside its input.
const ENTRY_BYTES: usize = 1 << 10;

/// What one runner has run. Only that runner adds to it, and nothing is ever taken out.
pub struct Corpus {
    pub supply: Rc<Supply>,
    record: RefCell<Record>,
}

#[derive(Default)]
struct Record {
    /// In the order of their first runs.
    entries: Vec<Entry>,
    index_by_text: BTreeMap<Rc<[u8]>, usize>,
    bytes: usize,
    searched: Tally,
}

struct Entry {
    trial: Rc<Trial>,
    /// Whether any of the input's runs was more than a step of an experiment.
    is_evidence: bool,
    time_outs: usize,
}

/// How much was run in search of failures, as against explaining them.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub files: usize,
    pub cases: usize,
}

impl Tally {
    pub const fn add(&mut self, input: &Input) {
        self.files += 1;
        self.cases += input.cases.len();
    }
}

impl Corpus {
    /// With nothing run yet.
    pub fn new(supply: Rc<Supply>) -> Self {
        Self { supply, record: RefCell::default() }
    }

    /// The first result of an input stands, unless it is a time-out: that may have come of a hasty
    /// limit, or of a stall of the machine.
    pub fn add(&self, trial: &Rc<Trial>) {
        let (record, input) = (&mut *self.record.borrow_mut(), &trial.input);
        let is_evidence = input.purpose != Purpose::Experiment;
        if let Some(&index) = record.index_by_text.get(&input.text) {
            let entry = &mut record.entries[index];
            entry.is_evidence |= is_evidence;
            entry.time_outs += usize::from(trial.timed_out());
            if entry.trial.timed_out() {
                entry.trial = trial.clone();
            }
            return;
        }
        if input.purpose == Purpose::Search {
            record.searched.add(input);
        }
        let is_a_file = input.cases.len() != 1 || input.task.is_opaque();
        if record.bytes < MOST_BYTES || !is_a_file || !trial.is_clean() {
            record.bytes += ENTRY_BYTES + input.text.len();
            record.index_by_text.insert(input.text.clone(), record.entries.len());
            let time_outs = usize::from(trial.timed_out());
            record.entries.push(Entry { trial: trial.clone(), is_evidence, time_outs });
        }
    }

    /// The result of the input with this `text`.
    pub fn trial(&self, text: &[u8]) -> Option<Rc<Trial>> {
        let record = self.record.borrow();
        record.index_by_text.get(text).map(|&index| record.entries[index].trial.clone())
    }

    /// Whether `input` has been run as evidence.
    pub fn has(&self, input: &Input) -> bool {
        let record = self.record.borrow();
        record.index_by_text.get(&input.text).is_some_and(|&at| record.entries[at].is_evidence)
    }

    pub fn has_timed_out_twice(&self, input: &Input) -> bool {
        let record = self.record.borrow();
        record.index_by_text.get(&input.text).is_some_and(|&at| record.entries[at].time_outs > 1)
    }

    /// Every result that counts as evidence. The steps of a shrink do not: they are too much alike.
    pub fn evidence(&self) -> Trials {
        let record = self.record.borrow();
        let entries = record.entries.iter().filter(|entry| entry.is_evidence);
        entries.map(|entry| entry.trial.clone()).collect()
    }

    /// The evidence from inputs of one case.
    pub fn singles(&self) -> Trials {
        self.evidence().into_iter().filter(|trial| trial.input.cases.len() == 1).collect()
    }

    /// Those of them that the program answers rightly.
    pub fn passing(&self) -> Trials {
        self.singles().into_iter().filter(|trial| trial.is_right()).collect()
    }

    pub fn searched(&self) -> Tally {
        self.record.borrow().searched
    }

    /// The survey's light cases that have not been run. Any start of them is a fair sample.
    pub fn waiting(&self) -> impl Iterator<Item = Input> {
        self.supply.light.iter().filter(|input| !self.has(input)).cloned()
    }

    /// The first waiting case of each kind that no single case has come from yet.
    pub fn one_of_each_untried_kind(&self) -> Vec<Input> {
        let mut tried = BTreeSet::from_iter(self.singles().iter().map(|trial| trial.input.kind));
        self.waiting().filter(|input| tried.insert(input.kind)).collect()
    }
}
