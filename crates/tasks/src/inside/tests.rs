//! Holds what is said of searches with planted faults against what they really did.

use finalist_cards_core::{Card, Move, Pick, Player, Position};
use finalist_cards_kit::{Cards, Turn, shuffled, write_judge};
use finalist_problem::{Problem, Rng};
use finalist_words::Language;

use super::counting::{Counting, Since};
use super::difference::{Cause, Difference, Kind};
use super::tree::mix;
use super::{follow, trace};

type Game = <Cards as Problem>::Case;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    OnePeak,
    HeldNeverLaid,
    HoldsLast,
    SecondValleyShut,
    HeldNotScored,
    HeldAlwaysAdded,
    GreaterSumScores,
    BuilderScores,
    DrawnCardScores,
    BestStartsAtZero,
    WrongStarter,
    HoldsTwoCards,
    /// No fault, but a saving.
    SkipsLastMirror,
}

const FAULTS: [Fault; 12] = {
    use Fault::*;
    [
        OnePeak,
        HeldNeverLaid,
        HoldsLast,
        SecondValleyShut,
        HeldNotScored,
        HeldAlwaysAdded,
        GreaterSumScores,
        BuilderScores,
        DrawnCardScores,
        BestStartsAtZero,
        WrongStarter,
        HoldsTwoCards,
    ]
};

/// A program that tries its moves in no order.
struct Search {
    faults: [Fault; 2],
    counting: Counting,
    trace: Vec<u8>,
    path: Vec<usize>,
    /// A path, and once it has been reached, its value and those of its moves.
    watched: (Vec<usize>, Option<(i32, Vec<i32>)>),
}

fn signed(card: Card) -> i32 {
    side(card.colour().owner()) * i32::from(card.rank())
}

fn side(player: Player) -> i32 {
    if player == Player::Axel { 1 } else { -1 }
}

impl Search {
    fn run(faults: [Fault; 2], counting: Counting, game: &Game, watched: &[usize]) -> Self {
        let watched = (watched.to_vec(), None);
        let mut search = Self { faults, counting, trace: Vec::new(), path: Vec::new(), watched };
        let (lead, _) = search.visit(Position::new(&game.deck), [0; 2]);
        write_judge(1, Player::Axel, lead, &mut search.trace);
        search
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn tries(&self, position: &Position, chosen: Move) -> bool {
        let is_missed = match chosen {
            Move::Hold => self.has(Fault::HoldsLast),
            Move::Floor { site, .. } if site.number() == 2 => {
                self.has(Fault::SecondValleyShut) && position.turns_played() > 1
            }
            Move::Floor { card, .. } => self.has(Fault::HeldNeverLaid) && card == Pick::Held,
            Move::Peak { left, .. } => {
                let is_skipped = self.has(Fault::SkipsLastMirror) && position.undrawn().len() == 1;
                left == Pick::Held && (is_skipped || self.has(Fault::OnePeak))
            }
        };
        !is_missed || position.legal_moves().last() == Some(chosen) && chosen == Move::Hold
    }

    fn gain(&self, mut turn: Turn) -> i32 {
        if let (Move::Floor { site, .. }, true) = (turn.chosen, self.has(Fault::DrawnCardScores)) {
            turn = Turn::new(turn.before, Move::Floor { site, card: Pick::Drawn }).unwrap();
        }
        let Some(triangle) = turn.triangle else { return 0 };
        triangle.points()
            * if self.has(Fault::GreaterSumScores) {
                if triangle.cards().map(signed).iter().sum::<i32>() > 0 { 1 } else { -1 }
            } else if self.has(Fault::BuilderScores) {
                side(turn.player())
            } else {
                side(triangle.scorer())
            }
    }

    fn held(&self, position: &Position, player: Player) -> i32 {
        match position.hand(player).filter(|_| !self.has(Fault::HeldNotScored)) {
            Some(card) if self.has(Fault::HeldAlwaysAdded) => side(player) * signed(card).abs(),
            card => card.map_or(0, signed),
        }
    }

    /// Returns Axel's final lead, and the call's value. The scores are those before and after the last move.
    fn visit(&mut self, position: Position, [before, score]: [i32; 2]) -> (i32, i32) {
        self.trace.push(0x10);
        let left_out = match self.counting.since {
            Since::Start => 0,
            Since::Here => score,
            Since::LastMove => before,
        };
        let mut moves = Vec::new();
        for (index, chosen) in position.legal_moves().enumerate() {
            let turn = Turn::new(position, chosen).unwrap();
            if self.tries(&position, chosen) {
                moves.push((index, turn.after, self.gain(turn)));
            }
            // A legal move that scores nothing stands in for the second hold.
            if index == 0 && chosen != Move::Hold && self.has(Fault::HoldsTwoCards) {
                moves.push((9, turn.after, 0));
            }
        }
        moves.sort_by_key(|&(index, ..)| mix((self.trace.len() + index) as u64));
        let (mut results, mut values) = (Vec::new(), Vec::new());
        for (index, after, gain) in moves {
            self.path.push(index);
            let (result, value) = self.visit(after, [score, score + gain]);
            self.path.pop();
            results.push(result);
            values.push(value);
        }
        if self.has(Fault::BestStartsAtZero) && !results.is_empty() {
            results.push(left_out);
        }
        let is_axels = (position.to_move() == Player::Axel) != self.has(Fault::WrongStarter);
        let best = if is_axels { results.iter().max() } else { results.iter().min() };
        let held: i32 = Player::BOTH.map(|player| self.held(&position, player)).iter().sum();
        let result = best.copied().unwrap_or(score + held);
        let value = self.counting.sign(self.path.len()) * (result - left_out);
        self.trace.extend(format!("\x02{value}\x03").bytes());
        if self.path == self.watched.0 {
            values.sort_unstable();
            self.watched.1 = Some((value, values));
        }
        (result, value)
    }
}

/// What is said of a search.
fn said(faults: [Fault; 2], counting: Counting, game: &Game) -> Option<Difference> {
    let tree = Cards::CLUES.game.unwrap();
    let [one, other] = (tree.twins)(game);
    let traces = [game, &one, &other].map(|game| Search::run(faults, counting, game, &[]).trace);
    follow(&tree, [game, &one], traces.each_ref().map(Vec::as_slice))
}

fn is_true(said: &Difference, faults: [Fault; 2], counting: Counting, game: &Game) -> bool {
    let call = |faults| Search::run(faults, counting, game, &said.path).watched.1;
    let (Some((value, values)), Some((right, rights))) = (call(faults), call([Fault::None; 2]))
    else {
        return false;
    };
    match &said.kind {
        Kind::Moves(tried) => values.len() == *tried && rights.len() != *tried,
        Kind::Positions { turn, counts } => {
            let traces = [faults, [Fault::None; 2]]
                .map(|faults| Search::run(faults, counting, game, &[]).trace);
            let at_turn = |trace: Vec<u8>| {
                trace::tree(&trace, 1)
                    .unwrap()
                    .root()
                    .descendants()
                    .filter(|call| call.depth() == *turn)
                    .count()
            };
            *counts == traces.map(at_turn)
        }
        Kind::OnlyValues(_) => {
            let trace = |faults| Search::run(faults, counting, game, &[]).trace;
            let shape = |faults| trace::tree(&trace(faults), 1).unwrap().root().shape();
            shape(faults) == shape([Fault::None; 2])
        }
        Kind::Value(seen, pair, _) if (*seen, *pair) != (counting, [value, right]) => false,
        Kind::Value(.., Cause::Returns { theirs, .. }) => *theirs == values,
        Kind::Value(.., Cause::Best { .. }) => values == rights,
        Kind::Value(.., Cause::Shift { .. } | Cause::None(_)) => true,
    }
}

fn game(seed: u64, top_rank: u8) -> Game {
    Game { deck: shuffled(&mut Rng::new(seed, 0), top_rank), player: Player::Axel }
}

fn sentence(faults: [Fault; 2], counting: Counting, game: &Game) -> [String; 2] {
    let (tree, difference) = (Cards::CLUES.game.unwrap(), said(faults, counting, game).unwrap());
    let scene = (tree.scene)(game, &difference.path);
    let sentence = super::sentence::inside(tree.players, difference, scene).sentence;
    [Language::English, Language::Chinese].map(|one| one.speaking(|| sentence.to_string()))
}

#[test]
fn a_right_search_is_followed_however_it_counts() {
    for (seed, counting) in (0..).zip(Counting::all()) {
        let kind = said([Fault::None; 2], counting, &game(seed, 6)).unwrap().kind;
        assert!(matches!(kind, Kind::Value(seen, _, Cause::None(213)) if seen == counting));
    }
}

#[test]
fn what_is_said_of_a_wrong_search_is_true() {
    let (mut wrong, mut followed) = (0, 0);
    let countings = Vec::from_iter(Counting::all());
    for seed in 0..120 {
        let pick = |salt: u64, among: usize| mix(4 * seed + salt) as usize % among;
        let faults = [0, seed % 2].map(|salt| FAULTS[pick(salt, FAULTS.len())]);
        let (counting, game) =
            (countings[pick(2, countings.len())], game(seed, 5 + pick(3, 3) as u8));
        let answer = |faults| Search::run(faults, counting, &game, &[]).watched.1.unwrap().0;
        if answer(faults) == answer([Fault::None; 2]) {
            continue;
        }
        wrong += 1;
        if let Some(said) = said(faults, counting, &game) {
            assert!(is_true(&said, faults, counting, &game), "{faults:?} {counting:?} {said:?}");
            followed += usize::from(!matches!(said.kind, Kind::OnlyValues(_)));
        }
    }
    assert!(2 * followed > wrong, "{followed} of {wrong}");
}

#[test]
fn a_move_that_need_not_be_tried_is_not_blamed() {
    for (seed, counting) in (0..).zip(Counting::all()) {
        let said = said([Fault::SkipsLastMirror, Fault::DrawnCardScores], counting, &game(seed, 6));
        assert!(
            said.is_none_or(|said| matches!(said.kind, Kind::Value(..) | Kind::OnlyValues(_))),
            "{counting:?}"
        );
    }
}

#[test]
fn nothing_is_said_while_the_shape_depends_on_the_cards() {
    let (tree, game) = (Cards::CLUES.game.unwrap(), game(1, 5));
    let [one, other] = (tree.twins)(&game);
    let traces = [(Fault::HoldsLast, &game), (Fault::HoldsLast, &one), (Fault::OnePeak, &other)]
        .map(|(fault, game)| Search::run([fault; 2], Counting::PLAIN, game, &[]).trace);
    assert!(follow(&tree, [&game, &one], traces.each_ref().map(Vec::as_slice)).is_none());
}

#[test]
fn each_kind_of_difference_has_its_sentence() {
    let negamax = Counting { signs: [1, -1], since: Since::Here };
    let told = |fault, counting, seed| sentence([fault; 2], counting, &game(seed, 5));
    assert_eq!(
        told(Fault::HoldsLast, negamax, 1),
        [
            "At the start, Birgit is to move. Your search tries 3 moves, and there are 4: \
             H, F1d, F2d, F3d. \
             The picture shows what the position should be. Print your own there, \
             and compare the house, the hands and whose turn it is.",
            "开局时，轮到 Birgit。你的搜索试了 3 种走法，而合法的走法有 4 种：H、F1d、F2d、F3d。\
             图上是正确的局面。请在这里把你自己的局面打印出来，核对纸牌屋、手牌和轮到谁走。",
        ]
    );
    assert_eq!(
        told(Fault::HeldAlwaysAdded, Counting::PLAIN, 4)[0],
        "After `H`, Birgit has the last turn. Your search values the final positions at \
         4, 10, 14, 14, and they should be -4 (H), 0 (F1d), 4 (F2d), 4 (F3d). \
         Both lists are sorted, so they need not pair up. \
         These values are Axel's lead at the end of the game. \
         The picture shows what the position should be. Print your own there, \
         and compare the house, the hands and whose turn it is."
    );
    assert_eq!(
        told(Fault::GreaterSumScores, Counting::PLAIN, 1)[0],
        "After `F1d`, every value in your search gives Birgit 20 too many, so it returns -2 and \
         should return 18. These values are Axel's lead at the end of the game. \
         By the rules, F1d scores 10 for Axel. \
         The picture shows what the position should be. Print your own there, \
         and compare the house, the hands and whose turn it is."
    );
    assert_eq!(
        told(Fault::GreaterSumScores, negamax, 1)[0],
        "At the start, your search gets the right value back from every move, but then returns -2 \
         and should return -1. \
         With their own points, the moves are worth -1 (F3d), 6 (F2d), 10 (H), 18 (F1d). \
         These values are the change in Axel's lead from here on. \
         Check the points that it adds for each move, and how it picks Birgit's best."
    );
}
