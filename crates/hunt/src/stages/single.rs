//! Turns the failure of one case into a finding: shrunk, confirmed, and with its evidence.

use std::rc::Rc;

use super::experiment::{asymmetry, mistake_shown_by_a_patch};
use super::inside::look_inside;
use super::likeness::{LEAST_FAILURES, likeness};
use super::mend::tested_place;
use super::predict::tested_theory;
use super::rule::{find_rule, when};
use super::shrink::{Shrunk, shrink};
use super::slips::slip_mistakes;
use super::steadiness::Lead;
use super::study::{RARE, Study, mistake_ids};
use super::time_out::explain_time_out;
use crate::Finding;
use crate::corpus::Corpus;
use crate::evidence::rule::Rule;
use crate::finding::{Likeness, Share};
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

pub async fn explain_single(
    runner: &Runner<'_>,
    corpus: &mut Corpus,
    ledger: &Ledger,
    lead: Lead,
    about: About,
) -> Result<Option<Finding>> {
    let Lead { trial: mut seed, failure, varies } = lead;
    let mut study = Study::new(ledger, &corpus.theory, &seed, failure);
    let was_rare = corpus.singles.iter().filter(|trial| trial.shows(failure)).count() < RARE;
    let cover = (about == About::TheLead).then(|| seed.input.facts());
    let rule = find_rule(runner, corpus, &study, cover).await?;
    if about == About::ItsLike {
        let complexity = |trial: &Rc<Trial>| {
            let mistakes = corpus.theory.label(trial, failure).len();
            (mistakes, trial.failures().count(), trial.input.is_corner(), trial.input.size())
        };
        seed =
            study.failing(corpus, rule.as_ref()).into_iter().min_by_key(complexity).unwrap_or(seed);
    }

    let shrunk = shrink_alike(runner, corpus, &study, &seed, rule.as_ref()).await?;
    let small = runner.confirm(&shrunk.smallest).await?;
    if !small.shows(failure) {
        corpus.forget(&seed);
        return explain_time_out(runner, corpus, ledger, &seed).await;
    }
    if rule.is_some() {
        corpus.singles.extend(shrunk.neighbours.into_iter().filter(|trial| trial.clears(failure)));
    }
    corpus.singles.push(small.clone());
    if was_rare && corpus.theory.is_empty() && failure.is_modelled() {
        // A rare failure has only now been seen often enough to name it.
        corpus.theory = tested_theory(runner, corpus).await?;
        study.mistakes = mistake_ids(&corpus.theory, &small, failure);
    }

    let mut finding = with_evidence(runner, corpus, &study, &small, rule, varies).await?;
    if small.timed_out() && shrunk.is_least {
        finding.shape = Some(Likeness::NeverEnds);
    }
    Ok(Some(finding))
}

/// Shrinks `seed` without drifting to another fault, which corners are apt to have.
async fn shrink_alike(
    runner: &Runner<'_>,
    corpus: &Corpus,
    study: &Study<'_>,
    seed: &Rc<Trial>,
    rule: Option<&Rule>,
) -> Result<Shrunk> {
    let (failure, is_named) = (study.failure, !study.mistakes.is_empty());
    let may_be_a_corner = seed.input.is_corner()
        || rule.is_some()
        || is_named
        || corpus.singles.iter().all(|trial| !trial.clears(failure));
    let may_try = |input: &Input| {
        let mut flags =
            rule.iter().flat_map(|rule| &rule.0).filter(|condition| condition.is_flag());
        flags.all(|flag| flag.holds(input.facts()))
            && (may_be_a_corner || !input.is_corner())
            && (is_named || !study.ledger.rules(failure).any(|told| told.holds(input.facts())))
    };
    let is_alike = |trial: &Trial| mistake_ids(&corpus.theory, trial, failure) == study.mistakes;
    shrink(runner, seed, failure, &may_try, &is_alike).await
}

/// The finding that `small` shows: what, when and where.
async fn with_evidence(
    runner: &Runner<'_>,
    corpus: &Corpus,
    study: &Study<'_>,
    small: &Rc<Trial>,
    rule: Option<Rule>,
    varies: bool,
) -> Result<Finding> {
    let (failure, failing) = (study.failure, study.failing(corpus, rule.as_ref()));
    let mistakes =
        [corpus.theory.label(small, failure), slip_mistakes(&corpus.singles, small, failure)]
            .concat();
    let (is_named, is_wrong_answer) = (!mistakes.is_empty(), failure == Failure::Content);
    let is_shared_corner = |fact: usize| {
        failing.iter().chain([small]).all(|trial| trial.input.facts()[fact].is_corner())
    };
    let mut finding = Finding {
        mistakes,
        is_near_fit: corpus.theory.is_near && !failure.is_slip() && is_named,
        when: Some(when(corpus, study, rule, small.input.facts())),
        is_corner: failing.len() >= LEAST_FAILURES
            && (0..small.input.facts().len()).any(is_shared_corner),
        ..Finding::bare(runner, small, failure)
    };

    // A wrong answer that a known mistake explains seldom has a line to quote.
    let is_explained = is_wrong_answer && is_named && !finding.is_near_fit;
    if !(is_explained && runner.options.is_brief) {
        finding.place = tested_place(runner, corpus, study.ledger, small, failure).await?;
    }
    if is_wrong_answer && !is_explained && !varies {
        finding.inside = look_inside(runner, small).await?;
    }
    if is_wrong_answer && !is_named && !varies {
        if let Some((mistake, suspect)) = mistake_shown_by_a_patch(runner, corpus, &failing).await?
        {
            finding.mistakes.push(mistake);
            finding.place = finding.place.or(suspect);
        } else if !finding.has_sharp_rule() {
            finding.asymmetry = asymmetry(runner, corpus, &failing).await?;
        }
    }
    // Beside a named mistake, what only small failures share adds nothing.
    let adds = |shape: &Likeness| {
        finding.mistakes.is_empty()
            || !matches!(shape, Likeness::Output { share: Share::Smallest, .. })
    };
    finding.shape = match failure {
        Failure::Slip(_) => None,
        _ if varies => Some(Likeness::Varies),
        _ => likeness(small, &failing).filter(adds),
    };
    Ok(finding)
}
