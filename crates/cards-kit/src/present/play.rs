//! A game at a terminal: a line that somebody types goes in, and what to show comes out.

use finalist_cards_core::{Deck, Margin, Player, Solver};
use finalist_syntax::quoted;
use finalist_typeset::paragraph;
use finalist_words::say;

use crate::words::margin;
use crate::{Line, Opponent, Turn, board, spaced};

/// What to show next.
pub struct Screen {
    /// It ends in a prompt, unless the game is over.
    pub text: String,
    /// Whether no more is to be typed.
    pub is_last: bool,
}

/// A game between people and the solver.
pub struct Table {
    line: Line,
    people: Vec<Player>,
    opponent: Opponent,
    solver: Solver,
}

impl Table {
    /// Begins a game in which the `opponent` plays for whoever is not among the `people`.
    pub fn open(deck: &Deck, people: Vec<Player>, opponent: Opponent) -> (Self, Screen) {
        let mut text = paragraph(0, &say!("play-rules"));
        if let [person] = people[..] {
            text += &paragraph(
                0,
                &say!(
                    "opponent",
                    person,
                    other = person.opponent(),
                    level = format!("{opponent:?}")
                ),
            );
        }
        let mut table = Self { line: Line::new(deck), people, opponent, solver: Solver::new() };
        let screen = table.go_on(text);
        (table, screen)
    }

    /// Acts on what was `typed` at the prompt.
    pub fn reply(&mut self, typed: &str) -> Screen {
        let (typed, options) = (typed.trim().to_lowercase(), self.options());
        let is_meant = |&(number, (turn, _)): &(usize, &(Turn, Margin))| {
            typed.parse() == Ok(number) || typed.parse() == Ok(turn.chosen)
        };
        if let Some((_, (turn, _))) = (1..).zip(&options).find(is_meant) {
            self.line.play(turn.chosen).expect("the options are legal");
            let review = turn.review(&mut self.solver).map(|review| paragraph(0, &review));
            let played = paragraph(0, &turn.to_string());
            return self.go_on(format!("\n{played}{}", review.unwrap_or_default()));
        }
        let text = match typed.as_str() {
            "quit" | "q" | "exit" => return self.leave(),
            "undo" | "u" if self.line.undo(&self.people) => return self.go_on(String::new()),
            "undo" | "u" => paragraph(0, &say!("play-no-undo")),
            "hint" | "?" => {
                format!("{}\n{}", say!("play-hint"), menu(&options, true))
            }
            "help" => paragraph(0, &say!("play-rules")),
            "" => String::new(),
            _ => paragraph(0, &say!("play-no-such-move", typed = quoted(typed.as_bytes()))),
        };
        self.prompt(text)
    }

    /// The farewell to somebody who leaves in mid-game.
    pub fn leave(&self) -> Screen {
        let text = match self.line.turns() {
            [] => say!("play-goodbye"),
            _ => say!("play-goodbye-moves", moves = self.line),
        };
        Screen { text: paragraph(0, &text), is_last: true }
    }

    fn options(&mut self) -> Vec<(Turn, Margin)> {
        Turn::all(&mut self.solver, self.line.position())
    }

    /// Plays the solver's turns, and adds them and the table to `text`.
    fn go_on(&mut self, mut text: String) -> Screen {
        while !self.people.contains(&self.line.position().to_move())
            && let Some(chosen) = self.opponent.choose(&mut self.solver, self.line.position())
            && let Ok(turn) = self.line.play(chosen)
        {
            text += &paragraph(0, &turn.to_string());
        }
        let position = *self.line.position();
        text += &format!("\n{}", board(&position));
        let [drawn, later @ ..] = position.undrawn() else {
            let (outcome, best) =
                (margin(position.margin()), margin(self.solver.value(self.line.start())));
            let result = say!("play-over", outcome, best);
            text += &format!("\n{}", paragraph(0, &result));
            text += &paragraph(0, &say!("play-moves", moves = self.line));
            return Screen { text, is_last: true };
        };
        if !later.is_empty() {
            text += &paragraph(4, &say!("play-undrawn", cards = spaced(later)));
        }
        let (turn, mover) = (position.turns_played() + 1, position.to_move());
        text += &format!(
            "\n{}\n{}",
            say!("play-turn", turn, mover, drawn),
            menu(&self.options(), false)
        );
        self.prompt(text)
    }

    fn prompt(&self, text: String) -> Screen {
        let position = self.line.position();
        let (mover, moves) = (position.to_move(), position.legal_moves().count());
        Screen { text: format!("{text}{}> ", say!("play-prompt", mover, moves)), is_last: false }
    }
}

fn menu(options: &[(Turn, Margin)], with_values: bool) -> String {
    let best = options.iter().map(|(turn, value)| value.of(turn.player())).max();
    let item = |(number, (turn, value)): (usize, &(Turn, Margin))| {
        let mark = if with_values && Some(value.of(turn.player())) == best { '*' } else { ' ' };
        let note = if with_values { Some(margin(*value)) } else { turn.scoring() };
        let item = format!("  {mark} {number}. {}{}", turn.columns(), note.unwrap_or_default());
        item.trim_end().to_owned() + "\n"
    };
    (1..).zip(options).map(item).collect()
}
