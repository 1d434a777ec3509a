//! The main reports in Chinese.

use std::fs;

use crate::stress::learners;
use crate::support::*;

fn hunt(problem: &str, bug: &str, options: &[&str]) -> Run {
    let mut command = command(&format!("{problem} stress --seed 1 --time 600"));
    command.args(options).args(["--", &format!("./{problem}"), bug]);
    Run::of(command.current_dir(learners()))
}

#[test]
fn stress() {
    let bugs = [
        ("maze", "visited-by-intersection"),
        ("maze", "signs-not-cleared"),
        ("maze", "trailing-space,entrance-is-goal"),
        ("maze", "narrow-integer"),
        ("cards", "held-cards-not-scored"),
        ("cards", "narrow-integer"),
    ];
    let report = |(problem, bug)| part(bug, hunt(problem, bug, &["--lang", "zh"]));
    assert_snapshot!(bugs.map(report).concat());
}

#[test]
fn the_language_changes_no_finding() {
    let saved = |language| {
        let folder = Folder::new();
        let options = ["--lang", language, "--save", folder.0.path().to_str().unwrap()];
        assert_eq!(hunt("maze", "trailing-space,entrance-is-goal", &options).code, 1);
        ["failure.in", "failure.got", "failure-2.in", "failure-2.got"]
            .map(|name| fs::read_to_string(folder.0.path().join(name)).unwrap())
    };
    assert_eq!(saved("en"), saved("zh"));
}

#[test]
fn a_crash() {
    let source = sample("learners/right/maze/layers.rs");
    let folder = Folder::new()
        .with("a.rs", source.replace("(heading + quarters) % 4", "heading + quarters"));
    assert_snapshot!(folder.run("maze stress --lang zh --seed 1 --time 100 -- a.rs"));
}

#[test]
fn check() {
    const MAZE: &str =
        "Fork\n3 2 N 1 1\n2 2 NFLR *\n2 1 WR *\n1 2 NL WF *\n2 3 EL *\n1 3 NL *\n0\nEND\n";
    const GAME: &str = "Axel\n5\n4B 1B 1R 4R 2B 5R 3R 5B 2R 3B\nEnd\n";
    let outputs = [
        ("maze", MAZE, "Fork\n  (3,2) (2,2) (1,2) (1,1)\n"),
        ("maze", MAZE, "Fork\n  (3,2) (2,2) (2,3) (1,3) (1,2) (1,1)\n"),
        ("maze", MAZE, "Fork\n  (3,2) (2,2) (1,2) (1,3)\n"),
        ("maze", MAZE, "Fork\n  (3,2) (3,1)\n"),
        ("maze", MAZE, "Fork\n  No Solution Possible\n"),
        ("maze", MAZE, "Fork\n  (3,2) (2,2) (1,2) (1,1) \n"),
        ("maze", MAZE, "请输入：\n"),
        ("cards", GAME, "Case 1: Axel wins 70\n"),
        ("cards", GAME, "Case 0: Axel wins 7\n"),
        ("cards", GAME, ""),
    ];
    let verdict = |(problem, input, output): (&str, &str, &str)| {
        let folder = Folder::new().with("in", input).with("out", output);
        let run = folder.run(&format!("{problem} check --lang zh in out"));
        format!("{} {}", run.code, run.stderr)
    };
    assert_snapshot!(outputs.map(verdict).concat());
}

#[test]
fn grade() {
    let right = sample("learners/right/maze/layers.rs");
    let folder = Folder::new();
    let folder = folder
        .with("class/张三.rs", &right)
        .with("class/li.rs", right.replace("No Solution", "No solution"))
        .with("class/欧阳小明.rs", "fn main() {}")
        .with("data/a.in", "A\n1 1 E 1 2\n0\nEND\n")
        .with("data/b.in", "B\n1 1 E 2 2\n0\nEND\n");
    let table =
        Run::of(&mut crate::grade::grading(&folder, "--lang zh class --data data --save reports"));
    let report = fs::read_to_string(folder.0.path().join("reports/li.rs.txt")).unwrap();
    // How many cases there is time to try depends on the machine.
    let filters = [(r"\d\.\d\d (s|秒)", "0.00 $1"), (r"  规律.*\n", "")];
    insta::with_settings!({ filters => filters }, {
        assert_snapshot!(part("the table", table.stdout) + &part("a student's report", report));
    });
}
