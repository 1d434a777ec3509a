//! A mistake that shows only in a corner costs the Corners, and nothing else.

use std::collections::BTreeSet;
use std::fs::File;
use std::process::Command;

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_package::{Subtask, Test, secret_tests};
use finalist_problem::clues::Fact;
use finalist_problem::{Behaviour, Mode, Problem, Quirks, Verdict, answer_text, check};

use crate::stress::learners;
use crate::support::Folder;

const SEEDS: [u64; 3] = [1, 2, u64::MAX];

fn cases<P: Problem>(test: &Test) -> Vec<P::Case> {
    P::read(&test.input[..], Mode::Strict).map(Result::unwrap).collect()
}

/// The indices of the facts that put `case` in a corner.
fn corners<P: Problem>(case: &P::Case) -> Vec<usize> {
    let facts = (P::CLUES.facts)(case);
    (0..facts.len()).filter(|&index| Fact::is_corner(&facts[index])).collect()
}

/// Whether a program with these `quirks` is sure to fail `case`.
fn fails<P: Problem>(quirks: Quirks, case: &P::Case) -> bool {
    let alone = std::slice::from_ref(case);
    (P::CLUES.is_modelled)(case)
        && P::has_one_answer(case)
        && !(P::CLUES.model)(quirks, alone, Behaviour::Printed(&answer_text::<P>(alone)))
}

/// What a real program with this `bug` scores.
fn score<P: Problem>(bug: &str, tests: &[Test]) -> u32 {
    let passes = |test: &Test| {
        let folder = Folder::new().with("in", &test.input);
        let input = File::open(folder.0.path().join("in")).unwrap();
        let run = Command::new(learners().join(P::NAME)).arg(bug).stdin(input).output().unwrap();
        check::<P>(&cases::<P>(test), &run.stdout, None) == Verdict::Accepted
    };
    let is_won = |&subtask: &Subtask| tests.iter().filter(|t| t.subtask == subtask).all(passes);
    Subtask::ALL.into_iter().filter(is_won).map(Subtask::points).sum()
}

/// Returns the ids of the known mistakes that have a form which fails only in corners.
fn corners_cost_only_the_corners<P: Problem>(bugs: &[&str]) -> BTreeSet<&'static str> {
    // The sort of inputs that `stress` tries, from a seed that no package here has.
    let kinds = P::KINDS.iter().chain(P::CLUES.varied);
    let tried: Vec<_> = kinds.flat_map(|kind| kind.cases(9).take(kind.count.min(80))).collect();
    let (cornered, ordinary): (Vec<_>, Vec<_>) =
        tried.iter().partition(|case| !corners::<P>(case).is_empty());
    let fails_any = |form, cases: &[&P::Case]| cases.iter().any(|case| fails::<P>(form, case));
    let forms = P::MISTAKES.iter().flat_map(|one| one.forms().iter().map(|&form| (one.id, form)));
    let (plain_forms, mut corner_forms): (Vec<_>, Vec<_>) =
        forms.partition(|&(_, form)| fails_any(form, &ordinary));
    corner_forms.retain(|&(_, form)| fails_any(form, &cornered));

    for seed in SEEDS {
        let tests = secret_tests::<P>(seed);
        let [inside, outside] = [true, false].map(|wanted| {
            let chosen = tests.iter().filter(|test| (test.subtask == Subtask::Corners) == wanted);
            Vec::from_iter(chosen.flat_map(cases::<P>))
        });
        assert_eq!(outside.iter().flat_map(corners::<P>).count(), 0, "seed {seed}");
        assert_eq!(
            BTreeSet::from_iter(inside.iter().flat_map(corners::<P>)),
            BTreeSet::from_iter(tried.iter().flat_map(corners::<P>)),
            "seed {seed}"
        );
        for &(id, form) in &corner_forms {
            let failed = [&inside, &outside].map(|all| all.iter().any(|one| fails::<P>(form, one)));
            assert_eq!(failed, [true, false], "{id}, seed {seed}");
            assert!(!(P::CLUES.model)(form, &outside, Behaviour::Died), "{id}, seed {seed}");
        }
        for &(id, form) in &plain_forms {
            let is_caught = inside.iter().chain(&outside).any(|case| fails::<P>(form, case));
            assert!(is_caught, "{id}, seed {seed}");
        }
        for mistake in finalist_problem::aimed_mistakes::<P>() {
            let is_caught = tests.iter().any(|test| test.file.catches.contains(&mistake.id));
            assert!(is_caught, "{}, seed {seed}", mistake.id);
        }
        for bug in bugs {
            assert_eq!(score::<P>(bug, &tests), 70, "{bug}, seed {seed}");
        }
    }
    corner_forms.into_iter().map(|(id, _)| id).collect()
}

#[test]
fn of_the_mazes() {
    // The last two die on a name of 20 letters, and count a route's points in a byte.
    let bugs = [
        "entrance-is-goal",
        "first-step-goal-missed",
        "stops-at-end-prefix",
        "crash",
        "narrow-integer",
    ];
    assert_eq!(
        Vec::from_iter(corners_cost_only_the_corners::<Mazes>(&bugs)),
        [
            "entrance-barred",
            "entrance-is-goal",
            "first-step-goal-missed",
            "rebuild-loops",
            "rebuild-stops-early",
            "stops-at-end-prefix"
        ]
    );
}

#[test]
fn of_the_cards() {
    // Their one corner is a wide margin, which no modelled mistake needs.
    assert_eq!(corners_cost_only_the_corners::<Cards>(&["narrow-integer"]), BTreeSet::new());
}
