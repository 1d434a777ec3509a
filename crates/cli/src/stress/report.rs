//! What a hunt found, for a person and for a program.

use std::borrow::Cow;

use finalist_harness::Death;
use finalist_harness::stress::{Diagnosis, Failure, Report, Symptom};
use finalist_problem::text::{count, paragraph};
use finalist_syntax::visible;
use serde::Serialize;

const MOST_LINES: usize = 40;
const STDERR_LINES: usize = 10;
const MOST_LINE_BYTES: usize = 200;
/// JSON holds this much of the program's output. `--save` has all of it.
const MOST_JSON_BYTES: usize = 1 << 20;

/// The verdict's id, and what is wrong.
fn describe(symptom: &Symptom) -> (&'static str, String) {
    match symptom {
        Symptom::WrongAnswer(fault) => ("wrong-answer", fault.to_string()),
        Symptom::PresentationError(fault) => ("presentation-error", fault.to_string()),
        Symptom::Died(death @ Death::Time(_)) => ("time-limit", format!("{death} (--time-limit)")),
        Symptom::Died(death @ Death::Flood(_)) => {
            ("output-flood", format!("{death} (--output-limit)"))
        }
        Symptom::Died(death @ Death::Memory(_)) => {
            ("memory-limit", format!("{death} (--memory-limit)"))
        }
        Symptom::Died(death) => ("crash", death.to_string()),
        other => ("failure", format!("{other:?}")),
    }
}

pub fn text(report: &Report, repeat: &str) -> String {
    let sections = match &report.failure {
        Some(failure) => failure_sections(report, failure),
        None => {
            let passed = format!(
                "No failure found in {} with {}. The slowest run took {:.2} s.\n",
                count(report.files, "file"),
                count(report.cases, "case"),
                report.slowest.as_secs_f64()
            );
            let untried = format!(
                "There was no time for these kinds; raise --time:\n{}",
                paragraph(4, &report.untried.join(", "))
            );
            [passed].into_iter().chain((!report.untried.is_empty()).then_some(untried)).collect()
        }
    };
    format!("{}\n{}", sections.join("\n"), section("To repeat this run", vec![repeat.into()]))
}

fn failure_sections(report: &Report, failure: &Failure) -> Vec<String> {
    let (verdict, message) = describe(&failure.symptom);
    let mut wrong = paragraph(4, &message);
    if let Some(cases) = failure.needs_cases {
        let cause = match failure.symptom {
            Symptom::Died(Death::Time(_)) => "either their times add up, or something is left over",
            _ => "something is left over",
        };
        wrong += &paragraph(
            4,
            &format!(
                "The fault needs these {cases} cases. Each passes alone, so {cause} from one case to the next."
            ),
        );
    }
    if matches!(failure.symptom, Symptom::Died(Death::Time(_))) && report.files > 1 {
        let before = count(report.files - 1, "file");
        wrong += &paragraph(
            4,
            &format!(
                "Every answer in the {before} before was right, so the program may be merely slow."
            ),
        );
    }
    let verdict = verdict[..1].to_uppercase() + &verdict[1..].replace('-', " ");
    let mut sections = vec![
        format!("{verdict}, found in file {} (kind {}) and shrunk.\n", report.files, failure.kind),
        section("Input", listing(&failure.input)),
        section("Right answer", listing(&failure.answer)),
        section("Your output", listing(&failure.output)),
    ];
    if matches!(failure.symptom, Symptom::Died(_)) && !failure.stderr.is_empty() {
        let lines: Vec<_> = failure.stderr.trim_ascii().split(|&byte| byte == b'\n').collect();
        let last = lines[lines.len().saturating_sub(STDERR_LINES)..].iter().map(|line| plain(line));
        sections.push(section("End of your standard error", last.collect()));
    }
    sections.push(format!("What is wrong:\n{wrong}"));
    sections.push(match failure.mistake {
        Some(Diagnosis { id, hint, .. }) => format!("Likely mistake: {id}\n{}", paragraph(4, hint)),
        None => "No known mistake matches.\n".into(),
    });
    sections
}

fn section(title: &str, lines: Vec<String>) -> String {
    let indented = lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n");
    format!("{title}:\n{}", indented.collect::<String>())
}

/// Somebody else's line of messages, safe for a terminal.
pub fn plain(line: &[u8]) -> String {
    cut(line.trim_ascii_end()).replace("<TAB>", "    ")
}

fn cut(line: &[u8]) -> String {
    visible(&line[..line.len().min(MOST_LINE_BYTES)])
        + if line.len() > MOST_LINE_BYTES { "…" } else { "" }
}

/// The first lines of a file, with a dot for each space at the end of a line.
fn listing(text: &[u8]) -> Vec<String> {
    let show = |line: &[u8]| {
        let line =
            line.strip_suffix(b"\n").map_or(line, |line| line.strip_suffix(b"\r").unwrap_or(line));
        let shown = cut(line);
        let kept = shown.trim_end();
        format!("{kept}{}", "·".repeat(shown.len() - kept.len()))
    };
    let mut lines = text.split_inclusive(|&byte| byte == b'\n');
    let mut shown: Vec<String> = lines.by_ref().take(MOST_LINES).map(show).collect();
    match lines.count() {
        0 if text.is_empty() => shown.push("(nothing)".into()),
        0 => {}
        more => shown.push(format!("… and {} (--save keeps all)", count(more, "more line"))),
    }
    shown
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    mistake: Option<&'static str>,
    hint: Option<&'static str>,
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
}

pub fn json(report: &Report, seed: u64, repeat: &str) -> String {
    let failure = report.failure.as_ref();
    let text = |bytes: fn(&Failure) -> &Vec<u8>| {
        failure
            .map(bytes)
            .map(|bytes| String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_JSON_BYTES)]))
    };
    let (verdict, message) = failure.map(|failure| describe(&failure.symptom)).unzip();
    let (mistake, hint) = failure
        .and_then(|failure| failure.mistake)
        .map(|mistake| (mistake.id, mistake.hint))
        .unzip();
    let json = Json {
        verdict: verdict.unwrap_or("passed"),
        mistake,
        hint,
        message,
        kind: failure.map(|failure| failure.kind),
        input: text(|failure| &failure.input),
        answer: text(|failure| &failure.answer),
        output: text(|failure| &failure.output),
        stderr: text(|failure| &failure.stderr),
        needs_cases: failure.and_then(|failure| failure.needs_cases),
        seed,
        files: report.files,
        cases: report.cases,
        repeat,
    };
    serde_json::to_string(&json).expect("plain data can be written to memory") + "\n"
}
