//! A lab that does nothing itself: it notes what the hunt needs, and waits for the page.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use finalist_hunt::{
    Checks, Death, Lab, Mode, Progress, Reply, Request, Run, Source, Stopped, Subject,
};
use finalist_words::say;

use crate::file::text;

shared! { Serialize:
    pub enum Need {
        /// Of a changed copy of the source.
        Build(String),
        Run { program: usize, jobs: Vec<Job> },
    }

    pub struct Job {
        input: String,
        is_checked: bool,
        wants_lines: bool,
        most_seconds: f64,
        most_output: u64,
        most_memory: u64,
    }
}

shared! { Deserialize:
    pub enum Supply {
        Build(Option<Built>),
        Run(Vec<Ran>),
    }

    pub struct Built {
        program: usize,
        warnings: String,
        newer_standard: Option<String>,
    }

    pub struct Ran {
        end: End,
        stdout: String,
        stderr: String,
        seconds: f64,
    }

    pub enum End {
        Exit(i32),
        Signal(i32),
        Time,
        Flood,
        Memory,
    }
}

#[derive(Default)]
pub struct Page {
    pub need: RefCell<Option<Need>>,
    pub supply: RefCell<Option<Supply>>,
    pub elapsed: Cell<Duration>,
    pub doing: RefCell<String>,
}

impl Built {
    pub fn subject(self, source: Source) -> Subject {
        let mut names =
            source.language.standards().iter().filter_map(|standard| standard.newer_name);
        let newer_standard = names.find(|&name| self.newer_standard.as_deref() == Some(name));
        Subject {
            program: self.program,
            checks: if source.language.is_c_like() { Checks::Traps } else { Checks::Full },
            source: Some(source),
            newer_standard,
            warnings: self.warnings.into(),
        }
    }
}

impl Page {
    async fn ask(&self, need: Need) -> Supply {
        self.need.replace(Some(need));
        poll_fn(|_| self.supply.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

impl Lab for Page {
    fn build<'a>(&'a self, source: &'a Source, _: &'a Subject) -> Reply<'a, Option<Subject>> {
        Box::pin(async move {
            let Supply::Build(built) = self.ask(Need::Build(text(&source.text))).await else {
                return Err(Stopped);
            };
            Ok(built.map(|built| built.subject(source.clone())))
        })
    }

    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>> {
        Box::pin(async move {
            let job = |Request { input, limits, mode }: &Request| Job {
                input: text(input),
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
                doubt: None,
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
        });
    }
}
