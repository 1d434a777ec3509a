//! What can be said of a maze, its search and its route.

use std::collections::BTreeSet;

use finalist_maze_core::Heading::{East, North, South, West};
use finalist_maze_core::Turn::{Forward, Left, Right};
use finalist_maze_core::{Arrival, Heading, Point, Signs, Turn};
use finalist_maze_parser::{JUDGE_SIDE, NamedMaze};
use finalist_problem::clues::Fact;

use super::search::Search;
use crate::case::{Area, start};

pub fn facts(NamedMaze { name, maze }: &NamedMaze) -> Vec<Fact> {
    let search = Search::new(maze);
    let (entrance, goal, first) = (maze.entrance(), maze.goal(), maze.first_arrival());
    let route = search.exploration.shortest_route().unwrap_or_default();
    let (points, has_route) = (route.len(), !route.is_empty());
    let passed = route.get(1..points.saturating_sub(1)).unwrap_or_default();
    let (flag, amount) = (Fact::flag, Fact::amount);
    let signs = || maze.intersections().flat_map(|(_, signs)| signs.iter());
    let takes = |heading: Heading, turn: Turn| {
        search.needs(|step| step.at.heading == heading && step.turn == turn)
    };
    let heads = |heading: Heading| {
        has_route && maze.first_heading() == heading
            || search.needs(|step| step.next.heading == heading)
    };
    let ends = |heading| search.needs(|step| step.next == Arrival { point: goal, heading });
    let most = |of: fn(Point) -> u16, points: &[Point]| {
        points.iter().map(|&point| usize::from(of(point))).max().unwrap_or(0)
    };
    let mentioned: Vec<Point> =
        maze.intersections().map(|(point, _)| point).chain([entrance, goal]).collect();
    let is_unsigned = |point: Point| maze.signs(point).iter().next().is_none();
    let signed = &mentioned[..mentioned.len() - 2];
    let is_past_signs = |point: Point| {
        usize::from(point.row()) > most(Point::row, signed)
            || usize::from(point.col()) > most(Point::col, signed)
    };
    // One fact to a line reads best.
    #[rustfmt::skip]
    let facts = vec![
        flag("fact-no-route", !has_route),
        flag("fact-route", has_route),
        flag("fact-route-needs-sign", points > 2),
        flag("fact-entrance-goal", entrance == goal).corner(),
        flag("fact-first-step-reaches-goal", points == 2).corner(),
        flag("fact-route-passes-entrance-again", search.needs(|step| step.at.point == entrance)),
        flag("fact-route-passes-start", search.needs(|step| step.at == start(maze))).corner(),
        flag("fact-route-passes-intersection-twice", passed.iter().chain([&entrance]).collect::<BTreeSet<_>>().len() <= passed.len()),
        flag("fact-search-repeats-first-step", search.finds(|next| Some(next) == first)).corner(),
        flag("fact-search-repeats-entrance", search.finds(|next| next.point == entrance)),
        flag("fact-search-repeats-start", search.finds(|next| next == start(maze))),
        flag("fact-search-has-cycle", search.has_cycle()),
        flag("fact-search-reaches-state-in-two-ways", search.steps.len() >= search.found()),
        flag("fact-search-meets-heading-with-no-sign", search.expands(|at| maze.sign(at).turns().next().is_none())),
        flag("fact-search-meets-intersection-with-no-signs", search.expands(|at| is_unsigned(at.point))),
        flag("fact-several-shortest-routes", search.exploration.shortest_route_count() > Some(1)),
        flag("fact-last-line-full", has_route && points % 10 == 0),
        amount("fact-route-points", points).corner_from(82),
        amount("fact-name-length", name.len()).corner_from(20),
        flag("fact-name-starts-with-end", name.starts_with(b"END")).corner(),
        flag("fact-name-has-end-in-it", name.windows(3).any(|part| part == b"END")).corner(),
        flag("fact-name-is-small-end", name == b"end"),
        flag("fact-name-starts-with-small-end", name.starts_with(b"end")).corner(),
        flag("fact-name-starts-with-e", name.starts_with(b"E")),
        flag("fact-name-starts-with-digit", name.first().is_some_and(u8::is_ascii_digit)).corner(),
        flag("fact-name-starts-with-small-letter", name.first().is_some_and(u8::is_ascii_lowercase)),
        flag("fact-name-has-digit", name.iter().any(u8::is_ascii_digit)),
        flag("fact-no-signs", signs().next().is_none()),
        amount("fact-sign-lines", maze.intersections().count()),
        amount("fact-most-arrows", signs().map(|(_, sign)| sign.turns().count()).max().unwrap_or(0)),
        amount("fact-most-signs", maze.intersections().map(|(_, signs)| signs.iter().count()).max().unwrap_or(0)),
        amount("fact-longest-line", maze.intersections().map(|(_, signs)| line_length(signs)).max().unwrap_or(0)),
        amount("fact-states", search.found()),
        flag("fact-route-turns-left", search.needs(|step| step.turn == Left)),
        flag("fact-route-turns-right", search.needs(|step| step.turn == Right)),
        flag("fact-route-follows-f", search.needs(|step| step.turn == Forward)),
        flag("fact-route-turns", search.needs(|step| step.turn != Forward)),
        flag("fact-route-heads-north", heads(North)),
        flag("fact-route-heads-east", heads(East)),
        flag("fact-route-heads-south", heads(South)),
        flag("fact-route-heads-west", heads(West)),
        flag("fact-route-heads-north-or-south", heads(North) || heads(South)),
        flag("fact-route-heads-east-or-west", heads(East) || heads(West)),
        flag("fact-route-reads-sign-for-north", search.needs(|step| step.at.heading == North)),
        flag("fact-route-reads-sign-for-east", search.needs(|step| step.at.heading == East)),
        flag("fact-route-reads-sign-for-south", search.needs(|step| step.at.heading == South)),
        flag("fact-route-reads-sign-for-west", search.needs(|step| step.at.heading == West)),
        flag("fact-first-step-goes-north", maze.first_heading() == North),
        flag("fact-first-step-goes-east", maze.first_heading() == East),
        flag("fact-first-step-goes-south", maze.first_heading() == South),
        flag("fact-first-step-goes-west", maze.first_heading() == West),
        flag("fact-left-from-north", takes(North, Left)),
        flag("fact-left-from-east", takes(East, Left)),
        flag("fact-left-from-south", takes(South, Left)),
        flag("fact-left-from-west", takes(West, Left)),
        flag("fact-right-from-north", takes(North, Right)),
        flag("fact-right-from-east", takes(East, Right)),
        flag("fact-right-from-south", takes(South, Right)),
        flag("fact-right-from-west", takes(West, Right)),
        flag("fact-ends-north", ends(North)),
        flag("fact-ends-east", ends(East)),
        flag("fact-ends-south", ends(South)),
        flag("fact-ends-west", ends(West)),
        flag("fact-route-needs-row-1", search.enters(|point| point.row() == 1)),
        flag("fact-route-needs-column-1", search.enters(|point| point.col() == 1)),
        flag("fact-route-needs-row-1-or-column-1", search.enters(|point| is_on(point, 1))),
        flag("fact-route-needs-row-9", search.enters(|point| point.row() == JUDGE_SIDE)),
        flag("fact-route-needs-column-9", search.enters(|point| point.col() == JUDGE_SIDE)),
        flag("fact-route-needs-row-9-or-column-9", search.enters(|point| is_on(point, JUDGE_SIDE))),
        flag("fact-led-into-row-9", search.needs(|step| step.next.point.row() == JUDGE_SIDE)),
        flag("fact-led-into-column-9", search.needs(|step| step.next.point.col() == JUDGE_SIDE)),
        flag("fact-led-into-9", search.needs(|step| is_on(step.next.point, JUDGE_SIDE))),
        flag("fact-led-into-1", search.needs(|step| is_on(step.next.point, 1))),
        amount("fact-highest-row", most(Point::row, &mentioned)).corner_from(10),
        amount("fact-highest-column", most(Point::col, &mentioned)).corner_from(10),
        amount("fact-highest-row-or-column", most(|point| point.row().max(point.col()), &mentioned)),
        flag("fact-first-arrow", search.needs(|step| step.arrow(maze)[0] == 0)),
        flag("fact-later-arrow", search.needs(|step| step.arrow(maze)[0] > 0)),
        flag("fact-third-arrow", search.needs(|step| step.arrow(maze)[0] == 2)),
        flag("fact-last-arrow", search.needs(|step| step.arrow(maze)[1] == 0)),
        flag("fact-earlier-arrow", search.needs(|step| step.arrow(maze)[1] > 0)),
        flag("fact-first-sign", search.needs(|step| step.sign(maze)[0] == 0)),
        flag("fact-later-sign", search.needs(|step| step.sign(maze)[0] > 0)),
        flag("fact-fourth-sign", search.needs(|step| step.sign(maze)[0] == 3)),
        flag("fact-last-sign", search.needs(|step| step.sign(maze)[1] == 0)),
        flag("fact-earlier-sign", search.needs(|step| step.sign(maze)[1] > 0)),
        flag("fact-first-line", search.needs(|step| mentioned.first() == Some(&step.at.point))),
        flag("fact-last-line", search.needs(|step| mentioned.iter().nth_back(2) == Some(&step.at.point))),
        flag("fact-later-line", search.needs(|step| mentioned.first() != Some(&step.at.point))),
        flag("fact-earlier-line", search.needs(|step| mentioned.iter().nth_back(2) != Some(&step.at.point))),
        flag("fact-search-reads-l", search.steps.iter().any(|step| step.turn == Left)),
        flag("fact-search-reads-r", search.steps.iter().any(|step| step.turn == Right)),
        flag("fact-search-reads-f", search.steps.iter().any(|step| step.turn == Forward)),
        flag("fact-in-line-with-goal", search.expands(|at| at.point.row() == goal.row() || at.point.col() == goal.col())),
        flag("fact-in-line-with-entrance", passed.iter().skip(1).any(|point| point.row() == entrance.row() || point.col() == entrance.col())),
        flag("fact-goal-row-and-column-differ", goal.row() != goal.col()),
        flag("fact-entrance-row-and-column-differ", entrance.row() != entrance.col()),
        flag("fact-start-has-sign", maze.sign(start(maze)).turns().next().is_some()),
        flag("fact-start-lacks-f", !maze.sign(start(maze)).allows(Forward)),
        flag("fact-led-past-signs", search.needs(|step| is_past_signs(step.next.point))),
        flag("fact-goal-has-signs", !is_unsigned(goal)),
        flag("fact-goal-has-no-signs", is_unsigned(goal)),
        flag("fact-several-goal-headings", search.goal_headings() > 1),
        flag("fact-off-grid", !Area::JUDGE.holds(maze)).corner(),
    ];
    facts
}

/// The characters of an intersection's line on the judge's grid.
fn line_length(signs: Signs) -> usize {
    let written = signs.iter().map(|(_, sign)| " N".len() + sign.turns().count());
    "1 1 *".len() + written.sum::<usize>()
}

const fn is_on(point: Point, line: u16) -> bool {
    point.row() == line || point.col() == line
}
