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
    #[arg(help = "help-check-input", value_hint = ValueHint::FilePath)]
    pub input: PathBuf,
    #[arg(help = "help-check-output", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,
    #[arg(help = "help-check-answer", value_hint = ValueHint::FilePath)]
    pub answer: Option<PathBuf>,
    #[arg(help = "help-check-report", value_hint = ValueHint::FilePath)]
    pub report: Option<PathBuf>,
    #[arg(help = "help-check-appes", allow_hyphen_values = true, value_name = "-appes", value_parser = ["-appes", "-APPES"], hide_possible_values = true)]
    pub appes: Option<String>,
    #[arg(help = "help-check-ignored", long, value_name = "NAME")]
    pub testset: Option<String>,
    #[arg(help = "help-check-ignored", long, value_name = "NAME")]
    pub group: Option<String>,
    #[arg(help = "help-check-exact", long)]
    pub exact: bool,
}

#[derive(Args)]
pub struct Stress {
    #[command(flatten)]
    pub seed: Seed,
    #[arg(help = "help-stress-time", long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub examine: Examine,
    #[arg(help = "help-program", required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Test {
    #[arg(help = "help-test-inputs", required = true, value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub examine: Examine,
    #[arg(help = "help-program", required = true, last = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Examine {
    #[command(flatten)]
    pub limits: Limits,
    #[arg(help = "help-examine-save", long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
    #[arg(help = "help-save-force", long, requires = "save")]
    pub force: bool,
    #[arg(help = "help-examine-no-fix", long)]
    pub no_fix: bool,
    #[arg(help = "help-examine-fix-time", long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "no_fix")]
    pub fix_time: Option<Duration>,
    #[arg(help = "help-examine-unconfined", long)]
    pub unconfined: bool,
    #[arg(help = "help-examine-format", long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct Limits {
    #[arg(help = "help-limits-time-limit", long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(help = "help-limits-output-limit", long, value_name = "MB", default_value_t = Limits::OUTPUT_LIMIT)]
    pub output_limit: NonZeroU32,
    #[arg(help = "help-limits-memory-limit", long, value_name = "MB")]
    pub memory_limit: Option<NonZeroU32>,
    #[arg(help = "help-limits-jobs", short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Grade {
    #[arg(help = "help-grade-class", value_name = "FOLDER|ZIP", value_hint = ValueHint::AnyPath)]
    pub class: PathBuf,
    #[arg(help = "help-grade-data", long, value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, conflicts_with = "seed")]
    pub data: Option<PathBuf>,
    #[arg(help = "help-grade-groups", long = "group", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub groups: Vec<PathBuf>,
    #[arg(help = "help-grade-no-groups", long)]
    pub no_groups: bool,
    #[arg(help = "help-grade-unconfined", long)]
    pub unconfined: bool,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub limits: Limits,
    #[arg(help = "help-grade-strict", long)]
    pub strict: bool,
    #[arg(help = "help-grade-fix", long, requires = "save")]
    pub fix: bool,
    #[arg(help = "help-grade-save", long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
    #[arg(help = "help-save-force", long, requires = "save")]
    pub force: bool,
    #[arg(help = "help-grade-format", long, value_enum, default_value_t = TableFormat::Text)]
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
    #[arg(help = "help-package-place", value_name = "DIR|FILE", value_hint = ValueHint::AnyPath)]
    pub place: PathBuf,
    #[arg(help = "help-package-format", long, value_enum, default_value_t = PackageFormat::Legacy)]
    pub format: PackageFormat,
    #[command(flatten)]
    pub seed: Seed,
    #[arg(help = "help-package-add", long, value_name = "INPUT", num_args = 1.., value_hint = ValueHint::FilePath)]
    pub add: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PackageFormat {
    #[value(help = "help-package-format-legacy")]
    Legacy,
    #[value(help = "help-package-format-2025", name = "2025-09")]
    V2025_09,
    #[value(help = "help-package-format-hydro")]
    Hydro,
    #[value(help = "help-package-format-luogu")]
    Luogu,
    #[value(help = "help-package-format-fps")]
    Fps,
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
