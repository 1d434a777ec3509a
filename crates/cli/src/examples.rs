//! What `--help` shows beyond the arguments: examples, and each problem's kinds of test data.

use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::{Command, CommandFactory, FromArgMatches, Parser};
use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::{Kind, Problem};
use finalist_words::Language;

use crate::args::Cli;
use crate::translate;

const TOP: &str = "\
Examples:
  finalist maze solve mazes.in              Solve every maze in a file
  finalist cards solve                      Paste games, and end with End
  finalist maze stress -- my_solution.cpp   Why does my program get Wrong Answer?

Exit codes: 0 success; 1 the answer is no (bad input, a failing case found); 2 misuse or an I/O
error. check has the exit codes of testlib.";

const COMPLETIONS: &str = "\
Examples:
  source <(finalist completions bash)
  finalist completions fish | source";

/// Lines of `arguments | what they do`, for the command of either problem.
fn examples_of(problem: &str, command: &str) -> &'static str {
    match command {
        "solve" => {
            "cases.in | Print what the judge expects
             cases.in --format json | Print one JSON object a case
             | Paste cases and see each answer at once"
        }
        "validate" => "cases.in | Exit 0 if the file is valid, and 1 if not",
        "gen" => {
            "--seed 7 --count 50 > cases.in | Write 50 random cases
             --kind many | Write one kind of case"
        }
        "check" => {
            "cases.in mine.out | Exit 0 accepted, 1 wrong answer, 2 presentation error, 3 a bad input or answer file
             cases.in mine.out cases.ans --exact | Accept only the answers in cases.ans"
        }
        "stress" => {
            "-- my_solution.cpp | Build a program and hunt for 10 seconds. Exit 0 if nothing is found, 1 for a failure
             --time 60 --save found -- pypy3 my.py | Hunt longer, and keep the failing files"
        }
        "test" => {
            "found -- my_solution.cpp | Run a program on the failures that stress saved
             a.in b.in data --format json -- ./a.out | Give the verdicts on files and a folder as JSON"
        }
        "explain" if problem == Cards::NAME => {
            "cases.in --case 2 | Follow the best play of the second game
             cases.in --after 'H F2d' | See what each move is worth after two turns
             cases.in --case 1 --search --order greedy | Watch alpha-beta at work"
        }
        "explain" => "cases.in --case 2 | Follow the route of the second maze
             cases.in --case 1 --search | Watch the breadth-first search at work",
        "draw" if problem == Cards::NAME => "cases.in -o house.svg | Draw the first game's house",
        "draw" => {
            "cases.in -o maze.svg | Draw the first maze with its route
             cases.in --case 2 --no-route -o puzzle.svg | Draw the second as a puzzle
             cases.in --sheet -o sheet.html | Make a page of puzzles to print"
        }
        "package" => {
            "homework.zip --format hydro | Write what Hydro imports
             homework.xml --format fps --add mine.in | Write one for HUSTOJ, with a test of your own
             contest | Write a folder in the ICPC's legacy format"
        }
        "grade" => {
            "class | Grade every program in a folder
             class.zip --data homework.zip --save reports --format csv > grades.csv | Use a package's tests, and keep each report"
        }
        "design" => {
 "--rows 3 --cols 4 --difficulty hard > puzzle.in | Design a small, hard maze
             --count 6 > puzzles.in | Design six, for draw --sheet"
}
        "play" => {
            "--ranks 8 --opponent easy | Play a short game with a shuffled deck
             cases.in --as both | Play a file's first deck against a friend"
        }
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
    examples_of(problem, command).lines().take(most).map(example).collect()
}

fn with_examples<P: Problem>(problem: Command, language: Language) -> Command {
    let name = P::NAME;
    let overview: String =
        problem.get_subcommands().map(|command| listing(name, command.get_name(), 1)).collect();
    problem.after_help(format!("Examples:{overview}")).mut_subcommands(|command| {
        let examples = listing(name, command.get_name(), usize::MAX);
        command.after_help(format!("Examples:{examples}")).mut_args(|arg| {
            match arg.get_id().as_str() {
                "kind" => arg.value_parser(kinds::<P>(language)),
                _ => arg,
            }
        })
    })
}

fn kinds<P: Problem>(language: Language) -> Vec<PossibleValue> {
    let value = |kind: &Kind<P::Case>| {
        let about = language.speaking(|| kind.about.to_string());
        PossibleValue::new(kind.name).help(format!("{about} ({})", kind.count))
    };
    P::KINDS.iter().map(value).collect()
}

/// The whole command line, with examples. Only the kinds are in `language` as yet.
pub fn command(language: Language) -> Command {
    let mut command = Cli::command().arg(crate::language::flag());
    // The arguments of a subcommand exist only once it is built.
    command.build();
    command.after_help(TOP).mut_subcommands(|command| match command.get_name() {
        Mazes::NAME => with_examples::<Mazes>(command, language),
        Cards::NAME => with_examples::<Cards>(command, language),
        "completions" => command.after_help(COMPLETIONS),
        _ => command,
    })
}

/// The same, in the reader's language.
pub fn spoken_command() -> Command {
    match Language::spoken() {
        Language::English => command(Language::English),
        other => translate::command(command(other)),
    }
}

/// The program's arguments. Building the whole [`command`] takes longer than solving a small
/// input, so it is left until it is needed: for help, for an error, or to know the kinds.
pub fn parse(words: Vec<OsString>) -> Result<Cli, clap::Error> {
    let words = crate::examine::with_options_first(words);
    let plain = Cli::try_parse_from(&words).ok().filter(|_| words.iter().all(|word| word != "gen"));
    let whole = || {
        let matches = command(Language::English).try_get_matches_from(&words).map_err(|error| {
            // The help is translated only now that there is some to show.
            spoken_command().try_get_matches_from(&words).err().unwrap_or(error)
        });
        Cli::from_arg_matches(&matches?)
    };
    plain.map_or_else(whole, Ok)
}
