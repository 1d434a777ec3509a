//! The game's tree, to hold a program's own search against.

use finalist_cards_core::{Card, Deck, Move, Pick, Player, Position};
use finalist_cards_parser::Game;
use finalist_problem::game::{self, GameTree, Scene};
use finalist_words::{Phrase, say};

use super::read::{read, said};
use crate::{board, spaced};

/// The number of positions for each M from 5, which does not depend on the cards.
const SIZES: [usize; 9] =
    [18, 213, 2_877, 21_357, 119_541, 803_589, 4_503_141, 17_042_661, 50_481_381];
/// With this M a search is quick in any language, and has hundreds of chances to cut off.
const TWINS_TOP_RANK: u8 = 7;

pub const TREE: GameTree<Game> = GameTree {
    players: [Player::Axel.name(), Player::Birgit.name()],
    size: |game| SIZES[usize::from(game.deck.top_rank() - Deck::TOP_RANKS.start())],
    positions: |game| {
        let mut positions = Vec::new();
        add(&Position::new(&game.deck), false, 0, &mut positions);
        positions
    },
    twins,
    answered: |game, output| {
        let margin = said(read(std::slice::from_ref(game), output).first()?);
        Some(if game.player == Player::Axel { margin } else { -margin })
    },
    scene,
};

/// Adds `position` and all that follow from it, and returns its result.
fn add(
    position: &Position,
    is_mirrored: bool,
    scored: i32,
    positions: &mut Vec<game::Position>,
) -> i32 {
    let (index, result) = (positions.len(), position.margin().of(Player::Axel));
    let (depth, is_firsts_turn) = (position.turns_played(), position.to_move() == Player::Axel);
    positions.push(game::Position { depth, is_firsts_turn, is_mirrored, scored, result });
    let results = position.legal_moves().map(|legal| {
        let mut after = *position;
        let gain = after.play(legal).ok().flatten().map_or(0, |triangle| match triangle.scorer() {
            Player::Axel => triangle.points(),
            Player::Birgit => -triangle.points(),
        });
        add(&after, matches!(legal, Move::Peak { left: Pick::Held, .. }), scored + gain, positions)
    });
    let best = if is_firsts_turn { results.max() } else { results.min() };
    positions[index].result = best.unwrap_or(result);
    positions[index].result
}

/// The colours stay where they are, as a program may take a black card for no card.
fn twins(game: &Game) -> [Game; 2] {
    let own = game.deck.cards().iter().copied().filter(|card| card.rank() <= TWINS_TOP_RANK);
    let added = Card::up_to(TWINS_TOP_RANK).filter(|card| card.rank() > game.deck.top_rank());
    let cards = Vec::from_iter(own.chain(added));
    let turned = |card: &Card| Card::new(TWINS_TOP_RANK + 1 - card.rank(), card.colour());
    [cards.iter().filter_map(turned).collect(), cards]
        .map(|cards| Game { deck: Deck::new(&cards).expect("it has each card once"), ..*game })
}

fn scene(game: &Game, path: &[usize]) -> Scene {
    let (mut position, mut played) = (Position::new(&game.deck), Vec::new());
    for &index in path {
        let (chosen, after) = position.successors().nth(index).expect("the path is in the tree");
        played.push(chosen.to_string());
        position = after;
    }
    Scene {
        played,
        moves: position.legal_moves().map(|legal| legal.to_string()).collect(),
        mover: position.to_move().name(),
        picture: Phrase::new(move || picture(&position)),
    }
}

fn picture(position: &Position) -> String {
    let house = board(position);
    let rows = house.lines().map(|row| row.strip_prefix("    ").unwrap_or(row).to_owned());
    let undrawn = say!("explain-undrawn", cards = spaced(position.undrawn()));
    Vec::from_iter(rows.chain([undrawn, say!("notation-key")])).join("\n")
}

#[cfg(test)]
mod tests {
    use finalist_cards_core::Solver;
    use finalist_problem::Rng;

    use super::*;
    use crate::shuffled;

    #[test]
    fn the_tree_has_its_stated_size_and_the_solvers_result() {
        for top_rank in 5..=10 {
            let deck = shuffled(&mut Rng::new(1, 0), top_rank);
            let game = Game { deck, player: Player::Axel };
            let positions = (TREE.positions)(&game);
            let result = Solver::new().value(&Position::new(&deck)).of(Player::Axel);
            assert_eq!((positions.len(), positions[0].result), ((TREE.size)(&game), result));
            assert_eq!(twins(&game).map(|twin| twin.deck.top_rank()), [TWINS_TOP_RANK; 2]);
        }
    }
}
