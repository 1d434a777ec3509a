//! The known ways to get the mazes wrong.

pub mod rules;

use finalist_maze_core::Maze;
use finalist_maze_parser::NamedMaze;
use finalist_problem::{Behaviour, Mistake};

use self::rules::*;
use crate::answer::POINTS_PER_LINE;
use crate::check::{Answer, read};
use crate::write_judge;

pub const CATALOGUE: &[Mistake<NamedMaze>] = &[
    Mistake::new(
        "visited-by-intersection",
        "revisit",
        "Your search seems to mark intersections as visited. A route may pass the same \
         intersection on another heading, so mark (row, column, heading).",
        6,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| {
                marking_intersections(variant, maze).any(|own| own == *answer)
            })
        },
    ),
    Mistake::new(
        "entrance-sign-obeyed",
        "entrance-sign",
        "Your first step seems to obey the sign at the entrance. It goes in the given direction \
         whatever stands there, so start the search one step from the entrance.",
        4,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| {
                at_once_or_not(variant, maze, answer, obeying_the_entrance)
            })
        },
    ),
    Mistake::new(
        "any-first-direction",
        "no-route",
        "Your walker seems to leave the entrance in any direction. The first step must go in the \
         direction that the header gives.",
        4,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| at_once_or_not(variant, maze, answer, any_first_step))
        },
    ),
    Mistake::new(
        "entrance-is-goal",
        "entrance-is-goal",
        "You seem to answer at once when the entrance is the goal. The walker must leave and come \
         back, or else there is no solution.",
        2,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| match variant {
                1 if maze.entrance() == maze.goal() => answer.is_none(),
                _ => stays_put(maze, answer, &maze.clone().into()),
            })
        },
    ),
    Mistake::new(
        "first-step-goal-missed",
        "first-step",
        "You seem to miss a goal that the very first step reaches. Test for the goal when you \
         take a state from the queue, not only when you add one.",
        2,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| missing_the_first_step(variant, maze).allows(answer))
        },
    ),
    Mistake::new(
        "entrance-barred",
        "through-entrance",
        "Your search seems never to return through the entrance. It is an intersection like any \
         other, so do not mark it as visited at the start.",
        3,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| barring_the_entrance(variant, maze).allows(answer))
        },
    ),
    Mistake::new(
        "rebuild-loops",
        "loop",
        "You seem to go round for ever when rebuilding a route, if the search comes back to the \
         entrance. Mark the first step as visited, and stop rebuilding at distance 0.",
        4,
        |variant, cases, seen| match seen {
            Behaviour::Died => cases.iter().any(|case| rebuilding_loops(variant, &case.maze)[1]),
            _ => each(cases, seen, |maze, answer| {
                !rebuilding_loops(variant, maze)[0] && is_right(maze, answer)
            }),
        },
    ),
    Mistake::new(
        "rebuild-stops-early",
        "through-entrance",
        "You seem to stop rebuilding the route as soon as it touches the entrance, which it may \
         pass again on its way. Stop at distance 0 instead.",
        2,
        |variant, cases, seen| {
            each(cases, seen, |maze, answer| is_cut_at_the_entrance(variant, maze, answer))
        },
    ),
    Mistake::new(
        "left-right-swapped",
        "turns",
        "Left and right seem to be swapped. Row numbers grow southwards, so a walker heading north \
         turns left to the west, into a lower column.",
        1,
        |_, cases, seen| {
            each(cases, seen, |maze, answer| swapping_left_and_right(maze).allows(answer))
        },
    ),
    Mistake::new(
        "sign-side-reversed",
        "turns",
        "You seem to read a sign's first letter as the side that the walker enters from. It is \
         the direction of travel: `NL` is for a walker who is heading north.",
        1,
        |_, cases, seen| {
            each(cases, seen, |maze, answer| reading_the_side_entered(maze).allows(answer))
        },
    ),
    Mistake::new(
        "signs-not-cleared",
        "leftovers",
        "The signs of earlier mazes seem to be still there. Clear the whole table before you read \
         each maze.",
        3,
        |variant, cases, seen| {
            answers(cases, seen).is_some_and(|answers| {
                with_leftovers(variant, cases)
                    .zip(&answers)
                    .all(|(model, answer)| model.allows(answer))
            })
        },
    ),
    Mistake::new(
        "not-shortest",
        "detour",
        "Your routes are legal, but not always the shortest. Search breadth first, with a queue: \
         recursion or a stack finds just some route.",
        1,
        |_, cases, seen| {
            each(cases, seen, |maze, answer| match answer {
                Some(route) => maze.replay(route).is_ok(),
                None => maze.shortest_route().is_none(),
            })
        },
    )
    .showing_on(|case| depth_first(&case.maze).all(|answer| !is_right(&case.maze, &answer))),
    Mistake::new(
        "blank-line-after-full-line",
        "points-10",
        "You seem to end the line after every tenth point, and again after the route. When the \
         route has 10 or 20 points, that leaves a blank line.",
        1,
        |_, cases, seen| laid_out(cases, seen, has_blank_after_full_lines),
    )
    .of_layout("blank line"),
    Mistake::new(
        "indent-missing",
        "random",
        "An indent is missing. Every line of a route starts with two spaces, and so does \
         `No Solution Possible`.",
        1,
        |_, cases, seen| {
            line_by_line(cases, seen, |line, proper| proper.ends_with(line.trim_ascii_end()))
        },
    )
    .of_layout("indent")
    .showing_on(has_two_lines),
    Mistake::new(
        "trailing-space",
        "every-length",
        "Lines end in a space. Print the space before each point, not after it.",
        1,
        |_, cases, seen| line_by_line(cases, seen, |_, _| true),
    )
    .of_layout("trailing space")
    .showing_on(has_two_lines),
    Mistake::new(
        "stops-at-end-prefix",
        "names",
        "You seem to stop at a name that only starts like `END`. Compare the whole line.",
        3,
        |variant, cases, seen| {
            let stops = |name: &[u8]| match variant {
                0 => name.starts_with(b"END"),
                1 => name.to_ascii_uppercase().starts_with(b"END"),
                _ => name.starts_with(b"E"),
            };
            let answered = cases.iter().take_while(|case| !stops(&case.name)).count();
            each(&cases[..answered], seen, is_right)
        },
    ),
];

fn has_two_lines(case: &NamedMaze) -> bool {
    case.maze.shortest_route().is_some_and(|route| route.len() > POINTS_PER_LINE)
}

/// The answers, if the program printed one for each case and nothing else.
fn answers(cases: &[NamedMaze], seen: Behaviour<'_>) -> Option<Vec<Answer>> {
    let Behaviour::Printed(output) = seen else { return None };
    let (answers, fault) = read(cases, output);
    fault.is_none().then_some(answers)
}

/// Whether `fits` holds for each answer, whatever the layout.
fn each(cases: &[NamedMaze], seen: Behaviour<'_>, fits: impl Fn(&Maze, &Answer) -> bool) -> bool {
    answers(cases, seen).is_some_and(|answers| {
        cases.iter().zip(&answers).all(|(case, answer)| fits(&case.maze, answer))
    })
}

/// A search that starts at the entrance may or may not see at once that it is the goal.
fn at_once_or_not(
    variant: usize,
    maze: &Maze,
    answer: &Answer,
    model: fn(usize, &Maze) -> Model,
) -> bool {
    let model = model(variant / 2, maze);
    if variant.is_multiple_of(2) { model.allows(answer) } else { stays_put(maze, answer, &model) }
}

/// Whether `fits` holds for the output and the proper layout of its answers, right or wrong.
fn laid_out(
    cases: &[NamedMaze],
    seen: Behaviour<'_>,
    fits: impl Fn(&[u8], &[Vec<u8>]) -> bool,
) -> bool {
    let (Behaviour::Printed(output), Some(answers)) = (seen, answers(cases, seen)) else {
        return false;
    };
    let proper = |(case, answer): (&NamedMaze, &Answer)| {
        let mut text = Vec::new();
        write_judge(&case.name, answer.as_deref(), &mut text);
        text
    };
    fits(output, &cases.iter().zip(&answers).map(proper).collect::<Vec<_>>())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// Whether the lines that are not blank have the right words, and each `fits` the proper line.
/// Mistakes of layout often come together, so each model leaves room for the others.
fn line_by_line(cases: &[NamedMaze], seen: Behaviour<'_>, fits: fn(&[u8], &[u8]) -> bool) -> bool {
    laid_out(cases, seen, |output, proper| {
        let proper = proper.concat();
        let [found, proper] = [output, &proper].map(|text| {
            lines(text).filter(|line| !line.trim_ascii().is_empty()).collect::<Vec<_>>()
        });
        found.len() == proper.len()
            && found.iter().zip(proper).all(|(line, proper)| {
                line.trim_ascii() == proper.trim_ascii() && fits(line, proper)
            })
    })
}

fn has_blank_after_full_lines(output: &[u8], proper: &[Vec<u8>]) -> bool {
    let is_full =
        |line: &[u8]| line.iter().filter(|&&byte| byte == b'(').count() == POINTS_PER_LINE;
    let expected = proper.iter().flat_map(|text| {
        let blank =
            lines(text.trim_ascii_end()).last().filter(|line| is_full(line)).map(|_| &b""[..]);
        lines(text.trim_ascii_end()).chain(blank)
    });
    lines(output).map(<[u8]>::trim_ascii).eq(expected.chain([&b""[..]]).map(<[u8]>::trim_ascii))
}
