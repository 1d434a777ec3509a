//! Lays a wrong output beside the right one, to see what each printed text should have been.

use std::ops::Range;

use regex_lite::{Regex, escape};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

/// Longer outputs are not compared.
const MOST_BYTES: usize = 2000;
/// A shorter text would be found in an output by chance.
const LEAST_LETTERS: usize = 3;

/// As much of an output as is compared.
pub fn start_of(output: &[u8]) -> String {
    String::from_utf8_lossy(&output[..output.len().min(MOST_BYTES)]).replace('\r', "")
}

/// Which words of an output stand for which of the answer.
pub struct Alignment<'a> {
    output: &'a str,
    answer: &'a str,
    /// The bytes that differ, in the one and in the other.
    differences: Vec<[Range<usize>; 2]>,
}

impl<'a> Alignment<'a> {
    pub fn of(output: &'a str, answer: &'a str) -> Self {
        let split = |text: &'a str| {
            Vec::from_iter(regex!(r"(?s)[A-Za-z]+|-?\d+|.").find_iter(text).map(|it| it.as_str()))
        };
        let [old, new] = [output, answer].map(split);
        let bytes = |words: &[&str], range: Range<usize>| {
            words[..range.start].concat().len()..words[..range.end].concat().len()
        };
        let (mut old_end, mut new_end, mut differences) = (0, 0, Vec::new());
        for step in
            capture_diff_slices(Algorithm::Myers, &old, &new).iter().map(DiffOp::as_tag_tuple)
        {
            let (own, its) = (old_end..old_end + step.1.len(), new_end..new_end + step.2.len());
            (old_end, new_end) = (own.end, its.end);
            differences
                .extend((step.0 != DiffTag::Equal).then(|| [bytes(&old, own), bytes(&new, its)]));
        }
        Self { output, answer, differences }
    }

    /// Where the answer is when the output is `at` this byte. What only the answer has there, and what
    /// differs around it, is left to the text before.
    fn place_in_answer(&self, at: usize) -> usize {
        let last = self
            .differences
            .iter()
            .rfind(|[own, _]| own.start < at || own.is_empty() && own.start == at);
        last.filter(|_| at > 0).map_or(at, |[own, its]| its.end + at.saturating_sub(own.end))
    }

    /// Where the output has these `pieces` of one text, with one value between each two.
    pub fn find(&self, pieces: &[String]) -> Option<Vec<Range<usize>>> {
        let is_there = pieces.iter().all(|piece| self.output.contains(piece));
        if !is_there || pieces.concat().trim().len() < LEAST_LETTERS {
            return None;
        }
        let groups = Vec::from_iter(pieces.iter().map(|piece| format!("({})", escape(piece))));
        let pattern = Regex::new(&groups.join(r"(?:-?[\d.]*\d|\w+?|.)")).ok()?;
        Some(pattern.captures(self.output)?.iter().skip(1).flatten().map(|it| it.range()).collect())
    }

    /// The blanks that only the answer has where the output is `at` this byte.
    pub fn blanks_missing(&self, at: usize) -> Option<&'a str> {
        Some(&self.answer[self.missing(at)?]).filter(|missing| missing.trim().is_empty())
    }

    /// The bytes that only the answer has there.
    fn missing(&self, at: usize) -> Option<Range<usize>> {
        self.differences.iter().find(|[own, _]| *own == (at..at)).map(|[_, its]| its.clone())
    }

    /// What the answer has where the output has these `bytes`, if that is another text. A number is
    /// data, so the text ends before one.
    pub fn counterpart(&self, bytes: Range<usize>) -> Option<&'a str> {
        let piece = &self.output[bytes.clone()];
        // No text stands between a value and the text after it, which could take what is missing there.
        let follows_a_value = self.output[..bytes.start].ends_with(|it: char| it.is_ascii_digit());
        let start = match self.missing(bytes.start).filter(|_| follows_a_value) {
            Some(missing) => missing.start,
            None => self.place_in_answer(bytes.start),
        };
        let new = self.answer.get(start..self.place_in_answer(bytes.end))?;
        let own_digits = piece.bytes().filter(u8::is_ascii_digit).count();
        let data = new.match_indices(|it: char| it.is_ascii_digit()).nth(own_digits);
        let new = data.map_or(new, |(at, _)| new[..at].trim_end_matches('-'));
        let is_wording = new.is_ascii()
            && !new.contains(['%', '{'])
            && (data.is_none() || new.len() >= LEAST_LETTERS);
        (new != piece && is_wording).then_some(new)
    }
}
