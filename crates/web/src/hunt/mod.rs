//! The command line's hunt, run one step at a time: it asks the page for a build or for runs.

mod dialect;
mod lab;
mod report;
mod suspects;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use finalist_hunt::{Language, Limits, Options, Source, hunt};

pub use self::dialect::Dialect;
use self::lab::{Built, Need, Page, Supply};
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
    }
}

type Course = Pin<Box<dyn Future<Output = Option<Report>>>>;

#[derive(Default)]
pub struct Hunt {
    page: Rc<Page>,
    course: Option<Course>,
}

impl Hunt {
    pub fn step<P: Shown + 'static>(&mut self, step: Step) -> Outcome<Pause> {
        match step {
            Step::Start { source, name, language, built, seed, lanes } => {
                let language = [Language::C, Language::Cpp, Language::Python][language as usize];
                let subject = built.subject(Source::new(language, &name, source.into()));
                let limits = Limits::new(P::TIME_LIMIT, MOST_OUTPUT, MOST_MEMORY);
                self.page = Rc::default();
                let page = self.page.clone();
                self.course = Some(Box::pin(async move {
                    let options = Options::new(seed, TIME, limits, lanes);
                    Some(Report::of::<P>(
                        &hunt(finalist_tasks::task::<P>(), &*page, subject, options).await.ok()?,
                    ))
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
            Poll::Ready(report) => report.map(Pause::Done),
            Poll::Pending => {
                self.course = Some(course);
                let doing = self.page.doing.borrow().clone();
                Some(Pause::Waiting { need: self.page.need.take()?, doing })
            }
        };
        course.and_then(poll).ok_or_else(|| finalist_words::say!("no-hunt"))
    }
}
