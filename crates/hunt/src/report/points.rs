//! What a report says of a finding, in order, for any layout.

use finalist_words::say;

use super::{Note, plain, words};
use crate::place::{Place, Remark};
use crate::{Finding, Report, Symptom};

/// One thing that a report says.
#[derive(Clone, Debug)]
pub struct Point {
    /// Such as `What` or `Where`. It is empty if the point adds to the last.
    pub label: String,
    /// Whole sentences.
    pub text: String,
    /// The number and the code of the line that it is about.
    pub quote: Option<(usize, String)>,
    /// Lines of text that draw what it is about.
    pub picture: Option<String>,
}

impl Point {
    pub(super) fn new(label: &str, text: String) -> Self {
        Self { label: say!(label), ..Self::aside(text) }
    }

    pub(super) fn aside(text: String) -> Self {
        Self { label: String::new(), text, quote: None, picture: None }
    }

    fn quoting(self, place: &Place) -> Self {
        Self { quote: Some((place.line, plain(&place.code))), ..self }
    }

    pub(super) fn of_place(place: &Place) -> Self {
        let text = words::sentences(words::place(place), words::blame(place));
        Self::new("label-where", text).quoting(place)
    }

    pub(super) fn of_note(note: &Note) -> Self {
        let point = Self::new("label-note", words::note(note));
        match note {
            Note::Place(place) => point.quoting(place),
            Note::OpenPoint { input, .. } => {
                Self { picture: Some(String::from_utf8_lossy(input).into()), ..point }
            }
            _ => point,
        }
    }
}

impl Finding {
    /// The symptom as a sentence, unless it says it all and so is among the points. Nor is there
    /// one for a wrong answer from mixed streams, where any line may belong to another case.
    pub fn closing(&self) -> Option<String> {
        let is_shuffled = matches!(self.symptom, Symptom::WrongAnswer(_))
            && self.place.as_ref().is_some_and(|place| place.remark == Remark::PartsStreams);
        (!self.is_its_own_cause() && !is_shuffled).then(|| self.sentence())
    }

    const fn is_its_own_cause(&self) -> bool {
        self.mistakes.is_empty() && self.is_slip && !self.is_secret
    }

    /// What is wrong with the run. One line can have several slips, but is told once.
    pub(super) fn messages(&self) -> Vec<String> {
        let symptoms = [&self.symptom].into_iter().chain(&self.more_symptoms);
        let mut messages = Vec::from_iter(symptoms.map(Symptom::message));
        messages.dedup();
        messages.extend(self.wrong_too.iter().flat_map(|it| [say!("wrong-too"), it.message()]));
        messages
    }

    fn sentence(&self) -> String {
        let sentences = self.messages().into_iter().map(|mut message| {
            if let Some(initial) = message.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            say!("full-stop", text = message)
        });
        sentences.reduce(|first, next| words::sentences(first, [next])).unwrap_or_default()
    }
}

impl Report {
    /// What, where and when.
    pub fn points(&self, finding: &Finding) -> Vec<Point> {
        let what = |text| Point::new("label-what", text);
        let hints = finding.mistakes.iter();
        let mut points: Vec<_> =
            hints.map(|one| what(format!("{} [{}]", one.hint, one.id))).collect();
        points.extend(finding.is_its_own_cause().then(|| what(finding.sentence())));
        points.extend(finding.is_near_fit.then(|| Point::aside(say!("near-fit"))));
        if let Some(place) = &finding.place {
            points.push(Point::of_place(place));
            let then = |then: &Place| Point::new("label-then", words::place(then)).quoting(then);
            points.extend(place.consequence.as_deref().map(then));
        }
        points.extend(finding.inside.iter().map(|inside| Point {
            picture: Some(inside.picture.to_string()),
            ..Point::new("label-inside", inside.sentence.to_string())
        }));
        points.extend(self.vocabulary.when(finding).map(|when| Point::new("label-when", when)));
        if points.is_empty() {
            points.push(Point::new("label-why", say!("no-evidence")));
        }
        points.extend(finding.is_corner.then(|| Point::aside(say!("corner"))));
        points.extend(finding.is_behind.then(|| Point::aside(say!("behind"))));
        points
    }

    /// The notes that are about the source, and not about the machine that ran it.
    pub fn source_notes(&self) -> Vec<Point> {
        let is_general = |note: &&Note| !matches!(note, Note::NoSanitizers | Note::NearLimit(..));
        self.notes.iter().filter(is_general).map(Point::of_note).collect()
    }
}
