//! One plain search that can be told to get any of the rules wrong.
//!
//! It has a table of its own, since a wrong program reaches positions that the rules forbid.
//! A side is 1 for Axel and red, and -1 for Birgit and black. Values are what Axel nets.

use std::collections::BTreeSet;

use finalist_cards_core::{Card, House, Player};
use finalist_cards_parser::Game;
use finalist_problem::Quirks;

use super::Quirk::{self, *};

/// More than any margin. A player with no move gets it against them.
const HOPELESS: i32 = 1000;

/// For each site, the peaks on its two sides. The base has peaks 0 to 3, and site n has n + 4.
const SIDES: [[usize; 2]; 6] = [[0, 1], [1, 2], [2, 3], [4, 5], [5, 6], [7, 8]];

/// The margins that a program with these `quirks` can print for `game`.
pub fn margins(quirks: Quirks, game: &Game) -> Vec<i32> {
    margins_between(quirks, game, [-HOPELESS, HOPELESS])
}

/// Whether `margin` is among [`margins`]. A narrow window makes that a much quicker question.
pub fn can_print(quirks: Quirks, game: &Game, margin: i32) -> bool {
    margins_between(quirks, game, [margin - 1, margin + 1]).contains(&margin)
}

/// Of a margin outside the `window`, only a bound may be given.
fn margins_between(quirks: Quirks, game: &Game, window: [i32; 2]) -> Vec<i32> {
    let mut program = Program { quirks, named: side(game.player) };
    let cards: Vec<Piece> = game.deck.cards().iter().map(|&card| program.reads(card)).collect();
    let (base, rest) = cards.split_at(House::BASE_CARDS);
    let undrawn = &rest[..rest.len() - usize::from(program.has(LastCardUnplayed))];
    let starter = program.first_of(
        [
            (AxelStarts, 1),
            (BirgitStarts, -1),
            (NamedPlayerStarts, program.named),
            (OtherPlayerStarts, -base[0].side()),
            (FirstDrawnCardDecides, rest[0].side()),
        ],
        base[0].side(),
    );
    let printed = [
        (MarginAlwaysAxels, 1),
        (MarginAlwaysBirgits, -1),
        (MarginAlwaysStarters, starter),
        (StarterTakenForAxel, starter * program.named),
    ];
    program.named = program.first_of(printed, program.named);
    let peaks =
        std::array::from_fn(|peak| (peak < 4).then(|| [base[2 * peak], base[2 * peak + 1]]));
    let table = Table { peaks, floors: [None; 6], hands: [None; 2], mover: starter, undrawn };
    let [one, other] = window.map(|end| program.named * end);
    let for_axel = match program.has(Greedy) || program.has(GreedySeeingHands) {
        true => program.greedy(&table).into_iter().collect(),
        false => vec![program.alpha_beta(&table, 0, one.min(other), one.max(other))],
    };
    for_axel.into_iter().map(|margin| program.named * margin).collect()
}

const fn side(player: Player) -> i32 {
    match player {
        Player::Axel => 1,
        Player::Birgit => -1,
    }
}

/// A card as the program has read it.
#[derive(Clone, Copy)]
struct Piece {
    rank: u8,
    is_red: bool,
}

impl Piece {
    const fn rank(self) -> i32 {
        self.rank as i32
    }

    const fn side(self) -> i32 {
        if self.is_red { 1 } else { -1 }
    }
}

#[derive(Clone, Copy)]
struct Table<'a> {
    peaks: [Option<[Piece; 2]>; 10],
    floors: [Option<Piece>; 6],
    /// Axel's, then Birgit's.
    hands: [Option<Piece>; 2],
    mover: i32,
    undrawn: &'a [Piece],
}

#[derive(Clone, Copy)]
struct Program {
    quirks: Quirks,
    named: i32,
}

impl Program {
    const fn has(self, quirk: Quirk) -> bool {
        self.quirks & quirk.bit() != 0
    }

    /// The choice of the first of these quirks that the program has, or else the `right` one.
    fn first_of<T, const N: usize>(self, choices: [(Quirk, T); N], right: T) -> T {
        choices.into_iter().find(|&(quirk, _)| self.has(quirk)).map_or(right, |(_, choice)| choice)
    }

    fn reads(self, card: Card) -> Piece {
        let (mut rank, mut side) = (card.rank(), side(card.colour().owner()));
        if rank > 9 {
            rank = self.first_of([(FirstDigit, 1), (LastDigit, rank % 10)], rank);
            side = self.first_of([(TensAreRed, 1), (TensAreBlack, -1)], side);
        }
        let side = self.first_of([(AllRed, 1), (AllBlack, -1), (ColoursSwapped, -side)], side);
        Piece { rank, is_red: side > 0 }
    }

    fn triangle(self, [left, right, floor]: [Piece; 3], is_peak: bool, builder: i32) -> i32 {
        let cards = [left, right, floor];
        let lead: i32 = cards.iter().map(|card| card.side()).sum();
        let axel_if = |holds: bool| if holds { 1 } else { -1 };
        let scorer = self.first_of(
            [
                (if is_peak { PeaksUnscored } else { FloorsUnscored }, 0),
                (BuilderScores, builder),
                (MinorityScores, -lead.signum()),
                (FloorColourScores, floor.side()),
                (
                    HigherSumScores,
                    axel_if(cards.iter().map(|card| card.side() * card.rank()).sum::<i32>() > 0),
                ),
                (AxelNeedsThree, axel_if(lead == 3)),
                (AxelNeedsOne, axel_if(lead > -3)),
                (OnlyOwnTrianglesScore, if lead.signum() == builder { builder } else { 0 }),
            ],
            lead.signum(),
        );
        let floor_rank = if is_peak && self.has(PeakLacksFloorRank) { 0 } else { floor.rank() };
        scorer * (left.rank() + right.rank() + floor_rank)
    }

    fn hands(self, table: &Table<'_>) -> i32 {
        let value = |holder: i32, card: Piece| {
            let (rank, side) = (card.rank(), card.side());
            let (ignored, reversed) = match holder {
                1 => (AxelsHandIgnored, AxelsHandReversed),
                _ => (BirgitsHandIgnored, BirgitsHandReversed),
            };
            let choices = [
                (HandsIgnored, 0),
                (ignored, 0),
                (if holder == table.mover { OnlyLastMoversHand } else { LastMoversHandIgnored }, 0),
                (HandsAlwaysAdded, holder),
                (HandsAlwaysSubtracted, -holder),
                (HandsReversed, -side),
                (reversed, -side),
                (OtherColourUnscored, if side == holder { side } else { 0 }),
            ];
            rank * self.first_of(choices, side)
        };
        [1, -1]
            .into_iter()
            .zip(table.hands)
            .filter_map(|(holder, hand)| Some(value(holder, hand?)))
            .sum()
    }

    fn valley(self, table: &Table<'_>, site: usize) -> Option<[Piece; 2]> {
        let is_unknown = self.has(NoUpperStoreys) && site > 2
            || self.has(NoTopStorey) && site == 5
            || self.has(NoRightValley) && site == 2
            || self.has(NoLeftValley) && site == 0;
        let [left, right] = [table.peaks[SIDES[site][0]]?, table.peaks[SIDES[site][1]]?];
        let outer =
            self.has(OuterCardsMakeValley) || self.has(OuterCardsMakeUpperValley) && site > 2;
        (!is_unknown).then_some(if outer { [left[0], right[1]] } else { [left[1], right[0]] })
    }

    /// The side that the mover plays for, and the moves that the program knows with their gains,
    /// the best first.
    fn moves<'a>(self, table: &Table<'a>) -> (i32, Vec<(i32, Table<'a>)>) {
        let (mover, drawn) = (table.mover, table.undrawn[0]);
        let hand = usize::from(mover < 0 && !self.has(HandsShared));
        let held = table.hands[hand];
        let after = |kept: Option<Piece>| {
            let mut after = Table { mover: -mover, undrawn: &table.undrawn[1..], ..*table };
            after.hands[hand] = kept;
            after
        };
        let most_sites = if self.has(OnlyLeftmostSite) { 1 } else { SIDES.len() };
        let mut moves = Vec::with_capacity(8);

        let lays_drawn = held.is_none() || !self.has(HeldAlwaysLaid);
        let kept =
            self.first_of([(LayingHeldEmptiesHand, None), (LayingHeldKeepsIt, held)], Some(drawn));
        let floors = [
            lays_drawn.then(|| (drawn, held.filter(|_| !self.has(LayingDrawnEmptiesHand)))),
            held.filter(|_| !self.has(HeldNeverLaid)).map(|held| (held, kept)),
        ];
        let open = (0..SIDES.len()).filter(|&site| table.floors[site].is_none());
        let valleys = open.filter_map(|site| Some((site, self.valley(table, site)?)));
        let may_lay = held.is_none() || !self.has(NoFloorWithFullHand);
        for (site, [left, right]) in valleys.take(most_sites).filter(|_| may_lay) {
            for (floor, kept) in floors.into_iter().flatten() {
                let mut after = after(kept);
                after.floors[site] = Some(floor);
                let scored = if self.has(HeldFloorScoredAsDrawn) { drawn } else { floor };
                moves.push((self.triangle([left, right, scored], false, mover), after));
            }
        }

        let bare = (0..SIDES.len()).filter(|&site| table.peaks[site + 4].is_none());
        for (site, floor) in
            bare.filter_map(|site| Some((site, table.floors[site]?))).take(most_sites)
        {
            let Some(held) = held.filter(|_| !self.has(NoPeaks)) else { break };
            for (unless, [left, right]) in
                [(HeldAlwaysLeft, [drawn, held]), (DrawnAlwaysLeft, [held, drawn])]
            {
                let mut after = after(self.has(PeakKeepsHand).then_some(held));
                after.peaks[site + 4] = Some([left, right]);
                moves.extend(
                    (!self.has(unless))
                        .then(|| (self.triangle([left, right, floor], true, mover), after)),
                );
            }
        }

        if held.is_none() && self.has(MustHoldIfAble) {
            moves.clear();
        }
        let may_wait = moves.is_empty() || table.undrawn.len() > 1;
        let choices = [
            (NeverHolds, false),
            (HoldsOnlyIfStuck, moves.is_empty()),
            (HoldsLastOnlyIfStuck, held.is_none() && may_wait),
            (HoldsWithFullHand, true),
        ];
        if self.first_of(choices, held.is_none()) {
            moves.push((0, after(Some(drawn))));
        }
        let aims = [(BothPlayForNamed, self.named), (BothPlayForAxel, 1), (BothPlayToLose, -mover)];
        let aim = self.first_of(aims, mover);
        moves.sort_by_key(|&(gain, _)| -aim * gain);
        (aim, moves)
    }

    /// What Axel nets from here on, with `so_far` netted already.
    fn alpha_beta(self, table: &Table<'_>, so_far: i32, mut alpha: i32, mut beta: i32) -> i32 {
        if table.undrawn.is_empty() {
            return self.hands(table);
        }
        let (aim, moves) = self.moves(table);
        let starts = [
            (BestGainStartsAtZero, Some(0)),
            (if aim > 0 { AxelsBestStartsAtZero } else { BirgitsBestStartsAtZero }, Some(-so_far)),
            (NamedPlayersBestStartsAtZero, (aim == self.named).then_some(-so_far)),
        ];
        let (mut best, mut moves) = (self.first_of(starts, None), moves.into_iter());
        loop {
            if let Some(value) = best {
                (alpha, beta) =
                    if aim > 0 { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
            }
            let Some((gain, after)) = moves.next().filter(|_| alpha < beta) else {
                return if aim > 0 { alpha } else { beta };
            };
            best = Some(gain + self.alpha_beta(&after, so_far + gain, alpha - gain, beta - gain));
        }
    }

    /// The results when each takes the best gain at once, however they break ties.
    fn greedy(self, table: &Table<'_>) -> BTreeSet<i32> {
        if table.undrawn.is_empty() {
            return BTreeSet::from([self.hands(table)]);
        }
        let (aim, moves) = self.moves(table);
        let worth = |(gain, after): &(i32, Table<'_>)| {
            let sees_hands = self.has(GreedySeeingHands) && after.undrawn.is_empty();
            aim * (gain + if sees_hands { self.hands(after) } else { 0 })
        };
        let best = moves.iter().map(worth).max();
        let taken = moves.iter().filter(|choice| Some(worth(choice)) == best);
        taken
            .flat_map(|(gain, after)| self.greedy(after).into_iter().map(move |rest| gain + rest))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use finalist_cards_core::Solver;

    use super::*;
    use crate::answer::margin;
    use crate::judge::generate::VARIED;

    #[test]
    fn with_no_quirk_it_plays_by_the_rules() {
        for game in VARIED.cases(1).take(200) {
            assert_eq!(margins(0, &game), [margin(&mut Solver::new(), &game)]);
        }
    }
}
