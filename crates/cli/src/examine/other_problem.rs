//! A program that was written for the other problem.

use finalist_cards_kit::Cards;
use finalist_hunt::Source;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;
use finalist_tasks::is_written_for_other;

/// The name of the problem that `source` was written for, if it has failed at `P` for that reason.
pub fn name<P: Problem>(source: &Source) -> Option<&'static str> {
    match P::NAME == Mazes::NAME {
        true => is_written_for_other::<P, Cards>(source).then_some(Cards::NAME),
        false => is_written_for_other::<P, Mazes>(source).then_some(Mazes::NAME),
    }
}
