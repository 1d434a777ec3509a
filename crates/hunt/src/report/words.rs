//! The sentences of a report.

use finalist_syntax::visible;
use finalist_words::say;

use super::Note;
use crate::evidence::incident::Trouble;
use crate::evidence::warning::Suspicion;
use crate::place::{Mending, Place, Remark};
use crate::{Death, Symptom};

/// Of a tool's own words, which can be a page of templates, so many characters are shown.
const MOST_CITED: usize = 100;

/// Whole sentences, one after the other.
pub fn sentences(first: String, more: impl IntoIterator<Item = String>) -> String {
    more.into_iter().fold(first, |first, next| say!("sentences", first, next))
}

pub const fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

impl Symptom {
    /// The verdict's id, which does not change.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::WrongAnswer(_) => "wrong-answer",
            Self::PresentationError(_) => "presentation-error",
            Self::Died(Death::Time(_)) => "time-limit",
            Self::Died(Death::Flood(_) | Death::Files(_)) => "output-flood",
            Self::Died(Death::Memory(_)) => "memory-limit",
            Self::Died(Death::Exit(_) | Death::Signal(_)) | Self::Unsafe => "crash",
        }
    }

    /// The verdict, for a person.
    pub fn title(&self) -> String {
        match self {
            Self::Unsafe => say!("hidden-memory-error"),
            _ => say!(self.id()),
        }
    }

    pub(crate) fn message(&self) -> String {
        match self {
            Self::WrongAnswer(fault) | Self::PresentationError(fault) => fault.to_string(),
            Self::Died(death @ Death::Time(_)) => {
                say!("death-by-limit", death, option = "--time-limit")
            }
            Self::Died(death @ (Death::Flood(_) | Death::Files(_))) => {
                say!("death-by-limit", death, option = "--output-limit")
            }
            Self::Died(death @ Death::Memory(_)) => {
                say!("death-by-limit", death, option = "--memory-limit")
            }
            Self::Died(death) => death.to_string(),
            Self::Unsafe => say!("death-unsafe"),
        }
    }
}

impl std::fmt::Display for Death {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match *self {
            Self::Exit(code) => say!("death-exit", code),
            Self::Signal(status @ ..0) => {
                say!("death-status", code = status as u32, status = format!("{status:X}"))
            }
            Self::Signal(number) => match SIGNALS.iter().find(|(known, _)| *known == number) {
                Some((_, name)) => say!("death-named-signal", number, name),
                None => say!("death-signal", number),
            },
            Self::Time(limit) => say!("death-time", seconds = limit.as_millis() as f64 / 1e3),
            Self::Flood(limit) => say!("death-flood", megabytes = limit >> 20),
            Self::Files(limit) => say!("death-files", megabytes = limit >> 20),
            Self::Memory(limit) => say!("death-memory", megabytes = limit >> 20),
        })
    }
}

const SIGNALS: [(i32, &str); 6] =
    [(4, "SIGILL"), (5, "SIGTRAP"), (6, "SIGABRT"), (8, "SIGFPE"), (9, "SIGKILL"), (11, "SIGSEGV")];

pub fn place(place: &Place) -> String {
    say!("place", line = place.line, remark = remark(&place.remark))
}

/// What is known of how far `place` is to blame.
pub fn blame(place: &Place) -> Option<String> {
    match place.mending {
        // A habit's own hint says what to do.
        _ if matches!(place.remark, Remark::OpensFile(_) | Remark::Waits) => None,
        Some(Mending::Cures) => Some(say!("mending-cures")),
        Some(Mending::Changes) => Some(say!("mending-changes")),
        None => place.is_only_where_it_shows().then(|| say!("only-shows-here")),
    }
}

pub fn remark(remark: &Remark) -> String {
    let cited = |words: &str| match words.char_indices().nth(MOST_CITED) {
        Some((end, _)) => visible(&words.as_bytes()[..end]) + "…",
        None => visible(words.as_bytes()),
    };
    match remark {
        Remark::Trouble { trouble, detail, caller } => {
            let text = say!(self::trouble(*trouble));
            let told = match detail.as_str() {
                "" => say!("full-stop", text),
                detail => say!("with-detail", text, detail = cited(detail)),
            };
            sentences(told, caller.map(|line| say!("called-from", line)))
        }
        Remark::Warning(suspicion, words) => sentences(
            say!(self::suspicion(*suspicion)),
            [say!("compiler-says", words = cited(words))],
        ),
        Remark::EndlessLoop { reads: false } => say!("endless-loop"),
        Remark::EndlessLoop { reads: true } => say!("endless-reading"),
        Remark::Assigns => say!("suspicion-assignment"),
        Remark::NeverSet(name) => say!("never-set", name = cited(name)),
        Remark::LongLoop => say!("long-loop"),
        Remark::EndlessRecursion => say!("endless-recursion"),
        Remark::PartsStreams => say!("parts-streams"),
        Remark::RunsOutOfMemory => say!("runs-out-of-memory"),
        Remark::TakesTheTime => say!("takes-the-time"),
        Remark::StuckHere => say!("stuck-here"),
        Remark::OpensFile(others) => match &others[..] {
            [] => say!("opens-file"),
            [line] => say!("opens-file-twice", line),
            [lines @ .., last] => {
                let lines = Vec::from_iter(lines.iter().map(usize::to_string));
                say!("opens-file-often", lines = lines.join(&say!("comma")), last)
            }
        },
        Remark::Fixed => say!("fix-is-here"),
        Remark::Prints => say!("prints-that"),
        Remark::OfExperiment(why) => why.to_string(),
        Remark::Exits => say!("sets-exit-code"),
        Remark::Waits => say!("waits"),
    }
}

pub const fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::WritesOutside => "trouble-writes-outside",
        Trouble::ReadsOutside => "trouble-reads-outside",
        Trouble::BadIndex => "trouble-bad-index",
        Trouble::EmptyContainer => "trouble-empty-container",
        Trouble::NullPointer => "trouble-null-pointer",
        Trouble::BadPointer => "trouble-bad-pointer",
        Trouble::MissingReturn => "trouble-missing-return",
        Trouble::DivisionByZero => "trouble-division-by-zero",
        Trouble::Overflow => "trouble-overflow",
        Trouble::Recursion => "trouble-recursion",
        Trouble::LargeLocals => "trouble-large-locals",
        Trouble::MissingKey => "trouble-missing-key",
        Trouble::EndOfInput => "trouble-end-of-input",
        Trouble::BadNumber => "trouble-bad-number",
        Trouble::NoFile => "trouble-no-file",
        Trouble::UnsetVariable => "trouble-unset-variable",
        Trouble::NoValue => "trouble-no-value",
        Trouble::Assertion => "trouble-assertion",
        Trouble::OutOfMemory => "trouble-out-of-memory",
        Trouble::Exception => "trouble-exception",
        Trouble::Trap => "trouble-trap",
        Trouble::Harmless => "trouble-harmless",
        Trouble::Stopped => "trouble-stopped",
    }
}

const fn suspicion(suspicion: Suspicion) -> &'static str {
    match suspicion {
        Suspicion::Unset => "suspicion-unset",
        Suspicion::MaybeUnset => "suspicion-maybe-unset",
        Suspicion::Assignment => "suspicion-assignment",
        Suspicion::NoEffect => "suspicion-no-effect",
        Suspicion::EmptyBody => "suspicion-empty-body",
        Suspicion::Indentation => "suspicion-indentation",
        Suspicion::FallsThrough => "suspicion-falls-through",
        Suspicion::AlwaysTheSame => "suspicion-always-the-same",
        Suspicion::ComparesAddress => "suspicion-compares-address",
        Suspicion::Precedence => "suspicion-precedence",
        Suspicion::ClearsTooLittle => "suspicion-clears-too-little",
        Suspicion::Format => "suspicion-format",
        Suspicion::DoesNotFit => "suspicion-does-not-fit",
        Suspicion::NoReturn => "suspicion-no-return",
        Suspicion::DanglingResult => "suspicion-dangling-result",
    }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::Place(place) if place.remark == Remark::Waits => self::place(place),
        Note::Place(place) => sentences(self::place(place), [say!("not-shown-to-matter")]),
        Note::NoSanitizers => say!("note-no-sanitizers"),
        Note::NoSource => say!("note-no-source"),
        Note::Worded(text) => text.to_string(),
        Note::NearLimit(slowest, limit) => {
            let seconds = format!("{:.1}", slowest.as_secs_f64());
            say!("note-near-limit", seconds, limit = limit.as_secs_f64())
        }
        Note::MayShareACause => say!("note-one-cause"),
        Note::MoreFindings => say!("note-more-faults"),
        Note::OpenPoint { remark, symptom, .. } => {
            say!("note-open-point", remark, verdict = symptom.title())
        }
        Note::FewInputs { different, drawn } => say!("note-few-inputs", different, drawn),
        Note::NotShrunk { failures } => say!("note-not-shrunk", failures),
        Note::Cleaned(name) => say!("note-cleaned", name),
    }
}
