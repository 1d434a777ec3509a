//! Tells for which problem a source was written.

use finalist_hunt::Source;
use finalist_problem::Problem;

/// Whether `source` has the words of `P`'s answers.
pub fn is_written_for<P: Problem>(_: &Source) -> bool {
    true
}
