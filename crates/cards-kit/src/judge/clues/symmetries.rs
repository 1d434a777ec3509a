//! Small changes to a game, and those among them whose effect on the margin is known.

use finalist_cards_core::{Deck, House};
use finalist_cards_parser::Game;
use finalist_problem::clues::{Reading, Symmetry};

use super::read::said;

const SAME_MARGIN: fn(&Reading, &Reading) -> Option<bool> =
    |one, other| Some(said(one) == said(other));

pub const SYMMETRIES: &[Symmetry<Game>] = &[
    Symmetry {
        twin: recoloured,
        // A tie that is turned round is a tie.
        agree: |one, other| (said(one) != 0).then(|| said(one) != said(other)),
        is_broken_by_chance: true,
        words: "symmetry-colours",
    },
    Symmetry {
        twin: with_sides_exchanged,
        agree: SAME_MARGIN,
        is_broken_by_chance: false,
        words: "symmetry-sides",
    },
    Symmetry {
        twin: mirrored,
        agree: SAME_MARGIN,
        is_broken_by_chance: false,
        words: "symmetry-mirror",
    },
];

/// The other player asked, the colours exchanged, the house mirrored, or two neighbours swapped.
pub fn variations(game: &Game) -> Vec<Game> {
    let swapped = |index: usize| {
        let mut cards = game.deck.cards().to_vec();
        cards.swap(index - 1, index);
        Some(Game { deck: Deck::new(&cards).ok()?, ..*game })
    };
    let other_player = Game { player: game.player.opponent(), ..*game };
    let whole = [with_sides_exchanged(game), recoloured(game), mirrored(game)];
    let swaps = (1..game.deck.cards().len()).map(swapped);
    [Some(other_player)].into_iter().chain(whole).chain(swaps).flatten().collect()
}

fn with_sides_exchanged(game: &Game) -> Option<Game> {
    let cards: Vec<_> = game.deck.cards().iter().map(|card| card.twin()).collect();
    Some(Game { player: game.player.opponent(), deck: Deck::new(&cards).ok()? })
}

/// The margin changes its sign.
fn recoloured(game: &Game) -> Option<Game> {
    Some(Game { player: game.player, ..with_sides_exchanged(game)? })
}

/// None if the other player would then start.
fn mirrored(game: &Game) -> Option<Game> {
    let mut cards = game.deck.cards().to_vec();
    cards[..House::BASE_CARDS].reverse();
    let keeps_starter = cards[0].colour() == game.deck.cards()[0].colour();
    Some(Game { player: game.player, deck: Deck::new(&cards).ok().filter(|_| keeps_starter)? })
}

#[cfg(test)]
mod tests {
    use finalist_cards_core::Solver;

    use super::*;
    use crate::answer::margin;
    use crate::judge::generate::VARIED;

    #[test]
    fn twins_have_the_margins_that_are_expected() {
        let mut solver = Solver::new();
        for (symmetry, sign) in SYMMETRIES.iter().zip([-1, 1, 1]) {
            let pairs = VARIED.cases(1).filter_map(|game| Some(((symmetry.twin)(&game)?, game)));
            for (twin, game) in pairs.take(100) {
                assert_eq!(margin(&mut solver, &twin), sign * margin(&mut solver, &game));
            }
        }
    }
}
