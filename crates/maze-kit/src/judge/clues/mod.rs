//! What helps to say why a maze program is wrong.

mod facts;
mod open;
mod read;
mod search;
mod shapes;
mod variations;

use finalist_maze_parser::NamedMaze;
use finalist_problem::clues::Clues;
use finalist_words::{message, say};

use super::{generate, mistakes};

pub const CLUES: Clues<NamedMaze> = Clues {
    words: || &crate::WORDS,
    noun: "noun-maze",
    facts: facts::facts,
    read: read::read,
    shapes: shapes::shapes,
    ways: &["shape-no-route", "shape-not-shortest", "shape-starts-elsewhere", "shape-forbidden"],
    symmetries: &[],
    model: mistakes::predicts,
    is_modelled: |case| case.maze.intersections().nth(400).is_none(),
    varied: Some(&generate::VARIED),
    variations: variations::variations,
    heaviest: &generate::HEAVIEST,
    open_points: open::OPEN_POINTS,
    tell_apart,
    give_plain_name: |case| case.name = b"A".into(),
    mistake_phrase: |id| say!("mistake-phrase", id),
    game: None,
    speed_hint: message!("hint-too-slow"),
};

fn tell_apart(cases: &mut [NamedMaze]) {
    let mut fresh = ["A", "B", "C", "D"]
        .map(String::from)
        .into_iter()
        .chain((5..).map(|number| format!("M{number}")))
        .map(String::into_bytes);
    for index in 1..cases.len() {
        if cases[..index].iter().any(|earlier| earlier.name == cases[index].name) {
            let unused = fresh.find(|name| cases.iter().all(|case| case.name != *name));
            cases[index].name = unused.expect("the names have no end");
        }
    }
}
