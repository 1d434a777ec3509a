//! Hands a kit's clues and known mistakes to the hunt.

use finalist_hunt::{
    Case, Diagnosis, Experiment, Form, Kind, Knowledge, OpenPoint, Source, Symmetry, Vocabulary,
    Watch,
};
use finalist_problem::clues::{self, Fact, Reading, Shape};
use finalist_problem::{Behaviour, LayoutFault, Mistake, Mode, Problem, Quirks, aimed_mistakes};
use finalist_words::Phrase;

use crate::{Builtin, cases, inside, own, shortcuts, telltales};

impl<P: Problem> Knowledge for Builtin<P> {
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary { words: (P::CLUES.words)(), noun: P::CLUES.noun }
    }

    fn effort(&self, case: &Case) -> usize {
        P::effort(case.value())
    }

    fn speed_hint(&self) -> Phrase {
        Phrase::new(|| P::CLUES.speed_hint.to_string())
    }

    fn terminator(&self) -> Option<&'static str> {
        Some(P::TERMINATOR)
    }

    fn told_apart(&self, alike: &[Case]) -> Vec<Case> {
        let mut renamed = own(alike).into_owned();
        (P::CLUES.tell_apart)(&mut renamed);
        cases(renamed)
    }

    fn with_plain_names(&self, named: &[Case]) -> Vec<Case> {
        let mut renamed = own(named).into_owned();
        renamed.iter_mut().for_each(P::CLUES.give_plain_name);
        (P::CLUES.tell_apart)(&mut renamed);
        cases(renamed)
    }

    fn facts(&self, case: &Case) -> Vec<Fact> {
        (P::CLUES.facts)(case.value())
    }

    fn varied(&self) -> Option<&Kind> {
        self.varied.as_ref()
    }

    fn variations(&self, case: &Case) -> Vec<Case> {
        cases((P::CLUES.variations)(case.value()))
    }

    fn heaviest(&self) -> Option<&Kind> {
        Some(&self.heaviest)
    }

    fn open_points(&self) -> Vec<OpenPoint> {
        let read = |text: Vec<u8>| (cases(P::read(&text[..], Mode::Forgiving).flatten()), text);
        let point = |&clues::OpenPoint { remark, inputs }| {
            let mut inputs = Vec::from_iter(inputs().into_iter().map(read));
            inputs.sort_by_key(|(_, text)| text.len());
            OpenPoint { remark: Phrase::new(move || remark.to_string()), inputs }
        };
        P::CLUES.open_points.iter().map(point).collect()
    }

    fn read(&self, cases: &[Case], output: &[u8]) -> Vec<Reading> {
        (P::CLUES.read)(&own(cases), output)
    }

    fn shapes(&self, cases: &[Case], readings: &[Reading]) -> Vec<Shape> {
        (P::CLUES.shapes)(&own(cases), readings)
    }

    fn way(&self, cases: &[Case], readings: &[Reading]) -> Option<&'static str> {
        // Shapes can be dear, so they are not made in vain.
        let shapes =
            if P::CLUES.ways.is_empty() { Vec::new() } else { self.shapes(cases, readings) };
        shapes.into_iter().map(|shape| shape.id).find(|id| P::CLUES.ways.contains(id))
    }

    fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    fn telltale(&self, id: &str) -> Option<&'static str> {
        telltales::of(id)
    }

    fn forms(&self) -> &[Form] {
        &self.forms
    }

    fn is_modelled(&self, case: &Case) -> bool {
        (P::CLUES.is_modelled)(case.value())
    }

    fn predicts(&self, quirks: Quirks, cases: &[Case], behaviour: Behaviour<'_>) -> bool {
        (P::CLUES.model)(quirks, &own(cases), behaviour)
    }

    fn layout_mistakes(
        &self,
        fault: LayoutFault,
        outputs: &[(&[Case], Vec<u8>)],
    ) -> Vec<Diagnosis> {
        let fits = |mistake: &&Mistake<P::Case>| {
            outputs.iter().all(|(cases, output)| mistake.could_lay_out(fault, &own(cases), output))
        };
        P::MISTAKES.iter().filter(fits).map(diagnosis::<P>).collect()
    }

    fn experiments(&self, source: &Source) -> Vec<Experiment> {
        P::CLUES.game.map(|_| shortcuts::experiments(source)).unwrap_or_default()
    }

    fn watch(&self, source: &Source) -> Option<Watch> {
        inside::watch::<P>(source)
    }
}

pub fn forms<P: Problem>() -> Vec<Form> {
    let forms_of = |mistake: &'static Mistake<P::Case>| {
        let is_rare = aimed_mistakes::<P>().all(|common| common.id != mistake.id);
        let (is_loose, diagnosis) = (mistake.is_loose(), diagnosis::<P>(mistake));
        mistake.forms().iter().map(move |&quirks| Form {
            mistake: diagnosis.clone(),
            quirks,
            is_loose,
            is_rare,
        })
    };
    P::MISTAKES.iter().flat_map(forms_of).collect()
}

fn diagnosis<P: Problem>(mistake: &Mistake<P::Case>) -> Diagnosis {
    let (id, hint) = (mistake.id, mistake.hint);
    Diagnosis {
        id,
        hint: Phrase::new(move || hint.to_string()),
        phrase: Phrase::new(move || (P::CLUES.mistake_phrase)(id)),
    }
}

pub fn symmetries<P: Problem>() -> Vec<Symmetry> {
    let symmetry = |&clues::Symmetry { twin, agree, is_broken_by_chance, words }| Symmetry {
        twin: Box::new(move |case: &Case| twin(case.value::<P::Case>()).map(Case::new)),
        agree,
        is_broken_by_chance,
        remark: Phrase::new(move || (P::CLUES.words)().say(words, &[])),
    };
    P::CLUES.symmetries.iter().map(symmetry).collect()
}
