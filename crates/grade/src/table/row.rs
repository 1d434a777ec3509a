//! One student's result, and the report that goes back to them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use finalist_harness::Advice;
use finalist_hunt::{Death, Finding, Report, Symptom, VERDICT_COLUMNS, padded, plain};
use finalist_typeset::{listed, paragraph};
use finalist_words::say;
use serde::{Serialize, Serializer};
use textwrap::core::display_width;

use crate::marks::Marks;
use crate::{Scheme, Student, shown};

const MOST_LOG_LINES: usize = 30;
const MOST_FILES_NAMED: usize = 3;

/// Of a test or of a student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(Symptom),
    /// An earlier test of its subtask ran out of time.
    Skipped,
    CompileError,
    NotRun,
}

impl Verdict {
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(symptom) => symptom.id(),
            Self::Skipped => "skipped",
            Self::CompileError => "compile-error",
            Self::NotRun => "not-run",
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Failed(symptom) => symptom.title(),
            other => say!(other.id()),
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

#[derive(Serialize)]
pub struct SubtaskResult {
    name: String,
    pub points: u32,
    most: u32,
    pub tests: Vec<TestResult>,
}

#[derive(Serialize)]
pub struct TestResult {
    name: String,
    pub verdict: Verdict,
    pub seconds: Option<f64>,
    limit: f64,
}

/// One student's result.
#[derive(Serialize)]
pub struct Row {
    pub(super) submission: String,
    pub(super) verdict: Verdict,
    pub(super) score: u32,
    pub(super) seconds: f64,
    pub(super) cause: Option<String>,
    mistakes: Vec<&'static str>,
    pub(super) student: String,
    /// How many the student handed in.
    pub(super) programs: usize,
    pub(super) subtasks: Vec<SubtaskResult>,
    /// The hint of each known mistake.
    #[serde(skip)]
    pub(super) hints: BTreeMap<&'static str, String>,
    #[serde(skip)]
    details: String,
    /// The program that counts, or else the student's own file or folder.
    #[serde(skip)]
    pub path: PathBuf,
    /// Each failure's input, a right answer and the output.
    #[serde(skip)]
    pub failures: Vec<[Vec<u8>; 3]>,
}

impl Row {
    /// A row with no cause yet. Tests that have no mark get the verdict `unmarked`.
    fn new(
        student: &Student,
        path: &Path,
        scheme: &Scheme,
        marks: &Marks,
        unmarked: Verdict,
    ) -> Self {
        let test = |index: usize| {
            let (test, mark) = (&scheme.tests[index], marks.of(index));
            let verdict =
                mark.map(|mark| mark.symptom.clone().map_or(Verdict::Passed, Verdict::Failed));
            TestResult {
                name: test.name.clone(),
                verdict: verdict.unwrap_or(unmarked.clone()),
                seconds: mark.map(|mark| in_seconds(mark.time)),
                limit: in_seconds(mark.map_or(test.time, |mark| mark.limit)),
            }
        };
        let subtask = |(index, name)| {
            let parts = scheme.parts.iter().filter(|part| part.subtask == index);
            SubtaskResult {
                name,
                points: scheme.worth(|part| part.subtask == index && marks.earns(part)),
                most: scheme.worth(|part| part.subtask == index),
                tests: parts.flat_map(|part| part.tests.clone()).map(test).collect(),
            }
        };
        let subtasks: Vec<_> = scheme.titles().into_iter().enumerate().map(subtask).collect();
        let tests = || subtasks.iter().flat_map(|subtask| &subtask.tests);
        let first_failed = tests().find(|test| test.verdict != Verdict::Passed);
        Self {
            submission: shown(path),
            verdict: first_failed.map_or(Verdict::Passed, |test| test.verdict.clone()),
            score: scheme.worth(|part| marks.earns(part)),
            seconds: tests().filter_map(|test| test.seconds).fold(0.0, f64::max),
            cause: None,
            mistakes: Vec::new(),
            student: shown(&student.name),
            programs: student.programs.len(),
            subtasks,
            hints: BTreeMap::new(),
            details: String::new(),
            path: path.into(),
            failures: Vec::new(),
        }
    }

    /// The program at `path` got these `marks`, and `report` explains them.
    pub(crate) fn tested(
        student: &Student,
        path: &Path,
        scheme: &Scheme,
        marks: &Marks,
        report: Option<&Report>,
    ) -> Self {
        let mut row = Self::new(student, path, scheme, marks, Verdict::Skipped);
        let Some((failed, symptom)) = marks.failures().next() else { return row };
        let test = &scheme.tests[failed].name;
        // A checker's words would quote the secret test.
        row.cause = Some(match symptom {
            Symptom::Died(death) => say!("dies-on-test", test, death),
            _ => say!("wrong-on-test", test),
        });
        let Some(report) = report.filter(|it| !it.findings.is_empty() || it.fix.is_some()) else {
            row.details = paragraph(
                0,
                &say!("no-small-input", cause = row.cause.as_deref().unwrap_or_default()),
            );
            return row;
        };
        let phrases = causes(report, marks).into_iter().flat_map(|finding| report.phrases(finding));
        let phrases = phrases.reduce(|one, other| say!("two-causes", one, other));
        let named = report.findings.iter().flat_map(|finding| &finding.mistakes);
        Self {
            cause: phrases.or(row.cause),
            hints: named.clone().map(|mistake| (mistake.id, mistake.hint.to_string())).collect(),
            mistakes: named.map(|mistake| mistake.id).collect(),
            details: report.text_for_a_student(),
            failures: report.failures(),
            ..row
        }
    }

    /// The program at `path` got these `marks` because it solves another problem.
    pub(crate) fn of_another_problem(
        student: &Student,
        path: &Path,
        scheme: &Scheme,
        marks: &Marks,
    ) -> Self {
        Self {
            cause: Some(say!("other-problem")),
            details: paragraph(0, &say!("hand-in-the-other")),
            ..Self::new(student, path, scheme, marks, Verdict::Skipped)
        }
    }

    /// The program at `path` cannot be built or started, for this `cause`.
    pub(crate) fn unusable(
        student: &Student,
        path: &Path,
        scheme: &Scheme,
        cause: &Advice,
    ) -> Self {
        Self {
            verdict: Verdict::CompileError,
            details: paragraph(0, &cause.to_string()),
            cause: Some(cause.to_string()),
            ..Self::new(student, path, scheme, &Marks::default(), Verdict::NotRun)
        }
    }

    /// The program at `path` does not build, as the compiler's `log` says.
    pub(crate) fn unbuilt(student: &Student, path: &Path, scheme: &Scheme, log: &[u8]) -> Self {
        let lines: Vec<_> = log.trim_ascii().split(|&byte| byte == b'\n').map(plain).collect();
        let first =
            lines.iter().find(|line| line.to_lowercase().contains("error")).or(lines.first());
        let unlinked = lines.iter().find_map(|line| unlinked(line));
        let quoted = unlinked.iter().chain(lines.iter().take(MOST_LOG_LINES));
        Self {
            verdict: Verdict::CompileError,
            details: quoted.map(|line| format!("{line}\n")).collect(),
            cause: unlinked
                .or_else(|| first.filter(|line| !line.is_empty()).map(|line| complaint(line))),
            ..Self::new(student, path, scheme, &Marks::default(), Verdict::NotRun)
        }
    }

    /// The student handed in no program.
    pub(crate) fn empty_handed(student: &Student, scheme: &Scheme) -> Self {
        let name = |path: &PathBuf| shown(path.file_name().unwrap_or_default().as_ref());
        let mut unusable =
            student.others.iter().filter_map(|(path, reason)| Some((path, reason.as_ref()?)));
        let all = student
            .files
            .iter()
            .map(|(path, _)| path)
            .chain(student.others.iter().map(|(path, _)| path));
        let mut names: Vec<_> = all.map(name).collect();
        if let Some(more @ 2..) = names.len().checked_sub(MOST_FILES_NAMED) {
            names.splice(MOST_FILES_NAMED.., [say!("more-files", more)]);
        }
        let cause = match unusable.next() {
            Some((path, reason)) => say!("unusable", name = name(path), reason),
            None if names.is_empty() => say!("nothing-handed-in"),
            None => say!("no-source", files = listed(names, &say!("and"))),
        };
        Self {
            details: paragraph(0, &say!("not-graded", cause)),
            cause: Some(cause),
            ..Self::new(student, &student.name, scheme, &Marks::default(), Verdict::NotRun)
        }
    }

    /// The report for the student. `inputs` names the files that hold so many failing inputs.
    pub fn report(&self, inputs: impl FnOnce(usize) -> String) -> String {
        let Self { submission, score, programs, .. } = self;
        let mut heading = say!("score", submission, verdict = self.verdict.title(), score) + "\n";
        heading.extend((*programs > 1).then(|| say!("best-of", programs) + "\n"));
        let saved = Some(self.failures.len()).filter(|&count| count > 0);
        let saved = saved.map(|count| paragraph(0, &say!("saved-beside", inputs = inputs(count))));
        let has_run = !matches!(self.verdict, Verdict::CompileError | Verdict::NotRun);
        let sections =
            [Some(heading), Some(self.details.clone()), saved, has_run.then(|| self.tests())];
        Vec::from_iter(sections.into_iter().flatten().filter(|text| !text.is_empty())).join("\n")
    }

    fn tests(&self) -> String {
        let all = || self.subtasks.iter().flat_map(|subtask| &subtask.tests);
        let width = all().map(|test| display_width(&test.name)).max().unwrap_or(0);
        let mut text = String::new();
        for SubtaskResult { name, points, most, tests } in &self.subtasks {
            text += &(say!("subtask-points", name, points, most) + "\n");
            for TestResult { name, verdict, seconds, limit } in tests {
                let (name, verdict) =
                    (padded(name, width), padded(&verdict.title(), VERDICT_COLUMNS));
                let time = seconds
                    .map(|seconds| say!("time-of", seconds = format!("{seconds:.2}"), limit));
                text += format!("    {name}  {verdict} {}", time.unwrap_or_default()).trim_end();
                text.push('\n');
            }
        }
        let has_skipped = all().any(|test| test.verdict == Verdict::Skipped);
        text.extend(has_skipped.then(|| format!("\n{}", paragraph(0, &say!("why-skipped")))));
        text
    }
}

/// Those of the findings that are of a kind with the failed tests.
fn causes<'a>(report: &'a Report, marks: &Marks) -> Vec<&'a Finding> {
    let is_alike = |finding: &&Finding| {
        marks.failures().any(|(_, symptom)| symptom.id() == finding.symptom.id())
    };
    let alike: Vec<_> = report.findings.iter().filter(is_alike).collect();
    // One fault may crash on a large input and give a wrong answer on a small one. But a program
    // that only met a limit lost nothing by its other faults.
    let met_a_limit = |(_, symptom): (usize, &Symptom)| {
        matches!(symptom, Symptom::Died(Death::Time(_) | Death::Memory(_)))
    };
    if alike.is_empty() && !marks.failures().all(met_a_limit) {
        report.findings.iter().collect()
    } else {
        alike
    }
}

fn in_seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1e3
}

/// A compiler's line without the place that it starts with.
fn complaint(line: &str) -> String {
    let after_error = line.split_once("error").and_then(|(_, rest)| rest.split_once(": "));
    after_error.map_or(line, |(_, complaint)| complaint).to_owned()
}

/// What the linker missed, if `line` says. Its only line with "error" says just that it failed.
fn unlinked(line: &str) -> Option<String> {
    let start =
        ["undefined reference to ", "undefined symbol: "].iter().find_map(|words| line.find(words));
    let missed =
        start.map(|at| &line[at..]).or(line.contains("\", referenced from").then_some(line))?;
    Some(missed.trim().to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_failed_link_is_told_by_what_is_missing() {
        let told =
            |name| super::unlinked(&format!("(.text+0x17): undefined reference to `{name}'"));
        assert_eq!(told("mainly()").unwrap(), "undefined reference to `mainly()'");
        assert_eq!(super::unlinked("collect2: error: ld returned 1 exit status"), None);
    }
}
