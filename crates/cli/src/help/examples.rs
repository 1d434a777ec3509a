//! The examples that each help ends with.

use finalist_cards_kit::Cards;
use finalist_problem::Problem;
use finalist_words::say;

/// Some arguments, and the id of what they do.
type Example = (&'static str, &'static str);

fn examples(problem: &str, command: &str) -> &'static [Example] {
    match command {
        "solve" => &[
            ("cases.in", "example-solve"),
            ("cases.in --format json", "example-solve-json"),
            ("", "example-solve-typed"),
        ],
        "validate" => &[("cases.in", "example-validate")],
        "gen" => &[
            ("--seed 7 --count 50 > cases.in", "example-gen"),
            ("--kind many", "example-gen-kind"),
        ],
        "check" => &[
            ("cases.in mine.out", "example-check"),
            ("cases.in mine.out cases.ans --exact", "example-check-exact"),
        ],
        "stress" => &[
            ("-- my_solution.cpp", "example-stress"),
            ("--time 60 --save found -- pypy3 my.py", "example-stress-save"),
        ],
        "test" => &[
            ("found -- my_solution.cpp", "example-test"),
            ("a.in b.in data --format json -- ./a.out", "example-test-json"),
        ],
        "explain" if problem == Cards::NAME => &[
            ("cases.in --case 2", "example-cards-explain"),
            ("cases.in --after 'H F2d'", "example-cards-after"),
            ("cases.in --case 1 --search --order greedy", "example-cards-search"),
        ],
        "explain" => &[
            ("cases.in --case 2", "example-maze-explain"),
            ("cases.in --case 1 --search", "example-maze-search"),
        ],
        "draw" if problem == Cards::NAME => &[("cases.in -o house.svg", "example-cards-draw")],
        "draw" => &[
            ("cases.in -o maze.svg", "example-maze-draw"),
            ("cases.in --case 2 --no-route -o puzzle.svg", "example-maze-puzzle"),
            ("cases.in --sheet -o sheet.html", "example-maze-sheet"),
        ],
        "package" => &[
            ("homework.zip --format hydro", "example-package-hydro"),
            ("homework.xml --format fps --add mine.in", "example-package-fps"),
            ("contest", "example-package-legacy"),
        ],
        "grade" => &[
            ("class", "example-grade"),
            (
                "class.zip --data homework.zip --save reports --format csv > grades.csv",
                "example-grade-data",
            ),
        ],
        "design" => &[
            ("--rows 3 --cols 4 --difficulty hard > puzzle.in", "example-design"),
            ("--count 6 > puzzles.in", "example-design-many"),
        ],
        "play" => &[
            ("--ranks 8 --opponent easy", "example-play"),
            ("cases.in --as both", "example-play-both"),
        ],
        _ => &[],
    }
}

fn with_purpose_above(command: &str, (arguments, purpose): Example) -> String {
    let line = format!("finalist {command} {arguments}");
    format!("# {}\n  {}", say!(purpose), line.trim_end())
}

fn listing(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().fold(say!("label-examples"), |text, line| format!("{text}\n  {line}"))
}

pub fn of_finalist() -> String {
    let examples = [
        ("maze solve mazes.in", "example-mazes"),
        ("cards solve", "example-games"),
        ("maze stress -- my_solution.cpp", "example-wrong-answer"),
        ("test samples -- my_solution.cpp", "example-another-problem"),
    ];
    let width = examples.iter().map(|(arguments, _)| arguments.len()).max().unwrap_or_default();
    let line =
        |(arguments, purpose): Example| format!("finalist {arguments:width$}   {}", say!(purpose));
    format!("{}\n\n{}", listing(examples.map(line)), say!("exit-codes"))
}

pub fn of_completions() -> String {
    let lines = ["source <(finalist completions bash)", "finalist completions fish | source"];
    listing(lines.map(String::from))
}

/// The first example of each of the problem's `commands`.
pub fn of_problem<'a>(problem: &str, commands: impl Iterator<Item = &'a str>) -> String {
    listing(commands.filter_map(|command| {
        Some(with_purpose_above(
            &format!("{problem} {command}"),
            *examples(problem, command).first()?,
        ))
    }))
}

pub fn of_command(problem: &str, command: &str) -> String {
    let whole = format!("{problem} {command}");
    listing(examples(problem, command).iter().map(|&one| with_purpose_above(&whole, one)))
}

pub fn of_any_problem(command: &str) -> Option<String> {
    let examples: &[Example] = match command {
        "stress" => &[
            ("--gen gen.py --reference brute.cpp -- my.cpp", "example-any-stress"),
            (
                "--gen gen.cpp --reference brute.py --checker check.cpp -- my.py",
                "example-any-checker",
            ),
        ],
        "test" => &[
            ("samples -- my.cpp", "example-any-test"),
            ("--tolerance 1e-6 -- my.cpp", "example-any-test-beside"),
        ],
        "grade" => &[("class --data tests", "example-any-grade")],
        _ => return None,
    };
    Some(listing(examples.iter().map(|&one| with_purpose_above(command, one))))
}
