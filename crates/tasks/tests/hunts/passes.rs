//! What a pass rests on, and what it says.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use finalist_cards_kit::Cards;
use finalist_hunt::{Death, Limits, Options, Run, Subject, hunt};
use finalist_maze_kit::Mazes;
use finalist_problem::{Mode, Problem, answer_text};

use crate::patterns::hunted;
use crate::{FOR_EVER, Pretence, hunt_on};

#[test]
fn the_heaviest_file_is_timed_and_to_be_slow_there_is_no_fault() {
    let quick = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let lines = mazes.iter().map(|case| case.maze.intersections().count() as u32);
        run.time += Duration::from_micros(10) * lines.sum::<u32>();
    });
    assert_eq!(quick["verdict"], "passed", "{quick:#}");
    assert_eq!(quick["heaviest"]["cases"], 2000);
    assert!(quick["heaviest"]["seconds"].as_f64() > Some(1.5), "{quick:#}");

    let slow = hunted::<Cards>(1, 1, |games, _, run| {
        let full = games.iter().filter(|game| game.deck.top_rank() == 13).count();
        run.time += Duration::from_millis(200) * full as u32;
    });
    assert_eq!([&slow["verdict"], &slow["heaviest"]["verdict"]], ["passed", "time-limit"]);
}

#[test]
fn a_wrong_answer_on_the_heaviest_file_alone_is_a_failure() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        if games.iter().filter(|game| game.deck.top_rank() == 13).count() > 20 {
            run.death = Some(Death::Signal(11));
        }
    });
    assert_eq!(report["verdict"], "crash", "{report:#}");
}

#[test]
fn a_difference_on_an_open_point_is_a_note() {
    let report = hunt_on::<Mazes>(1, 1, &|input| {
        let mazes = Vec::from_iter(Mazes::read(input, Mode::Forgiving).flatten());
        let leaves_north = mazes.iter().any(|case| case.maze.first_arrival().is_none());
        Run {
            stdout: finalist_problem::answer_text::<Mazes>(&mazes),
            death: leaves_north.then_some(Death::Signal(11)),
            time: Duration::from_millis(50),
            ..Run::default()
        }
    });
    assert_eq!(report["verdict"], "passed", "{report:#}");
    let notes = report["notes"].as_array().unwrap();
    assert!(notes.len() == 1 && notes[0].to_string().contains("leave the grid"), "{report:#}");
}

#[test]
fn a_program_that_starts_slowly_is_still_tried_on_every_kind() {
    let report = hunted::<Mazes>(1, 1, |_, _, run| run.time = Duration::from_millis(800));
    assert_eq!([&report["verdict"], &report["heaviest"]["verdict"]], ["passed", "passed"]);
    assert_eq!(report["conclusive"], true, "{report:#}");
}

#[test]
fn one_stall_of_the_machine_fails_no_program() {
    static HAS_STALLED: AtomicBool = AtomicBool::new(false);
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.time = Duration::from_millis(60);
        if mazes.len() == 2000 && !HAS_STALLED.swap(true, Ordering::Relaxed) {
            run.time = FOR_EVER;
        }
    });
    assert_eq!(report["verdict"], "passed", "{report:#}");
}

#[test]
fn a_pass_may_end_when_each_kind_has_been_tried_well() {
    let program = |input: &[u8]| {
        let mazes = Vec::from_iter(Mazes::read(input, Mode::Forgiving).flatten());
        let stdout = finalist_problem::answer_text::<Mazes>(&mazes);
        Run { stdout, time: Duration::from_millis(2), ..Run::default() }
    };
    let lab = Pretence { program: &program, crowding: 1, clock: Default::default() };
    let limits = Limits::new(Mazes::TIME_LIMIT, 8 << 20, 1 << 30);
    let options = Options::new(1, Duration::from_secs(10), limits, 2).ending_early();
    let hunt = hunt(finalist_tasks::task::<Mazes>(), &lab, Subject::of_command(0), options);
    let report = pollster::block_on(hunt).unwrap().report;
    assert!(report.findings.is_empty() && report.untried.is_empty());
    assert!(report.cases > 5000 && lab.clock.get() < Duration::from_secs(1), "{}", report.cases);
}

#[test]
fn a_program_that_is_slow_to_start_still_meets_every_case_of_the_survey() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.time = Duration::from_millis(150);
        let end = mazes.iter().position(|case| case.name == b"end");
        run.stdout = answer_text::<Mazes>(&mazes[..end.unwrap_or(mazes.len())]);
    });
    assert!(report["input"].to_string().starts_with("\"end"), "{report:#}");
}
