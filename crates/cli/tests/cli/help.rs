use crate::support::*;

/// The help of `path` and of every command below it.
fn all_help(path: &str) -> String {
    let help = finalist(&format!("{path} --help")).stdout;
    assert!(help.contains("Examples:\n  "), "{path} has no example");
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let below =
        names.filter(|&name| name != "help").map(|name| all_help(&format!("{path} {name}")));
    format!("$ finalist{path} --help\n{help}\n{}", below.collect::<String>())
}

#[test]
fn help() {
    assert_snapshot!(all_help(""));
}

#[test]
fn version() {
    assert_eq!(finalist("--version").stdout, format!("finalist {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(finalist(&format!("completions {shell}")).stdout.contains("jobs"), "{shell}");
    }
}

#[test]
fn misuse_and_io_errors_exit_with_2() {
    for arguments in [
        "",
        "maze",
        "maze solve --jobs 0",
        "cards solve --format xml",
        "maze solve absent",
        "cards validate maze",
    ] {
        let run = finalist(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(!run.stderr.is_empty());
    }
}

#[test]
fn misuse_is_explained() {
    let commands = [
        "maze slove",
        "maze solve --job 2",
        "maze solve -x",
        "maze solve --jobs 0",
        "maze solve --format jsn",
        "maze gen --kind tie",
        "maze draw --sheet --no-route",
        "cards play --ranks 4",
        "cards check",
    ];
    assert_snapshot!(commands.map(|words| part(words, finalist(words))).concat());
}

#[test]
fn the_long_help_describes_each_kind() {
    use finalist_problem::Problem;

    let help = finalist("maze gen --help").stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for kind in finalist_maze_kit::Mazes::KINDS {
        assert!(help.contains(&format!("{}: {}", kind.name, kind.about)), "{help}");
    }
}
