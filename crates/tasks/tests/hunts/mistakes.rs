//! The hunt names each rarer mistake in a program that makes it. The programs are functions that
//! share no code with the kits' models, and each takes the id of its mistake.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use finalist_cards_kit::Cards;
use finalist_hunt::Run;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;
use serde_json::Value;

use crate::{FOR_EVER, hunt_on};

/// What a program with some mistake prints for an input, unless it runs out of time.
type Program = Box<dyn Fn(&str) -> Option<String>>;

/// The clock is pretended, so the time of a run decides how many a hunt has time for.
fn hunted<P: Problem>(program: Program) -> Value {
    hunt_on::<P>(1, 1, &|input| match program(str::from_utf8(input).unwrap()) {
        Some(output) => {
            Run { stdout: output.into(), time: Duration::from_millis(20), ..Run::default() }
        }
        None => Run { time: FOR_EVER, ..Run::default() },
    })
}

fn assert_each_rarer_mistake_is_named<P: Problem>(program: fn(&'static str) -> Program) {
    let mut misnamed = Vec::new();
    for mistake in P::MISTAKES.iter().filter(|mistake| mistake.kind.is_none()) {
        let report = hunted::<P>(program(mistake.id));
        let findings = report["findings"].as_array().unwrap();
        let all = |key| findings.iter().flat_map(move |one| one[key].as_array().unwrap());
        let is_also_made = |id: &Value| {
            id == "too-slow" || id == "builder-scores" && mistake.id == "max-and-min-swapped"
        };
        let named = Vec::from_iter(all("mistakes").filter(|id| !is_also_made(id)));
        // A rarer form of a common mistake shares its id, so the hint must be its own too.
        let has_hint = all("hints").any(|hint| *hint == mistake.hint.to_string());
        if !has_hint || named.iter().any(|&id| id != mistake.id) {
            misnamed.push(format!("{} is told as {named:?}", mistake.id));
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
fn each_rarer_mistake_of_the_mazes_is_named() {
    assert_each_rarer_mistake_is_named::<Mazes>(maze_program);
}

#[test]
fn each_rarer_mistake_of_the_cards_is_named() {
    assert_each_rarer_mistake_is_named::<Cards>(cards_program);
}

#[test]
fn the_shortest_games_name_a_mistake_only_if_some_longer_ones_agree() {
    for (spared, named) in [("Axel\n6\n", Some("majority-by-rank")), ("none", None)] {
        let program = cards_program("majority-by-rank");
        let report = hunted::<Cards>(Box::new(move |input| {
            let is_short = input.lines().skip(1).step_by(3).all(|ranks| ranks == "5");
            let spoilt = |output: String| output.replace("s ", "s 1");
            program(input)
                .map(|it| if is_short || input.starts_with(spared) { it } else { spoilt(it) })
        }));
        assert_eq!(report["mistake"].as_str(), named, "{report:#}");
    }
}

#[test]
fn with_no_mistake_the_programs_answer_rightly() {
    assert_eq!(hunted::<Mazes>(maze_program("none"))["verdict"], "passed");
    let report = hunted::<Cards>(cards_program("none"));
    assert!(report["verdict"] == "time-limit" && report["findings"][1].is_null(), "{report:#}");
}

/// Row, column, and heading clockwise from north.
type State = (i32, i32, usize);
type Signs<'a> = HashMap<State, &'a str>;

fn step((row, col, heading): State, turn: char) -> State {
    let heading = (heading + "FR-L".find(turn).unwrap()) % 4;
    (row + [-1, 0, 1, 0][heading], col + [0, 1, 0, -1][heading], heading)
}

fn turns(bug: &str, signs: &Signs<'_>, (row, col, heading): State) -> String {
    let sign = |heading| signs.get(&(row, col, heading)).copied();
    let is_on_grid = (1..=9).contains(&row) && (1..=9).contains(&col);
    match bug {
        "sign-heading-ignored" => (0..4).filter_map(sign).collect(),
        "one-arrow-followed" => sign(heading).unwrap_or("").chars().min().into_iter().collect(),
        "no-sign-means-forward" if is_on_grid => sign(heading).unwrap_or("F").into(),
        _ => sign(heading).unwrap_or("").into(),
    }
}

fn route(
    bug: &str,
    signs: &Signs<'_>,
    visited: &mut HashSet<State>,
    start: State,
    goal: (i32, i32),
) -> Option<Vec<State>> {
    let mut first_turns = String::from("F");
    if bug == "search-starts-at-entrance" {
        first_turns += &turns(bug, signs, start);
    }
    let mut queue = VecDeque::new();
    for first in first_turns.chars().map(|turn| step(start, turn)) {
        visited.insert(first);
        queue.push_back(vec![start, first]);
    }
    while let Some(route) = queue.pop_front() {
        let at = route[route.len() - 1];
        if (at.0, at.1) == goal {
            return (bug != "first-step-goal-missed" || route.len() > 2).then_some(route);
        }
        for next in turns(bug, signs, at).chars().map(|turn| step(at, turn)) {
            if visited.insert(next) {
                queue.push_back([&route[..], &[next]].concat());
            }
        }
    }
    None
}

fn maze_program(bug: &'static str) -> Program {
    let number = |word: &str| word.parse::<i32>().unwrap();
    let heading = |word: &str| "NESW".find(&word[..1]).unwrap();
    let is_last =
        move |name: &str| name == "END" || bug == "stops-at-end-prefix" && name.contains("END");
    Box::new(move |input| {
        let (mut lines, mut output, mut visited) = (input.lines(), String::new(), HashSet::new());
        while let Some(name) = lines.next().filter(|name| !is_last(name)) {
            let header = Vec::from_iter(lines.next().unwrap().split(' '));
            let mut signs = Signs::new();
            for line in lines.by_ref().take_while(|&line| line != "0") {
                let words = Vec::from_iter(line.split(' '));
                for sign in &words[2..words.len() - 1] {
                    signs.insert((number(words[0]), number(words[1]), heading(sign)), &sign[1..]);
                }
            }
            if bug != "visited-not-cleared" {
                visited.clear();
            }
            let start = (number(header[0]), number(header[1]), heading(header[2]));
            let goal = (number(header[3]), number(header[4]));
            output += &format!("{name}\n");
            let Some(route) = route(bug, &signs, &mut visited, start, goal) else {
                output += "  No Solution Possible\n";
                continue;
            };
            for line in route.chunks(10) {
                let points = line.iter().map(|(row, col, _)| format!(" ({row},{col})"));
                output += &format!(" {}\n", String::from_iter(points));
            }
        }
        Some(output)
    })
}

/// Red cards are positive and black ones negative. 0 is no card. Axel is player 0.
#[derive(Clone, Copy, Default)]
struct Table {
    peaks: [[[i32; 2]; 4]; 4],
    floors: [[i32; 3]; 3],
    hands: [i32; 2],
    /// Axel's points less Birgit's.
    lead: i32,
}

const SIGNS: [i32; 2] = [1, -1];
const INFINITY: i32 = 1000;

/// What Axel gains by a triangle that `mover` builds. Its floor comes last.
fn triangle(bug: &str, mover: usize, cards: [i32; 3]) -> i32 {
    let reds = cards.iter().filter(|&&card| card > 0).count();
    let is_axels = match bug {
        "minority-scores" => reds < 2,
        "floor-colour-scores" => cards[2] > 0,
        "majority-by-rank" => cards.iter().sum::<i32>() > 0,
        "majority-miscounted" => reds > 2,
        // Alone, this is the very same as to let the other player start. The two differ only once
        // it matters who moves, so this program also gives each triangle to its builder.
        "max-and-min-swapped" => mover == 0,
        "gifts-not-scored" if (reds >= 2) != (mover == 0) => return 0,
        _ => reds >= 2,
    };
    cards.iter().map(|card| card.abs()).sum::<i32>() * if is_axels { 1 } else { -1 }
}

fn moves(bug: &str, table: Table, mover: usize, drawn: i32) -> Vec<Table> {
    let hand = if bug == "hand-shared" { 0 } else { mover };
    let held = table.hands[hand];
    let (mut with_floor, mut with_peak) = (Vec::new(), Vec::new());
    for (storey, at) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0)] {
        let side = usize::from(bug != "valley-of-outer-cards");
        let (left, right) = (table.peaks[storey][at][side], table.peaks[storey][at + 1][1 - side]);
        let floor = table.floors[storey][at];
        let may_lay = match bug {
            "no-floor-while-holding" => held == 0,
            "first-site-only" => with_floor.is_empty(),
            "upper-valleys-missed" => storey == 0,
            "base-valley-missed" => at < 2,
            _ => true,
        };
        let may_stand = match bug {
            "peaks-never-built" => false,
            "first-site-only" => with_peak.is_empty(),
            _ => true,
        };
        for (one, other) in [(drawn, held), (held, drawn)] {
            let mut after = table;
            let is_left_out = bug == "drawn-card-never-laid" && held != 0 && one == drawn;
            if may_lay && !is_left_out && floor == 0 && left * right * one != 0 {
                let scored = if bug == "held-floor-scored-as-drawn" { drawn } else { one };
                after.floors[storey][at] = one;
                after.hands[hand] = if bug == "hand-wrong-after-floor" { 0 } else { other };
                if bug != "floors-not-scored" {
                    after.lead += triangle(bug, mover, [left, right, scored]);
                }
                with_floor.push(after);
            } else if may_stand && floor * held != 0 && table.peaks[storey + 1][at][0] == 0 {
                after.peaks[storey + 1][at] = [one, other];
                after.hands[hand] = if bug == "hand-kept-after-peak" { held } else { 0 };
                if bug != "peaks-not-scored" {
                    after.lead += triangle(bug, mover, [one, other, floor]);
                }
                with_peak.push(after);
            }
        }
    }
    let (mut moves, mut holding) = (with_floor, table);
    moves.append(&mut with_peak);
    holding.hands[hand] = drawn;
    match bug {
        "empty-hand-must-hold" if held == 0 => moves = vec![holding],
        "hold-not-tried" if !moves.is_empty() => {}
        "holds-with-full-hand" => moves.push(holding),
        _ => moves.extend((held == 0).then_some(holding)),
    }
    moves
}

/// Axel's lead at the end of the game, by minimax between `alpha` and `beta`.
fn search(bug: &str, table: Table, mover: usize, deck: &[i32], window: [i32; 2]) -> i32 {
    let Some((&drawn, deck)) = deck.split_first() else {
        let [axels, birgits] = table.hands;
        let hands = match bug {
            "held-cards-wrong-sign" => axels - birgits,
            "held-cards-never-subtracted" => axels.max(0) + birgits.min(0),
            "one-hand-not-scored" => axels,
            _ => axels + birgits,
        };
        return table.lead + hands;
    };
    let side = match bug {
        "opponent-helps" => 0,
        "max-and-min-swapped" => 1 - mover,
        _ => mover,
    };
    let [mut alpha, mut beta] = window;
    let is_zero = bug == "best-starts-at-zero" && side == 0;
    let mut best = if is_zero { 0 } else { -SIGNS[side] * INFINITY };
    let mut moves = moves(bug, table, mover, drawn);
    if bug == "last-card-never-held" && deck.is_empty() && moves.len() > 1 {
        moves.retain(|after| after.lead != table.lead);
    }
    moves.sort_by_key(|after| -SIGNS[side] * after.lead);
    for after in moves {
        (alpha, beta) = if side == 0 { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
        if alpha >= beta {
            break;
        }
        let value = search(bug, after, 1 - mover, deck, [alpha, beta]);
        best = if side == 0 { best.max(value) } else { best.min(value) };
    }
    best
}

fn margin(bug: &str, named: usize, deck: &str) -> i32 {
    let card = |word: &str| {
        let (rank, colour) = word.split_at(word.len() - 1);
        let colour = if bug == "two-digit-colours" { &word[1..2] } else { colour };
        rank.parse::<i32>().unwrap() * SIGNS[usize::from(colour != "R" || bug == "all-cards-black")]
    };
    let deck = Vec::from_iter(deck.split(' ').map(card));
    let mut table = Table::default();
    table.peaks[0] = std::array::from_fn(|at| [deck[2 * at], deck[2 * at + 1]]);
    let starter = match bug {
        "birgit-always-starts" => 1,
        "named-player-starts" => named,
        "other-player-starts" => usize::from(deck[0] > 0),
        "ninth-card-decides-start" => usize::from(deck[8] < 0),
        _ => usize::from(deck[0] < 0),
    };
    let printed = match bug {
        "result-reversed" => 1 - named,
        "margin-always-birgits" => 1,
        "margin-always-starters" => starter,
        "starter-taken-for-axel" => starter ^ named,
        _ => named,
    };
    let end = deck.len() - usize::from(bug == "last-card-unplayed");
    SIGNS[printed] * search(bug, table, starter, &deck[8..end], [-INFINITY, INFINITY])
}

fn cards_program(bug: &'static str) -> Program {
    // It is too slow for a higher M, which spares the test its longest searches.
    let most_ranks = if bug == "two-digit-colours" { 10 } else { 9 };
    // A hunt asks about the same games again and again.
    let known = RefCell::new(HashMap::new());
    Box::new(move |input| {
        let answer = |(number, game): (usize, &[&str])| {
            let (name, solve) = (game[0], || margin(bug, usize::from(game[0] != "Axel"), game[2]));
            match *known.borrow_mut().entry(game.concat()).or_insert_with(solve) {
                0 => format!("Case {number}: Axel and Birgit tie\n"),
                margin @ 1.. => format!("Case {number}: {name} wins {margin}\n"),
                margin => format!("Case {number}: {name} loses {}\n", -margin),
            }
        };
        let lines = Vec::from_iter(input.lines());
        let games = lines.chunks_exact(3);
        let is_quick = games.clone().all(|game| game[1].parse::<usize>().unwrap() <= most_ranks);
        is_quick.then(|| (1..).zip(games).map(answer).collect())
    })
}
