//! The secret data: a file of every kind, and one that tests speed.

use finalist_problem::{Kind, Mistake, Problem, aimed_mistakes, answer_text, input_text, kind};
use finalist_words::{Language, say};

use crate::subtask::{Origin, Subtask};

/// The models of the mistakes are plain searches, so they see only the start of a heavy file.
const HEAVY_CASES_MODELLED: usize = 2;
/// The Corners have little time, which must not decide them. Two cases can be a win and a loss.
const HEAVY_CASES_IN_CORNERS: usize = 2;

/// What is known of one file of secret data.
#[derive(Clone, Debug)]
pub struct SecretFile {
    /// Its name without an ending, such as `07-revisit`.
    pub name: String,
    /// What it tests, in English.
    pub about: String,
    /// The ids of the known mistakes that it is sure to catch.
    pub catches: Vec<&'static str>,
    about_in_chinese: String,
}

impl SecretFile {
    pub(crate) fn new(
        number: usize,
        origin: Origin,
        about: impl Fn() -> String,
        catches: Vec<&'static str>,
    ) -> Self {
        Self {
            name: format!("{number:02}-{}", origin.word()),
            about: Language::English.speaking(&about),
            about_in_chinese: Language::Chinese.speaking(&about),
            catches,
        }
    }

    /// What it tests, for a reader of `language`.
    pub fn about_in(&self, language: Language) -> &str {
        match language {
            Language::English => &self.about,
            Language::Chinese => &self.about_in_chinese,
        }
    }
}

/// One secret input.
pub struct Test {
    /// What is known of it.
    pub file: SecretFile,
    /// Where it scores.
    pub subtask: Subtask,
    /// In strict form.
    pub input: Vec<u8>,
    /// A right output.
    pub answer: Vec<u8>,
}

impl Test {
    pub(crate) fn new<P: Problem>(file: SecretFile, origin: Origin, cases: &[P::Case]) -> Self {
        let (input, answer) = (input_text::<P>(cases), answer_text::<P>(cases));
        Self { file, subtask: origin.subtask::<P>(), input, answer }
    }
}

/// The tests that `seed` gives. Only those of [`Subtask::Corners`] have cases in a corner.
pub fn secret_tests<P: Problem>(seed: u64) -> Vec<Test> {
    let of_kind = |(number, kind): (usize, &Kind<P::Case>)| {
        let origin = Origin::Kind(kind.name);
        let has_corners = origin.subtask::<P>() == Subtask::Corners;
        let cases = match has_corners {
            true if kind.is_heavy => aimed::<P>(kind, HEAVY_CASES_IN_CORNERS, kind.cases(seed)),
            true => aimed::<P>(kind, kind.count, kind.cases(seed)),
            false => aimed::<P>(kind, kind.count, kind.ordinary_cases::<P>(seed)),
        };
        let about = || match has_corners {
            true => kind.about.to_string(),
            false => say!("about-ordinary", about = kind.about),
        };
        let file = SecretFile::new(number, origin, about, caught::<P>(kind, &cases));
        Test::new::<P>(file, origin, &cases)
    };
    (1..).zip(P::KINDS).map(of_kind).chain([load::<P>(P::KINDS.len() + 1, seed)]).collect()
}

fn load<P: Problem>(number: usize, seed: u64) -> Test {
    let (name, count) = P::MATERIALS.load;
    let kind = kind::<P>(name).expect("the load is of a known kind");
    let cases: Vec<_> = kind.ordinary_cases::<P>(!seed).take(count).collect();
    let about = || say!("about-load", count, name);
    let file = SecretFile::new(number, Origin::Load, about, caught::<P>(kind, &cases));
    Test::new::<P>(file, Origin::Load, &cases)
}

/// The first `count` of these `cases` in a row that catch all the mistakes that their `kind` aims at.
fn aimed<P: Problem>(
    kind: &Kind<P::Case>,
    count: usize,
    mut cases: impl Iterator<Item = P::Case>,
) -> Vec<P::Case> {
    loop {
        let file: Vec<_> = cases.by_ref().take(count).collect();
        let is_missed = |mistake: &Mistake<_>| {
            mistake.kind == Some(kind.name) && !mistake.is_caught_by::<P>(&file)
        };
        if !P::MISTAKES.iter().any(is_missed) {
            return file;
        }
    }
}

/// The ids of the mistakes that a file of `kind` with these `cases` is sure to catch.
fn caught<P: Problem>(kind: &Kind<P::Case>, cases: &[P::Case]) -> Vec<&'static str> {
    let most = if kind.is_heavy { HEAVY_CASES_MODELLED } else { usize::MAX };
    let modelled = &cases[..most.min(cases.len())];
    let caught = aimed_mistakes::<P>().filter(|mistake| mistake.is_caught_by::<P>(modelled));
    caught.map(|mistake| mistake.id).collect()
}
