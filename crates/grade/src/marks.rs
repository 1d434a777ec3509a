//! Runs one program on the tests, and adds up its points.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use finalist_harness::stress::{Fixing, Symptom};
use finalist_harness::{Death, Error, Language, Limits, Program, Source};

use finalist_hunt::USUAL_FIX_TIME;

use crate::examiner::Examiner;
use crate::scheme::{Forgiven, Part, Scheme, Timing};

/// What the coach chose, besides the tests.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Whether the layout is judged to the byte, whatever the package's judge forgives.
    pub is_strict: bool,
    /// Whether builds and runs are confined. The caller makes sure that they can be.
    pub is_confined: bool,
    /// Whether a student's report has a fix, where one is found.
    pub offers_fixes: bool,
    /// Bytes that a run may print.
    pub output_limit: u64,
    /// How many programs run at once.
    pub jobs: usize,
    /// Whether a program that passes no test was written for another problem.
    pub is_for_another_problem: fn(&Source) -> bool,
}

/// The tests of a scheme, ready to run.
pub struct Exam<'a> {
    pub scheme: &'a Scheme,
    pub examiner: &'a dyn Examiner,
    pub rules: Rules,
    pub stop: &'a AtomicBool,
}

/// What came of one test.
#[derive(Clone, Debug)]
pub struct Mark {
    /// `None` if it passed.
    pub symptom: Option<Symptom>,
    pub time: Duration,
    pub limit: Duration,
    runs: usize,
}

impl Mark {
    const fn is_time_out(&self) -> bool {
        matches!(self.symptom, Some(Symptom::Died(Death::Time(_))))
    }
}

/// A mark for each test that has run.
#[derive(Clone, Debug, Default)]
pub struct Marks(pub Vec<Option<Mark>>);

impl Marks {
    pub fn earns(&self, part: &Part) -> bool {
        part.tests.clone().all(|index| self.of(index).is_some_and(|mark| mark.symptom.is_none()))
    }

    pub fn of(&self, index: usize) -> Option<&Mark> {
        self.0.get(index)?.as_ref()
    }

    /// Each failed test's index, with what was wrong.
    pub fn failures(&self) -> impl Iterator<Item = (usize, &Symptom)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(index, mark)| Some((index, mark.as_ref()?.symptom.as_ref()?)))
    }

    pub fn passed(&self) -> usize {
        self.0.iter().flatten().filter(|mark| mark.symptom.is_none()).count()
    }

    pub fn has_only_crashes(&self) -> bool {
        let is_crash = |mark: &Mark| {
            matches!(mark.symptom, Some(Symptom::Died(Death::Exit(_) | Death::Signal(_))))
        };
        self.0.iter().flatten().all(is_crash)
    }

    pub fn has_time_out(&self) -> bool {
        self.0.iter().flatten().any(Mark::is_time_out)
    }
}

impl Exam<'_> {
    /// The limits of the test at `index`, for a program that has these `earlier` marks.
    fn limits(&self, program: &Program, index: usize, earlier: &[Option<Mark>]) -> Limits {
        let test = &self.scheme.tests[index];
        let time = match self.scheme.timing {
            Timing::EachTest => test.time,
            Timing::MoreForJava(rate) if program.language() == Some(Language::Java) => {
                test.time.mul_f64(rate)
            }
            Timing::MoreForJava(_) => test.time,
            Timing::AllTogether => {
                test.time.saturating_sub(earlier.iter().flatten().map(|mark| mark.time).sum())
            }
        };
        Limits::new(time, self.rules.output_limit, test.memory)
    }

    /// Runs every test once. After a time-out, the rest of its part could earn nothing, and waits.
    pub fn first_marks(&self, program: &Program) -> Result<Marks, Error> {
        self.mark(program, Marks(vec![None; self.scheme.tests.len()]), 1)
    }

    /// Gives each time-out a second run, and goes on behind those that then end in time. Nothing
    /// else may be running.
    pub fn final_marks(&self, program: &Program, first: Marks) -> Result<Marks, Error> {
        self.mark(program, first, 2)
    }

    fn mark(
        &self,
        program: &Program,
        Marks(mut marks): Marks,
        tries: usize,
    ) -> Result<Marks, Error> {
        for part in &self.scheme.parts {
            for index in part.tests.clone() {
                let limits = self.limits(program, index, &marks[..index]);
                let mark = &mut marks[index];
                while mark.as_ref().is_none_or(|mark| mark.is_time_out() && mark.runs < tries) {
                    let runs = 1 + mark.as_ref().map_or(0, |mark| mark.runs);
                    *mark = Some(Mark { runs, ..self.run(program, index, limits)? });
                }
                match mark.as_ref().is_some_and(Mark::is_time_out) {
                    true if self.scheme.timing == Timing::AllTogether => return Ok(Marks(marks)),
                    true => break,
                    false => {}
                }
            }
        }
        Ok(Marks(marks))
    }

    fn run(&self, program: &Program, index: usize, limits: Limits) -> Result<Mark, Error> {
        let run = program.run(&self.examiner.input(index), limits, self.stop)?;
        let symptom = match run.death {
            Some(death) => Some(Symptom::Died(death)),
            None => self.examiner.judge(self, index, run.stdout)?,
        };
        Ok(Mark { symptom, time: run.time, limit: limits.time, runs: 1 })
    }

    pub fn fixing(&self) -> Option<Fixing<'static>> {
        self.rules.offers_fixes.then(|| Fixing { time: USUAL_FIX_TIME, before: Box::new(|_| {}) })
    }

    pub const fn forgiven(&self) -> Forgiven {
        if self.rules.is_strict { Forgiven::Nothing } else { self.scheme.forgiven }
    }
}

/// Whatever the blanks between them, and the case of their letters.
pub fn have_same_words(output: &[u8], answer: &[u8]) -> bool {
    let words = |text: &[u8]| {
        let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        Vec::from_iter(words.map(<[u8]>::to_ascii_lowercase))
    };
    words(output) == words(answer)
}
