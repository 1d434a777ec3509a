//! Turns what a hunt has gathered into a report.

use std::collections::BTreeSet;

use finalist_words::later;

use crate::evidence::incident::Trouble;
use crate::evidence::warning::warnings;
use crate::lab::Result;
use crate::ledger::{Ledger, MOST_SHOWN};
use crate::place::Place;
use crate::report::Note;
use crate::runner::Runner;
use crate::source::pause;
use crate::trial::Failure;
use crate::{Checks, Finding, Report};

const MOST_NOTED_LINES: usize = 3;
/// A judge may be so many times slower than this machine.
const SLOWER_JUDGE: u32 = 2;

/// `own` runs the learner's program as it is, and `last` the copy on which the hunt ended.
pub async fn conclude(own: &Runner<'_>, last: &Runner<'_>, ledger: Ledger) -> Result<Report> {
    let subject = &own.subject;
    let mut notes = Vec::from_iter(subject.notes.iter().cloned().map(Note::Worded));
    notes.extend(lines_worth_a_look(last, &ledger).into_iter().map(Note::Place));
    let is_blocked = ledger.findings().iter().any(|finding| finding.failure == Failure::Blocker);
    let mut findings = ledger.into_ranked();
    let lacks_a_line = |finding: &Finding| {
        matches!(finding.failure, Failure::Crash | Failure::Runaway)
            && finding.place.is_none()
            && finding.mistakes.is_empty()
    };
    notes.extend(match own.lab.checks(subject) {
        Checks::Traps => Some(Note::NoSanitizers),
        Checks::TrapsAsFallback => Some(Note::Worded(later!("sanitizers-do-not-start"))),
        _ if subject.source.is_none() && findings.iter().any(lacks_a_line) => Some(Note::NoSource),
        _ => None,
    });
    let (slowest, limit) = (last.slowest(), own.options.limits.time);
    if findings.is_empty() && SLOWER_JUDGE * slowest > limit {
        notes.push(Note::NearLimit(slowest, limit));
    }
    let has_more = findings.len() > MOST_SHOWN;
    while findings.len() > MOST_SHOWN {
        // A slip of layout never crowds out a wrong answer.
        let layout = findings.iter().rposition(|finding| finding.failure == Failure::Layout);
        findings.remove(layout.unwrap_or(findings.len() - 1));
    }
    notes.extend(may_share_a_cause(&findings).then_some(Note::MayShareACause));
    notes.extend(has_more.then_some(Note::MoreFindings));
    for finding in findings.iter_mut().filter(|finding| finding.is_behind && !is_blocked) {
        if !finding.symptom.is_death() {
            // There is no need to speak of a copy if the program itself does the same.
            let run = own.run_unjudged(&finding.input).await?;
            finding.is_behind = run.death.is_some() || run.stdout != finding.output;
        }
    }
    if own.task().is_opaque() {
        // Nothing is known of what else such a task allows, or of which inputs are small.
        for finding in &mut findings {
            finding.when.take_if(|when| when.speaks_of_the_smallest());
        }
    }
    let searched = last.corpus.searched();
    Ok(Report {
        files: searched.files,
        cases: searched.cases,
        untried: Vec::new(),
        slowest,
        findings,
        fix: None,
        notes,
        heaviest: None,
        tested: Vec::new(),
        vocabulary: own.task().knowledge().vocabulary(),
        is_opaque: own.task().is_opaque(),
    })
}

/// Two failures have causes of their own if one outlives the other's mend, or if both are named.
/// So has the layout of a right answer.
fn may_share_a_cause(findings: &[Finding]) -> bool {
    let open = Vec::from_iter(findings.iter().filter(|finding| !finding.is_settled()));
    let is_plain_slip = |finding: &&Finding| {
        finding.is_slip && !finding.mistakes.is_empty()
            || finding.failure == Failure::Layout && finding.wrong_too.is_none()
    };
    let others = Vec::from_iter(open.into_iter().filter(|finding| !is_plain_slip(finding)));
    others.len() > 1 && others.iter().any(|finding| finding.mistakes.is_empty())
}

/// Suspicious lines, though nothing shows that they cause a failure.
fn lines_worth_a_look(runner: &Runner<'_>, ledger: &Ledger) -> Vec<Place> {
    let Some(source) = runner.source() else { return Vec::new() };
    let has_unknown_cause = ledger
        .open_findings()
        .any(|finding| finding.failure != Failure::Layout && finding.mistakes.is_empty());
    let warned = warnings(&runner.subject.warnings, source)
        .into_iter()
        .filter(|warning| has_unknown_cause && warning.is_worth_a_look());
    let mut tolerated = Vec::from_iter(ledger.tolerated().iter().map(|(incident, _)| incident));
    // A bad index comes with its value, so it is the better account of a line.
    tolerated
        .sort_by_key(|incident| (incident.trouble != Trouble::BadIndex, incident.trouble as u8));
    tolerated.dedup_by_key(|incident| incident.trouble);
    // One bad index shows at many lines, and in several ways.
    let is_told =
        ledger.open_findings().any(|it| it.place.as_ref().and_then(Place::trouble).is_some());
    tolerated.retain(|incident| !is_told || incident.trouble == Trouble::Overflow);
    let tolerated =
        tolerated.into_iter().filter_map(|incident| Place::of_incident(source, incident));

    let mut quoted = BTreeSet::from_iter(ledger.findings().iter().filter_map(Finding::line));
    let places = tolerated
        .chain(warned.map(|warning| Place::of_warning(source, &warning)))
        .chain(pause(source));
    places.filter(|place| quoted.insert(place.line)).take(MOST_NOTED_LINES).collect()
}
