//! Models of programs that lay their answers out wrongly.

use finalist_maze_parser::NamedMaze;
use finalist_problem::Behaviour;

use super::model::answers;
use crate::answer::POINTS_PER_LINE;
use crate::judge::check::Answer;
use crate::write_judge;

pub fn has_two_lines(case: &NamedMaze) -> bool {
    case.maze.shortest_route().is_some_and(|route| route.len() > POINTS_PER_LINE)
}

/// Whether `fits` holds for the output and the proper layout of its answers, right or wrong.
pub fn laid_out(
    cases: &[NamedMaze],
    output: &[u8],
    fits: impl Fn(&[u8], &[Vec<u8>]) -> bool,
) -> bool {
    let Some(answers) = answers(cases, Behaviour::Printed(output)) else {
        return false;
    };
    let proper = |(case, answer): (&NamedMaze, &Answer)| {
        let mut text = Vec::new();
        write_judge(&case.name, answer.as_deref(), &mut text);
        text
    };
    fits(output, &cases.iter().zip(&answers).map(proper).collect::<Vec<_>>())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// Whether the lines that are not blank have the right words, and each `fits` the proper line.
/// Mistakes of layout often come together, so each model leaves room for the others.
pub fn line_by_line(cases: &[NamedMaze], output: &[u8], fits: fn(&[u8], &[u8]) -> bool) -> bool {
    laid_out(cases, output, |output, proper| {
        let proper = proper.concat();
        let [found, proper] = [output, &proper].map(|text| {
            lines(text).filter(|line| !line.trim_ascii().is_empty()).collect::<Vec<_>>()
        });
        found.len() == proper.len()
            && found.iter().zip(proper).all(|(line, proper)| {
                line.trim_ascii() == proper.trim_ascii() && fits(line, proper)
            })
    })
}

pub fn has_blank_after_full_lines(output: &[u8], proper: &[Vec<u8>]) -> bool {
    let is_full =
        |line: &[u8]| line.iter().filter(|&&byte| byte == b'(').count() == POINTS_PER_LINE;
    let expected = proper.iter().flat_map(|text| {
        let blank =
            lines(text.trim_ascii_end()).last().filter(|line| is_full(line)).map(|_| &b""[..]);
        lines(text.trim_ascii_end()).chain(blank)
    });
    // A line with nothing but an indent is another mistake.
    lines(output).all(|line| line.is_empty() || !line.trim_ascii().is_empty())
        && lines(output)
            .map(<[u8]>::trim_ascii)
            .eq(expected.chain([&b""[..]]).map(<[u8]>::trim_ascii))
}
