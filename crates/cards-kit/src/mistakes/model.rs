//! One plain search that can be told to get a rule wrong.

use std::collections::BTreeSet;

use finalist_cards_core::{Card, Colour, Move, Pick, Player, Position, Triangle};
use finalist_cards_parser::Game;

#[derive(Clone, Copy, PartialEq)]
pub enum Quirk {
    HandsIgnored,
    HandsAlwaysAdded,
    PeakAlwaysHasLeft(Pick),
    HeldNeverLaid,
    AxelStarts,
    BuilderScores,
    MarginAlwaysAxels,
    AllRed,
    /// One digit is taken for the rank. Where that is the first of two, the second may be
    /// taken for the colour.
    OneDigit {
        last: bool,
        colour: Option<Colour>,
    },
    /// On the last turn, the cards left in hand may count as part of the gain.
    Greedy {
        sees_hands: bool,
    },
}

const fn sign(player: Player) -> i32 {
    match player {
        Player::Axel => 1,
        Player::Birgit => -1,
    }
}

impl Quirk {
    /// The margins that such a program can print for `game`.
    pub fn margins(self, game: &Game) -> Vec<i32> {
        let start = Position::new(&game.deck);
        let for_axel = match self {
            Self::Greedy { sees_hands } => self.greedy(&start, sees_hands).into_iter().collect(),
            _ => vec![self.alpha_beta(&start, -1000, 1000)],
        };
        let sign = if self == Self::MarginAlwaysAxels { 1 } else { sign(game.player) };
        for_axel.into_iter().map(|margin| sign * margin).collect()
    }

    /// The card's rank and owner, as the program reads them.
    fn read(self, card: Card) -> (i32, Player) {
        let (rank, colour) = match self {
            Self::AllRed => (card.rank(), Colour::Red),
            Self::OneDigit { last, colour } if card.rank() > 9 => {
                (if last { card.rank() % 10 } else { 1 }, colour.unwrap_or(card.colour()))
            }
            _ => (card.rank(), card.colour()),
        };
        (rank.into(), colour.owner())
    }

    /// Who the program thinks `player` is, given who it thinks starts.
    fn role(self, position: &Position, player: Player) -> Player {
        let first = position.deck().cards()[0];
        let starter = if self == Self::AxelStarts { Player::Axel } else { self.read(first).1 };
        if starter == first.colour().owner() { player } else { player.opponent() }
    }

    fn triangle(self, triangle: Triangle, builder: Player) -> i32 {
        let cards = triangle.cards().map(|card| self.read(card));
        let majority = cards.iter().map(|&(_, owner)| sign(owner)).sum::<i32>().signum();
        cards.iter().map(|(rank, _)| rank).sum::<i32>()
            * if self == Self::BuilderScores { sign(builder) } else { majority }
    }

    fn hands(self, position: &Position) -> i32 {
        let value = |holder: Player| match (self, position.hand(holder).map(|card| self.read(card)))
        {
            (Self::HandsIgnored, _) | (_, None) => 0,
            (Self::HandsAlwaysAdded, Some((rank, _))) => rank * sign(holder),
            (_, Some((rank, owner))) => rank * sign(owner),
        };
        Player::BOTH.into_iter().map(value).sum()
    }

    /// The mover's sign, and the moves that the program knows, best first, with Axel's gain.
    fn moves(self, position: &Position) -> (i32, Vec<(i32, Position)>) {
        let mover = self.role(position, position.to_move());
        let is_known = |legal: &Move| match (*legal, self) {
            (Move::Peak { left, .. }, Self::PeakAlwaysHasLeft(only)) => left == only,
            (Move::Floor { card, .. }, Self::HeldNeverLaid) => card == Pick::Drawn,
            _ => true,
        };
        let play = |legal| {
            let mut after = *position;
            let triangle = after.play(legal).ok()?;
            Some((triangle.map_or(0, |triangle| self.triangle(triangle, mover)), after))
        };
        let mut moves: Vec<_> = position.legal_moves().filter(is_known).filter_map(play).collect();
        moves.sort_by_key(|&(gain, _)| -sign(mover) * gain);
        (sign(mover), moves)
    }

    /// What Axel nets from here on.
    fn alpha_beta(self, position: &Position, mut alpha: i32, mut beta: i32) -> i32 {
        if position.is_over() {
            return self.hands(position);
        }
        let (sign, moves) = self.moves(position);
        for (gain, after) in moves {
            let value = gain + self.alpha_beta(&after, alpha - gain, beta - gain);
            (alpha, beta) =
                if sign > 0 { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
            if alpha >= beta {
                break;
            }
        }
        if sign > 0 { alpha } else { beta }
    }

    /// What Axel nets when each takes the best gain at once, however they break ties.
    fn greedy(self, position: &Position, sees_hands: bool) -> BTreeSet<i32> {
        if position.is_over() {
            return BTreeSet::from([self.hands(position)]);
        }
        let (sign, moves) = self.moves(position);
        let worth = |(gain, after): &(i32, Position)| {
            sign * (gain + if sees_hands && after.is_over() { self.hands(after) } else { 0 })
        };
        let best = moves.iter().map(worth).max();
        let taken = moves.iter().filter(|choice| Some(worth(choice)) == best);
        taken
            .flat_map(|(gain, after)| {
                self.greedy(after, sees_hands).into_iter().map(move |rest| gain + rest)
            })
            .collect()
    }
}
