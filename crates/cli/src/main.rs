//! The `finalist` command: arguments, files, the terminal and threads.

mod args;
mod examples;
mod failure;
mod input;
mod solve;
mod terminal;
mod validate;

use std::process::ExitCode;

use clap::FromArgMatches;
use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;

use crate::args::{CardsCommand, Cli, Command, Common, MazeCommand};
use crate::failure::Outcome;

fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&examples::command().get_matches());
    failure::exit_code(run(cli.unwrap_or_else(|error| error.exit()).command))
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Maze(MazeCommand::Common(command)) => run_common::<Mazes>(command),
        Command::Cards(CardsCommand::Common(command)) => run_common::<Cards>(command),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut examples::command(), "finalist", &mut script);
            terminal::print(script)
        }
    }
}

fn run_common<P: Problem>(command: Common) -> Outcome {
    match command {
        Common::Solve(args) => solve::run::<P>(&args),
        Common::Validate(source) => validate::run::<P>(&source),
    }
}
