//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

/// Exact solvers and test tools for two ICPC World Finals problems
#[derive(Parser)]
#[command(name = "finalist", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// UVa 816, Abbott's Revenge: the shortest route through a maze of turn signs
    #[command(subcommand, visible_alias = "816")]
    Maze(MazeCommand),
    /// UVa 1085, House of Cards: the result of a card game under perfect play
    #[command(subcommand, visible_alias = "1085")]
    Cards(CardsCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Subcommand)]
pub enum MazeCommand {
    #[command(flatten)]
    Common(Common),
}

#[derive(Subcommand)]
pub enum CardsCommand {
    #[command(flatten)]
    Common(Common),
}

#[derive(Subcommand)]
pub enum Common {
    /// Print the answer to every case
    Solve(Solve),
    /// Check that a file is exactly what the statement allows, and list every fault
    Validate(Source),
}

#[derive(Args)]
pub struct Source {
    /// The input, in the judge's format; standard input if missing or -
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub source: Source,
    /// The judge's output, or one JSON object a line
    #[arg(long, value_enum, default_value_t = AnswerFormat::Judge)]
    pub format: AnswerFormat,
    /// How many threads solve; answers are always in input order [default: all cores]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AnswerFormat {
    Judge,
    Json,
}
