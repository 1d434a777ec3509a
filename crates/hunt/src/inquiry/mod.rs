//! The course of a hunt: step past what hides everything, survey single cases, explain each
//! distinct failure, and search on in whole files.
//!
//! Only the later rounds of that search depend on the seed, so a cause does not.

mod blockers;
mod experiment;
mod explain;
mod place;
mod record;
mod search;
mod several;
mod shrink;
mod single;
mod sweep;
mod unsteady;
mod when;

use std::collections::VecDeque;
use std::rc::Rc;

use finalist_problem::clues::Fact;
use finalist_problem::{Mode, Problem, answer_text, input_text};

use crate::evidence::incident::Incident;
use crate::evidence::rule::Rule;
use crate::evidence::slip::SlipKind;
use crate::evidence::theory::Theory;
use crate::evidence::warning::warnings;
use crate::finding::{Note, When};
use crate::report::when::Kit;
use crate::tester::{Tester, Trials};
use crate::trial::{Class, File, Trial};
use crate::{Checks, Finding, Lab, Options, Progress, Report, Stopped, Subject, Symptom};

const MOST_FINDINGS: usize = 3;
const MOST_NOTED_LINES: usize = 3;
/// A finding keeps this much of the end of standard error.
const STDERR_KEPT: usize = 8 << 10;

/// One of the user's own inputs.
#[derive(Clone, Debug)]
pub struct TestFile<C> {
    /// Its path, ready to print.
    pub name: String,
    /// Its cases.
    pub cases: Vec<C>,
    /// Its bytes, if they are as the statement has them. Otherwise the program gets a clean copy.
    strict_text: Option<Vec<u8>>,
}

impl<C> TestFile<C> {
    /// A file of these `cases`, which were read from `text`.
    pub fn new<P: Problem<Case = C>>(name: String, cases: Vec<C>, text: Option<Vec<u8>>) -> Self {
        let is_strict = |text: &Vec<u8>| {
            P::read(&text[..], Mode::Strict).validate().is_ok_and(|found| found.errors == 0)
        };
        Self { name, cases, strict_text: text.filter(is_strict) }
    }

    /// What the program gets.
    pub fn text<P: Problem<Case = C>>(&self) -> Vec<u8> {
        self.strict_text.clone().unwrap_or_else(|| input_text::<P>(&self.cases))
    }
}

/// Hunts until the faults are explained or the time is up.
pub async fn hunt<P: Problem, L: Lab>(
    lab: &L,
    subject: Subject<L::Program>,
    options: Options,
) -> Result<Report, Stopped> {
    let mut inquiry = Inquiry::<P, L>::new(lab, subject, options);
    inquiry.step_past_blockers().await?;
    inquiry.glance().await?;
    let joined = inquiry.join_passing_cases().await?;
    inquiry.sweep(&joined).await?;
    inquiry.explain_survey().await?;
    inquiry.explain_carry_over(joined).await?;
    inquiry.explain_unsafe_write().await?;
    inquiry.search_files().await?;
    inquiry.explain_unsafe_write().await?;
    Ok(inquiry.finish())
}

/// Runs the program on each of `files`, and explains the failures as [`hunt`] does.
pub async fn test<P: Problem, L: Lab>(
    lab: &L,
    subject: Subject<L::Program>,
    files: Vec<TestFile<P::Case>>,
    options: Options,
) -> Result<Report, Stopped> {
    let mut inquiry = Inquiry::<P, L>::new(lab, subject, options);
    inquiry.report.untried.clear();
    let mut trials = Vec::new();
    let inputs: Vec<_> = files.iter().map(File::given::<P>).collect();
    while trials.len() < inputs.len() {
        lab.show(Progress::Hunting(inputs[0].kind));
        let batch = inputs.iter().skip(trials.len()).take(inquiry.tester.options.jobs);
        trials.extend(inquiry.tester.fairly::<P>(batch.cloned().collect()).await?);
    }
    // One stall of the machine must not fail a program.
    for index in 0..trials.len() {
        if trials[index].timed_out() && trials[..index].iter().all(|trial| !trial.timed_out()) {
            trials[index] = inquiry.tester.alone::<P>(&trials[index].file.clone()).await?;
        }
    }
    for (file, trial) in files.into_iter().zip(&trials) {
        let symptom = trial.classes().next().and_then(|class| trial.symptom_of(class));
        let cleaned = file.strict_text.is_none().then(|| Note::Cleaned(file.name.clone()));
        inquiry.report.notes.extend(cleaned);
        inquiry.report.tested.push((file.name, symptom, trial.run.time));
    }
    let counted = (trials.len(), trials.iter().map(|trial| trial.file.cases.len()).sum());

    // However long the files took, the explanation gets its own time.
    inquiry.tester.options.time += lab.elapsed();
    inquiry.sweep(&trials).await?;
    trials.retain(|trial| !trial.is_clean());
    trials.sort_by_key(|trial| trial.file.size());
    if !trials.is_empty() {
        inquiry.step_past_blockers().await?;
        inquiry.survey(search::SURVEY_SECONDS).await?;
    }
    let is_stepped_past = !inquiry.found.is_empty();
    for mut trial in trials.clone() {
        if is_stepped_past && inquiry.has_time() {
            trial = inquiry.tester.alone::<P>(&trial.file).await?;
        }
        inquiry.explain_lead(trial).await?;
    }
    if let Some(trial) = trials.first().filter(|_| inquiry.found.is_empty()) {
        // It failed once, and that verdict stands even if nothing more could be learnt.
        let finding = |class| (class, inquiry.bare_finding(trial, class));
        inquiry.found = Vec::from_iter(trial.classes().next().map(finding));
    }
    inquiry.explain_unsafe_write().await?;
    (inquiry.report.files, inquiry.report.cases) = counted;
    Ok(inquiry.finish())
}

impl<C: Clone> File<C> {
    pub(crate) fn given<P: Problem<Case = C>>(file: &TestFile<C>) -> Self {
        Self { cases: file.cases.clone(), text: file.text::<P>(), kind: "given" }
    }
}

struct Inquiry<'a, P: Problem, L: Lab> {
    tester: Tester<'a, L>,
    /// The survey's light cases that have not been run yet.
    waiting: VecDeque<File<P::Case>>,
    /// Its heavy ones, the smallest first.
    ladder: VecDeque<File<P::Case>>,
    /// Every run on a single case that counts as evidence.
    singles: Trials<P>,
    /// Fresh cases on which to try a rule, and the kinds that have been drawn on.
    pool: Vec<(File<P::Case>, Vec<Fact>)>,
    pooled: Vec<&'static str>,
    theory: Theory<P>,
    found: Vec<(Class, Finding)>,
    /// The classes of failure about which there is no more to learn.
    closed: Vec<Class>,
    /// What the checked build reports of inputs that the program gets right.
    tolerated: Vec<(Incident, File<P::Case>)>,
    /// Whether a finding has been stepped past.
    is_behind: bool,
    /// Whether its answers to one input differ from run to run.
    varies: bool,
    report: Report,
}

impl<'a, P: Problem, L: Lab> Inquiry<'a, P, L> {
    fn new(lab: &'a L, subject: Subject<L::Program>, options: Options) -> Self {
        let [waiting, ladder] = search::survey_cases::<P>();
        let report = Report {
            files: 0,
            cases: 0,
            untried: P::KINDS.iter().map(|kind| kind.name).collect(),
            slowest: Default::default(),
            findings: Vec::new(),
            notes: Vec::from_iter(subject.newer_standard.map(Note::NewerStandard)),
            tested: Vec::new(),
            kit: Kit::of::<P>(),
        };
        Self {
            tester: Tester::new(lab, subject, options),
            waiting,
            ladder,
            singles: Vec::new(),
            pool: Vec::new(),
            pooled: Vec::new(),
            theory: Theory::NONE,
            found: Vec::new(),
            closed: Vec::new(),
            tolerated: Vec::new(),
            is_behind: false,
            varies: false,
            report,
        }
    }

    /// Whether one more failure may be looked into. The first always is.
    fn has_time(&self) -> bool {
        self.found.is_empty()
            || self.found.len() <= MOST_FINDINGS + 1
                && !self.tester.is_past(self.tester.within(f64::from(u16::MAX)))
    }

    fn has_found(&self, class: Class) -> bool {
        self.found.iter().any(|(found, _)| *found == class)
    }

    fn is_named(&self, id: &str) -> bool {
        self.found.iter().flat_map(|(_, finding)| &finding.mistakes).any(|named| named.id == id)
    }

    fn is_quoted(&self, line: usize) -> bool {
        self.found
            .iter()
            .filter_map(|(_, finding)| finding.place.as_ref())
            .any(|place| place.line == line)
    }

    fn rules(&self, class: Class) -> impl Iterator<Item = &Rule> {
        self.found.iter().filter_map(move |(found, finding)| match &finding.when {
            Some(When::Rule(rule, _)) if *found == class => Some(rule),
            _ => None,
        })
    }

    /// Whether `trial`, of a single case, fails in a way of this `class` that has not been told.
    fn is_open(&self, trial: &Trial<P>, class: Class) -> bool {
        if !trial.shows(class) || self.closed.contains(&class) {
            return false;
        }
        match &self.label(trial, class)[..] {
            [] if !trial.is_modelled()
                && self
                    .found
                    .iter()
                    .any(|(found, finding)| *found == class && !finding.mistakes.is_empty()) =>
            {
                false
            }
            [] => !self.rules(class).any(|rule| rule.holds(trial.facts())),
            label => label.iter().any(|mistake| !self.is_named(mistake.id)),
        }
    }

    /// The finding that `trial` shows, with no evidence yet.
    fn bare_finding(&self, trial: &Rc<Trial<P>>, class: Class) -> Finding {
        let stderr = &trial.run.stderr;
        Finding {
            symptom: trial.symptom_of(class).unwrap_or(Symptom::Unsafe),
            kind: trial.file.kind,
            input: trial.file.text.clone(),
            answer: answer_text::<P>(&trial.file.cases),
            output: trial.run.stdout.clone(),
            stderr: stderr[stderr.len().saturating_sub(STDERR_KEPT)..].to_vec(),
            mistakes: Vec::new(),
            is_slip: matches!(class, Class::Slip(_)),
            is_near_fit: false,
            when: None,
            shape: None,
            asymmetry: None,
            place: None,
            is_corner: false,
            is_behind: self.is_behind,
        }
    }

    fn finish(mut self) -> Report {
        self.found.sort_by_key(|(class, finding)| {
            let is_layout = matches!(class, Class::Slip(SlipKind::Layout(_)));
            (*class != Class::Blocker, *class == Class::Unsafe, finding.is_corner, is_layout)
        });
        let mut notes = self.noted_lines();
        let lacks_place = self.found.iter().any(|(class, finding)| {
            matches!(class, Class::Crash | Class::Runaway)
                && finding.place.is_none()
                && finding.mistakes.is_empty()
        });
        notes.extend(match self.tester.subject.checks {
            Checks::Traps => Some(Note::NoSanitizers),
            _ => (lacks_place && self.tester.subject.source.is_none()).then_some(Note::NoSource),
        });
        let (slowest, limit) = (self.tester.slowest, self.tester.options.limits.time);
        notes.extend(
            (2 * slowest > limit && self.found.is_empty())
                .then_some(Note::NearLimit(slowest, limit)),
        );
        let more = self.found.len().saturating_sub(MOST_FINDINGS);
        notes.extend((more > 0).then_some(Note::MoreFindings(more)));
        self.report.notes.extend(notes);
        let findings = self.found.into_iter().take(MOST_FINDINGS).map(|(_, finding)| finding);
        Report { findings: findings.collect(), slowest: self.tester.slowest, ..self.report }
    }

    /// Lines that are worth a look, though nothing shows that they cause a failure.
    fn noted_lines(&self) -> Vec<Note> {
        let Some(source) = &self.tester.subject.source else { return Vec::new() };
        let is_in_the_dark = self.found.iter().any(|(class, finding)| {
            !matches!(class, Class::Slip(SlipKind::Layout(_)) | Class::Blocker)
                && finding.mistakes.is_empty()
        });
        let warned = warnings(&self.tester.subject.warnings, source).into_iter();
        let warned =
            warned.filter(|warning| is_in_the_dark || warning.is_sure && !self.found.is_empty());
        let mut tolerated: Vec<_> = self.tolerated.iter().map(|(incident, _)| incident).collect();
        tolerated.sort_by_key(|incident| incident.trouble as u8);
        tolerated.dedup_by_key(|incident| incident.trouble);
        let tolerated =
            tolerated.into_iter().filter_map(|incident| place::of_incident(source, incident));
        let mut told: Vec<_> = self
            .found
            .iter()
            .filter_map(|(_, finding)| Some(finding.place.as_ref()?.line))
            .collect();
        let places = tolerated
            .chain(warned.map(|warning| warning.place))
            .chain(crate::source::pause(source));
        let places = places.filter(|place| {
            !told.contains(&place.line) && {
                told.push(place.line);
                true
            }
        });
        places.take(MOST_NOTED_LINES).map(Note::Place).collect()
    }
}
