//! Faults that make every run fail. Each is reported, and then stepped past to test the rest.

use std::rc::Rc;

use finalist_problem::Problem;

use super::Inquiry;
use crate::evidence::habit;
use crate::evidence::incident::Trouble;
use crate::evidence::warning::{Suspicion, warnings};
use crate::finding::{Likeness, Place, Remark, When};
use crate::tester::Trials;
use crate::trial::{Class, File, Trial};
use crate::{Death, Finding, Lab, Source, Stopped, Subject, source};

const MOST_BLOCKERS: usize = 3;

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    pub(super) async fn step_past_blockers(&mut self) -> Result<(), Stopped> {
        for _ in 0..MOST_BLOCKERS {
            let probes = self.tester.quickly::<P>(self.probes()).await?;
            self.count(&probes);
            let is_blocked = probes.iter().all(|probe| probe.died() || !probe.answered());
            let has_stepped =
                is_blocked && (self.past_files(&probes).await? || self.past_death(&probes).await?);
            if !has_stepped && !self.past_missing_return(&probes).await? {
                break;
            }
            self.is_behind = true;
        }
        Ok(())
    }

    /// Two small, ordinary cases.
    fn probes(&self) -> Vec<File<P::Case>> {
        let mut files: Vec<_> = self.waiting.iter().take(40).cloned().collect();
        files.sort_by_cached_key(|file| {
            (file.cases.iter().flat_map(P::CLUES.facts).any(|fact| fact.is_corner()), file.size())
        });
        files.truncate(2);
        files
    }

    /// A copy, if it builds and behaves otherwise on the probes.
    async fn that_differs(
        &mut self,
        copy: &Source,
        probes: &Trials<P>,
    ) -> Result<Option<Subject<L::Program>>, Stopped> {
        let Some(copy) = self.tester.lab.build(copy).await? else { return Ok(None) };
        let original = self.tester.switch_to(copy);
        let trials = self
            .tester
            .quickly::<P>(probes.iter().map(|probe| probe.file.clone()).collect())
            .await?;
        let differs = trials.iter().zip(probes).any(|(new, old)| {
            let reason = |trial: &Trial<P>| {
                trial
                    .run
                    .stderr
                    .trim_ascii()
                    .rsplit(|&byte| byte == b'\n')
                    .next()
                    .map(<[u8]>::to_vec)
            };
            new.answered() && !old.answered()
                || !new.classes().eq(old.classes())
                || new.died() && reason(new) != reason(old)
        });
        let copy = self.tester.switch_to(original);
        Ok(differs.then_some(copy))
    }

    /// The finding for a fault that every input shows.
    async fn of_every_input(
        &mut self,
        probe: &Rc<Trial<P>>,
    ) -> Result<Option<(Class, Finding)>, Stopped> {
        let Some(class) = probe.classes().next() else { return Ok(None) };
        let small = self.shrink(probe, class, &|_| true, &|_| true).await?.smallest;
        let confirmed = self.confirm(&small).await?;
        let finding = Finding {
            when: Some(When::Always { tried: 0 }),
            ..self.bare_finding(&confirmed, class)
        };
        Ok(confirmed.shows(class).then_some((Class::Blocker, finding)))
    }

    async fn past_files(&mut self, probes: &Trials<P>) -> Result<bool, Stopped> {
        let mended = self.tester.subject.source.as_ref().and_then(|source| {
            let (place, patch) = source::without_files(source)?;
            Some((place, source.patched(&patch)))
        });
        let Some((place, copy)) = mended.filter(|_| !self.is_named(habit::USES_FILES.id)) else {
            return Ok(false);
        };
        let Some(copy) = self.that_differs(&copy, probes).await? else { return Ok(false) };
        let Some((class, finding)) = self.of_every_input(&probes[0]).await? else {
            return Ok(false);
        };
        self.found.push((
            class,
            Finding { mistakes: vec![habit::USES_FILES], place: Some(place), ..finding },
        ));
        self.tester.switch_to(copy);
        Ok(true)
    }

    /// A new compiler may make anything of a function that ends without its `return`.
    async fn past_missing_return(&mut self, probes: &Trials<P>) -> Result<bool, Stopped> {
        let subject = &self.tester.subject;
        let is_warned_of = |source: &&Source| {
            warnings(&subject.warnings, source)
                .iter()
                .any(|warning| warning.suspicion == Suspicion::NoReturn)
        };
        let Some(source) = subject.source.as_ref().filter(is_warned_of).cloned() else {
            return Ok(false);
        };
        // The function may be one that only some cases call.
        let cases = self.waiting.iter().take(12).flat_map(|file| file.cases.clone());
        let several = self
            .tester
            .quickly::<P>(vec![File::of::<P>(cases.collect(), probes[0].file.kind)])
            .await?;
        let Some(probe) = probes
            .iter()
            .chain(&several)
            .filter(|probe| !probe.is_clean())
            .min_by_key(|probe| !probe.died())
        else {
            return Ok(false);
        };
        let (place, _) = self.locate(probe, Class::Content).await?;
        let is_missing = |place: &Place| {
            matches!(place.remark, Remark::Trouble { trouble: Trouble::MissingReturn, .. })
        };
        let Some(place) = place.filter(is_missing) else { return Ok(false) };
        let Some(patch) = source::with_return(&source, place.line) else { return Ok(false) };
        let copy = source.patched(&patch);
        let Some(copy) =
            self.that_differs(&copy, &[probes.clone(), several.clone()].concat()).await?
        else {
            return Ok(false);
        };
        let Some((class, finding)) = self.of_every_input(probe).await? else { return Ok(false) };
        let when = finding.when.clone().filter(|_| probes.iter().all(|probe| !probe.is_clean()));
        self.found.push((class, Finding { place: Some(place), when, ..finding }));
        self.tester.switch_to(copy);
        Ok(true)
    }

    /// A death when every answer has been printed.
    async fn past_death(&mut self, probes: &Trials<P>) -> Result<bool, Stopped> {
        let (probe, source) = (&probes[0], self.tester.subject.source.clone());
        let Some(class) =
            probe.classes().next().filter(|_| probes.iter().all(|probe| probe.died()))
        else {
            return Ok(false);
        };
        let (mut place, has_answered) = self.locate(probe, class).await?;
        let trouble = place.as_ref().and_then(|place| match place.remark {
            Remark::Trouble { trouble, .. } => Some(trouble),
            _ => None,
        });
        let at = source.as_ref().zip(place.as_ref().map(|place| place.line));
        let (mistake, copy) = if !has_answered || trouble == Some(Trouble::MissingReturn) {
            return Ok(false);
        } else if let Some((waits, patch)) =
            at.and_then(|(source, line)| source::without_wait(source, line))
        {
            place = Some(waits);
            (Some(habit::WAITS_FOR_KEY), source.as_ref().map(|source| source.patched(&patch)))
        } else {
            let reads_on = trouble == Some(Trouble::EndOfInput)
                || probe
                    .run
                    .stdout
                    .windows(P::TERMINATOR.len())
                    .any(|word| word == P::TERMINATOR.as_bytes());
            let mistake = match probe.run.death {
                _ if reads_on => Some(habit::TERMINATOR_MISSED),
                Some(Death::Exit(_)) if trouble.is_none() && probe.run.stderr.is_empty() => {
                    Some(habit::EXIT_CODE)
                }
                Some(Death::Time(_)) if source.is_none() => Some(habit::WAITS_FOR_KEY),
                _ => None,
            };
            (mistake, None)
        };
        let copy = match copy {
            Some(copy) => self.that_differs(&copy, probes).await?,
            None => None,
        };
        let is_forgivable = class == Class::Crash
            && probes.iter().all(|probe| probe.answered())
            && !self.tester.forgives_end;
        let Some((blocker, finding)) = self.of_every_input(probe).await? else { return Ok(false) };
        let shape = Some(Likeness::AfterTheAnswers);
        self.found.push((
            blocker,
            Finding { mistakes: Vec::from_iter(mistake), place, shape, ..finding },
        ));
        match copy {
            Some(copy) => _ = self.tester.switch_to(copy),
            None if is_forgivable => self.tester.forgives_end = true,
            None => {
                self.waiting.clear();
                self.ladder.clear();
                self.closed.push(class);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
