//! That the failing cases are those of which a rule holds.

use std::rc::Rc;

use crate::evidence::rule::{Condition, Counts, Example, MOSTLY, Rule};
use crate::trial::Trial;

/// Another fault may fail a twin, so a rule of one clause needs only most of them to pass. A second
/// clause is far more often chance, so then so many must pass for each that fails.
const PASSES_PER_FAILURE: usize = 3;
const LEAST_PASSES: usize = 2;
/// What holds of this share of all cases goes with nearly any failure of a larger one. So it must
/// foretell failure at this rate.
const BROAD_SHARE: f64 = 2.0 / 3.0;
const LEAST_BROAD_RATE: f64 = 0.97;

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
    /// The claim for a `rule` that holds of the shown case. The `twins` are runs of that case with
    /// a small change, each with whether it fails in the same way.
    pub fn of(
        rule: &Rule,
        twins: &[(Rc<Trial>, bool)],
        examples: &[Example<'_>],
    ) -> Result<Self, Refuted> {
        let matters = |clause: &Condition| {
            let own =
                twins.iter().filter(|(twin, _)| rule.holds_but_for(clause, twin.input.facts()));
            let failed = own.clone().filter(|(_, fails)| *fails).count();
            let passed = own.count() - failed;
            passed > failed
                && (passed >= (PASSES_PER_FAILURE * failed).max(LEAST_PASSES) || rule.0.len() == 1)
        };
        if let Some(idle) = rule.0.iter().rposition(|clause| !matters(clause)) {
            return Err(if rule.0.len() > 1 { Refuted::Clause(idle) } else { Refuted::Wholly });
        }
        let counts = rule.counts(examples);
        // Where few cases fail, any threshold below the least of them seems to hold.
        let is_firm = counts.inside.rate() >= MOSTLY || rule.0.iter().all(Condition::is_flag);
        let is_broad = counts.inside.tried as f64 > BROAD_SHARE * counts.all().tried as f64;
        let is_a_proxy = is_broad && counts.inside.rate() < LEAST_BROAD_RATE;
        (is_firm && !is_a_proxy && counts.is_telling())
            .then(|| Self { rule: rule.clone(), counts })
            .ok_or(Refuted::Wholly)
    }

    /// Whether it has a threshold beyond which some cases pass. Then the amount is not the cause,
    /// and the threshold is only the least at which the cause happened to be met.
    pub fn has_rough_threshold(&self) -> bool {
        let inside = self.counts.inside;
        inside.failed < inside.tried && !self.rule.0.iter().all(Condition::is_flag)
    }

    pub const fn rule(&self) -> &Rule {
        &self.rule
    }

    pub const fn counts(&self) -> Counts {
        self.counts
    }
}
