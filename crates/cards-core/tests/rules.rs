//! The rules, against facts that do not depend on any search.

use std::collections::HashMap;

use finalist_cards_core::*;

fn card(text: &str) -> Card {
    Card::up_to(13).find(|card| card.to_string() == text).unwrap()
}

/// A deck that starts with these cards.
fn start(top_rank: u8, first: &str) -> Position {
    let mut cards: Vec<Card> = first.split_whitespace().map(card).collect();
    cards.extend(Card::up_to(top_rank).filter(|card| !cards.contains(card)).collect::<Vec<_>>());
    Position::new(&Deck::new(&cards).unwrap())
}

type Shape = (Vec<(bool, bool)>, [bool; 2]);

/// Nodes and leaves. With `known`, each shape of position is counted once.
fn tree(position: &Position, known: &mut Option<HashMap<Shape, (u64, u64)>>) -> (u64, u64) {
    if position.is_over() {
        assert_eq!(position.legal_moves().count(), 0);
        return (1, 1);
    }
    let house = position.house();
    let sites = Site::ALL.map(|site| (house.floor(site).is_some(), house.peak(site).is_some()));
    let shape = (sites.to_vec(), Player::BOTH.map(|player| position.hand(player).is_some()));
    if let Some(&counts) = known.as_ref().and_then(|known| known.get(&shape)) {
        return counts;
    }
    assert!((1..=6).contains(&position.legal_moves().count()));
    let below = position.successors().map(|(_, after)| tree(&after, known));
    let counts = below.fold((1, 0), |sum, counts| (sum.0 + counts.0, sum.1 + counts.1));
    known.as_mut().map(|known| known.insert(shape, counts));
    counts
}

#[test]
fn the_full_tree_has_the_known_size() {
    assert_eq!(tree(&start(13, ""), &mut Some(HashMap::new())), (50_481_381, 19_652_864));
}

#[test]
fn the_tree_does_not_depend_on_the_cards() {
    let by_shape = tree(&start(9, ""), &mut Some(HashMap::new()));
    assert_eq!(by_shape, (119_541, 70_784));
    assert_eq!(tree(&start(9, "9B 2R 7B 7R 1B 4R 8B 3B 5R"), &mut None), by_shape);
}

#[test]
fn a_triangle_goes_to_its_majority() {
    let position = start(13, "6B 3R 5B 2B 1B 5R 13R 7B 11R");
    assert_eq!(position.to_move(), Player::Birgit);
    let scored = [0, 1, 2].map(|site| {
        let mut position = position;
        let floor = Move::Floor { site: Site::ALL[site], card: Pick::Drawn };
        let triangle = position.play(floor).unwrap().unwrap();
        (triangle.scorer(), position.score(triangle.scorer()))
    });
    assert_eq!(scored, [(Player::Axel, 19), (Player::Birgit, 14), (Player::Axel, 29)]);
}

#[test]
fn a_held_card_counts_only_at_the_end_and_by_its_colour() {
    let mut position = start(5, "1R 1B 2R 2B 3R 3B 4B 5B 5R 4R");
    position.play(Move::Hold).unwrap();
    assert_eq!(position.score(Player::Axel), 0);
    position.play(Move::Hold).unwrap();
    assert_eq!(Player::BOTH.map(|player| position.score(player)), [5, -4]);
    assert_eq!(position.margin().to_string(), "Axel wins by 9");
    assert_eq!(position.play(Move::Hold), Err(IllegalMove::GameOver));
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let [first, .., top] = Site::ALL;
    let mut position = start(13, "");
    let refuse = |position: &mut Position, illegal, why| {
        let before = *position;
        assert_eq!(position.play(illegal), Err(why));
        assert_eq!(*position, before);
    };
    refuse(&mut position, Move::Floor { site: first, card: Pick::Held }, IllegalMove::HandEmpty);
    refuse(&mut position, Move::Floor { site: top, card: Pick::Drawn }, IllegalMove::NoValley(top));
    position.play(Move::Hold).unwrap();
    position.play(Move::Floor { site: first, card: Pick::Drawn }).unwrap();
    refuse(&mut position, Move::Hold, IllegalMove::HandFull);
    refuse(
        &mut position,
        Move::Floor { site: first, card: Pick::Held },
        IllegalMove::NoValley(first),
    );
    refuse(&mut position, Move::Peak { site: top, left: Pick::Held }, IllegalMove::NoFloor(top));
}

#[test]
fn only_whole_decks_are_decks() {
    let cards: Vec<Card> = Card::up_to(13).collect();
    for count in [0, 8, 11] {
        assert_eq!(Deck::new(&cards[..count]), Err(DeckError::Size(count)));
    }
    assert_eq!(Deck::new(&cards[2..12]), Err(DeckError::RankTooHigh(card("6R"))));
    assert_eq!([0, 14].map(|rank| Card::new(rank, Colour::Red)), [None, None]);
}
