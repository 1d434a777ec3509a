//! Makes out the answers in an output that is misspelt or has other text in it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use finalist_maze_core::Point;
use finalist_maze_parser::NamedMaze;
use finalist_maze_parser::output::NO_ROUTE;
use finalist_problem::clues::Reading;
use regex_lite::Regex;

use crate::answer::POINTS_PER_LINE;
use crate::judge::mistakes::rules;

/// A row and a column as printed, on the grid or not.
pub type Pair = [i64; 2];

/// A route is sought among so many lines, if other text comes between its own.
const MOST_ROUTE_LINES: usize = 200;

static PAIR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([(\[（])?\s*(-?\d{1,11})\s*[,.;: ，]\s*(-?\d{1,11})\s*[)\]）]?")
        .expect("it is valid")
});
static GIVES_UP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\bno\w?[ _]*(s[a-z]{4,}|path|route|way|answer)|poss?[ia]ble")
        .expect("it is valid")
});

pub fn read(cases: &[NamedMaze], output: &[u8]) -> Vec<Reading> {
    let text = String::from_utf8_lossy(output);
    let lines: Vec<&str> = text.lines().collect();
    let names = BTreeSet::from_iter(cases.iter().map(|case| &case.name[..]));
    let (mut readings, mut from) = (Vec::new(), 0);
    for case in cases {
        let Some((reading, next)) = answer(case, &lines, from, &names) else { break };
        readings.push(reading);
        from = next;
    }
    readings
}

/// The first answer from line `from` on, and the line after it.
fn answer(
    case: &NamedMaze,
    lines: &[&str],
    from: usize,
    names: &BTreeSet<&[u8]>,
) -> Option<(Reading, usize)> {
    // A maze may be called NOSOLUT.
    let gives_up = |line: &str| GIVES_UP.is_match(line) && !names.contains(line.trim().as_bytes());
    let name = String::from_utf8_lossy(&case.name);
    let rest = || lines.iter().copied().enumerate().skip(from);
    let says_something = |line: &str| gives_up(line) || points(line, true).is_some();
    // Traces of the search may look like routes, so a name is sought beyond them too.
    let is_name = |&(_, line): &(usize, &str)| line.trim() == name;
    let has_name = |line: &str| line.split([' ', ':', '(']).any(|word| word.ends_with(&*name));
    let before = || rest().take_while(|(_, line)| !says_something(line) || has_name(line));
    let named = before()
        .next()
        .filter(is_name)
        .or_else(|| before().find(|(_, line)| has_name(line)))
        .or_else(|| rest().find(is_name));
    let body = named.map_or(from, |(at, line)| at + usize::from(!says_something(line)));
    let said = |bracketed: bool| {
        let rest = lines.iter().copied().enumerate().skip(body);
        let (start, line) = rest.clone().find(|(at, line)| {
            let is_route = points(line, bracketed).is_some();
            // Points just before the verdict are a trace, unless they are the right route.
            let is_trace = || {
                let mut later = lines[at + 1..].iter().map(|line| line.trim());
                let next = later.find(|line| points(line, bracketed).is_none());
                let route = lines[*at..].iter().map_while(|line| points(line, bracketed));
                let is_right = || {
                    on_grid(&Vec::from_iter(route.flatten()))
                        .is_some_and(|route| rules::is_right(&case.maze, &Some(route)))
                };
                body > from && next.is_some_and(gives_up) && !is_right()
            };
            gives_up(line) || is_route && !is_trace()
        })?;
        if gives_up(line) {
            return Some(vec![(start, None)]);
        }
        let filled = rest.skip(start - body).filter(|(_, line)| !line.trim().is_empty());
        let begins_another = |&(at, line): &(usize, &str)| {
            let first_word = line.split_whitespace().next().unwrap_or_default();
            at > start && names.contains(first_word.as_bytes())
        };
        let own = filled.take_while(|line| !begins_another(line));
        let pointed = |(at, line)| Some((at, points(line, bracketed)?));
        // Other text may have been printed in the middle of the right route.
        let mut said = Vec::from_iter(own.clone().take(MOST_ROUTE_LINES).filter_map(pointed));
        if !is_the_route(case, &said) {
            said = own.map_while(pointed).collect();
        }
        Some(
            without_traces(case, lines, &said)
                .iter()
                .map(|(at, points)| (*at, Some(points.clone())))
                .collect(),
        )
    };
    let said: Vec<(usize, Option<Vec<Pair>>)> = said(true).or_else(|| said(false))?;
    let (first, last) = (said.first()?.0, said.last()?.0);

    let misnamed = (from..first).rfind(|&at| !lines[at].trim().is_empty());
    let name_line = named.map(|(at, _)| at).or(misnamed).filter(|&at| at <= first);
    let proper = |points: Option<&[Pair]>| match points {
        Some(points) => {
            points.iter().fold(" ".into(), |line, [row, col]| format!("{line} ({row},{col})"))
        }
        None => format!("  {NO_ROUTE}"),
    };
    let route: Vec<Pair> =
        said.iter().flat_map(|(_, points)| points.iter().flatten().copied()).collect();
    let body: String = match route.is_empty() {
        true => proper(None) + "\n",
        false => route.chunks(POINTS_PER_LINE).map(|line| proper(Some(line)) + "\n").collect(),
    };
    let lines = said.iter().map(|(at, points)| (*at, proper(points.as_deref()).into_bytes()));
    let reading = Reading {
        answer: [&case.name[..], b"\n", body.as_bytes()].concat(),
        lines: name_line.map(|at| (at, case.name.clone())).into_iter().chain(lines).collect(),
    };
    Some((reading, last + 1))
}

/// Of lines of points in several styles, those in the style that gives a right route, or else in
/// the judge's. The others are prints for debugging.
fn without_traces<'a>(
    case: &NamedMaze,
    lines: &[&str],
    said: &'a [(usize, Vec<Pair>)],
) -> &'a [(usize, Vec<Pair>)] {
    let style = |at: usize| {
        (lines[at].starts_with("  "), lines[at].contains('['), lines[at].contains(", "))
    };
    // A loop that goes one too far prints its last point after the line's end.
    let is_overrun = |(at, points): &(usize, Vec<Pair>)| {
        matches!(style(*at), (_, false, false))
            && points.len() == 1
            && said.last().is_some_and(|last| last.0 == *at)
    };
    let runs = || {
        said.chunk_by(|one, next| {
            one.1.len().abs_diff(POINTS_PER_LINE) <= 1 && !style(one.0).1
                || style(one.0) == style(next.0)
                || is_overrun(next)
        })
    };
    let is_right = |run: &&[(usize, Vec<Pair>)]| is_the_route(case, run);
    let is_proper = |run: &&[(usize, Vec<Pair>)]| style(run[0].0) == (true, false, false);
    // One walk that is badly broken into lines is no trace.
    let walk = Vec::from_iter(said.iter().flat_map(|(_, points)| points));
    let is_a_step =
        |pair: &[&Pair]| pair[0][0].abs_diff(pair[1][0]) + pair[0][1].abs_diff(pair[1][1]) == 1;
    let is_one_walk = walk.windows(2).all(is_a_step) && !runs().any(|run| is_right(&run));
    let has_choice = runs().nth(1).is_some() && !is_right(&said) && !is_one_walk;
    let chosen = has_choice
        .then(|| runs().filter(is_right).max_by_key(is_proper).or_else(|| runs().rfind(is_proper)));
    chosen.flatten().unwrap_or(said)
}

fn is_the_route(case: &NamedMaze, said: &[(usize, Vec<Pair>)]) -> bool {
    let route = on_grid(&Vec::from_iter(said.iter().flat_map(|(_, points)| points.clone())));
    route.is_some() && rules::is_right(&case.maze, &route)
}

pub fn on_grid(route: &[Pair]) -> Option<Vec<Point>> {
    route.iter().map(|&[row, col]| Point::new(row.try_into().ok()?, col.try_into().ok()?)).collect()
}

/// The points of a line that has no other number, and at most one word before them.
fn points(line: &str, bracketed: bool) -> Option<Vec<Pair>> {
    let (before, line) = line.split_at(line.find('(').filter(|_| bracketed).unwrap_or(0));
    let (mut points, mut end) = (Vec::new(), 0);
    let has_word = |between: &str| between.contains(char::is_alphanumeric);
    for found in PAIR.captures_iter(line) {
        let whole = found.get(0)?;
        if bracketed && found.get(1).is_none() || has_word(&line[end..whole.start()]) {
            return None;
        }
        points.push([found[2].parse().ok()?, found[3].parse().ok()?]);
        end = whole.end();
    }
    let is_trace = before.split_whitespace().count() > usize::from(points.len() > 1);
    (!points.is_empty() && !is_trace && !has_word(&line[end..])).then_some(points)
}

/// The route in a [`Reading`]'s answer. It is empty if the answer is that there is none.
pub fn route(reading: &Reading) -> Vec<Pair> {
    let text = String::from_utf8_lossy(&reading.answer);
    text.lines().skip(1).filter_map(|line| points(line, true)).flatten().collect()
}

#[cfg(test)]
mod tests {
    use finalist_problem::Problem;
    use finalist_syntax::Mode;

    use super::*;
    use crate::Mazes;

    fn answers(output: &str) -> String {
        let input = "A\n1 1 S 2 1\n0\nB\n1 1 S 3 1\n0\nEND\n";
        let cases: Vec<_> = Mazes::read(input.as_bytes(), Mode::Strict).flatten().collect();
        let readings = read(&cases, output.as_bytes());
        String::from_utf8(readings.into_iter().flat_map(|reading| reading.answer).collect())
            .unwrap()
    }

    #[test]
    fn what_is_meant_is_read_through_noise_and_slips() {
        for output in [
            "A\n(1.1) (2.1)\nB\nNo solution!\n",
            "Enter name: A\n  (1, 1)->(2, 1) \n\ntime 0.01\nEnter name: B\n  No Solution Posible",
            "A\npop 2 1 2\n  (1,1)\n(2,1)\nB\n(2,1)\n  No Solution Possible\n",
            "A\n(2,1)\n  (1,1) (2,1)\n[(1, 1), (2, 1)]\nB\nNone\n  No Solution Possible\n",
            "A (1,1) (2,1)\nB No Solution Possible\n",
            "  (1,1) (2,1)\n  No Solution Possible\n",
            "A\n  (1,1)\nhere\n  (2,1)\nB\n  No Solution Possible\n",
        ] {
            assert_eq!(
                answers(output),
                "A\n  (1,1) (2,1)\nB\n  No Solution Possible\n",
                "{output}"
            );
        }
        assert_eq!(answers("A\n  (0,0) (-1,0)\nB\n"), "A\n  (0,0) (-1,0)\n");
    }

    #[test]
    fn a_name_is_no_answer_however_it_reads() {
        let input = "A\n1 1 S 2 1\n0\nNOSOLUT\n1 1 S 3 1\n0\nEND\n";
        let cases: Vec<_> = Mazes::read(input.as_bytes(), Mode::Strict).flatten().collect();
        let readings = read(&cases, b"A\n  (1,1) (2,1)\nNOSOLUT\n  No Solution possible\n");
        let lines = |reading: &Reading| Vec::from_iter(reading.lines.iter().map(|&(at, _)| at));
        assert_eq!(Vec::from_iter(readings.iter().map(lines)), [[0, 1], [2, 3]]);
    }

    #[test]
    fn a_wrong_route_is_read_whole_however_its_lines_are_indented() {
        assert_eq!(answers("A\n  (1,1)\n (1,2) (2,2) (2,1)"), "A\n  (1,1) (1,2) (2,2) (2,1)\n");
    }

    #[test]
    fn a_route_on_the_line_of_the_next_name_is_that_mazes() {
        let output = "A\n  (1,1) (2,1)\nB (1,1) (2,1)\n";
        assert_eq!(answers(output), "A\n  (1,1) (2,1)\nB\n  (1,1) (2,1)\n");
    }

    #[test]
    fn one_point_after_the_route_is_part_of_it() {
        assert_eq!(answers("A\n  (1,1) (2,1)\n (0,0)"), "A\n  (1,1) (2,1) (0,0)\n");
    }
}
