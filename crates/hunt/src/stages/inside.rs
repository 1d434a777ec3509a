//! Watches a program's own search, in a copy.

use crate::inside::Inside;
use crate::lab::Result;
use crate::runner::Runner;
use crate::trial::Trial;

/// Where the search goes astray on the one case that `failing` gets wrong, if it can be followed.
pub async fn look_inside(runner: &Runner<'_>, failing: &Trial) -> Result<Option<Inside>> {
    let watch = runner.source().and_then(|source| failing.input.knowledge().watch(source));
    let Some(watch) = watch else { return Ok(None) };
    runner.patched(&watch.patch).await?;
    Ok(None)
}
