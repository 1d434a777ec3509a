//! A maze as a town of two-lane streets, where walkers keep right.
//!
//! Each arrival has a lane of its own, with its sign where the lane meets the intersection. A
//! shortest route repeats no arrival, so it never uses a lane twice.

use std::fmt::Write;

use finalist_maze_core::{Arrival, Heading, Maze, Point};
use finalist_typeset::svg_text;
use finalist_words::say;

use super::{FAINT, FAULT, FRONTIER, INK, Overlay, REACHED, ROUTE, tag};
use crate::case::Area;

const PITCH: i32 = 156;
/// Half the width of a street.
const LANE: i32 = 40;
const MARGIN: i32 = 116;
const STREET: &str = "#efefef";
const BLOCK: &str = "#bfcdb6";

/// The arrows of a sign for a walker heading north, in the order F, L, R: shaft, then head.
const ARROWS: [[&str; 2]; 3] = [
    ["M0 14V-8", "M0-16l-5.5 9h11z"],
    ["M0 14V10Q0 3-7 3H-9", "M-17 3l9-5.5v11z"],
    ["M0 14V10Q0 3 7 3H9", "M17 3l-9-5.5v11z"],
];

struct Town {
    area: Area,
    body: String,
}

/// The size and the elements.
pub fn draw(maze: &Maze, area: Area, overlay: &Overlay) -> ([i32; 2], String) {
    let legal = &overlay.route[..overlay.fault.unwrap_or(usize::MAX).min(overlay.route.len())];
    let arrival =
        |pair: &[Point]| Some(Arrival { point: pair[1], heading: pair[0].heading_to(pair[1])? });
    let walk: Vec<Arrival> = legal.windows(2).map_while(arrival).collect();

    let mut town = Town { area, body: String::new() };
    town.streets();
    town.lanes(&overlay.reached, REACHED);
    town.lanes(&overlay.frontier, FRONTIER);
    town.ends(maze, walk.is_empty());
    town.route(&walk);
    town.signs(maze, &walk, overlay);
    if let Some(&wrong) = overlay.fault.and_then(|fault| overlay.route.get(fault)) {
        town.fault(legal.last().copied(), wrong);
    }
    ([area.cols, area.rows].map(|cells| 2 * MARGIN + PITCH * i32::from(cells - 1)), town.body)
}

impl Town {
    fn centre(&self, point: Point) -> [i32; 2] {
        let along = |at: u16, first: u16| MARGIN + PITCH * (i32::from(at) - i32::from(first));
        [along(point.col(), self.area.left), along(point.row(), self.area.top)]
    }

    /// The middle of the lane of `at`, this far `before` the middle of its intersection.
    fn in_lane(&self, at: Arrival, before: i32) -> [i32; 2] {
        let ([x, y], (down, right)) = (self.centre(at.point), at.heading.offset());
        let (down, right) = (i32::from(down), i32::from(right));
        [x - right * before - down * LANE / 2, y - down * before + right * LANE / 2]
    }

    fn stroke(&mut self, path: &str, colour: &str, width: i32, more: &str) {
        _ = writeln!(
            self.body,
            "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"{more}/>"
        );
    }

    fn streets(&mut self) {
        let (mut streets, mut dashes, mut numbers) = (String::new(), String::new(), String::new());
        for point in self.area.points() {
            let [x, y] = self.centre(point);
            _ = write!(streets, "M{x} {y}h0");
            if self.area.has_step(point, Heading::East) {
                _ = write!(streets, "M{x} {y}h{PITCH}");
                _ = write!(dashes, "M{} {y}h{}", x + LANE, PITCH - 2 * LANE);
            }
            if self.area.has_step(point, Heading::South) {
                _ = write!(streets, "M{x} {y}v{PITCH}");
                _ = write!(dashes, "M{x} {}v{}", y + LANE, PITCH - 2 * LANE);
            }
            if point.row() == self.area.top {
                numbers += &svg_text([x, 48], 18, false, FAINT, &point.col().to_string());
            }
            if point.col() == self.area.left {
                numbers += &svg_text([48, y], 18, false, FAINT, &point.row().to_string());
            }
        }
        let [width, height] =
            [self.area.cols, self.area.rows].map(|cells| PITCH * i32::from(cells - 1));
        _ = writeln!(
            self.body,
            "<path d=\"M{MARGIN} {MARGIN}h{width}v{height}H{MARGIN}z\" fill=\"{BLOCK}\"/>"
        );
        self.stroke(&streets, "#999", 2 * LANE + 3, " stroke-linecap=\"square\"");
        self.stroke(&streets, STREET, 2 * LANE, " stroke-linecap=\"square\"");
        self.stroke(&dashes, "#999", 1, " stroke-dasharray=\"6 8\"");
        self.body += &numbers;
    }

    fn lanes(&mut self, arrivals: &[Arrival], colour: &str) {
        let lane = |&at: &Arrival| {
            let ([x, y], [end_x, end_y]) = (self.in_lane(at, PITCH - LANE), self.in_lane(at, LANE));
            format!("M{x} {y}L{end_x} {end_y}")
        };
        let path: String =
            arrivals.iter().filter(|at| self.area.contains(at.point)).map(lane).collect();
        if !path.is_empty() {
            self.stroke(&path, colour, LANE - 2, " stroke-linecap=\"butt\"");
        }
    }

    fn ends(&mut self, maze: &Maze, shows_first_step: bool) {
        let [x, y] = self.centre(maze.goal());
        for (radius, fill) in [(30, "#fff"), (20, "#bbb"), (10, "#fff")] {
            _ = writeln!(
                self.body,
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{INK}\" stroke-width=\"2\"/>"
            );
        }
        // Each label stands in the corner to the right of a walker and behind it.
        let corner = |heading: Heading| [[1, 1], [-1, 1], [-1, -1], [1, -1]][heading as usize];
        self.label([x, y], corner(maze.first_heading().reversed()), &say!("draw-goal"));
        let [x, y] = self.centre(maze.entrance());
        self.label([x, y], corner(maze.first_heading()), &say!("draw-start"));
        let (angle, lane) = (90 * maze.first_heading() as i32, LANE / 2);
        let arrow = if shows_first_step {
            format!(
                "<path d=\"M{lane} 0v-48\" stroke=\"{ROUTE}\" stroke-width=\"8\"/><path d=\"M{lane}-68l-12 22h24z\"/>"
            )
        } else {
            String::new()
        };
        _ = writeln!(
            self.body,
            "<g transform=\"translate({x} {y}) rotate({angle})\" fill=\"{ROUTE}\"><circle cx=\"{lane}\" r=\"10\"/>{arrow}</g>"
        );
    }

    fn label(&mut self, [x, y]: [i32; 2], [right, down]: [i32; 2], text: &str) {
        let leader = format!("M{} {}l{} {}", x + 22 * right, y + 22 * down, 30 * right, 30 * down);
        self.stroke(&leader, INK, 2, "");
        self.body += &tag([x + right * (LANE + 34), y + down * (LANE + 16)], text);
    }

    /// Each pass through an intersection bridges the earlier ones.
    fn route(&mut self, walk: &[Arrival]) {
        let mut numbers = String::new();
        for (index, &at) in walk.iter().enumerate() {
            let ([lane_x, lane_y], [end_x, end_y]) =
                (self.in_lane(at, PITCH - LANE), self.in_lane(at, LANE));
            let ([x, y], [bend_x, bend_y]) = match index.checked_sub(1).map(|before| walk[before]) {
                None => (self.in_lane(at, PITCH), self.in_lane(at, PITCH)),
                Some(before) => {
                    let bend = [0, -LANE / 2, LANE / 2]
                        [before.heading.turn_to(at.heading).map_or(0, |turn| turn as usize)];
                    (self.in_lane(before, LANE), self.in_lane(before, bend))
                }
            };
            let bend = format!("M{x} {y}Q{bend_x} {bend_y} {lane_x} {lane_y}");
            if index > 0 {
                self.stroke(&bend, STREET, 14, " stroke-linecap=\"butt\"");
            }
            self.stroke(&format!("{bend}L{end_x} {end_y}"), ROUTE, 7, "");
            let [x, y] = self.in_lane(at, PITCH - LANE - 18);
            _ = writeln!(numbers, "<circle cx=\"{x}\" cy=\"{y}\" r=\"14\" fill=\"{ROUTE}\"/>");
            numbers += &svg_text(
                [x, y],
                if index < 99 { 15 } else { 12 },
                true,
                "#fff",
                &(index + 1).to_string(),
            );
        }
        self.body += &numbers;
        if let Some(&last) = walk.last() {
            let ([x, y], angle) = (self.in_lane(last, LANE), 90 * last.heading as i32);
            _ = writeln!(
                self.body,
                "<path class=\"head\" transform=\"translate({x} {y}) rotate({angle})\" d=\"M0-28l-13 24h9v6h8v-6h9z\" fill=\"{ROUTE}\"/>"
            );
        }
    }

    fn signs(&mut self, maze: &Maze, walk: &[Arrival], overlay: &Overlay) {
        for (point, signs) in maze.intersections() {
            for (heading, sign) in signs.iter() {
                let at = Arrival { point, heading };
                let is_walked = walk.contains(&at);
                let ([x, y], angle) = (self.in_lane(at, LANE + 19), 90 * heading as i32);
                let (edge, width) = if is_walked { (ROUTE, 2) } else { ("#888", 1) };
                let lit = [(&overlay.frontier, FRONTIER), (&overlay.reached, REACHED)];
                let face = lit
                    .iter()
                    .find(|(arrivals, _)| arrivals.contains(&at))
                    .map_or("#fff", |lit| lit.1);
                let [shafts, heads] = [0, 1].map(|part| {
                    sign.turns().map(|turn| ARROWS[turn as usize][part]).collect::<String>()
                });
                _ = writeln!(
                    self.body,
                    "<g transform=\"translate({x} {y}) rotate({angle})\">\
                     <rect x=\"-18.5\" y=\"-18.5\" width=\"37\" height=\"37\" rx=\"5\" fill=\"{face}\" stroke=\"{edge}\" stroke-width=\"{width}\"/>\
                     <path d=\"{shafts}\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"3.5\"/><path d=\"{heads}\" fill=\"{INK}\"/></g>"
                );
            }
        }
    }

    fn fault(&mut self, from: Option<Point>, wrong: Point) {
        let edge =
            |at: i32, cells: u16| at.clamp(24, 2 * MARGIN + PITCH * i32::from(cells - 1) - 24);
        let [x, y] = self.centre(wrong);
        let [x, y] = [edge(x, self.area.cols), edge(y, self.area.rows)];
        if let Some([from_x, from_y]) = from.map(|from| self.centre(from)) {
            self.stroke(
                &format!("M{from_x} {from_y}L{x} {y}"),
                FAULT,
                7,
                " stroke-dasharray=\"4 14\"",
            );
        }
        _ = writeln!(
            self.body,
            "<circle class=\"fault\" cx=\"{x}\" cy=\"{y}\" r=\"20\" fill=\"{FAULT}\" stroke=\"#fff\" stroke-width=\"3\"/>"
        );
        self.stroke(&format!("M{} {}l16 16m0-16l-16 16", x - 8, y - 8), "#fff", 5, "");
    }
}
