//! Runs the checked build on inputs that the program gets right.

use std::rc::Rc;
use std::time::Duration;

use finalist_problem::Problem;

use super::Inquiry;
use crate::evidence::incident::{Incident, Trouble};
use crate::tester::{Trials, is_heavy};
use crate::trial::{Class, File, Trial};
use crate::{Lab, Source, Stopped};

/// The checked build is slow. What it has not met by then is left.
const SWEEP_LIMIT: Duration = Duration::from_millis(700);

fn is_write(source: &Source, incident: &Incident) -> bool {
    incident.trouble == Trouble::WritesOutside
        || incident.trouble == Trouble::BadIndex
            && crate::source::stores_element(source, incident.lines[0])
}

impl<P: Problem, L: Lab> Inquiry<'_, P, L> {
    /// Notes what the checked build reports of those `trials` that pass.
    pub(super) async fn sweep(&mut self, trials: &Trials<P>) -> Result<(), Stopped> {
        if !self.tester.subject.source.as_ref().is_some_and(|source| source.language.is_c_like()) {
            return Ok(());
        }
        let passes = |trial: &&Rc<Trial<P>>| trial.symptom.is_none();
        let heavy = self.singles.iter().filter(passes).filter(|trial| is_heavy::<P>(&trial.file));
        let heaviest =
            heavy.max_by_key(|trial| trial.file.size()).filter(|_| self.found.is_empty());
        let files: Vec<&File<P::Case>> =
            trials.iter().filter(passes).chain(heaviest).map(|trial| &trial.file).collect();
        let deadline = self.tester.within(3.0);
        for batch in files.chunks(self.tester.options.jobs) {
            if self.tester.is_past(deadline) {
                break;
            }
            let runs = self
                .tester
                .checked(batch.iter().map(|file| (SWEEP_LIMIT, file.text.clone())).collect())
                .await?;
            for (&file, (_, incidents)) in batch.iter().zip(runs) {
                // A stack that is too small for the checked build is not the program's fault.
                let is_real = |incident: &Incident| {
                    !matches!(incident.trouble, Trouble::Stopped | Trouble::Recursion)
                        && !incident.lines.is_empty()
                };
                for incident in incidents.into_iter().filter(is_real) {
                    let is_same = |(old, _): &(Incident, _)| {
                        (old.trouble, old.lines[0]) == (incident.trouble, incident.lines[0])
                    };
                    if !self.tolerated.iter().any(is_same) {
                        self.tolerated.push((incident, file.clone()));
                    }
                }
            }
        }
        Ok(())
    }

    /// A write outside an array does no harm here, but it may on a judge.
    pub(super) async fn explain_unsafe_write(&mut self) -> Result<(), Stopped> {
        let Some(source) = &self.tester.subject.source else { return Ok(()) };
        let write = self
            .tolerated
            .iter()
            .find(|(incident, _)| is_write(source, incident) && !self.is_quoted(incident.lines[0]));
        let Some((incident, file)) =
            write.cloned().filter(|_| self.has_time() && !self.closed.contains(&Class::Unsafe))
        else {
            return Ok(());
        };

        // The checked build is another program, with evidence of its own.
        let singles = std::mem::take(&mut self.singles);
        let passing = singles.iter().filter(|trial| trial.symptom.is_none()).take(100);
        let waiting =
            std::mem::replace(&mut self.waiting, passing.map(|trial| trial.file.clone()).collect());
        self.tester.screens_for = Some(incident.trouble);
        self.survey(1.0).await?;
        let lead = self.tester.alone::<P>(&file).await?;
        self.explain_lead(lead).await?;
        self.tester.screens_for = None;
        (self.singles, self.waiting) = (singles, waiting);
        self.closed.push(Class::Unsafe);

        // The report shows what the plain build prints.
        if let Some((_, finding)) = self.found.iter_mut().find(|(class, _)| *class == Class::Unsafe)
        {
            let plain = File { text: finding.input.clone(), cases: Vec::new(), kind: finding.kind };
            let run = self.tester.alone::<P>(&plain).await?.run.clone();
            (finding.output, finding.stderr) = (run.stdout, run.stderr);
        }
        Ok(())
    }
}
