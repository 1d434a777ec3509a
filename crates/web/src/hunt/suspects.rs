//! The known mistakes that would explain a pasted output.

use finalist_problem::{Problem, unify_line_ends};
use finalist_tasks::task;

/// The models of the mistakes are plain searches. This is about a hundred full decks.
const MOST_EFFORT_MODELLED: usize = 5000;

shared! { Serialize:
    pub struct Mistake {
        id: &'static str,
        hint: String,
    }
}

/// `None` if there is too much to model.
pub fn suspects<P: Problem>(cases: &[P::Case], output: &str) -> Option<Vec<Mistake>> {
    (cases.iter().map(P::effort).sum::<usize>() <= MOST_EFFORT_MODELLED).then(|| {
        let cases = finalist_tasks::cases(cases.iter().cloned());
        let suspects =
            finalist_hunt::suspects(task::<P>(), cases, unify_line_ends(output.as_bytes()));
        suspects.into_iter().map(|one| Mistake { id: one.id, hint: one.hint.to_string() }).collect()
    })
}
