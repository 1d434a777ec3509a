use finalist_words::Message;

use crate::clues::Fact;
use crate::{Problem, Rng};

/// An index of a kind that gives a corner this many times running is taken to give nothing else.
const MOST_DRAWS: usize = 20;

/// A family of strictly valid cases that aims at one trap or boundary.
#[derive(Debug)]
#[non_exhaustive]
pub struct Kind<C> {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it tests, in one line.
    pub about: Message,
    /// How many cases a file of it usually has.
    pub count: usize,
    /// Whether a textbook program needs noticeable time for such a file.
    pub is_heavy: bool,
    generate: fn(&mut Rng, usize) -> C,
}

impl<C> Kind<C> {
    /// `generate` makes the case with some index in its file.
    pub const fn new(
        name: &'static str,
        about: Message,
        count: usize,
        generate: fn(&mut Rng, usize) -> C,
    ) -> Self {
        Self { name, about, count, is_heavy: false, generate }
    }

    /// The same kind, marked as [heavy](Self::is_heavy).
    pub const fn heavy(self) -> Self {
        Self { is_heavy: true, ..self }
    }

    /// The endless run of cases for `seed`.
    pub fn cases(&self, seed: u64) -> impl Iterator<Item = C> + use<C> {
        let (mut rng, generate) = (self.rng(seed), self.generate);
        (0..).map(move |index| generate(&mut rng, index))
    }

    /// An endless run of cases for `seed`, none of which is in a corner of the statement.
    /// It yields nothing, and never returns, if the kind makes only corners.
    pub fn ordinary_cases<P: Problem<Case = C>>(
        &self,
        seed: u64,
    ) -> impl Iterator<Item = C> + use<C, P> {
        let (mut rng, generate) = (self.rng(seed), self.generate);
        let is_ordinary = |case: &C| !(P::CLUES.facts)(case).iter().any(Fact::is_corner);
        // Each index is drawn again, so that a kind that steps through sizes keeps them.
        (0..).filter_map(move |index| {
            let draws = (0..MOST_DRAWS).map(|_| generate(&mut rng, index));
            draws.filter_map(P::HOMEWORK.away_from_corners).find(is_ordinary)
        })
    }

    fn rng(&self, seed: u64) -> Rng {
        // By name, so that a new kind leaves the others' cases as they are.
        let stream = self
            .name
            .bytes()
            .fold(0u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
        Rng::new(seed, stream)
    }

    /// The first [`count`](Self::count) cases for `seed`.
    pub fn file(&self, seed: u64) -> Vec<C> {
        self.cases(seed).take(self.count).collect()
    }
}
