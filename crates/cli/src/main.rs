//! The `finalist` command: arguments, files, the terminal and threads.

mod args;
mod check;
#[cfg(windows)]
mod double_click;
mod examine;
mod failure;
mod generate;
mod help;
mod input;
mod language;
mod output;
mod package;
mod play;
mod progress;
mod show;
mod solve;
mod terminal;
mod validate;

use std::process::ExitCode;

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;
use finalist_words::{Language, say};

use crate::args::{CardsCommand, Command, Common, MazeCommand};
use crate::failure::{Failure, Outcome};
use crate::output::print;

finalist_words::catalogue!();

fn main() -> ExitCode {
    let words = language::settle(std::env::args_os().collect());
    #[cfg(windows)]
    double_click::welcome(&words);
    let is_checker = words.get(2).is_some_and(|word| word == "check");
    failure::exit_code(match help::parse(words) {
        Ok(cli) => run(cli.command),
        // To a judge, a checker's exit code 2 would be the contestant's presentation error.
        Err(error) if error.use_stderr() && is_checker => {
            terminal::note(format_args!("FAIL {}", say!("bad-command-line")));
            help::print(&error);
            Err(check::JURY_AT_FAULT)
        }
        Err(error) => {
            help::print(&error);
            if error.use_stderr() { Err(Failure::Code(2)) } else { Ok(()) }
        }
    })
}

fn run(command: Command) -> Outcome {
    if command.writes_json() {
        // A script reads this run, and so its warnings and errors too.
        Language::English.speak();
    }
    match command {
        Command::Maze(MazeCommand::Common(command)) => run_common::<Mazes>(command),
        Command::Maze(MazeCommand::Explain { args, mark_crossings }) => {
            show::explain_maze(&args, mark_crossings)
        }
        Command::Maze(MazeCommand::Draw { args, sheet: true, .. }) => show::draw_sheet(&args),
        Command::Maze(MazeCommand::Draw { args, no_route, .. }) => show::draw_maze(&args, no_route),
        Command::Maze(MazeCommand::Design(args)) => show::design(&args),
        Command::Cards(CardsCommand::Explain { args, after, tree }) => {
            show::explain_cards(&args, after.as_deref(), &tree)
        }
        Command::Cards(CardsCommand::Draw(args)) => show::draw_cards(&args),
        Command::Cards(CardsCommand::Play(args)) => play::run(&args),
        Command::Cards(CardsCommand::Common(command)) => run_common::<Cards>(command),
        Command::Stress(args) => examine::any::stress(&args),
        Command::Test(args) => examine::any::test(&args),
        Command::Grade(args) => examine::any::grade(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::command(), "finalist", &mut script);
            print(script)
        }
    }
}

fn run_common<P: Problem>(command: Common) -> Outcome {
    match command {
        Common::Solve(args) => solve::run::<P>(&args),
        Common::Validate(source) => validate::run::<P>(&source),
        Common::Gen(args) => generate::run::<P>(&args),
        Common::Check(args) => check::run::<P>(&args),
        Common::Grade(args) => examine::grade::run::<P>(&args),
        Common::Package(args) => package::run::<P>(&args),
        Common::Stress(args) => examine::stress::<P>(&args),
        Common::Test(args) => examine::test::<P>(&args),
    }
}
