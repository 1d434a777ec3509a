//! Chooses a rule by running the program on cases that could refute it.

use finalist_problem::Problem;
use finalist_problem::clues::{Fact, Shape};

use super::Inquiry;
use super::single::Study;
use crate::evidence::rule::{Example, Rule, learn, rate};
use crate::evidence::theory::Theory;
use crate::finding::{Likeness, Share, When};
use crate::tester::{Trials, is_heavy};
use crate::trial::{Class, File, Trial};
use crate::{Lab, Stopped, Symptom};

const POOL_SEED: u64 = 2000_2009;
/// So many varied cases, and so many of each kind in which a failure was seen.
const POOL: [usize; 2] = [700, 16];
const ROUNDS: usize = 6;
const RULE_SECONDS: f64 = 3.0;
/// The best rule is tried against so many of the next best.
const RIVALS: usize = 5;
/// A shape that only small failures show must be shared by so many.
const SMALLEST: usize = 16;
/// With fewer failures than this, cases like them are tried too.
pub const RARE: usize = 12;

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    fn examples(&self, study: &Study) -> Vec<Example<'_>> {
        self.singles
            .iter()
            .filter_map(|trial| Some((trial.facts(), self.judge(study, trial)?)))
            .collect()
    }

    fn fill_pool(&mut self) {
        let failing = self.singles.iter().filter(|trial| !trial.is_clean());
        let kinds = failing.filter_map(|trial| finalist_problem::kind::<P>(trial.file.kind));
        let varied = P::CLUES.varied.filter(|_| self.pooled.is_empty()).map(|kind| (kind, POOL[0]));
        let mut wanted = Vec::from_iter(varied);
        // The aimed kinds are slow to make, and needed only if the failures are rare.
        if self.singles.iter().filter(|trial| !trial.is_clean()).count() < self.singles.len() / 4 {
            wanted.extend(kinds.map(|kind| (kind, POOL[1])));
        }
        for (kind, count) in wanted {
            if !self.pooled.contains(&kind.name) {
                self.pooled.push(kind.name);
                let entry = |case| ((P::CLUES.facts)(&case), File::of::<P>(vec![case], kind.name));
                self.pool.extend(
                    kind.cases(POOL_SEED).take(count).map(entry).map(|(facts, file)| (file, facts)),
                );
            }
        }
    }

    /// Adds simpler forms of the failures to the pool, if those are rare.
    fn pool_relatives(&mut self, study: &Study) {
        let failing = self.failing(study, None);
        for trial in failing.iter().filter(|_| failing.len() < RARE).take(3) {
            let simpler = P::simpler(&trial.file.cases[0]);
            let spread = simpler.iter().step_by(1 + simpler.len() / 60);
            let entry = |case: &P::Case| {
                (File::of::<P>(vec![case.clone()], trial.file.kind), (P::CLUES.facts)(case))
            };
            self.pool.extend(spread.map(entry));
        }
    }

    /// Takes `count` such cases out of the pool: the first, or those that are least far.
    fn draw(
        &mut self,
        count: usize,
        distance: impl Fn(&File<P::Case>, &[Fact]) -> Option<u32>,
    ) -> Vec<File<P::Case>> {
        // A slow program gets the smallest of the heavy cases, if it must have any.
        let cost = |file: &File<P::Case>| {
            let is_slow = is_heavy::<P>(file)
                && self.tester.expected::<P>(file) > Some(std::time::Duration::from_millis(300));
            if is_slow { file.size() } else { 0 }
        };
        let ranked =
            self.pool.iter().enumerate().filter_map(|(index, (file, facts))| {
                Some((cost(file), distance(file, facts)?, index))
            });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable();
        let taken: Vec<usize> = ranked.into_iter().take(count).map(|(.., index)| index).collect();
        let files = taken.iter().map(|&index| self.pool[index].0.clone()).collect();
        let mut indices = 0..;
        self.pool.retain(|_| indices.next().is_some_and(|index| !taken.contains(&index)));
        files
    }

    async fn try_fresh(
        &mut self,
        mut files: Vec<File<P::Case>>,
        deadline: std::time::Duration,
    ) -> Result<Trials<P>, Stopped> {
        files.sort_by_key(|file| is_heavy::<P>(file).then(|| file.size()));
        let trials = self.tester.until::<P>(&mut files.into_iter(), deadline, |_| false).await?;
        self.singles.extend(trials.iter().cloned());
        Ok(trials)
    }

    /// Fits the known mistakes to the single cases, and again after fresh ones that they must fail.
    pub(super) async fn fit_theory(&mut self) -> Result<(), Stopped> {
        self.theory = Theory::fit(&self.singles);
        if !self.theory.is_empty() {
            self.fill_pool();
            let theory = std::mem::replace(&mut self.theory, Theory::NONE);
            let unseen = self
                .singles
                .iter()
                .all(|trial| !is_heavy::<P>(&trial.file) || trial.symptom.is_none());
            let is_trap = |file: &File<P::Case>| {
                !(unseen && is_heavy::<P>(file)) && theory.foretells_failure(&file.cases)
            };
            let traps = self.draw(12, |file, _| is_trap(file).then_some(0));
            self.try_fresh(traps, self.tester.within(RULE_SECONDS)).await?;
            self.theory = Theory::fit(&self.singles);
        }
        Ok(())
    }

    /// The best rule that holds for `cover`, if fresh cases bear it out.
    pub(super) async fn find_rule(
        &mut self,
        study: &Study,
        cover: Option<&[Fact]>,
    ) -> Result<Option<Rule>, Stopped> {
        let (deadline, mut confirmed) = (self.tester.within(RULE_SECONDS), None::<Rule>);
        for round in 0..ROUNDS {
            let examples = self.examples(study);
            let rules = learn(&examples, cover, RIVALS + 1);
            let Some(best) = rules.first().filter(|_| !is_always(&examples)) else {
                return Ok(None);
            };
            let counts = best.counts(&examples);
            if confirmed.as_ref() == Some(best) || self.tester.is_past(deadline) {
                return Ok(confirmed
                    .filter(|rule| rule.is_like(best) && counts.is_telling())
                    .map(|_| best.clone()));
            } else if counts.inside[0] >= 30
                && !counts.is_telling()
                && rate(counts.outside) > rate(counts.inside) / 3.0
            {
                return Ok(None);
            }
            self.fill_pool();
            if round == 0 {
                self.pool_relatives(study);
            }
            let files = self.challenges(&rules);
            let fresh = self.try_fresh(files, deadline).await?;
            let fresh: Vec<_> = fresh
                .iter()
                .filter_map(|trial| Some((trial.facts(), self.judge(study, trial)?)))
                .collect();
            let inside = best.counts(&fresh).inside;
            let is_borne_out = inside[0] >= 2 && rate(inside) >= 0.5 * rate(counts.inside);
            // Once the pool has no more such cases, an earlier round stands.
            confirmed = is_borne_out
                .then(|| best.clone())
                .or(confirmed.filter(|rule| inside[1] < 2 && rule.is_like(best)));
        }
        Ok(confirmed.filter(|rule| rule.counts(&self.examples(study)).is_telling()))
    }

    /// Cases inside the best rule, cases that just miss it, and cases on which its rivals differ.
    fn challenges(&mut self, rules: &[Rule]) -> Vec<File<P::Case>> {
        let best = &rules[0];
        let mut files = self.draw(8, |_, facts| best.holds(facts).then_some(0));
        for condition in &best.0 {
            let others_hold = |facts: &[Fact]| {
                best.0.iter().all(|other| other == condition || other.holds(facts))
            };
            for holds in [true, false] {
                let is_such =
                    |facts: &[Fact]| others_hold(facts) && condition.holds(facts) == holds;
                files.extend(
                    self.draw(4, |_, facts| is_such(facts).then(|| condition.distance(facts))),
                );
            }
        }
        for (rival, holds) in rules[1..].iter().flat_map(|rival| [(rival, true), (rival, false)]) {
            files.extend(self.draw(2, |_, facts| {
                (best.holds(facts) == holds && rival.holds(facts) != holds).then_some(0)
            }));
        }
        files
    }

    /// What to say of when it fails. A threshold moves to fit `shown`, the case in the report.
    pub(super) fn when(&self, study: &Study, rule: Option<Rule>, shown: &[Fact]) -> When {
        let examples = self.examples(study);
        let tightened = |rule: Rule| {
            learn(&examples, Some(shown), RIVALS + 1)
                .into_iter()
                .find(|other| other.is_like(&rule))
                .or(Some(rule))
        };
        match rule
            .and_then(tightened)
            .filter(|rule| rule.holds(shown))
            .map(|rule| (rule.counts(&examples), rule))
        {
            Some((counts, rule)) if counts.is_telling() => When::Rule(rule, counts),
            _ if examples.iter().all(|(_, failed)| *failed) => {
                When::Always { tried: examples.len() }
            }
            _ => When::Often {
                failed: examples.iter().filter(|(_, failed)| *failed).count(),
                tried: examples.len(),
            },
        }
    }
}

fn is_always(examples: &[Example<'_>]) -> bool {
    examples.iter().filter(|(_, failed)| !failed).count() < 8.min(examples.len() / 10).max(1)
}

/// The most telling shape that `shown` shares with nine in ten of the `failing` runs.
pub fn likeness<P: Problem>(shown: &Trial<P>, failing: &[&Trial<P>]) -> Option<Likeness> {
    let shapes = |trial: &Trial<P>| match trial.answered() && trial.shows(Class::Content) {
        true => (P::CLUES.shapes)(&trial.file.cases, &trial.readings),
        false => Vec::new(),
    };
    let is_silent =
        |trial: &Trial<P>| trial.shows(Class::Content) && trial.run.stdout.trim_ascii().is_empty();
    if failing.len() < 5 {
        return None;
    } else if failing.iter().all(|trial| is_silent(trial)) {
        return Some(Likeness::NoOutput);
    } else if failing.iter().all(|trial| trial.readings.len() == 1 && matches!(&trial.symptom, Some(Symptom::WrongAnswer(fault)) if fault.case == 2 && fault.kind == finalist_problem::FaultKind::CutShort)) {
        return Some(Likeness::StopsEarly);
    }
    let mut failing = failing.to_vec();
    failing.sort_by_key(|trial| trial.file.size());
    let (own, all): (_, Vec<Vec<Shape>>) =
        (shapes(shown), failing.into_iter().map(shapes).collect());
    let shared = |shape: &Shape| {
        let sharing = all.iter().filter(|shapes| shapes.contains(shape)).count();
        let share = if sharing == all.len() { Share::All } else { Share::NearlyAll };
        (10 * sharing >= 9 * all.len()).then_some((shape.clone(), share))
    };
    let is_of_smallest = |shape: &&Shape| {
        all.get(..SMALLEST)
            .is_some_and(|smallest| smallest.iter().all(|shapes| shapes.contains(shape)))
    };
    let of_smallest =
        || own.iter().find(is_of_smallest).map(|shape| (shape.clone(), Share::Smallest));
    own.iter()
        .find_map(shared)
        .or_else(of_smallest)
        .map(|(shape, share)| Likeness::Output { shape, share })
}
