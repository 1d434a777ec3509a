//! A maze too large for its signs: the outline and the route.

use finalist_maze_core::{Maze, Point};
use finalist_typeset::svg_text;
use finalist_words::say;

use super::{FAINT, INK, ROUTE, tag};
use crate::case::Area;

const SIDE: f64 = 800.0;
const MARGIN: i32 = 50;

/// The size and the elements.
pub fn draw(maze: &Maze, area: Area, route: &[Point]) -> ([i32; 2], String) {
    let scale = SIDE / f64::from(area.rows.max(area.cols) - 1);
    let scaled = |cells: u16| (f64::from(cells) * scale).round() as i32;
    let place = |point: Point| {
        [MARGIN + scaled(point.col() - area.left), MARGIN + scaled(point.row() - area.top)]
    };
    let [width, height] = [area.cols, area.rows].map(|cells| scaled(cells - 1));
    let mut body = format!(
        "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" fill=\"#f0f0f0\" stroke=\"#999\"/>\n",
        MARGIN - 4,
        MARGIN - 4,
        width + 8,
        height + 8
    );
    let mut places: Vec<_> =
        route.iter().copied().filter(|&point| area.contains(point)).map(place).collect();
    places.dedup();
    let places: Vec<String> = places.iter().map(|[x, y]| format!("{x},{y}")).collect();
    body += &format!(
        "<polyline points=\"{}\" fill=\"none\" stroke=\"{ROUTE}\" stroke-width=\"2\"/>\n",
        places.join(" ")
    );
    for (point, label, offset) in
        [(maze.entrance(), say!("draw-start"), -20), (maze.goal(), say!("draw-goal"), 20)]
    {
        let [x, y] = place(point);
        body += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"5\" fill=\"{INK}\"/>\n{}",
            tag([x, y + offset], &label)
        );
    }
    let note = say!(
        "draw-overview",
        rows = area.rows,
        cols = area.cols,
        entrance = maze.entrance(),
        goal = maze.goal()
    );
    let size = [(width + 2 * MARGIN).max(560), height + 2 * MARGIN + 24];
    (size, body + &svg_text([size[0] / 2, size[1] - 24], 14, false, FAINT, &note))
}
