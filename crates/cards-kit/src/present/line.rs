//! A game in progress, with its history.

use std::fmt;

use finalist_cards_core::{
    Card, Deck, IllegalMove, Margin, Move, Pick, Player, Position, Solver, Triangle,
};
use finalist_syntax::quoted;
use finalist_typeset::listed;
use finalist_words::say;
use unicode_width::UnicodeWidthStr;

use crate::words::{illegal, margin};

/// One turn that has been played. It displays as a sentence or two.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The position before it.
    pub before: Position,
    /// The move.
    pub chosen: Move,
    /// The triangle that it closed.
    pub triangle: Option<Triangle>,
    /// The position after it.
    pub after: Position,
}

impl Turn {
    /// Plays `chosen`.
    pub fn new(before: Position, chosen: Move) -> Result<Self, IllegalMove> {
        let mut after = before;
        after.play(chosen).map(|triangle| Self { before, chosen, triangle, after })
    }

    /// Every legal turn from `position`, with the result of perfect play after it.
    pub fn all(solver: &mut Solver, position: &Position) -> Vec<(Self, Margin)> {
        let turns = position.legal_moves().filter_map(|legal| Self::new(*position, legal).ok());
        turns.map(|turn| (turn, solver.value(&turn.after))).collect()
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        self.before.to_move()
    }

    /// The card drawn.
    pub fn drawn(&self) -> Card {
        self.before.undrawn()[0]
    }

    /// The move in words, such as `lay 9B on site 2, hold 4R`.
    pub fn action(&self) -> String {
        let held = self.before.hand(self.player()).unwrap_or(self.drawn());
        let order =
            |first| if first == Pick::Drawn { [self.drawn(), held] } else { [held, self.drawn()] };
        match (self.chosen, self.after.hand(self.player())) {
            (Move::Hold, _) => say!("turn-hold", card = self.drawn()),
            (Move::Floor { site, card }, None) => say!("turn-floor", card = order(card)[0], site),
            (Move::Floor { site, card }, Some(kept)) => {
                say!("turn-floor-and-hold", card = order(card)[0], site, kept)
            }
            (Move::Peak { site, left }, _) => {
                say!("turn-peak", left = order(left)[0], right = order(left)[1], site)
            }
        }
    }

    /// The notation and the action, as two columns of a table.
    pub(crate) fn columns(&self) -> String {
        let action = self.action();
        format!("{:5}{action}{}", self.chosen, " ".repeat(32usize.saturating_sub(action.width())))
    }

    /// What the triangle scores, such as `14 for Birgit`.
    pub fn scoring(&self) -> Option<String> {
        self.triangle.map(|triangle| {
            say!("turn-scoring", points = triangle.points(), scorer = triangle.scorer())
        })
    }

    /// What the move cost its player and what was better, unless it was a best move.
    pub fn review(&self, solver: &mut Solver) -> Option<String> {
        let (best, left) = (solver.value(&self.before), solver.value(&self.after));
        let cost = best.of(self.player()) - left.of(self.player());
        let better =
            Self::all(solver, &self.before).into_iter().filter(|&(_, value)| value == best);
        let better = listed(
            better.map(|(turn, _)| {
                say!("turn-option", notation = turn.chosen, action = turn.action())
            }),
            &say!("line-or"),
        );
        (cost > 0).then(|| {
            say!(
                "turn-review",
                player = self.player(),
                cost,
                now = margin(left),
                better,
                best = margin(best)
            )
        })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (player, card, action) = (self.player(), self.drawn(), self.action());
        let played = say!("turn-played", player, card, notation = self.chosen, action);
        f.write_str(&match self.triangle.zip(self.scoring()) {
            Some((triangle, scoring)) => {
                say!("turn-scored", played, cards = crate::spaced(&triangle.cards()), scoring)
            }
            None => played,
        })
    }
}

/// The turns played so far. It displays as their notation.
#[derive(Clone, Debug)]
pub struct Line {
    start: Position,
    turns: Vec<Turn>,
}

/// Why some text is not a line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove(String);

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadMove {}

impl Line {
    /// No turn played yet.
    pub fn new(deck: &Deck) -> Self {
        Self { start: Position::new(deck), turns: Vec::new() }
    }

    /// The game after `moves`, which are in the notation of [`Move`] with spaces or commas between them.
    pub fn after(deck: &Deck, moves: &str) -> Result<Self, BadMove> {
        let mut line = Self::new(deck);
        let words =
            moves.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        for (number, word) in (1..).zip(words) {
            let shown = quoted(word.as_bytes());
            let fault = match word.parse().ok().map(|chosen| line.play(chosen)) {
                Some(Ok(_)) => continue,
                Some(Err(why)) => say!("line-illegal", number, shown, why = illegal(why)),
                None => say!("line-no-move", number, shown),
            };
            return Err(BadMove(match listed(line.position().legal_moves(), &say!("line-or")) {
                none if none.is_empty() => fault,
                legal => say!("line-expected", fault, legal),
            }));
        }
        Ok(line)
    }

    /// The position before the first turn.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last turn.
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// The turns, first to last.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Plays one more turn.
    pub fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        Turn::new(*self.position(), chosen).inspect(|&turn| self.turns.push(turn))
    }

    /// Plays a best move, unless the game is over.
    pub fn play_best(&mut self, solver: &mut Solver) -> Option<Turn> {
        self.play(solver.best_move(self.position())?).ok()
    }

    /// Plays perfectly to the end.
    pub fn finish(&mut self, solver: &mut Solver) {
        while self.play_best(solver).is_some() {}
    }

    /// Takes back the last turn of one of `players`, and all after it. False if there is none.
    pub fn undo(&mut self, players: &[Player]) -> bool {
        let last = self.turns.iter().rposition(|turn| players.contains(&turn.player()));
        last.map(|last| self.turns.truncate(last)).is_some()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.turns.iter().map(|turn| turn.chosen.to_string()).collect::<Vec<_>>().join(" "),
        )
    }
}
