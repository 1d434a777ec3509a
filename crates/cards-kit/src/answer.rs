//! Writes an answer.

use std::io::Write;

use finalist_cards_core::{Player, Position, Solver};
use finalist_cards_parser::Game;
use serde::Serialize;

/// The named player's margin.
pub fn margin(solver: &mut Solver, game: &Game) -> i32 {
    solver.value(&Position::new(&game.deck)).of(game.player)
}

/// What follows `Case N: `.
pub fn result(player: Player, margin: i32) -> String {
    match margin {
        0 => "Axel and Birgit tie".into(),
        1.. => format!("{player} wins {margin}"),
        _ => format!("{player} loses {}", -margin),
    }
}

/// Appends the judge's line for case `number`, which `player` wins by `margin`.
pub fn write_judge(number: usize, player: Player, margin: i32, out: &mut Vec<u8>) {
    _ = writeln!(out, "Case {number}: {}", result(player, margin));
}

#[derive(Serialize)]
struct JsonAnswer {
    case: usize,
    player: &'static str,
    margin: i32,
}

pub fn write_json(case: usize, player: Player, margin: i32, out: &mut Vec<u8>) {
    let answer = JsonAnswer { case, player: player.name(), margin };
    serde_json::to_writer(&mut *out, &answer).expect("plain data can be written to memory");
    out.push(b'\n');
}
