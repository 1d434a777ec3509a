//! Several mistakes, as one program might make them together.

use std::collections::BTreeSet;

use finalist_problem::Quirks;

use crate::Form;
use crate::trial::Trial;

/// Among more, some set would fit by chance.
pub const MOST_MEMBERS: usize = 3;

pub type Set<'a> = Vec<&'a Form>;

pub fn quirks(set: &[&Form]) -> Quirks {
    set.iter().fold(0, |quirks, form| quirks | form.quirks)
}

pub fn fits(set: &[&Form], trial: &Trial) -> bool {
    trial.fits(quirks(set))
}

pub fn with<'a>(set: &[&'a Form], form: &'a Form) -> Set<'a> {
    [set, &[form]].concat()
}

pub fn without<'a>(set: &[&'a Form], index: usize) -> Set<'a> {
    [&set[..index], &set[index + 1..]].concat()
}

/// How many different last lines the answers of `trials` have.
pub fn distinct_answers(trials: &[&Trial]) -> usize {
    let answered = trials.iter().filter(|trial| !trial.died());
    answered.filter_map(|trial| trial.last_line()).collect::<BTreeSet<_>>().len()
}

/// Whether all the answers may be one value, by which either of two players wins or loses.
pub fn prints_one_value(trials: &[&Trial]) -> bool {
    const WORDINGS: usize = 4;
    distinct_answers(trials) <= WORDINGS
}
