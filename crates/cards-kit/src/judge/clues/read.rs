//! Makes out the answers in an output that is misspelt or has other text in it.

use std::sync::LazyLock;

use finalist_cards_core::Solver;
use finalist_cards_parser::Game;
use finalist_problem::clues::Reading;
use regex_lite::Regex;

use crate::answer::margin;
use crate::judge::check::answer_starts;
use crate::write_judge;

static RESULT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i)(?:(ax[a-z]*|al[a-z]*)|(b[a-z]*))?\W*(?:(w[io]n[a-z]*)|loo?s[a-z]*)[^\d\n-]{0,6}(-?\d{1,10})|\b(?:tie[sd]?|draws?)\W*$";
    Regex::new(pattern).expect("it is valid")
});

pub fn read(games: &[Game], output: &[u8]) -> Vec<Reading> {
    let text = String::from_utf8_lossy(output);
    let results =
        text.lines().enumerate().filter_map(|(at, line)| Some((at, RESULT.captures(line)?)));
    let starts = answer_starts(games, &Vec::from_iter(text.lines().map(str::as_bytes)));
    let is_in_turn = |index: usize, at: usize| {
        let own = starts.binary_search_by_key(&at, |&(_, line)| line).ok();
        own.is_none_or(|own| starts[own].0 <= index)
    };
    // What follows a missing line would be taken for the answer to the wrong game.
    let results =
        results.enumerate().map_while(|(index, one)| is_in_turn(index, one.0).then_some(one));
    let mut solver = Solver::new();
    let reading =
        |((number, game), (at, found)): ((usize, &Game), (usize, regex_lite::Captures<'_>))| {
            let by: i32 = found.get(4).map_or(0, |by| by.as_str().parse().unwrap_or(i32::MAX));
            let mut said = if found.get(3).is_some() { by } else { -by.saturating_abs() };
            // `Birgit wins 3` for Axel's loss is worded wrongly, but means the right thing.
            let is_about_other = found.get(2 - game.player as usize).is_some();
            if is_about_other && said != margin(&mut solver, game) {
                said = said.saturating_neg();
            }
            let mut answer = Vec::new();
            write_judge(number, game.player, said.max(-i32::MAX), &mut answer);
            Reading { lines: vec![(at, answer.trim_ascii_end().to_vec())], answer }
        };
    (1..).zip(games).zip(results).map(reading).collect()
}

/// The margin in a [`Reading`]'s answer.
pub fn said(reading: &Reading) -> i64 {
    use finalist_cards_parser::output::{Claim, answer};
    match answer(&reading.answer) {
        Some((_, Claim::Wins(_, by), _)) => by,
        Some((_, Claim::Loses(_, by), _)) => -by,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use finalist_problem::Problem;
    use finalist_syntax::Mode;

    use super::*;
    use crate::Cards;

    #[test]
    fn what_is_meant_is_read_through_noise_and_slips() {
        let input = "Axel\n5\n4B 1B 1R 4R 2B 5R 3R 5B 2R 3B\nEnd\n";
        let games: Vec<_> = Cards::read(input.as_bytes(), Mode::Strict).flatten().collect();
        for (output, margin) in [
            ("Enter M: Case #0: axel win 7\ntime 0.1\n", 7),
            ("nodes 12\nCase 1: Birgit loses 7", 7),
            ("Case 1: Birgit wins 7", 7),
            ("Case 1: Axel looses -3\n", -3),
            ("Case 1: Axel and Birgit tied.\n", 0),
        ] {
            let readings = read(&games, output.as_bytes());
            assert_eq!(readings.iter().map(said).collect::<Vec<_>>(), [margin], "{output}");
        }
    }

    #[test]
    fn no_answer_is_taken_for_another_games() {
        let games = Vec::from_iter(Cards::KINDS[0].cases(1).take(3));
        let margins =
            |output: &str| Vec::from_iter(read(&games, output.as_bytes()).iter().map(said));
        let player = |index: usize| games[index].player;
        let line = |label, index| format!("Case {label}: {} wins 7{index}\n", player(index));
        assert_eq!(margins(&[line(1, 0), line(3, 2)].concat()), [70]);
        assert_eq!(margins(&[line(0, 0), line(1, 1), line(2, 2)].concat()), [70, 71, 72]);
    }
}
