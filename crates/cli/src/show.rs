//! `finalist P explain`, `finalist P draw` and `finalist maze design`

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::Path;

use finalist_cards_core::Solver;
use finalist_cards_kit::trace::{Method, Order};
use finalist_cards_kit::{BadMove, Cards, Line, board};
use finalist_maze_kit::trace::Marks;
use finalist_maze_kit::{Difficulty, Mazes, Overlay};
use finalist_problem::{Problem, input_text};
use finalist_words::say;

use crate::args::{Design, Draw, Explain, Level, MoveOrder, ReportFormat, Tree};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::print;
use crate::{output, terminal};

pub fn explain_maze(args: &Explain, marks_crossings: bool) -> Outcome {
    let marks = if marks_crossings { Marks::Crossings } else { Marks::States };
    explain::<Mazes>(args, args.case, |number, case| {
        if args.search {
            let trace = finalist_maze_kit::trace::Trace::new(&case.maze, marks)
                .map_err(Failure::refusal)?;
            return Ok(format!("{number}. {}\n\n{trace}", finalist_syntax::visible(&case.name)));
        }
        let explanation =
            finalist_maze_kit::Explanation::new(number, case).map_err(Failure::refusal)?;
        Ok(in_format(args.format, &explanation, finalist_maze_kit::Explanation::to_json))
    })
}

/// Moves belong to one game, so with them the first is the default.
pub fn explain_cards(args: &Explain, after: Option<&str>, tree: &Tree) -> Outcome {
    let order = match tree.order {
        MoveOrder::Listed => Order::Listed,
        MoveOrder::Greedy => Order::Greedy,
        MoveOrder::Best => Order::Best,
    };
    let method = Method { depth: tree.depth.map(usize::from), prunes: !tree.no_pruning, order };
    let (moves, bad_move) =
        (after.unwrap_or_default(), |error: BadMove| Failure::Trouble(say!("bad-after", error)));
    explain::<Cards>(args, args.case.or(after.map(|_| NonZeroUsize::MIN)), |number, game| {
        if args.search {
            let line = Line::after(&game.deck, moves).map_err(bad_move)?;
            let trace =
                finalist_cards_kit::trace::Trace::new(&mut Solver::new(), line.position(), method);
            return Ok(format!("{number}. {}\n\n{}\n{trace}", game.deck, board(line.position())));
        }
        let explanation =
            finalist_cards_kit::Explanation::new(number, game, moves).map_err(bad_move)?;
        Ok(in_format(args.format, &explanation, finalist_cards_kit::Explanation::to_json))
    })
}

fn in_format<E: Display>(
    format: ReportFormat,
    explanation: &E,
    to_json: fn(&E) -> String,
) -> String {
    match format {
        ReportFormat::Text => explanation.to_string(),
        ReportFormat::Json => to_json(explanation) + "\n",
    }
}

fn explain<P: Problem>(
    args: &Explain,
    only: Option<NonZeroUsize>,
    explained: impl Fn(usize, &P::Case) -> Outcome<String>,
) -> Outcome {
    let mut input = Input::open(args.source.file.as_deref())?;
    if let Some(number) = only {
        return print(explained(number.get(), &input.read_case::<P>("explain", number)?)?);
    }
    let (mut number, mut outcome) = (0, Ok(()));
    input.read_cases::<P>("explain", |case| {
        number += 1;
        let gap = if number > 1 && args.format == ReportFormat::Text { "\n\n" } else { "" };
        outcome = explained(number, &case).and_then(|text| print(format!("{gap}{text}")));
        outcome.is_ok()
    })?;
    outcome
}

pub fn draw_maze(args: &Draw, is_puzzle: bool) -> Outcome {
    draw::<Mazes>(args, |case| {
        let overlay = if is_puzzle { Overlay::default() } else { Overlay::solution(case) };
        finalist_maze_kit::draw(case, &overlay).map_err(Failure::refusal)
    })
}

pub fn draw_cards(args: &Draw) -> Outcome {
    draw::<Cards>(args, |game| {
        let mut line = Line::new(&game.deck);
        line.finish(&mut Solver::new());
        Ok(finalist_cards_kit::draw(line.position()))
    })
}

pub fn draw_sheet(args: &Draw) -> Outcome {
    let output = picture_file(args, "html")?;
    let cases = Input::open(args.source.file.as_deref())?.read_all::<Mazes>("draw")?;
    let mut pieces = finalist_maze_kit::sheet(&cases).map_err(Failure::refusal)?;
    match output {
        Some(path) => output::save_pieces(path, pieces, args.force),
        None => pieces.try_for_each(print),
    }
}

fn draw<P: Problem>(args: &Draw, drawn: impl Fn(&P::Case) -> Outcome<String>) -> Outcome {
    let output = picture_file(args, "svg")?;
    let case = Input::open(args.source.file.as_deref())?.read_case::<P>("draw", args.case)?;
    let picture = drawn(&case)?;
    output
        .map_or_else(|| print(&picture), |path| output::save(path, picture.as_bytes(), args.force))
}

/// The file for a picture whose format has this `ending`, unless it goes to standard output.
fn picture_file<'a>(args: &'a Draw, ending: &str) -> Outcome<Option<&'a Path>> {
    let output = args.output.as_deref().filter(|&path| path.as_os_str() != "-");
    if let Some(path) = output.filter(|path| names_another_format(path, ending)) {
        let (format, name) = (ending.to_uppercase(), terminal::shown(&path.with_extension(ending)));
        return Err(Failure::file("write", path, say!("other-format", format, name)));
    }
    Ok(output)
}

fn names_another_format(path: &Path, own: &str) -> bool {
    const OTHERS: [&str; 15] = [
        "svg", "png", "jpg", "jpeg", "gif", "bmp", "webp", "avif", "heic", "tif", "tiff", "ico",
        "pdf", "eps", "ps",
    ];
    path.extension().is_some_and(|ending| {
        OTHERS.iter().any(|&other| other != own && ending.eq_ignore_ascii_case(other))
    })
}

pub fn design(args: &Design) -> Outcome {
    let difficulty = match args.difficulty {
        Level::Easy => Difficulty::Easy,
        Level::Medium => Difficulty::Medium,
        Level::Hard => Difficulty::Hard,
    };
    let (seed, mut cases) = (args.seed.or_fresh(), Vec::new());
    for index in 0..args.count {
        let seed = seed.wrapping_add(index.into());
        let mut design = finalist_maze_kit::design(args.rows, args.cols, difficulty, seed)
            .map_err(Failure::refusal)?;
        if args.count > 1 {
            design.case.name = format!("Puzzle{}", index + 1).into();
        }
        terminal::note(&design);
        cases.push(design.case);
    }
    print(input_text::<Mazes>(&cases))
}
