//! The command line's hunt, run one step at a time: it asks the page for a build or for runs.

mod dialect;
mod lab;
mod obstacle;
mod report;
mod suspects;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use finalist_hunt::{Language, Limits, Options, Source, hunt};
use finalist_tasks::{is_written_for_other, task};

pub use self::dialect::Dialect;
use self::lab::{Built, Need, Page, Supply};
pub use self::obstacle::{Attempt, Obstacle};
use self::report::Report;
pub use self::suspects::{Mistake, suspects};
use crate::Outcome;
use crate::file::Shown;

/// The command line's defaults.
const TIME: Duration = Duration::from_secs(10);
const MOST_OUTPUT: u64 = 8 << 20;
pub const MOST_MEMORY: u64 = 1 << 30;

shared! { Deserialize:
    pub enum SourceLanguage {
        C,
        Cpp,
        Python,
    }

    pub enum Step {
        Start { source: String, name: String, language: SourceLanguage, built: Built, seed: u64, lanes: usize },
        /// What it needed, and the time on its clock.
        Resume { supply: Supply, seconds: f64 },
    }
}

shared! { Serialize:
    pub enum Pause {
        Waiting { need: Need, doing: String },
        Done(Report),
        /// It fails because it was written for the other problem.
        Foreign(()),
    }
}

impl From<SourceLanguage> for Language {
    fn from(language: SourceLanguage) -> Self {
        [Self::C, Self::Cpp, Self::Python][language as usize]
    }
}

type Course = Pin<Box<dyn Future<Output = Option<Pause>>>>;

#[derive(Default)]
pub struct Hunt {
    page: Rc<Page>,
    course: Option<Course>,
}

impl Hunt {
    pub fn step<P: Shown, Other: Shown>(&mut self, step: Step) -> Outcome<Pause> {
        match step {
            Step::Start { source, name, language, built, seed, lanes } => {
                let source = Source::new(language.into(), &name, source.into());
                let subject = built.subject(source.clone());
                let limits = Limits::new(P::TIME_LIMIT, MOST_OUTPUT, MOST_MEMORY);
                self.page = Rc::default();
                let page = self.page.clone();
                self.course = Some(Box::pin(async move {
                    let options = Options::new(seed, TIME, limits, lanes).ending_early();
                    let report = hunt(task::<P>(), &*page, subject, options).await.ok()?;
                    let has_failed = !report.findings.is_empty();
                    Some(match has_failed && is_written_for_other::<P, Other>(&source) {
                        true => Pause::Foreign(()),
                        false => Pause::Done(Report::of::<P>(&report)),
                    })
                }));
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
