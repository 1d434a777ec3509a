//! The sentences on what the failing cases and their outputs share.

use finalist_problem::Problem;
use finalist_problem::clues::Words;
use finalist_words::{Catalogue, say};

use super::words::sentences;
use crate::Finding;
use crate::evidence::rule::{Bound, Condition, Counts, Rule};
use crate::finding::{Likeness, Share, When};

/// What a report keeps of its problem: the words for its cases, facts and shapes.
#[derive(Clone, Copy, Debug)]
pub struct Kit {
    words: fn() -> &'static Catalogue,
    noun: &'static str,
    mistake_phrase: fn(&str) -> String,
}

impl Kit {
    pub const fn of<P: Problem>() -> Self {
        Self { words: P::CLUES.words, noun: P::CLUES.noun, mistake_phrase: P::CLUES.mistake_phrase }
    }

    fn say(self, id: &str, arguments: &[(&str, String)]) -> String {
        (self.words)().say(id, arguments)
    }

    /// `None` if there is too little to tell.
    pub fn when(self, finding: &Finding) -> Option<String> {
        let cases = self.cases(finding)?;
        let outputs = finding.shape.as_ref().map(|shape| self.outputs(shape, finding));
        let asymmetry = finding.asymmetry.map(|id| self.say(id, &[]));
        Some(sentences(cases, outputs.into_iter().chain(asymmetry)))
    }

    /// A known mistake or habit in a few words.
    pub fn mistake(self, id: &str) -> String {
        let habit = Some(say!("habit-phrase", id)).filter(|phrase| !phrase.is_empty());
        habit.unwrap_or_else(|| (self.mistake_phrase)(id))
    }

    pub fn rule(self, rule: &Rule) -> Option<String> {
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
            When::Always { tried: ..10 } => say!("when-smallest", noun),
            When::Always { tried } => say!("when-always", tried, noun),
            When::Rule(rule, Counts { inside, outside }) => {
                let rule = self.rule(rule)?;
                let inside = match *inside {
                    [0, tried] => say!("inside-none", tried, noun, rule),
                    [failed, tried] if failed == tried => say!("inside-all", tried, noun, rule),
                    [failed, tried] => say!("inside-some", failed, tried, noun, rule),
                };
                let outside = match *outside {
                    [0, tried] => say!("outside-none", tried),
                    [failed, tried] if failed == tried => say!("outside-all", tried),
                    [failed, tried] => say!("outside-some", failed, tried),
                };
                say!("when-rule", inside, outside)
            }
            When::AfterOthers { cases: 2, even_after_itself } => {
                let stops = matches!(finding.shape, Some(Likeness::StopsEarly));
                let after =
                    say!(if stops { "when-after-another" } else { "when-left-behind" }, noun);
                sentences(after, even_after_itself.then(|| say!("when-twice", noun)))
            }
            When::AfterOthers { cases, .. } => say!("when-after-many", others = cases - 1, noun),
            When::AsWritten => say!("when-as-written", noun),
            When::Sometimes { failed, runs } => say!("when-sometimes", failed, runs),
            When::Slow { passed, slowest } => {
                say!("when-slow", passed, noun, seconds = format!("{:.1}", slowest.as_secs_f64()))
            }
        })
    }

    fn outputs(self, likeness: &Likeness, finding: &Finding) -> String {
        match likeness {
            Likeness::Output { shape, share } => {
                let id = match share {
                    Share::All => "in-each-failure",
                    Share::Smallest => "in-each-small-failure",
                    Share::NearlyAll => "in-nearly-every-failure",
                };
                say!(id, shape = self.say(shape.id, &shape.arguments))
            }
            Likeness::NoOutput if !finding.mistakes.is_empty() => say!("prints-nothing"),
            Likeness::NoOutput => say!("prints-nothing-as-if"),
            Likeness::StopsEarly => say!("stops-early", noun = self.say(self.noun, &[])),
            Likeness::Varies => say!("varies"),
            Likeness::AfterTheAnswers => say!("after-the-answers"),
            Likeness::NeverEnds => say!("never-ends"),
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
