//! The arguments of the commands that judge programs and outputs.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};
use finalist_words::say;

use super::{ReportFormat, Seed};

#[derive(Args)]
pub struct Check {
    /// The input that the program was given
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: PathBuf,
    /// What the program printed; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub output: PathBuf,
    /// The jury's output, which is checked too [default: our own]
    #[arg(value_hint = ValueHint::FilePath)]
    pub answer: Option<PathBuf>,
    /// As for testlib: a file that gets the message too
    #[arg(value_hint = ValueHint::FilePath)]
    pub report: Option<PathBuf>,
    /// As for testlib: -appes writes that file as XML
    #[arg(allow_hyphen_values = true, value_name = "-appes", value_parser = ["-appes", "-APPES"], hide_possible_values = true)]
    pub appes: Option<String>,
    /// As for testlib; it is ignored
    #[arg(long, value_name = "NAME")]
    pub testset: Option<String>,
    /// As for testlib; it is ignored
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
    /// Where several answers are right, accept only the jury's
    #[arg(long)]
    pub exact: bool,
}

#[derive(Args)]
pub struct Stress {
    #[command(flatten)]
    pub seed: Seed,
    /// How long to hunt
    #[arg(long, value_name = "SECONDS", default_value = Stress::TIME, value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub examine: Examine,
    /// A command, or a .cpp, .c, .rs, .py or .java file. On Linux a source is confined to its folder
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Test {
    /// Input files, or folders that hold .in files at any depth
    #[arg(required = true, value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub examine: Examine,
    /// A command, or a .cpp, .c, .rs, .py or .java file. On Linux a source is confined to its folder
    #[arg(required = true, last = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Examine {
    #[command(flatten)]
    pub limits: Limits,
    /// Write failure.in, failure.ans and failure.got to this folder, and failure-2.in and so on
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
    /// Let --save replace those files
    #[arg(long, requires = "save")]
    pub force: bool,
    /// Build and run a source with your own rights, so that it can use files outside its folder
    #[arg(long)]
    pub unconfined: bool,
    /// A report to read, or one JSON object
    #[arg(long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct Limits {
    /// How long one run may take [default: 2 for maze and 5 for cards; in grade, each test's own]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// How much one run may print, or write to files
    #[arg(long, value_name = "MB", default_value_t = Limits::OUTPUT_LIMIT)]
    pub output_limit: NonZeroU32,
    /// How much memory one run may take [default: 1024; in grade, each test's own]
    #[arg(long, value_name = "MB")]
    pub memory_limit: Option<NonZeroU32>,
    /// How many runs go on at once [default: all cores]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Grade {
    /// A folder or a zip. Each file or folder at its top is one student
    #[arg(value_name = "FOLDER|ZIP", value_hint = ValueHint::AnyPath)]
    pub class: PathBuf,
    /// A package, or any folder or zip of .in files [default: the tests that package would make]
    #[arg(long, value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, conflicts_with = "seed")]
    pub data: Option<PathBuf>,
    /// This folder of the class holds several students; it may be given many times
    #[arg(long = "group", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub groups: Vec<PathBuf>,
    /// Every other folder is one student, however many programs it holds
    #[arg(long)]
    pub no_groups: bool,
    /// Let the submissions run with your own rights, as they must on Windows and macOS
    #[arg(long)]
    pub unconfined: bool,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub limits: Limits,
    /// Fail blanks at the end of a line or of the output, as UVa does
    #[arg(long)]
    pub strict: bool,
    /// Write each student's own report to this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
    /// Let --save replace those files
    #[arg(long, requires = "save")]
    pub force: bool,
    /// A table to read, one JSON object, or rows for a spreadsheet
    #[arg(long, value_enum, default_value_t = TableFormat::Text)]
    pub format: TableFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
    Csv,
}

#[derive(Args)]
pub struct Package {
    /// A new file. For the ICPC's formats, a name that does not end in .zip is a new or empty folder
    #[arg(value_name = "DIR|FILE", value_hint = ValueHint::AnyPath)]
    pub place: PathBuf,
    /// The judge's format
    #[arg(long, value_enum, default_value_t = PackageFormat::Legacy)]
    pub format: PackageFormat,
    #[command(flatten)]
    pub seed: Seed,
    /// Input files of your own, to follow the generated ones
    #[arg(long, value_name = "INPUT", num_args = 1.., value_hint = ValueHint::FilePath)]
    pub add: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PackageFormat {
    /// The ICPC's, for DOMjudge and Kattis
    Legacy,
    /// The ICPC's, for BAPCtools
    #[value(name = "2025-09")]
    V2025_09,
    /// A zip for Hydro
    Hydro,
    /// A zip for Luogu
    Luogu,
    /// XML for HUSTOJ
    Fps,
}

impl Stress {
    pub const TIME: &str = "10";
}

impl Limits {
    pub const OUTPUT_LIMIT: NonZeroU32 = NonZeroU32::new(8).unwrap();
    const MEMORY_LIMIT: u64 = 1 << 30;

    /// The limits of a run in a hunt, with this `time` unless another was given.
    pub fn or(&self, time: Duration) -> finalist_hunt::Limits {
        let memory = self.memory_bytes().unwrap_or(Self::MEMORY_LIMIT);
        finalist_hunt::Limits::new(self.time_limit.unwrap_or(time), self.output_bytes(), memory)
    }

    pub fn output_bytes(&self) -> u64 {
        u64::from(self.output_limit.get()) << 20
    }

    pub fn memory_bytes(&self) -> Option<u64> {
        self.memory_limit.map(|megabytes| u64::from(megabytes.get()) << 20)
    }

    pub fn jobs(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("bad-seconds"))
}
