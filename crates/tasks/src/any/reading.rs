//! What a wrong output means to say, where that is clear without knowing the problem.

use finalist_problem::clues::Reading;

use super::compare::{lines, words};

/// Kinds of bytes by which a prompt or a print for debugging can be told from an answer.
const MARKS: [fn(&u8) -> bool; 3] =
    [u8::is_ascii_alphabetic, |byte| b":=?".contains(byte), |byte| !byte.is_ascii()];

/// The right answer, if the output has it among other text or in another spelling.
pub fn right_answer(input: &[u8], output: &[u8], answer: &[u8]) -> Option<Reading> {
    let (found, proper) = (lines(output), lines(answer));
    let foreign = Vec::from_iter(MARKS.into_iter().filter(|&mark| !answer.iter().any(mark)));
    let is_noise = |text: &[u8]| foreign.iter().any(|&mark| text.iter().any(mark));
    let is_apart = |edge: Option<&u8>| edge.is_some_and(|byte| !byte.is_ascii_alphanumeric());
    let holds = |found: &[u8], proper: &[u8]| {
        let before = found.strip_suffix(proper).filter(|before| {
            is_apart(before.last()) && !before.ends_with(b"-") && !before.ends_with(b".")
        });
        let after = found.strip_prefix(proper).filter(|after| after.starts_with(b" "));
        let is_amid_noise = !proper.is_empty() && before.or(after).is_some_and(is_noise);
        found == proper || is_amid_noise || is_respelt(input, found, proper)
    };
    let (mut wanted, mut claimed) = (proper.iter().peekable(), Vec::new());
    for (at, line) in found.iter().enumerate() {
        match wanted.next_if(|proper| holds(line, proper)) {
            Some(proper) => claimed.push((at, proper.to_vec())),
            None if is_noise(line) => {}
            None => return None,
        }
    }
    (wanted.next().is_none() && !claimed.is_empty()).then(|| reading(claimed))
}

/// The output as it stands, if it is as long as a whole answer.
pub fn whole_answer(output: &[u8], answer: &[u8]) -> Option<Reading> {
    let own = lines(output).into_iter().map(<[u8]>::to_vec).enumerate();
    let count = words(output).count();
    (count > 0 && count == words(answer).count()).then(|| reading(own.collect()))
}

fn reading(lines: Vec<(usize, Vec<u8>)>) -> Reading {
    let answer = lines.iter().flat_map(|(_, line)| line.iter().chain(b"\n")).copied().collect();
    Reading { answer, lines }
}

/// Whether the lines differ only in case or punctuation. Where the input has letters, those of the
/// answer may be data, so then only words that answer a question count.
fn is_respelt(input: &[u8], found: &[u8], proper: &[u8]) -> bool {
    let plain = |line: &[u8]| {
        let parts = line.split(|byte| b" \t#:!,".contains(byte)).filter(|part| !part.is_empty());
        let parts = parts.map(|part| part.strip_suffix(b".").unwrap_or(part).to_ascii_lowercase());
        Vec::from_iter(parts)
    };
    let has_letters = |text: &[u8]| text.iter().any(u8::is_ascii_alphabetic);
    let is_wording = |word: &Vec<u8>| [&b"yes"[..], b"no", b"case"].contains(&&word[..]);
    has_letters(proper)
        && !words(found).eq(words(proper))
        && plain(found) == plain(proper)
        && (plain(proper).iter().filter(|word| has_letters(word)).all(is_wording)
            || !has_letters(input))
}

#[cfg(test)]
mod tests {
    fn is_read(input: &str, output: &str, answer: &str) -> bool {
        super::right_answer(input.as_bytes(), output.as_bytes(), answer.as_bytes()).is_some()
    }

    #[test]
    fn other_text_is_noise_only_if_the_answer_has_nothing_like_it() {
        assert!(is_read("", "Enter n: 5\ndone\n", "5\n") && is_read("", "i=2\nYES\n", "YES\n"));
        for (output, answer) in
            [("4\n5", "5"), ("NO\nYES", "YES"), ("n = 15", "5"), ("n: -5", "5"), ("n: 0.5", "5")]
        {
            assert!(!is_read("", output, answer), "{output}");
        }
    }

    #[test]
    fn letters_that_may_be_data_are_not_misspelt() {
        assert!(is_read("ab", "Case 1: Yes", "Case #1: YES") && is_read("3", "odd.", "Odd"));
        assert!(!is_read("ab", "Ab", "AB") && !is_read("3", "1,2", "1 2"));
    }
}
