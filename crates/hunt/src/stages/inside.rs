//! Watches a program's own search, in a copy.

use crate::inside::Inside;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trial;

/// Where the search goes astray on the one case that `failing` gets wrong, if it can be followed.
pub async fn look_inside(runner: &Runner<'_>, failing: &Trial) -> Result<Option<Inside>> {
    let (input, knowledge) = (&failing.input, failing.input.knowledge());
    let watch = runner.source().and_then(|source| knowledge.watch(source));
    let (Some(watch), [case]) = (watch, &input.cases[..]) else { return Ok(None) };
    let answer = |output: &[u8]| Some(knowledge.read(&input.cases, output).pop()?.answer);
    let (cases, wrong_answer) = (watch.cases(case), answer(&failing.run.stdout));
    if cases.is_empty() || wrong_answer.is_none() {
        return Ok(None);
    }
    let Some(copy) = runner.patched(watch.patch()).await? else { return Ok(None) };

    // With another answer the copy has another fault, or none, and says nothing of this one.
    let mut outputs = vec![copy.run_unjudged(&input.text).await?.stdout];
    if answer(&watch.untraced(&outputs[0])) != wrong_answer {
        return Ok(None);
    }
    for other in cases[1..].chunks(1) {
        outputs.push(copy.run_unjudged(&input.task.write(other)).await?.stdout);
    }
    Ok(watch.read(&cases, &outputs))
}
