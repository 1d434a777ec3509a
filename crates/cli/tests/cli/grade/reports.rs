//! The table, and what goes back to a student.

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;

use super::*;

fn class() -> Folder {
    class_of(&[
        ("张三/main.rs", &right()),
        ("=1+1.rs", &right().replace("No Solution", "No solution")),
        ("broken.rs", "fn main() { oops }"),
        ("notes.docx", ""),
    ])
    .with("data/a.in", "A\n1 1 E 1 2\n0\nEND\n")
    .with("data/b.in", BLOCKED)
}

/// `text` with 0 for every time, and without the counts of the cases that there was time to try.
fn untimed(text: &str) -> String {
    let times = [
        (r"\d\.\d\d s", "0.00 s"),
        (r#"("seconds":)[\d.]+"#, "${1}0"),
        (r",\d\.\d+", ",0"),
        (r"  When .*\n( {9}.*\n)*", ""),
    ];
    let replace = |text: String, (time, zero)| {
        regex_lite::Regex::new(time).unwrap().replace_all(&text, zero).into()
    };
    times.into_iter().fold(text.into(), replace)
}

#[test]
fn the_table_in_each_format_and_a_report() {
    let folder = class();
    let table = |options| grade(&folder, &format!("class --data data {options}")).stdout;
    let text = [
        part("text", table("--save reports")),
        part("report", folder.read("reports/=1+1.rs.txt")),
        part("csv", table("--format csv").replace('\u{feff}', "<BOM>").replace('\r', "<CR>")),
        part("json", folded(&untimed(&table("--format json").replace(r"\\", "/")))),
    ];
    assert_snapshot!(untimed(&text.concat()).replace(r"\main", "/main"));
    assert!(folder.read("reports/broken.rs.txt").contains(" broken.rs:1:13"));
    let folder = folder.with("reports/broken.rs.txt", "The coach's own words.");
    assert_eq!(grade(&folder, "class --data data --save reports").code, 2);
}

#[test]
fn a_student_gets_a_whole_failing_input_that_is_no_test() {
    let secret = "B\n1 1 E 2 2\n0\n".repeat(40) + "END\n";
    let stops_at =
        |name: &str, action: &str| right_after(&format!(r#"if name {name} {{ {action} }}"#));
    let folder = class_of(&[
        // Only the secret test has its fault, and that is as small as it can be.
        ("hangs.rs", &stops_at(r#"== "Secret""#, "loop { std::thread::park() }")),
        ("shrunk.rs", &stops_at(r#"== "Long""#, "panic!()")),
        ("wrong.rs", &right().replace("chunks(10)", "chunks(9)").replace("No Solution", "None")),
    ])
    .with("data/1.in", BLOCKED.replacen('B', "Secret", 1))
    .with("data/2.in", secret.replacen('B', "Long", 1));
    assert_eq!(
        columns(&rows(&folder, "--data data --time-limit 0.5 --save out"), "score"),
        ["50", "50", "0"]
    );

    let report = folder.read("out/hangs.rs.txt");
    assert!(report.contains("is secret") && !report.contains("Secret"), "{report}");
    assert!(!folder.path("out/hangs.rs.in").exists());
    assert_eq!(folder.read("out/shrunk.rs.in").lines().count(), 4);
    let report = folder.read("out/wrong.rs.txt");
    assert!(report.contains("wrong.rs.in") && !report.contains("--save"), "{report}");
    assert_eq!(folder.run("maze solve out/wrong.rs.in").stdout, folder.read("out/wrong.rs.ans"));
    assert_ne!(folder.read("out/wrong.rs.got"), folder.read("out/wrong.rs.ans"));
}

#[test]
fn the_cause_is_the_one_that_stress_names() {
    let line = r#"writeln!(out, "  {}", shown.join(" "))?;"#;
    let blank_after_ten =
        right().replace(line, &format!("{line} }} if points.len() % 10 == 0 {{ writeln!(out)?;"));
    let padded_too = right().replace("{name}", "{name} ").replace("No Solution", "No solution");
    let loops_reading = right().replace(
        "let heading = heading_of(sign);",
        "while sign.len() == 4 {} let heading = heading_of(sign);",
    );
    let folder =
        class_of(&[("a.rs", &blank_after_ten), ("b.rs", &padded_too), ("c.rs", &loops_reading)]);
    let rows = rows(&folder, "--seed 1 --time-limit 0.5");
    assert_eq!(
        columns(&rows[..2], "cause"),
        ["prints a blank line after a full line", "misspells the output"]
    );
    assert_eq!(
        columns(&rows[1..], "verdict mistakes"),
        [r#"wrong-answer ["misspelt-output"]"#, "time-limit []"]
    );
}

#[test]
fn a_failed_test_is_not_said_to_be_unlikely() {
    let folder = class_of(&[("a.rs", &right().replacen("{name}", "{name:.19}", 1))])
        .with("b.in", BLOCKED.replacen('B', &"AB".repeat(10), 1));
    assert_eq!(rows(&folder, "--data b.in --save out")[0]["score"], 0);
    let report = folder.read("out/a.rs.txt");
    assert!(report.contains("at least 20") && !report.contains("judge's data"), "{report}");
}

#[test]
fn every_mistake_has_a_phrase_in_each_language() {
    fn ids<P: Problem>() -> Vec<&'static str> {
        P::MISTAKES.iter().map(|mistake| mistake.id).collect()
    }
    let habits = finalist_hunt::Habit::all(None).map(|habit| habit.diagnosis().id).into();
    for (owner, ids) in
        [("maze-kit", ids::<Mazes>()), ("cards-kit", ids::<Cards>()), ("hunt", habits)]
    {
        for language in ["en", "zh"] {
            let words = sample(&format!("../crates/{owner}/words/{language}.ftl"));
            let missing =
                Vec::from_iter(ids.iter().filter(|id| !words.contains(&format!("[{id}] "))));
            assert!(missing.is_empty(), "{owner}, {language}: {missing:?}");
        }
    }
}
