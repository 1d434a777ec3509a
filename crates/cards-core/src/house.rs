use crate::{Card, Colour, Player};

/// A place where a valley forms, is floored, and then carries a peak.
///
/// ```text
///       /\
///       6_
///     /\  /\
///     4_  5_
///   /\  /\  /\
///   1_  2_  3_
/// /\  /\  /\  /\
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Site(u8);

impl Site {
    /// The six sites, in the order of their numbers.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The site's number in the picture above, from 1 to 6.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The storey whose peaks form this site's valley: 0 on the table, then 1 and 2.
    pub const fn storey(self) -> u8 {
        [0, 0, 0, 1, 1, 2][self.index()]
    }

    /// The site's place in its storey, from 0 at the left.
    pub const fn column(self) -> u8 {
        [0, 1, 2, 0, 1, 0][self.index()]
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The sites whose peaks form this one's valley, left and right. `None` on the table.
    pub(crate) const fn supports(self) -> Option<[Self; 2]> {
        match self.0 {
            3 => Some([Self(0), Self(1)]),
            4 => Some([Self(1), Self(2)]),
            5 => Some([Self(3), Self(4)]),
            _ => None,
        }
    }
}

/// The cards that have been built so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    base: [[Card; 2]; 4],
    floors: [Option<Card>; 6],
    peaks: [Option<[Card; 2]>; 6],
}

impl House {
    /// How many cards of the deck stand on the table before the first turn.
    pub const BASE_CARDS: usize = 8;

    pub(crate) fn new(deck: &[Card]) -> Self {
        let base = std::array::from_fn(|peak| [deck[2 * peak], deck[2 * peak + 1]]);
        Self { base, floors: [None; 6], peaks: [None; 6] }
    }

    /// The four peaks on the table, each as its left and right card.
    pub const fn base(&self) -> [[Card; 2]; 4] {
        self.base
    }

    /// The left and right slope of the valley at `site`, once both stand, floored or not.
    pub fn valley(&self, site: Site) -> Option<[Card; 2]> {
        let [left, right] = match site.supports() {
            None => [self.base[site.index()], self.base[site.index() + 1]],
            Some([left, right]) => [self.peak(left)?, self.peak(right)?],
        };
        Some([left[1], right[0]])
    }

    /// The card that lies across the valley at `site`.
    pub const fn floor(&self, site: Site) -> Option<Card> {
        self.floors[site.index()]
    }

    /// The left and right card of the peak that stands on the floor at `site`.
    pub const fn peak(&self, site: Site) -> Option<[Card; 2]> {
        self.peaks[site.index()]
    }

    /// The triangle under the floor at `site`, once that is laid.
    pub fn floor_triangle(&self, site: Site) -> Option<Triangle> {
        let [left, right] = self.valley(site)?;
        Some(Triangle([left, right, self.floor(site)?]))
    }

    /// The triangle under the peak at `site`, once that stands.
    pub fn peak_triangle(&self, site: Site) -> Option<Triangle> {
        let [left, right] = self.peak(site)?;
        Some(Triangle([left, right, self.floor(site)?]))
    }

    pub(crate) fn takes_floor(&self, site: Site) -> bool {
        self.floor(site).is_none() && self.valley(site).is_some()
    }

    pub(crate) fn takes_peak(&self, site: Site) -> bool {
        self.floor(site).is_some() && self.peak(site).is_none()
    }

    pub(crate) fn lay_floor(&mut self, site: Site, card: Card) {
        self.floors[site.index()] = Some(card);
    }

    pub(crate) fn stand_peak(&mut self, site: Site, cards: [Card; 2]) {
        self.peaks[site.index()] = Some(cards);
    }
}

/// Three cards that a floor or a peak has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Triangle([Card; 3]);

impl Triangle {
    /// The left slope, the right slope and the floor.
    pub const fn cards(self) -> [Card; 3] {
        self.0
    }

    /// The sum of the three ranks.
    pub fn points(self) -> i32 {
        self.0.iter().map(|card| i32::from(card.rank())).sum()
    }

    /// The player whose colour is in the majority, whoever built the triangle.
    pub fn scorer(self) -> Player {
        let reds = self.0.iter().filter(|card| card.colour() == Colour::Red).count();
        if reds >= 2 { Player::Axel } else { Player::Birgit }
    }
}
