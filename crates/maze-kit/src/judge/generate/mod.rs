//! The kinds of test data.

pub mod build;
mod varied;

use finalist_maze_core::{Arrival, Exploration, Heading, Maze, Point, Signs, Turn};
use finalist_maze_parser::{JUDGE_NAME_LEN, JUDGE_SIDE, NamedMaze};
use finalist_problem::{Kind, Rng};
use finalist_words::message;

use self::build::{area, in_far_corner, such_that, with_route_of};
pub use self::varied::VARIED;
use crate::case::{Area, keep_arrows, start};
use crate::judge::mistakes::rules::{self, Leaving};
use crate::judge::mistakes::searches::{self, Marking, Moment};

pub const KINDS: &[Kind<NamedMaze>] = &[
    Kind::new("tiny", message!("kind-tiny"), 20, |rng, index| {
        numbered(index, such_that(rng, 3, |_| true))
    }),
    Kind::new("first-step", message!("kind-first-step"), 8, |rng, index| {
        numbered(index, such_that(rng, 3, |maze| points(maze) == 2))
    }),
    Kind::new("no-route", message!("kind-no-route"), 8, |rng, index| {
        numbered(
            index,
            such_that(rng, 4, |maze| {
                points(maze) == 0
                    && rules::any_first_step(Leaving::AnyWay, maze).shortest().is_some()
            }),
        )
    }),
    Kind::new("entrance-is-goal", message!("kind-entrance-is-goal"), 8, |rng, index| {
        numbered(
            index,
            such_that(rng, 3, |maze| {
                maze.entrance() == maze.goal() && (points(maze) == 0) == (index % 4 == 3)
            }),
        )
    }),
    Kind::new("entrance-sign", message!("kind-entrance-sign"), 8, |rng, index| {
        numbered(
            index,
            such_that(rng, 3, |maze| {
                points(maze) > 2
                    && maze
                        .sign(start(maze))
                        .turns()
                        .next()
                        .is_some_and(|turn| turn != Turn::Forward)
            }),
        )
    }),
    Kind::new("turns", message!("kind-turns"), 8, |rng, index| {
        numbered(
            index,
            such_that(rng, 4, |maze| {
                [Turn::Left, Turn::Right]
                    .iter()
                    .all(|turn| steps(maze).iter().any(|step| step.1 == *turn))
            }),
        )
    }),
    Kind::new("revisit", message!("kind-revisit"), 8, |rng, index| {
        numbered(index, such_that(rng, 4, needs_a_second_pass))
    }),
    Kind::new("through-entrance", message!("kind-through-entrance"), 8, |rng, index| {
        numbered(
            index,
            such_that(rng, 4, |maze| {
                passes_entrance(maze, |heading| {
                    (heading == maze.first_heading()) == (index % 2 == 0)
                })
            }),
        )
    }),
    Kind::new("loop", message!("kind-loop"), 8, |rng, index| {
        numbered(
            index,
            such_that(rng, 4, |maze| {
                if index % 2 == 0 {
                    loops_early(maze)
                } else {
                    passes_entrance(maze, |heading| heading == maze.first_heading())
                }
            }),
        )
    }),
    Kind::new("ties", message!("kind-ties"), 12, |rng, index| {
        numbered(
            index,
            such_that(rng, 5, |maze| Exploration::new(maze).shortest_route_count() > Some(1)),
        )
    }),
    Kind::new("detour", message!("kind-detour"), 30, |rng, index| {
        numbered(
            index,
            such_that(rng, 5, |maze| {
                has_a_detour(maze)
                    && (index > 0
                        || searches::depth_first(maze)
                            .all(|answer| !rules::is_right(maze, &answer)))
            }),
        )
    }),
    Kind::new("leftovers", message!("kind-leftovers"), 8, |rng, index| {
        numbered(
            index,
            if index % 2 == 0 {
                build::random(rng, Area::at_origin(3, 3), 80)
            } else {
                such_that(rng, 3, |maze| points(maze) == 0)
            },
        )
    }),
    Kind::new("names", message!("kind-names"), 8, |rng, index| NamedMaze {
        name: name(rng, index),
        maze: such_that(rng, 2, |_| true),
    }),
    Kind::new("points-10", message!("kind-points-10"), 4, |rng, index| {
        numbered(index, with_route_of(rng, 10))
    }),
    Kind::new("points-11", message!("kind-points-11"), 4, |rng, index| {
        numbered(index, with_route_of(rng, 11))
    }),
    Kind::new("points-20", message!("kind-points-20"), 4, |rng, index| {
        numbered(index, with_route_of(rng, 20))
    }),
    Kind::new("every-length", message!("kind-every-length"), 100, |rng, index| {
        numbered(index, with_route_of(rng, 2 + index % 100))
    }),
    Kind::new("three-arrows", message!("kind-three-arrows"), 20, |rng, index| {
        numbered(
            index,
            such_that(rng, 5, |maze| {
                steps(maze).iter().any(|(at, _)| maze.sign(*at).turns().count() == 3)
            }),
        )
    }),
    Kind::new("far-corner", message!("kind-far-corner"), 12, |rng, index| {
        numbered(index, far_corner(rng))
    }),
    Kind::new("long", message!("kind-long"), 6, |rng, index| {
        let points = if index == 0 { 270 } else { rng.within(130..=270) };
        numbered(index, with_route_of(rng, points))
    }),
    Kind::new("full", message!("kind-full"), 8, |rng, index| {
        numbered(index, full(rng, index % 2 == 1))
    }),
    Kind::new("random", message!("kind-random"), 100, |rng, index| {
        let (area, density) = (area(rng, 14), rng.within(25..=80));
        numbered(
            index,
            build::random(
                rng,
                Area::at_origin(area.rows.min(JUDGE_SIDE), area.cols.min(JUDGE_SIDE)),
                density,
            ),
        )
    }),
    Kind::new("many", message!("kind-many"), 2000, |rng, index| {
        numbered(index, such_that(rng, 4, |_| true))
    }),
];

/// As many mazes as the statement allows, each with every arrow but those that lead to its goal.
pub const HEAVIEST: Kind<NamedMaze> =
    Kind::new("heaviest", message!("kind-full"), MOST_MAZES, |rng, index| {
        numbered(index, full(rng, true))
    });

/// The statement's limit for one file.
pub const MOST_MAZES: usize = 2000;

fn numbered(index: usize, maze: Maze) -> NamedMaze {
    NamedMaze { name: format!("Maze{}", index + 1).into_bytes(), maze }
}

/// The number of points of the shortest route, or 0.
fn points(maze: &Maze) -> usize {
    maze.shortest_route().map_or(0, |route| route.len())
}

/// The arrows that the shortest route follows.
fn steps(maze: &Maze) -> Vec<(Arrival, Turn)> {
    let arrivals =
        maze.shortest_route().and_then(|route| maze.replay(&route).ok()).unwrap_or_default();
    arrivals
        .windows(2)
        .filter_map(|pair| Some((pair[0], pair[0].heading.turn_to(pair[1].heading)?)))
        .collect()
}

fn needs_a_second_pass(maze: &Maze) -> bool {
    let steps = steps(maze);
    let passes = |point: Point| steps.iter().filter(|(at, _)| at.point == point).count();
    let marking = Marking { moment: Moment::Finding, has_entrance: false };
    steps.iter().any(|(at, _)| passes(at.point) > 1)
        && searches::marking_intersections(marking, maze).all(|answer| answer.is_none())
}

// Few random mazes pass these two, so the cheapest tests come first.

fn loops_early(maze: &Maze) -> bool {
    let comes_back_before = |length| {
        Exploration::new(maze).moves_to(start(maze)).is_some_and(|moves| moves + 2 < length)
    };
    maze.sign(start(maze)).allows(Turn::Forward)
        && can_come_back(maze, maze.first_heading())
        && Some(points(maze)).is_some_and(|length| length > 6 && comes_back_before(length))
}

/// Whether the route arrives at the entrance on a `wanted` heading, and walks on.
fn passes_entrance(maze: &Maze, wanted: impl Fn(Heading) -> bool) -> bool {
    let is_such = |pair: &[Point]| {
        pair[1] == maze.entrance() && pair[0].heading_to(pair[1]).is_some_and(&wanted)
    };
    Heading::ALL.into_iter().any(|heading| wanted(heading) && can_come_back(maze, heading))
        && maze
            .shortest_route()
            .is_some_and(|route| route[..route.len() - 1].windows(2).any(is_such))
}

/// False if a walker surely cannot arrive at the entrance on this `heading`.
fn can_come_back(maze: &Maze, heading: Heading) -> bool {
    maze.entrance().step(heading.reversed()).is_some_and(|point| maze.signs(point) != Signs::NONE)
}

fn has_a_detour(maze: &Maze) -> bool {
    let is_avoidable = |step: &(Arrival, Turn)| {
        points(&keep_arrows(maze, |at, turn| (at, turn) != *step)) > points(maze)
    };
    steps(maze).iter().take(3).any(is_avoidable)
}

fn far_corner(rng: &mut Rng) -> Maze {
    loop {
        let area = in_far_corner(area(rng, 4));
        let maze = build::random(rng, area, 50);
        let touches = |coordinate: fn(Point) -> u16| {
            steps(&maze).iter().any(|(at, _)| coordinate(at.point) == JUDGE_SIDE)
        };
        if touches(Point::row) && touches(Point::col) {
            return maze;
        }
    }
}

fn full(rng: &mut Rng, walled: bool) -> Maze {
    let maze = build::random(rng, Area::JUDGE, 100);
    keep_arrows(&maze, |at, turn| {
        !walled || at.after(turn).is_none_or(|next| next.point != maze.goal())
    })
}

fn name(rng: &mut Rng, index: usize) -> Vec<u8> {
    const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    let (prefix, letters, length): (&[u8], &[u8], _) = match index % 8 {
        0 | 7 => (b"", LETTERS, JUDGE_NAME_LEN),
        1 => (b"", &LETTERS[..4], 1),
        2 => (b"", &LETTERS[53..], 2),
        3 => (b"E", &LETTERS[26..], 4),
        4 => (b"end", LETTERS, 1),
        5 => (b"END", LETTERS, 4),
        _ => (b"THEEND", LETTERS, 0),
    };
    prefix.iter().copied().chain((0..length).map(|_| rng.pick(letters))).collect()
}
