//! The switches of the model.

use finalist_problem::Quirks;

#[derive(Clone, Copy)]
pub enum Quirk {
    // Reading the deck.
    AllRed,
    AllBlack,
    ColoursSwapped,
    FirstDigit,
    LastDigit,
    /// The second digit of a rank is taken for the colour.
    TensAreRed,
    TensAreBlack,
    LastCardUnplayed,

    // Who starts, and whose margin is printed.
    AxelStarts,
    BirgitStarts,
    NamedPlayerStarts,
    OtherPlayerStarts,
    FirstDrawnCardDecides,
    MarginAlwaysAxels,
    MarginAlwaysBirgits,
    MarginAlwaysStarters,
    /// The first player's margin is taken for Axel's.
    StarterTakenForAxel,

    // The moves.
    NeverHolds,
    HoldsOnlyIfStuck,
    HoldsLastOnlyIfStuck,
    MustHoldIfAble,
    HoldsWithFullHand,
    HeldNeverLaid,
    HeldAlwaysLaid,
    NoFloorWithFullHand,
    DrawnAlwaysLeft,
    HeldAlwaysLeft,
    NoPeaks,
    OnlyLeftmostSite,
    NoUpperStoreys,
    NoTopStorey,
    NoRightValley,
    NoLeftValley,

    // The hand after a move.
    LayingDrawnEmptiesHand,
    LayingHeldEmptiesHand,
    LayingHeldKeepsIt,
    PeakKeepsHand,
    HandsShared,

    // The score.
    OuterCardsMakeValley,
    OuterCardsMakeUpperValley,
    BuilderScores,
    MinorityScores,
    FloorColourScores,
    HigherSumScores,
    AxelNeedsThree,
    AxelNeedsOne,
    OnlyOwnTrianglesScore,
    FloorsUnscored,
    PeaksUnscored,
    PeakLacksFloorRank,
    HeldFloorScoredAsDrawn,
    HandsIgnored,
    HandsAlwaysAdded,
    HandsAlwaysSubtracted,
    HandsReversed,
    OtherColourUnscored,
    AxelsHandIgnored,
    BirgitsHandIgnored,
    LastMoversHandIgnored,
    OnlyLastMoversHand,
    AxelsHandReversed,
    BirgitsHandReversed,

    // The search.
    Greedy,
    /// On the last turn, the cards left in hand count as part of the gain.
    GreedySeeingHands,
    BothPlayForNamed,
    BothPlayForAxel,
    BothPlayToLose,
    /// The best gain from here on starts at 0, as if the mover could end the game.
    BestGainStartsAtZero,
    /// The best final margin starts at 0, for one side.
    AxelsBestStartsAtZero,
    BirgitsBestStartsAtZero,
    NamedPlayersBestStartsAtZero,
}

impl Quirk {
    pub const fn bit(self) -> Quirks {
        1 << self as u32
    }
}
