//! What a report sees inside a card program's own search, in each language.

use serde_json::Value;

use crate::support::*;

/// The arguments for a hunt on a learner's program with these edits, and its folder.
fn edited(path: &str, edits: &[(&str, &str)]) -> (String, Folder) {
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{path} has no {old}");
        text.replacen(old, new, 1)
    };
    let name = path.rsplit('/').next().unwrap();
    let text = edits.iter().fold(sample(&format!("learners/{path}")), edit);
    (format!("--seed 1 --time 30 -- {name}"), Folder::new().with(name, text))
}

fn assert_inside(path: &str, edits: &[(&str, &str)], parts: &[&str]) {
    let (arguments, folder) = edited(path, edits);
    let run = folder.run(&format!("cards stress --no-fix --format json {arguments}"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"));
    let inside = report["findings"][0]["inside"].as_str().unwrap_or_default();
    assert!(parts.iter().all(|part| inside.contains(part)), "{report:#}");
}

#[test]
#[ignore = "needs gcc"]
fn a_negamax_that_adds_points_on_the_way_up_scores_a_move_wrongly() {
    assert_inside(
        "right/cards/undo.c",
        &[("left[level - 1][i + 1], a)", "left[level - 1][i], a)")],
        &["gets the right value back from every move", "the points that it adds"],
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_search_whose_every_triangle_is_wrong_is_told_that_its_moves_are_not_at_fault() {
    let edit = ("abs(b) + abs(c)", "abs(b) - abs(c)");
    assert_inside("right/cards/undo.c", &[edit], &["right number of moves at all 18 positions"]);
}

#[test]
#[ignore = "needs g++"]
fn two_functions_that_call_each_other_miss_a_move_and_the_house_is_drawn() {
    let hold = ("if (!holding) {", "if (!holding && from.hand[1 - player] == NONE) {");
    let (arguments, folder) = edited("right/cards/copying.cpp", &[hold]);
    let run = folder.run(&format!("cards stress --no-fix {arguments}"));
    let words = Vec::from_iter(run.stdout.split_whitespace()).join(" ");
    assert!(words.contains("Inside After `H`, "), "{run}");
    assert!(words.contains("tries 3 moves, and there are 4: H, F1d, F2d, F3d."), "{run}");
    assert!(words.contains("switched off. [1] [2] [3] "), "{run}");
}

#[test]
#[ignore = "needs python3"]
fn a_python_search_with_a_table_and_null_windows_misses_a_move() {
    assert_inside(
        "right/cards/negamax.py",
        &[("    if not held:", "    if not held and not any(house[12:]):")],
        &["After `F1d`, ", "tries 2 moves, and there are 3: H, F2d, F3d."],
    );
}

#[test]
#[ignore = "needs Java"]
fn a_java_search_leaves_out_a_valley() {
    assert_inside(
        "second/cards/07.java",
        &[("starter = asked", "starter = cards[0] > 0 ? 1 : -1"), ("4 - storey", "3 - storey")],
        &["At the start, ", "tries 3 moves, and there are 4"],
    );
}

#[test]
#[ignore = "needs g++"]
fn nothing_is_said_where_the_copy_loses_the_fault() {
    let (arguments, folder) = edited("second/cards/02.cpp", &[]);
    let run = folder.run(&format!("cards stress --no-fix --format json {arguments}"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.code, &report["findings"][0]["inside"]), (1, &Value::Null), "{run}");
}
