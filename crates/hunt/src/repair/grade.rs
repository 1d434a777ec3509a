//! How far a run is from right.

use std::collections::HashMap;

use finalist_edits::{Change, Rarity};

use crate::trial::{Failure, Trial};

const COMPARED_BYTES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    /// However the answers are written.
    Right,
    Wrong,
    Unanswered,
    Dead,
}

/// The lower, the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    level: Level,
    slips: usize,
    /// In a wrong output, how many words and blanks it has too many or too few.
    wording: usize,
}

impl Grade {
    pub fn of(trial: &Trial) -> Self {
        let level = match () {
            _ if trial.died() => Level::Dead,
            _ if !trial.shows(Failure::Content) => Level::Right,
            _ if trial.answered() => Level::Wrong,
            _ => Level::Unanswered,
        };
        match level {
            Level::Right => Self { level, slips: trial.slips.len(), wording: 0 },
            Level::Dead => Self { level, slips: 0, wording: 0 },
            _ => {
                Self { level, slips: 0, wording: wording(&trial.run.stdout, trial.right_answer()) }
            }
        }
    }

    pub fn is_clean(self) -> bool {
        self.level == Level::Right && self.slips == 0
    }

    /// Whether the answers are right, but wrongly written.
    pub fn has_only_slips(self) -> bool {
        self.level == Level::Right && self.slips > 0
    }

    /// Whether the answers have become right, or are written better. To turn a crash into a wrong
    /// answer is only to hide it.
    pub fn cures(self, old: Self) -> bool {
        self.level == Level::Right && self < old
    }

    /// What is surely a fault is worth mending even if another shows behind it. But where the judge
    /// knows the layout, a wrong answer that only looks more like the right one proves nothing of a text.
    pub fn shows_help(self, change: &Change, old: Self, is_opaque: bool) -> bool {
        let is_a_guess = change.is_switchable() && !is_opaque;
        self.cures(old) || change.rarity == Rarity::Sure && !is_a_guess && self < old
    }

    pub fn breaks(self, old: Self) -> bool {
        self > old && (old.level == Level::Right || self.level == Level::Dead)
    }
}

/// Numbers do not count, for they are what the program has worked out.
fn wording(output: &[u8], answer: &[u8]) -> usize {
    let mut counts = HashMap::<&[u8], isize>::new();
    for (text, sign) in [(output, 1), (answer, -1)] {
        let start = text[..text.len().min(COMPARED_BYTES)].trim_ascii_end();
        let words =
            start.chunk_by(|one, next| one.is_ascii_alphabetic() && next.is_ascii_alphabetic());
        let words = words.filter(|word| !word[0].is_ascii_digit() && word[0] != b'-');
        words.for_each(|word| *counts.entry(word).or_default() += sign);
    }
    counts.values().map(|count| count.unsigned_abs()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, Source};

    #[test]
    fn a_text_that_leaves_the_answer_wrong_helps_only_where_the_layout_is_unknown() {
        let source = Source::new(Language::Python, "a.py", "print('none')".into());
        let text = &finalist_edits::Code::new(&source).text_changes(b"", b"none\n", b"None\n")[0];
        let [old, new] = [2, 0].map(|wording| Grade { level: Level::Wrong, slips: 0, wording });
        assert_eq!(
            [false, true].map(|is_opaque| new.shows_help(text, old, is_opaque)),
            [false, true]
        );
    }
}
