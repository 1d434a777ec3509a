//! What the hunt says of failures that no known mistake explains.

use std::cell::Cell;
use std::time::Duration;

use finalist_cards_kit::Cards;
use finalist_hunt::{Death, Run};
use finalist_maze_kit::Mazes;
use finalist_problem::{Mode, Problem, answer_text};
use serde_json::Value;

use crate::{FOR_EVER, hunt_on};

/// Given the right answer as a run, and the number of the run, it may spoil the run.
pub type Spoiler<C> = fn(&[C], usize, &mut Run);

pub fn hunted<P: Problem>(seed: u64, crowding: u32, spoil: Spoiler<P::Case>) -> Value {
    let runs = Cell::new(0);
    hunt_on::<P>(seed, crowding, &|input| {
        let cases: Vec<_> = P::read(input, Mode::Forgiving).map(Result::unwrap).collect();
        let mut run = Run {
            stdout: answer_text::<P>(&cases),
            time: Duration::from_millis(5),
            ..Run::default()
        };
        if !cases.is_empty() {
            spoil(&cases, runs.replace(runs.get() + 1), &mut run);
        }
        run
    })
}

pub fn assert_whens(report: &Value, expected: &[&str]) {
    let whens: Vec<_> = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["when"].as_str().unwrap())
        .collect();
    let fits = whens.len() == expected.len()
        && whens.iter().zip(expected).all(|(when, part)| when.contains(part));
    assert!(fits, "{report:#}");
}

/// As long as a search that takes `full` on a full deck, and a sixth of that for each rank less.
fn searching(games: &[<Cards as Problem>::Case], full: Duration) -> Duration {
    games.iter().map(|game| full / 6u32.pow(13 - u32::from(game.deck.top_rank()))).sum()
}

#[test]
fn a_failure_that_comes_and_goes_is_not_blamed_on_the_case() {
    let report = hunted::<Mazes>(1, 1, |_, number, run| {
        run.death = (number % 20 == 19).then_some(Death::Exit(1))
    });
    assert_whens(&report, &["only sometimes"]);
}

#[test]
fn a_failure_that_comes_mostly_is_not_taken_for_a_steady_one() {
    let report = hunted::<Mazes>(1, 1, |_, number, run| {
        run.death = (number % 8 > 0).then_some(Death::Exit(1))
    });
    assert_whens(&report, &["only sometimes"]);
}

#[test]
fn a_program_that_answers_one_case_is_not_told_of_leftovers() {
    let report =
        hunted::<Mazes>(1, 1, |mazes, _, run| run.stdout = answer_text::<Mazes>(&mazes[..1]));
    assert_whens(&report, &["answers the first maze and then ends"]);
    assert_eq!(
        report["input"].as_str().unwrap().lines().filter(|line| ["A", "B"].contains(line)).count(),
        2
    );
}

#[test]
fn a_hang_is_told_from_slowness() {
    let hanging = hunted::<Cards>(1, 1, |games, _, run| {
        if games.iter().any(|game| game.deck.top_rank() == 7) {
            run.time = FOR_EVER;
        }
    });
    assert_whens(&hanging, &["M is exactly 7"]);
    assert_whens(&hanging, &["never ends"]);
    let slow = hunted::<Cards>(1, 1, |games, _, run| {
        run.time += searching(games, Duration::from_secs(30))
    });
    assert_whens(&slow, &["slow and not stuck"]);
    assert_eq!(slow["findings"][0]["mistakes"], serde_json::json!(["too-slow"]));
}

#[test]
fn a_time_limit_is_not_caused_by_sharing_the_machine() {
    let report = hunted::<Cards>(1, 8, |games, _, run| {
        run.time += searching(games, Duration::from_millis(200))
    });
    assert_eq!(report["verdict"], "passed", "{report:#}");
}

#[test]
fn a_slow_program_still_shows_what_it_gets_wrong() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        run.time += searching(games, Duration::from_secs(100));
        if games.iter().any(|game| game.deck.top_rank() > 9) {
            run.stdout = b"Case 1: Axel and Birgit tie\n".to_vec();
        }
    });
    assert!(
        report["findings"][0]["when"].as_str().unwrap().contains("a rank is above 9"),
        "{report:#}"
    );
    assert_eq!(report["input"].as_str().unwrap().lines().nth(1), Some("10"));
}

#[test]
fn faults_are_told_apart_with_the_ordinary_first_whatever_the_seed() {
    let spoil: Spoiler<_> = |mazes: &[<Mazes as Problem>::Case], _, run| {
        if mazes.iter().any(|case| case.maze.entrance() == case.maze.goal()) {
            run.death = Some(Death::Signal(11));
        } else if mazes
            .iter()
            .any(|case| case.maze.shortest_route().is_some_and(|route| route.len() > 12))
        {
            run.stdout.clear();
        }
    };
    let report = hunted::<Mazes>(1, 1, spoil);
    assert_whens(&report, &["the route has at least 13 points", "the entrance is the goal"]);
    assert_eq!(
        [0, 1].map(|index| report["findings"][index]["corner"].as_bool().unwrap()),
        [false, true]
    );
    assert_eq!(hunted::<Mazes>(2, 1, spoil)["findings"], report["findings"]);
}

#[test]
fn where_everything_fails_the_outputs_tell() {
    let report = hunted::<Cards>(1, 1, |_, _, run| {
        let text =
            String::from_utf8_lossy(&run.stdout).replace("wins", "@").replace("loses", "wins");
        run.stdout = text.replace('@', "loses").into_bytes();
    });
    assert_whens(&report, &["the margin has the wrong sign"]);
    assert_eq!(report["mistake"], "result-reversed", "{report:#}");
}

#[test]
fn a_hang_is_not_hidden_by_a_smaller_case_that_is_only_slow() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.time = match mazes.iter().map(|case| case.maze.intersections().count()).max() {
            Some(60..) => FOR_EVER,
            Some(30..) => Duration::from_millis(1500),
            _ => run.time,
        }
    });
    assert_eq!(report["verdict"], "time-limit", "{report:#}");
}

#[test]
fn a_program_that_always_says_tie_is_not_given_mistakes_that_add_up_to_that() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        let tie = |number| format!("Case {number}: Axel and Birgit tie\n").into_bytes();
        run.stdout = (1..=games.len()).flat_map(tie).collect();
    });
    assert_whens(&report, &["says that the game is a tie"]);
    assert_eq!(report["findings"][0]["mistakes"], serde_json::json!([]), "{report:#}");
}
