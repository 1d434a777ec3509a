//! Faults in how an output says its answers, whether they are right or not.

use std::collections::BTreeMap;

use finalist_problem::clues::Reading;
use finalist_problem::{Fault, FaultKind, LayoutFault, difference};
use finalist_syntax::quoted;
use finalist_words::later;

use super::lines;
use crate::input::Input;
use crate::{Habit, Symptom};

/// Text beside an answer on its line is told as extra output if it has more bytes than this. Less is
/// taken for a slip in the answer's own wording.
const MOST_STRAY_BYTES: usize = 3;
/// A text is misspelt, and not another text, if at most one letter in so many differs.
const MISSPELT_ONE_IN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    Extra(Extra),
    Misworded,
    LineMissing,
    Layout(LayoutFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Prompt,
    Timing,
    KeyPrompt,
    Terminator,
    Other,
}

#[derive(Clone, Debug)]
pub struct Slip {
    pub kind: SlipKind,
    pub found: Vec<u8>,
    pub proper: Vec<u8>,
    fault: Fault,
}

/// The first line of an answer that does not hold what it should.
struct Break<'a> {
    case: usize,
    /// Its index in the output.
    at: usize,
    proper: &'a [u8],
    /// Whether that is because the answer's first line is not there.
    is_missing: bool,
}

impl<'a> Break<'a> {
    fn of((case, reading): (usize, &'a Reading)) -> Option<Self> {
        let mut pairs = reading.lines.iter().zip(lines(&reading.answer));
        let (&(at, _), proper) = pairs.find(|((_, said), proper)| said != proper)?;
        Some(Self { case, at, proper, is_missing: at == reading.lines[0].0 })
    }
}

/// The first slip of each kind.
pub fn find(output: &[u8], readings: &[Reading], terminator: Option<&str>) -> Vec<Slip> {
    let mut slips: Vec<Slip> = Vec::new();
    let mut add = |kind: SlipKind, case: usize, line: usize, found: &[u8], proper: &[u8]| {
        if slips.iter().all(|slip| slip.kind != kind) {
            slips.push(Slip::new(kind, case, line + 1, found, proper));
        }
    };
    let claimed = claimed(readings);
    let breaks = Vec::from_iter((1..).zip(readings).filter_map(Break::of));
    let (mut case, mut is_past_the_end) = (1, false);
    let found_lines = Vec::from_iter(lines(output));
    for (at, &found) in found_lines.iter().enumerate() {
        let Some((own_case, proper)) = claimed.get(&at) else {
            is_past_the_end |= Some(found.trim_ascii()) == terminator.map(str::as_bytes);
            let kind = match found.trim_ascii() {
                [] => SlipKind::Layout(LayoutFault::BlankLine),
                _ if is_past_the_end => SlipKind::Extra(Extra::Terminator),
                text => SlipKind::Extra(Extra::of(text)),
            };
            add(kind, case, at, found, b"");
            continue;
        };
        case = *own_case;
        let (bare, bare_proper) = (found.trim_ascii(), proper.trim_ascii());
        let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
        if let Some(added) = bare.strip_suffix(bare_proper).or(bare.strip_prefix(bare_proper))
            && added.trim_ascii().len() > MOST_STRAY_BYTES
        {
            add(SlipKind::Extra(Extra::of(added.trim_ascii())), case, at, added.trim_ascii(), b"");
        } else if without_blanks(found) != without_blanks(proper) {
            add(SlipKind::Misworded, case, at, found, proper);
        } else {
            let faults = [
                (LayoutFault::TrailingSpace, found.len() > found.trim_ascii_end().len()),
                (LayoutFault::Spacing, bare != bare_proper),
                (LayoutFault::Indent, found[..indent(found)] != proper[..indent(proper)]),
            ];
            // Past a line break in the wrong place, no line has a right form of its own.
            let is_misbroken =
                breaks.iter().any(|it| it.case == case && it.at <= at && !it.is_missing);
            for (fault, _) in faults.into_iter().filter(|&(_, is_so)| is_so && !is_misbroken) {
                add(SlipKind::Layout(fault), case, at, found, lines(proper).next().unwrap_or(b""));
            }
        }
    }
    for Break { case, at, proper, is_missing } in breaks {
        let kind =
            if is_missing { SlipKind::LineMissing } else { SlipKind::Layout(LayoutFault::Spacing) };
        add(kind, case, at, found_lines[at], proper);
    }
    if let Some(last) = found_lines.last().filter(|_| !output.ends_with(b"\n")) {
        add(SlipKind::Layout(LayoutFault::LineEnd), case, found_lines.len() - 1, last, last);
    }
    slips
}

/// For each line of the output that is part of an answer: its case, and the proper lines that it holds.
fn claimed(readings: &[Reading]) -> BTreeMap<usize, (usize, Vec<u8>)> {
    let mut claimed = BTreeMap::new();
    for (case, reading) in (1..).zip(readings) {
        for together in reading.lines.chunk_by(|one, next| one.0 == next.0) {
            let propers = Vec::from_iter(together.iter().map(|(_, proper)| &proper[..]));
            claimed.insert(together[0].0, (case, propers.join(&b'\n')));
        }
    }
    claimed
}

fn without_blanks(line: &[u8]) -> Vec<u8> {
    line.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

/// `output` with nothing but its answers and blank lines, for the models of layout.
pub fn without_noise(output: &[u8], readings: &[Reading]) -> Vec<u8> {
    let claimed = claimed(readings);
    let kept = lines(output).enumerate().filter_map(|(at, found)| match claimed.get(&at) {
        Some((_, proper)) if without_blanks(found) != without_blanks(proper) => Some(&proper[..]),
        Some(_) => Some(found),
        None => found.trim_ascii().is_empty().then_some(found),
    });
    kept.flat_map(|line| [line, b"\n"].concat()).collect()
}

impl Extra {
    fn of(text: &[u8]) -> Self {
        let text = String::from_utf8_lossy(text);
        // A print for debugging may well say `time=3`, `3 1 S` or `type 2`.
        let timing = regex!(
            r"(?i:time|elapsed|用时|耗时|时间).*\d\.\d|\d ?(ms|sec\w*|秒)$|^\d+\.\d+(e-\d+| ?s)?$"
        );
        let prompt = regex!(r"(?i)^\W*(please|enter|input|type)\b\D*$|请|输入\D*$|\?$");
        let key_prompt = regex!(r"(?i)any key|press enter|任意键");
        let kinds = [(Self::KeyPrompt, key_prompt), (Self::Timing, timing), (Self::Prompt, prompt)];
        let fitting = kinds.into_iter().find(|(_, pattern)| pattern.is_match(&text));
        fitting.map_or(Self::Other, |(kind, _)| kind)
    }
}

impl Slip {
    fn new(kind: SlipKind, case: usize, line: usize, found: &[u8], proper: &[u8]) -> Self {
        let (fault, message) = match kind {
            SlipKind::Extra(_) => {
                (FaultKind::Leftover, later!("slip-extra", line, found = quoted(found)))
            }
            SlipKind::Misworded => {
                let [found, proper] = [found, proper].map(|text| quoted(text.trim_ascii()));
                (FaultKind::Wording, later!("slip-misworded", line, found, proper))
            }
            SlipKind::LineMissing => {
                (FaultKind::Wording, later!("slip-missing", line, proper = quoted(proper)))
            }
            SlipKind::Layout(layout) => {
                (FaultKind::Layout(layout), difference(line, found, proper).1)
            }
        };
        let fault = Fault::new(case, fault, message);
        Self { kind, found: found.into(), proper: proper.into(), fault }
    }

    pub fn of_layout(fault: Fault) -> Self {
        let layout =
            if let FaultKind::Layout(layout) = fault.kind { layout } else { LayoutFault::Spacing };
        Self { kind: SlipKind::Layout(layout), found: Vec::new(), proper: Vec::new(), fault }
    }

    /// For an input that is not known to have cases.
    pub const fn forget_case(&mut self) {
        self.fault.case = 0;
    }

    pub fn symptom(&self) -> Symptom {
        match self.kind {
            SlipKind::Layout(_) => Symptom::PresentationError(self.fault.clone()),
            _ => Symptom::WrongAnswer(self.fault.clone()),
        }
    }

    /// The habit that it shows, given the `input`.
    pub fn habit(&self, input: &Input) -> Option<Habit> {
        match self.kind {
            SlipKind::Extra(Extra::Prompt) => Some(Habit::Prompt),
            SlipKind::Extra(Extra::Timing) => Some(Habit::Timing),
            SlipKind::Extra(Extra::KeyPrompt) => Some(Habit::WaitsForKey),
            SlipKind::Extra(Extra::Terminator) => {
                Some(Habit::TerminatorMissed(input.knowledge().terminator()))
            }
            SlipKind::Extra(Extra::Other) => Some(Habit::ExtraOutput),
            SlipKind::Misworded => self.is_misspelling(&input.text).then_some(Habit::Misspelt),
            SlipKind::LineMissing | SlipKind::Layout(_) => None,
        }
    }

    /// A wrong number, a spoilt name or a wholly other word is no fault of spelling.
    fn is_misspelling(&self, input: &[u8]) -> bool {
        let [found, proper] = [&self.found, &self.proper].map(|line| {
            regex!(r"-?\d+").replace_all(String::from_utf8_lossy(line).trim(), "0").into_owned()
        });
        let [plain, plain_proper] = [&found, &proper]
            .map(|line| line.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), ""));
        found != proper
            && strsim::levenshtein(&plain, &plain_proper) <= plain_proper.len() / MISSPELT_ONE_IN
            && !lines(input).any(|line| line == self.proper)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_print_for_debugging_is_neither_a_timing_nor_a_prompt() {
        for (kind, texts) in [
            (Extra::Other, &["3 1 S", "time=3", "type 2", "read input 5", "2 s"][..]),
            (Extra::Timing, &["Time used = 0.01", "12 ms", "0.003", "0.25 s", "用时 0.5 秒"]),
            (Extra::Prompt, &["Enter the mazes:", "Please input a name", "请输入", "Name?"]),
        ] {
            texts.iter().for_each(|text| assert_eq!(Extra::of(text.as_bytes()), kind, "{text}"));
        }
    }
}
