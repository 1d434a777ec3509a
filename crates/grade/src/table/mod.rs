//! A class's grades, as text, JSON or CSV.

mod row;

use std::collections::BTreeMap;

use finalist_hunt::{VERDICT_COLUMNS, padded};
use finalist_typeset::{breaks, paragraph};
use finalist_words::say;
use serde::Serialize;
use textwrap::core::display_width;

pub use self::row::Row;
use self::row::Verdict;
use crate::Scheme;

const MOST_COMMON: usize = 8;
/// Of a cause in the text table.
const MOST_COLUMNS: usize = 70;

#[derive(Serialize)]
struct Common {
    /// A mistake's id, or the verdict of the failures that have none.
    id: &'static str,
    hint: Option<String>,
    submissions: usize,
    #[serde(skip)]
    text: String,
}

/// Every row, and what went wrong most often.
#[derive(Serialize)]
pub struct Class {
    /// One for each student.
    #[serde(rename = "submissions")]
    pub rows: Vec<Row>,
    common: Vec<Common>,
    /// The headings of the CSV's columns for subtasks and tests.
    #[serde(skip)]
    headings: Vec<String>,
}

impl Class {
    pub(crate) fn new(rows: Vec<Row>, scheme: &Scheme) -> Self {
        let mut counts = BTreeMap::new();
        for row in rows.iter().filter(|row| row.verdict != Verdict::Passed) {
            let named =
                row.hints.iter().map(|(&id, hint)| (id, Some(hint), format!("{hint} [{id}]")));
            let unnamed = row.hints.is_empty().then(|| match &row.verdict {
                Verdict::Failed(symptom) => {
                    (symptom.id(), None, say!("unknown", verdict = symptom.title()))
                }
                // No mistake is looked for in a program that never ran.
                other => (other.id(), None, other.title()),
            });
            for (id, hint, text) in named.chain(unnamed) {
                let first = Common { id, hint: hint.cloned(), submissions: 0, text };
                counts.entry(id).or_insert(first).submissions += 1;
            }
        }
        let mut common = Vec::from_iter(counts.into_values());
        common.sort_by_key(|fault| std::cmp::Reverse(fault.submissions));
        let subtasks = (1..=scheme.titles().len()).map(|number| format!("subtask {number}"));
        let tests = scheme
            .tests
            .iter()
            .flat_map(|test| ["verdict", "seconds"].map(|what| format!("{} {what}", test.name)));
        Self { rows, common, headings: subtasks.chain(tests).collect() }
    }

    /// For a terminal.
    pub fn text(&self) -> String {
        let [name, headings @ ..] =
            ["column-submission", "column-verdict", "column-score", "column-time", "column-cause"]
                .map(|id| say!(id));
        let name_of = |Row { submission, programs, .. }: &Row| match programs {
            ..2 => submission.clone(),
            _ => say!("best-program", submission, programs),
        };
        let names: Vec<_> = self.rows.iter().map(name_of).collect();
        let width = names.iter().chain([&name]).map(|name| display_width(name)).max().unwrap_or(0);
        let line = |name: &str, [verdict, score, time, cause]: [&str; 4]| {
            let (name, verdict) = (padded(name, width), padded(verdict, VERDICT_COLUMNS));
            let [score, time] = [(score, 5usize), (time, 8)].map(|(cell, columns)| {
                " ".repeat(columns.saturating_sub(display_width(cell))) + cell
            });
            let options = textwrap::Options::new(MOST_COLUMNS).word_separator(breaks(cause));
            let cause = textwrap::wrap(cause, options);
            let (cause, more) = (&cause[0], if cause.len() > 1 { " …" } else { "" });
            format!("{name}  {verdict} {score} {time}  {cause}{more}").trim_end().to_owned() + "\n"
        };
        let mut text = line(&name, headings.each_ref().map(String::as_str));
        for (name, row) in names.iter().zip(&self.rows) {
            let (score, time) = (row.score.to_string(), format!("{:.2} s", row.seconds));
            text += &line(
                name,
                [&row.verdict.title(), &score, &time, row.cause.as_deref().unwrap_or_default()],
            );
        }
        let accepted = self.rows.iter().filter(|row| row.verdict == Verdict::Passed).count();
        text += &format!("\n{}\n", say!("accepted", accepted, all = self.rows.len()));
        text.extend((!self.common.is_empty()).then(|| format!("\n{}\n", say!("common"))));
        for Common { submissions, text: what, .. } in self.common.iter().take(MOST_COMMON) {
            text += &format!("{submissions:>4}  {}", &paragraph(6, what)[6..]);
        }
        text
    }

    /// One object on one line.
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("plain data can be written to memory") + "\n"
    }

    /// The rows, for a spreadsheet. The byte order mark tells Excel that they are UTF-8.
    pub fn csv(&self) -> Vec<u8> {
        let cells = |row: &Row| {
            let mut cells = vec![
                as_text(&row.submission),
                row.verdict.id().into(),
                row.score.to_string(),
                row.seconds.to_string(),
                as_text(row.cause.as_deref().unwrap_or_default()),
                as_text(&row.student),
                row.programs.to_string(),
            ];
            cells.extend(row.subtasks.iter().map(|subtask| subtask.points.to_string()));
            for test in row.subtasks.iter().flat_map(|subtask| &subtask.tests) {
                let seconds = test.seconds.map(|seconds| seconds.to_string());
                cells.extend([test.verdict.id().into(), seconds.unwrap_or_default()]);
            }
            cells
        };
        let fixed = ["submission", "verdict", "score", "seconds", "cause", "student", "programs"];
        let headings = fixed.into_iter().chain(self.headings.iter().map(String::as_str));
        // Quotes keep a `;` from starting a cell where that is the separator.
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{feff}"));
        for record in
            [headings.map(as_text).collect()].into_iter().chain(self.rows.iter().map(cells))
        {
            csv.write_record(record).expect("memory cannot fail");
        }
        csv.into_inner().expect("memory cannot fail")
    }
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
