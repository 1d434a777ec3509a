//! Only on Linux is a program forked for its runs.

use finalist_hunt::{Limits, Run};

use super::Launch;
use crate::Error;

#[derive(Default)]
pub struct Forks(());

impl Forks {
    pub fn run(
        &self,
        _: &Launch,
        _: &[u8],
        _: Limits,
        _: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        Ok(None)
    }
}
