//! How a wrong margin stands to the right one.

use finalist_cards_core::{Player, Position, Solver};
use finalist_cards_parser::Game;
use finalist_problem::clues::{Reading, Shape};

use super::read::said;
use crate::answer::margin;

/// No game is known to be won by more.
const BEYOND_ANY_MARGIN: i64 = 300;

pub fn shapes(games: &[Game], readings: &[Reading]) -> Vec<Shape> {
    let (Some(game), [earlier @ .., reading]) = (games.last(), readings) else { return Vec::new() };
    let (said, right) = (said(reading), i64::from(margin(&mut Solver::new(), game)));
    let excess = said - right;
    let favoured = if excess > 0 { game.player } else { game.player.opponent() };
    let starter = Position::new(&game.deck).to_move();
    let before = earlier.last().map(|reading| self::said(reading).abs());
    let is_of = |player: Player| favoured == player;
    let by = excess.abs();
    // In a longer game, nearly any margin can be reached.
    let is_unreachable =
        game.deck.top_rank() <= 7 && !can_end_with(&Position::new(&game.deck), game.player, said);

    let shape = Shape::new;
    // One shape to a line reads best.
    #[rustfmt::skip]
    let shapes = [
        (shape("shape-wrong-sign"), said == -right),
        (shape("shape-twice"), said == 2 * right),
        (shape("shape-half"), said == right / 2),
        (shape("shape-tie"), said == 0),
        (shape("shape-huge"), said.abs() > BEYOND_ANY_MARGIN),
        (shape("shape-given-as").with("said", said.abs()), true),
        (shape("shape-off-by-256"), by == 256),
        (shape("shape-earlier-margin"), before == Some(said.abs())),
        (shape("shape-off-by-earlier"), before == Some(by)),
        (shape("shape-favours-by").with("by", by).with("favoured", favoured), true),
        (shape("shape-off-by").with("by", by), true),
        (shape("shape-too-small"), said.signum() == right.signum() && said.abs() < right.abs()),
        (shape("shape-too-large"), said.signum() == right.signum() && said.abs() > right.abs()),
        (shape("shape-favours").with("favoured", favoured), true),
        (shape("shape-favours-starter"), is_of(starter)),
        (shape("shape-favours-second"), is_of(starter.opponent())),
        (shape("shape-favours-named"), is_of(game.player)),
        (shape("shape-favours-other"), is_of(game.player.opponent())),
        (shape("shape-unreachable"), is_unreachable),
    ];
    shapes.into_iter().filter_map(|(shape, holds)| holds.then_some(shape)).collect()
}

fn can_end_with(position: &Position, player: Player, margin: i64) -> bool {
    match position.is_over() {
        true => i64::from(position.margin().of(player)) == margin,
        false => position.successors().any(|(_, after)| can_end_with(&after, player, margin)),
    }
}
