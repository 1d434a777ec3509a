//! A position as an SVG picture.
//!
//! Red cards are hollow and black ones solid, and every card and triangle is labelled, so the
//! picture reads the same in greyscale.

use std::fmt::Write;

use finalist_cards_core::{Card, Colour, Move, Player, Position, Site, Triangle};
use finalist_typeset::{svg, svg_text};
use finalist_words::say;

use crate::Turn;
use crate::present::explain::board::standing;

const RED: &str = "#cc2b1d";
const INK: &str = "#1a1a1a";
const GLOW: &str = "#ffc933";
const FAINT: &str = "#666";

/// Half the width of a peak, and its height.
const HALF: i32 = 95;
const RISE: i32 = 164;
const MARGIN: i32 = 40;
const WIDTH: i32 = 8 * HALF + 2 * MARGIN;
const HEADER: i32 = 76;
/// For the label of a floor at the very top.
const HEADROOM: i32 = 28;

type Place = [i32; 2];

/// The layers of the picture, bottom to top.
#[derive(Default)]
struct Layers {
    /// Whether labels are large enough for a phone.
    is_bold: bool,
    triangles: String,
    cards: String,
    labels: String,
}

/// A standalone SVG of the house, with each triangle's points, the scores and the hands.
/// Before the end of the game it also numbers the sites where something can be built.
pub fn draw(position: &Position) -> String {
    let table = HEADER + RISE * if position.is_over() { built(position) } else { most(position) };
    let title = match position.undrawn().first() {
        None => crate::words::margin(position.margin()),
        Some(card) => say!("draw-title", player = position.to_move(), card),
    };
    let mut body = svg_text([WIDTH / 2, 36], 26, true, INK, &title);
    body += &Layers::default().house(position, table, None);
    for (player, y) in Player::BOTH.into_iter().zip([table + 36, table + 64]) {
        body += &svg_text([WIDTH / 2, y], 20, true, ink(player), &standing(position, player));
    }
    let key = say!("draw-key");
    svg(
        [WIDTH, table + 120],
        &title,
        &(body + &svg_text([WIDTH / 2, table + 96], 15, false, FAINT, &key)),
    )
}

/// The house alone, with labels for a small screen, and a glow round what was built in the `marked` turn.
/// It keeps its size all through a game.
pub fn draw_house(position: &Position, marked: Option<&Turn>) -> String {
    let table = HEADROOM + most(position) * RISE;
    let layers = Layers { is_bold: true, ..Layers::default() };
    svg([WIDTH, table + 14], "", &layers.house(position, table, marked.map(|turn| turn.chosen)))
}

/// The storeys that the house has.
fn built(position: &Position) -> i32 {
    let peaked = Site::ALL.into_iter().filter(|&site| position.house().peak(site).is_some());
    peaked.map(|site| 2 + i32::from(site.storey())).max().unwrap_or(1)
}

/// The storeys that the turns of a whole game can reach.
fn most(position: &Position) -> i32 {
    match position.deck().top_rank() {
        ..=7 => 2,
        8..=12 => 3,
        _ => 4,
    }
}

const fn ink(player: Player) -> &'static str {
    match player {
        Player::Axel => RED,
        Player::Birgit => INK,
    }
}

impl Layers {
    /// The house on a table at this height.
    fn house(mut self, position: &Position, table: i32, marked: Option<Move>) -> String {
        for (index, cards) in (0..).zip(position.house().base()) {
            self.peak([MARGIN + HALF * (1 + 2 * index), table], cards);
        }
        let mut glow = String::new();
        for site in Site::ALL {
            let (storey, column) = (i32::from(site.storey()), i32::from(site.column()));
            let [x, y] = [MARGIN + HALF * (2 + storey + 2 * column), table - RISE * (storey + 1)];
            self.site(position, site, [x, y]);
            let top = match marked {
                Some(Move::Floor { site: built, .. }) if built == site => y,
                Some(Move::Peak { site: built, .. }) if built == site => y - RISE,
                _ => continue,
            };
            glow = format!(
                "<path class=\"last\" d=\"M{} {y}L{x} {top}L{} {y}\" fill=\"none\" stroke=\"{GLOW}\" stroke-width=\"40\"/>\n",
                x - HALF,
                x + HALF
            );
        }
        let ground = format!(
            "<path d=\"M16 {}H{}\" stroke=\"#999\" stroke-width=\"3\"/>\n",
            table + 4,
            WIDTH - 16
        );
        [ground, self.triangles, glow, self.cards, self.labels].concat()
    }

    /// `[x, y]` is the middle of the site's floor.
    fn site(&mut self, position: &Position, site: Site, [x, y]: Place) {
        let house = position.house();
        for (triangle, rise) in
            [(house.floor_triangle(site), RISE), (house.peak_triangle(site), -RISE)]
        {
            triangle.into_iter().for_each(|triangle| self.triangle([x, y], rise, triangle));
        }
        if let Some(floor) = house.floor(site) {
            self.card([x - HALF, y], [x + HALF, y], floor);
        }
        if let Some(cards) = house.peak(site) {
            self.peak([x, y], cards);
        } else if house.valley(site).is_some() && !position.is_over() {
            let y = y + if house.floor(site).is_some() { -RISE / 3 } else { RISE / 4 };
            let (radius, size, label) = match self.is_bold {
                true => (26, 32, site.number().to_string()),
                false => (30, 17, say!("draw-site", site = site.number())),
            };
            _ = writeln!(
                self.labels,
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"none\" stroke=\"{FAINT}\" stroke-width=\"2\" stroke-dasharray=\"3 6\"/>"
            );
            self.labels += &svg_text([x, y], size, false, FAINT, &label);
        }
    }

    /// The tip is `rise` below the middle of the floor.
    fn triangle(&mut self, [x, y]: Place, rise: i32, triangle: Triangle) {
        let scorer = triangle.scorer();
        let fill = if scorer == Player::Axel { "#ffefec" } else { "#ccd3da" };
        _ = writeln!(
            self.triangles,
            "<path d=\"M{} {y}H{}L{x} {}z\" fill=\"{fill}\"/>",
            x - HALF,
            x + HALF,
            y + rise
        );
        if self.is_bold {
            let label = format!("{} {}", &scorer.name()[..1], triangle.points());
            return self.labels += &svg_text([x, y + rise / 4], 32, true, ink(scorer), &label);
        }
        let middle = y + rise * if rise > 0 { 28 } else { 30 } / 100;
        self.labels +=
            &svg_text([x, middle - 4], 28, true, ink(scorer), &triangle.points().to_string());
        self.labels += &svg_text([x, middle + 18], 14, false, ink(scorer), scorer.name());
    }

    /// `[x, y]` is the middle of the peak's foot.
    fn peak(&mut self, [x, y]: Place, [left, right]: [Card; 2]) {
        self.card([x - HALF, y], [x, y - RISE], left);
        self.card([x + HALF, y], [x, y - RISE], right);
    }

    /// A card seen from its edge, a little short of both ends so that neighbours stand apart.
    fn card(&mut self, from: Place, to: Place, card: Card) {
        let along =
            |percent: i32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * percent / 100);
        let ([x1, y1], [x, y], [x2, y2]) = (along(7), along(50), along(93));
        let (edge, face, text) =
            if card.colour() == Colour::Red { (RED, "#fff", RED) } else { (INK, INK, "#fff") };
        for (colour, width) in [(edge, 12), (face, 5)] {
            _ = writeln!(
                self.cards,
                "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>"
            );
        }
        let (width, height, size) = if self.is_bold { (66, 40, 29) } else { (42, 28, 17) };
        _ = writeln!(
            self.labels,
            "<rect x=\"{}\" y=\"{}\" width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{face}\" stroke=\"{edge}\" stroke-width=\"3\"/>",
            x - width / 2,
            y - height / 2
        );
        self.labels += &svg_text([x, y], size, true, text, &card.to_string());
    }
}
