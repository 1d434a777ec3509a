//! Takes away each edit of a whole fix that is not needed, and each that only disables some code.

use finalist_edits::Code;
use finalist_source::Patch;

use super::fix::line_of;
use super::verify::{Outcome, Verifier};
use super::{Fix, Proof};
use crate::input::Input;
use crate::lab::Result;
use crate::runner::Runner;

/// `mended` runs the program of `own` with a fix, for which there is this `proof`.
pub async fn whole_fix(
    own: &Runner<'_>,
    mended: &Runner<'_>,
    proof: Proof,
    verifier: &Verifier<'_>,
    inputs: &[Input],
) -> Result<Option<Fix>> {
    let Some(mut fix) = Fix::between(own, mended, proof) else { return Ok(None) };
    let (source, mut edits, mut needs) = (fix.original().clone(), fix.edits(), Vec::new());
    for index in (0..edits.len()).rev() {
        if edits.len() == 1 || own.clock.end.is_past() {
            break;
        }
        let rest = [&edits[..index], &edits[index + 1..]].concat();
        let Some(runner) = own.patched(&Patch::from_iter(rest.clone())).await? else { continue };
        let trials = runner.run_until(inputs.to_vec(), own.clock.end, |_| false).await?;
        let failed = Vec::from_iter(trials.iter().filter(|trial| !trial.is_clean()));
        let line = line_of(&source, &edits[index]);
        needs.extend(failed.iter().map(|trial| (trial.input.text.to_vec(), line)));
        if failed.is_empty() {
            let before = own.run_until(inputs.to_vec(), own.clock.end, |_| false).await?;
            if let Outcome::Passes(proof) = verifier.verify(&runner, &before).await? {
                (fix, edits) = (Fix::between(own, &runner, proof).unwrap_or(fix), rest);
            }
        }
    }
    let code = Code::new(&source);
    let mut patches = Vec::from_iter(edits.iter().map(|edit| Patch::from_iter([edit.clone()])));
    for (index, edit) in edits.iter().enumerate().take_while(|_| !own.clock.end.is_past()) {
        let Some(deletion) = code.deletion_instead_of(edit) else { continue };
        let plainer = [&patches[..index], &[deletion], &patches[index + 1..]].concat();
        let Some(patch) = Patch::combined(plainer.clone()) else { continue };
        let Some(runner) = own.patched(&patch).await? else { continue };
        let before = own.run_until(inputs.to_vec(), own.clock.end, |_| false).await?;
        if let Outcome::Passes(proof) = verifier.verify(&runner, &before).await? {
            (fix, patches) = (Fix::between(own, &runner, proof).unwrap_or(fix), plainer);
        }
    }
    fix.needs = needs.into_iter().rev().collect();
    Ok(Some(fix))
}
