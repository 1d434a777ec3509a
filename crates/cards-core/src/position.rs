use crate::{Card, Deck, House, IllegalMove, Margin, Move, Pick, Player, Site, Triangle};

/// A game between two turns. It is small and `Copy`: to undo a move, keep the old position.
///
/// ```
/// use finalist_cards_core::{Card, Deck, Move, Pick, Player, Position, Site};
///
/// let deck = Deck::new(&Card::up_to(5).collect::<Vec<_>>())?; // 1R 1B 2R 2B … 5R 5B
/// let mut position = Position::new(&deck);
/// assert_eq!(position.legal_moves().count(), 4);
///
/// // 5R across the valley of 1B and 2R.
/// position.play(Move::Floor { site: Site::ALL[0], card: Pick::Drawn })?;
/// assert_eq!(position.score(Player::Axel), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    deck: Deck,
    house: House,
    hands: [Option<Card>; 2],
    triangle_points: [i32; 2],
    turns_played: usize,
}

impl Position {
    /// The start of the game: the first eight cards stand as four peaks.
    pub fn new(deck: &Deck) -> Self {
        Self {
            deck: *deck,
            house: House::new(deck.cards()),
            hands: [None; 2],
            triangle_points: [0; 2],
            turns_played: 0,
        }
    }

    /// The deck that the game is played with.
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    /// What has been built.
    pub const fn house(&self) -> &House {
        &self.house
    }

    /// The card that `player` holds.
    pub const fn hand(&self, player: Player) -> Option<Card> {
        self.hands[player as usize]
    }

    /// How many turns have been played.
    pub const fn turns_played(&self) -> usize {
        self.turns_played
    }

    /// The cards still to be drawn, the next one first.
    pub fn undrawn(&self) -> &[Card] {
        &self.deck.cards()[House::BASE_CARDS + self.turns_played..]
    }

    /// Whether the last card has been drawn and played.
    pub fn is_over(&self) -> bool {
        self.undrawn().is_empty()
    }

    /// Whose turn it is. The owner of the deck's first card starts.
    pub fn to_move(&self) -> Player {
        let starter = self.deck.cards()[0].colour().owner();
        if self.turns_played.is_multiple_of(2) { starter } else { starter.opponent() }
    }

    /// `player`'s points: the triangles so far and, once the game is over, the card in hand.
    pub fn score(&self, player: Player) -> i32 {
        let in_hand = match self.hand(player) {
            Some(card) if self.is_over() => {
                let rank = i32::from(card.rank());
                if card.colour().owner() == player { rank } else { -rank }
            }
            _ => 0,
        };
        self.triangle_points[player as usize] + in_hand
    }

    /// The difference between the two [scores](Self::score) as they stand.
    pub fn margin(&self) -> Margin {
        Margin::new(Player::Axel, self.score(Player::Axel) - self.score(Player::Birgit))
    }

    /// The legal moves: the hold, then floors, then peaks, each by site and the drawn card first.
    /// There are one to six, and none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let mut moves = [Move::Hold; 6];
        let mut count = 0;
        let mut consider = |candidate: Move| {
            if self.check(candidate).is_ok() {
                moves[count] = candidate;
                count += 1;
            }
        };
        consider(Move::Hold);
        for site in Site::ALL.into_iter().filter(|&site| self.house.takes_floor(site)) {
            consider(Move::Floor { site, card: Pick::Drawn });
            consider(Move::Floor { site, card: Pick::Held });
        }
        for site in Site::ALL.into_iter().filter(|&site| self.house.takes_peak(site)) {
            consider(Move::Peak { site, left: Pick::Drawn });
            consider(Move::Peak { site, left: Pick::Held });
        }
        moves.into_iter().take(count)
    }

    /// Each legal move with the position after it, in the order of [`Self::legal_moves`].
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        let before = *self;
        self.legal_moves().map(move |legal| {
            let mut after = before;
            after.apply(legal);
            (legal, after)
        })
    }

    /// Draws the next card and plays `chosen`. Returns the triangle that it closes, if any.
    /// An illegal move leaves the position as it was.
    pub fn play(&mut self, chosen: Move) -> Result<Option<Triangle>, IllegalMove> {
        self.check(chosen)?;
        Ok(self.apply(chosen))
    }

    fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        let holding = self.hand(self.to_move()).is_some();
        Err(match chosen {
            _ if self.is_over() => IllegalMove::GameOver,
            Move::Hold if holding => IllegalMove::HandFull,
            Move::Floor { site, .. } if !self.house.takes_floor(site) => {
                IllegalMove::NoValley(site)
            }
            Move::Peak { site, .. } if !self.house.takes_peak(site) => IllegalMove::NoFloor(site),
            Move::Floor { card: Pick::Held, .. } | Move::Peak { .. } if !holding => {
                IllegalMove::HandEmpty
            }
            _ => return Ok(()),
        })
    }

    fn apply(&mut self, legal: Move) -> Option<Triangle> {
        let drawn = self.undrawn()[0];
        let hand = &mut self.hands[self.to_move() as usize];
        let (picked, other) = match (legal, hand.take()) {
            (
                Move::Floor { card: Pick::Held, .. } | Move::Peak { left: Pick::Held, .. },
                Some(held),
            ) => (held, Some(drawn)),
            (_, held) => (drawn, held),
        };
        self.turns_played += 1;
        let triangle = match legal {
            Move::Hold => {
                *hand = Some(drawn);
                None
            }
            Move::Floor { site, .. } => {
                *hand = other;
                self.house.lay_floor(site, picked);
                self.house.floor_triangle(site)
            }
            Move::Peak { site, .. } => {
                self.house.stand_peak(site, [picked, other?]);
                self.house.peak_triangle(site)
            }
        }?;
        self.triangle_points[triangle.scorer() as usize] += triangle.points();
        Some(triangle)
    }
}
