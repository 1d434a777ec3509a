//! The words for a fix, and its lines.

use finalist_source::{Edit, Source};
use finalist_words::say;

use super::{Point, plain};
use crate::evidence::lines;
use crate::repair::{Proof, line_of};
use crate::{Fix, Report};

/// Of the input that a partial fix still fails, no more lines are shown than this.
const MOST_INPUT_LINES: usize = 16;

impl Report {
    /// What the fix has been shown to do, with its lines as the picture. For a partial one, the input
    /// that still fails follows.
    pub fn fix_points(&self) -> Vec<Point> {
        let Some(fix) = &self.fix else { return Vec::new() };
        let noun = self.vocabulary.say(self.vocabulary.noun, &[]);
        let text = match fix.proof {
            Proof::Fresh(inputs) if self.is_opaque => say!("fix-passes-inputs", inputs),
            Proof::Fresh(cases) => say!("fix-passes", cases, noun),
            Proof::Tests(tests) => say!("fix-passes-tests", tests),
            Proof::Partial { better, failed, .. } => say!("fix-in-part", better, failed),
        };
        let mut points =
            vec![Point { picture: Some(picture(fix)), ..Point::new("label-fix", text) }];
        if let Proof::Partial { input, symptom, .. } = &fix.proof {
            let (verdict, count) = (symptom.title(), lines(input).count());
            points.push(match count {
                1..=MOST_INPUT_LINES => Point {
                    picture: Some(String::from_iter(lines(input).map(|line| plain(line) + "\n"))),
                    ..Point::aside(say!("fix-still-fails", verdict))
                },
                _ => Point::aside(say!("fix-still-fails-more", verdict)),
            });
        }
        points
    }
}

/// Each line that goes, with its number, and each that comes. A new line stands under the old one that
/// it follows.
fn picture(fix: &Fix) -> String {
    let source = fix.original();
    let rows = Vec::from_iter(fix.edits().iter().flat_map(|edit| rows(source, edit)));
    let indent = |(_, code): &(String, String)| code.len() - code.trim_start_matches(' ').len();
    let least = rows.iter().filter(|(_, code)| !code.is_empty()).map(indent).min().unwrap_or(0);
    String::from_iter(
        rows.iter()
            .map(|(mark, code)| format!("{mark:>6} | {}\n", code.get(least..).unwrap_or(""))),
    )
}

fn rows(source: &Source, edit: &Edit) -> Vec<(String, String)> {
    let first = line_of(source, edit);
    let old = (first..).zip(lines(&source.text[edit.range.clone()]));
    let mut rows = Vec::from_iter(old.map(|(number, line)| (format!("- {number}"), plain(line))));
    if edit.range.is_empty() && edit.range.start > 0 {
        rows.push((first.to_string(), plain(&source.text[source.span(first)])));
    }
    rows.extend(lines(&edit.new).map(|line| ("+".into(), plain(line))));
    rows
}
