//! Follows a learner's own search through a game's tree.

use finalist_hunt::{Source, Watch};
use finalist_problem::Problem;

pub fn watch<P: Problem>(_: &Source) -> Option<Watch> {
    None
}
