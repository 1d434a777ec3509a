//! How a wrong route stands to the right one.

use finalist_maze_core::{Exploration, Fault, Maze, Point, Turn};
use finalist_maze_parser::{JUDGE_SIDE, NamedMaze};
use finalist_problem::clues::{Reading, Shape};

use super::read::{Pair, on_grid, route};
use crate::judge::mistakes::rules::is_right;
use crate::judge::mistakes::searches::depth_first_in_any_order;

pub fn shapes(cases: &[NamedMaze], readings: &[Reading]) -> Vec<Shape> {
    let (Some(NamedMaze { maze, .. }), [earlier @ .., reading]) = (cases.last(), readings) else {
        return Vec::new();
    };
    let said = route(reading);
    let right: Vec<Pair> = maze.shortest_route().into_iter().flatten().map(pair).collect();
    let (Some(&first), Some(&last)) = (said.first(), said.last()) else {
        return vec![Shape::new("shape-no-route")];
    };
    let (entrance, goal) = (pair(maze.entrance()), pair(maze.goal()));
    let first_step = Vec::from_iter(maze.first_arrival().map(|first| pair(first.point)));
    let is_mended = |parts: &[&[Pair]]| {
        on_grid(&parts.concat()).is_some_and(|route| is_right(maze, &Some(route)))
    };
    let each = |change: fn(Pair) -> Pair| {
        is_mended(&[&said.iter().copied().map(change).collect::<Vec<_>>()])
    };
    let backwards: Vec<Pair> = said.iter().copied().rev().collect();
    let but_last = &said[..said.len() - 1];
    let without = |every: usize| {
        let kept = right
            .iter()
            .enumerate()
            .filter(|(at, _)| at + 1 < every || !(at + 1 - every).is_multiple_of(10));
        let chunks = right.chunks(every).flat_map(|chunk| chunk.iter().take(every - 1));
        said.len() < right.len() && [kept.count(), chunks.count()].contains(&said.len())
    };
    let before = earlier.last().map(route).unwrap_or_default();
    let fault = on_grid(&said).map(|route| maze.replay(&route).err().map(|error| error.fault));
    let is = |wanted: fn(Fault) -> bool| fault.flatten().is_some_and(wanted);
    let stops = is(|fault| matches!(fault, Fault::WrongEnd { .. }));
    let is_short = said.len() < right.len();
    let is_depth_first = || depth_first_in_any_order(maze).any(|own| own == on_grid(&said));

    let shape = Shape::new;
    // One shape to a line reads best.
    #[rustfmt::skip]
    let shapes = [
        (shape("shape-backwards"), is_mended(&[&backwards])),
        (shape("shape-lacks-entrance"), is_mended(&[&[entrance], &said])),
        (shape("shape-lacks-goal"), is_mended(&[&said, &[goal]])),
        (shape("shape-lacks-second"), is_mended(&[&[first], &first_step, &said[1..]])),
        (shape("shape-lacks-first-two"), is_mended(&[&[entrance], &first_step, &said])),
        (shape("shape-lacks-ends"), is_mended(&[&[entrance], &said, &[goal]])),
        (shape("shape-backwards-without-entrance"), is_mended(&[&[entrance], &backwards])),
        (shape("shape-backwards-after-entrance"), is_mended(&[&[first], &backwards[..but_last.len()]])),
        (shape("shape-extra-first"), is_mended(&[&said[1..]])),
        (shape("shape-extra-last"), is_mended(&[but_last])),
        (shape("shape-wrong-first"), is_mended(&[&[entrance], &said[1..]])),
        (shape("shape-wrong-last"), is_mended(&[but_last, &[goal]])),
        (shape("shape-transposed"), each(|[row, col]| [col, row])),
        (shape("shape-from-zero"), each(|[row, col]| [row + 1, col + 1])),
        (shape("shape-one-too-high"), each(|[row, col]| [row - 1, col - 1])),
        (shape("shape-circles"), goes_round(&said)),
        (shape("shape-wrong-columns"), same(&said, &right, 0)),
        (shape("shape-wrong-rows"), same(&said, &right, 1)),
        (shape("shape-earlier-route"), before.len() > 1 && said.len() > before.len() && said.windows(before.len() - 1).any(|part| part == &before[1..])),
        (shape("shape-cut").with("points", said.len()), is_short && stops),
        (shape("shape-only-last").with("points", said.len()), is_short && is_mended(&[&right[..right.len() - said.len()], &said])),
        (shape("shape-lost-at-break"), without(10) || without(11)),
        (shape("shape-stops-in-row"), stops && last[0] == goal[0]),
        (shape("shape-stops-in-column"), stops && last[1] == goal[1]),
        (shape("shape-stops-in-line"), stops && (last[0] == goal[0] || last[1] == goal[1])),
        (shape("shape-goal-transposed"), stops && last == [goal[1], goal[0]]),
        (shape("shape-ends-elsewhere"), stops),
        (shape("shape-goes-past-goal"), fault == Some(None) && but_last.iter().skip(1).any(|&point| point == goal)),
        (shape("shape-slower-heading"), fault == Some(None) && is_shortest_for_its_heading(maze, &said) == Some(true)),
        (shape("shape-depth-first"), fault == Some(None) && is_depth_first()),
        (shape("shape-not-shortest"), fault == Some(None)),
        (shape("shape-wrong-first-step"), is(|fault| matches!(fault, Fault::WrongFirstStep { .. }))),
        (shape("shape-lacks-start"), is_short && right.ends_with(&said)),
        (shape("shape-lacks-middle"), is_short && first == entrance && right.ends_with(&said[1..])),
        (shape("shape-starts-elsewhere"), first != entrance),
        (shape("shape-u-turn"), is(|fault| matches!(fault, Fault::UTurn { .. }))),
        (shape("shape-forbidden-forward"), is(|fault| matches!(fault, Fault::Forbidden { turn: Turn::Forward, .. }))),
        (shape("shape-forbidden-left"), is(|fault| matches!(fault, Fault::Forbidden { turn: Turn::Left, .. }))),
        (shape("shape-forbidden-right"), is(|fault| matches!(fault, Fault::Forbidden { turn: Turn::Right, .. }))),
        (shape("shape-forbidden"), is(|fault| matches!(fault, Fault::Forbidden { .. }))),
        (shape("shape-repeats"), said.windows(2).any(|pair| pair[0] == pair[1])),
        (shape("shape-jumps"), is(|fault| matches!(fault, Fault::Jump { .. }))),
        (shape("shape-off-grid"), fault.is_none()),
        (shape("shape-false-route"), right.is_empty()),
    ];
    shapes.into_iter().filter_map(|(shape, holds)| holds.then_some(shape)).collect()
}

fn pair(point: Point) -> Pair {
    [point.row().into(), point.col().into()]
}

/// Whether no shorter route reaches the goal on the last heading of `route`, even through the goal.
fn is_shortest_for_its_heading(maze: &Maze, route: &[Pair]) -> Option<bool> {
    let arrivals = maze.replay(&on_grid(route)?).ok()?;
    let out_of_reach = Point::new(2 * JUDGE_SIDE, 2 * JUDGE_SIDE)?;
    let endless = maze.with_ends(maze.entrance(), maze.first_heading(), out_of_reach);
    Some(Exploration::new(&endless).moves_to(*arrivals.last()?)? == arrivals.len())
}

fn same(said: &[Pair], right: &[Pair], coordinate: usize) -> bool {
    said.iter().map(|pair| pair[coordinate]).eq(right.iter().map(|pair| pair[coordinate]))
}

/// Whether one step between two points is taken so often that it can be no detour.
fn goes_round(route: &[Pair]) -> bool {
    const LAPS: usize = 5;
    let middle = route.get(route.len() / 2..).and_then(|rest| rest.get(..2));
    let is_again = |step: &&[Pair]| Some(*step) == middle && step[0] != step[1];
    route.windows(2).filter(is_again).count() >= LAPS
}
