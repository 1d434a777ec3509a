//! Writes an answer.

use std::borrow::Cow;

use finalist_maze_core::Point;
use finalist_maze_parser::output::NO_ROUTE;
use serde::Serialize;

pub const POINTS_PER_LINE: usize = 10;

/// Appends the judge's output for the maze with this `name` and `route`.
pub fn write_judge(name: &[u8], route: Option<&[Point]>, out: &mut Vec<u8>) {
    out.extend_from_slice(name);
    let Some(route) = route else {
        out.extend_from_slice(b"\n  ");
        out.extend_from_slice(NO_ROUTE.as_bytes());
        return out.push(b'\n');
    };
    for line in route.chunks(POINTS_PER_LINE) {
        out.extend_from_slice(b"\n ");
        for point in line {
            match (point.row(), point.col()) {
                (row @ ..=9, col @ ..=9) => {
                    out.extend_from_slice(&[
                        b' ',
                        b'(',
                        b'0' + row as u8,
                        b',',
                        b'0' + col as u8,
                        b')',
                    ]);
                }
                (row, col) => {
                    for (mark, number) in [(&b" ("[..], row), (b",", col)] {
                        out.extend_from_slice(mark);
                        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
                    }
                    out.push(b')');
                }
            }
        }
    }
    out.push(b'\n');
}

/// A name in JSON, which can hold only Unicode.
#[derive(Serialize)]
pub struct JsonName<'a> {
    name: Cow<'a, str>,
    /// The name's exact bytes, only if they are not UTF-8.
    #[serde(skip_serializing_if = "Option::is_none")]
    name_bytes: Option<&'a [u8]>,
}

impl<'a> JsonName<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let name = String::from_utf8_lossy(bytes);
        Self { name_bytes: matches!(name, Cow::Owned(_)).then_some(bytes), name }
    }
}

pub type JsonPoint = [u16; 2];

pub const fn json_point(point: Point) -> JsonPoint {
    [point.row(), point.col()]
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    #[serde(flatten)]
    name: JsonName<'a>,
    route: Option<Vec<JsonPoint>>,
}

pub fn write_json(name: &[u8], route: Option<&[Point]>, out: &mut Vec<u8>) {
    let route = route.map(|route| route.iter().copied().map(json_point).collect());
    let answer = JsonAnswer { name: JsonName::new(name), route };
    serde_json::to_writer(&mut *out, &answer).expect("plain data can be written to memory");
    out.push(b'\n');
}
