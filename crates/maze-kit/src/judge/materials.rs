//! The fixed parts of the contest package.

use finalist_maze_parser::NamedMaze;
use finalist_problem::{Flawed, Homework, Materials, embed};
use finalist_words::say;

use super::generate::MOST_MAZES;
use super::mistakes::rebuilding::may_pass_the_start;
use crate::case::keep_arrows;

pub const HOMEWORK: Homework<NamedMaze> = Homework {
    english: embed!("../../package/statement.en.md"),
    chinese: embed!("../../package/statement.zh.md"),
    number: 816,
    checker: Some(embed!("../../package/checker.cpp")),
    small_kinds: &["tiny", "turns", "ties", "three-arrows"],
    full_size_kinds: &["every-length", "far-corner", "full", "random", "many"],
    away_from_corners,
    excess: |mazes| (mazes.len() > MOST_MAZES).then(|| say!("excess-mazes", all = mazes.len())),
};

/// In a crowded maze nearly every search finds its first step again, so the arrows that lead there
/// go. No shortest route uses them.
fn away_from_corners(NamedMaze { name, maze }: NamedMaze) -> Option<NamedMaze> {
    let maze = keep_arrows(&maze, |at, turn| at.after(turn) != maze.first_arrival());
    // The fact holds only if every shortest route does so, but a program may choose any of them.
    (!may_pass_the_start(&maze)).then_some(NamedMaze { name, maze })
}

pub const MATERIALS: Materials = Materials {
    title: "Abbott's Revenge",
    source: "ICPC World Finals 2000",
    picture: include_bytes!("../../package/picture.png"),
    sample: embed!("../../package/sample.in"),
    input_validator: embed!("../../package/validate_input.py"),
    output_validator: Some(embed!("../../package/validate_output.py")),
    answer_validator: None,
    time_limit: 3,
    load: ("full", 200),
    accepted_cpp: embed!("../../package/accepted.cpp"),
    accepted_python: embed!("../../package/accepted.py"),
    flawed: &[
        Flawed {
            path: "wrong_answer/entrance_barred.cpp",
            about: "never comes back to the entrance on the first heading",
            edits: &[("previous{{first, start}}", "previous{{first, start}, {start, start}}")],
        },
        Flawed {
            path: "wrong_answer/signs_not_cleared.cpp",
            about: "keeps the signs of earlier mazes",
            edits: &[("        Signs signs;", "        static Signs signs;")],
        },
        Flawed {
            path: "wrong_answer/blank_line.cpp",
            about: "prints a blank line after a route of 10 or 20 points",
            edits: &[("std::cout << '\\n';", "std::cout << (!route.empty() && route.size() % 10 == 0 ? \"\\n\\n\" : \"\\n\");")],
        },
        Flawed {
            path: "time_limit_exceeded/every_walk.cpp",
            about: "tries every walk of each length before it searches, with no memory of where it was",
            edits: &[
                (
                    "Route shortest_route(",
                    "bool can_reach(Signs& signs, State state, int goal_row, int goal_col, int moves) {
    if (std::get<0>(state) == goal_row && std::get<1>(state) == goal_col) return true;
    for (char turn : moves > 0 ? signs[state] : \"\") {
        if (can_reach(signs, walk(state, turn), goal_row, goal_col, moves - 1)) return true;
    }
    return false;
}

Route shortest_route(",
                ),
                (
                    "    std::queue<State> queue;",
                    "    for (int moves = 0; !can_reach(signs, first, goal_row, goal_col, moves); moves++) {
        if (moves == 9 * 9 * 4) return {};
    }
    std::queue<State> queue;",
                ),
            ],
        },
    ],
};
