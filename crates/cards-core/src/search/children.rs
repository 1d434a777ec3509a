//! The moves from a packed state, and a guess at which is best.

use super::stage::{Stage, VALLEYS_BESIDE, Work, for_every_site};
use super::state::{RANKS, SEAT_1, State, Sum, triangle_value};

/// The result of one move.
pub struct Child {
    pub state: State,
    /// What the move's triangle is worth to seat 0.
    pub gain: i32,
    /// Seat 0's gain and the change in its prospects, in half points. It only orders the
    /// moves, so it cannot change a result.
    pub promise: i32,
}

/// Calls `visit` with each move from `state`, whose stage is `ID`.
#[inline(always)]
pub fn for_each_child<const ID: usize>(state: State, drawn: Sum, mut visit: impl FnMut(Child)) {
    let mover = const { Stage::from_id(ID).mover() };
    let held = state.hand(mover);
    if const { Stage::from_id(ID).can_hold() } {
        let after = state.with_stage(const { Stage::from_id(ID).after_hold().id() });
        visit(Child { state: after.with_hand(mover, drawn), gain: 0, promise: of(&LIVE, drawn) });
    }
    for_every_site!(SITE, {
        let after = state.with_stage(const { Stage::from_id(ID).after_work(SITE).id() });
        match const { Stage::from_id(ID).work(SITE) } {
            Work::Nothing => {}
            Work::Floor => visit(floor(after, SITE, mover, [drawn, 0])),
            Work::FloorEither => {
                visit(floor(after, SITE, mover, [drawn, held]));
                visit(floor(after, SITE, mover, [held, drawn]));
            }
            Work::Peak => {
                visit(peak(after, SITE, mover, [drawn, held]));
                visit(peak(after, SITE, mover, [held, drawn]));
            }
        }
    });
}

#[inline(always)]
fn floor(state: State, site: usize, mover: usize, [laid, kept]: [Sum; 2]) -> Child {
    let valley = state.site(site);
    let gain = of(&TRIANGLE, valley + laid);
    Child {
        state: state.with_site(site, laid).with_hand(mover, kept),
        gain,
        promise: 2 * gain + of(&FLOOR, laid) + of(&LIVE, kept) - of(&VALLEY, valley),
    }
}

#[inline(always)]
fn peak(state: State, site: usize, mover: usize, slopes: [Sum; 2]) -> Child {
    let floor = state.site(site);
    let gain = of(&TRIANGLE, floor + slopes[0] + slopes[1]);
    let slope = |side: usize| VALLEYS_BESIDE[site][side].map_or(0, |_| of(&LIVE, slopes[side]));
    Child {
        state: state.with_peak(site, slopes).with_hand(mover, 0),
        gain,
        promise: 2 * gain + slope(0) + slope(1) - of(&FLOOR, floor),
    }
}

type BySum = [i8; 256];

#[inline(always)]
const fn of(table: &BySum, sum: Sum) -> i32 {
    table[sum as usize] as i32
}

macro_rules! by_sum {
    (|$sum:ident| $value:expr) => {{
        let (mut table, mut index) = ([0; 256], 1);
        while index < table.len() {
            let $sum = index as Sum;
            table[index] = $value as i8;
            index += 1;
        }
        table
    }};
}

/// `weight` in favour of the seat that has all `count` cards of the sum, or 0 if they are mixed.
const fn for_owner(sum: Sum, count: u8, weight: i32) -> i32 {
    match sum / SEAT_1 {
        0 => weight,
        of_seat_1 if of_seat_1 == count => -weight,
        _ => 0,
    }
}

const fn ranks(sum: Sum) -> i32 {
    (sum & RANKS) as i32
}

// The weights are those that gave the fewest nodes on shuffled full decks.
const TRIANGLE: BySum = by_sum!(|sum| triangle_value(sum));
/// A card in hand, or a slope that will be part of a valley.
const LIVE: BySum = by_sum!(|card| for_owner(card, 1, 2 * ranks(card) + 9));
const FLOOR: BySum = by_sum!(|card| for_owner(card, 1, 2 * ranks(card)));
const VALLEY: BySum = by_sum!(|slopes| for_owner(slopes, 2, 3 * ranks(slopes)));
