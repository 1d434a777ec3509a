use crate::{Problem, Verdict, check};

/// What a program did with an input.
#[derive(Clone, Copy, Debug)]
pub enum Behaviour<'a> {
    /// It ended normally with this output, whose lines end in LF.
    Printed(&'a [u8]),
    /// It crashed or ran past a limit.
    Died,
}

/// A known way to get a problem wrong, with a model of the programs that make it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mistake<C> {
    /// Its id, which does not change between releases.
    pub id: &'static str,
    /// What to look for, in a sentence or two.
    pub hint: &'static str,
    /// The [kind](crate::Kind) of test data that aims at it.
    pub kind: &'static str,
    /// A model of the layout ignores the content, and the others ignore the layout.
    is_of_layout: bool,
    /// A mistake can be made in several ways, but one program makes it in only one.
    variants: usize,
    predicts: fn(usize, &[C], Behaviour<'_>) -> bool,
}

impl<C> Mistake<C> {
    /// `predicts` says whether a program with the variant of that index could behave so.
    pub const fn new(
        id: &'static str,
        kind: &'static str,
        hint: &'static str,
        variants: usize,
        predicts: fn(usize, &[C], Behaviour<'_>) -> bool,
    ) -> Self {
        Self { id, hint, kind, is_of_layout: false, variants, predicts }
    }

    /// The same mistake, as one that causes a presentation error.
    pub const fn of_layout(self) -> Self {
        Self { is_of_layout: true, ..self }
    }
}

/// The known mistakes that predict everything seen of one program.
pub struct Suspects<P: Problem>(Vec<(&'static Mistake<P::Case>, usize)>);

impl<P: Problem> Suspects<P> {
    /// Those that explain what is wrong with `behaviour` on `cases`: none, if it is right.
    pub fn new(cases: &[P::Case], behaviour: Behaviour<'_>) -> Self {
        let variants = |mistake: &'static Mistake<_>| {
            (0..mistake.variants).map(move |variant| (mistake, variant))
        };
        let is_of_layout = match behaviour {
            Behaviour::Printed(output) => match check::<P>(cases, output, None) {
                Verdict::Accepted => return Self(Vec::new()),
                verdict => matches!(verdict, Verdict::PresentationError(_)),
            },
            Behaviour::Died => false,
        };
        let relevant = P::MISTAKES.iter().filter(|mistake| mistake.is_of_layout == is_of_layout);
        let mut suspects = Self(relevant.flat_map(variants).collect());
        suspects.observe(cases, behaviour);
        suspects
    }

    /// Drops those that do not predict `behaviour` on `cases`.
    pub fn observe(&mut self, cases: &[P::Case], behaviour: Behaviour<'_>) {
        self.0.retain(|&(mistake, variant)| (mistake.predicts)(variant, cases, behaviour));
    }

    /// Those that are left.
    pub fn mistakes(&self) -> Vec<&'static Mistake<P::Case>> {
        let mut mistakes: Vec<_> = self.0.iter().map(|&(mistake, _)| mistake).collect();
        mistakes.dedup_by_key(|mistake| mistake.id);
        mistakes
    }
}
