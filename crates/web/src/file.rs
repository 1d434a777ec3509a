//! One problem's input: read, solved and shared.

use base64::prelude::{BASE64_STANDARD, Engine};
use finalist_problem::survey::Survey;
use finalist_problem::{Format, Problem, input_text};
use finalist_syntax::{Mode, ReadError};
use finalist_words::say;

use crate::Outcome;
use crate::remark::Remark;

/// The effort of one part of a long job, which takes about a twentieth of a second.
const PART: usize = 25_000;

/// What the page needs of a problem, beyond what every command does.
pub trait Shown: Problem {
    /// Files of `testdata`, whose cases make the first example.
    const SAMPLES: &'static [&'static str];

    /// Whether `input` is for the other problem.
    fn is_others(input: &[u8]) -> bool;

    /// The input that is pictured beside the rules. It is no sample, as those are also puzzles.
    const ILLUSTRATED: &'static str;

    fn illustration(case: &Self::Case) -> String;

    /// A case with its answer, and a caption, unless it is too large to draw.
    #[cfg(feature = "hunt")]
    fn picture(case: &Self::Case) -> Option<(String, String)>;

    /// A note on the first of `cases` that we answer but a judge would never ask.
    fn beyond_the_judge(_cases: &[Self::Case], _input: &[u8]) -> Option<Remark> {
        None
    }
}

shared! { Deserialize:
    pub enum Input {
        Text(String),
        /// The bytes of a file, which need not be text that a browser can show.
        Base64(String),
    }
}

shared! { Serialize:
    pub struct Loaded {
        /// For each case, a name that changes if the case does.
        cases: Vec<String>,
        remarks: Vec<Remark>,
    }

    pub struct Solved {
        text: String,
        /// How many cases now have their answers.
        cases: usize,
    }
}

impl Input {
    pub fn bytes(self) -> Outcome<Vec<u8>> {
        match self {
            Self::Text(text) => Ok(text.into()),
            Self::Base64(code) => BASE64_STANDARD.decode(code).map_err(|error| error.to_string()),
        }
    }
}

pub struct File<P: Shown> {
    pub cases: Vec<P::Case>,
    /// The output that was last checked.
    pub survey: Survey,
    pub ungenerated: Box<dyn Iterator<Item = P::Case>>,
    pub solver: P::Solver,
}

impl<P: Shown> Default for File<P> {
    fn default() -> Self {
        let (ungenerated, solver) = (Box::new(std::iter::empty()), P::Solver::default());
        Self { cases: Vec::new(), survey: Survey::new(Vec::new()), ungenerated, solver }
    }
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

/// FNV-1a of the case as an input. Browsers keep progress under it, so it must never change.
fn fingerprint<P: Shown>(case: &P::Case) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let text = input_text::<P>(std::slice::from_ref(case));
    format!("{:016x}", text.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

impl<P: Shown> File<P> {
    /// The case with this `number`, from 1.
    pub fn case(&self, number: usize) -> Outcome<&P::Case> {
        self.cases.get(number.wrapping_sub(1)).ok_or_else(|| say!("no-such-case", number))
    }

    /// The indices of the cases of one part, after so many.
    pub fn part(&self, done: usize) -> std::ops::Range<usize> {
        let mut effort = 0;
        let fits = |case: &&P::Case| {
            let so_far = effort;
            effort += P::effort(case) + 4;
            so_far < PART
        };
        done..done + self.cases.iter().skip(done).take_while(fits).count()
    }

    pub fn load(&mut self, input: &[u8]) -> Loaded {
        (self.cases, self.survey) = (Vec::new(), Survey::new(Vec::new()));
        let (mut reader, mut errors) = (P::read(input, Mode::Forgiving), Vec::new());
        for next in reader.by_ref() {
            match next {
                Ok(case) => self.cases.push(case),
                Err(ReadError::Invalid(error)) if P::is_others(input) => {
                    errors.push(error.help(say!("other-problem")))
                }
                Err(ReadError::Invalid(error)) => errors.push(error),
                Err(_) => {}
            }
        }
        let warnings = reader.take_warnings();
        let remarks = errors
            .iter()
            .chain(&warnings)
            .map(Remark::from)
            .chain(P::beyond_the_judge(&self.cases, input));
        Loaded {
            cases: self.cases.iter().map(fingerprint::<P>).collect(),
            remarks: remarks.collect(),
        }
    }

    pub fn solve(&mut self, done: usize) -> Solved {
        let (part, mut answers) = (self.part(done), Vec::new());
        for index in part.clone() {
            P::write_answer(
                &mut self.solver,
                index + 1,
                &self.cases[index],
                Format::Judge,
                &mut answers,
            );
        }
        Solved { text: text(&answers), cases: part.end }
    }

    pub fn share(&self, number: usize) -> Outcome<String> {
        Ok(text(&input_text::<P>(std::slice::from_ref(self.case(number)?))))
    }
}
