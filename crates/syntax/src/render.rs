//! Shows a diagnostic as rustc would.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use finalist_words::say;

use crate::diagnostic::{Excerpt, Label};
use crate::{Diagnostic, Severity, Span, visible};

const STAND_IN: &str = "PLACE";

impl Excerpt {
    fn range_of(&self, span: Span) -> Option<Range<usize>> {
        let start = usize::try_from(span.offset.checked_sub(self.offset)?).ok()?;
        (start <= self.bytes.len()).then(|| start..self.bytes.len().min(start + span.len))
    }

    /// The line up to byte `end`, made visible. Spaces in `dotted` become dots.
    fn shown(&self, end: usize, dotted: &Range<usize>) -> String {
        let piece = |from: usize, to: usize| visible(&self.bytes[from.min(end)..to.min(end)]);
        let ellipsis = if self.cut[0] { "…" } else { "" };
        let dots = piece(dotted.start, dotted.end).replace(' ', "·");
        format!("{ellipsis}{}{dots}{}", piece(0, dotted.start), piece(dotted.end, end))
    }
}

impl Diagnostic {
    /// The diagnostic in the style of rustc, for the file called `path`, with no final line end.
    pub fn render(&self, path: &str, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR.with_name(say!("error")),
            Severity::Warning => Level::WARNING.with_name(say!("warning")),
        };
        let place =
            format!("{}:{}:{}", visible(path.as_bytes()), self.span().line, self.span().column);
        let (snippet, unshown) = self.snippet();
        let note = |label: &Label| {
            say!(
                "label-elsewhere",
                line = label.span.line,
                column = label.span.column,
                label = label.text
            )
        };
        let group = Group::with_title(level.primary_title(self.message()))
            .element(snippet.path(STAND_IN))
            .elements(
                unshown
                    .into_iter()
                    .map(|label| Level::NOTE.with_name(say!("note")).message(note(label))),
            )
            .elements(
                self.help
                    .iter()
                    .map(|help| Level::HELP.with_name(say!("help")).message(help.as_str())),
            );
        let text = if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group]);
        // The library counts columns in what is shown, which is cut short and has escapes.
        let (title, rest) = text.split_once('\n').unwrap_or_default();
        let (origin, rest) = rest.split_once('\n').unwrap_or((rest, ""));
        let (arrow, _) = origin.split_once(STAND_IN).unwrap_or_default();
        format!("{title}\n{arrow}{place}\n{rest}")
    }

    /// The line at fault, made visible: what stands before the fault, the fault, and the rest.
    pub fn quote(&self) -> Option<[String; 3]> {
        let excerpt = self.labels[0].excerpt.as_ref()?;
        let (Range { start, end }, bytes) = (excerpt.range_of(self.span())?, &excerpt.bytes);
        let [left, right] = excerpt.cut.map(|is_cut| if is_cut { "…" } else { "" });
        Some([
            left.to_owned() + &visible(&bytes[..start]),
            visible(&bytes[start..end]),
            visible(&bytes[end..]) + right,
        ])
    }

    /// The label of the place at fault, and each line of advice.
    pub fn advice(&self) -> Vec<String> {
        [&self.labels[0].text].into_iter().chain(&self.help).map(ToString::to_string).collect()
    }

    /// The labelled lines, and the labels whose text is no longer at hand.
    fn snippet(&self) -> (Snippet<'_, annotate_snippets::Annotation<'_>>, Vec<&Label>) {
        let mut labels: Vec<&Label> = self.labels.iter().collect();
        labels.sort_by_key(|label| label.span.line);
        let (mut source, mut annotations, mut unshown) = (String::new(), Vec::new(), Vec::new());
        let mut lines: Option<Range<u64>> = None;
        for on_line in labels.chunk_by(|a, b| a.span.line == b.span.line) {
            let Label { span, excerpt: Some(excerpt), .. } = on_line[0] else {
                unshown.extend(on_line);
                continue;
            };
            let lines = lines.get_or_insert(span.line..span.line);
            source += &"\n".repeat((span.line - lines.end) as usize);
            lines.end = span.line;
            let is_blank =
                |range: &Range<usize>| excerpt.bytes[range.clone()].trim_ascii().is_empty();
            let dotted = excerpt.range_of(*span).filter(is_blank).unwrap_or_default();
            let text = excerpt.shown(excerpt.bytes.len(), &dotted);
            let boundary =
                |len: usize| (0..=len).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
            let place = |end| source.len() + boundary(excerpt.shown(end, &dotted).len());
            for &label in on_line {
                let kind = if *label == self.labels[0] {
                    AnnotationKind::Primary
                } else {
                    AnnotationKind::Context
                };
                match excerpt.range_of(label.span) {
                    Some(range) => annotations.push(
                        kind.span(place(range.start)..place(range.end)).label(label.text.as_str()),
                    ),
                    None => unshown.push(label),
                }
            }
            source += &text;
            source += if excerpt.cut[1] { "…" } else { "" };
        }
        let first_line = lines.map_or(self.span().line, |lines| lines.start);
        (Snippet::source(source).line_start(first_line as usize).annotations(annotations), unshown)
    }
}
