//! The examples at the end of each `--help`.

use clap::{Command, CommandFactory};

use crate::args::Cli;

const TOP: &str = "\
Examples:
  finalist maze solve mazes.in       Solve every maze in a file
  finalist cards solve               Paste games, and end with End
  finalist cards validate games.in   Is this file what the statement allows?

Exit codes: 0 success; 1 the answer is no (bad input); 2 misuse or an I/O error.";

const COMPLETIONS: &str = "\
Examples:
  source <(finalist completions bash)
  finalist completions fish | source";

/// Lines of `arguments | what they do`, for the command of either problem.
fn examples_of(command: &str) -> &'static str {
    match command {
        "solve" => {
            "cases.in | Print what the judge expects
             cases.in --format json | Print one JSON object a case
             | Paste cases and see each answer at once"
        }
        "validate" => "cases.in | Exit 0 if the file is valid, and 1 if not",
        _ => "",
    }
}

fn listing(problem: &str, command: &str, most: usize) -> String {
    let example = |line: &str| {
        let (arguments, purpose) = line.split_once('|').unwrap_or((line, ""));
        format!(
            "\n  #{purpose}\n{}",
            format!("  finalist {problem} {command} {}", arguments.trim()).trim_end()
        )
    };
    examples_of(command).lines().take(most).map(example).collect()
}

fn with_examples(problem: Command) -> Command {
    let name = problem.get_name().to_owned();
    let overview: String =
        problem.get_subcommands().map(|command| listing(&name, command.get_name(), 1)).collect();
    problem.after_help(format!("Examples:{overview}")).mut_subcommands(|command| {
        let examples = listing(&name, command.get_name(), usize::MAX);
        command.after_help(format!("Examples:{examples}"))
    })
}

/// The whole command line, with examples.
pub fn command() -> Command {
    Cli::command().after_help(TOP).mut_subcommands(|command| match command.get_name() {
        "completions" => command.after_help(COMPLETIONS),
        _ => with_examples(command),
    })
}
