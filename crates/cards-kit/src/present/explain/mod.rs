//! Says why a game has the result that it has.

pub mod board;

use std::fmt;

use finalist_cards_core::{Card, Margin, Player, Position, Solver};
use finalist_cards_parser::Game;
use finalist_typeset::paragraph;
use finalist_words::say;
use serde::Serialize;

use self::board::board;
use crate::words::margin;
use crate::{BadMove, Line, Turn};

/// The value of each move in a position, and the best game from there. It displays as text for
/// a terminal.
#[derive(Debug)]
pub struct Explanation {
    number: usize,
    asked: Player,
    given: Line,
    options: Vec<(Turn, Margin)>,
    whole: Line,
}

impl Explanation {
    /// Explains `game`, which has this `number` in its file, after the given `moves`.
    pub fn new(number: usize, game: &Game, moves: &str) -> Result<Self, BadMove> {
        let (given, mut solver) = (Line::after(&game.deck, moves)?, Solver::new());
        let mut whole = given.clone();
        whole.finish(&mut solver);
        Ok(Self {
            number,
            asked: game.player,
            options: Turn::all(&mut solver, given.position()),
            given,
            whole,
        })
    }

    fn result(&self) -> Margin {
        self.whole.position().margin()
    }

    fn best_turns(&self) -> &[Turn] {
        &self.whole.turns()[self.given.turns().len()..]
    }

    /// The explanation as one JSON object, with no line end.
    pub fn to_json(&self) -> String {
        let option = |&(turn, value): &(Turn, Margin)| JsonMove {
            notation: turn.chosen.to_string(),
            action: turn.action(),
            margin: value.of(self.asked),
            result: value.to_string(),
            best: value == self.result(),
        };
        let position = self.given.position();
        let json = Json {
            case: self.number,
            player: self.asked.name(),
            margin: self.result().of(self.asked),
            result: self.result().to_string(),
            deck: position.deck().cards().iter().map(Card::to_string).collect(),
            after: self.given.to_string(),
            to_move: (!position.is_over()).then(|| position.to_move().name()),
            moves: self.options.iter().map(option).collect(),
            turns: self.best_turns().iter().map(JsonTurn::new).collect(),
            line: self.whole.to_string(),
            scores: ByPlayer::new(|player| self.whole.position().score(player)),
        };
        serde_json::to_string(&json).expect("plain data can be written to memory")
    }
}

/// `cards` with a space between each two.
pub fn spaced(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.given.position();
        let (number, result, moves) = (self.number, margin(self.result()), &self.given);
        let heading = match moves.turns() {
            [] => say!("explain-case", number, result),
            _ if position.is_over() => say!("explain-case-over", number, moves, result),
            _ => say!("explain-case-after", number, moves, result),
        };
        writeln!(f, "{}", paragraph(0, &heading))?;
        f.write_str(&board(position))?;
        if position.is_over() {
            return Ok(());
        }
        write!(
            f,
            "{}",
            paragraph(4, &say!("explain-undrawn", cards = spaced(position.undrawn())))
        )?;
        writeln!(
            f,
            "\n{}",
            say!("explain-options", player = position.to_move(), card = position.undrawn()[0])
        )?;
        for (turn, value) in &self.options {
            let mark = if *value == self.result() { '*' } else { ' ' };
            writeln!(f, "  {mark} {}{}", turn.columns(), margin(*value))?;
        }
        for turn in self.best_turns() {
            write!(
                f,
                "\n{}{}",
                paragraph(0, &say!("explain-turn", number = turn.after.turns_played(), turn)),
                board(&turn.after)
            )?;
        }
        let [axel, birgit] = Player::BOTH.map(|player| self.whole.position().score(player));
        writeln!(f, "\n{}", say!("explain-end", axel, birgit, result))?;
        f.write_str(&paragraph(0, &say!("explain-moves", moves = self.whole)))
    }
}

#[derive(Serialize)]
struct Json {
    case: usize,
    player: &'static str,
    margin: i32,
    result: String,
    deck: Vec<String>,
    after: String,
    to_move: Option<&'static str>,
    moves: Vec<JsonMove>,
    turns: Vec<JsonTurn>,
    line: String,
    scores: ByPlayer<i32>,
}

#[derive(Serialize)]
struct JsonMove {
    #[serde(rename = "move")]
    notation: String,
    action: String,
    margin: i32,
    result: String,
    best: bool,
}

#[derive(Serialize)]
struct JsonTurn {
    turn: usize,
    player: &'static str,
    drawn: String,
    #[serde(rename = "move")]
    notation: String,
    action: String,
    triangle: Option<JsonTriangle>,
    hands: ByPlayer<Option<String>>,
    scores: ByPlayer<i32>,
}

impl JsonTurn {
    fn new(turn: &Turn) -> Self {
        let after: &Position = &turn.after;
        Self {
            turn: after.turns_played(),
            player: turn.player().name(),
            drawn: turn.drawn().to_string(),
            notation: turn.chosen.to_string(),
            action: turn.action(),
            triangle: turn.triangle.map(|triangle| JsonTriangle {
                cards: triangle.cards().map(|card| card.to_string()),
                points: triangle.points(),
                scorer: triangle.scorer().name(),
            }),
            hands: ByPlayer::new(|player| after.hand(player).map(|card| card.to_string())),
            scores: ByPlayer::new(|player| after.score(player)),
        }
    }
}

#[derive(Serialize)]
struct JsonTriangle {
    cards: [String; 3],
    points: i32,
    scorer: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct ByPlayer<T> {
    axel: T,
    birgit: T,
}

impl<T> ByPlayer<T> {
    fn new(of: impl Fn(Player) -> T) -> Self {
        Self { axel: of(Player::Axel), birgit: of(Player::Birgit) }
    }
}
