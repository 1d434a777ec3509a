//! What a program that has failed nothing is tried on last.

use std::rc::Rc;
use std::time::Duration;

use crate::corpus::FIXED_SEED;
use crate::input::Input;
use crate::lab::Result;
use crate::report::Note;
use crate::runner::Runner;
use crate::trial::Trial;
use crate::{OpenPoint, Progress};

/// Each open point gets this much time.
const TIME: Duration = Duration::from_secs(2);

/// Its run on one file of the survey's cases that were not run alone, as where each start is slow.
pub async fn rest_of_the_survey(runner: &Runner<'_>) -> Result<Option<Rc<Trial>>> {
    let cases = Vec::from_iter(runner.corpus.waiting().flat_map(|input| input.cases.to_vec()));
    if cases.is_empty() {
        return Ok(None);
    }
    let task = runner.task();
    let input = Input::new(task, task.knowledge().told_apart(&cases), "random");
    runner.run_alone(&input).await.map(Some)
}

/// Its run on the heaviest file that the statement allows.
pub async fn heaviest(runner: &Runner<'_>) -> Result<Option<Rc<Trial>>> {
    let task = runner.task();
    let Some(kind) = task.knowledge().heaviest() else { return Ok(None) };
    runner.lab.show(Progress::Hunting(kind.name));
    let input = Input::new(task, (kind.make)(FIXED_SEED, kind.count), kind.name);
    runner.run_alone(&input).await.map(Some)
}

/// A note for each point that the statement leaves open, and on which the program differs from us.
pub async fn open_points(runner: &Runner<'_>) -> Result<Vec<Note>> {
    let (task, mut notes) = (runner.task(), Vec::new());
    for OpenPoint { remark, inputs } in task.knowledge().open_points() {
        let input =
            |(cases, text)| Input::new(task, Vec::new(), "open").with(cases).written_as(text);
        let (inputs, deadline) = (inputs.into_iter().map(input), runner.clock.beyond_the_end(TIME));
        let last = runner.run_until(inputs, deadline, |trial| !trial.is_right()).await?.pop();
        let Some(last) = last.filter(|trial| !trial.is_right()) else { continue };
        let again = runner.confirm(&last).await?;
        let input = again.input.text.to_vec();
        notes.extend(again.symptom.clone().map(|symptom| Note::OpenPoint {
            remark,
            symptom,
            input,
        }));
    }
    Ok(notes)
}
