//! Finds the known mistakes that, together, predict what a program does.

use std::collections::BTreeSet;
use std::rc::Rc;

use finalist_problem::{Behaviour, Mistake, Problem, Quirks, aimed_mistakes, answer_text};

use crate::Diagnosis;
use crate::tester::effort;
use crate::trial::{Class, Trial};

const MOST_MEMBERS: usize = 3;
/// A mistake is named only if so many failures need it.
const LEAST_SUPPORT: usize = 3;
/// Sets that agree on so many failures are the same behaviour, and the likelier is named.
const LEAST_CONTESTED_SUPPORT: usize = 20;
/// And so many in a near fit, which chance can give more easily.
const LEAST_NEAR_SUPPORT: usize = 6;

/// To save time, a mistake is first held against so many small trials, and against so many small
/// failures for a near fit.
const SCREENING_TRIALS: [usize; 2] = [100, 24];

/// A model can take a thousand times as long on a large case, so only so many sets get that far.
const MOST_LARGE_TRIES: usize = 400;

/// One form of a known mistake.
pub struct Member<P: Problem> {
    mistake: &'static Mistake<P::Case>,
    quirks: Quirks,
}

impl<P: Problem> Clone for Member<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Problem> Copy for Member<P> {}

pub struct Theory<P: Problem> {
    members: Vec<Member<P>>,
    /// Some wrong outputs are not predicted.
    pub is_near: bool,
    /// Mistakes with too little support. They are not named.
    doubtful: Vec<&'static str>,
}

impl<P: Problem> Clone for Theory<P> {
    fn clone(&self) -> Self {
        Self { members: self.members.clone(), doubtful: self.doubtful.clone(), ..*self }
    }
}

fn quirks<P: Problem>(members: &[Member<P>]) -> Quirks {
    members.iter().fold(0, |quirks, member| quirks | member.quirks)
}

fn fits<P: Problem>(members: &[Member<P>], trial: &Trial<P>) -> bool {
    trial.fits(quirks(members))
}

fn without<P: Problem>(members: &[Member<P>], index: usize) -> Vec<Member<P>> {
    [&members[..index], &members[index + 1..]].concat()
}

impl<P: Problem> Theory<P> {
    pub const NONE: Self = Self { members: Vec::new(), is_near: false, doubtful: Vec::new() };

    pub fn fit(trials: &[Rc<Trial<P>>]) -> Self {
        // Small failures refute a wrong theory soonest.
        let mut trials: Vec<&Trial<P>> =
            trials.iter().map(Rc::as_ref).filter(|trial| trial.is_modelled()).collect();
        trials.sort_by_key(|trial| {
            (trial.symptom.is_none(), effort::<P>(&trial.file), trial.file.size())
        });
        if trials.first().is_none_or(|first| first.symptom.is_none()) {
            return Self::NONE;
        }
        let candidates = candidates(&trials);
        // A crash or a hang may be a fault of its own.
        let set_aside: [&[Class]; 4] =
            [&[], &[Class::Crash], &[Class::Runaway], &[Class::Crash, Class::Runaway]];
        let is_seen = |class: &Class| trials.iter().any(|trial| trial.shows(*class));
        let exact = set_aside.into_iter().filter(|classes| classes.iter().all(is_seen)).find_map(
            |classes| {
                let kept =
                    trials.iter().filter(|trial| !classes.iter().any(|&class| trial.shows(class)));
                Self::exact(&candidates, &kept.copied().collect::<Vec<_>>())
            },
        );
        exact.unwrap_or_else(|| Self::near(&candidates, &trials))
    }

    /// The smallest set that predicts every trial.
    fn exact(candidates: &[Member<P>], trials: &[&Trial<P>]) -> Option<Self> {
        let mut sets: Vec<(usize, Vec<Member<P>>)> = vec![(0, Vec::new())];
        trials.iter().find(|trial| trial.symptom.is_some())?;
        let mut by_size = trials.to_vec();
        by_size.sort_by_key(|trial| trial.file.size());
        let (small, large) = by_size.split_at_mut(2 * trials.len() / 5);
        let mut chances = 0..MOST_LARGE_TRIES;
        let mut fits_all = |set: &[Member<P>]| {
            survives(set, small) && chances.next().is_some() && survives(set, large)
        };
        for _ in 0..MOST_MEMBERS {
            let grown = |(from, set): &(usize, Vec<Member<P>>)| {
                let is_new =
                    |member: &Member<P>| set.iter().all(|old| old.mistake.id != member.mistake.id);
                let later =
                    candidates.iter().enumerate().skip(*from).filter(|(_, member)| is_new(member));
                later
                    .map(|(index, member)| (index + 1, [&set[..], &[*member]].concat()))
                    .collect::<Vec<_>>()
            };
            sets = sets.iter().flat_map(grown).collect();
            let mut fitting: Vec<&[Member<P>]> =
                sets.iter().map(|(_, set)| &set[..]).filter(|set| fits_all(set)).collect();
            let looseness =
                |set: &[Member<P>]| set.iter().filter(|member| member.mistake.is_loose()).count();
            let Some(least) = fitting.iter().map(|set| looseness(set)).min() else { continue };
            fitting.retain(|set| looseness(set) == least);
            let rarity = |set: &&&[Member<P>]| {
                set.iter()
                    .filter(|member| {
                        aimed_mistakes::<P>().all(|usual| usual.id != member.mistake.id)
                    })
                    .count()
            };
            let members = fitting.iter().min_by_key(rarity)?.to_vec();
            // A model that merely allows a failure has risked nothing.
            let has_support = |index: usize, least: usize| {
                let (others, is_loose) =
                    (without(&members, index), members[index].mistake.is_loose());
                let needing = trials.iter().filter(|trial| !fits(&others, trial));
                needing
                    .filter(|trial| is_loose || trial.foretold_by(quirks(&members)))
                    .nth(least - 1)
                    .is_some()
            };
            let is_doubtful = |&index: &usize| {
                let id = members[index].mistake.id;
                let has_rival =
                    fitting.iter().any(|set| set.iter().all(|member| member.mistake.id != id));
                !has_support(index, if has_rival { LEAST_CONTESTED_SUPPORT } else { LEAST_SUPPORT })
            };
            let doubtful: Vec<_> = (0..members.len())
                .filter(is_doubtful)
                .map(|index| members[index].mistake.id)
                .collect();
            // Many sets make a program that prints one answer whatever it is asked.
            let is_constant = members.len() > 1 && distinct_answers(trials) == 1;
            if least > 0 && !doubtful.is_empty() || is_constant {
                return None;
            }
            return Some(Self { members, is_near: false, doubtful });
        }
        None
    }

    /// Takes in the mistake that predicts most, for as long as one clearly does.
    fn near(candidates: &[Member<P>], trials: &[&Trial<P>]) -> Self {
        let mut members: Vec<Member<P>> = Vec::new();
        while members.len() < MOST_MEMBERS {
            let missed: Vec<_> =
                trials.iter().copied().filter(|trial| !fits(&members, trial)).collect();
            let gain = |member: &Member<P>| {
                let grown = [&members[..], &[*member]].concat();
                missed
                    .iter()
                    .take(SCREENING_TRIALS[1])
                    .filter(|trial| fits(&grown, trial))
                    .nth(2)?;
                let gained: Vec<_> =
                    missed.iter().copied().filter(|trial| fits(&grown, trial)).collect();
                is_convincing(*member, &members, &gained, trials).then_some((gained.len(), *member))
            };
            let firm = candidates.iter().rev().filter(|member| !member.mistake.is_loose());
            let Some((_, best)) = firm.filter_map(gain).max_by_key(|&(gained, _)| gained) else {
                break;
            };
            members.push(best);
        }
        let is_near =
            trials.iter().any(|trial| trial.shows(Class::Content) && !fits(&members, trial));
        Self { members, is_near, doubtful: Vec::new() }
    }

    /// The fewest of its mistakes that predict how `trial` fails. None if they all do not.
    pub fn label(&self, trial: &Trial<P>) -> Vec<Diagnosis> {
        if trial.symptom.is_none() || !trial.is_modelled() || !fits(&self.members, trial) {
            return Vec::new();
        }
        let mut needed = self.members.clone();
        for index in (0..needed.len()).rev() {
            needed =
                Some(without(&needed, index)).filter(|fewer| fits(fewer, trial)).unwrap_or(needed);
        }
        let named = needed
            .iter()
            .map(|member| member.mistake)
            .filter(|mistake| !self.doubtful.contains(&mistake.id));
        named.map(|mistake| Diagnosis::of(mistake.id, mistake.hint)).collect()
    }

    /// Whether a program that is as it says would get `cases` wrong.
    pub fn foretells_failure(&self, cases: &[P::Case]) -> bool {
        let right = || answer_text::<P>(cases);
        cases.iter().all(P::CLUES.is_modelled)
            && !(P::CLUES.model)(quirks(&self.members), cases, Behaviour::Printed(&right()))
    }

    pub const fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}

/// How many different last lines the answers of `trials` have.
fn distinct_answers<P: Problem>(trials: &[&Trial<P>]) -> usize {
    let answered = trials.iter().filter(|trial| !trial.died());
    let last_lines = answered.filter_map(|trial| trial.last_line());
    last_lines.collect::<BTreeSet<_>>().len()
}

/// Whether `set` fits every trial. What refutes it is likely to refute the next, and goes first.
fn survives<P: Problem>(set: &[Member<P>], trials: &mut [&Trial<P>]) -> bool {
    let refuting = trials.iter().position(|trial| !fits(set, trial));
    refuting.inspect(|&index| trials[..=index].rotate_right(1)).is_none()
}

/// The forms that the passing cases do not rule out. One mistake can hide another, but seldom.
fn candidates<P: Problem>(trials: &[&Trial<P>]) -> Vec<Member<P>> {
    let mistakes = P::MISTAKES.iter();
    let forms = mistakes
        .flat_map(|mistake| mistake.forms().iter().map(move |&quirks| Member { mistake, quirks }));
    let mut smallest = trials.to_vec();
    smallest.sort_by_key(|trial| trial.file.size());
    smallest.truncate(SCREENING_TRIALS[0]);
    let is_possible = |member: &Member<P>| {
        let foretold = |passes: bool| {
            let such = smallest.iter().filter(|trial| trial.symptom.is_none() == passes);
            such.filter(|trial| trial.foretold_by(member.quirks)).count()
        };
        let refuting = foretold(true);
        refuting <= 2 || refuting <= 2 + foretold(false)
    };
    forms.filter(is_possible).collect()
}

/// Whether adding `member` to `others`, which predicts the `gained` failures too, is more than chance.
fn is_convincing<P: Problem>(
    member: Member<P>,
    others: &[Member<P>],
    gained: &[&Trial<P>],
    trials: &[&Trial<P>],
) -> bool {
    if gained.len() < LEAST_NEAR_SUPPORT {
        return false;
    }
    let grown = [others, &[member]].concat();
    let lost = trials.iter().filter(|trial| fits(others, trial) && !fits(&grown, trial)).count();
    let (affected, spared): (Vec<&Trial<P>>, Vec<_>) = trials.iter().partition(|trial| {
        trial.died() && fits(&[member], trial) || trial.foretold_by(member.quirks)
    });
    let hits = affected.iter().filter(|trial| fits(&grown, trial)).count();
    // Many mistakes give "no route" or a hang, but only one gives the very same wrong numbers.
    let is_distinctive = distinct_answers(gained) >= LEAST_NEAR_SUPPORT.max(gained.len() / 4);
    let alike = |trial: &&&Trial<P>| {
        trial.symptom.is_some() && trial.died() == gained[0].died() && !fits(&grown, trial)
    };
    let unexplained = spared.iter().filter(alike).count();
    match is_distinctive {
        true => 2 * hits >= affected.len() && 6 * lost <= gained.len(),
        false => {
            30 * hits >= 29 * affected.len()
                && 20 * lost <= gained.len()
                && unexplained <= gained.len() / 10 + spared.len() / 5
        }
    }
}
