//! Finds the line of the learner's source that a failure points to.

use std::time::Duration;

use finalist_problem::Problem;

use super::Inquiry;
use crate::evidence::incident::{Incident, Trouble};
use crate::evidence::slip::{Extra, SlipKind};
use crate::evidence::warning::{Suspicion, Warning, warnings};
use crate::finding::{Place, Remark};
use crate::trial::{Class, Trial};
use crate::{Death, Lab, Source, Stopped, source};

/// So many stacks of a stuck program tell its loop from the finite ones inside it.
const SAMPLES: u32 = 4;
const CHECKED_LIMIT: Duration = Duration::from_secs(2);

pub fn of_incident(source: &Source, incident: &Incident) -> Option<Place> {
    let Incident { trouble, detail, lines } = incident.clone();
    let line = *lines.first()?;
    let caller = lines
        .into_iter()
        .find(|&other| other != line)
        .filter(|_| trouble != Trouble::MissingReturn);
    Some(source::place(source, line, Remark::Trouble { trouble, detail, caller }))
}

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    /// The place, and whether every answer was printed, if only into a buffer.
    pub(super) async fn locate(
        &self,
        trial: &Trial<P>,
        class: Class,
    ) -> Result<(Option<Place>, bool), Stopped> {
        let Some(source) = &self.tester.subject.source else { return Ok((None, trial.answered())) };
        if let Class::Slip(kind) = class {
            let printer = self.printer(source, trial, class);
            // A wrong number or a spoilt name comes from further away than its print.
            if printer.is_some() || kind != SlipKind::Misworded {
                return Ok((printer, true));
            }
        }
        let limits: Vec<_> = match class {
            Class::Runaway => {
                let start_up = self
                    .tester
                    .expected::<P>(&trial.file)
                    .map_or(CHECKED_LIMIT / 5, |time| 3 * time);
                (0..SAMPLES)
                    .map(|sample| {
                        start_up.min(CHECKED_LIMIT / 2)
                            + Duration::from_millis(80)
                            + sample * Duration::from_millis(17)
                    })
                    .collect()
            }
            _ => vec![CHECKED_LIMIT],
        };
        let runs = self
            .tester
            .checked(limits.into_iter().map(|limit| (limit, trial.file.text.clone())).collect())
            .await?;
        let checked =
            runs.first().map(|(run, _)| Trial::<P>::judge(trial.file.clone(), run.clone(), false));
        let has_answered = trial.answered() || checked.as_ref().is_some_and(Trial::answered);

        let seen = || {
            runs.iter()
                .flat_map(|(_, incidents)| incidents)
                .filter(|incident| !incident.lines.is_empty())
        };
        let is_tolerated = |incident: &Incident| {
            let stepped_past = self.found.iter().filter(|(class, _)| *class == Class::Blocker);
            let stepped_past =
                stepped_past.filter_map(|(_, finding)| Some(finding.place.as_ref()?.line));
            stepped_past
                .chain(self.tolerated.iter().map(|(other, _)| other.lines[0]))
                .any(|line| line == incident.lines[0])
        };
        let is_cause = |incident: &&Incident| match class {
            Class::Unsafe => Some(incident.trouble) == self.tester.screens_for,
            _ => incident.trouble.can_mislead() && !is_tolerated(incident),
        };
        let stacks: Vec<_> = seen()
            .filter(|incident| incident.trouble == Trouble::Stopped)
            .map(|incident| incident.lines.clone())
            .collect();
        let is_stuck = runs
            .iter()
            .all(|(run, _)| !matches!(run.death, None | Some(Death::Exit(_) | Death::Signal(_))));
        let of_run = seen()
            .find(is_cause)
            .and_then(|incident| of_incident(source, incident))
            .or_else(|| match (class, trial.run.death) {
                (Class::Crash | Class::Runaway, _) if is_stuck => {
                    source::endless_loop(source, &stacks)
                }
                (Class::Crash, Some(Death::Signal(_))) => of_incident(
                    source,
                    seen().rfind(|incident| incident.trouble != Trouble::Harmless)?,
                ),
                (Class::Crash, Some(Death::Exit(code))) => source::exit_with(source, code),
                _ => None,
            });
        // What differs from one build to the next is undefined.
        let is_unstable = checked
            .is_some_and(|checked| !checked.died() && checked.run.stdout != trial.run.stdout);
        let is_root = |warning: &Warning| {
            let is_bad_index = |place: &&Place| {
                matches!(place.remark, Remark::Trouble { trouble: Trouble::BadIndex, .. })
            };
            warning.is_sure
                || of_run
                    .as_ref()
                    .filter(is_bad_index)
                    .is_some_and(|place| warning.is_about_a_name_on(source, place.line))
        };
        let warned = warnings(&self.tester.subject.warnings, source).into_iter().find(|warning| {
            let is_about_unset = matches!(
                warning.suspicion,
                Suspicion::Unset | Suspicion::MaybeUnset | Suspicion::NoReturn
            );
            (is_root(warning) || is_unstable && is_about_unset)
                && !self.is_quoted(warning.place.line)
        });
        let is_own_cause = |place: &Place| {
            class == Class::Unsafe
                || trial.died() && has_answered
                || matches!(place.remark, Remark::Trouble { trouble: Trouble::MissingReturn, .. })
        };
        let leads = warned.as_ref().is_some_and(is_root);
        let place = match (of_run, warned) {
            (Some(place), Some(warning)) if leads && !is_own_cause(&place) => {
                let consequence = (place.line != warning.place.line).then(|| place.into());
                Some(Place { consequence, ..warning.place })
            }
            (place, warning) => place.or(warning.map(|warning| warning.place)),
        };
        Ok((place, has_answered))
    }

    fn printer(&self, source: &Source, trial: &Trial<P>, class: Class) -> Option<Place> {
        let slip = trial.slip(class)?;
        let samples = self.singles.iter().take(40).map(|single| single.as_ref()).chain([trial]);
        let proper: Vec<&[u8]> = samples
            .flat_map(|trial| &trial.readings)
            .flat_map(|reading| &reading.lines)
            .map(|(_, line)| &line[..])
            .collect();
        match slip.kind {
            SlipKind::Extra(Extra::KeyPrompt) => {
                source::printer(source, &slip.found, &proper).or_else(|| source::pause(source))
            }
            SlipKind::Extra(Extra::Terminator) | SlipKind::LineMissing | SlipKind::Layout(_) => {
                None
            }
            SlipKind::Extra(_) | SlipKind::Misworded => {
                source::printer(source, &slip.found, &proper)
            }
        }
    }
}
