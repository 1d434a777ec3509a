//! Failures that look like something else. A report must not tell the story that first comes to mind.

use std::time::Duration;

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::{Problem, answer_text};
use serde_json::Value;

use crate::FOR_EVER;
use crate::patterns::{assert_whens, hunted};

type Maze = <Mazes as Problem>::Case;

fn assert_never_says(report: &Value, words: &str) {
    assert!(report["verdict"] != "passed" && !report.to_string().contains(words), "{report:#}");
}

fn points(case: &Maze) -> usize {
    case.maze.shortest_route().map_or(0, |route| route.len())
}

fn each_answer(mazes: &[Maze]) -> impl Iterator<Item = (&Maze, Vec<u8>)> {
    mazes.iter().map(|case| (case, answer_text::<Mazes>(std::slice::from_ref(case))))
}

#[test]
fn a_name_that_is_swallowed_is_no_leftover() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let swallowed = mazes.iter().skip(1).position(|case| case.name[0].is_ascii_digit());
        run.stdout =
            answer_text::<Mazes>(&mazes[..swallowed.map_or(mazes.len(), |index| 1 + index)]);
        run.stdout.extend(swallowed.map(|_| b"?\n").into_iter().flatten());
    });
    assert_whens(&report, &["Under plain names they pass"]);
    assert_never_says(&report, "leaves behind");
}

#[test]
fn a_missing_line_end_is_one_fault() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let cut = |(case, text): (&Maze, Vec<u8>)| {
            text[..text.len() - usize::from(points(case) % 10 == 9)].to_vec()
        };
        run.stdout = each_answer(mazes).flat_map(cut).collect();
    });
    assert_never_says(&report, "only after");
    assert!(report["findings"][1].is_null(), "{report:#}");
}

#[test]
fn a_misspelling_is_one_fault() {
    let report = hunted::<Mazes>(1, 1, |_, _, run| {
        run.stdout = String::from_utf8_lossy(&run.stdout).replace("Possible", "possible").into();
    });
    assert_eq!(report["mistake"], "misspelt-output", "{report:#}");
    assert!(report["findings"][1].is_null(), "{report:#}");
}

#[test]
fn a_stray_first_byte_is_no_leftover() {
    let report = hunted::<Mazes>(1, 1, |_, _, run| run.stdout.insert(0, 0xff));
    assert_never_says(&report, "only after");
}

#[test]
fn a_number_that_is_not_counted_is_no_leftover() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        run.stdout = games.chunks(1).flat_map(answer_text::<Cards>).collect();
    });
    assert_whens(&report, &["such as its number"]);
}

#[test]
fn a_blank_line_between_answers_is_no_leftover() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.stdout = Vec::from_iter(each_answer(mazes).map(|(_, text)| text)).join(&b'\n');
    });
    assert_whens(&report, &["what you print between two answers"]);
}

#[test]
fn only_the_case_that_is_shown_is_said_to_fail_after_itself() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        if mazes.windows(2).any(|pair| points(&pair[0]) > 0 && points(&pair[1]) == 0) {
            run.stdout.clear();
        }
    });
    assert_whens(&report, &["In the other order they pass. Look at what one maze leaves behind"]);
}

#[test]
fn growth_is_shown_with_copies_of_one_case() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.stdout = answer_text::<Mazes>(&mazes[..mazes.len().min(20)]);
    });
    assert_whens(
        &report,
        &["after 20 other mazes. Each gets the right answer alone. As many copies"],
    );
}

#[test]
fn a_program_that_starts_slowly_and_hangs_on_a_tiny_maze_is_not_called_slow() {
    let report = hunted::<Mazes>(1, 1, |mazes, number, run| {
        let hangs =
            mazes.iter().any(|case| case.maze.entrance() == case.maze.goal() && points(case) > 0);
        run.time =
            if hangs { FOR_EVER } else { Duration::from_millis(300 + number as u64 % 5 * 40) };
    });
    assert_never_says(&report, "slow and not stuck");
    assert_eq!(report["verdict"], "time-limit");
}

#[test]
fn slips_of_layout_do_not_crowd_out_a_wrong_answer_in_a_corner() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let untidy = |(case, text): (&Maze, Vec<u8>)| match case.maze.entrance() == case.maze.goal()
        {
            true => format!("{}\n  (0,0)\n", String::from_utf8_lossy(&case.name)),
            false => {
                String::from_utf8_lossy(&text).replace("\n  ", "\n").replace(")\n", ") \n") + "\n"
            }
        };
        run.stdout = String::from_iter(each_answer(mazes).map(untidy)).into();
    });
    let verdicts = [0, 1, 2].map(|index| report["findings"][index]["verdict"].as_str().unwrap());
    assert_eq!(
        verdicts,
        ["presentation-error", "presentation-error", "wrong-answer"],
        "{report:#}"
    );
}
