//! One run of the program, judged.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use finalist_problem::clues::Reading;
use finalist_problem::{Behaviour, LayoutFault, Quirks, Verdict};

use crate::evidence::slip::{self, Slip, SlipKind};
use crate::input::Input;
use crate::{Death, Run, Symptom};

pub type Trials = Vec<Rc<Trial>>;

/// An output may be a flood. So only so many bytes of a wrong one are read for each case, and so
/// many more for each byte of the input. Of a dead run's output no more is kept.
const OUTPUT_BYTES_PER_CASE: usize = 64 << 10;
const OUTPUT_PER_INPUT_BYTE: usize = 8;

/// A way to fail. One run can show several: a wrong route, misspelt, after a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Content,
    Crash,
    /// An endless loop meets whichever limit comes first, so the limits count as one.
    Runaway,
    Unsafe,
    /// Any failure that every input has, and that hides the others.
    Blocker,
    /// Spaces and line breaks, in whatever way they are wrong.
    Layout,
    /// Any other way to write an answer wrongly.
    Slip(SlipKind),
}

/// What a patch does to one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The failure in question goes.
    Cures,
    /// It still fails, but otherwise.
    Changes,
    Nothing,
    /// It was right, and no longer is.
    Spoils,
}

impl Effect {
    pub fn of(failure: Failure, old: &Trial, new: &Trial) -> Self {
        // How much of its output a dying program gets out is much a matter of chance.
        let prints_otherwise = match old.died() && new.died() || !old.answered() {
            true => old.run.stdout.is_empty() && !new.run.stdout.is_empty(),
            false => old.meant != new.meant,
        };
        if old.shows(failure) && new.clears(failure) {
            Self::Cures
        } else if old.is_right() && !new.is_right() {
            Self::Spoils
        } else if prints_otherwise
            || new.answered() && !old.answered()
            || !new.failures().eq(old.failures())
            || new.died() && new.last_complaint() != old.last_complaint()
        {
            Self::Changes
        } else {
            Self::Nothing
        }
    }
}

impl Failure {
    pub const fn is_slip(self) -> bool {
        matches!(self, Self::Slip(_) | Self::Layout)
    }

    const fn of_slip(slip: &Slip) -> Self {
        match slip.kind {
            SlipKind::Layout(_) => Self::Layout,
            kind => Self::Slip(kind),
        }
    }

    /// Whether the task's known mistakes of content can explain it.
    pub const fn is_modelled(self) -> bool {
        matches!(self, Self::Content | Self::Crash | Self::Runaway)
    }
}

pub struct Trial {
    pub input: Input,
    pub run: Run,
    /// What the output means to say.
    pub readings: Vec<Reading>,
    /// The same in the judge's form, if every case has an answer.
    meant: Option<Vec<u8>>,
    /// What is wrong apart from the slips.
    pub symptom: Option<Symptom>,
    pub slips: Vec<Slip>,
    /// Whether the run printed more than has been kept.
    pub is_cut: bool,
    right_answer: OnceCell<Vec<u8>>,
    way: OnceCell<Option<&'static str>>,
    fits: RefCell<BTreeMap<Quirks, bool>>,
}

impl Trial {
    /// A run whose output does not count.
    pub fn with_symptom(input: Input, run: Run, symptom: Option<Symptom>) -> Self {
        Self {
            input,
            run,
            readings: Vec::new(),
            meant: None,
            symptom,
            slips: Vec::new(),
            is_cut: false,
            right_answer: OnceCell::new(),
            way: OnceCell::new(),
            fits: RefCell::default(),
        }
    }

    pub fn judge(input: Input, run: Run) -> Self {
        let (mut trial, verdict) = Self::read(input, run);
        match trial.run.death {
            Some(death) => trial.symptom = Some(Symptom::Died(death)),
            None => trial.tell_content_from_slips(verdict),
        }
        trial
    }

    /// The same, but a death after the last answer is no failure.
    pub fn judge_up_to_the_last_answer(input: Input, run: Run) -> Self {
        let (mut trial, verdict) = Self::read(input, run);
        match trial.run.death.filter(|_| !trial.answered()) {
            Some(death) => trial.symptom = Some(Symptom::Died(death)),
            None => trial.tell_content_from_slips(verdict),
        }
        trial
    }

    fn read(input: Input, mut run: Run) -> (Self, Verdict) {
        let most = |cases| OUTPUT_BYTES_PER_CASE * cases + OUTPUT_PER_INPUT_BYTE * input.text.len();
        let is_cut = run.death.is_some() && run.stdout.len() > most(1);
        if is_cut {
            run.stdout.truncate(most(1));
            run.stdout.shrink_to_fit();
        }
        let verdict = input.task.judge(&input.cases, &run.stdout);
        let (readings, meant) = if verdict == Verdict::Accepted {
            (Vec::new(), Some(run.stdout.clone()))
        } else {
            let start = &run.stdout[..run.stdout.len().min(most(input.cases.len()))];
            let readings = input.knowledge().read(&input.cases, start);
            let meant = readings.iter().flat_map(|reading| reading.answer.clone()).collect();
            let is_whole = readings.len() == input.cases.len() && start.len() == run.stdout.len();
            (readings, is_whole.then_some(meant))
        };
        (Self { readings, meant, is_cut, ..Self::with_symptom(input, run, None) }, verdict)
    }

    /// Tells what the output gets wrong from how it says it.
    fn tell_content_from_slips(&mut self, verdict: Verdict) {
        let Some(strict) = Symptom::of(verdict) else { return };
        let Some(meant) = &self.meant else { return self.symptom = Some(strict) };
        let terminator = self.input.knowledge().terminator();
        self.slips = slip::find(&self.run.stdout, &self.readings, terminator);
        if self.input.task.is_opaque() {
            // Its layout is not known, and it finds other slips only in an answer that is right.
            self.slips.retain(|slip| !matches!(slip.kind, SlipKind::Layout(_)));
            self.slips.iter_mut().for_each(Slip::forget_case);
            return self.symptom = self.slips.is_empty().then_some(strict);
        } else if let Symptom::PresentationError(fault) = strict {
            self.slips.retain(|slip| matches!(slip.kind, SlipKind::Layout(_)));
            self.slips.extend(self.slips.is_empty().then(|| Slip::of_layout(fault)));
            return;
        }
        let content = Symptom::of(self.input.task.judge(&self.input.cases, meant));
        let is_misworded = self.slips.iter().any(|slip| !matches!(slip.kind, SlipKind::Layout(_)));
        self.symptom = content.or((!is_misworded).then_some(strict));
    }

    pub fn failures(&self) -> impl Iterator<Item = Failure> {
        let main = self.symptom.as_ref().map(|symptom| match symptom {
            Symptom::WrongAnswer(_) | Symptom::PresentationError(_) => Failure::Content,
            Symptom::Died(Death::Exit(_) | Death::Signal(_)) => Failure::Crash,
            Symptom::Died(_) => Failure::Runaway,
            Symptom::Unsafe => Failure::Unsafe,
        });
        let slips = self.slips.iter().map(Failure::of_slip).filter(|&one| one != Failure::Layout);
        main.into_iter().chain(slips).chain(self.layout_faults().next().map(|_| Failure::Layout))
    }

    pub fn layout_faults(&self) -> impl Iterator<Item = LayoutFault> {
        self.slips.iter().filter_map(|slip| match slip.kind {
            SlipKind::Layout(fault) => Some(fault),
            _ => None,
        })
    }

    pub fn shows(&self, failure: Failure) -> bool {
        self.failures().any(|shown| shown == failure)
    }

    /// Whether it had the chance to show `failure`, and did not.
    pub fn clears(&self, failure: Failure) -> bool {
        match failure {
            Failure::Slip(_) | Failure::Layout => {
                !self.shows(failure) && self.answered() && !self.died()
            }
            _ => self.is_right(),
        }
    }

    /// Whether it fails in other ways than `other`, or gives other answers.
    pub fn is_unlike(&self, other: &Self) -> bool {
        !self.failures().eq(other.failures()) || !self.died() && self.meant != other.meant
    }

    /// Whether its answers are right, however they are written.
    pub const fn is_right(&self) -> bool {
        self.symptom.is_none()
    }

    /// Whether a judge would accept it.
    pub fn is_clean(&self) -> bool {
        self.failures().next().is_none()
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

    /// What its output answers for one more case than the input has.
    pub fn answer_too_many(&self) -> Option<Reading> {
        let cases = &self.input.cases;
        let more = Vec::from_iter(cases.iter().chain(cases.last()).cloned());
        self.input.knowledge().read(&more, &self.run.stdout).into_iter().nth(cases.len())
    }

    /// The last line of its answers, in the judge's form.
    pub fn last_line(&self) -> Option<&[u8]> {
        self.meant.as_ref()?.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()
    }

    /// Which of its task's ways to be wrong the last answer takes, if any. To give none is a way too.
    pub fn way(&self) -> Option<&'static str> {
        let way = || match self.answered() {
            true => self.input.knowledge().way(&self.input.cases, &self.readings),
            false => Some("unanswered"),
        };
        *self.way.get_or_init(|| self.shows(Failure::Content).then(way).flatten())
    }

    pub fn slip(&self, failure: Failure) -> Option<&Slip> {
        self.slips_of(failure).next()
    }

    pub fn slips_of(&self, failure: Failure) -> impl Iterator<Item = &Slip> {
        self.slips.iter().filter(move |slip| Failure::of_slip(slip) == failure)
    }

    fn last_complaint(&self) -> Option<&[u8]> {
        self.run.stderr.trim_ascii().rsplit(|&byte| byte == b'\n').next()
    }

    pub fn symptom_of(&self, failure: Failure) -> Option<Symptom> {
        self.slip(failure).map(Slip::symptom).or_else(|| self.symptom.clone())
    }

    /// The index of the case at which the output shows `failure`.
    pub fn faulty_case(&self, failure: Failure) -> Option<usize> {
        self.symptom_of(failure)?.fault()?.case.checked_sub(1)
    }

    pub fn right_answer(&self) -> &[u8] {
        self.right_answer.get_or_init(|| self.input.task.answer(&self.input.cases))
    }

    /// Whether a program with these quirks could do what this one did, slips aside.
    pub fn fits(&self, quirks: Quirks) -> bool {
        let behaviour = match &self.meant {
            _ if self.died() => Behaviour::Died,
            meant => Behaviour::Printed(meant.as_ref().unwrap_or(&self.run.stdout)),
        };
        let predicted = || self.input.knowledge().predicts(quirks, &self.input.cases, behaviour);
        *self.fits.borrow_mut().entry(quirks).or_insert_with(predicted)
    }

    /// Whether a program with these quirks is bound to get the input wrong.
    pub fn foretold_by(&self, quirks: Quirks) -> bool {
        let right = Behaviour::Printed(self.right_answer());
        !self.input.knowledge().predicts(quirks, &self.input.cases, right)
    }
}
