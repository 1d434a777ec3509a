//! That an input fails only because its cases come together.

use std::rc::Rc;

use finalist_problem::LayoutFault;

use crate::evidence::lines;
use crate::evidence::slip::SlipKind;
use crate::trial::{Failure, Trial, Trials};

/// Runs on other arrangements of the very cases of a failing input.
pub struct Rearranged {
    /// Each case by itself, in their order.
    pub alone: Trials,
    /// All of them under plain names, unless they have those already.
    pub renamed: Option<Rc<Trial>>,
    pub reversed: Rc<Trial>,
    /// The last case, as often as there are cases.
    pub repeated: Rc<Trial>,
}

#[derive(Clone, Copy, Debug)]
pub struct Dependence {
    cases: usize,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Under other names they pass.
    Names,
    /// Each answer is printed as it is alone, and that is wrong in a longer output.
    Position,
    /// Each answer is printed as it is alone, but blank lines stand between them.
    BlankLines,
    /// It answers more cases than there are, so it has lost its place in the input.
    Misread,
    /// It is the first of two cases that goes wrong.
    Follower,
    /// The first of two cases changes what the program does with the second.
    Leftover { fails_repeated: bool, passes_reversed: bool },
    /// As many copies of one case fail too.
    Number,
    /// None of the arrangements tells.
    Unknown,
}

impl Dependence {
    /// The claim for `shown`. Or else the run of a case that has the fault by itself, and how it shows.
    pub fn of(
        shown: &Trial,
        failure: Failure,
        runs: &Rearranged,
    ) -> Result<Self, (Rc<Trial>, Failure)> {
        let outputs_alone = runs.alone.iter().flat_map(|trial| &trial.run.stdout);
        let is_as_alone = !shown.died() && outputs_alone.eq(&shown.run.stdout);
        for trial in &runs.alone {
            // A missing line or line end spoils the next answer, though nothing carries over.
            let runs_on = |own: Failure| match own {
                Failure::Layout => trial.layout_faults().any(|fault| fault == LayoutFault::LineEnd),
                own => own == Failure::Slip(SlipKind::LineMissing),
            };
            // A misprinted name can look like a missing answer, once there is a second.
            let misleads = |own| failure == Failure::Content && own != Failure::Layout;
            let is_cause = |&own: &Failure| {
                own == failure || !own.is_slip() || is_as_alone && (runs_on(own) || misleads(own))
            };
            let own = trial.failures().find(is_cause);
            if let Some(own) = own {
                return Err((trial.clone(), own));
            }
        }
        let (cases, fails_repeated) = (shown.input.cases.len(), runs.repeated.shows(failure));
        // A failure that only takes another form has not gone away.
        let shows_alone = |other| runs.alone.iter().any(|trial| trial.shows(other));
        let passes = |trial: &Trial| trial.clears(failure) && trial.failures().all(shows_alone);
        let cause = if runs.renamed.as_ref().is_some_and(|trial| passes(trial)) {
            Cause::Names
        } else if is_as_alone {
            Cause::Position
        } else if !shown.died()
            && runs.alone.iter().flat_map(|trial| filled_lines(trial)).eq(filled_lines(shown))
        {
            Cause::BlankLines
        } else if shown.answer_too_many().is_some() && !repeats_itself(shown, &runs.alone[0]) {
            Cause::Misread
        } else if cases == 2 && failure == Failure::Content && shown.faulty_case(failure) == Some(0)
        {
            Cause::Follower
        } else if cases == 2 {
            Cause::Leftover { fails_repeated, passes_reversed: passes(&runs.reversed) }
        } else if fails_repeated {
            Cause::Number
        } else {
            Cause::Unknown
        };
        Ok(Self { cases, cause })
    }

    pub const fn cases(self) -> usize {
        self.cases
    }

    pub const fn cause(self) -> Cause {
        self.cause
    }
}

/// Whether `trial` prints twice what it prints for the `first` case alone, as from a buffer that is
/// never emptied.
fn repeats_itself(trial: &Trial, first: &Trial) -> bool {
    let answer = first.run.stdout.trim_ascii();
    trial.run.stdout.windows(answer.len().max(1)).filter(|&part| part == answer).count() > 1
}

fn filled_lines(trial: &Trial) -> impl Iterator<Item = &[u8]> {
    lines(&trial.run.stdout).filter(|line| !line.trim_ascii().is_empty())
}
