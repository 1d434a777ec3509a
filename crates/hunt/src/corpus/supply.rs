//! The single cases that a hunt can draw on. They are the same for every program.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::input::Input;
use crate::{Kind, Task};

/// The survey, and the first file of each kind, are the same in every hunt.
pub const FIXED_SEED: u64 = 816_1085;
const FRESH_SEED: u64 = 2000_2009;
const SURVEYED_PER_KIND: usize = 8;

pub struct Supply {
    pub task: Rc<dyn Task>,
    /// The survey's light cases, with the kinds mixed.
    pub light: Vec<Input>,
    /// Its heavy ones: one of each size from the smallest up, and then the rest.
    pub heavy: Vec<Input>,
    /// Those that were asked for are kept.
    fresh: RefCell<BTreeMap<(&'static str, usize), Vec<Input>>>,
}

impl Supply {
    /// Cases are slow to make, so hunts on one task, as those of a class are, share them.
    pub fn of(task: &Rc<dyn Task>) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Supply>>> = const { RefCell::new(None) });
        let last = LAST.take().filter(|last| Rc::ptr_eq(&last.task, task));
        let supply = last.unwrap_or_else(|| {
            let (heavy, light) = survey(task).into_iter().partition(Input::is_heavy);
            Self { heavy: one_of_each_size_first(heavy), ..Self::of_light_cases(task, light) }
                .into()
        });
        LAST.set(Some(supply.clone()));
        supply
    }

    pub fn of_light_cases(task: &Rc<dyn Task>, light: Vec<Input>) -> Self {
        Self { task: task.clone(), light, heavy: Vec::new(), fresh: RefCell::default() }
    }

    /// So many cases of `kind` that are not the survey's.
    pub fn fresh(&self, kind: &Kind, count: usize) -> Vec<Input> {
        let make = || Input::singles(&self.task, kind, FRESH_SEED, count);
        self.fresh.borrow_mut().entry((kind.name, count)).or_insert_with(make).clone()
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

fn one_of_each_size_first(mut inputs: Vec<Input>) -> Vec<Input> {
    inputs.sort_by_cached_key(Input::size);
    let mut last_size = 0;
    let is_larger = |input: &Input| std::mem::replace(&mut last_size, input.size()) != input.size();
    let (first, rest): (Vec<_>, Vec<_>) = inputs.into_iter().partition(is_larger);
    [first, rest].concat()
}
