//! The fixed parts of the contest package.

use finalist_cards_parser::Game;
use finalist_problem::{Flawed, Homework, Materials, embed};
use finalist_words::say;

use super::generate::{MOST_GAMES, MOST_LONG_GAMES, SHORT_GAME};

pub const HOMEWORK: Homework<Game> = Homework {
    english: embed!("../../package/statement.en.md"),
    chinese: embed!("../../package/statement.zh.md"),
    number: 1085,
    checker: None,
    small_kinds: &["smallest", "axel-starts", "ask-birgit"],
    full_size_kinds: &["two-digits", "many", "every-m", "random", "full", "lopsided", "slowest"],
    away_from_corners: Some,
    excess: |games| {
        let long = games.iter().filter(|game| game.deck.top_rank() > SHORT_GAME).count();
        match games.len() {
            all if all > MOST_GAMES => Some(say!("excess-games", all)),
            _ => (long > MOST_LONG_GAMES).then(|| say!("excess-long-games", long)),
        }
    },
};

pub const MATERIALS: Materials = Materials {
    title: "House of Cards",
    source: "ICPC World Finals 2009",
    picture: include_bytes!("../../package/picture.png"),
    sample: embed!("../../package/sample.in"),
    input_validator: embed!("../../package/validate_input.py"),
    output_validator: None,
    answer_validator: Some(embed!("../../package/validate_answer.py")),
    time_limit: 6,
    // The statement promises no more games than this with a large M.
    load: ("full", 50),
    accepted_cpp: embed!("../../package/accepted.cpp"),
    accepted_python: embed!("../../package/accepted.py"),
    flawed: &[
        Flawed {
            path: "wrong_answer/hands_not_scored.cpp",
            about: "forgets the cards held at the end",
            edits: &[(
                "return sign * (in_hand(table.hand[0]) + in_hand(table.hand[1]));",
                "return 0;",
            )],
        },
        Flawed {
            path: "wrong_answer/one_peak_orientation.cpp",
            about: "stands each peak only one way round",
            edits: &[("            add(site, held, drawn, points, 0);\n", "")],
        },
        Flawed {
            path: "wrong_answer/narrow_window.cpp",
            about: "believes that no margin is above 150",
            edits: &[("-1000, 1000", "-150, 150")],
        },
        Flawed {
            path: "time_limit_exceeded/minimax.cpp",
            about: "prunes nothing",
            edits: &[(
                "        if (alpha >= beta) break;  // the opponent will not allow this position anyway\n",
                "",
            )],
        },
    ],
};
