//! Inputs that the page offers: the sample, generated cases and designed mazes.

use std::fmt::Display;

use finalist_maze_kit::{Difficulty, Mazes, design};
use finalist_problem::{Mode, input_text, kind};
use finalist_words::{Language, say};

use crate::Outcome;
use crate::file::{File, Shown, text};

const MOST_GENERATED: usize = 10_000;
const GENERATED_AT_ONCE: usize = 100;

shared! { Deserialize:
    pub struct Order {
        kind: String,
        seed: u64,
        count: usize,
    }

    #[derive(Clone, Copy)]
    pub enum Level {
        Easy,
        Medium,
        Hard,
    }

    pub struct Design {
        rows: u16,
        cols: u16,
        level: Level,
        seed: u64,
    }
}

shared! { Serialize:
    pub struct Catalogue {
        sample: String,
        /// An SVG.
        illustration: String,
        kinds: Vec<Kind>,
    }

    pub struct Kind {
        name: &'static str,
        about: String,
        count: usize,
    }

    pub struct Generated {
        text: String,
        cases: usize,
        is_last: bool,
    }

    pub struct Designed {
        /// The input, unless no maze was found.
        text: Option<String>,
        /// Its figures, or why there is none.
        note: Bilingual,
    }

    /// Words that stay on the page, and so may be read after a switch of language.
    pub struct Bilingual {
        en: String,
        zh: String,
    }
}

pub fn catalogue<P: Shown>() -> Catalogue {
    let cases = |sample: &&'static str| P::read(sample.as_bytes(), Mode::Forgiving).flatten();
    let samples: Vec<_> = P::SAMPLES.iter().flat_map(cases).collect();
    let kinds = P::KINDS.iter().map(|kind| Kind {
        name: kind.name,
        about: kind.about.to_string(),
        count: kind.count,
    });
    Catalogue {
        sample: text(&input_text::<P>(&samples)),
        illustration: cases(&P::ILLUSTRATED).map(|case| P::illustration(&case)).collect(),
        kinds: kinds.collect(),
    }
}

impl<P: Shown> File<P> {
    pub fn generate(&mut self, order: Option<Order>) -> Outcome<Generated> {
        if let Some(Order { kind: name, seed, count }) = order {
            let kind = kind::<P>(&name).filter(|_| (1..=MOST_GENERATED).contains(&count));
            let kind = kind.ok_or_else(|| say!("bad-order", most = MOST_GENERATED))?;
            self.ungenerated = Box::new(kind.cases(seed).take(count));
        }
        let cases: Vec<_> = self.ungenerated.by_ref().take(GENERATED_AT_ONCE).collect();
        let (mut part, is_last) = (input_text::<P>(&cases), cases.len() < GENERATED_AT_ONCE);
        part.truncate(part.len() - if is_last { 0 } else { P::TERMINATOR.len() + 1 });
        Ok(Generated { text: text(&part), cases: cases.len(), is_last })
    }
}

impl Bilingual {
    fn of(words: &impl Display) -> Self {
        let spoken = Language::spoken();
        let [en, zh] = [Language::English, Language::Chinese].map(|language| {
            language.speak();
            words.to_string()
        });
        spoken.speak();
        Self { en, zh }
    }
}

impl Design {
    pub fn make(&self) -> Designed {
        let difficulty =
            [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][self.level as usize];
        match design(self.rows, self.cols, difficulty, self.seed) {
            Ok(design) => Designed {
                note: Bilingual::of(&design),
                text: Some(text(&input_text::<Mazes>(&[design.case]))),
            },
            Err(refusal) => Designed { text: None, note: Bilingual::of(&refusal) },
        }
    }
}
