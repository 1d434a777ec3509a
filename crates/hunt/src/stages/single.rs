//! Turns the failure of one case into a finding: shrunk, confirmed, and with its evidence.

use std::rc::Rc;

use super::experiment::{asymmetry, mistake_shown_by_a_patch};
use super::inside::look_inside;
use super::likeness::{LEAST_FAILURES, likeness};
use super::locate::locate;
use super::rule::find_rule;
use super::shrink::shrink;
use super::slips::slip_mistakes;
use super::steadiness::Lead;
use super::study::Study;
use super::when::when;
use crate::Finding;
use crate::claims::slowness::Hang;
use crate::evidence::rule::Rule;
use crate::finding::{Counted, Likeness, Share, When};
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::Runner;
use crate::trial::{Failure, Trial};

/// Which failure a finding is to be about.
#[derive(Clone, Copy, PartialEq)]
pub enum About {
    /// The very one that was met.
    TheLead,
    /// The commonest that is like it.
    ItsLike,
}

pub struct Pinned {
    /// It has been run again, and may have passed if it had only met a hasty limit.
    pub small: Rc<Trial>,
    /// What seems to hold of all such failures.
    rule: Option<Rule>,
    /// Whether only the answers that are wrong in the same way count as such.
    is_of_one_way: bool,
}

/// Finds a small case that fails like that of `lead`, and a rule.
pub async fn pin_down(
    runner: &Runner<'_>,
    ledger: &Ledger,
    lead: &Lead,
    about: About,
) -> Result<Pinned> {
    let (mut study, mut seed) = (Study::new(ledger, &lead.trial, lead.failure), lead.trial.clone());
    // In a corner, several mistakes have the same effect, and the input may not bring out this one.
    let is_plain_example = !study.mistakes.is_empty() && !seed.input.is_corner();
    let cover = (about == About::TheLead || is_plain_example).then(|| lead.trial.input.facts());
    let mut rule = find_rule(runner, &study, cover).await?;
    let is_mixed = || study.failing(&runner.corpus, None).iter().any(|it| it.way() != seed.way());
    if rule.is_none() && study.mistakes.is_empty() && is_mixed() {
        // Several faults together fit no rule, but each alone may.
        study.like = Some(seed.clone());
        rule = find_rule(runner, &study, cover).await?;
    }
    if about == About::ItsLike {
        let complexity = |trial: &Rc<Trial>| {
            let mistakes = study.mistakes_of(trial).len();
            (mistakes, trial.failures().count(), trial.input.is_corner(), trial.input.size())
        };
        let failing = study.failing(&runner.corpus, rule.as_ref());
        seed = failing.into_iter().min_by_key(complexity).unwrap_or(seed);
    }
    let small = shrink_alike(runner, &study, &seed, rule.as_ref()).await?;
    if rule.is_none() && study.mistakes.is_empty() && cover.is_none() {
        // No rule fits all that fails, but one may fit the fault that this very case has.
        rule = find_rule(runner, &study, Some(small.input.facts())).await?;
    }
    let again = runner.confirm(&small).await?;
    // Only a time-out is overturned so. Any other failure was seen, even if it is now another.
    let small = if again.shows(lead.failure) || small.timed_out() { again } else { small };
    Ok(Pinned { small, rule, is_of_one_way: study.like.is_some() })
}

/// Shrinks `seed` without drifting to another fault, which corners are apt to have.
async fn shrink_alike(
    runner: &Runner<'_>,
    study: &Study<'_>,
    seed: &Rc<Trial>,
    rule: Option<&Rule>,
) -> Result<Rc<Trial>> {
    let (failure, is_named) = (study.failure, !study.mistakes.is_empty());
    let may_be_a_corner = seed.input.is_corner()
        || rule.is_some() && !is_named
        || runner.corpus.singles().iter().all(|trial| !trial.clears(failure));
    let may_try = |input: &Input| {
        let mut flags =
            rule.iter().flat_map(|rule| &rule.0).filter(|condition| condition.is_flag());
        flags.all(|flag| flag.holds(input.facts()))
            && (may_be_a_corner || !input.is_corner())
            && (is_named || !study.ledger.rules(failure).any(|told| told.holds(input.facts())))
    };
    // A threshold may give way, but not to another fault that is known to lie below it.
    let failing = study.failing(&runner.corpus, None);
    let to_keep = rule.filter(|rule| {
        failing.iter().any(|other| other.way() != seed.way() && !rule.holds(other.input.facts()))
    });
    let is_alike = |trial: &Trial| {
        study.mistakes_of(trial) == study.mistakes
            && study.is_of_its_way(trial)
            && (trial.is_right() || !seed.is_right())
            && (trial.way() == seed.way() || to_keep.is_none_or(|it| it.holds(trial.input.facts())))
    };
    Ok(shrink(runner, seed, failure, &may_try, &is_alike).await?.smallest)
}

/// The finding for `lead`: what, when and where.
pub async fn with_evidence(
    runner: &Runner<'_>,
    ledger: &Ledger,
    &Lead { failure, varies, .. }: &Lead,
    Pinned { small, rule, is_of_one_way }: Pinned,
) -> Result<Finding> {
    let mut study = Study::new(ledger, &small, failure);
    study.like = is_of_one_way.then(|| small.clone());
    // A rule speaks of the right answer, which says nothing of how a wrong one is written.
    let rule = rule.filter(|_| !failure.is_slip() || small.is_right());
    let when = when(runner, &study, rule, &small.input).await?;
    let rule = if let When::Rule(pattern) = &when { Some(pattern.rule()) } else { None };
    let failing = study.failing(&runner.corpus, rule);
    let singles = runner.corpus.singles();
    let of_slip = slip_mistakes(&singles, &small, failure);
    let mistakes = [ledger.theory.label(&small, failure), of_slip].concat();
    let (is_named, is_wrong_answer) = (!mistakes.is_empty(), failure == Failure::Content);
    let is_shared_corner = |fact: usize| {
        failing.iter().chain([&small]).all(|trial| trial.input.facts()[fact].is_corner())
    };
    let mut finding = Finding {
        mistakes,
        is_near_fit: ledger.theory.is_near && !failure.is_slip() && is_named,
        when: Some(when),
        counted: Counted {
            left_out: singles.len() - study.examples(&singles).len(),
            forgives_slips: !failure.is_slip()
                && singles.iter().any(|trial| trial.is_right() && !trial.is_clean()),
            is_on_a_copy: runner.is_behind_a_fault,
        },
        is_corner: failing.len() >= LEAST_FAILURES
            && (0..small.input.facts().len()).any(is_shared_corner),
        ..Finding::bare(runner, &small, failure).await?
    };

    // A wrong answer that a known mistake explains seldom has a line to quote.
    let is_explained = is_wrong_answer && is_named && !finding.is_near_fit;
    if !(is_explained && runner.options.is_brief) {
        finding.place = locate(runner, ledger, &small, failure).await?.place;
        // Beside one of several named mistakes, the first thing seen inside may be another of them.
        if is_wrong_answer && !varies && !(is_named && ledger.theory.has_several_mistakes()) {
            let inside = look_inside(runner, &small).await?;
            finding.inside = inside.filter(|inside| inside.is_placed || !is_named);
        }
    }
    if is_wrong_answer && !is_named && !varies {
        let shown = mistake_shown_by_a_patch(runner, &small, &failing).await?;
        if let Some((mistake, suspect)) = shown {
            (finding.mistakes, finding.place) = (vec![mistake], finding.place.or(suspect));
        } else if !finding.has_sharp_rule() {
            finding.asymmetry = asymmetry(runner, &small, &failing).await?;
        }
    }
    // Beside a named mistake, what only small failures share adds nothing.
    let adds = |shape: &Likeness| {
        finding.mistakes.is_empty()
            || !matches!(shape, Likeness::Output { share: Share::Smallest, .. })
    };
    finding.shape = match Hang::of(runner, &small) {
        _ if failure.is_slip() && is_named => None,
        _ if varies => Some(Likeness::Varies),
        Some(hang) => Some(Likeness::NeverEnds(hang)),
        None => likeness(&small, failure, &failing).filter(adds),
    };
    Ok(finding)
}
