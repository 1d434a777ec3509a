//! `finalist cards play`

use std::io::{self, BufRead, Read};

use finalist_cards_core::{Margin, Player, Solver};
use finalist_cards_kit::{Cards, Line, Turn, board, shuffled, spaced};
use finalist_cards_parser::notation;
use finalist_problem::Rng;
use finalist_problem::text::paragraph;
use finalist_syntax::quoted;

use crate::args::{Play, Side};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::terminal::print;

const RULES: &str = "Axel is red (R) and Birgit black (B). Each turn draws a card. Hold it, lay a \
    card across a valley as a floor, or stand two cards on a floor as a peak. A closed triangle \
    scores its ranks for the colour that has most of its cards, and so does a card held at the end.";

pub fn run(args: &Play) -> Outcome {
    let (deck, named) = match &args.file {
        Some(path) if path.as_os_str() == "-" => {
            return Err(Failure::Trouble(
                "standard input is for the moves: name a file, or none for a shuffle".into(),
            ));
        }
        Some(path) => Input::open(Some(path))?
            .read_case::<Cards>("play", args.case)
            .map(|game| (game.deck, Some(game.player)))?,
        None => (shuffled(&mut Rng::new(args.seed.or_fresh(), 0), args.ranks), None),
    };
    let line = Line::new(&deck);
    let people = match args.side {
        Some(Side::Axel) => vec![Player::Axel],
        Some(Side::Birgit) => vec![Player::Birgit],
        Some(Side::Both) => Player::BOTH.into(),
        None => vec![named.unwrap_or(line.start().to_move())],
    };
    say(RULES)?;
    if let [person] = people[..] {
        say(&format!("You are {person}. {} plays perfectly.", person.opponent()))?;
    }
    Table { line, people, solver: Solver::new() }.play()
}

fn say(text: &str) -> Outcome {
    print(paragraph(0, text))
}

struct Table {
    line: Line,
    people: Vec<Player>,
    solver: Solver,
}

impl Table {
    fn play(&mut self) -> Outcome {
        loop {
            let position = *self.line.position();
            if !self.people.contains(&position.to_move())
                && let Some(turn) = self.line.play_best(&mut self.solver)
            {
                say(&turn.to_string())?;
                continue;
            }
            print(format!("\n{}", board(&position)))?;
            if position.is_over() {
                let best = self.solver.value(self.line.start());
                say(&format!(
                    "\nThe game is over: {}. With perfect play by both, {best}.",
                    position.margin()
                ))?;
                return say(&format!("The moves: {}", self.line));
            }
            if !self.turn()? {
                return match self.line.turns() {
                    [] => say("Goodbye."),
                    _ => say(&format!("Goodbye. The moves so far: {}", self.line)),
                };
            }
        }
    }

    /// Asks until the position changes. False if the person leaves.
    fn turn(&mut self) -> Outcome<bool> {
        let position = *self.line.position();
        let options = Turn::all(&mut self.solver, &position);
        if let [_, later @ ..] = position.undrawn()
            && !later.is_empty()
        {
            print(paragraph(4, &format!("Then come: {}", spaced(later))))?;
        }
        print(format!(
            "\nTurn {}. {} draws {}.\n",
            position.turns_played() + 1,
            position.to_move(),
            position.undrawn()[0]
        ))?;
        print(menu(&options, false))?;
        loop {
            print(format!(
                "{}, your move (1-{}, hint, undo, quit)> ",
                position.to_move(),
                options.len()
            ))?;
            let Some(reply) = reply()? else { return print("\n").map(|()| false) };
            let is_meant = |&(number, (turn, _)): &(usize, &(Turn, Margin))| {
                reply.parse() == Ok(number) || notation::read(&reply) == Some(turn.chosen)
            };
            if let Some((_, (turn, _))) = (1..).zip(&options).find(is_meant) {
                self.line.play(turn.chosen).expect("the options are legal");
                say(&format!("\n{turn}"))?;
                return turn
                    .review(&mut self.solver)
                    .map_or(Ok(()), |review| say(&review))
                    .map(|()| true);
            }
            match reply.as_str() {
                "quit" | "q" | "exit" => return Ok(false),
                "undo" | "u" if self.line.undo(&self.people) => return Ok(true),
                "undo" | "u" => say("There is no move of yours to take back.")?,
                "hint" | "?" => print(format!(
                    "With perfect play after each move (* is best):\n{}",
                    menu(&options, true)
                ))?,
                "help" => say(RULES)?,
                "" => {}
                _ => say(&format!("{} is not one of the moves above.", quoted(reply.as_bytes())))?,
            }
        }
    }
}

fn menu(options: &[(Turn, Margin)], with_values: bool) -> String {
    let best = options.iter().map(|(turn, value)| value.of(turn.player())).max();
    let item = |(number, (turn, value)): (usize, &(Turn, Margin))| {
        let mark = if with_values && Some(value.of(turn.player())) == best { '*' } else { ' ' };
        let note = if with_values { Some(value.to_string()) } else { turn.scoring() };
        let item = format!(
            "  {mark} {number}. {:5}{:32}{}",
            notation::write(turn.chosen),
            turn.action(),
            note.unwrap_or_default()
        );
        item.trim_end().to_owned() + "\n"
    };
    (1..).zip(options).map(item).collect()
}

/// The start of the next line in lower case, or `None` at the end of the input.
fn reply() -> Outcome<Option<String>> {
    const MOST_BYTES: u64 = 200;
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    let failed = |error| Failure::file("read", "<stdin>".as_ref(), error);
    if stdin.by_ref().take(MOST_BYTES).read_until(b'\n', &mut line).map_err(failed)? as u64
        == MOST_BYTES
        && !line.ends_with(b"\n")
    {
        stdin.skip_until(b'\n').map_err(failed)?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim().to_lowercase()))
}
