//! The help, and what is said of a wrong command line.

mod examples;
mod layout;
mod misuse;

use std::ffi::OsString;
use std::io::Write;

use clap::builder::PossibleValue;
use clap::error::ErrorKind;
use clap::{Arg, Command, CommandFactory, Parser};
use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::{Kind, Problem};
use finalist_words::say;

use crate::args::Cli;
use crate::terminal;

/// The program's arguments. Building and wording the whole [`command`] takes longer than solving a
/// small input, so it is left until there is help or an error to show.
pub fn parse(words: Vec<OsString>) -> Result<Cli, clap::Error> {
    let words = crate::examine::with_options_first(words);
    let bare_error = match Cli::try_parse_from(&words) {
        Ok(cli) if cli.command.names_unknown_kind() => clap::Error::new(ErrorKind::InvalidValue),
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    Err(command().try_get_matches_from(&words).err().unwrap_or(bare_error))
}

/// The whole command line, with examples and in the reader's language. It is for showing, and
/// cannot fill in the arguments' types.
pub fn command() -> Command {
    let mut command = Cli::command().arg(crate::language::flag());
    // The arguments of a subcommand exist only once it is built.
    command.build();
    worded(command).after_help(examples::of_finalist()).mut_subcommands(|command| {
        match command.get_name() {
            Mazes::NAME => for_problem::<Mazes>(command),
            Cards::NAME => for_problem::<Cards>(command),
            "completions" => command.after_help(examples::of_completions()),
            name => {
                let examples = examples::of_any_problem(name);
                examples.into_iter().fold(command, Command::after_help)
            }
        }
    })
}

/// `command` with the message in place of each id, and of each text that clap supplies.
fn worded(command: Command) -> Command {
    let about = match command.get_name() {
        "help" => Some(say!("about-help")),
        _ => command.get_about().map(|id| say!(&id.to_string())),
    };
    let command = command.about(about.unwrap_or_default());
    let command = if layout::is_left_to_clap() { command } else { command.term_width(0) };
    command.mut_args(worded_argument).mut_subcommands(worded)
}

fn worded_argument(arg: Arg) -> Arg {
    let (short, long) = (arg.get_help(), arg.get_long_help());
    let (short, long) = match arg.get_id().as_str() {
        "help" if long.is_some() => (Some(say!("help-help-short")), Some(say!("help-help-long"))),
        "help" => (Some(say!("help-help")), None),
        "version" => (Some(say!("help-version")), None),
        _ => (short.map(|id| say!(&id.to_string())), long.map(|id| say!(&id.to_string()))),
    };
    let arg = short.into_iter().fold(arg, Arg::help);
    let arg = long.into_iter().fold(arg, Arg::long_help);
    let values = arg.get_possible_values();
    if values.iter().all(|value| value.get_help().is_none()) {
        return arg;
    }
    let worded = |value: PossibleValue| match value.get_help().map(ToString::to_string) {
        Some(id) => value.help(say!(&id)),
        None => value,
    };
    arg.value_parser(Vec::from_iter(values.into_iter().map(worded)))
}

/// Adds the problem's examples, and its kinds of test data.
fn for_problem<P: Problem>(problem: Command) -> Command {
    let value = |kind: &Kind<P::Case>| {
        PossibleValue::new(kind.name).help(format!("{} ({})", kind.about, kind.count))
    };
    let overview = examples::of_problem(P::NAME, problem.get_subcommands().map(Command::get_name));
    problem.after_help(overview).mut_subcommands(|command| {
        let examples = examples::of_command(P::NAME, command.get_name());
        command.after_help(examples).mut_args(|arg| match arg.get_id().as_str() {
            "kind" => arg.value_parser(Vec::from_iter(P::KINDS.iter().map(value))),
            _ => arg,
        })
    })
}

/// Prints the help, the version or the misuse that `error` stands for.
pub fn print(error: &clap::Error) {
    let text = || layout::laid_out(&error.render().ansi().to_string());
    match error.kind() {
        ErrorKind::DisplayVersion => _ = error.print(),
        ErrorKind::DisplayHelp => _ = write!(anstream::stdout(), "{}", text()),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => terminal::note(text().trim_end()),
        _ => terminal::error(misuse::message(error)),
    }
}
