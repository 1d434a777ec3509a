//! Words a difference.

use finalist_hunt::Inside;
use finalist_problem::game::Scene;
use finalist_words::{Phrase, say};

use super::counting::{Counting, Since};
use super::difference::{Cause, Difference, Kind};

struct Told {
    players: [&'static str; 2],
    scene: Scene,
}

pub fn inside(players: [&'static str; 2], difference: Difference, scene: Scene) -> Inside {
    let (picture, moves) = (scene.picture.clone(), scene.played.join(" "));
    let is_placed = !matches!(difference.kind, Kind::OnlyValues(_));
    let told = Told { players, scene };
    let sentence = Phrase::new(move || match &difference.kind {
        Kind::Moves(tried) => told.moves(*tried),
        Kind::Positions { turn, counts: [theirs, ours] } => {
            say!("inside-positions", turn, theirs, ours, too_many = theirs > ours)
        }
        Kind::OnlyValues(positions) => say!("inside-only-values", positions),
        Kind::Value(counting, values, cause) => told.value(*counting, *values, cause),
    });
    Inside { sentence, picture, moves, is_placed }
}

impl Told {
    fn place(&self) -> String {
        match &self.scene.played[..] {
            [] => say!("inside-start"),
            played => say!("inside-after", moves = played.join(" ")),
        }
    }

    fn moves(&self, tried: usize) -> String {
        let (Scene { moves, mover, .. }, place) = (&self.scene, self.place());
        say!("inside-moves", place, mover, tried, all = moves.len(), moves = listed(moves))
    }

    fn value(&self, counting: Counting, [value, right]: [i32; 2], cause: &Cause) -> String {
        let (Scene { played, mover, .. }, place) = (&self.scene, self.place());
        let sign = counting.sign(played.len());
        let meaning = self.meaning(counting, played.len());
        match cause {
            Cause::Shift { points } => {
                let (player, by) = (self.favoured(sign * (value - right)), value.abs_diff(right));
                let shift = say!("inside-shift", place, player, by, value, right, meaning);
                let Some(last) = played.last() else { return shift };
                let scorer = self.favoured(*points);
                say!("inside-shift-move", shift, last, points = points.abs(), scorer)
            }
            Cause::Returns { theirs, ours, is_last_turn } => {
                let (theirs, ours) = (listed(theirs), self.by_move(ours));
                let meaning = self.meaning(counting, played.len() + 1);
                let id = if *is_last_turn { "inside-endings" } else { "inside-returns" };
                say!(id, place, mover, theirs, ours, meaning)
            }
            Cause::Best { worths } => {
                let advice = match counting.since {
                    Since::Start => say!("inside-check-choice", mover),
                    _ => say!("inside-check-points", mover),
                };
                let worths = self.by_move(worths);
                say!("inside-best", place, value, right, worths, meaning, advice)
            }
            Cause::None(positions) => {
                say!("inside-right", positions, value, player = self.favoured(sign))
            }
        }
    }

    /// The player who is ahead, if the first has this `lead`.
    fn favoured(&self, lead: i32) -> &'static str {
        self.players[usize::from(lead < 0)]
    }

    /// What the program's values at this depth stand for.
    fn meaning(&self, counting: Counting, depth: usize) -> String {
        let player = self.favoured(counting.sign(depth));
        match counting.since {
            Since::Start => say!("inside-since-start", player),
            Since::Here if depth > self.scene.played.len() => say!("inside-since-end", player),
            Since::Here => say!("inside-since-here", player),
            Since::LastMove => say!("inside-since-last-move", player),
        }
    }

    /// One value for each move, in order of size.
    fn by_move(&self, values: &[i32]) -> String {
        let mut pairs = Vec::from_iter(values.iter().zip(&self.scene.moves));
        pairs.sort_by_key(|&(value, _)| value);
        listed(pairs.iter().map(|(value, notation)| say!("inside-value", value, notation)))
    }
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    items.join(&say!("inside-comma"))
}
