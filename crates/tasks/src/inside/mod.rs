//! Follows a learner's own search through a game's tree.
//!
//! `whole` makes a copy search everything, and `trace` makes it tell each call and its value.
//! `counting` finds out what those values mean, `pairing` which call is which move, and
//! `difference` where they go wrong. Each step gives up sooner than guess.

mod counting;
mod difference;
mod pairing;
mod sentence;
#[cfg(test)]
mod tests;
mod trace;
mod tree;
pub mod whole;
pub mod window;

use finalist_hunt::{Case, Inside, Language, Source, Watch, Watcher};
use finalist_problem::Problem;
use finalist_problem::game::GameTree;
use finalist_source::Patch;
use finalist_words::later;

use self::counting::Counting;
use self::difference::Difference;
use self::tree::Tree;

/// A search of so many positions ends within a time limit, and its trace within an output limit.
const MOST_POSITIONS: usize = 1_000_000;
const MOST_POSITIONS_IN_PYTHON: usize = 200_000;

pub fn watch<P: Problem>(source: &Source) -> Option<Watch> {
    let game = P::CLUES.game?;
    let search = source.recursive_functions();
    let (traced, whole) = (trace::patches(source, &search)?, whole::patches(source, &search));
    let had_shortcuts = !whole.is_empty();
    let patch = Patch::combined(traced.into_iter().chain(whole))?;
    let most_positions = match source.language {
        Language::Python => MOST_POSITIONS_IN_PYTHON,
        _ => MOST_POSITIONS,
    };
    Some(Box::new(GameWatcher { game, patch, had_shortcuts, most_positions }))
}

struct GameWatcher<C> {
    game: GameTree<C>,
    patch: Patch,
    /// Whether the patch switches anything off.
    had_shortcuts: bool,
    most_positions: usize,
}

impl<C: 'static> Watcher for GameWatcher<C> {
    fn patch(&self) -> &Patch {
        &self.patch
    }

    fn cases(&self, failing: &Case) -> Vec<Case> {
        if (self.game.size)(failing.value()) > self.most_positions {
            return Vec::new();
        }
        let twins = (self.game.twins)(failing.value()).map(Case::new);
        [failing.clone()].into_iter().chain(twins).collect()
    }

    fn untraced(&self, output: &[u8]) -> Vec<u8> {
        trace::untraced(output)
    }

    fn read(&self, cases: &[Case], outputs: &[Vec<u8>]) -> Option<Inside> {
        let ([failing, twin, _], [first, second, third]) = (cases, outputs) else { return None };
        let difference =
            follow(&self.game, [failing.value(), twin.value()], [first, second, third])?;
        let scene = (self.game.scene)(failing.value(), &difference.path);
        let mut inside = sentence::inside(self.game.players, difference, scene);
        if self.had_shortcuts {
            inside.sentence = later!("inside-whole", seen = inside.sentence);
        }
        Some(inside)
    }
}

/// The `outputs` are for the failing case and for both twins.
fn follow<C>(
    game: &GameTree<C>,
    [failing, twin]: [&C; 2],
    outputs: [&[u8]; 3],
) -> Option<Difference> {
    let right_twin = (game.positions)(twin);
    let functions = trace::searching_functions(outputs[1], right_twin.last()?.depth)?;
    let [theirs, their_twin, other_twin] = outputs.map(|output| trace::tree(output, functions));
    let [theirs, their_twin, other_twin]: [Tree; 3] = [theirs?, their_twin?, other_twin?];
    // A shape that depends on the numbers still has cut-offs, and then its values may be bounds.
    if their_twin.root().shape() != other_twin.root().shape() {
        return None;
    }
    let right = (game.positions)(failing);
    // A small tree has too few values to tell how they are counted.
    let (case, output, tree, positions) = if right.len() < right_twin.len() {
        (twin, outputs[1], &their_twin, &right_twin)
    } else {
        (failing, outputs[0], &theirs, &right)
    };
    let answered = (game.answered)(case, &trace::untraced(output))?;
    // Other faults may spoil the larger tree, and leave this one alone.
    let counting =
        Counting::of(tree, positions, answered).or_else(|| Counting::exactly(&theirs, &right));
    difference::first(&theirs, &right, counting)
}
