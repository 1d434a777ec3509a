//! Reads a game's cards, and says why they are not a deck.

use finalist_cards_core::{Card, Deck};
use finalist_syntax::{Diagnostic, Gap, Scanner, Span, Stop, Word, quoted};

use crate::tokens::{TERMINATOR, card, player};

/// More than this many words are not kept, however long the line is.
const MAX_WORDS: usize = 64;

/// `top_rank` is `None` if M was unreadable, and then only the cards' shapes are checked.
pub fn deck(scanner: &mut Scanner<'_>, top_rank: Option<(u8, Word)>) -> Result<Option<Deck>, Stop> {
    let wanted = top_rank.as_ref().map(|(top_rank, _)| 2 * usize::from(*top_rank));
    let words = card_words(scanner, wanted)?;
    let highest = top_rank.as_ref().map_or(Card::MAX_RANK, |(top_rank, _)| *top_rank);
    let mut cards = Vec::with_capacity(words.len());
    for word in &words {
        let Some((rank, colour)) = word.parse(card) else {
            let help = "a card is a rank and a colour with no space between, such as `13R` or `7B`";
            scanner.reject(word.unexpected("a card").help(help))?;
            continue;
        };
        cards.push((Card::new(rank, colour).filter(|_| rank <= highest), word));
    }
    let Some((top_rank, top_rank_word)) = top_rank else { return Ok(None) };
    let sound: Vec<Card> = cards.iter().filter_map(|(card, _)| *card).collect();
    let deck = Deck::new(&sound)
        .ok()
        .filter(|_| Some(words.len()) == wanted && sound.len() == words.len());
    if deck.is_none() {
        let faults = Faults { top_rank, top_rank_span: top_rank_word.span(), sound: &sound };
        faults.count(scanner, &words)?;
        faults.ranks_and_repeats(scanner, &cards)?;
    }
    for (card, word) in cards {
        if let Some(card) = card {
            scanner.spelling(word, || card.to_string())?;
        }
    }
    Ok(deck)
}

/// The words up to the next game. Once there are enough, only cards on the same line count.
fn card_words(scanner: &mut Scanner<'_>, wanted: Option<usize>) -> Result<Vec<Word>, Stop> {
    let mut words: Vec<Word> = Vec::with_capacity(wanted.unwrap_or(0));
    loop {
        let enough = words.len() >= wanted.unwrap_or(1);
        if enough && scanner.line_ends_after(0) {
            return Ok(words);
        }
        if words.len() == MAX_WORDS {
            return scanner.skip_line().map(|()| words);
        }
        let next = scanner.peek(0);
        if next.is(",") {
            let comma = scanner.take(Gap::Any)?;
            scanner.forgive(|| {
                Diagnostic::new("a comma between cards", comma.span(), "expected only a space")
            })?;
            continue;
        }
        let is_card = next.parse(card).is_some();
        let starts_like_card = next.text().first().is_some_and(u8::is_ascii_digit);
        let is_keyword = !is_card && (next.parse(player).is_some() || next.is(TERMINATOR));
        let is_name = next.follows_line_end() && !starts_like_card && !words.is_empty();
        if next.is_end() || is_keyword || is_name || (enough && !starts_like_card) {
            return Ok(words);
        }
        words.push(scanner.take(if words.is_empty() { Gap::Line } else { Gap::Space })?);
    }
}

struct Faults<'a> {
    top_rank: u8,
    top_rank_span: Span,
    sound: &'a [Card],
}

impl Faults<'_> {
    fn count(&self, scanner: &mut Scanner<'_>, words: &[Word]) -> Result<(), Stop> {
        let wanted = 2 * usize::from(self.top_rank);
        let found = words.len();
        let fault = if found > wanted {
            let at_least = if found == MAX_WORDS { "at least " } else { "" };
            let message = format!("too many cards: {at_least}{found} instead of {wanted}");
            let extra = words[wanted].span().through(words[found - 1].span());
            Diagnostic::new(message, extra, format!("expected the deck to end after card {wanted}"))
        } else if found < wanted {
            let next = scanner.peek(0);
            let cause = if next.is_end() { "the file is cut short" } else { "too few cards" };
            let message = format!("{cause}: the deck has {found} of its {wanted} cards");
            self.with_missing(Diagnostic::new(message, next.after_previous(), "expected a card"))
        } else {
            return Ok(());
        };
        scanner.reject(fault.also(
            self.top_rank_span,
            format!("M is {}, which makes {wanted} cards", self.top_rank),
        ))
    }

    fn ranks_and_repeats(
        &self,
        scanner: &mut Scanner<'_>,
        cards: &[(Option<Card>, &Word)],
    ) -> Result<(), Stop> {
        for (index, &(card, word)) in cards.iter().enumerate() {
            let fault = match (card, cards[..index].iter().find(|earlier| earlier.0 == card)) {
                (None, _) => {
                    let message = format!(
                        "the rank of {} is not from 1 to {}",
                        quoted(word.text()),
                        self.top_rank
                    );
                    Diagnostic::new(message, word.span(), "no such card in this deck")
                        .also(self.top_rank_span, "M, the highest rank")
                }
                (Some(card), Some((_, first))) => {
                    let (line, column) = (first.span().line(), first.span().column());
                    Diagnostic::new(
                        format!("{card} is in the deck twice"),
                        word.span(),
                        "again here",
                    )
                    .also(first.span(), format!("first at {line}:{column}"))
                }
                (Some(_), None) => continue,
            };
            scanner.reject(self.with_missing(fault))?;
        }
        Ok(())
    }

    fn with_missing(&self, fault: Diagnostic) -> Diagnostic {
        let missing = Card::up_to(self.top_rank).filter(|card| !self.sound.contains(card));
        match missing.map(|card| card.to_string()).collect::<Vec<_>>().as_slice() {
            [] => fault,
            [one] => fault.help(format!("{one} is missing")),
            many => fault.help(format!("these are missing: {}", many.join(" "))),
        }
    }
}
