//! Gathers all the slips of layout into one small input.

use std::rc::Rc;

use finalist_problem::LayoutFault;

use super::shrink::shrink;
use super::slips::slip_mistakes;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::{Failure, Trial, Trials};

/// A small run with as many as can be of the slips of layout that the `leads` have.
pub async fn with_every_slip(
    runner: &Runner<'_>,
    leads: &[Rc<Trial>],
) -> Result<Option<Rc<Trial>>> {
    let singles = runner.corpus.singles();
    let mut untidy = Vec::from_iter(leads.iter().filter(|trial| trial.shows(Failure::Layout)));
    // An answer too many brings its own lines with it.
    untidy.retain(|trial| trial.answer_too_many().is_none());
    if untidy.iter().any(|trial| trial.is_right()) {
        untidy.retain(|trial| trial.is_right());
    }
    untidy.sort_by_cached_key(|trial| (trial.input.is_corner(), trial.input.size()));

    // The smallest run for each slip.
    let (mut seen, mut parts) = (Vec::<LayoutFault>::new(), Trials::new());
    for trial in untidy {
        if trial.layout_faults().any(|fault| !seen.contains(&fault)) {
            seen.extend(trial.layout_faults());
            parts.push(trial.clone());
        }
    }
    // How a wrong answer is broken into lines may be part of what is wrong with it.
    parts.retain(|part| {
        part.is_right() || !slip_mistakes(&singles, part, Failure::Layout).is_empty()
    });
    let Some(first) = parts.first() else { return Ok(None) };
    if parts.len() > 1 {
        let cases = Vec::from_iter(parts.iter().flat_map(|part| part.input.cases.clone()));
        let joined = first.input.with(first.input.knowledge().told_apart(&cases));
        parts.extend(runner.run_hastily(vec![joined]).await?);
    }
    let usable = parts.iter().rev().filter(|trial| trial.is_right() == parts[0].is_right());
    let fullest = usable.max_by_key(|trial| trial.layout_faults().count()).unwrap_or(&parts[0]);
    if fullest.layout_faults().count() == 1 {
        return Ok(Some(fullest.clone()));
    }
    Ok(Some(shrink(runner, fullest, Failure::Layout, &|_| true, &|_| true).await?.smallest))
}
