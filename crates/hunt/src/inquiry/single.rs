//! Turns the failure of one case into a finding: shrunk, confirmed, and with its evidence.

use std::rc::Rc;

use finalist_problem::Problem;

use super::Inquiry;
use super::shrink::Shrunk;
use super::when::{RARE, likeness};
use crate::evidence::rule::Rule;
use crate::evidence::slip::{SlipKind, without_noise};
use crate::finding::{Likeness, Share};
use crate::tester::Trials;
use crate::trial::{Class, Trial};
use crate::{Diagnosis, Finding, Lab, Stopped};

/// One way to fail, to be told from the others.
pub(super) struct Study {
    class: Class,
    /// The known mistakes behind it. With none, it is about the failures that none explains.
    ids: Vec<&'static str>,
    /// The facts are those of the right answer, so they do not fit the layout of a wrong one.
    needs_right_answers: bool,
}

fn ids(label: Vec<Diagnosis>) -> Vec<&'static str> {
    label.into_iter().map(|mistake| mistake.id).collect()
}

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    /// Whether `trial` fails in the way under study, clearly does not, or tells nothing.
    pub(super) fn judge(&self, study: &Study, trial: &Trial<P>) -> Option<bool> {
        let is_alike = || {
            let own = ids(self.label(trial, study.class));
            own.is_empty() == study.ids.is_empty() && study.ids.iter().all(|id| own.contains(id))
        };
        if study.needs_right_answers && trial.symptom.is_some() {
            None
        } else if trial.clears(study.class) {
            Some(false)
        } else {
            (self.is_open(trial, study.class) && is_alike()).then_some(true)
        }
    }

    /// The single cases that fail in the way under study, and of which `rule` holds.
    pub(super) fn failing(&self, study: &Study, rule: Option<&Rule>) -> Trials<P> {
        let is_inside = |trial: &Trial<P>| rule.is_none_or(|rule| rule.holds(trial.facts()));
        let fails = |trial: &&Rc<_>| self.judge(study, trial) == Some(true) && is_inside(trial);
        self.singles.iter().filter(fails).cloned().collect()
    }

    /// With `is_given`, the finding must be about `seed`. Otherwise it is about the commonest
    /// failure that is like it.
    pub(super) async fn explain_single(
        &mut self,
        mut seed: Rc<Trial<P>>,
        class: Class,
        is_given: bool,
    ) -> Result<(), Stopped> {
        let mut study = Study {
            class,
            ids: ids(self.label(&seed, class)),
            needs_right_answers: matches!(class, Class::Slip(_)) && seed.symptom.is_none(),
        };
        let was_rare = self.singles.iter().filter(|trial| trial.shows(class)).count() < RARE;
        let rule = self.find_rule(&study, is_given.then(|| seed.facts())).await?;
        let size = |trial: &Rc<Trial<P>>| {
            let mistakes = self.label(trial, class).len();
            (mistakes, trial.classes().count(), trial.is_corner(), trial.file.size())
        };
        let smallest = self.failing(&study, rule.as_ref()).into_iter().min_by_key(size);
        seed = smallest.filter(|_| !is_given).unwrap_or(seed);

        let shrunk = self.shrink_alike(&seed, &study, rule.as_ref()).await?;
        let small = self.confirm(&shrunk.smallest).await?;
        if !small.shows(class) {
            self.singles.retain(|single| !Rc::ptr_eq(single, &seed));
            return self.explain_slowness(&seed).await;
        }
        let passing = shrunk.neighbours.into_iter().filter(|trial| trial.clears(class));
        self.singles.extend(passing.filter(|_| rule.is_some()));
        self.singles.push(small.clone());
        if was_rare && self.theory.is_empty() && !matches!(class, Class::Slip(_) | Class::Unsafe) {
            // A rare failure has only now been seen often enough to name it.
            self.fit_theory().await?;
            study.ids = ids(self.label(&small, class));
        }

        let mut finding = self.with_evidence(&small, &study, rule).await?;
        if small.timed_out() && shrunk.is_least {
            finding.shape = Some(Likeness::NeverEnds);
        }
        self.record(class, finding, small.facts());
        Ok(())
    }

    /// Shrinks `seed` without drifting to another fault, which corners are apt to have.
    async fn shrink_alike(
        &mut self,
        seed: &Rc<Trial<P>>,
        study: &Study,
        rule: Option<&Rule>,
    ) -> Result<Shrunk<P>, Stopped> {
        let (class, is_named) = (study.class, !study.ids.is_empty());
        let (is_clear, theory) = (self.clear_of_known_faults(class), self.theory.clone());
        let may_corner = seed.is_corner()
            || rule.is_some()
            || is_named
            || self.singles.iter().all(|trial| !trial.clears(class));
        let may_try = |case: &P::Case| {
            let facts = (P::CLUES.facts)(case);
            let conditions = rule.iter().flat_map(|rule| &rule.0);
            conditions.filter(|condition| condition.is_flag()).all(|flag| flag.holds(&facts))
                && (may_corner || !facts.iter().any(|fact| fact.is_corner()))
                && (is_named || is_clear(case))
        };
        let is_alike = |trial: &Trial<P>| {
            matches!(class, Class::Slip(_) | Class::Unsafe) || ids(theory.label(trial)) == study.ids
        };
        self.shrink(seed, class, &may_try, &is_alike).await
    }

    /// The finding that `small` shows: what, when and where.
    async fn with_evidence(
        &mut self,
        small: &Rc<Trial<P>>,
        study: &Study,
        rule: Option<Rule>,
    ) -> Result<Finding, Stopped> {
        let (class, failing) = (study.class, self.failing(study, rule.as_ref()));
        let mut finding = self.bare_finding(small, class);
        finding.mistakes = [self.label(small, class), self.slip_mistakes(small, class)].concat();
        let is_named = !finding.mistakes.is_empty();
        finding.is_near_fit = self.theory.is_near && !finding.is_slip && is_named;
        finding.when = Some(self.when(study, rule, small.facts()));
        let is_shared_corner = |fact: usize| {
            failing.iter().chain([small]).all(|trial| trial.facts()[fact].is_corner())
        };
        finding.is_corner = failing.len() >= 5 && (0..small.facts().len()).any(is_shared_corner);
        // A wrong answer that a known mistake explains seldom has a line to quote.
        let is_plain = class == Class::Content && is_named && !finding.is_near_fit;
        if !(is_plain && self.tester.options.is_brief) {
            finding.place = self.locate(small, class).await?.0;
        }
        if class == Class::Content {
            self.experiment(&mut finding, &failing).await?;
        }
        // Beside a named mistake, what only small failures share adds nothing.
        let adds = |shape: &Likeness| {
            finding.mistakes.is_empty()
                || !matches!(shape, Likeness::Output { share: Share::Smallest, .. })
        };
        finding.shape = match class {
            Class::Slip(_) => None,
            Class::Content if self.varies => Some(Likeness::Varies),
            _ => likeness(small, &failing.iter().map(Rc::as_ref).collect::<Vec<_>>()).filter(adds),
        };
        Ok(finding)
    }

    /// The habit or the known mistake of layout behind a slip.
    pub(super) fn slip_mistakes(&self, trial: &Trial<P>, class: Class) -> Vec<Diagnosis> {
        let Some(slip) = trial.slip(class) else { return Vec::new() };
        let SlipKind::Layout(layout) = slip.kind else {
            return Vec::from_iter(slip.habit(&trial.file.text));
        };
        let readable = || {
            self.singles
                .iter()
                .map(Rc::as_ref)
                .filter(|single| single.answered() && !single.died())
                .chain([trial])
        };
        let fits = |mistake: &&finalist_problem::Mistake<P::Case>| {
            readable().all(|trial| {
                mistake.could_lay_out(
                    layout,
                    &trial.file.cases,
                    &without_noise(
                        &trial.run.stdout,
                        &(P::CLUES.read)(&trial.file.cases, &trial.run.stdout),
                    ),
                )
            })
        };
        let is_usual = readable().filter(|trial| trial.shows(class)).nth(3).is_some();
        P::MISTAKES
            .iter()
            .filter(|_| is_usual)
            .filter(fits)
            .map(|mistake| Diagnosis::of(mistake.id, mistake.hint))
            .collect()
    }
}
