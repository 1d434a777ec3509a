//! A coach's own tests.

use finalist_problem::{Mode, Problem, input_text};
use finalist_words::say;

use crate::refusal::{Breach, Refusal};
use crate::secret::{SecretFile, Test};
use crate::subtask::Origin;

/// A case of more effort takes a plain program noticeable time.
const MOST_LIGHT_EFFORT: usize = 10;

/// A coach's own input.
pub struct Added<C> {
    /// Its file's name, ready to print.
    pub name: String,
    /// Its cases.
    pub cases: Vec<C>,
}

impl<C> Added<C> {
    /// Fails with the first promise of the packaged statement that it breaks.
    pub(crate) fn check<P: Problem<Case = C>>(&self) -> Result<(), Refusal> {
        let invalid = |(number, case): (usize, &[C])| {
            let validation = P::read(&input_text::<P>(case)[..], Mode::Strict).validate().ok()?;
            Some(Breach::Case(number, validation.diagnostics.first()?.message().to_string()))
        };
        let breach = (self.cases.is_empty().then_some(Breach::Empty))
            .or_else(|| (P::HOMEWORK.excess)(&self.cases).map(Breach::Excess))
            .or_else(|| (1..).zip(self.cases.chunks(1)).find_map(invalid));
        breach.map_or(Ok(()), |breach| Err(Refusal::Unfit(self.name.clone(), breach)))
    }

    /// As the package's test with this `number`.
    pub(crate) fn test<P: Problem<Case = C>>(&self, number: usize) -> Test {
        let is_heavy = self.cases.iter().any(|case| P::effort(case) > MOST_LIGHT_EFFORT);
        let origin = if is_heavy { Origin::AddedHeavy } else { Origin::Added };
        let about = || say!("about-added", name = self.name);
        Test::new::<P>(SecretFile::new(number, origin, about, Vec::new()), origin, &self.cases)
    }
}
