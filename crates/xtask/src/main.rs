//! Tasks for finalist's developers: `cargo xtask --help`.

#[expect(dead_code, reason = "it has a main of its own")]
#[path = "../../cards-core/examples/alpha_beta.rs"]
mod alpha_beta;
mod bench;
mod dist;
mod hunt;
mod learners;
mod metadata;
mod reference;
mod web;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;

/// Tasks for finalist's developers
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Time the release binary beside other programs, and check that the outputs agree
    Bench(bench::Options),
    /// Pack the archives of a release, and print their paths
    Dist(dist::Options),
    /// Search for an extreme full deck, and print it as an input file
    Hunt(hunt::Options),
    /// Measure how many wrong programs `stress` catches and explains
    Learners(learners::Options),
    /// Build the browser playground as a folder for any static host, and print its path
    Web(web::Options),
    /// Solve standard input with a plain textbook program
    Reference { problem: reference::Problem },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Dist(options) => dist::run(&options),
        Task::Hunt(options) => hunt::run(&options),
        Task::Learners(options) => learners::run(&options),
        Task::Web(options) => web::run(&options),
        Task::Reference { problem } => reference::run(problem),
    }
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in crates/")
}

fn target_directory() -> Result<PathBuf> {
    let target =
        std::env::var_os("CARGO_TARGET_DIR").map_or(workspace().join("target"), PathBuf::from);
    Ok(std::path::absolute(target)?)
}

fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace());
    cargo
}

/// Runs `cargo build` with `arguments`, and returns the target directory.
fn cargo_build(arguments: &[&str]) -> Result<PathBuf> {
    build_with(cargo(), arguments)
}

fn build_with(mut cargo: Command, arguments: &[&str]) -> Result<PathBuf> {
    let target = target_directory()?;
    cargo.args(["build", "--locked"]).args(arguments).arg("--target-dir").arg(&target);
    ensure!(cargo.status()?.success(), "cargo build {} failed", arguments.join(" "));
    Ok(target)
}
