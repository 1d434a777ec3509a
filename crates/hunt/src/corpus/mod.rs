//! The inputs of a hunt: those still to be run, and those that were, with their results.

mod pool;

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use self::pool::Pool;
use crate::evidence::incident::Incident;
use crate::input::Input;
use crate::theory::Theory;
use crate::trial::{Trial, Trials};
use crate::{Kind, Task};

/// The survey, and the first file of each kind, are the same in every hunt.
pub const FIXED_SEED: u64 = 816_1085;
const SURVEYED_PER_KIND: usize = 8;

/// Everything here is about one program. Another program, or the same one judged otherwise, has
/// a corpus of its own.
pub struct Corpus {
    pub task: Rc<dyn Task>,
    /// The survey's light cases that have not been run yet. Any start of them is a fair sample.
    pub light: VecDeque<Input>,
    /// Its heavy ones: one of each size from the smallest up, and then the rest.
    pub heavy: VecDeque<Input>,
    /// Fresh cases on which to try a rule or a theory.
    pub pool: Pool,
    /// Every run on a single case that counts as evidence.
    pub singles: Trials,
    /// The known mistakes that predict those runs.
    pub theory: Theory,
    /// What the checked build reports of inputs that the program gets right.
    pub tolerated: Vec<(Incident, Input)>,
    pub searched: Tally,
}

/// How much was run in search of failures, as against explaining them.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub files: usize,
    pub cases: usize,
}

impl Tally {
    pub fn add(&mut self, trials: &[Rc<Trial>]) {
        self.files += trials.len();
        self.cases += trials.iter().map(|trial| trial.input.cases.len()).sum::<usize>();
    }
}

impl Corpus {
    /// With the survey still to be run.
    pub fn new(task: &Rc<dyn Task>) -> Self {
        let (heavy, light) = survey(task).into_iter().partition(Input::is_heavy);
        Self { heavy: one_of_each_size_first(heavy), ..Self::of_light_cases(task, light) }
    }

    pub fn of_light_cases(task: &Rc<dyn Task>, light: Vec<Input>) -> Self {
        Self {
            task: task.clone(),
            light: light.into(),
            heavy: VecDeque::new(),
            pool: Pool::default(),
            singles: Vec::new(),
            theory: Theory::default(),
            tolerated: Vec::new(),
            searched: Tally::default(),
        }
    }

    /// Keeps the `trials` of some of the survey's cases.
    pub fn add_surveyed(&mut self, trials: Trials) {
        self.searched.add(&trials);
        self.singles.extend(trials);
    }

    /// Drops a `trial` that turned out to be no evidence.
    pub fn forget(&mut self, trial: &Rc<Trial>) {
        self.singles.retain(|single| !Rc::ptr_eq(single, trial));
    }

    /// The single cases that the program answers rightly.
    pub fn passing(&self) -> impl Iterator<Item = &Input> {
        self.singles.iter().filter(|trial| trial.is_right()).map(|trial| &trial.input)
    }

    /// The first waiting light case of each kind that no single case has come from yet.
    pub fn one_of_each_untried_kind(&self) -> Vec<Input> {
        let mut tried = BTreeSet::from_iter(self.singles.iter().map(|trial| trial.input.kind));
        self.light.iter().filter(|input| tried.insert(input.kind)).cloned().collect()
    }

    pub fn fill_pool(&mut self) {
        self.pool.fill(&self.task, &self.singles);
    }
}

/// A few cases of each kind and all the varied ones, dealt in rounds so that the kinds are mixed.
fn survey(task: &Rc<dyn Task>) -> Vec<Input> {
    let dealt = |kind: &Kind, count: usize| {
        let cases = Input::singles(task, kind, FIXED_SEED, count).into_iter().enumerate();
        cases.map(move |(index, input)| (index * SURVEYED_PER_KIND / count, input))
    };
    let aimed = task.kinds().iter().flat_map(|kind| dealt(kind, kind.count.min(SURVEYED_PER_KIND)));
    let varied = task.knowledge().varied().into_iter().flat_map(|kind| dealt(kind, kind.count));
    let mut inputs: Vec<_> = aimed.chain(varied).collect();
    inputs.sort_by_key(|&(round, _)| round);
    inputs.into_iter().map(|(_, input)| input).collect()
}

fn one_of_each_size_first(mut inputs: Vec<Input>) -> VecDeque<Input> {
    inputs.sort_by_cached_key(Input::size);
    let mut last_size = 0;
    let is_larger = |input: &Input| std::mem::replace(&mut last_size, input.size()) != input.size();
    let (mut first, rest): (VecDeque<_>, VecDeque<_>) = inputs.into_iter().partition(is_larger);
    first.extend(rest);
    first
}
