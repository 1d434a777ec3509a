//! The explanation in words.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use finalist_maze_core::{Arrival, Point};
use finalist_syntax::visible;
use finalist_typeset::paragraph;
use finalist_words::say;

use super::grid::grid;
use super::{Approach, Explanation};
use crate::words;

const MOST_DRAWN: u16 = 20;
const MOST_LISTED: usize = 100;

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let maze = self.maze();
        writeln!(
            f,
            "{}",
            say!("explain-case", number = self.number, name = visible(&self.case.name))
        )?;
        writeln!(
            f,
            "{}\n",
            say!(
                "explain-ends",
                entrance = maze.entrance(),
                heading = words::heading(maze.first_heading()),
                goal = maze.goal()
            )
        )?;
        if self.area.rows.max(self.area.cols) <= MOST_DRAWN {
            let (walked, key) = match self.steps.as_slice() {
                [] => (self.reachable().collect(), say!("explain-key-reachable")),
                steps => (steps.iter().map(|step| step.to).collect(), say!("explain-key-route")),
            };
            writeln!(f, "{}", grid(maze, self.area, &walked))?;
            writeln!(f, "{}", paragraph(0, &key))?;
        } else {
            writeln!(f, "{}\n", say!("explain-no-grid", most = MOST_DRAWN))?;
        }
        if self.steps.is_empty() { self.no_route(f) } else { self.route(f) }
    }
}

impl Explanation<'_> {
    fn route(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let moves = self.steps.len();
        f.write_str(&paragraph(
            0,
            &match self.exploration.shortest_route_count() {
                Some(1) => say!("explain-one-route", moves),
                Some(routes) => say!("explain-routes", routes, moves),
                None => say!("explain-countless-routes", moves),
            },
        ))?;
        for (number, step) in (1..).zip(&self.steps) {
            let (from, to, heading) = (step.from, step.to.point, words::heading(step.to.heading));
            write!(f, "{number:>5}. ")?;
            let Some((sign, turn)) = step.choice else {
                writeln!(f, "{}", say!("explain-leave", point = from.point, heading, to))?;
                continue;
            };
            let (sign, turn) = (format!("{}{sign}", from.heading.letter()), words::turn(turn));
            writeln!(f, "{}", say!("explain-step", point = from.point, sign, turn, heading, to))?;
        }
        let revisits = self.revisits();
        if revisits.is_empty() {
            return writeln!(f, "\n{}", say!("explain-no-revisit"));
        }
        writeln!(f, "\n{}", say!("explain-revisits", points = revisits.len()))?;
        list(
            f,
            revisits.into_iter().map(|(point, visits)| {
                let visit = |(moves, heading)| match moves {
                    0 => say!("explain-visit-start"),
                    _ => say!("explain-visit", heading = words::heading(heading), moves),
                };
                say!(
                    "explain-revisit",
                    point,
                    visits = joined("explain-and", visits.into_iter().map(visit))
                )
            }),
        )
    }

    fn no_route(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut reached = BTreeMap::<Point, Vec<Arrival>>::new();
        self.reachable().for_each(|at| reached.entry(at.point).or_default().push(at));
        if reached.is_empty() {
            return writeln!(f, "{}", say!("explain-off-grid"));
        }
        writeln!(f, "{}", say!("explain-no-route", points = reached.len()))?;
        list(
            f,
            reached.into_iter().map(|(point, arrivals)| {
                let way = |at: Arrival| match self
                    .maze()
                    .moves(at)
                    .any(|(_, next)| self.area.contains(next.point))
                {
                    true => words::heading(at.heading),
                    false => say!("explain-dead-end", heading = words::heading(at.heading)),
                };
                say!(
                    "explain-reached",
                    point,
                    headings = joined("explain-or", arrivals.into_iter().map(way))
                )
            }),
        )?;
        writeln!(f, "\n{}", say!("explain-approaches"))?;
        list(
            f,
            self.approaches().map(|Approach { from, heading, needs }| {
                let why = match needs.as_slice() {
                    [] => say!("explain-no-sign"),
                    needs => {
                        say!(
                            "explain-never-arrives",
                            headings =
                                joined("explain-or", needs.iter().copied().map(words::heading))
                        )
                    }
                };
                say!("explain-approach", heading = words::heading(heading), from, why)
            }),
        )
    }
}

/// The `items` in a sentence, with the message `id` before the last.
fn joined(id: &str, items: impl Iterator<Item = String>) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    let others = items.into_iter().reduce(|others, last| say!("explain-comma", others, last));
    others.map_or(last.clone(), |others| say!(id, others, last))
}

fn list(f: &mut Formatter<'_>, mut items: impl Iterator<Item = String>) -> fmt::Result {
    items.by_ref().take(MOST_LISTED).try_for_each(|item| f.write_str(&paragraph(4, &item)))?;
    match items.count() {
        0 => Ok(()),
        more => writeln!(f, "    {}", say!("explain-more", more)),
    }
}
