//! Compares an output with the answer as most judges do: line by line, forgiving blanks at the end
//! of a line and of the output.

use std::str::FromStr;

use finalist_problem::{Fault, FaultKind, LayoutFault, Verdict};
use finalist_syntax::visible;
use finalist_words::{Phrase, later};

/// Of a long line, so many bytes are shown on each side of the first difference.
const AROUND: usize = 24;
/// Without a tolerance, real numbers that are this close get a word on that.
const SUSPICIOUSLY_CLOSE: Tolerance = Tolerance(1e-4);

/// How far a real number may be off: by so much, or by that share of the right one if that is more.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance(f64);

impl FromStr for Tolerance {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let number = text.trim().parse().ok().filter(|number| (0.0..1.0).contains(number));
        number.map(Self).ok_or_else(|| later!("bad-tolerance"))
    }
}

impl std::fmt::Display for Tolerance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:e}", self.0)
    }
}

impl Tolerance {
    /// Two whole numbers must be equal, however large they are.
    fn allows(self, found: &[u8], proper: &[u8]) -> bool {
        let number =
            |word| str::from_utf8(word).ok()?.parse().ok().filter(|it| f64::is_finite(*it));
        let is_whole = |word: &[u8]| !word.iter().any(|byte| b".eE".contains(byte));
        // The digits of a difference of exactly the tolerance may have been rounded up.
        let most = |proper: f64| self.0 * proper.abs().max(1.0) * (1.0 + 1e-9);
        let is_close = |(found, proper): (f64, f64)| (found - proper).abs() <= most(proper);
        found == proper
            || !(is_whole(found) && is_whole(proper))
                && number(found).zip(number(proper)).is_some_and(is_close)
    }

    fn allows_line(self, found: &[u8], proper: &[u8]) -> bool {
        words(found).count() == words(proper).count()
            && words(found).zip(words(proper)).all(|(found, proper)| self.allows(found, proper))
    }
}

/// The lines of `text` without what is forgiven.
pub fn lines(text: &[u8]) -> Vec<&[u8]> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_end();
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

pub fn compare(output: &[u8], answer: &[u8], tolerance: Option<Tolerance>) -> Verdict {
    let (found, proper) = (lines(output), lines(answer));
    let differs = |&index: &usize| match (found.get(index), proper.get(index)) {
        (Some(found), Some(proper)) => {
            found != proper && !tolerance.is_some_and(|it| it.allows_line(found, proper))
        }
        _ => true,
    };
    let Some(index) = (0..found.len().max(proper.len())).find(differs) else {
        return Verdict::Accepted;
    };
    let message = difference(index + 1, found.get(index), proper.get(index), tolerance);
    let [found, proper] = [found, proper].map(|lines| lines.join(&b' '));
    let fault = |kind| Fault::new(0, kind, message).on_line(index);
    match tolerance.map_or(words(&found).eq(words(&proper)), |it| it.allows_line(&found, &proper)) {
        true => Verdict::PresentationError(fault(FaultKind::Layout(LayoutFault::Spacing))),
        false => Verdict::WrongAnswer(fault(FaultKind::WrongResult)),
    }
}

fn difference(
    line: usize,
    found: Option<&&[u8]>,
    proper: Option<&&[u8]>,
    tolerance: Option<Tolerance>,
) -> Phrase {
    let (found, proper) = match (found, proper) {
        (Some(&[]), Some(proper)) => return later!("line-empty", line, proper = shown(proper, 0)),
        (Some(found), Some(&[])) => return later!("line-not-empty", line, found = shown(found, 0)),
        (Some(found), Some(proper)) => (found, proper),
        (Some(&[]), None) => return later!("line-empty-too-many", line),
        (Some(found), None) => return later!("line-too-many", line, found = shown(found, 0)),
        (None, _) => return later!("line-lacking", line),
    };
    let allows = |(found, proper)| tolerance.map_or(found == proper, |it| it.allows(found, proper));
    let word = words(found).zip(words(proper)).take_while(|&pair| allows(pair)).count();
    let same_bytes = found.iter().zip(*proper).take_while(|(one, other)| one == other).count();
    // Up to that word the lines may differ too, within the tolerance.
    let start = |line: &[u8]| {
        let own = words(line).nth(word).filter(|_| tolerance.is_some());
        own.map_or(same_bytes, |own| own.as_ptr().addr() - line.as_ptr().addr())
    };
    let is_close = tolerance.is_none()
        && !words(found).eq(words(proper))
        && SUSPICIOUSLY_CLOSE.allows_line(found, proper);
    let differ_in_encoding = str::from_utf8(found).is_ok() != str::from_utf8(proper).is_ok()
        && !found.is_ascii()
        && !proper.is_ascii();
    let column = String::from_utf8_lossy(&found[..start(found)]).chars().count() + 1;
    let [found, proper] = [found, proper].map(|line| shown(line, start(line)));
    let told = match column > AROUND {
        true => later!("line-differs-at", line, column, found, proper),
        false => later!("line-differs", line, found, proper),
    };
    match () {
        _ if is_close => later!("only-close", told),
        _ if differ_in_encoding => later!("other-encoding", told),
        _ => told,
    }
}

/// The part of `line` around the byte `at`, with a dot for each space.
fn shown(line: &[u8], at: usize) -> String {
    let is_boundary = |&at: &usize| line.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let start = (0..=at.saturating_sub(AROUND)).rfind(is_boundary).unwrap_or(0);
    let end = (start + 2 * AROUND..line.len()).find(is_boundary).unwrap_or(line.len());
    let [before, after] = [start > 0, end < line.len()].map(|is_cut| if is_cut { "…" } else { "" });
    format!("`{before}{}{after}`", visible(&line[start..end]).replace(' ', "·"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(output: &str, answer: &str, tolerance: Option<f64>) -> String {
        match compare(output.as_bytes(), answer.as_bytes(), tolerance.map(Tolerance)) {
            Verdict::Accepted => "right".into(),
            Verdict::WrongAnswer(fault) => fault.to_string(),
            Verdict::PresentationError(fault) => format!("layout: {fault}"),
        }
    }

    #[test]
    fn what_most_judges_forgive_is_forgiven_and_no_more() {
        for output in ["1 2\n\n3", "\u{feff}1 2 \t\r\n \r\n3\r\n\n"] {
            assert_eq!(told(output, "1 2\n\n3\n", None), "right");
        }
        assert_eq!(told(" 1  2", "1 2", None), "layout: line 1 is `·1··2`, but should be `1·2`");
        assert_eq!(told("1\n\n2", "1\n2", None), "layout: line 2 is empty, but should be `2`");
        assert_eq!(told("1\n2", "1", None), "the answer ends before line 2, which is `2`");
        assert_eq!(told("", "1", None), "the output ends before line 1");
    }

    #[test]
    fn a_long_line_is_shown_around_its_first_difference() {
        let line = |middle| format!("{}{middle}{}", "甲".repeat(30), " 7".repeat(30));
        let [found, proper] =
            ['a', 'b'].map(|it| format!("`…甲甲甲甲甲甲甲甲{it}{}·…`", "·7".repeat(11)));
        assert_eq!(
            told(&line('a'), &line('b'), None),
            format!("line 1 differs at column 31: it has {found}, but should have {proper}")
        );
    }

    #[test]
    fn a_tolerance_is_for_real_numbers_only() {
        let is_right = |output, answer| told(output, answer, Some(1e-6)) == "right";
        assert!(is_right("x 0.333334 -0.0", "x 0.333333 0") && is_right("2000001.0", "2e6"));
        assert!(!is_right("0.33334", "0.33333") && !is_right("1000000008", "1000000007"));
        assert!(!is_right("nan", "0.5") && !is_right("inf", "1e308") && !is_right("1.0 2", "1.0"));
        assert!(told("0.333334", "0.333333", None).contains("tolerance"));
    }
}
