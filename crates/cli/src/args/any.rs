//! The arguments of the commands that work on any problem.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use finalist_harness::any::Tolerance;

use super::{Examine, Grade, Stress};

#[derive(Args)]
#[command(
    mut_arg("seed", |seed| seed.help("help-any-seed")),
    mut_arg("time", |time| time.help("help-any-time"))
)]
pub struct AnyStress {
    #[arg(help = "help-any-gen", long = "gen", value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    pub generator: OsString,
    #[arg(help = "help-any-reference", long, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    pub reference: OsString,
    #[command(flatten)]
    pub comparing: Comparing,
    #[command(flatten)]
    pub stress: Stress,
}

#[derive(Args)]
pub struct AnyTest {
    #[arg(help = "help-any-inputs", value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    pub inputs: Vec<PathBuf>,
    #[arg(help = "help-any-reference", long, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    pub reference: Option<OsString>,
    #[command(flatten)]
    pub comparing: Comparing,
    #[command(flatten)]
    pub examine: Examine,
    #[arg(help = "help-program", required = true, last = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(Args)]
#[command(
    mut_arg("data", |data| data.required(true).help("help-any-data")),
    mut_arg("seed", |seed| seed.hide(true))
)]
pub struct AnyGrade {
    #[command(flatten)]
    pub grade: Grade,
    #[command(flatten)]
    pub comparing: Comparing,
}

#[derive(Args)]
pub struct Comparing {
    #[arg(help = "help-any-checker", long, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    pub checker: Option<OsString>,
    #[arg(help = "help-any-tolerance", long, value_name = "E", conflicts_with = "checker", value_parser = tolerance)]
    pub tolerance: Option<Tolerance>,
}

impl Comparing {
    /// Whether outputs must simply be equal.
    pub const fn is_plain(&self) -> bool {
        self.checker.is_none() && self.tolerance.is_none()
    }

    /// As they would be typed.
    pub fn words(&self) -> Vec<OsString> {
        let checker = self.checker.clone().map(|checker| ["--checker".into(), checker]);
        let tolerance = self.tolerance.map(|it| ["--tolerance".into(), it.to_string().into()]);
        checker.into_iter().chain(tolerance).flatten().collect()
    }
}

fn tolerance(text: &str) -> Result<Tolerance, String> {
    text.parse::<Tolerance>().map_err(|why| why.to_string())
}
