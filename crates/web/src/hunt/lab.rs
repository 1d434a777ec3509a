//! A lab that does nothing itself: it notes what the hunt needs, and waits for the page.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use finalist_hunt::{
    Arguments, Build, Checks, Death, Lab, Language, Mode, Progress, Reply, Request, Run, Source,
    Stopped, Subject,
};
use finalist_source::Compiled;
use finalist_words::say;

use super::dialect::with_wide_sizes;
use super::report::Report;
use crate::file::text;

shared! { Serialize:
    pub enum Need {
        /// Of a changed copy of the `original` program's source, in the same way.
        Build { source: String, original: usize },
        Run { program: usize, jobs: Vec<Job> },
        /// The report is ready, and all that follows is the search for a fix.
        Show(Report),
    }

    pub struct Job {
        input: String,
        arguments: Vec<String>,
        is_checked: bool,
        wants_lines: bool,
        most_seconds: f64,
        most_output: u64,
        most_memory: u64,
    }
}

shared! { Deserialize:
    pub enum Supply {
        Build(Built),
        /// The log of a build that failed.
        Errors(String),
        Run(Vec<Ran>),
        Shown(()),
    }

    pub struct Built {
        program: usize,
        warnings: String,
        /// What followed `-std=`.
        standard: Option<String>,
        /// The errors by the standard that was tried first.
        refusal: String,
    }

    pub struct Ran {
        end: End,
        stdout: String,
        stderr: String,
        seconds: f64,
        doubt: Option<Doubt>,
    }

    pub enum End {
        Exit(i32),
        Signal(i32),
        Time,
        Flood,
        Memory,
    }
}

shared! { Serialize:
    /// A limit that a browser has and a judge may not.
    #[derive(Clone, Copy, serde::Deserialize)]
    pub enum Doubt {
        Slow,
        Depth,
        Module,
        Signature,
    }
}

impl From<Doubt> for finalist_hunt::Doubt {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::Slow => Self::Slow,
            Doubt::Depth => Self::Depth,
            Doubt::Module => Self::Module,
            Doubt::Signature => Self::Signature,
        }
    }
}

#[derive(Default)]
pub struct Page {
    /// The programs that were built with sizes of 64 bits.
    wide: RefCell<Vec<usize>>,
    pub need: RefCell<Option<Need>>,
    pub supply: RefCell<Option<Supply>>,
    pub elapsed: Cell<Duration>,
    pub doing: RefCell<String>,
}

impl Built {
    pub fn subject(self, source: Source) -> Subject {
        let mut standards = source.language.standards().iter();
        let compiled = Compiled {
            standard: standards.find(|one| self.standard.as_deref() == Some(one.option)),
            refusal: self.refusal.as_bytes(),
            warnings: self.warnings.as_bytes(),
        };
        let notes = source.notes(compiled).into_iter().map(Into::into).collect();
        Subject {
            program: self.program,
            checks: if source.language.is_c_like() { Checks::Traps } else { Checks::Full },
            source: Some(source),
            notes,
            warnings: self.warnings.into(),
        }
    }
}

impl Page {
    pub async fn ask(&self, need: Need) -> Supply {
        self.need.replace(Some(need));
        poll_fn(|_| self.supply.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Builds `text`, which stands for `source`, as the `original` was built.
    async fn build_as(
        &self,
        text: String,
        source: &Source,
        original: &Subject,
    ) -> Result<Build, Stopped> {
        let need = Need::Build { source: text, original: original.program };
        match self.ask(need).await {
            Supply::Build(built) => Ok(Ok(built.subject(source.clone()))),
            Supply::Errors(log) => Ok(Err(log.into())),
            Supply::Run(_) | Supply::Shown(()) => Err(Stopped),
        }
    }

    async fn build_wide(&self, source: &Source, original: &Subject) -> Result<Build, Stopped> {
        let subject = self.build_as(with_wide_sizes(source), source, original).await?;
        self.wide.borrow_mut().extend(subject.as_ref().map(|subject| subject.program));
        Ok(subject)
    }
}

impl Lab for Page {
    fn build<'a>(&'a self, copy: &'a Source, original: &'a Subject) -> Reply<'a, Build> {
        match self.wide.borrow().contains(&original.program) {
            true => Box::pin(self.build_wide(copy, original)),
            false => Box::pin(self.build_as(text(&copy.text), copy, original)),
        }
    }

    fn build_closer_to_a_judge<'a>(&'a self, subject: &'a Subject) -> Reply<'a, Option<Subject>> {
        let has_sizes = |source: &&Source| {
            source.language == Language::Cpp && with_wide_sizes(source) != text(&source.text)
        };
        match subject.source.as_ref().filter(has_sizes) {
            Some(source) => Box::pin(async { Ok(self.build_wide(source, subject).await?.ok()) }),
            None => Box::pin(async { Ok(None) }),
        }
    }

    fn is_slower_than_a_judge(&self) -> bool {
        true
    }

    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        Box::pin(async move {
            let job = |Request { input, arguments, limits, mode, .. }: &Request| Job {
                input: text(input),
                arguments: match arguments {
                    Arguments::Seed(seed) => vec![seed.to_string()],
                    // The page has no checker.
                    Arguments::None | Arguments::Check { .. } => Vec::new(),
                },
                is_checked: *mode != Mode::Plain,
                wants_lines: *mode == Mode::Checked,
                most_seconds: limits.time.as_secs_f64(),
                most_output: limits.output,
                most_memory: limits.memory,
            };
            let need =
                Need::Run { program: subject.program, jobs: requests.iter().map(job).collect() };
            let Supply::Run(runs) = self.ask(need).await else { return Err(Stopped) };
            let run = |(ran, Request { limits, .. }): (Ran, &Request)| Run {
                memory: None,
                spared: None,
                death: match ran.end {
                    End::Exit(code) => (code != 0).then_some(Death::Exit(code)),
                    End::Signal(number) => Some(Death::Signal(number)),
                    End::Time => Some(Death::Time(limits.time)),
                    End::Flood => Some(Death::Flood(limits.output)),
                    End::Memory => Some(Death::Memory(limits.memory)),
                },
                stdout: ran.stdout.into(),
                stderr: ran.stderr.into(),
                time: Duration::try_from_secs_f64(ran.seconds).unwrap_or_default(),
                doubt: ran.doubt.map(Into::into),
            };
            Ok(runs.into_iter().zip(requests).map(run).collect())
        })
    }

    fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }

    fn show(&self, progress: Progress) {
        self.doing.replace(match progress {
            Progress::Hunting(kind) => say!("trying", kind),
            Progress::Shrinking(lines) => say!("shrinking", lines),
            Progress::Diagnosing => say!("diagnosing"),
            Progress::Fixing(0) => say!("fix-preparing"),
            Progress::Fixing(changes) => say!("fix-trying", changes),
            Progress::Verifying => say!("fix-verifying"),
        });
    }
}
