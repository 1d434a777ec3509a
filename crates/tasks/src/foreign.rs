//! Tells for which problem a source was written.

use std::collections::BTreeSet;

use finalist_hunt::Source;
use finalist_problem::{Mode, Problem, answer_text};

/// Shorter words are in every program.
const LEAST_LETTERS: usize = 4;
/// One word, such as "Case", may be there by chance.
const LEAST_WORDS: usize = 2;

/// Whether the strings in `source` have the words of `Other`'s answers, and not those of `Own`'s.
///
/// A program can print without such strings, so ask this only of one that has failed.
pub fn is_written_for_other<Own: Problem, Other: Problem>(source: &Source) -> bool {
    let printed = source.literals().flat_map(|literal| words(literal.inside())).collect();
    let has = |fixed: BTreeSet<String>| fixed.intersection(&printed).count() >= LEAST_WORDS;
    !has(fixed_words::<Own>()) && has(fixed_words::<Other>())
}

/// The words of the sample's answer that do not come from its input.
fn fixed_words<P: Problem>() -> BTreeSet<String> {
    let sample = P::MATERIALS.sample;
    let cases: Vec<_> = P::read(sample.as_bytes(), Mode::Forgiving).flatten().collect();
    &words(&String::from_utf8_lossy(&answer_text::<P>(&cases))) - &words(sample)
}

fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| word.len() >= LEAST_LETTERS).map(str::to_ascii_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use finalist_cards_kit::Cards;
    use finalist_hunt::Language;
    use finalist_maze_kit::Mazes;

    use super::*;

    #[test]
    fn only_the_others_words_alone_make_a_source_foreign() {
        let foreign = |text: &str| {
            let source = Source::new(Language::Cpp, "a.cpp", text.into());
            [
                is_written_for_other::<Cards, Mazes>(&source),
                is_written_for_other::<Mazes, Cards>(&source),
            ]
        };
        let (maze, cards) = (Mazes::MATERIALS.accepted_cpp, Cards::MATERIALS.accepted_cpp);
        assert_eq!([maze, cards].map(foreign), [[true, false], [false, true]]);
        for neither in [&format!("{maze}{cards}"), "// No Solution Possible", r#"auto a = "Case";"#]
        {
            assert_eq!(foreign(neither), [false; 2], "{neither}");
        }
    }
}
