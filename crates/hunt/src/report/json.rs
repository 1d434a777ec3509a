//! A report as one JSON object.

use std::borrow::Cow;

use finalist_words::Language;
use serde::Serialize;

use super::{Commands, Tested, words};
use crate::finding::{Likeness, When};
use crate::{Finding, Report, Symptom};

/// JSON holds this much of the program's output. `--save` has all that was kept.
const MOST_BYTES: usize = 1 << 20;

/// Up to `needs_cases`, the keys describe the first finding.
#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    mistake: Option<&'static str>,
    hint: Option<&'a str>,
    message: Option<String>,
    kind: Option<&'static str>,
    input: Option<Cow<'a, str>>,
    answer: Option<Cow<'a, str>>,
    output: Option<Cow<'a, str>>,
    stderr: Option<Cow<'a, str>>,
    needs_cases: Option<usize>,
    seed: u64,
    files: usize,
    cases: usize,
    repeat: &'a str,
    retest: Option<&'a str>,
    conclusive: bool,
    heaviest: Option<JsonHeaviest>,
    findings: Vec<JsonFinding<'a>>,
    fix: Option<JsonFix>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tests: Vec<JsonTest<'a>>,
}

#[derive(Serialize)]
struct JsonFinding<'a> {
    verdict: &'static str,
    message: String,
    when: Option<String>,
    when_kind: Option<&'static str>,
    signs: Vec<&'static str>,
    line: Option<usize>,
    #[serde(rename = "where")]
    remark: Option<String>,
    code: Option<Cow<'a, str>>,
    inside: Option<&'a str>,
    mistakes: Vec<&'static str>,
    hints: Vec<&'a str>,
    near_fit: bool,
    corner: bool,
    stepped_past: bool,
    input: Cow<'a, str>,
    answer: Cow<'a, str>,
    output: Cow<'a, str>,
}

#[derive(Serialize)]
struct JsonFix {
    diff: String,
    whole: bool,
    message: String,
}

#[derive(Serialize)]
struct JsonHeaviest {
    verdict: &'static str,
    cases: usize,
    seconds: f64,
    megabytes: Option<u64>,
}

#[derive(Serialize)]
struct JsonTest<'a> {
    file: &'a str,
    verdict: &'static str,
    message: Option<String>,
    seconds: f64,
}

fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)])
}

const fn when_kind(when: &When) -> &'static str {
    match when {
        When::AtOnce | When::Always { .. } => "always",
        When::Rule(..) => "rule",
        When::Often { .. } => "often",
        When::AfterOthers { .. } => "after-others",
        When::AsWritten => "as-written",
        When::Sometimes { .. } => "sometimes",
        When::Slow { .. } => "slow",
    }
}

const fn sign(likeness: &Likeness) -> &'static str {
    match likeness {
        Likeness::Output { .. } => "shape",
        Likeness::NoOutput => "no-output",
        Likeness::StopsEarly => "stops-early",
        Likeness::AnswersTooMany => "answers-too-many",
        Likeness::Varies => "varies",
        Likeness::AfterTheAnswers => "after-the-answers",
        Likeness::NeverEnds(_) => "never-ends",
    }
}

impl Report {
    /// The report for a program, on one line.
    pub fn json(&self, seed: u64, commands: &Commands) -> String {
        Language::English.speaking(|| self.spoken_json(seed, commands))
    }

    fn spoken_json(&self, seed: u64, commands: &Commands) -> String {
        let first = self.findings.first();
        let mistake = first.and_then(|first| first.mistakes.first());
        let tests = self.tested.iter().map(|Tested { name, symptom, time }| JsonTest {
            file: name,
            verdict: symptom.as_ref().map_or("passed", Symptom::id),
            message: symptom.as_ref().map(Symptom::message),
            seconds: time.as_millis() as f64 / 1e3,
        });
        let json = Json {
            verdict: first.map_or("passed", |first| first.symptom.id()),
            mistake: mistake.map(|mistake| mistake.id),
            hint: mistake.map(|mistake| mistake.hint.as_str()),
            message: first.map(|first| first.messages().join("; ")),
            kind: first.map(|first| first.kind),
            input: first.map(|first| text(&first.input)),
            answer: first.map(|first| text(&first.answer)),
            output: first.map(|first| text(&first.output)),
            stderr: first.map(|first| text(&first.stderr)),
            needs_cases: first.and_then(Finding::needs_cases),
            seed,
            files: self.files,
            cases: self.cases,
            repeat: &commands.repeat,
            retest: first.and(commands.retest.as_deref()),
            conclusive: first.is_some() || self.untried.is_empty(),
            heaviest: self.heaviest.as_ref().map(|heaviest| JsonHeaviest {
                verdict: heaviest.death.map_or("passed", |death| Symptom::Died(death).id()),
                cases: heaviest.cases,
                seconds: heaviest.time.as_millis() as f64 / 1e3,
                megabytes: heaviest.memory.map(words::megabytes),
            }),
            findings: self.findings.iter().map(|finding| self.json_finding(finding)).collect(),
            fix: self.fix.as_ref().map(|fix| JsonFix {
                diff: fix.diff_as_text(),
                whole: fix.is_whole(),
                message: self.fix_points().remove(0).text,
            }),
            notes: self.notes.iter().map(words::note).collect(),
            tests: tests.collect(),
        };
        serde_json::to_string(&json).expect("plain data can be written to memory") + "\n"
    }

    fn json_finding<'a>(&self, finding: &'a Finding) -> JsonFinding<'a> {
        let place = finding.place.as_ref();
        JsonFinding {
            verdict: finding.symptom.id(),
            message: finding.messages().join("; "),
            when: self.vocabulary.when(finding),
            when_kind: finding.when.as_ref().map(when_kind),
            signs: (finding.shape.iter().map(sign))
                .chain(finding.asymmetry.iter().map(|_| "asymmetry"))
                .collect(),
            line: place.map(|place| place.line),
            remark: place.map(|place| {
                let then = place.consequence.as_deref().map(words::place);
                words::sentences(
                    words::remark(&place.remark),
                    words::blame(place).into_iter().chain(then),
                )
            }),
            code: place.map(|place| text(&place.code)),
            inside: finding.inside.as_ref().map(|inside| inside.sentence.as_str()),
            mistakes: finding.mistakes.iter().map(|mistake| mistake.id).collect(),
            hints: finding.mistakes.iter().map(|mistake| mistake.hint.as_str()).collect(),
            near_fit: finding.is_near_fit,
            corner: finding.is_corner,
            stepped_past: finding.is_behind,
            input: text(&finding.input),
            answer: text(&finding.answer),
            output: text(&finding.output),
        }
    }
}
