//! Lays words out for a terminal or a picture: paragraphs, lists, SVG and XML.

mod svg;
mod text;

pub use crate::svg::{svg, svg_text, xml};
pub use crate::text::{breaks, listed, paragraph};
