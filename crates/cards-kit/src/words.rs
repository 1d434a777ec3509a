//! The core's values in the reader's language.

use finalist_cards_core::{IllegalMove, Margin};
use finalist_words::say;

/// Such as `Axel wins by 3`.
pub fn margin(margin: Margin) -> String {
    margin
        .winner()
        .map_or_else(|| say!("tie"), |winner| say!("wins-by", winner, points = margin.of(winner)))
}

/// Such as `the game is over`.
pub(crate) fn illegal(why: IllegalMove) -> String {
    match why {
        IllegalMove::GameOver => say!("illegal-game-over"),
        IllegalMove::HandFull => say!("illegal-hand-full"),
        IllegalMove::HandEmpty => say!("illegal-hand-empty"),
        IllegalMove::NoValley(site) => say!("illegal-no-valley", site),
        IllegalMove::NoFloor(site) => say!("illegal-no-floor", site),
    }
}
