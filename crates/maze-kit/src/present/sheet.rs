//! A page of puzzles to print, with the solutions at its end.

use finalist_maze_parser::NamedMaze;
use finalist_words::{Language, say};

use super::draw::fits_as_a_puzzle;
use crate::{Overlay, TooLarge, draw};

const STYLE: &str = "<style>
body { max-width: 56em; margin: 2em auto; padding: 0 1em; font: 11pt/1.5 sans-serif; }
section { display: grid; grid-template-columns: 1fr 1fr; gap: 1em; }
figure { margin: 0; break-inside: avoid; }
svg { width: 100%; height: auto; }
h2 { break-before: page; }
@page { margin: 15mm; }
@media print { body { margin: 0; max-width: none; } }
</style>
";

/// One HTML page of all the `cases`, in pieces that are drawn only when they are asked for.
pub fn sheet(cases: &[NamedMaze]) -> Result<impl Iterator<Item = String>, TooLarge> {
    cases.iter().try_for_each(fits_as_a_puzzle)?;
    let figures = |overlay: fn(&NamedMaze) -> Overlay| {
        let pictures = cases.iter().flat_map(move |case| draw(case, &overlay(case)));
        pictures.map(|picture| format!("<figure>\n{picture}</figure>\n"))
    };
    let (language, title) = (Language::spoken().tag(), say!("sheet-title"));
    let (rules, heading) = (say!("sheet-rules"), say!("sheet-solutions"));
    let start = format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         {STYLE}<h1>{title}</h1>\n<p>{rules}</p>\n<section>\n"
    );
    let middle = format!("</section>\n<h2>{heading}</h2>\n<section>\n");
    let puzzles = [start].into_iter().chain(figures(|_| Overlay::default()));
    let solutions = [middle].into_iter().chain(figures(Overlay::solution));
    Ok(puzzles.chain(solutions).chain(["</section>\n</html>\n".into()]))
}
