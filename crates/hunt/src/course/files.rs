//! Looks for failures in whole files, such as a judge has.

use std::rc::Rc;
use std::time::Duration;

use super::explain;
use crate::corpus::FIXED_SEED;
use crate::input::Input;
use crate::lab::Result;
use crate::ledger::Ledger;
use crate::runner::{Runner, USUAL_SEARCH};
use crate::stages::sweep::sweep;
use crate::trial::Failure;
use crate::{Progress, Task};

/// A file with so many cases can fill an array that the survey did not, and so is swept.
const LONG_FILE: usize = 100;

/// How long to look for more, once something has been found.
const SECOND_LOOK: Duration = Duration::from_millis(300);
/// A kind has been tried well after a fixed file, a fresh one, and a random one beside that.
const FILES_PER_KIND: usize = 3;

/// From this share of the time limit up, a run could meet it for want of a free core.
const NEAR_THE_LIMIT: f64 = 0.5;

/// Runs a file of every kind. While nothing is found, more follow until the time is up. Gives the
/// kinds that there was no time for, which only a search shorter than the usual one leaves.
pub async fn search(runner: &Runner<'_>, ledger: &mut Ledger) -> Result<Vec<&'static str>> {
    let (task, options) = (runner.task().clone(), runner.options);
    let (kinds, soon) = (task.kinds().len(), runner.clock.allow(SECOND_LOOK));
    let (mut done, mut long_files) = (0, Vec::new());
    while match ledger.is_empty() {
        true if options.ends_early && done >= kinds * FILES_PER_KIND => false,
        true => {
            !runner.clock.end_of_search.is_past() || done < kinds && options.time >= USUAL_SEARCH
        }
        false if options.is_brief => false,
        false => done < kinds && !soon.is_past() && !spoils_files(ledger),
    } {
        let end = if done < kinds { kinds.min(done + options.jobs) } else { done + options.jobs };
        let mut batch = Vec::from_iter((done..end).map(|index| file(&task, options.seed, index)));
        // A file that may come near the limit runs alone at once, and not twice.
        if batch
            .iter()
            .any(|input| runner.expected(input) > Some(options.limits.time.mul_f64(NEAR_THE_LIMIT)))
        {
            batch.truncate(1);
        }
        runner.lab.show(Progress::Hunting(batch[0].kind));
        // A pass rests on ordinary runs.
        let trials = runner.run_with_full_limits(batch, !ledger.is_empty()).await?;
        for trial in trials {
            let trial = runner.with_full_limits(&trial).await?;
            if done < kinds && trial.input.cases.len() >= LONG_FILE {
                long_files.push(trial.clone());
            }
            done += 1;
            // However late the first failure is found, there is time to explain it.
            let is_late = ledger.is_empty() && runner.clock.end_of_search.is_past();
            let runner = &if is_late { runner.restarted() } else { runner.clone() };
            explain::whole_file(runner, ledger, &trial).await?;
            if ledger.is_empty() && !trial.is_clean() {
                explain::the_rest(runner, ledger, &[trial]).await?;
            }
        }
    }
    ledger.tolerate(sweep(runner, ledger, &long_files).await?);
    Ok(task.kinds().iter().skip(done).map(|kind| kind.name).collect())
}

/// The file at `index` in the search: first one of each kind, and then every second one random.
fn file(task: &Rc<dyn Task>, seed: u64, index: usize) -> Input {
    let kinds = task.kinds();
    let own_seed = seed.wrapping_add((index as u64) << 32);
    let (kind, seed) = match index.checked_sub(kinds.len()) {
        None => (&kinds[index], !FIXED_SEED),
        Some(later) if later % 2 == 0 => {
            (kinds.iter().find(|kind| kind.name == "random").unwrap_or(&kinds[0]), own_seed)
        }
        Some(later) => (&kinds[later / 2 % kinds.len()], own_seed),
    };
    Input::new(task, (kind.make)(seed, kind.count), kind.name)
}

/// Whether a fault has been found that would make any long file hang, or fail for its sake.
fn spoils_files(ledger: &Ledger) -> bool {
    ledger.has(Failure::Runaway)
        || ledger
            .open_findings()
            .any(|told| told.needs_cases().is_some() && !told.failure.is_slip())
}
