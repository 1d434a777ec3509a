//! Whether a changed program gets its answers right only by luck.

use std::rc::Rc;
use std::time::Duration;

use super::Verifier;
use crate::evidence::incident::Incident;
use crate::evidence::warning::{Suspicion, warnings};
use crate::input::Input;
use crate::lab::Result;
use crate::repair::fix::line_of;
use crate::runner::Runner;
use crate::stages::sweep::checked_passes;
use crate::trial::Trial;

const CHECKED_LIMIT: Duration = Duration::from_secs(2);

impl Verifier<'_> {
    /// Whether a checked run on the input with this `text`, which the hunt has run, sees no bad write.
    pub async fn is_safe_on(&self, runner: &Runner<'_>, text: &[u8]) -> Result<bool> {
        let input = Input::new(runner.task(), Vec::new(), "").written_as(text.into());
        let runs = runner.run_checked(&[(CHECKED_LIMIT, &input)]).await?;
        let seen =
            runs.iter().flat_map(|(_, incidents)| incidents).filter(|it| !it.lines.is_empty());
        Ok(!seen.into_iter().any(|incident| self.condemns(runner, incident)))
    }

    pub(super) async fn is_condemned_by(
        &self,
        runner: &Runner<'_>,
        trials: &[Rc<Trial>],
    ) -> Result<bool> {
        // However late it is, no change is accepted unchecked.
        let seen = checked_passes(&runner.restarted(), trials).await?;
        if seen.iter().any(|(incident, _)| self.condemns(runner, incident)) {
            return Ok(true);
        }
        self.has_new_trouble(runner, &seen).await
    }

    /// Whether the change brings trouble to some of these `trials`. The program may have had other trouble.
    pub async fn brings_trouble(&self, runner: &Runner<'_>, trials: &[Rc<Trial>]) -> Result<bool> {
        let seen = checked_passes(&runner.restarted(), trials).await?;
        self.has_new_trouble(runner, &seen).await
    }

    /// Whether the program gets through the first input that was `seen` to give misleading trouble without
    /// any of it. Then the change has brought it, wherever it shows.
    async fn has_new_trouble(
        &self,
        runner: &Runner<'_>,
        seen: &[(Incident, Input)],
    ) -> Result<bool> {
        let misleading = seen.iter().find(|(incident, _)| incident.trouble.can_mislead());
        let (Some((first, input)), Some(original), Some(source)) =
            (misleading, self.own.source(), runner.source())
        else {
            return Ok(false);
        };
        let before = self.own.restarted().run_checked(&[(CHECKED_LIMIT, input)]).await?;
        let is_the_same = |old: &Incident| {
            old.lines
                .first()
                .is_some_and(|&line| original.quote(line) == source.quote(first.lines[0]))
        };
        Ok(before.iter().any(|(run, old)| {
            run.death.is_none() && !run.stdout.is_empty() && !old.iter().any(is_the_same)
        }))
    }

    /// A write outside an array does. So does any trouble in a line that has been changed, or that was
    /// to blame before: then the change has only hidden it.
    fn condemns(&self, runner: &Runner<'_>, incident: &Incident) -> bool {
        let Some((original, source)) = self.own.source().zip(runner.source()) else { return false };
        let mut edits = source.edits_to(original).into_iter().filter(|edit| !edit.range.is_empty());
        let line = incident.lines[0];
        let is_at_issue = self.troubled.contains(&source.quote(line))
            || edits.any(|edit| line_of(source, &edit) == line);
        incident.is_write(source) || incident.trouble.can_mislead() && is_at_issue
    }
}

/// How often the compiler warns that the program's result may be left to chance.
pub fn risks(runner: &Runner<'_>) -> usize {
    use Suspicion::{DanglingResult, Format, MaybeUnset, NoReturn, Unset};
    let all = runner.source().into_iter().flat_map(|it| warnings(&runner.subject.warnings, it));
    all.filter(|it| matches!(it.suspicion, Unset | MaybeUnset | NoReturn | Format | DanglingResult))
        .count()
}
