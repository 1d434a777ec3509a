//! Turns what a hunt has gathered into a report.

use std::collections::BTreeSet;

use crate::corpus::Corpus;
use crate::evidence::warning::warnings;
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

pub fn conclude(runner: &Runner<'_>, corpus: &Corpus, ledger: Ledger) -> Report {
    let (subject, mut findings) = (&runner.subject, ledger.into_ranked());
    let mut notes = Vec::from_iter(subject.notes.iter().cloned().map(Note::Worded));
    notes.extend(lines_worth_a_look(runner, corpus, &findings).into_iter().map(Note::Place));
    let lacks_a_line = |finding: &Finding| {
        matches!(finding.failure, Failure::Crash | Failure::Runaway)
            && finding.place.is_none()
            && finding.mistakes.is_empty()
    };
    if subject.checks == Checks::Traps {
        notes.push(Note::NoSanitizers);
    } else if subject.source.is_none() && findings.iter().any(lacks_a_line) {
        notes.push(Note::NoSource);
    }
    let (slowest, limit) = (runner.slowest(), runner.options.limits.time);
    if findings.is_empty() && SLOWER_JUDGE * slowest > limit {
        notes.push(Note::NearLimit(slowest, limit));
    }
    if findings.len() > MOST_SHOWN {
        notes.push(Note::MoreFindings(findings.len() - MOST_SHOWN));
    }
    while findings.len() > MOST_SHOWN {
        // A slip of layout never crowds out a wrong answer.
        let layout = findings.iter().rposition(|finding| finding.failure.is_layout());
        findings.remove(layout.unwrap_or(findings.len() - 1));
    }
    Report {
        files: corpus.searched.files,
        cases: corpus.searched.cases,
        untried: Vec::new(),
        slowest,
        findings,
        notes,
        tested: Vec::new(),
        vocabulary: corpus.task.knowledge().vocabulary(),
    }
}

/// Suspicious lines, though nothing shows that they cause a failure.
fn lines_worth_a_look(runner: &Runner<'_>, corpus: &Corpus, findings: &[Finding]) -> Vec<Place> {
    let Some(source) = runner.source() else { return Vec::new() };
    let has_unknown_cause = findings.iter().any(|Finding { failure, mistakes, .. }| {
        !failure.is_layout() && *failure != Failure::Blocker && mistakes.is_empty()
    });
    let warned = warnings(&runner.subject.warnings, source).into_iter();
    let warned =
        warned.filter(|warning| has_unknown_cause || warning.is_sure && !findings.is_empty());
    let mut tolerated = Vec::from_iter(corpus.tolerated.iter().map(|(incident, _)| incident));
    tolerated.sort_by_key(|incident| incident.trouble as u8);
    tolerated.dedup_by_key(|incident| incident.trouble);
    let tolerated =
        tolerated.into_iter().filter_map(|incident| Place::of_incident(source, incident));

    let mut quoted = BTreeSet::from_iter(findings.iter().filter_map(Finding::line));
    let places = tolerated
        .chain(warned.map(|warning| Place::of_warning(source, warning)))
        .chain(pause(source));
    places.filter(|place| quoted.insert(place.line)).take(MOST_NOTED_LINES).collect()
}
