//! The sentences on what the failing cases and their outputs share.

use finalist_problem::clues::Words;
use finalist_words::say;

use super::words::sentences;
use crate::claims::dependence::{Cause, Dependence};
use crate::evidence::rule::{Bound, Condition, Rule, Score};
use crate::finding::{Counted, FEW_TRIED, Likeness, Share, When};
use crate::{Finding, Vocabulary};

impl Vocabulary {
    pub(super) fn say(self, id: &str, arguments: &[(&str, String)]) -> String {
        self.words.say(id, arguments)
    }

    /// `None` if there is too little to tell.
    pub(super) fn when(self, finding: &Finding) -> Option<String> {
        let cases = self.cases(finding)?;
        let outputs = finding.shape.as_ref().map(|shape| self.outputs(shape));
        let asymmetry = finding.asymmetry.as_ref().map(ToString::to_string);
        // What the outputs share was seen only where the rule holds, so the other cases come after it.
        let shared = outputs.into_iter().chain(asymmetry);
        Some(sentences(cases, shared.chain(self.others(finding)).chain(how_counted(finding))))
    }

    /// How the cases fare of which the rule does not hold.
    fn others(self, finding: &Finding) -> Option<String> {
        let Some(When::Rule(pattern)) = &finding.when else { return None };
        let noun = self.say(self.noun, &[]);
        Some(match pattern.counts().outside {
            Score { failed: 0, tried } => {
                let rough = pattern.has_rough_threshold().then(|| say!("rough-limit"));
                sentences(say!("outside-none", tried, noun), rough)
            }
            Score { failed, tried } => say!("outside-some", failed, tried, noun),
        })
    }

    pub(super) fn rule(self, rule: &Rule) -> Option<String> {
        let conditions = rule.0.iter().map(|condition| self.condition(condition));
        conditions.reduce(|one, other| say!("both", one, other))
    }

    fn cases(self, finding: &Finding) -> Option<String> {
        let noun = self.say(self.noun, &[]);
        Some(match finding.when.as_ref()? {
            When::Often { .. } if finding.shape.is_none() && finding.asymmetry.is_none() => {
                return None;
            }
            When::Often { failed, tried } => say!("when-often", failed, tried, noun),
            When::AtOnce | When::Always { tried: ..FEW_TRIED } => say!("when-smallest", noun),
            When::Always { tried } => say!("when-always", tried, noun),
            When::Rule(pattern) => {
                let rule = self.rule(pattern.rule())?;
                match pattern.counts().inside {
                    Score { failed, tried } if failed == tried => {
                        say!("inside-all", tried, noun, rule)
                    }
                    Score { failed, tried } => say!("inside-some", failed, tried, noun, rule),
                }
            }
            When::AfterOthers(dependence) => after_others(*dependence, finding, &noun),
            When::AsWritten => say!("when-as-written", noun),
            When::Sometimes { failed, runs } => say!("when-sometimes", failed, runs),
            When::Slow(slowness) => {
                let seconds = format!("{:.1}", slowness.slowest().as_secs_f64());
                say!("when-slow", passed = slowness.passed(), noun, seconds)
            }
        })
    }

    fn outputs(self, likeness: &Likeness) -> String {
        match likeness {
            Likeness::Output { shape, share } => {
                let id = match share {
                    Share::All => "in-each-failure",
                    Share::Smallest => "in-each-small-failure",
                    Share::NearlyAll => "in-nearly-every-failure",
                };
                say!(id, shape = self.say(shape.id, &shape.arguments))
            }
            Likeness::NoOutput => say!("prints-nothing"),
            Likeness::StopsEarly => say!("stops-early", noun = self.say(self.noun, &[])),
            Likeness::AnswersTooMany => say!("answers-too-many", noun = self.say(self.noun, &[])),
            Likeness::Varies => say!("varies"),
            Likeness::AfterTheAnswers => say!("after-the-answers"),
            Likeness::NeverEnds(_) => say!("never-ends"),
        }
    }

    fn condition(self, &Condition { words, bound, .. }: &Condition) -> String {
        let amount = match bound {
            Bound::AtLeast(amount) => say!("at-least", amount),
            Bound::AtMost(amount) => say!("at-most", amount),
            Bound::Exactly(amount) => say!("exactly", amount),
        };
        let (Words::Flag(id) | Words::Amount(id)) = words;
        self.say(id, &[("amount", amount)])
    }
}

fn how_counted(finding: &Finding) -> Vec<String> {
    let counts_other_failures = match &finding.when {
        Some(When::Rule(pattern)) => pattern.counts().outside.failed > 0,
        Some(When::Often { .. }) => true,
        Some(When::Always { tried: FEW_TRIED.. }) => false,
        _ => return Vec::new(),
    };
    let Counted { left_out, forgives_slips, is_on_a_copy } = finding.counted;
    let remarks = [
        (left_out > 0).then(|| say!("left-out", count = left_out)),
        (forgives_slips && counts_other_failures).then(|| say!("slips-forgiven")),
        // Otherwise the whole finding is said to be about the copy.
        (is_on_a_copy && !finding.is_behind).then(|| say!("counted-on-a-copy")),
    ];
    remarks.into_iter().flatten().collect()
}

fn after_others(dependence: Dependence, finding: &Finding, noun: &str) -> String {
    // A later case may be there only to show where the faulty answer ends.
    let before_the_fault = finding.symptom.fault().and_then(|fault| fault.case.checked_sub(1));
    let others = before_the_fault.filter(|count| (1..dependence.cases()).contains(count));
    let others = others.unwrap_or(dependence.cases() - 1);
    let together = say!("when-after-others", others, noun);
    let advice = match dependence.cause() {
        Cause::Follower => return say!("when-before-another", noun),
        // That sentence says all there is to say.
        _ if matches!(finding.shape, Some(Likeness::StopsEarly)) => Vec::new(),
        Cause::Names => vec![say!("when-named-so", noun)],
        Cause::Position => vec![say!("when-as-alone", noun)],
        Cause::BlankLines => vec![say!("when-parted")],
        Cause::Leftover { fails_repeated, passes_reversed } => {
            let reversed = passes_reversed.then(|| say!("when-reversed"));
            let repeated = fails_repeated.then(|| say!("when-twice", noun));
            reversed.into_iter().chain(repeated).chain([say!("when-left-behind", noun)]).collect()
        }
        Cause::Number => vec![say!("when-grows", noun)],
        Cause::Misread | Cause::Unknown => Vec::new(),
    };
    sentences(together, advice)
}
