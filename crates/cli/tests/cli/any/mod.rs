//! `stress`, `test` and `grade` on any problem. It is to print the largest of some numbers.

mod languages;

use serde_json::Value;

use crate::support::*;

/// A program in Rust, in which `numbers` are those of the input.
fn program(statements: &str) -> String {
    format!(
        "fn main() {{\nlet text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();\n\
        {statements}\n}}\n"
    )
}

const RIGHT: &str = r#"println!("{}", numbers.iter().max().unwrap());"#;
const FROM_ZERO: &str = r#"println!("{} ", numbers.iter().fold(0, |most, &one| one.max(most)));"#;
const THIRD: &str = r#"println!("{}", numbers[0].max(numbers[1]).max(numbers[2]));"#;
const GENERATOR: &str = r#"fn main() {
    let seed: i64 = std::env::args().last().unwrap().parse().unwrap();
    println!("{} {}", seed % 7 - 3, seed % 11 - 5);
}"#;

fn with_tests() -> Folder {
    let tests = [("2.in", "1 5\r\n3"), ("2.out", "\u{feff}5 \r\n\r\n"), ("10.in", "-7 -2\n")];
    let add = |folder: Folder, (name, text)| folder.with(&format!("tests/{name}"), text);
    tests
        .into_iter()
        .fold(Folder::new(), add)
        .with("tests/10.ans", "-2\n")
        .with("tests/10.out", "0")
}

fn json(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"))
}

/// Without what depends on the machine.
fn steady(run: &Run) -> String {
    let times = regex_lite::Regex::new(r"\d\.\d\d s").unwrap();
    times.replace_all(&run.to_string().replace('\\', "/"), "0.00 s").into()
}

#[test]
fn tests_are_paired_in_natural_order_and_compared_as_judges_do() {
    let folder = with_tests().with("my.rs", program(FROM_ZERO));
    let runs = ["test tests -- my.rs", "test tests/2.in -- my.rs", "test --lang zh tests -- my.rs"];
    assert_snapshot!(runs.map(|words| part(words, steady(&folder.run(words)))).concat());
}

#[test]
fn what_cannot_be_judged_is_an_error_and_never_a_pass() {
    let folder = with_tests().with("tests/3.in", "4").with("empty/a.txt", "").with("my.rs", "");
    let runs = [
        "test tests -- my.rs",
        "test tests/3.in -- my.rs",
        "test empty -- my.rs",
        "test -- my.rs",
        "test tests --tolerance 5 -- my.rs",
        "stress --gen 'a --reference b -- my.rs",
        "stress my.rs",
        "grade empty",
    ];
    assert_snapshot!(runs.map(|words| part(words, steady(&folder.run(words)))).concat());
}

#[test]
fn tests_are_found_beside_the_source() {
    let folder = Folder::new().with("a/my.rs", program(FROM_ZERO)).with("right.rs", program(RIGHT));
    let folder = folder.with("a/test/sample-1.in", "1 2").with("a/test/sample-1.out", "2");
    assert_eq!(json(&folder.run("test --format json -- a/my.rs"))["verdict"], "passed");

    let tests = r#"{"timeLimit": 3000, "tests": [{"input": "-4", "output": "", "id": 1}]}"#;
    let folder = folder.with("a/.cph/.my.rs_0123456789abcdef0123456789abcdef.prob", tests);
    assert!(folder.run("test -- a/my.rs").stderr.contains("test 1 has no expected output"));
    let report = json(&folder.run("test --reference right.rs --format json -- a/my.rs"));
    assert_eq!([&report["input"], &report["answer"]], ["-4\n", "-4\n"]);
}

#[test]
fn a_failure_can_be_saved_and_a_helpers_is_told_as_its_own() {
    let folder = Folder::new().with("gen.rs", GENERATOR).with("right.rs", program(RIGHT));
    let folder = folder.with("my.rs", program(FROM_ZERO)).with("third.rs", program(THIRD));
    let runs = [
        "stress my.rs --gen gen.rs --reference right.rs --seed 1 --save found",
        "test found -- right.rs",
        "stress --gen gen.rs --reference third.rs --seed 1 -- my.rs",
    ];
    let told = |words| part(words, steady(&folder.run(words)));
    insta::with_settings!({ filters => vec![(r"(?s)  Note   The generator ran.*?clock\.\n", ""), (r"among \d\d", "among 00")] }, {
        assert_snapshot!(runs.map(told).concat());
    });
}

#[test]
fn a_class_is_graded_and_no_test_is_given_away() {
    let students = [("ann", RIGHT), ("bo", FROM_ZERO), ("cy", THIRD)];
    let add =
        |folder: Folder, (name, text)| folder.with(&format!("class/{name}.rs"), program(text));
    let folder = students.into_iter().fold(with_tests(), add);
    let freedom = if finalist_harness::can_confine() { "" } else { "--unconfined" };
    let run = folder.run(&format!("grade class --data tests --save out --format json {freedom}"));
    let rows = json(&run)["submissions"].as_array().unwrap().clone();
    let told =
        rows.iter().map(|row| format!("{} {} {}", row["score"], row["verdict"], row["cause"]));
    assert_snapshot!(Vec::from_iter(told).join("\n"));
    let report = folder.read("out/cy.rs.txt");
    assert!(report.contains("numbers[2]") && !report.contains("-7"), "{report}");
    assert!(!folder.path("out/cy.rs.in").exists());

    let run =
        folder.with("tests/checker.cpp", "").run(&format!("grade class --data tests {freedom}"));
    assert!(run.code == 2 && run.stderr.contains("--checker"), "{run}");
}
