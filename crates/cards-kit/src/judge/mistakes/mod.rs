//! The known ways to get the card game wrong.

mod model;
mod quirk;

use finalist_cards_parser::Game;
use finalist_problem::{Behaviour, Mistake, Quirks};
use finalist_words::{Message, message};

pub use self::model::can_print;
use self::model::margins;
pub use self::quirk::Quirk;
use self::quirk::Quirk::*;
use crate::judge::check::read;

pub const ONE_PEAK: [Quirks; 2] = [DrawnAlwaysLeft.bit(), HeldAlwaysLeft.bit()];
pub const GREEDY: [Quirks; 2] = [Greedy.bit(), GreedySeeingHands.bit()];

pub const MISTAKES: &[Mistake<Game>] = &[
    mistake("held-cards-not-scored", message!("hint-held-cards-not-scored"), &[HandsIgnored.bit()])
        .aimed_at_by("held-at-end"),
    mistake(
        "held-cards-always-added",
        message!("hint-held-cards-always-added"),
        &[HandsAlwaysAdded.bit()],
    )
    .aimed_at_by("held-at-end"),
    mistake("one-peak-orientation", message!("hint-one-peak-orientation"), &ONE_PEAK)
        .aimed_at_by("peak-order"),
    mistake("held-card-never-laid", message!("hint-held-card-never-laid"), &[HeldNeverLaid.bit()])
        .aimed_at_by("lay-held"),
    mistake("axel-always-starts", message!("hint-axel-always-starts"), &[AxelStarts.bit()])
        .aimed_at_by("birgit-starts"),
    mistake("builder-scores", message!("hint-builder-scores"), &[BuilderScores.bit()])
        .aimed_at_by("gifts"),
    mistake("margin-not-turned", message!("hint-margin-not-turned"), &[MarginAlwaysAxels.bit()])
        .aimed_at_by("ask-birgit"),
    mistake("all-cards-red", message!("hint-all-cards-red"), &[AllRed.bit()])
        .aimed_at_by("smallest"),
    mistake(
        "two-digit-ranks",
        message!("hint-two-digit-ranks"),
        &[
            LastDigit.bit(),
            FirstDigit.bit(),
            FirstDigit.bit() | TensAreRed.bit(),
            FirstDigit.bit() | TensAreBlack.bit(),
        ],
    )
    .aimed_at_by("two-digits"),
    mistake("greedy", message!("hint-greedy"), &GREEDY).aimed_at_by("sacrifice"),
    // Random games bring out the rest, so no kind of test data aims at them.
    mistake("all-cards-black", message!("hint-all-cards-black"), &[AllBlack.bit()]),
    mistake("result-reversed", message!("hint-result-reversed"), &[ColoursSwapped.bit()]),
    mistake(
        "two-digit-colours",
        message!("hint-two-digit-colours"),
        &[TensAreRed.bit(), TensAreBlack.bit()],
    ),
    mistake("last-card-unplayed", message!("hint-last-card-unplayed"), &[LastCardUnplayed.bit()]),
    mistake("birgit-always-starts", message!("hint-birgit-always-starts"), &[BirgitStarts.bit()]),
    mistake(
        "named-player-starts",
        message!("hint-named-player-starts"),
        &[NamedPlayerStarts.bit()],
    ),
    mistake(
        "other-player-starts",
        message!("hint-other-player-starts"),
        &[OtherPlayerStarts.bit()],
    ),
    mistake(
        "ninth-card-decides-start",
        message!("hint-ninth-card-decides-start"),
        &[FirstDrawnCardDecides.bit()],
    ),
    mistake(
        "margin-always-birgits",
        message!("hint-margin-always-birgits"),
        &[MarginAlwaysBirgits.bit()],
    ),
    mistake(
        "margin-always-starters",
        message!("hint-margin-always-starters"),
        &[MarginAlwaysStarters.bit()],
    ),
    mistake(
        "starter-taken-for-axel",
        message!("hint-starter-taken-for-axel"),
        &[StarterTakenForAxel.bit()],
    ),
    mistake(
        "last-card-never-held",
        message!("hint-last-card-never-held"),
        &[HoldsLastOnlyIfStuck.bit()],
    ),
    mistake(
        "hold-not-tried",
        message!("hint-hold-not-tried"),
        &[NeverHolds.bit(), HoldsOnlyIfStuck.bit()],
    ),
    mistake("empty-hand-must-hold", message!("hint-empty-hand-must-hold"), &[MustHoldIfAble.bit()]),
    mistake(
        "holds-with-full-hand",
        message!("hint-holds-with-full-hand"),
        &[HoldsWithFullHand.bit()],
    ),
    mistake(
        "drawn-card-never-laid",
        message!("hint-drawn-card-never-laid"),
        &[HeldAlwaysLaid.bit()],
    ),
    mistake(
        "no-floor-while-holding",
        message!("hint-no-floor-while-holding"),
        &[NoFloorWithFullHand.bit()],
    ),
    mistake("peaks-never-built", message!("hint-peaks-never-built"), &[NoPeaks.bit()]),
    mistake("first-site-only", message!("hint-first-site-only"), &[OnlyLeftmostSite.bit()]),
    mistake(
        "upper-valleys-missed",
        message!("hint-upper-valleys-missed"),
        &[NoUpperStoreys.bit(), NoTopStorey.bit()],
    ),
    mistake(
        "base-valley-missed",
        message!("hint-base-valley-missed"),
        &[NoRightValley.bit(), NoLeftValley.bit()],
    ),
    mistake(
        "hand-wrong-after-floor",
        message!("hint-hand-wrong-after-floor"),
        &[
            LayingDrawnEmptiesHand.bit(),
            LayingHeldEmptiesHand.bit(),
            LayingHeldKeepsIt.bit(),
            LayingDrawnEmptiesHand.bit() | LayingHeldEmptiesHand.bit(),
        ],
    ),
    mistake("hand-kept-after-peak", message!("hint-hand-kept-after-peak"), &[PeakKeepsHand.bit()]),
    mistake("hand-shared", message!("hint-hand-shared"), &[HandsShared.bit()]),
    mistake(
        "valley-of-outer-cards",
        message!("hint-valley-of-outer-cards"),
        &[OuterCardsMakeValley.bit(), OuterCardsMakeUpperValley.bit()],
    ),
    mistake("minority-scores", message!("hint-minority-scores"), &[MinorityScores.bit()]),
    mistake(
        "floor-colour-scores",
        message!("hint-floor-colour-scores"),
        &[FloorColourScores.bit()],
    ),
    mistake("majority-by-rank", message!("hint-majority-by-rank"), &[HigherSumScores.bit()]),
    mistake(
        "majority-miscounted",
        message!("hint-majority-miscounted"),
        &[AxelNeedsThree.bit(), AxelNeedsOne.bit()],
    ),
    mistake("gifts-not-scored", message!("hint-gifts-not-scored"), &[OnlyOwnTrianglesScore.bit()]),
    mistake("floors-not-scored", message!("hint-floors-not-scored"), &[FloorsUnscored.bit()]),
    mistake(
        "peaks-not-scored",
        message!("hint-peaks-not-scored"),
        &[PeaksUnscored.bit(), PeakLacksFloorRank.bit()],
    ),
    mistake(
        "held-floor-scored-as-drawn",
        message!("hint-held-floor-scored-as-drawn"),
        &[HeldFloorScoredAsDrawn.bit()],
    ),
    mistake(
        "held-cards-wrong-sign",
        message!("hint-held-cards-wrong-sign"),
        &[
            HandsReversed.bit(),
            HandsAlwaysSubtracted.bit(),
            AxelsHandReversed.bit(),
            BirgitsHandReversed.bit(),
        ],
    ),
    mistake(
        "held-cards-never-subtracted",
        message!("hint-held-cards-never-subtracted"),
        &[OtherColourUnscored.bit()],
    ),
    mistake(
        "one-hand-not-scored",
        message!("hint-one-hand-not-scored"),
        &[
            AxelsHandIgnored.bit(),
            BirgitsHandIgnored.bit(),
            LastMoversHandIgnored.bit(),
            OnlyLastMoversHand.bit(),
        ],
    ),
    mistake(
        "best-starts-at-zero",
        message!("hint-best-starts-at-zero"),
        &[
            BestGainStartsAtZero.bit(),
            AxelsBestStartsAtZero.bit(),
            BirgitsBestStartsAtZero.bit(),
            NamedPlayersBestStartsAtZero.bit(),
        ],
    ),
    mistake(
        "opponent-helps",
        message!("hint-opponent-helps"),
        &[BothPlayForNamed.bit(), BothPlayForAxel.bit()],
    ),
    mistake("max-and-min-swapped", message!("hint-max-and-min-swapped"), &[BothPlayToLose.bit()]),
];

const fn mistake(id: &'static str, hint: Message, forms: &'static [Quirks]) -> Mistake<Game> {
    Mistake::of_rules(id, hint, forms, predicts)
}

pub fn predicts(quirks: Quirks, games: &[Game], seen: Behaviour<'_>) -> bool {
    let Behaviour::Printed(output) = seen else { return false };
    let (claims, fault) = read(games, output);
    let fits = |(game, claimed): (&Game, i64)| {
        margins(quirks, game).into_iter().any(|margin| claimed == i64::from(margin))
    };
    fault.is_none() && games.iter().zip(claims).all(fits)
}
