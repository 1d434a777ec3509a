//! What the hunt asks of whatever builds and runs programs.

use std::pin::Pin;
use std::time::Duration;

use finalist_words::Phrase;

use crate::Source;

/// A program built from a source finds its input under this name too, in its working folder.
pub const INPUT_FILE: &str = "finalist-input";
/// What it writes to a file of this name counts as its output.
pub const OUTPUT_FILE: &str = "finalist-output";

/// Builds and runs programs, and keeps the time.
pub trait Lab {
    /// Builds `copy`, a changed source of `original`, in the same way.
    fn build<'a>(&'a self, copy: &'a Source, original: &'a Subject) -> Reply<'a, Build>;

    /// One run for each request, in their order. They may go on at the same time.
    fn run<'a>(&'a self, subject: &'a Subject, requests: &'a [Request]) -> Reply<'a, Vec<Run>>;

    /// The time on a clock that stands still while the lab does what a judge need not.
    fn elapsed(&self) -> Duration;

    /// Hears what the hunt is doing.
    fn show(&self, progress: Progress);

    /// What checked runs of `subject` have turned out to see, if it was built with them in hope.
    fn checks(&self, subject: &Subject) -> Checks {
        subject.checks
    }

    /// Whether a program that runs out of time here might pass on a judge.
    fn is_slower_than_a_judge(&self) -> bool {
        false
    }

    /// Another build of the same program, if this lab differs from a judge and has a way to come
    /// closer that is too rough to try first. It is asked for before a program is accused.
    fn build_closer_to_a_judge<'a>(&'a self, _: &'a Subject) -> Reply<'a, Option<Subject>> {
        Box::pin(async { Ok(None) })
    }
}

/// A program, or else what the compiler said.
pub type Build = std::result::Result<Subject, Vec<u8>>;

/// What a lab answers, when it is ready.
pub type Reply<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

pub type Result<T> = std::result::Result<T, Stopped>;

/// The lab cannot go on, and knows why.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

/// A program under test, and what is known of it before it runs. To the hunt, the `program` is a
/// number by which its lab knows it.
#[derive(Clone, Debug)]
pub struct Subject<T = usize> {
    /// What the lab runs.
    pub program: T,
    /// Its source, unless it is a command.
    pub source: Option<Source>,
    /// What the compiler said.
    pub warnings: Vec<u8>,
    /// What a checked run can see.
    pub checks: Checks,
    /// Whole sentences for the report, such as why UVa would refuse it.
    pub notes: Vec<Phrase>,
}

impl<T> Subject<T> {
    /// A program with no source, of which nothing is known.
    pub const fn of_command(program: T) -> Self {
        Self {
            program,
            source: None,
            warnings: Vec::new(),
            checks: Checks::None,
            notes: Vec::new(),
        }
    }

    /// The same, with the `number` by which its lab knows it.
    pub fn known_as(self, number: usize) -> Subject {
        let Self { source, warnings, checks, notes, .. } = self;
        Subject { program: number, source, warnings, checks, notes }
    }
}

/// What a checked run can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checks {
    /// There is no checked run.
    None,
    /// The compiler has no sanitizers, so only crashes and some bad indices.
    Traps,
    /// The same, because the sanitizers do not start.
    TrapsAsFallback,
    /// All that the language's tools can.
    Full,
}

/// How to run a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As a judge would.
    Plain,
    /// With every check, and its output unbuffered. At a limit it is asked for its stack.
    /// What it finds is on standard error.
    Checked,
    /// The same, but it may leave out the stacks, which are slow to get.
    Screened,
}

/// One run to be made.
#[derive(Clone, Debug)]
pub struct Request {
    /// Standard input.
    pub input: Vec<u8>,
    /// What follows the program's own arguments.
    pub arguments: Arguments,
    /// What it may take.
    pub limits: Limits,
    /// Which build, and how.
    pub mode: Mode,
    /// Whether a fork of a program that has already started will do, which is much quicker.
    pub may_fork: bool,
}

/// The last arguments of a run.
#[derive(Clone, Debug, Default)]
pub enum Arguments {
    /// A program under test gets none.
    #[default]
    None,
    /// A generator gets its seed.
    Seed(u64),
    /// A checker gets three files: the input, and then these two.
    Check {
        /// What it is to judge.
        output: Vec<u8>,
        /// A right output.
        answer: Vec<u8>,
    },
}

/// What one run may take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Time. On Linux, waiting for a free core does not count.
    pub time: Duration,
    /// Bytes of standard output, and as many again of files.
    pub output: u64,
    /// Bytes of resident memory, at its peak. For Java, of the heap.
    pub memory: u64,
}

impl Limits {
    /// The three limits.
    pub const fn new(time: Duration, output: u64, memory: u64) -> Self {
        Self { time, output, memory }
    }
}

/// What came of a run.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended, unless with exit code 0.
    pub death: Option<Death>,
    /// Standard output.
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    /// How long it took.
    pub time: Duration,
    /// The most bytes of memory that it was seen to hold, if it ran long enough to be seen.
    pub memory: Option<u64>,
    /// A limit of the lab that it met.
    pub doubt: Option<Doubt>,
    /// If it was a fork: how long the start took that it was spared. Its `time` includes that.
    pub spared: Option<Duration>,
}

impl Run {
    pub(crate) const fn was_forked(&self) -> bool {
        self.spared.is_some()
    }

    /// Whether it was stopped at a limit, and did not end by itself.
    pub const fn met_a_limit(&self) -> bool {
        !matches!(self.death, None | Some(Death::Exit(_) | Death::Signal(_)))
    }
}

/// A limit that a lab has and a judge may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The lab is slower.
    Slow,
    /// Calls cannot nest so deep.
    Depth,
    /// A part of the language's library, or of the system, is missing.
    Module,
    /// A function cannot be called through a pointer of another type.
    Signature,
}

/// A way for a run to end that no judge accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// An exit code other than 0.
    Exit(i32),
    /// A signal's number, or on Windows the status of a crash, which is negative.
    Signal(i32),
    /// It was stopped at this time limit.
    Time(Duration),
    /// It was stopped at this many bytes of output.
    Flood(u64),
    /// It was stopped when its own files held this many bytes.
    Files(u64),
    /// It was stopped at this many bytes of memory.
    Memory(u64),
}

/// How to hunt.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Decides the inputs that follow the fixed ones.
    pub seed: u64,
    /// No new input is started after this long. From ten seconds up, every kind is tried first.
    pub time: Duration,
    /// What each run may take.
    pub limits: Limits,
    /// How many runs go on at once.
    pub jobs: usize,
    pub(crate) is_brief: bool,
    pub(crate) ends_early: bool,
}

impl Options {
    /// The four options.
    pub const fn new(seed: u64, time: Duration, limits: Limits, jobs: usize) -> Self {
        Self { seed, time, limits, jobs, is_brief: false, ends_early: false }
    }

    /// The same, but a search ends before its time once every kind of input has been tried well.
    pub const fn ending_early(self) -> Self {
        Self { ends_early: true, ..self }
    }

    /// The same for one of a class, whose failure is already known: what seldom adds to a report
    /// is left out.
    pub const fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }
}

/// What the hunt is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// Trying a file of this kind.
    Hunting(&'static str),
    /// The failing input is down to this many lines.
    Shrinking(usize),
    /// Gathering evidence about a failure.
    Diagnosing,
    /// Searching for a fix, with so many changes tried in this round.
    Fixing(usize),
    /// Hunting anew on a changed copy.
    Verifying,
}
