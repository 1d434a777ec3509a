//! Failures that look like something else. A report must not tell the story that first comes to mind.

use std::time::Duration;

use finalist_cards_kit::Cards;
use finalist_hunt::Death;
use finalist_maze_kit::Mazes;
use finalist_problem::{Problem, answer_text};
use serde_json::Value;

use crate::FOR_EVER;
use crate::patterns::{Spoiler, assert_whens, hunted};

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
    assert_whens(&report, &["Under plain names the failure goes away"]);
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

/// The answers, each with those of its route's points that `keep` leaves.
fn with_points(mazes: &[Maze], keep: fn(&mut Vec<String>)) -> Vec<u8> {
    let spoilt = |(case, text): (&Maze, Vec<u8>)| {
        let Some(route) = case.maze.shortest_route() else { return text };
        let mut points = route.iter().map(|it| format!("({},{})", it.row(), it.col())).collect();
        keep(&mut points);
        let lines = points.chunks(10).map(|line| format!("\n  {}", line.join(" ")));
        [&case.name[..], String::from_iter(lines).as_bytes(), b"\n"].concat()
    };
    each_answer(mazes).flat_map(spoilt).collect()
}

#[test]
fn a_route_that_loses_its_start_is_not_said_to_be_cut_off() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.stdout = with_points(mazes, |all| drop(all.drain(..all.len().saturating_sub(12))));
    });
    assert_whens(&report, &["only the last 12 points"]);
}

#[test]
fn a_slip_in_a_wrong_answer_says_so_and_has_no_rule_about_the_right_one() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let answer = |case: &Maze| {
            let text = with_points(std::slice::from_ref(case), |all| drop(all.remove(1)));
            [text, vec![b'\n'; usize::from(points(case) % 10 == 1)]].concat()
        };
        run.stdout = mazes.iter().flat_map(answer).collect();
    });
    assert_eq!(report["findings"][1]["mistakes"][0], "blank-line-after-full-line", "{report:#}");
    let message = report["findings"][1]["message"].to_string();
    assert!(message.contains("wrong as well") && message.contains("step 1"), "{report:#}");
    assert_never_says(&report, "11 points");
}

#[test]
fn a_verdict_after_the_right_route_is_no_print_for_debugging() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let twice = |(case, text): (&Maze, Vec<u8>)| match points(case) {
            3 => [&text[..], b"  No Solution Possible\n"].concat(),
            _ => text,
        };
        run.stdout = each_answer(mazes).flat_map(twice).collect();
    });
    assert!(report["message"].to_string().contains("line 3 has `  No Solution"), "{report:#}");
    assert_never_says(&report, "debugging");
}

#[test]
fn only_the_cases_before_the_faulty_one_are_counted() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let spaced = |(index, (_, text))| match index {
            1 if mazes.len() > 2 => [text, b"\n".into()].concat(),
            _ => text,
        };
        run.stdout = each_answer(mazes).enumerate().flat_map(spaced).collect();
    });
    assert_whens(&report, &["only after another maze"]);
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
            run.stdout = answer_text::<Mazes>(&mazes[..1]);
            run.stdout.extend(b"?\n");
        }
    });
    assert_whens(
        &report,
        &["In the other order the failure goes away. Look at what one maze leaves behind"],
    );
}

#[test]
fn growth_is_shown_with_copies_of_one_case() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.stdout = answer_text::<Mazes>(&mazes[..mazes.len().min(20)]);
    });
    assert_whens(&report, &["after 20 other mazes. Alone, none fails in this way. As many copies"]);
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
    let findings = report["findings"].as_array().unwrap();
    let verdicts = Vec::from_iter(findings.iter().map(|finding| &finding["verdict"]));
    assert_eq!(verdicts, ["presentation-error", "wrong-answer"], "{report:#}");
    // One input has all three slips, and what its line should be has none of them.
    let message = findings[0]["message"].as_str().unwrap();
    assert!(message.contains("is blank"), "{message}");
    assert!(message.contains("`(2,1)·(1,1)·` should be `··(2,1)·(1,1)`"), "{message}");
}

#[test]
fn slips_that_no_one_case_has_together_share_a_finding() {
    let report = hunted::<Mazes>(1, 1, |_, _, run| {
        let text = String::from_utf8_lossy(&run.stdout);
        run.stdout = text.replace("  No", "No").replace(")\n", ") \n").into();
    });
    assert!(report["findings"][1].is_null(), "{report:#}");
    assert_eq!(report["input"].as_str().unwrap().lines().count(), 7, "{report:#}");
    let mistakes = report["findings"][0]["mistakes"].to_string();
    assert!(
        mistakes.contains("indent-missing") && mistakes.contains("trailing-space"),
        "{mistakes}"
    );
}

#[test]
fn a_stray_indent_is_not_a_line_end_too_many() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let indented = |(case, text): (&Maze, Vec<u8>)| match points(case) {
            count if count > 0 && count % 10 == 0 => [&text[..], b" \n"].concat(),
            _ => text,
        };
        run.stdout = each_answer(mazes).flat_map(indented).collect();
    });
    assert_never_says(&report, "every tenth point");
    assert!(report["message"].as_str().unwrap().contains("nothing but spaces"), "{report:#}");
}

#[test]
fn a_point_counter_that_is_one_too_high_is_one_fault() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let answer = |case: &Maze| {
            let route = case.maze.shortest_route()?;
            let mut text = format!("{}\n ", String::from_utf8_lossy(&case.name));
            for (count, point) in (2..).zip(&route) {
                text += &format!(" {point}{}", if count % 10 == 0 { "\n " } else { "" });
            }
            Some((text + "\n").into_bytes())
        };
        run.stdout =
            each_answer(mazes).flat_map(|(case, right)| answer(case).unwrap_or(right)).collect();
    });
    assert_eq!(report["verdict"], "presentation-error", "{report:#}");
    assert!(report["findings"][1].is_null(), "{report:#}");
}

#[test]
fn a_clause_stays_only_if_the_shown_case_passes_without_it() {
    // No fact tells these cases, but several go with them by chance.
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        if mazes.iter().any(|case| case.maze.goal().col() == 4 && case.maze.entrance().row() == 2) {
            run.stdout.clear();
        }
    });
    assert_never_says(&report, "mazes where");
}

#[test]
fn a_threshold_that_some_cases_pass_is_not_given_as_the_limit() {
    let rough = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let is_lost = |case: &Maze| points(case) + usize::from(case.maze.goal().col() % 4) * 6 > 30;
        if mazes.iter().any(is_lost) {
            run.stdout.clear();
        }
    });
    assert_whens(&rough, &["no sharp limit"]);
    let sharp = hunted::<Mazes>(1, 1, |mazes, _, run| {
        if mazes.iter().any(|case| points(case) > 12) {
            run.stdout.clear();
        }
    });
    assert_never_says(&sharp, "no sharp limit");
}

#[test]
fn a_rule_is_about_the_input_that_is_shown() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let before = mazes.iter().take_while(|case| !case.name.starts_with(b"Et")).count();
        let spoilt = |(case, text): (&Maze, Vec<u8>)| match points(case) {
            0 => text,
            _ => [&case.name[..], b"\n  (1,1)\n"].concat(),
        };
        run.stdout = each_answer(&mazes[..before]).flat_map(spoilt).collect();
    });
    for finding in report["findings"].as_array().unwrap() {
        let is_about_routes = finding["when"].to_string().contains("there is a route");
        assert_eq!(is_about_routes, finding["output"] != "", "{report:#}");
    }
}

#[test]
fn a_hang_on_what_one_maze_leaves_behind_is_not_slowness() {
    let report = hunted::<Mazes>(1, 1, |mazes, number, run| {
        let in_row_9 = |case: &Maze| case.maze.entrance().row() == 9;
        let hangs = mazes.windows(2).any(|pair| pair.iter().all(in_row_9));
        // Starts that vary make a long file look like much work.
        run.time = if hangs { FOR_EVER } else { Duration::from_millis(5 + number as u64 % 7) };
    });
    assert_never_says(&report, "slow and not stuck");
    assert_eq!(report["needs_cases"], 2, "{report:#}");
}

#[test]
fn slowness_is_shown_on_some_of_the_very_cases() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.time += Duration::from_millis(4) * mazes.len() as u32;
    });
    assert_whens(&report, &["slow and not stuck"]);
}

#[test]
fn meeting_now_one_limit_and_now_another_is_not_chance() {
    let report = hunted::<Mazes>(1, 1, |mazes, number, run| {
        if mazes.iter().any(|case| points(case) == 0) {
            run.stdout.clear();
            run.death = Some([Death::Exit(1), Death::Memory(1 << 30)][number % 2]);
        }
    });
    assert_never_says(&report, "sometimes");
}

#[test]
fn an_answer_too_many_is_no_print_for_debugging() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        if mazes.last().is_some_and(|case| case.name.len() == 20) {
            run.stdout.extend(b"0\n  No Solution Possible\n");
        }
    });
    assert_never_says(&report, "debugging");
    assert_whens(&report, &["more answers than there are mazes"]);
}

#[test]
fn several_failures_are_not_promised_to_be_several_faults() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| match mazes.iter().map(points).max() {
        Some(0) => run.death = Some(Death::Signal(11)),
        Some(13..) => run.stdout.clear(),
        _ => {}
    });
    assert!(report["notes"].to_string().contains("One mistake may be behind"), "{report:#}");
}

#[test]
fn a_program_that_is_blind_to_colours_is_not_said_to_tell_them_apart() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        let by_ranks = |(number, game): (usize, &<Cards as Problem>::Case)| {
            let sum: u8 = game.deck.cards()[3..9].iter().map(|card| card.rank()).sum();
            format!("Case {number}: {} wins {sum}\n", game.player)
        };
        run.stdout = String::from_iter((1..).zip(games).map(by_ranks)).into();
    });
    assert_whens(&report, &["the same answer when every card has the other colour"]);
}

#[test]
fn a_tie_that_stays_a_tie_is_no_blindness_to_colours() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        let tie = |number| format!("Case {number}: Axel and Birgit tie\n");
        run.stdout = String::from_iter((1..=games.len()).map(tie)).into();
    });
    assert_never_says(&report, "other colour");
}

#[test]
fn a_trailing_space_does_not_hide_a_number_that_is_not_counted() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        let text = Vec::from_iter(games.chunks(1).flat_map(answer_text::<Cards>));
        run.stdout = String::from_utf8_lossy(&text).replace('\n', " \n").into();
    });
    assert_eq!(report["verdict"], "wrong-answer", "{report:#}");
}

#[test]
fn a_hang_on_long_games_is_not_slowness() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        run.time = match games.iter().map(|game| game.deck.top_rank()).max() {
            Some(10..) => FOR_EVER,
            Some(9) => Duration::from_millis(20),
            _ => run.time,
        }
    });
    assert_never_says(&report, "slow and not stuck");
}

#[test]
fn a_first_case_that_is_spoilt_by_the_next_is_no_leftover() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let maze = &mazes[mazes.len() - 1].maze;
        let last_read = |case: &Maze| Maze { name: case.name.clone(), maze: maze.clone() };
        run.stdout = answer_text::<Mazes>(&Vec::from_iter(mazes.iter().map(last_read)));
    });
    assert_whens(&report, &["fails only when another follows it"]);
}

#[test]
fn an_answer_to_the_last_line_is_no_print_for_debugging() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        run.stdout.extend(format!("Case {}: End loses 2\n", games.len() + 1).bytes());
    });
    assert_eq!(report["mistake"], "terminator-missed", "{report:#}");
    assert!(report["findings"][1].is_null(), "{report:#}");
}

#[test]
fn a_program_that_loses_its_place_in_the_input_is_not_told_of_leftovers() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        if mazes.len() > 1 {
            let lost = b"0\n  No Solution Possible\n".repeat(mazes.len());
            run.stdout = [answer_text::<Mazes>(&mazes[..1]), lost].concat();
        }
    });
    assert_never_says(&report, "leaves behind");
    assert!(report["findings"][0]["when"].to_string().contains("more answers"), "{report:#}");
}

#[test]
fn answers_that_are_printed_again_are_no_misreading() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.stdout =
            (1..=mazes.len().min(3)).flat_map(|end| answer_text::<Mazes>(&mazes[..end])).collect();
    });
    assert!(report["findings"][0]["when"].to_string().contains("leaves behind"), "{report:#}");
}

#[test]
fn a_fault_in_a_corner_does_not_stand_for_one_on_ordinary_inputs() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let spoilt = |(case, text): (&Maze, Vec<u8>)| match case.maze.goal() {
            goal if goal == case.maze.entrance() => {
                [&case.name[..], format!("\n  ({},{})\n", goal.row(), goal.col()).as_bytes()]
                    .concat()
            }
            goal if points(case) > 4 && (goal.row() + goal.col()) % 5 == 0 => {
                with_points(std::slice::from_ref(case), |all| drop(all.remove(2)))
            }
            _ => text,
        };
        run.stdout = each_answer(mazes).flat_map(spoilt).collect();
    });
    let corners = [0, 1].map(|index| report["findings"][index]["corner"].as_bool());
    assert_eq!(corners, [Some(false), Some(true)], "{report:#}");
}

#[test]
fn a_name_that_is_misprinted_alone_is_not_blamed_on_another_maze() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let renamed = |(case, text): (&Maze, Vec<u8>)| match case.maze.intersections().next() {
            Some(_) => [b"*", &text[case.name.len()..]].concat(),
            None => text,
        };
        run.stdout = each_answer(mazes).flat_map(renamed).collect();
    });
    assert_never_says(&report, "another maze");
}

#[test]
fn an_answer_to_a_case_that_is_not_there_is_one_fault_and_no_print_for_debugging() {
    let empty: Spoiler<Maze> = |_, _, run| run.stdout.extend(b"\n  No Solution Possible\n");
    let named: Spoiler<Maze> = |_, _, run| run.stdout.extend(b"S\n  No Solution Possible\n");
    for report in [empty, named].map(|spoil| hunted::<Mazes>(1, 1, spoil)) {
        assert_never_says(&report, "debugging");
        assert_whens(&report, &["more answers"]);
    }
}

#[test]
fn a_verdict_on_the_line_of_the_name_is_no_misspelling() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let joined = |(case, text): (&Maze, Vec<u8>)| match points(case) {
            2 => text,
            _ => [&case.name[..], b"  No Solution Possible\n"].concat(),
        };
        run.stdout = each_answer(mazes).flat_map(joined).collect();
    });
    assert_never_says(&report, "misspelt");
    assert_never_says(&report, "debugging");
    assert_eq!(report["findings"][1]["verdict"], "presentation-error", "{report:#}");
}

#[test]
fn the_debris_of_a_wrong_route_is_no_print_for_debugging() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let spoilt = |(case, text): (&Maze, Vec<u8>)| match points(case) {
            ..12 => text,
            _ => [
                with_points(std::slice::from_ref(case), |all| drop(all.remove(5))),
                b" 3) (4\n".into(),
            ]
            .concat(),
        };
        run.stdout = each_answer(mazes).flat_map(spoilt).collect();
    });
    assert_never_says(&report, "debugging");
}

#[test]
fn a_rule_says_which_failures_it_speaks_of_and_what_it_forgives() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        let spoilt = |(case, text): (&Maze, Vec<u8>)| match points(case) {
            0 => [&case.name[..], b"\n  No solution possible\n"].concat(),
            12.. => [&case.name[..], b"\n  No Solution Possible\n"].concat(),
            3.. if case.maze.intersections().count() % 9 == 8 => {
                with_points(std::slice::from_ref(case), |all| drop(all.remove(1)))
            }
            _ => text,
        };
        run.stdout = each_answer(mazes).flat_map(spoilt).collect();
    });
    let when = report["findings"][1]["when"].to_string();
    let places = ["finds no route", "fail too", "overlook slips"].map(|words| when.find(words));
    assert!(places[0].is_some() && places.is_sorted(), "{report:#}");
}

#[test]
fn a_rule_is_not_made_sharp_by_leaving_out_most_of_its_cases() {
    let report = hunted::<Mazes>(1, 1, |mazes, _, run| {
        run.stdout = with_points(mazes, |all| drop(all.remove(1)));
        let dies = |case: &Maze| points(case) > 2 && case.maze.intersections().count() % 4 == 1;
        run.death = mazes.iter().any(dies).then_some(Death::Exit(1));
    });
    let findings = report["findings"].as_array().unwrap();
    let crash = findings.iter().find(|finding| finding["verdict"] == "crash").unwrap();
    assert_ne!(crash["when_kind"], "rule", "{report:#}");
}

#[test]
fn a_starting_value_for_every_game_is_not_blamed_on_mistakes_that_leave_no_move() {
    let report = hunted::<Cards>(1, 1, |games, _, run| {
        let lost = |(number, game): (usize, &<Cards as Problem>::Case)| {
            let result = if game.player.to_string() == "Axel" { "loses" } else { "wins" };
            format!("Case {number}: {} {result} 1000\n", game.player)
        };
        run.stdout = String::from_iter((1..).zip(games).map(lost)).into();
    });
    assert_eq!(report["findings"][0]["mistakes"], serde_json::json!([]), "{report:#}");
    assert_never_says(&report, "colour");
}
