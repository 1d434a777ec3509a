//! What a hunt has concluded so far. Each fault is told once, however many ways it shows.

use crate::evidence::incident::Incident;
use crate::evidence::rule::Rule;
use crate::finding::When;
use crate::input::Input;
use crate::runner::Runner;
use crate::theory::Theory;
use crate::trial::{Failure, Trial};
use crate::{Diagnosis, Finding};

/// A report shows no more than so many findings.
pub const MOST_SHOWN: usize = 3;
/// A few more are looked into, because a later one may deserve to be shown first.
const MOST_KEPT: usize = MOST_SHOWN + 2;
/// Fewer failures than this, just beside a rule, are most likely that rule's fault too.
pub const FEW_STRAYS: usize = 4;

#[derive(Default)]
pub struct Ledger {
    findings: Vec<Finding>,
    /// The failures about which there is no more to learn.
    closed: Vec<Failure>,
    /// The known mistakes that predict the runs on single cases.
    pub theory: Theory,
    /// What the checked build reports of inputs that the program gets right.
    tolerated: Vec<(Incident, Input)>,
    /// A fault was mended, but there is no going on with the copy.
    pub is_final: bool,
}

impl Ledger {
    /// Keeps `finding`, unless it may well be an earlier fault that shows in another way.
    pub fn record(&mut self, finding: impl Into<Option<Finding>>) {
        let Some(finding) = finding.into() else { return };
        let is_told = match finding.when {
            _ if finding.failure == Failure::Blocker => false,
            Some(When::AtOnce | When::Always { .. } | When::Rule(..) | When::Often { .. }) => {
                return self.merge(finding);
            }
            Some(When::AsWritten) => false,
            Some(When::Sometimes { .. }) => {
                self.close(finding.failure);
                false
            }
            Some(When::Slow(_)) => {
                self.close(finding.failure);
                // A search that is wrong for no known reason may be slow for the same one.
                self.open_findings().any(is_wrong_for_no_known_reason)
            }
            None if finding.failure == Failure::Runaway => {
                self.close(finding.failure);
                // Nothing is known of this time-out, so any fault that is still there may be its cause.
                self.open_findings().any(|old| !old.is_slip)
            }
            Some(When::AfterOthers(_)) => {
                // A program that has lost its place in the input goes wrong in every way at once.
                finding.line().is_some_and(|line| self.quotes(line))
                    || finding.has_an_answer_too_many()
                        && self.open_findings().any(Finding::has_an_answer_too_many)
            }
            None => {
                finding.line().is_some_and(|line| self.quotes(line)) || self.has(finding.failure)
            }
        };
        if !is_told {
            self.findings.push(finding);
        }
    }

    /// For a finding about single cases, which can be compared with others by its rule.
    fn merge(&mut self, mut finding: Finding) {
        // One unknown mistake can look a little like several known ones.
        let is_second_guess =
            finding.is_near_fit && self.open_findings().any(|old| old.is_near_fit);
        if is_second_guess && !finding.has_sharp_rule() {
            return self.close(finding.failure);
        }
        let names_new_mistake = finding.mistakes.iter().any(|mistake| !self.names(mistake));
        if let Some(When::Rule(pattern)) = &finding.when
            && names_new_mistake
            && !pattern.counts().is_sharp()
        {
            // Beside a named mistake, a loose rule only distracts.
            let all = pattern.counts().all();
            finding.when = Some(When::Often { failed: all.failed, tried: all.tried });
        }
        let earlier =
            self.findings.iter().position(|old| !names_new_mistake && repeats(&finding, old));
        // With no rule or mistake to set it apart, a further failure would look just the same.
        let is_vague = !names_new_mistake && finding.rule().is_none();
        if earlier.is_some() || finding.is_slip || is_vague {
            self.close(finding.failure);
        }
        match earlier.map(|index| &mut self.findings[index]) {
            Some(earlier) => earlier.place = earlier.place.take().or(finding.place),
            None => self.findings.push(finding),
        }
    }

    /// Goes on to a copy in which the cause of `mended` is gone. Of what was concluded since the
    /// last such copy, only the `untouched` findings still stand.
    pub fn begin_again(&mut self, mended: Finding, untouched: Vec<Finding>) {
        let settled = std::mem::take(&mut self.findings).into_iter().filter(Finding::is_settled);
        *self = Self {
            findings: settled.chain([mended]).chain(untouched).collect(),
            ..Self::default()
        };
    }

    /// Keeps the first input for each trouble at each line.
    pub fn tolerate(&mut self, incidents: Vec<(Incident, Input)>) {
        let key = |incident: &Incident| (incident.trouble, incident.lines[0]);
        for (incident, input) in incidents {
            if self.tolerated.iter().all(|(old, _)| key(old) != key(&incident)) {
                self.tolerated.push((incident, input));
            }
        }
    }

    pub fn tolerated(&self) -> &[(Incident, Input)] {
        &self.tolerated
    }

    /// Gives up on `failure`: there is no more to learn about it.
    pub fn close(&mut self, failure: Failure) {
        self.closed.push(failure);
    }

    pub fn is_closed(&self, failure: Failure) -> bool {
        self.closed.contains(&failure)
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Those whose faults the present copy still has.
    pub fn open_findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !finding.is_settled())
    }

    pub const fn is_empty(&self) -> bool {
        self.findings.is_empty()
    }

    /// Whether one more failure may be looked into. The first always is.
    pub fn has_room(&self, runner: &Runner<'_>) -> bool {
        self.is_empty() || self.findings.len() < MOST_KEPT && !runner.clock.end.is_past()
    }

    pub fn about(&self, failure: Failure) -> impl Iterator<Item = &Finding> {
        self.open_findings().filter(move |finding| finding.failure == failure)
    }

    pub fn has(&self, failure: Failure) -> bool {
        self.about(failure).next().is_some()
    }

    pub fn names(&self, mistake: &Diagnosis) -> bool {
        self.findings
            .iter()
            .flat_map(|finding| &finding.mistakes)
            .any(|named| named.id == mistake.id)
    }

    pub fn quotes(&self, line: usize) -> bool {
        self.findings.iter().any(|finding| finding.line() == Some(line))
    }

    pub fn rules(&self, failure: Failure) -> impl Iterator<Item = &Rule> {
        self.about(failure).filter_map(Finding::rule)
    }

    /// Whether `trial`, of a single case, shows `failure` for a reason that has not been told.
    pub fn is_untold(&self, trial: &Trial, failure: Failure) -> bool {
        if !trial.shows(failure) || self.is_closed(failure) {
            return false;
        }
        let label = self.theory.label(trial, failure);
        if !label.is_empty() {
            return label.iter().any(|mistake| !self.names(mistake));
        }
        // A case that is too large for the model cannot be told from the mistakes already named.
        let may_be_named =
            !trial.input.is_modelled() && self.about(failure).any(|old| !old.mistakes.is_empty());
        !may_be_named && !self.rules(failure).any(|rule| rule.holds(trial.input.facts()))
    }

    /// What was put out of the way comes first, and then what a judge is the likeliest to meet and mind.
    pub fn into_ranked(mut self) -> Vec<Finding> {
        self.findings.sort_by_key(|finding| match finding.failure {
            _ if finding.is_settled() => None,
            failure => {
                Some((failure == Failure::Unsafe, finding.is_corner, failure == Failure::Layout))
            }
        });
        self.findings
    }
}

fn is_wrong_for_no_known_reason(finding: &Finding) -> bool {
    finding.failure == Failure::Content && finding.mistakes.is_empty() && !finding.has_sharp_rule()
}

fn repeats(new: &Finding, old: &Finding) -> bool {
    let has_same_rule = old.rule().zip(new.rule()).is_some_and(|(old, new)| old.is_like(new));
    let is_covered = old.rule().is_some_and(|rule| rule.holds(&new.facts));
    match (old.line(), new.line()) {
        _ if old.is_settled() => false,
        (Some(old_line), Some(line)) => old_line == line || has_same_rule && !new.is_slip,
        _ if new.is_slip || old.is_slip => {
            let is_stray = |failed| failed < FEW_STRAYS || !old.is_slip && new.mistakes.is_empty();
            is_covered && matches!(new.when, Some(When::Often { failed, .. }) if is_stray(failed))
        }
        (_, Some(_)) => has_same_rule && old.mistakes.is_empty(),
        (_, None) => {
            // What fails only in a corner is no account of a failure on an ordinary input.
            let may_be_the_same = old.failure == new.failure && (new.is_corner || !old.is_corner);
            has_same_rule || !new.has_sharp_rule() && (is_covered || may_be_the_same)
        }
    }
}
