//! The last five floors and peaks, by full minimax with no branch that depends on a card.
//!
//! Which of two cards to lay, and which way round to stand a peak, changes the cards but not
//! the [`Stage`]. Both choices can therefore go down one path, side by side in vector lanes:
//!
//! ```text
//! lane             0 1 2 3 4 5 6 7 …     d: the drawn card first, h: the held one
//! 8th floor/peak   d h d h d h d h
//! 9th              d d h h d d h h
//! 10th             d d d d h h h h
//! ```
//!
//! The 11th takes the last bit of the lane's index. The 12th is the top peak, whose slopes
//! are both dead. What is left to branch on is where to build and when to hold: at most 66
//! stages, which the compiler flattens into straight code. Nothing is pruned, so the result
//! is exact.

use super::Draws;
use super::lanes::{Avx2, Lanes};
use super::stage::{MAX_TURNS, Stage, VALLEYS_BESIDE, Work, for_every_site, for_every_stage};
use super::state::{SEAT_1, State};

/// The endgame starts when this many floors and peaks are built.
pub const BUILT: usize = 11 - Lanes::INDEX_BITS;

/// What seat 0 nets from here on. The stage `ID` has [`BUILT`] floors and peaks.
pub fn value<const ID: usize>(avx2: Avx2, draws: &Draws, state: State) -> i32 {
    avx2.enable(
        #[inline(always)]
        || {
            let site = |site| avx2.sum(state.site(site));
            let cards = Cards {
                sites: [site(0), site(1), site(2), site(3), site(4), site(5)],
                hands: [avx2.sum(state.hand(0)), avx2.sum(state.hand(1))],
            };
            minimax::<ID>(avx2, draws, cards).first().into()
        },
    )
}

/// A [`State`] in every lane.
#[derive(Clone, Copy)]
struct Cards {
    sites: [Lanes; 6],
    hands: [Lanes; 2],
}

type Minimax = fn(Avx2, &Draws, Cards) -> Lanes;

const MINIMAX: [Minimax; Stage::COUNT] = for_every_stage!(minimax);

#[inline(always)]
fn minimax<const ID: usize>(avx2: Avx2, draws: &Draws, cards: Cards) -> Lanes {
    // Earlier stages are in the table too, and must not be flattened.
    if const { Stage::from_id(ID).built() < BUILT } {
        unreachable!("the endgame starts later");
    }
    let stage = const { Stage::from_id(ID) };
    let (turn, mover) = (stage.turn(), stage.mover());
    if turn >= MAX_TURNS || draws.end_at(turn) {
        return hand_value(avx2, stage, cards, 0).plus(hand_value(avx2, stage, cards, 1));
    }
    let drawn = avx2.sum(draws.cards[turn]);
    let mut best = avx2.value([i16::MIN, i16::MAX][mover]);
    if const { Stage::from_id(ID).can_hold() } {
        let mut after = cards;
        after.hands[mover] = drawn;
        best = (const { MINIMAX[Stage::from_id(ID).after_hold().id()] })(avx2, draws, after);
    }
    for_every_site!(SITE, {
        if const { Stage::from_id(ID).can_work(SITE) } {
            best = best.better(build::<ID, SITE>(avx2, draws, cards, drawn), mover);
        }
    });
    best
}

/// The value of building at `SITE`, with the better of the two choices there.
#[inline(always)]
fn build<const ID: usize, const SITE: usize>(
    avx2: Avx2,
    draws: &Draws,
    mut cards: Cards,
    drawn: Lanes,
) -> Lanes {
    let stage = const { Stage::from_id(ID) };
    let work = const { Stage::from_id(ID).work(SITE) };
    let held = cards.hands[stage.mover()];
    let bit = stage.built() - BUILT;
    let forks = !matches!(work, Work::Floor) && bit < Lanes::INDEX_BITS;
    let [picked, other] =
        if forks { [drawn.fork(held, bit), held.fork(drawn, bit)] } else { [drawn, held] };

    let mut triangle = cards.sites[SITE];
    if matches!(work, Work::Peak) {
        triangle = triangle.plus(drawn.plus(held));
        if let Some(left) = VALLEYS_BESIDE[SITE][0] {
            cards.sites[left] = cards.sites[left].plus(picked);
        }
        if let Some(right) = VALLEYS_BESIDE[SITE][1] {
            cards.sites[right] = cards.sites[right].plus(other);
        }
    } else {
        triangle = triangle.plus(picked);
        cards.sites[SITE] = picked;
        cards.hands[stage.mover()] = other;
    }
    let rest = const { MINIMAX[Stage::from_id(ID).after_work(SITE).id()] };
    let value = triangle.triangle_value().plus(rest(avx2, draws, cards));
    if forks { value.better(value.swap(bit), stage.mover()) } else { value }
}

/// [`card_value`](super::state::card_value) of `seat`'s hand.
#[inline(always)]
fn hand_value(avx2: Avx2, stage: Stage, cards: Cards, seat: usize) -> Lanes {
    if stage.holding[seat] {
        cards.hands[seat].plus(avx2.sum(SEAT_1)).triangle_value()
    } else {
        avx2.value(0)
    }
}
