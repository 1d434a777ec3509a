use std::fmt;

use crate::Site;

/// One of the two cards that a player has during a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// The card drawn this turn.
    Drawn,
    /// The card held from an earlier turn.
    Held,
}

/// What a player does after drawing a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Keep the drawn card. Needs an empty hand.
    Hold,
    /// Lay a card across a valley, and hold the other card if there is one.
    Floor {
        /// Where the valley is.
        site: Site,
        /// The card to lay.
        card: Pick,
    },
    /// Stand both cards on a floor.
    Peak {
        /// Where the floor is.
        site: Site,
        /// The card that becomes the left slope.
        left: Pick,
    },
}

/// Why a [`Move`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The last card has been drawn.
    GameOver,
    /// A hold with a card already in hand.
    HandFull,
    /// The move needs a held card, and there is none.
    HandEmpty,
    /// This site has no valley yet, or its valley is already floored.
    NoValley(Site),
    /// This site has no floor yet, or its floor already carries a peak.
    NoFloor(Site),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::HandFull => f.write_str("the player already holds a card"),
            Self::HandEmpty => f.write_str("the player holds no card"),
            Self::NoValley(site) => write!(f, "site {} has no open valley", site.number()),
            Self::NoFloor(site) => write!(f, "site {} has no free floor", site.number()),
        }
    }
}

impl std::error::Error for IllegalMove {}
