//! The search for a fix, which goes on once the page has the report.

use finalist_hunt::{Hunted, Language, USUAL_FIX_TIME};

use super::Pause;
use super::lab::{Need, Page};
use super::obstacle::Refusal;
use super::report::Report;
use crate::file::text;

shared! { Serialize:
    pub struct Fix {
        /// The first line that it changes, or after which it adds one.
        line: usize,
        is_whole: bool,
        /// The whole source with the change.
        mended: String,
        /// The change and what it has been shown to do, and then what still fails.
        points: Vec<FixPoint>,
    }

    pub struct FixPoint {
        text: String,
        /// In lines of text.
        picture: Option<String>,
    }
}

impl Fix {
    fn of(report: &finalist_hunt::Report) -> Option<Self> {
        let fix = report.fix.as_ref()?;
        let point = |finalist_hunt::Point { text, picture, .. }| FixPoint { text, picture };
        Some(Self {
            line: fix.line(),
            is_whole: fix.is_whole(),
            mended: text(&fix.mended.text),
            points: report.fix_points().into_iter().map(point).collect(),
        })
    }
}

/// Ends a hunt on a program in `language`. If there is a fix to search for, the page first gets the
/// report, as it is to be `shown`.
pub async fn conclude(
    page: &Page,
    hunted: Hunted<'_>,
    language: Language,
    shown: impl Fn(&finalist_hunt::Report) -> Report,
) -> Pause {
    if let Some(doubt) = hunted.report.voiding_doubt() {
        return Pause::Refused { refusal: Refusal::of(doubt, language), role: None };
    }
    if !hunted.may_be_fixed() {
        return Pause::Done(shown(&hunted.report));
    }
    page.ask(Need::Show(shown(&hunted.report))).await;
    let report = hunted.with_fix(USUAL_FIX_TIME).await;
    Pause::Searched { report: shown(&report), fix: Fix::of(&report) }
}
