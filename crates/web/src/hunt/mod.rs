//! The command line's hunt, run one step at a time: it asks the page for a build or for runs.

mod any;
mod dialect;
mod fix;
mod lab;
mod obstacle;
mod report;
mod suspects;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use finalist_hunt::{Language, Limits, Options, Source, Subject, hunt};
use finalist_tasks::any::Tolerance;
use finalist_tasks::{is_written_for_other, task};

use self::any::{Answers, HelperRole, Mishap};
pub use self::dialect::Dialect;
use self::fix::{Fix, conclude};
use self::lab::{Built, Need, Page, Supply};
use self::obstacle::Refusal;
pub use self::obstacle::{Attempt, Obstacle};
use self::report::Report;
pub use self::suspects::{Mistake, suspects};
use crate::Outcome;
use crate::file::Shown;

/// The command line's defaults.
const TIME: Duration = Duration::from_secs(10);
const ANY_TIME_LIMIT: Duration = Duration::from_secs(2);
const MOST_OUTPUT: u64 = 8 << 20;
pub const MOST_MEMORY: u64 = 1 << 30;

shared! { Deserialize:
    #[derive(Clone, Copy)]
    pub enum SourceLanguage {
        C,
        Cpp,
        Python,
    }

    /// A source that the page has built.
    pub struct Entrant {
        source: String,
        name: String,
        language: SourceLanguage,
        built: Built,
    }

    pub enum Step {
        Start { program: Entrant, seed: u64, lanes: usize },
        /// On another problem than the request's.
        StartAny { program: Entrant, seed: u64, lanes: usize, answers: Answers, tolerance: Option<String> },
        /// What it needed, and the time on its clock.
        Resume { supply: Supply, seconds: f64 },
    }
}

shared! { Serialize:
    pub enum Pause {
        Waiting { need: Need, doing: String },
        Done(Report),
        /// The end of a hunt whose report has been shown. A fix may have given its findings other lines.
        Searched { report: Report, fix: Option<Fix> },
        /// It is about the program under test, unless it has a `role`.
        Refused { refusal: Refusal, role: Option<HelperRole> },
        Mishap(Mishap),
    }
}

impl From<SourceLanguage> for Language {
    fn from(language: SourceLanguage) -> Self {
        [Self::C, Self::Cpp, Self::Python][language as usize]
    }
}

impl Entrant {
    fn subject(self) -> Subject {
        self.built.subject(Source::new(self.language.into(), &self.name, self.source.into()))
    }
}

fn options(time_limit: Duration, seed: u64, lanes: usize) -> Options {
    let limits = Limits::new(time_limit, MOST_OUTPUT, MOST_MEMORY);
    Options::new(seed, TIME, limits, lanes).ending_early()
}

fn pattern(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("it is valid")
}

type Course = Pin<Box<dyn Future<Output = Option<Pause>>>>;

#[derive(Default)]
pub struct Hunt {
    page: Rc<Page>,
    course: Option<Course>,
}

impl Hunt {
    fn start(&mut self, course: impl AsyncFnOnce(&Page) -> Option<Pause> + 'static) {
        self.page = Rc::default();
        let page = self.page.clone();
        self.course = Some(Box::pin(async move { course(&page).await }));
    }

    pub fn step<P: Shown, Other: Shown>(&mut self, step: Step) -> Outcome<Pause> {
        match step {
            Step::Start { program, seed, lanes } => self.start(async move |page| {
                let (subject, options) = (program.subject(), options(P::TIME_LIMIT, seed, lanes));
                let source = subject.source.clone()?;
                let hunted = hunt(task::<P>(), page, subject, options).await.ok()?;
                let has_failed = !hunted.report.findings.is_empty();
                if has_failed && is_written_for_other::<P, Other>(&source) {
                    return Some(Pause::Refused { refusal: Refusal::OtherProgram, role: None });
                }
                Some(conclude(page, hunted, source.language, Report::of::<P>).await)
            }),
            Step::StartAny { program, seed, lanes, answers, tolerance } => {
                let tolerance = tolerance.as_deref().map(str::parse::<Tolerance>).transpose();
                let tolerance = tolerance.map_err(|why| why.to_string())?;
                let options = options(ANY_TIME_LIMIT, seed, lanes);
                self.start(async move |page| {
                    any::hunt(page, program, answers, tolerance, options).await
                });
            }
            Step::Resume { supply, seconds } => {
                self.page.supply.replace(Some(supply));
                self.page.elapsed.set(Duration::try_from_secs_f64(seconds).unwrap_or_default());
            }
        }
        let course = self.course.take();
        let poll = |mut course: Course| match course
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(end) => end,
            Poll::Pending => {
                self.course = Some(course);
                let doing = self.page.doing.borrow().clone();
                Some(Pause::Waiting { need: self.page.need.take()?, doing })
            }
        };
        course.and_then(poll).ok_or_else(|| finalist_words::say!("no-hunt"))
    }
}
