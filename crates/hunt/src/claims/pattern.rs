//! That the failing cases are those of which a rule holds.

use crate::evidence::rule::{Counts, Example, Rule};

/// Another fault may fail a twin, so a rule of one clause needs only most of them to pass. A second
/// clause is far more often chance, so then so many must pass for each that fails.
const PASSES_PER_FAILURE: usize = 3;

/// For one clause of a rule: how the cases fared that are as near as can be to the one that is
/// shown, but of which that clause alone does not hold.
#[derive(Clone, Copy, Default)]
pub struct Twins {
    pub passed: usize,
    pub failed: usize,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    rule: Rule,
    counts: Counts,
}

pub enum Refuted {
    /// Without the clause at this index, the shown case fails all the same.
    Clause(usize),
    Wholly,
}

impl Pattern {
    /// The claim for a `rule` that holds of the shown case, which has `twins` for each clause.
    pub fn of(rule: &Rule, twins: &[Twins], examples: &[Example<'_>]) -> Result<Self, Refuted> {
        let matters = |&Twins { passed, failed }: &Twins| {
            passed > failed && (passed >= PASSES_PER_FAILURE * failed || rule.0.len() == 1)
        };
        if let Some(idle) = twins.iter().rposition(|twins| !matters(twins)) {
            return Err(if rule.0.len() > 1 { Refuted::Clause(idle) } else { Refuted::Wholly });
        }
        let counts = rule.counts(examples);
        counts.is_telling().then(|| Self { rule: rule.clone(), counts }).ok_or(Refuted::Wholly)
    }

    pub const fn rule(&self) -> &Rule {
        &self.rule
    }

    pub const fn counts(&self) -> Counts {
        self.counts
    }
}
