//! One run of the program, judged.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use finalist_problem::clues::{Fact, Reading};
use finalist_problem::{Behaviour, Problem, Quirks, Verdict, answer_text, check, input_text};

use crate::evidence::slip::{self, Slip, SlipKind};
use crate::{Death, Run, Symptom};

/// An input.
#[derive(Clone)]
pub struct File<C> {
    pub cases: Vec<C>,
    pub text: Vec<u8>,
    pub kind: &'static str,
}

impl<C> File<C> {
    pub fn of<P: Problem<Case = C>>(cases: Vec<C>, kind: &'static str) -> Self {
        Self { text: input_text::<P>(&cases), cases, kind }
    }

    /// The number of its words.
    pub fn size(&self) -> usize {
        self.text.iter().filter(|byte| byte.is_ascii_whitespace()).count()
    }
}

/// A way to fail. One run can show several: a wrong route, misspelt, after a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Content,
    Crash,
    /// An endless loop meets whichever limit comes first, so the limits count as one.
    Runaway,
    Unsafe,
    /// Any failure that every input has, and that hides the others.
    Blocker,
    Slip(SlipKind),
}

pub struct Trial<P: Problem> {
    pub file: File<P::Case>,
    pub run: Run,
    /// What the output means to say.
    pub readings: Vec<Reading>,
    /// The same in the judge's form, if every case has an answer.
    meant: Option<Vec<u8>>,
    /// What is wrong apart from the slips.
    pub symptom: Option<Symptom>,
    pub slips: Vec<Slip>,
    facts: OnceCell<Vec<Fact>>,
    right: OnceCell<Vec<u8>>,
    fits: RefCell<BTreeMap<Quirks, bool>>,
}

/// Of a dead run, no more output than this is looked at.
const LAST_WORDS: usize = 64 << 10;

impl<P: Problem> Trial<P> {
    /// With `forgives_end`, a death after the last answer is no failure.
    pub fn judge(file: File<P::Case>, run: Run, forgives_end: bool) -> Self {
        let cases = &file.cases;
        let most = if run.death.is_some() { LAST_WORDS + 8 * file.text.len() } else { usize::MAX };
        let output = &run.stdout[..run.stdout.len().min(most)];
        let verdict = check::<P>(cases, output, None);
        let (readings, meant) = if verdict == Verdict::Accepted {
            (Vec::new(), Some(output.to_vec()))
        } else {
            let readings = (P::CLUES.read)(cases, output);
            let meant = readings.iter().flat_map(|reading| reading.answer.clone()).collect();
            let is_whole = readings.len() == cases.len();
            (readings, is_whole.then_some(meant))
        };
        let mut trial = Self {
            file,
            run,
            readings,
            meant,
            symptom: None,
            slips: Vec::new(),
            facts: OnceCell::new(),
            right: OnceCell::new(),
            fits: RefCell::default(),
        };
        match trial.run.death.filter(|_| !forgives_end || trial.meant.is_none()) {
            Some(death) => trial.symptom = Some(Symptom::Died(death)),
            None if verdict == Verdict::Accepted => {}
            None => trial.split(verdict),
        }
        trial
    }

    /// Tells what the output gets wrong from how it says it.
    fn split(&mut self, verdict: Verdict) {
        let strict = Symptom::of(verdict);
        let Some(meant) = &self.meant else { return self.symptom = strict };
        self.slips = slip::find::<P>(&self.run.stdout, &self.readings);
        if let Some(Symptom::PresentationError(fault)) = strict {
            self.slips.retain(|slip| matches!(slip.kind, SlipKind::Layout(_)));
            self.slips.extend(self.slips.is_empty().then(|| Slip::of_layout(fault)));
            return;
        }
        let content = Symptom::of(check::<P>(&self.file.cases, meant, None));
        let is_misworded = self.slips.iter().any(|slip| !matches!(slip.kind, SlipKind::Layout(_)));
        self.symptom = content.or(strict.filter(|_| !is_misworded));
    }

    /// A run of the checked build, in which only the check counts.
    pub fn screened(file: File<P::Case>, run: Run, is_unsafe: bool) -> Self {
        let symptom = is_unsafe.then_some(Symptom::Unsafe);
        Self {
            file,
            run,
            readings: Vec::new(),
            meant: None,
            symptom,
            slips: Vec::new(),
            facts: OnceCell::new(),
            right: OnceCell::new(),
            fits: RefCell::default(),
        }
    }

    pub fn classes(&self) -> impl Iterator<Item = Class> {
        let main = self.symptom.as_ref().map(|symptom| match symptom {
            Symptom::WrongAnswer(_) | Symptom::PresentationError(_) => Class::Content,
            Symptom::Died(Death::Exit(_) | Death::Signal(_)) => Class::Crash,
            Symptom::Died(_) => Class::Runaway,
            Symptom::Unsafe => Class::Unsafe,
        });
        main.into_iter().chain(self.slips.iter().map(|slip| Class::Slip(slip.kind)))
    }

    pub fn shows(&self, class: Class) -> bool {
        self.classes().any(|shown| shown == class)
    }

    /// Whether it had the chance to show `class`, and did not.
    pub fn clears(&self, class: Class) -> bool {
        match class {
            Class::Slip(_) => !self.shows(class) && self.meant.is_some() && !self.died(),
            _ => self.symptom.is_none(),
        }
    }

    pub fn is_clean(&self) -> bool {
        self.classes().next().is_none()
    }

    pub const fn died(&self) -> bool {
        matches!(self.symptom, Some(Symptom::Died(_)))
    }

    pub const fn timed_out(&self) -> bool {
        matches!(self.symptom, Some(Symptom::Died(Death::Time(_))))
    }

    /// Whether every case has an answer, right or wrong.
    pub const fn answered(&self) -> bool {
        self.meant.is_some()
    }

    /// The last line of its answers, in the judge's form.
    pub fn last_line(&self) -> Option<&[u8]> {
        self.meant.as_ref()?.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()
    }

    pub fn slip(&self, class: Class) -> Option<&Slip> {
        self.slips.iter().find(|slip| Class::Slip(slip.kind) == class)
    }

    pub fn symptom_of(&self, class: Class) -> Option<Symptom> {
        self.slip(class).map(Slip::symptom).or_else(|| self.symptom.clone())
    }

    /// Whether a program with these quirks could do what this one did, slips aside.
    pub fn fits(&self, quirks: Quirks) -> bool {
        let behaviour = match &self.meant {
            _ if self.died() => Behaviour::Died,
            meant => Behaviour::Printed(meant.as_ref().unwrap_or(&self.run.stdout)),
        };
        let predicted = || (P::CLUES.model)(quirks, &self.file.cases, behaviour);
        *self.fits.borrow_mut().entry(quirks).or_insert_with(predicted)
    }

    /// Whether a program with these quirks is bound to get the input wrong.
    pub fn foretold_by(&self, quirks: Quirks) -> bool {
        let right = self.right.get_or_init(|| answer_text::<P>(&self.file.cases));
        !(P::CLUES.model)(quirks, &self.file.cases, Behaviour::Printed(right))
    }

    pub fn is_modelled(&self) -> bool {
        self.file.cases.iter().all(P::CLUES.is_modelled)
    }

    /// The facts of its last case.
    pub fn facts(&self) -> &[Fact] {
        self.facts.get_or_init(|| self.file.cases.last().map(P::CLUES.facts).unwrap_or_default())
    }

    pub fn is_corner(&self) -> bool {
        self.facts().iter().any(Fact::is_corner)
    }
}

impl Symptom {
    /// What a checker found wrong, if anything.
    pub fn of(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Accepted => None,
            Verdict::WrongAnswer(fault) => Some(Self::WrongAnswer(fault)),
            Verdict::PresentationError(fault) => Some(Self::PresentationError(fault)),
        }
    }
}
