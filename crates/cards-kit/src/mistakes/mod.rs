//! The known ways to get the card game wrong.

mod model;

use finalist_cards_core::{Colour, Pick};
use finalist_cards_parser::Game;
use finalist_problem::{Behaviour, Mistake};

pub use self::model::Quirk;
use crate::check::read;

pub const ONE_PEAK: [Quirk; 2] =
    [Quirk::PeakAlwaysHasLeft(Pick::Drawn), Quirk::PeakAlwaysHasLeft(Pick::Held)];
pub const GREEDY: [Quirk; 2] =
    [Quirk::Greedy { sees_hands: false }, Quirk::Greedy { sees_hands: true }];
const ONE_DIGIT: [Quirk; 4] = [
    Quirk::OneDigit { last: true, colour: None },
    Quirk::OneDigit { last: false, colour: None },
    Quirk::OneDigit { last: false, colour: Some(Colour::Red) },
    Quirk::OneDigit { last: false, colour: Some(Colour::Black) },
];

pub const CATALOGUE: &[Mistake<Game>] = &[
    Mistake::new(
        "held-cards-not-scored",
        "held-at-end",
        "You seem to forget the cards still held when the game ends. Each is added to its \
         holder's score if it has the holder's colour, and subtracted if not.",
        1,
        |_, games, seen| predicts(Quirk::HandsIgnored, games, seen),
    ),
    Mistake::new(
        "held-cards-always-added",
        "held-at-end",
        "You seem to add a card held at the end to its holder's score whatever its colour. A card \
         of the opponent's colour is subtracted.",
        1,
        |_, games, seen| predicts(Quirk::HandsAlwaysAdded, games, seen),
    ),
    Mistake::new(
        "one-peak-orientation",
        "peak-order",
        "You seem to stand each peak only one way round. Either card may be the left slope, and \
         that decides which valleys they form later.",
        ONE_PEAK.len(),
        |variant, games, seen| predicts(ONE_PEAK[variant], games, seen),
    ),
    Mistake::new(
        "held-card-never-laid",
        "lay-held",
        "You seem to lay only the drawn card as a floor. A player may also lay the held card, \
         and hold the drawn one instead.",
        1,
        |_, games, seen| predicts(Quirk::HeldNeverLaid, games, seen),
    ),
    Mistake::new(
        "axel-always-starts",
        "birgit-starts",
        "Axel seems always to move first. The colour of the deck's first card decides: if it is \
         black, Birgit starts.",
        1,
        |_, games, seen| predicts(Quirk::AxelStarts, games, seen),
    ),
    Mistake::new(
        "builder-scores",
        "gifts",
        "You seem to give a triangle to the player who builds it. It goes to the player whose \
         colour is in the majority among its three cards.",
        1,
        |_, games, seen| predicts(Quirk::BuilderScores, games, seen),
    ),
    Mistake::new(
        "margin-not-turned",
        "ask-birgit",
        "You seem to print Axel's margin whoever is named. When the case names Birgit, change \
         its sign.",
        1,
        |_, games, seen| predicts(Quirk::MarginAlwaysAxels, games, seen),
    ),
    Mistake::new(
        "all-cards-red",
        "smallest",
        "Every card seems to be read as red. Look at how you read the letter after the rank, and \
         at what you compare it with.",
        1,
        |_, games, seen| predicts(Quirk::AllRed, games, seen),
    ),
    Mistake::new(
        "two-digit-ranks",
        "two-digits",
        "Ranks 10 to 13 seem to be read as one digit. Read the whole number, and then the colour.",
        ONE_DIGIT.len(),
        |variant, games, seen| predicts(ONE_DIGIT[variant], games, seen),
    ),
    Mistake::new(
        "greedy",
        "sacrifice",
        "Your players seem to take whatever scores best at once. Perfect play looks ahead to the \
         end of the game: use minimax, with alpha-beta pruning.",
        GREEDY.len(),
        |variant, games, seen| predicts(GREEDY[variant], games, seen),
    ),
];

fn predicts(quirk: Quirk, games: &[Game], seen: Behaviour<'_>) -> bool {
    let Behaviour::Printed(output) = seen else { return false };
    let (margins, fault) = read(games, output);
    let fits = |(game, claimed): (&Game, i64)| {
        quirk.margins(game).into_iter().any(|margin| claimed == i64::from(margin))
    };
    fault.is_none() && games.iter().zip(margins).all(fits)
}
