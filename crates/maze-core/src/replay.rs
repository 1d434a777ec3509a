use std::fmt;

use crate::{Arrival, Heading, Maze, Point, Sign, Turn};

impl Maze {
    /// Walks `route`, which lists the points from the entrance to the goal, by the rules.
    /// Returns the arrival after each step. The route need not be a shortest one.
    ///
    /// ```
    /// use finalist_maze_core::{Heading, Maze, Point, Turn};
    ///
    /// let at = |row, col| Point::new(row, col).expect("on the grid");
    /// let mut maze = Maze::new(at(2, 1), Heading::East, at(1, 2));
    /// maze.allow(at(2, 2), Heading::East, Turn::Forward);
    ///
    /// let error = maze.replay(&[at(2, 1), at(2, 2), at(1, 2)]).unwrap_err();
    /// assert_eq!(
    ///     error.to_string(),
    ///     "step 2 turns left at (2,2), where the sign for heading east allows only F",
    /// );
    /// ```
    pub fn replay(&self, route: &[Point]) -> Result<Vec<Arrival>, RouteError> {
        let error = |step, fault| RouteError { step, fault };
        match route.first() {
            None => return Err(error(0, Fault::NoStep)),
            Some(&start) if start != self.entrance() => {
                return Err(error(0, Fault::WrongStart { start, entrance: self.entrance() }));
            }
            Some(_) => {}
        }
        let mut arrivals: Vec<Arrival> = Vec::new();
        for (step, &to) in route.iter().enumerate().skip(1) {
            let arrival = self.step_to(arrivals.last().copied(), to);
            arrivals.push(arrival.map_err(|fault| error(step, fault))?);
        }
        match arrivals.last() {
            None => Err(error(0, Fault::NoStep)),
            Some(last) if last.point != self.goal() => {
                Err(error(arrivals.len(), Fault::WrongEnd { end: last.point, goal: self.goal() }))
            }
            Some(_) => Ok(arrivals),
        }
    }

    fn step_to(&self, previous: Option<Arrival>, to: Point) -> Result<Arrival, Fault> {
        let from = previous.map_or(self.entrance(), |arrival| arrival.point);
        let heading = from.heading_to(to).ok_or(Fault::Jump { from, to })?;
        match previous {
            None if heading != self.first_heading() => {
                return Err(Fault::WrongFirstStep {
                    taken: heading,
                    required: self.first_heading(),
                });
            }
            None => {}
            Some(at) => {
                let turn = at.heading.turn_to(heading).ok_or(Fault::UTurn { at })?;
                let sign = self.sign(at);
                if !sign.allows(turn) {
                    return Err(Fault::Forbidden { at, turn, sign });
                }
            }
        }
        Ok(Arrival { point: to, heading })
    }
}

/// Where and why a route breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RouteError {
    /// The index in the route of the point at fault. Step 1 leads from the entrance to point 1.
    pub step: usize,
    /// The rule that is broken.
    pub fault: Fault,
}

/// A way to break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants' docs cover their fields")]
pub enum Fault {
    /// The route has fewer than two points. Even an entrance that is the goal must be left.
    NoStep,
    /// The route's `start` is not the `entrance`.
    WrongStart { start: Point, entrance: Point },
    /// The heading `taken` from the entrance is not the `required` one.
    WrongFirstStep { taken: Heading, required: Heading },
    /// The points `from` and `to` are not neighbours.
    Jump { from: Point, to: Point },
    /// The walker goes back the way it came `at` an intersection.
    UTurn { at: Arrival },
    /// The walker takes a `turn` that the `sign` does not allow `at` an intersection.
    Forbidden { at: Arrival, turn: Turn, sign: Sign },
    /// The route's `end` is not the `goal`.
    WrongEnd { end: Point, goal: Point },
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.step;
        match self.fault {
            Fault::NoStep => {
                f.write_str("the route takes no step, but the walker must leave the entrance")
            }
            Fault::WrongStart { start, entrance } => {
                write!(f, "the route starts at {start}, not at the entrance {entrance}")
            }
            Fault::WrongFirstStep { taken, required } => {
                write!(
                    f,
                    "step 1 goes {taken}, but the walker must leave the entrance heading {required}"
                )
            }
            Fault::Jump { from, to } => {
                write!(f, "step {step} goes from {from} to {to}, which is not its neighbour")
            }
            Fault::UTurn { at } => write!(f, "step {step} makes a U-turn at {}", at.point),
            Fault::Forbidden { at: Arrival { point, heading }, turn, sign } => {
                let verb = if turn == Turn::Forward { "goes" } else { "turns" };
                write!(f, "step {step} {verb} {turn} at {point}, where ")?;
                let letters: Vec<String> = sign.turns().map(|turn| turn.letter().into()).collect();
                match letters.join(" and ").as_str() {
                    "" => write!(f, "there is no sign for heading {heading}"),
                    allowed => write!(f, "the sign for heading {heading} allows only {allowed}"),
                }
            }
            Fault::WrongEnd { end, goal } => {
                write!(f, "the route ends at {end}, not at the goal {goal}")
            }
        }
    }
}

impl std::error::Error for RouteError {}
