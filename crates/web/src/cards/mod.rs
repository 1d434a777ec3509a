//! The ways to look at a game.

mod tree;

use finalist_cards_core::{Card, Deck, Margin, Player, Solver};
use finalist_cards_kit::{Cards, Line, Opponent, Turn, draw, draw_house, standing, words};
use finalist_cards_parser::Game;
use finalist_maze_kit::Mazes;
use finalist_problem::starts_as;
use finalist_words::say;

use crate::Outcome;
use crate::file::{File, Shown};

shared! { Deserialize:
    #[cfg_attr(test, ts(rename = "CardsWish"))]
    pub struct Wish {
        case: usize,
        mode: CardsMode,
    }

    pub enum CardsMode {
        /// The best game after this many turns.
        Best { turns: usize },
        /// A game after `moves`, and the opponent's answer if that is next. The first turns,
        /// as many as are `given`, were not the person's to choose.
        Play { person: Seat, opponent: Strength, moves: String, given: usize },
        Search(tree::TreeWish),
    }

    #[derive(Clone, Copy)]
    pub enum Seat {
        #[serde(rename = "Axel")]
        Axel,
        #[serde(rename = "Birgit")]
        Birgit,
    }

    #[derive(Clone, Copy)]
    pub enum Strength {
        Easy,
        Greedy,
        Perfect,
    }
}

shared! { Serialize:
    #[cfg_attr(test, ts(rename = "CardsView"))]
    pub struct View {
        /// The house alone, and the whole picture.
        svg: String,
        saved_svg: String,
        status: String,
        /// The opponent's answer, in words.
        reply: Option<String>,
        standings: [String; 2],
        moves: String,
        /// The moves after a step back, if there can be one.
        undone: Option<String>,
        turns: usize,
        undrawn: Vec<String>,
        options: Vec<Choice>,
        tree: Option<tree::Tree>,
    }

    pub struct Choice {
        notation: String,
        action: String,
        scoring: Option<String>,
        value: String,
        is_best: bool,
    }
}

impl Shown for Cards {
    const SAMPLES: &'static [&'static str] = &[include_str!("../../../../testdata/cards/demo.in")];

    fn is_others(input: &[u8]) -> bool {
        starts_as::<Mazes>(input)
    }

    const ILLUSTRATED: &'static str = "Axel\n7\n5R 2B 7B 3R 1R 6B 4B 2R 6R 3B 7R 1B 4R 5B\nEnd\n";

    fn illustration(case: &Game) -> String {
        draw_house(line_of(&case.deck, "H F2d P2d H F1d").position(), None)
    }

    #[cfg(feature = "hunt")]
    fn picture(case: &Game) -> Option<(String, String)> {
        let (mut line, solver) = (Line::new(&case.deck), &mut Solver::new());
        while line.play_best(solver).is_some() {}
        let [axel, birgit] = Player::BOTH.map(|player| standing(line.position(), player));
        Some((draw_house(line.position(), None), say!("best-game-ends", axel, birgit)))
    }
}

/// As many of `moves` as are legal, for the deck may have been edited since.
fn line_of(deck: &Deck, moves: &str) -> Line {
    let mut line = Line::new(deck);
    moves.split_whitespace().try_for_each(|word| line.play(word.parse().ok()?).ok().map(drop));
    line
}

impl Wish {
    pub fn show(&self, file: &File<Cards>) -> Outcome<View> {
        let (deck, solver) = (&file.case(self.case)?.deck, &mut Solver::new());
        let (mut line, mut told) = (Line::new(deck), Vec::new());
        let (mut marked, mut undoers, mut tree) = (None, Player::BOTH.to_vec(), None);
        let perfect = words::margin(solver.value(line.start()));
        match &self.mode {
            CardsMode::Best { turns } => {
                while line.turns().len() < *turns && line.play_best(solver).is_some() {}
                marked = line.turns().last().copied();
                told.extend(
                    marked.iter().map(Turn::to_string).chain([say!("perfect-result", perfect)]),
                );
            }
            CardsMode::Play { person, opponent, moves, given } => {
                let person = Player::BOTH[*person as usize];
                let opponent =
                    [Opponent::Easy, Opponent::Greedy, Opponent::Perfect][*opponent as usize];
                (line, undoers) = (line_of(deck, moves), vec![person]);
                let answer = opponent.choose(solver, line.position());
                answer
                    .filter(|_| line.position().to_move() != person)
                    .map(|answer| line.play(answer));
                marked = line.turns().last().copied().filter(|turn| turn.player() != person);
                let own = line.turns().iter().skip(*given).rfind(|turn| turn.player() == person);
                let position = line.position();
                let result = words::margin(position.margin());
                told.extend(position.is_over().then(|| say!("game-over", result, perfect)));
                told.extend(own.and_then(|own| own.review(solver)));
            }
            CardsMode::Search(wish) => {
                line = line_of(deck, &wish.moves);
                let (status, shown) = wish.show(solver, line.position());
                (told, tree) = (vec![status], Some(shown));
            }
        }
        let (position, mut undone) = (line.position(), line.clone());
        let best = solver.value(position);
        let choice = |(turn, value): (Turn, Margin)| Choice {
            notation: turn.chosen.to_string(),
            action: turn.action(),
            scoring: turn.scoring(),
            value: words::margin(value),
            is_best: value == best,
        };
        Ok(View {
            svg: draw_house(position, marked.as_ref()),
            saved_svg: draw(position),
            status: told.join("\n"),
            reply: marked
                .filter(|_| matches!(self.mode, CardsMode::Play { .. }))
                .map(|turn| turn.to_string()),
            standings: Player::BOTH.map(|player| standing(position, player)),
            moves: line.to_string(),
            undone: undone.undo(&undoers).then(|| undone.to_string()),
            turns: line.turns().len(),
            undrawn: position.undrawn().iter().map(Card::to_string).collect(),
            options: Turn::all(solver, position).into_iter().map(choice).collect(),
            tree,
        })
    }
}
