//! A hunt's report, for the page to lay out.

use finalist_hunt::{Inside, Symptom};
use finalist_problem::Mode;
use finalist_tasks::any::Sample;

use super::lab::Doubt;
use crate::file::{Shown, text};

const MOST_SHOWN_BYTES: usize = 64 << 10;

/// An SVG and its caption.
type Picture = (String, String);

shared! { Serialize:
    pub struct Report {
        findings: Vec<Finding>,
        notes: Vec<Point>,
        files: usize,
        cases: usize,
        /// Whether there was time for every kind of test.
        is_whole: bool,
    }

    pub struct Finding {
        verdict: &'static str,
        title: String,
        mistakes: Vec<&'static str>,
        points: Vec<Point>,
        message: Option<String>,
        input: String,
        answer: String,
        output: String,
        /// The number of the case that fails, and its picture. For another problem it is the number
        /// of the user's test, or 0.
        case: usize,
        svg: Option<String>,
        caption: Option<String>,
        /// Why the fault may be the browser's, and not the program's.
        doubt: Option<Doubt>,
    }

    pub struct Point {
        label: String,
        text: String,
        /// A line's number and its code.
        quote: Option<(usize, String)>,
        scene: Option<Scene>,
    }

    /// A position inside the program's search.
    pub struct Scene {
        /// In lines of text.
        picture: String,
        /// What leads to it.
        moves: String,
    }
}

fn points(points: Vec<finalist_hunt::Point>, inside: Option<&Inside>) -> Vec<Point> {
    let scene = |picture| Some(Scene { picture, moves: inside?.moves.clone() });
    let point = |finalist_hunt::Point { label, text, quote, picture, .. }| Point {
        label,
        text,
        quote,
        scene: picture.and_then(scene),
    };
    points.into_iter().map(point).collect()
}

impl Report {
    pub fn of<P: Shown>(report: &finalist_hunt::Report) -> Self {
        Self::with_cases(report, |finding| {
            let cases: Vec<_> = P::read(&finding.input[..], Mode::Forgiving).flatten().collect();
            let fault = finding.symptom.fault();
            let case = fault.map_or(cases.len(), |fault| fault.case.clamp(1, cases.len().max(1)));
            (case, cases.get(case.wrapping_sub(1)).and_then(P::picture))
        })
    }

    /// Each of the `samples` has its number as its name.
    pub fn of_any(report: &finalist_hunt::Report, samples: &[Sample]) -> Self {
        Self::with_cases(report, |finding| {
            let is_shown = |sample: &&Sample| {
                sample.input == finding.input && sample.answer.as_ref() == Some(&finding.answer)
            };
            (samples.iter().find(is_shown).and_then(|it| it.name.parse().ok()).unwrap_or(0), None)
        })
    }

    fn with_cases(
        report: &finalist_hunt::Report,
        case_of: impl Fn(&finalist_hunt::Finding) -> (usize, Option<Picture>),
    ) -> Self {
        let finding = |finding: &finalist_hunt::Finding| {
            let (case, picture) = case_of(finding);
            let (svg, caption) = picture.unzip();
            let start = |bytes: &[u8]| text(&bytes[..bytes.len().min(MOST_SHOWN_BYTES)]);
            Finding {
                verdict: finding.symptom.id(),
                title: finding.symptom.title(),
                mistakes: finding.mistakes.iter().map(|mistake| mistake.id).collect(),
                points: points(report.points(finding), finding.inside.as_ref()),
                message: match finding.symptom {
                    // Without the flag that would raise the limit.
                    Symptom::Died(death) => Some(finalist_words::say!("died", death)),
                    _ => finding.closing(),
                },
                input: text(&finding.input),
                answer: text(&finding.answer),
                output: start(&finding.output),
                case,
                svg,
                caption,
                doubt: finding.doubt.map(|doubt| match doubt {
                    finalist_hunt::Doubt::Slow => Doubt::Slow,
                    finalist_hunt::Doubt::Depth => Doubt::Depth,
                    finalist_hunt::Doubt::Module => Doubt::Module,
                    finalist_hunt::Doubt::Signature => Doubt::Signature,
                }),
            }
        };
        Self {
            findings: report.findings.iter().map(finding).collect(),
            notes: points(report.source_notes(), None),
            files: report.files,
            cases: report.cases,
            is_whole: report.untried.is_empty(),
        }
    }
}
