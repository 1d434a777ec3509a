//! The known ways to get a problem wrong.

use finalist_words::Message;

use crate::{LayoutFault, Problem, answer_text};

/// A set of ways to get the rules wrong. Each kit gives the bits its own meanings, and the empty
/// set is a right program.
pub type Quirks = u128;

/// Whether a program with exactly these quirks could behave so on these cases.
pub type Model<C> = fn(Quirks, &[C], Behaviour<'_>) -> bool;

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
pub struct Mistake<C> {
    /// Its id, which does not change between releases.
    pub id: &'static str,
    /// What to look for, in a sentence or two.
    pub hint: Message,
    /// The [kind](crate::Kind) of test data that aims at it. A rarer mistake has none.
    pub kind: Option<&'static str>,
    prediction: Prediction<C>,
    shows_on: Option<fn(&C) -> bool>,
}

/// A model of the layout ignores the content, and one of the rules ignores the layout.
#[derive(Debug)]
enum Prediction<C> {
    Rules(&'static [Quirks], Model<C>),
    Layout(LayoutFault, fn(&[C], &[u8]) -> bool),
}

impl<C> Mistake<C> {
    /// A mistake that changes what the answers say. It has several `forms`, of which one program
    /// has only one. They are quirks of one `model`, so that mistakes can be joined.
    pub const fn of_rules(
        id: &'static str,
        hint: Message,
        forms: &'static [Quirks],
        model: Model<C>,
    ) -> Self {
        Self { id, hint, kind: None, prediction: Prediction::Rules(forms, model), shows_on: None }
    }

    /// A mistake that causes presentation errors of this `fault`. `could_print` says whether a
    /// program that makes it could give some output for some cases.
    pub const fn of_layout(
        id: &'static str,
        hint: Message,
        fault: LayoutFault,
        could_print: fn(&[C], &[u8]) -> bool,
    ) -> Self {
        let prediction = Prediction::Layout(fault, could_print);
        Self { id, hint, kind: None, prediction, shows_on: None }
    }

    /// The same mistake, with the `kind` of test data that aims at it.
    pub const fn aimed_at_by(self, kind: &'static str) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The same mistake, for a model so loose that it always allows the right output.
    /// `shows_on` says whether a case is sure to bring the mistake out.
    pub const fn showing_on(self, shows_on: fn(&C) -> bool) -> Self {
        Self { shows_on: Some(shows_on), ..self }
    }

    /// The quirks of each of its forms. A mistake of layout has none.
    pub const fn forms(&self) -> &'static [Quirks] {
        match self.prediction {
            Prediction::Rules(forms, _) => forms,
            Prediction::Layout(..) => &[],
        }
    }

    /// Whether its model always allows the right output too.
    pub const fn is_loose(&self) -> bool {
        self.shows_on.is_some()
    }

    /// Whether it is a mistake of layout, with this `fault`, that could give `output`.
    pub fn could_lay_out(&self, fault: LayoutFault, cases: &[C], output: &[u8]) -> bool {
        matches!(self.prediction, Prediction::Layout(own, could_print) if own == fault && could_print(cases, output))
    }

    /// Whether a program with this mistake, in any form, is sure to fail a file of `cases`.
    pub fn is_caught_by<P: Problem<Case = C>>(&self, cases: &[C]) -> bool {
        if let Some(shows_on) = self.shows_on {
            return cases.iter().any(shows_on);
        }
        // Where several answers are right, to miss ours proves nothing. The start of the file is
        // tried whole, for the mistakes that carry over from one case to the next.
        let start = &cases[..cases.iter().take_while(|case| P::has_one_answer(case)).count()];
        let fails_a_part = |could_print: &dyn Fn(&[C], &[u8]) -> bool| {
            let singles = cases.chunks(1).filter(|single| P::has_one_answer(&single[0]));
            singles.chain([start]).any(|part| !could_print(part, &answer_text::<P>(part)))
        };
        match self.prediction {
            Prediction::Layout(_, could_print) => fails_a_part(&could_print),
            Prediction::Rules(forms, model) => forms.iter().all(|&form| {
                fails_a_part(&|part, right| model(form, part, Behaviour::Printed(right)))
            }),
        }
    }
}
