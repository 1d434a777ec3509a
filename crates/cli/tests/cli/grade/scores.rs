//! The score is the one that the judge would give.

use finalist_maze_kit::Mazes;
use finalist_package::{Package, Version};

use super::*;

const SLEEPS_IF_SLOW: &str =
    r#"if name == "Slow" { std::thread::sleep(std::time::Duration::from_millis(600)) }"#;

fn slow_maze() -> String {
    BLOCKED.replacen('B', "Slow", 1)
}

fn verdicts(row: &Value) -> Vec<String> {
    let tests = row["subtasks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|subtask| subtask["tests"].as_array().unwrap());
    tests.map(|tests| columns(tests, "verdict").join(" ")).collect()
}

#[test]
fn a_corner_costs_only_the_corners() {
    let hasty = "let mut state = step(entrance, heading);";
    let corner = right()
        .replace(hasty, &format!("if entrance == goal {{ return Some(vec![goal]) }} {hasty}"));
    let folder = class_of(&[("a.rs", &corner), ("b.rs", &right())]);
    let rows = rows(&folder, "--seed 1");
    assert_eq!(columns(&rows, "score mistakes"), [r#"70 ["entrance-is-goal"]"#, "100 []"]);
    let subtasks = rows[0]["subtasks"].as_array().unwrap();
    assert_eq!(columns(subtasks, "points most"), ["20 20", "0 30", "30 30", "20 20"]);
    let limits = subtasks.iter().map(|subtask| subtask["tests"][0]["limit"].as_f64().unwrap());
    assert_eq!(Vec::from_iter(limits), [1.0, 1.0, 2.0, 3.0]);
}

#[test]
fn a_package_is_graded_as_it_was_uploaded() {
    let folder = class_of(&[("a.rs", &right())]);
    for (version, name, is_zip) in [(Version::Hydro, "h.zip", true), (Version::Fps, "f.xml", false)]
    {
        let file = Package::new::<Mazes>(version, 1).to_file(is_zip).unwrap();
        std::fs::write(folder.path(name), file).unwrap();
        let rows = rows(&folder, &format!("--data {name}"));
        assert_eq!(
            columns(rows[0]["subtasks"].as_array().unwrap(), "points"),
            ["20", "30", "30", "20"]
        );
    }
}

#[test]
fn each_test_has_its_own_limit() {
    let settings = "subtasks:
        - {score: 50, time: 300ms, cases: [input: slow.in, input: b.in]}
        - {score: 50, time: 30s, cases: [input: slow.in, input: b.in]}";
    let folder = class_of(&[("a.rs", &right_after(SLEEPS_IF_SLOW))])
        .with("data/config.yaml", settings)
        .with("data/slow.in", slow_maze())
        .with("data/b.in", BLOCKED);
    let row = &rows(&folder, "--data data")[0];
    assert_eq!(row["score"], 50);
    assert_eq!(verdicts(row), ["time-limit skipped", "passed passed"]);
    assert_eq!(row["cause"], "on test slow, the program was still running after 0.3 s");
    assert_eq!(rows(&folder, "--data data --time-limit 30")[0]["score"], 100);
}

#[test]
fn hustojs_limit_is_for_all_tests_together() {
    let test = format!("<test_input>{}</test_input>", slow_maze());
    let xml = format!("<fps><time_limit>1</time_limit>{}</fps>", test.repeat(3));
    let folder = class_of(&[("a.rs", &right_after(SLEEPS_IF_SLOW))]).with("p.xml", xml);
    assert_eq!(verdicts(&rows(&folder, "--data p.xml")[0]), ["passed time-limit skipped"]);
}

#[test]
fn slow_tests_do_not_fail_those_behind_them() {
    let mut folder = class_of(&[("a.rs", &right_after(SLEEPS_IF_SLOW))]).with("data/5.in", BLOCKED);
    for number in 1..=4 {
        folder = folder.with(&format!("data/{number}.in"), slow_maze());
    }
    let row = &rows(&folder, "--data data --time-limit 0.3")[0];
    assert_eq!(verdicts(row), ["time-limit time-limit time-limit time-limit passed"]);
    assert_eq!(row["score"], 20);
}

#[test]
fn a_time_out_is_run_again_before_it_counts() {
    let folder = class_of(&[]);
    let stalls_once = format!(
        "if std::fs::File::create_new({:?}).is_ok() {{ loop {{ std::thread::park() }} }}",
        folder.path("stalled")
    );
    let folder = folder.with("class/a.rs", right_after(&stalls_once));
    let run = folder.run("maze grade class --data b.in --time-limit 1 --unconfined --format json");
    assert!(folder.path("stalled").exists());
    assert_eq!(columns(&rows_of(&run), "verdict"), ["passed"]);
}

#[test]
fn final_blanks_pass_unless_the_coach_is_strict() {
    let padded =
        right().replace("{name}", "{name} ").replace("out.flush()", "writeln!(out)?; out.flush()");
    let folder = class_of(&[("a.rs", &padded), ("b.rs", &right().replace("  No", "No"))]);
    assert_eq!(columns(&rows(&folder, "--data b.in"), "score"), ["100", "0"]);
    assert_eq!(columns(&rows(&folder, "--data b.in --strict"), "score"), ["0", "0"]);
}

#[test]
fn an_icpc_package_judges_the_layout_as_its_validator_does() {
    let package = |folder: Folder, input: &str| {
        folder.with("icpc/problem.yaml", "name: x").with("icpc/data/secret/1.in", input)
    };
    let maze = package(class_of(&[("a.rs", &right().replace("{name}", "{name} "))]), BLOCKED);
    assert_eq!(columns(&rows(&maze, "--data icpc"), "verdict"), ["presentation-error"]);
    assert_eq!(columns(&rows(&maze, "--data icpc/data"), "verdict"), ["passed"]);

    let game = finalist("cards gen --seed 1 --count 1").stdout;
    let loose = with_input("cards solve input", &game).stdout.to_lowercase().replace(' ', "\n ");
    let printing = |text: &str| format!("fn main() {{ print!({text:?}) }}");
    let cards = class_of(&[("a.rs", &printing(&loose)), ("b.rs", &printing(&(loose + "1")))]);
    let unconfined = if finalist_harness::can_confine() { "" } else { "--unconfined" };
    let run = package(cards, &game)
        .run(&format!("cards grade class --data icpc --format json {unconfined}"));
    assert_eq!(columns(&rows_of(&run), "score"), ["100", "0"]);
}

#[test]
fn memory_is_judged_by_its_peak_however_short() {
    let touching = |megabytes: u32| {
        right_after(&format!(
            r#"if name == "B" {{ std::hint::black_box(vec![1u8; {megabytes} << 20]); }}"#
        ))
    };
    let mut folder = class_of(&[("a.rs", &touching(257)), ("b.rs", &touching(245))]);
    for number in 1..=6 {
        folder = folder.with(&format!("data/{number}.in"), BLOCKED);
    }
    let limited = rows(&folder, "--data data");
    assert_eq!(verdicts(&limited[0]), [["memory-limit"; 6].join(" ")]);
    assert_eq!(limited[1]["score"], 100);
    assert_eq!(columns(&rows(&folder, "--data b.in --memory-limit 512"), "score"), ["100", "100"]);
}

#[test]
#[ignore = "needs javac"]
fn java_gets_the_limit_for_its_heap_on_any_machine() {
    let with_garbage = |is_kept: bool| {
        let class = format!(
            "class Main {{ static Object[] made = new Object[600];
               static {{ for (int i = 0; i < 600; i++) made[{}] = new byte[1 << 20]; }}",
            if is_kept { "i" } else { "0" }
        );
        sample("learners/right/maze/Main.java").replacen("class Main {", &class, 1)
    };
    let folder = class_of(&[("a.java", &with_garbage(false)), ("b.java", &with_garbage(true))]);
    let mut command = grading(&folder, "class --data b.in --format json");
    let run = Run::of(command.env("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=64g"));
    assert_eq!(columns(&rows_of(&run), "verdict"), ["passed", "memory-limit"]);
}

/// Five are enough to share a precompiled header, which must change nothing.
#[test]
#[ignore = "needs g++"]
fn a_class_in_cpp_is_built_as_each_would_be_alone() {
    let right = format!("#include <bits/stdc++.h>\n{}", sample("learners/right/maze/contest.cpp"));
    let main = "int main() {";
    let starting = |code: &str| right.replace(main, &format!("{main} {code}"));
    let folder = class_of(&[
        ("a.cpp", &right),
        ("b.cpp", &format!("#define NDEBUG\n{}", starting("assert(0);"))),
        ("c.cpp", &starting("optional<int> newer;")),
        ("d.cpp", &starting("oops;")),
        ("e.cpp", &starting(r#"vector<int> none; none[0] = getchar(); printf("%d", none[0]);"#)),
        ("f.cpp", r#"#include "a.cpp""#),
    ]);
    let rows = rows(&folder, "--data b.in");
    let verdicts = ["passed", "passed", "passed", "compile-error", "crash", "compile-error"];
    assert_eq!(columns(&rows, "verdict"), verdicts);
    let line = 1 + right.lines().position(|line| line.contains(main)).unwrap();
    assert!(
        rows[4]["cause"].as_str().unwrap().starts_with(&format!("line {line}:")),
        "{}",
        rows[4]
    );
}
