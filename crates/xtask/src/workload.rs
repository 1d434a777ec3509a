//! The benchmarks' inputs, the same on every machine.

use std::io::{Result, Write};

use finalist_cards_core::{Card, Player};
use finalist_maze_core::{Heading, Point, Turn};
use finalist_problem::Rng;

/// Shuffled full decks.
pub fn decks(count: usize, out: &mut dyn Write) -> Result<()> {
    let mut rng = Rng::new(1, 0);
    let mut cards: Vec<String> = Card::up_to(13).map(|card| card.to_string()).collect();
    for _ in 0..count {
        rng.shuffle(&mut cards);
        writeln!(out, "{}\n13\n{}", rng.pick(&Player::BOTH), cards.join(" "))?;
    }
    writeln!(out, "End")
}

/// 9 by 9 mazes in which 55% of the possible arrows stand, in any order.
pub fn mazes(count: usize, out: &mut dyn Write) -> Result<()> {
    let mut rng = Rng::new(2, 0);
    for number in 0..count {
        let [row, col, goal_row, goal_col] = [(); 4].map(|()| rng.within(1..=9) as u16);
        let headings: Vec<_> =
            Heading::ALL.into_iter().filter(|&way| stays(row, col, way, 9)).collect();
        writeln!(
            out,
            "M{number}\n{row} {col} {} {goal_row} {goal_col}",
            rng.pick(&headings).letter()
        )?;
        signs(9, |_| 55, &mut rng, out)?;
    }
    writeln!(out, "END")
}

/// One maze from corner to corner, with 65% of the arrows, and all of them near its two ends.
pub fn big_maze(side: u16, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "Big\n1 1 E {side} {side}")?;
    let chance = |diagonal| if diagonal < 8 || diagonal > 2 * side - 6 { 100 } else { 65 };
    signs(side, chance, &mut Rng::new(3, 0), out)?;
    writeln!(out, "END")
}

/// Mazes of two signs, the first next to the entrance at (`near`,`near`), and the other at
/// (`far`,`far`).
pub fn tiny_mazes(count: usize, [near, far]: [u16; 2], out: &mut dyn Write) -> Result<()> {
    let (next, goal) = (near + 1, near + 2);
    for number in 0..count {
        writeln!(
            out,
            "M{number}\n{near} {near} E {near} {goal}\n{near} {next} EF *\n{far} {far} NL *\n0"
        )?;
    }
    writeln!(out, "END")
}

fn stays(row: u16, col: u16, heading: Heading, side: u16) -> bool {
    let next = Point::new(row, col).and_then(|point| point.step(heading));
    next.is_some_and(|point| point.row().max(point.col()) <= side)
}

/// `chance` gives an arrow's chance in percent from its row plus its column.
fn signs(
    side: u16,
    chance: impl Fn(u16) -> usize,
    rng: &mut Rng,
    out: &mut dyn Write,
) -> Result<()> {
    let mut line = String::new();
    for (row, col) in (1..=side).flat_map(|row| (1..=side).map(move |col| (row, col))) {
        line.clear();
        while line.is_empty() {
            let mut headings = Heading::ALL;
            rng.shuffle(&mut headings);
            for heading in headings {
                let mut turns = Turn::ALL;
                rng.shuffle(&mut turns);
                let stands = |turn: &Turn| {
                    stays(row, col, heading.turned(*turn), side) && rng.percent(chance(row + col))
                };
                let mut letters = turns.into_iter().filter(stands).map(Turn::letter).peekable();
                if letters.peek().is_some() {
                    line.extend([' ', heading.letter()].into_iter().chain(letters));
                }
            }
        }
        writeln!(out, "{row} {col}{line} *")?;
    }
    writeln!(out, "0")
}
