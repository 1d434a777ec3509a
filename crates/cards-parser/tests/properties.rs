//! Random games, written, disturbed and read back.

use finalist_cards_core::{Card, Deck, Player};
use finalist_cards_parser::{Game, read};
use finalist_testkit::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const PARSER: Parser<Game> = |source, mode| read(source, mode);

fn games() -> impl Strategy<Value = Vec<Game>> {
    let cards =
        Deck::TOP_RANKS.prop_flat_map(|m| Just(Card::up_to(m).collect::<Vec<_>>()).prop_shuffle());
    let game = |(player, cards): (_, Vec<_>)| Game { player, deck: Deck::new(&cards).unwrap() };
    vec((select(&Player::BOTH), cards).prop_map(game), 1..4)
}

fn lines(games: &[Game], case: usize) -> Vec<Vec<String>> {
    let of_game = |game: &Game| {
        let cards = game.deck.cards().iter().map(|card| recased(&card.to_string(), case));
        [
            vec![recased(game.player.name(), case)],
            vec![game.deck.top_rank().to_string()],
            cards.collect(),
        ]
    };
    games.iter().flat_map(of_game).chain([vec![recased("End", case)]]).collect()
}

fn clean(games: &[Game]) -> Vec<u8> {
    lines(games, 0).iter().flat_map(|line| (line.join(" ") + "\n").into_bytes()).collect()
}

fn disturbed() -> impl Strategy<Value = (Vec<Game>, Vec<u8>)> {
    const SEPARATORS: &[&str] =
        &[" ", "  ", "\t", "\u{a0}", "\u{3000}", ",", ", ", " , ", "\n", ",\r\n"];
    (games(), 0..3usize).prop_flat_map(|(games, case)| {
        (Just(games.clone()), retyped(lines(&games, case), SEPARATORS))
    })
}

proptest! {
    #[test]
    fn a_clean_file_is_valid(games in games()) {
        let reading = read_checked(PARSER, &clean(&games));
        prop_assert_eq!(reading.faults, []);
        prop_assert_eq!(reading.cases, games);
    }

    #[test]
    fn a_disturbed_file_reads_the_same((games, bytes) in disturbed()) {
        let reading = read_checked(PARSER, &bytes);
        prop_assert_eq!(reading.remarks, []);
        prop_assert_eq!(reading.cases, games);
    }

    #[test]
    fn damage_is_noticed_or_harmless((games, bytes) in games().prop_flat_map(|games| (Just(games.clone()), damaged(clean(&games))))) {
        let reading = read_checked(PARSER, &bytes);
        prop_assert!(reading.is_refused() || reading.cases == games);
        prop_assert_eq!(reading.is_valid(), bytes == clean(&games));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn a_split_at_any_byte_changes_nothing(bytes in disturbed().prop_flat_map(|(_, bytes)| prop_oneof![Just(bytes.clone()), damaged(bytes)])) {
        assert_any_split_reads_alike(PARSER, &bytes);
    }
}
