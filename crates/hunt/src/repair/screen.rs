//! Which changes to try first, and which of them help.

use std::collections::BTreeSet;

use finalist_edits::{Change, Rarity};

use super::bench::{Bench, Exam, Pick};
use super::leads::Leads;
use crate::lab::Result;

/// A change must cure one of so many failures to be tried on the other inputs.
const LEADS: usize = 3;
/// It is worth going on from at once if it cures so many, and one in so many of all failures.
const LEAST_TELLING: usize = 3;
const TELLING_ONE_IN: usize = 3;

/// It is worth showing by itself if it cures this share of the failures. If they all seem to be of one
/// fault, a change that cures only some of them has most likely just moved them about.
const CONVINCING_PERCENT: usize = 50;
const CONVINCING_PERCENT_OF_ONE_FAULT: usize = 80;

/// A change that has survived some inputs gets so many times their limit for the next. A right search may
/// take several times as long as a wrong one.
const MOST_PATIENCE: u32 = 12;

/// What the evidence is worth, where one step of rarity is worth 10.
const REACHED_BY_FAILURES_ONLY: f64 = 15.0;
const NEAR_A_QUOTED_LINE: usize = 8;
const APT_FOR_A_NAMED_MISTAKE: usize = 12;
const IN_THE_SEARCH: usize = 4;
/// A line so near a quoted one shares its suspicion.
const NEAR: usize = 3;

/// What a change that breaks nothing does to the inputs that failed.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub cured: usize,
    failing: usize,
    /// Whether it passes every one.
    pub is_whole: bool,
}

impl Score {
    pub fn is_convincing(&self, change: &Change, faults: usize) -> bool {
        let least = if faults > 1 { CONVINCING_PERCENT } else { CONVINCING_PERCENT_OF_ONE_FAULT };
        let is_most = 100 * self.cured >= least * self.failing;
        self.is_telling(change, 1) && (change.rarity == Rarity::Sure || is_most)
    }

    /// With more `faults`, each has a smaller share of the failures.
    pub fn is_telling(&self, change: &Change, faults: usize) -> bool {
        let is_much = faults * self.cured >= LEAST_TELLING.min(self.failing)
            && faults * TELLING_ONE_IN * self.cured >= self.failing;
        change.rarity == Rarity::Sure || is_much
    }
}

/// The lower, the sooner. `coverage` has the lines that some runs reach, and whether each fails.
pub fn rank(change: &Change, leads: &Leads, coverage: &[(BTreeSet<usize>, bool)]) -> isize {
    let of_line = |line: &usize| {
        let count = |fails| {
            coverage.iter().filter(|(lines, own)| *own == fails && lines.contains(line)).count()
                as f64
        };
        let all_failing = coverage.iter().filter(|(_, fails)| *fails).count() as f64;
        // Ochiai's measure, which is 1 for a line that all failing runs reach, and no others.
        let suspicion = count(true) / (all_failing * (count(true) + count(false))).sqrt().max(1.0);
        let is_near = leads.quoted.iter().any(|quoted| quoted.abs_diff(*line) <= NEAR);
        (REACHED_BY_FAILURES_ONLY * suspicion) as usize
            + usize::from(is_near) * NEAR_A_QUOTED_LINE
            + usize::from(leads.named.contains(line)) * APT_FOR_A_NAMED_MISTAKE
            + usize::from(leads.searching.contains(line)) * IN_THE_SEARCH
    };
    10 * change.rarity as isize - change.lines.iter().map(of_line).max().unwrap_or(0) as isize
}

pub fn ranked(
    mut changes: Vec<Change>,
    leads: &Leads,
    coverage: &[(BTreeSet<usize>, bool)],
) -> Vec<Change> {
    changes.sort_by_cached_key(|change| rank(change, leads, coverage));
    changes
}

/// The indices of the first few failing exams, those that fail in different ways first.
pub fn leads_of(bench: &Bench<'_>) -> Vec<usize> {
    let mut failing =
        Vec::from_iter((0..bench.exams.len()).filter(|&it| !bench.exams[it].grade.is_clean()));
    // The smallest are apt to be corners, which fail for several reasons at once.
    let middle = failing.len() / 2;
    failing.get_mut(1..).into_iter().for_each(|rest| rest.rotate_left(middle.min(rest.len())));
    let mut seen = Vec::new();
    failing.sort_by_cached_key(|&index| {
        let trial = &bench.exams[index].trial;
        let way = (Vec::from_iter(trial.failures()), trial.way());
        seen.push(way.clone());
        seen.iter().filter(|&other| *other == way).count()
    });
    // Most changes leave a hang as it is, and each of those costs a wait.
    let mut hangs = 0;
    failing.retain(|&index| {
        hangs += usize::from(bench.exams[index].trial.run.met_a_limit());
        hangs <= 1 || !bench.exams[index].trial.run.met_a_limit()
    });
    failing.truncate(LEADS);
    failing
}

/// Those of `picks` that help in the exam `lead`, and those that do no harm there.
pub async fn helpers(
    bench: &mut Bench<'_>,
    changes: &[Change],
    picks: &[Pick],
    lead: usize,
) -> Result<(Vec<Pick>, Vec<Pick>)> {
    let (grades, old) = (bench.grades(changes, picks, lead, 1).await?, bench.exams[lead].grade);
    let (mut helping, mut idle) = (Vec::new(), Vec::new());
    for (&pick, new) in picks.iter().zip(grades).filter(|&(_, new)| !new.breaks(old)) {
        // A change with a build of its own has cost more than any number of runs.
        let change = &changes[pick];
        let is_worth_it =
            new.cures(old) || change.rarity == Rarity::Sure || !change.is_switchable();
        if is_worth_it { &mut helping } else { &mut idle }.push(pick);
    }
    Ok((helping, idle))
}

/// Those of `picks` that do better on some input, and worse on none.
pub async fn scores(
    bench: &mut Bench<'_>,
    changes: &[Change],
    picks: Vec<Pick>,
) -> Result<Vec<(Pick, Score)>> {
    let failing = bench.exams.iter().filter(|exam| !exam.grade.is_clean()).count();
    let mut scores = Vec::from_iter(
        picks.into_iter().map(|pick| (pick, Score { cured: 0, failing, is_whole: true })),
    );
    // Tiny inputs go first. Then come those that have refuted most changes, and those that came last.
    let mut order = Vec::from_iter((0..bench.exams.len()).rev());
    order.sort_by_key(|&index| {
        let Exam { trial, kills, grade, .. } = &bench.exams[index];
        (!trial.input.is_tiny(), usize::MAX - kills, !grade.is_clean())
    });
    let mut slower = Vec::new();
    for (patience, index) in (1..).zip(order) {
        let picks = Vec::from_iter(scores.iter().map(|&(pick, _)| pick));
        let (mut grades, old) = (
            bench.grades(changes, &picks, index, patience.min(MOST_PATIENCE)).await?.into_iter(),
            bench.exams[index].grade,
        );
        let spared = slower.len();
        let is_opaque = bench.exams[index].trial.input.task.is_opaque();
        scores.retain_mut(|(pick, score)| {
            let new = grades.next().unwrap_or(old);
            // A right search may take far longer than a wrong one. Only a new hunt can call it too slow.
            if bench.was_cut_short(*pick, index) && score.cured >= LEAST_TELLING {
                slower.push((*pick, *score));
                return false;
            }
            score.cured += usize::from(new.shows_help(&changes[*pick], old, is_opaque));
            score.is_whole &= new.is_clean();
            // A text that is right for some answers is no wording, if it is wrong for others.
            let is_a_text = changes[*pick].rarity == Rarity::Sure && changes[*pick].is_switchable();
            // There are so many rare changes that some mend a part by chance.
            let is_luck = changes[*pick].rarity == Rarity::Rare && !score.is_whole;
            !(new.breaks(old) || is_a_text && new > old || is_luck)
        });
        bench.exams[index].kills += picks.len() - scores.len() - (slower.len() - spared);
    }
    scores.extend(slower);
    scores.retain(|(_, score)| score.cured > 0);
    Ok(scores)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_apt_for_a_named_mistake_goes_before_a_commoner_change() {
        let source = crate::Source::new(crate::Language::C, "a.c", "a = 1;\nb = 'L';".into());
        let changes = [(1, Rarity::Common), (2, Rarity::Plausible)]
            .map(|(line, rarity)| Change::alone(Default::default(), line, rarity));
        let first = |telltales| {
            let leads = Leads { telltales, ..Leads::default() }.in_source(Some(&source));
            ranked(changes.to_vec(), &leads, &[])[0].lines[0]
        };
        assert_eq!([first(vec![]), first(vec![regex!("'L'").clone()])], [1, 2]);
    }
}
