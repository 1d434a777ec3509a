//! Judges what an output says.

use finalist_cards_core::Solver;
use finalist_cards_parser::Game;
use finalist_cards_parser::output::{Claim, answer, label};
use finalist_problem::{Asked, Fault, FaultKind};
use finalist_words::later;

use crate::answer::{margin, result};
use crate::write_judge;

/// The margins in `output` as far as they make sense, and why no more do.
pub fn read(games: &[Game], mut output: &[u8]) -> (Vec<i64>, Option<Fault>) {
    let mut margins = Vec::new();
    for asked in Asked::all(games) {
        match next_margin(&asked, output) {
            Ok((margin, rest)) => {
                margins.push(margin);
                output = rest;
            }
            Err(fault) => return (margins, Some(fault)),
        }
    }
    (margins, Fault::leftover(games.len(), output))
}

fn next_margin<'a>(asked: &Asked<'_, Game>, output: &'a [u8]) -> Result<(i64, &'a [u8]), Fault> {
    let (number, game, player) = (asked.number, asked.case, asked.case.player);
    let expected = || {
        later!("expected-line", number, result = result(player, margin(&mut Solver::new(), game)))
    };
    let (case, claim, rest) =
        answer(output).ok_or_else(|| Fault::unreadable(number, expected(), output))?;
    let message = match claim {
        _ if skips(asked, case, claim) => return Err(Fault::missing(number, output)),
        _ if case == 0 && number == 1 => later!("check-number-zero"),
        _ if case != number as i64 => later!("check-number", case, number),
        Claim::Wins(named, _) | Claim::Loses(named, _) if named != player => {
            later!("check-player", named, player)
        }
        Claim::Wins(_, 0) | Claim::Loses(_, 0) => later!("check-zero"),
        Claim::Wins(_, by @ ..0) | Claim::Loses(_, by @ ..0) => {
            later!("check-negative", by)
        }
        Claim::Wins(_, by) => return Ok((by, rest)),
        Claim::Loses(_, by) => return Ok((-by, rest)),
        Claim::Tie => return Ok((0, rest)),
    };
    Err(Fault::new(number, FaultKind::Wording, message))
}

/// Whether a line with this `label` and `claim` answers a later game than the one that is asked.
/// If it is right for that one alone, only its number is wrong.
fn skips(asked: &Asked<'_, Game>, label: i64, claim: Claim) -> bool {
    let fits = |game: &Game| {
        claim
            == match i64::from(margin(&mut Solver::new(), game)) {
                0 => Claim::Tie,
                by @ 1.. => Claim::Wins(game.player, by),
                by => Claim::Loses(game.player, -by),
            }
    };
    label > asked.number as i64 && asked.next.is_some_and(|next| !fits(asked.case) || fits(next))
}

/// The lines' numbers may be the very mistake, so they count only if some are missing or extra.
pub fn answer_starts(games: &[Game], lines: &[&[u8]]) -> Vec<(usize, usize)> {
    let labelled = lines.iter().enumerate().filter_map(|(at, line)| Some((label(line)?, at)));
    let mut starts = Vec::from_iter(labelled);
    let first = starts.first().map_or(1, |&(label, _)| label);
    let is_stuck = starts.len() > 1 && starts.iter().all(|&(label, _)| label == first);
    // Numbers that rise but skip some show a missing line, even if an extra one makes up the count.
    let mut steps = starts.windows(2).map(|pair| pair[1].0.saturating_sub(pair[0].0));
    let skips_some = steps.clone().all(|step| step > 0)
        && steps.clone().any(|step| step > 1)
        && steps.any(|step| step == 1);
    if starts.len() == games.len() && !skips_some || is_stuck {
        return (0..games.len()).zip(starts.into_iter().map(|(_, at)| at)).collect();
    }
    let mut unanswered = 0..games.len();
    starts.retain_mut(|(label, _)| {
        *label = label.wrapping_sub(first.min(1));
        let is_new = unanswered.contains(label);
        unanswered.start = if is_new { *label + 1 } else { unanswered.start };
        is_new
    });
    starts
}

pub fn case<'o>(
    solver: &mut Solver,
    asked: &Asked<'_, Game>,
    output: &'o [u8],
) -> Result<(Vec<u8>, &'o [u8]), Fault> {
    let (number, game) = (asked.number, asked.case);
    let ((claimed, rest), right) = (next_margin(asked, output)?, margin(solver, game));
    if claimed != i64::from(right) {
        let message = match i32::try_from(claimed) {
            Ok(claimed) if claimed.signum() != right.signum() => {
                let [right, claimed] = [right, claimed].map(|margin| result(game.player, margin));
                later!("check-result", right, claimed)
            }
            _ => later!("check-margin", right = right.abs(), claimed = claimed.abs()),
        };
        return Err(Fault::new(number, FaultKind::WrongResult, message));
    }
    asked.ensure_nothing_follows(output, rest)?;
    let mut text = Vec::new();
    write_judge(number, game.player, right, &mut text);
    Ok((text, rest))
}
