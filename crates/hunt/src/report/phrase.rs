//! A finding in a few words, for a table.

use finalist_words::say;

use super::words;
use crate::finding::When;
use crate::place::Remark;
use crate::{Finding, Report, Symptom};

impl Report {
    /// A phrase for each known mistake of `finding`, or else one for its line or its inputs.
    pub fn phrases(&self, finding: &Finding) -> Vec<String> {
        if !finding.mistakes.is_empty() {
            return finding.mistakes.iter().map(|mistake| mistake.phrase.to_string()).collect();
        }
        let at_a_line = finding.place.as_ref().map(|place| {
            let told = match &place.remark {
                Remark::Trouble { trouble, .. } => say!(words::trouble(*trouble)),
                remark => words::remark(remark),
            };
            say!("phrase-line", line = place.line, remark = first_clause(&told))
        });
        let by_inputs = || match (&finding.symptom, &finding.when) {
            (Symptom::PresentationError(_), _) => Some(say!("phrase-layout")),
            _ if finding.is_slip => Some(say!("phrase-wording")),
            (Symptom::Unsafe, _) => Some(say!("phrase-unsafe")),
            (_, Some(When::AfterOthers { .. })) => Some(say!("phrase-after-others")),
            (_, Some(When::Sometimes { .. })) => Some(say!("phrase-sometimes")),
            (_, Some(When::AtOnce | When::Always { .. })) => Some(say!("phrase-always")),
            (_, Some(When::Rule(pattern))) if finding.has_sharp_rule() => {
                Some(say!("phrase-rule", rule = self.vocabulary.rule(pattern.rule())?))
            }
            _ => None,
        };
        Vec::from_iter(at_a_line.or_else(by_inputs))
    }
}

/// The first sentence of `text`, as it would stand inside another.
fn first_clause(text: &str) -> String {
    let first = text.split(". ").flat_map(|part| part.split('。')).next().unwrap_or(text);
    let mut clause = first.trim_end_matches('.').to_owned();
    if let Some(initial) = clause.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    clause
}
