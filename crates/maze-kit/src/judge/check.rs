//! Judges what an output says.

use finalist_maze_core::{Fault as Broken, Maze, Point, RouteError, Solver, Turn};
use finalist_maze_parser::NamedMaze;
use finalist_maze_parser::output::{NO_ROUTE, after_name, answer};
use finalist_problem::{Asked, Fault, FaultKind};
use finalist_syntax::{quoted, visible};
use finalist_words::{Phrase, later, say};

use crate::{words, write_judge};

/// A name is looked for among the mazes that follow so many without an answer.
const MOST_SKIPPED: usize = 20;

/// A route, or the claim that there is none.
pub type Answer = Option<Vec<Point>>;

/// The answers in `output` as far as they can be read, and why no more can.
pub fn read(cases: &[NamedMaze], mut output: &[u8]) -> (Vec<Answer>, Option<Fault>) {
    let mut answers = Vec::new();
    for asked in Asked::all(cases) {
        match read_one(&asked, output) {
            Ok((answer, rest)) => {
                answers.push(answer);
                output = rest;
            }
            Err(fault) => return (answers, Some(fault)),
        }
    }
    (answers, Fault::leftover(cases.len(), output))
}

fn read_one<'o>(
    asked: &Asked<'_, NamedMaze>,
    output: &'o [u8],
) -> Result<(Answer, &'o [u8]), Fault> {
    let unreadable = |expected: Phrase, found| {
        Fault::unreadable(asked.number, expected, found).at(output, found)
    };
    let (name, next_name) = (&asked.case.name, asked.next.map_or(&[][..], |next| &next.name));
    let after_name =
        after_name(output, name).ok_or_else(|| match starts_next(output, next_name) {
            true => Fault::missing(asked.number, output),
            false => unreadable(later!("expected-name", name = quoted(name)), output),
        })?;
    let (answer, rest) = answer(after_name, next_name)
        .ok_or_else(|| unreadable(later!("expected-route", none = NO_ROUTE), after_name))?;
    if let Some((own, rest)) =
        answer.as_ref().and_then(|route| without_the_next_route(asked, route, after_name, rest))
    {
        return Ok((Some(own.into()), rest));
    }
    match rest.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii() {
        [b'(', ..] if answer.is_some() => Err(unreadable(later!("expected-point"), rest)),
        [_, ..] if answer.is_none() && !starts_next(rest, next_name) => {
            Err(unreadable(later!("expected-no-more", none = NO_ROUTE), after_name))
        }
        _ => Ok((answer, rest)),
    }
}

/// If the next maze's name is missing, its route reads as more of this `route`. Gives this maze's
/// own part, and what follows that in `text`, from which the route was read up to `rest`.
fn without_the_next_route<'r, 'o>(
    asked: &Asked<'_, NamedMaze>,
    route: &'r [Point],
    text: &'o [u8],
    rest: &[u8],
) -> Option<(&'r [Point], &'o [u8])> {
    let next = asked.next.filter(|next| !starts_next(rest, &next.name))?;
    let seam = [asked.case.maze.goal(), next.maze.entrance()];
    let count = 1 + route.windows(2).position(|pair| pair == seam)?;
    let start = (0..text.len()).filter(|&at| text[at] == b'(').nth(count)?;
    let end = text[..start].trim_ascii_end().len();
    text[end..start].contains(&b'\n').then(|| (&route[..count], &text[end..]))
}

/// Whether the next maze's name follows, which on the same line is only a fault of layout.
fn starts_next(rest: &[u8], next_name: &[u8]) -> bool {
    !next_name.is_empty() && after_name(rest, next_name).is_some()
}

pub fn answer_starts(cases: &[NamedMaze], lines: &[&[u8]]) -> Vec<(usize, usize)> {
    let mut unanswered = 0;
    let start = |(at, line): (usize, &&[u8])| {
        let mut near = cases[unanswered..].iter().take(MOST_SKIPPED + 1);
        let is_whole = |rest: &[u8]| rest.trim_ascii().is_empty() || answer(rest, b"").is_some();
        unanswered +=
            1 + near.position(|case| after_name(line, &case.name).is_some_and(is_whole))?;
        Some((unanswered - 1, at))
    };
    lines.iter().enumerate().filter_map(start).collect()
}

pub fn case<'o>(
    solver: &mut Solver,
    asked: &Asked<'_, NamedMaze>,
    output: &'o [u8],
    exact: Option<&[u8]>,
) -> Result<(Vec<u8>, &'o [u8]), Fault> {
    let wanted = exact.and_then(|exact| read_one(asked, exact).ok()?.0);
    let (number, NamedMaze { name, maze }) = (asked.number, asked.case);
    let named = |mut fault: Fault| {
        fault.name = Some(visible(name));
        fault
    };
    let (answer, rest) = read_one(asked, output).map_err(named)?;
    let placed = |fault: Fault| {
        let route = after_name(output, name).unwrap_or(output);
        let mut points = (0..route.len() - rest.len()).filter(|&at| route[at] == b'(');
        let point = fault.step.and_then(|step| points.nth(step));
        named(fault.at(output, &route[point.unwrap_or(0)..]))
    };
    judge(number, maze, &answer, &solver.shortest_route(maze)).map_err(placed)?;
    if let Some((route, wanted)) = answer.as_ref().zip(wanted) {
        compare(number, route, &wanted).map_err(placed)?;
    }
    asked.ensure_nothing_follows(output, rest).map_err(named)?;
    let mut text = Vec::new();
    write_judge(name, answer.as_deref(), &mut text);
    Ok((text, rest))
}

fn judge(number: usize, maze: &Maze, answer: &Answer, shortest: &Answer) -> Result<(), Fault> {
    let Some(route) = answer else {
        let missed =
            |route: &Vec<Point>| later!("check-missed", none = NO_ROUTE, moves = route.len() - 1);
        return shortest.as_ref().map_or(Ok(()), |route| {
            Err(Fault::new(number, FaultKind::WrongResult, missed(route)))
        });
    };
    if let Err(error) = maze.replay(route) {
        let error_told = Phrase::new(move || broken_rule(&error));
        let message = if shortest.is_none() {
            later!("check-no-route", error = error_told)
        } else {
            error_told
        };
        let mut fault = Fault::new(number, FaultKind::Illegal, message);
        fault.step = Some(error.step);
        return Err(fault);
    }
    match shortest.as_ref().filter(|shortest| shortest.len() < route.len()) {
        Some(shortest) => {
            let message = later!("check-long", moves = route.len() - 1, best = shortest.len() - 1);
            Err(Fault::new(number, FaultKind::WrongResult, message))
        }
        None => Ok(()),
    }
}

/// As `error` displays, but in the language that is spoken.
fn broken_rule(error: &RouteError) -> String {
    let step = error.step;
    match error.fault {
        Broken::NoStep => say!("check-no-step"),
        Broken::WrongStart { start, entrance } => say!("check-start", start, entrance),
        Broken::WrongFirstStep { taken, required } => {
            let [taken, required] = [taken, required].map(words::heading);
            say!("check-first-step", taken, required)
        }
        Broken::Jump { from, to } => say!("check-jump", step, from, to),
        Broken::UTurn { at } => say!("check-u-turn", step, point = at.point),
        Broken::Forbidden { at, turn, sign } => {
            let heading = words::heading(at.heading);
            let sign = match Vec::from_iter(sign.turns().map(Turn::letter))[..] {
                [] => say!("check-sign-missing", heading),
                [only] => say!("check-sign-of-one", heading, only),
                [one, other, ..] => say!("check-sign-of-two", heading, one, other),
            };
            let id = if turn == Turn::Forward { "check-goes" } else { "check-turns" };
            say!(id, step, turn = words::turn(turn), point = at.point, sign)
        }
        Broken::WrongEnd { end, goal } => say!("check-end", end, goal),
    }
}

fn compare(number: usize, route: &[Point], wanted: &[Point]) -> Result<(), Fault> {
    let Some((step, (found, wanted))) =
        route.iter().zip(wanted).enumerate().find(|(_, (a, b))| a != b)
    else {
        return Ok(());
    };
    let message = later!("check-other", step, found = *found, wanted = *wanted);
    let mut fault = Fault::new(number, FaultKind::OtherChoice, message);
    fault.step = Some(step);
    Err(fault)
}

#[cfg(test)]
mod tests {
    use finalist_problem::Problem;

    use super::*;
    use crate::Mazes;

    #[test]
    fn a_broken_rule_is_told_in_the_words_of_the_core() {
        let cases = Vec::from_iter(Mazes::KINDS[0].cases(1).take(300));
        let routes = Vec::from_iter(cases.iter().filter_map(|case| case.maze.shortest_route()));
        let mut kinds = std::collections::HashSet::new();
        for (case, route) in
            cases.iter().flat_map(|case| routes.iter().map(move |route| (case, route)))
        {
            let Err(error) = case.maze.replay(route) else { continue };
            assert_eq!(broken_rule(&error), error.to_string());
            kinds.insert(std::mem::discriminant(&error.fault));
        }
        assert!(kinds.len() >= 4, "{kinds:?}");
    }
}
