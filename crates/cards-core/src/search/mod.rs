//! The fast search: null-window alpha-beta over packed states.
//!
//! The question "can the mover net at least `target` from here on?" is much cheaper than
//! "how much?", so the value is found by asking it about seven times. The [`Table`] carries
//! what each round proves into the next. Scores count only the future, which lets positions
//! that were reached with different scores share an entry.

mod children;
#[cfg(target_arch = "x86_64")]
mod endgame;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod stage;
mod state;
mod table;
mod ticket;

use std::hint::select_unpredictable as select;

use self::children::for_each_child;
use self::stage::{MAX_TURNS, Stage, for_every_stage};
use self::state::{State, Sum, card_value, pack};
use self::table::{Bounds, INFINITY, Table};
use self::ticket::Ticket;
use crate::{House, Margin, Player, Position};

/// The cards drawn in each turn of the game.
#[derive(Default, PartialEq, Eq)]
struct Draws {
    cards: [Sum; MAX_TURNS],
    turns: usize,
}

impl Draws {
    fn new(position: &Position, starter: Player) -> Self {
        let drawn = &position.deck().cards()[House::BASE_CARDS..];
        let packed = |turn| drawn.get(turn).map_or(0, |&card| pack(card, starter));
        Self { cards: std::array::from_fn(packed), turns: drawn.len() }
    }

    /// Every game has an even number of turns, so odd turns compile without the test.
    #[inline(always)]
    const fn end_at(&self, turn: usize) -> bool {
        turn.is_multiple_of(2) && turn == self.turns
    }
}

pub struct Search {
    table: Table,
    draws: Draws,
    nodes: u64,
    /// Without it, the alpha-beta search goes on to the last turn.
    #[cfg(target_arch = "x86_64")]
    avx2: Option<lanes::Avx2>,
}

impl Search {
    pub fn new(use_vectors: bool) -> Self {
        #[cfg(not(target_arch = "x86_64"))]
        let _ = use_vectors;
        Self {
            table: Table::new(),
            draws: Draws::default(),
            nodes: 0,
            #[cfg(target_arch = "x86_64")]
            avx2: lanes::Avx2::detect().filter(|_| use_vectors),
        }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn value(&mut self, position: &Position) -> Margin {
        if position.is_over() {
            return position.margin();
        }
        let starter = position.deck().cards()[0].colour().owner();
        let draws = Draws::new(position, starter);
        // An entry depends on nothing but its state and the draws.
        if draws != self.draws {
            self.table.clear();
            self.draws = draws;
        }
        let mover = position.to_move();
        let guess =
            position.undrawn().iter().map(|&card| card_value(pack(card, mover))).sum::<i32>();
        let future = self.close_in(State::new(position, starter), guess * 3 / 4);
        Margin::new(mover, position.margin().of(mover) + future)
    }

    /// Steps away from `guess` until the value is bracketed, then halves the bracket.
    fn close_in(&mut self, state: State, guess: i32) -> i32 {
        const STEP: i32 = 4;
        let (mut lower, mut upper, mut target) = (-INFINITY, INFINITY, guess);
        while lower < upper {
            let bound = PROVE[state.stage()](self, state, target);
            if bound >= target {
                lower = bound;
            } else {
                upper = bound;
            }
            target = match (lower > -INFINITY, upper < INFINITY) {
                (true, true) => (lower + upper + 1) >> 1,
                (true, false) => lower + STEP,
                (false, _) => upper + 1 - STEP,
            };
        }
        lower
    }
}

type Prove = fn(&mut Search, State, i32) -> i32;

const PROVE: [Prove; Stage::COUNT] = for_every_stage!(prove);

/// A bound on what the mover nets from `state` on: a lower bound if the result reaches
/// `target`, and an upper bound if it does not.
fn prove<const ID: usize>(search: &mut Search, state: State, target: i32) -> i32 {
    search.nodes += 1;
    #[cfg(target_arch = "x86_64")]
    if const { Stage::from_id(ID).built() == endgame::BUILT }
        && let Some(avx2) = search.avx2
    {
        let for_seat_0 = endgame::value::<ID>(avx2, &search.draws, state);
        let value = const { Stage::from_id(ID).sign() } * for_seat_0;
        search.table.set(state, Bounds::new(value, value));
        return value;
    }
    let turn = const { Stage::from_id(ID).turn() };
    if turn >= MAX_TURNS || search.draws.end_at(turn) {
        return card_value(state.hand(0)) + card_value(state.hand(1));
    }
    let bound = best_child::<ID>(search, state, search.draws.cards[turn], target);
    let known = search.table.get(state);
    let [reached, missed] = [Bounds::new(bound, known.upper()), Bounds::new(known.lower(), bound)];
    search.table.set(state, select(bound >= target, reached, missed));
    bound
}

/// Looks every child up before it searches any: one may already prove the target, and those
/// already proven to miss it need no search.
#[inline(always)]
fn best_child<const ID: usize>(search: &mut Search, state: State, drawn: Sum, target: i32) -> i32 {
    /// A child with an upper bound for the opponent has been good for the mover before.
    const WAS_GOOD: i32 = 12;
    let sign = const { Stage::from_id(ID).sign() };
    let (mut states, mut queue, mut count) = ([state; 8], [Ticket::SETTLED; 6], 0);
    let (mut proven, mut best) = (-INFINITY, -INFINITY);
    for_each_child::<ID>(
        state,
        drawn,
        #[inline(always)]
        |child| {
            let gain = sign * child.gain;
            // The child's bounds are the opponent's, so they change sign and places.
            let known = search.table.get(child.state);
            let (at_least, at_most) = (gain - known.upper(), gain - known.lower());
            proven = proven.max(at_least);
            best = best.max(select(at_most < target, at_most, -INFINITY));
            let promise = sign * child.promise + select(known.upper() < INFINITY, WAS_GOOD, 0);
            queue[count] =
                select(at_most < target, Ticket::SETTLED, Ticket::new(promise, gain, count));
            states[count] = child.state;
            count += 1;
        },
    );
    if proven >= target {
        return proven;
    }
    Ticket::sort(&mut queue, count);
    for ticket in queue[..count].iter().take_while(|&&ticket| ticket != Ticket::SETTLED) {
        let (child, gain) = (states[ticket.index()], ticket.gain());
        // The mover reaches `target` exactly when the opponent misses `gain - target + 1`.
        best = best.max(gain - PROVE[child.stage()](search, child, gain - target + 1));
        if best >= target {
            break;
        }
    }
    best
}
