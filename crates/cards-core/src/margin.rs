use std::cmp::Ordering;
use std::fmt;

use crate::Player;

/// The difference between the final scores. It displays as `Axel wins by 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Margin {
    for_axel: i32,
}

impl Margin {
    pub(crate) const fn new(player: Player, lead: i32) -> Self {
        let for_axel = match player {
            Player::Axel => lead,
            Player::Birgit => -lead,
        };
        Self { for_axel }
    }

    /// `player`'s score minus the opponent's.
    pub const fn of(self, player: Player) -> i32 {
        Self::new(player, self.for_axel).for_axel
    }

    /// The player with the higher score, or `None` for a tie.
    pub fn winner(self) -> Option<Player> {
        match self.for_axel.cmp(&0) {
            Ordering::Greater => Some(Player::Axel),
            Ordering::Less => Some(Player::Birgit),
            Ordering::Equal => None,
        }
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) => write!(f, "{winner} wins by {}", self.of(winner)),
            None => f.write_str("Axel and Birgit tie"),
        }
    }
}
