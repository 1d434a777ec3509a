//! Every hint that a learner can be given, to be read in review.

use finalist_cards_kit::Cards;
use finalist_hunt::Habit;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;
use finalist_typeset::paragraph;

use crate::support::*;

fn hint(id: &str, hint: impl ToString) -> String {
    part(id, paragraph(0, &hint.to_string()))
}

fn hints<P: Problem>() -> String {
    let mistakes = P::MISTAKES.iter();
    let symmetries = P::CLUES
        .symmetries
        .iter()
        .map(|symmetry| hint("a symmetry", (P::CLUES.words)().say(symmetry.words, &[])));
    let hints = mistakes.map(|mistake| hint(mistake.id, mistake.hint)).chain(symmetries);
    hints.chain([hint("too-slow", P::CLUES.speed_hint)]).collect()
}

#[test]
fn every_hint() {
    assert_snapshot!("maze", hints::<Mazes>());
    assert_snapshot!("cards", hints::<Cards>());
    let habits = Habit::all(Some(Mazes::TERMINATOR)).map(Habit::diagnosis);
    let habits = habits.into_iter().chain(finalist_tasks::search_mistakes());
    assert_snapshot!(
        "habits",
        String::from_iter(habits.map(|habit| hint(habit.id, habit.hint.as_str())))
    );
}
