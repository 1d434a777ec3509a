//! A maze as an SVG picture.

mod overview;
mod streets;

use finalist_maze_core::{Arrival, Point};
use finalist_maze_parser::NamedMaze;
use finalist_problem::Fault;

use finalist_syntax::visible;
use finalist_typeset::{svg, svg_text, xml};
use finalist_words::say;

use crate::TooLarge;
use crate::case::Area;

// From Okabe and Ito's palette for colour-blind readers. No meaning rests on colour alone.
const ROUTE: &str = "#0072b2";
const FAULT: &str = "#d55e00";
const REACHED: &str = "#a9d8f3";
const FRONTIER: &str = "#e69f00";
const INK: &str = "#1a1a1a";
const FAINT: &str = "#666";

/// A larger maze has no room for its signs.
const MOST_LABELLED: u16 = 30;
const LEAST_WIDTH: i32 = 440;
const HEADER: i32 = 76;

/// What to show on a maze. The default shows nothing, which leaves a puzzle to solve.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Overlay {
    /// A walk from the entrance, whole or not.
    pub route: Vec<Point>,
    /// The index in `route` of the first point that breaks a rule. Nothing after it is drawn.
    pub fault: Option<usize>,
    /// Arrivals that a search has found.
    pub reached: Vec<Arrival>,
    /// Arrivals that it has only just found.
    pub frontier: Vec<Arrival>,
    /// Replaces the line under the name.
    pub caption: Option<String>,
}

impl Overlay {
    /// The shortest route of `case`.
    pub fn solution(case: &NamedMaze) -> Self {
        let route = case.maze.shortest_route().unwrap_or_default();
        let caption = match route.len() {
            0 => say!("draw-no-route"),
            points => say!("draw-route", moves = points - 1),
        };
        Self { route, caption: Some(caption), ..Self::default() }
    }

    /// The route that `output` gives for the case with this `number`, and `fault` if it is there.
    pub fn of_output(cases: &[NamedMaze], output: &[u8], number: usize, fault: &Fault) -> Self {
        let route = crate::judge::check::read(cases, output)
            .0
            .into_iter()
            .nth(number.wrapping_sub(1))
            .flatten();
        let caption =
            if route.is_some() { say!("draw-your-route") } else { say!("draw-not-your-route") };
        let fault = fault.step.filter(|_| fault.case == number);
        Self { route: route.unwrap_or_default(), fault, caption: Some(caption), ..Self::default() }
    }
}

/// Whether there is room to draw every sign.
pub(crate) fn fits_as_a_puzzle(case: &NamedMaze) -> Result<(), TooLarge> {
    match Area::around(&case.maze) {
        Area { rows, cols, .. } if rows.max(cols) <= MOST_LABELLED => Ok(()),
        Area { rows, cols, .. } => {
            Err(TooLarge(say!("draw-too-large", rows, cols, most = MOST_LABELLED)))
        }
    }
}

/// A standalone SVG. A maze larger than 30 by 30 becomes an overview of its route, and is
/// refused as a puzzle.
pub fn draw(case: &NamedMaze, overlay: &Overlay) -> Result<String, TooLarge> {
    let area = Area::around(&case.maze);
    let ([width, height], body) = match (fits_as_a_puzzle(case), &overlay.caption) {
        (Ok(()), _) => streets::draw(&case.maze, area, overlay),
        (Err(_), Some(_)) => overview::draw(&case.maze, area, &overlay.route),
        (Err(refusal), None) => return Err(refusal),
    };
    let full_width = width.max(LEAST_WIDTH);
    let name: Vec<char> = visible(&case.name).chars().collect();
    // No letter is much wider than the font is high.
    let room = |size: i32| (full_width / (size + 2)) as usize;
    let size = if name.len() <= room(24) { 24 } else { 18 };
    let (mut text, mut below) = (String::new(), 0);
    for (index, line) in (0..).zip(name.chunks(room(size))) {
        below = index * (size + 4);
        text += &svg_text(
            [full_width / 2, 30 + below],
            size,
            true,
            INK,
            &xml(String::from_iter(line).as_bytes()),
        );
    }
    let caption = overlay.caption.clone().unwrap_or_else(|| say!("draw-puzzle"));
    text += &svg_text([full_width / 2, 58 + below], 16, false, FAINT, &xml(caption.as_bytes()));
    text += &format!(
        "<g transform=\"translate({} {})\">\n{body}</g>\n",
        (full_width - width) / 2,
        HEADER + below
    );
    Ok(svg([full_width, HEADER + below + height], &xml(&case.name), &text))
}

/// A label on a dark pill.
fn tag([x, y]: [i32; 2], text: &str) -> String {
    let pill = format!(
        "<rect x=\"{}\" y=\"{}\" width=\"56\" height=\"20\" rx=\"10\" fill=\"{INK}\"/>\n",
        x - 28,
        y - 10
    );
    pill + &svg_text([x, y], 12, true, "#fff", text)
}
