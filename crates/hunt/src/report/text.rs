//! A report laid out for a terminal: the cause first, and each finding on one screen.

use finalist_problem::Fault;
use finalist_syntax::visible;
use finalist_typeset::paragraph;
use finalist_words::say;
use textwrap::core::display_width;

use super::words::{megabytes, sentences};
use super::{Commands, Heaviest, Point, Tested};
use crate::evidence::lines;
use crate::trial::Failure;
use crate::{Finding, Fix, Mishap, Report, Symptom};

/// The column at which the text beside a label starts.
const INDENT: usize = 9;
/// The width of the longest verdict.
pub const VERDICT_COLUMNS: usize = 18;
/// An input of up to so many lines is shown whole, so that it can be copied.
const MOST_INPUT_LINES: usize = 16;
/// And so is an output, whose first difference may be of another fault than the one that is told.
const SHORT_OUTPUT_LINES: usize = 7;
/// How much is shown of a longer input, of a longer output and of standard error.
const LONG_INPUT_LINES: usize = 8;
const OUTPUT_LINES: usize = 4;
const STDERR_LINES: usize = 3;
const MOST_LINE_BYTES: usize = 200;

impl Report {
    /// The report for a person.
    pub fn text(&self, commands: &Commands) -> String {
        self.opening() + &self.ending(commands)
    }

    /// All of that which need not wait for a fix.
    pub fn opening(&self) -> String {
        let mut sections = Vec::from_iter(self.verdicts());
        sections.extend(self.findings.is_empty().then(|| self.passed()));
        sections.extend(
            (1..).zip(&self.findings).map(|(number, finding)| self.finding(number, finding, false)),
        );
        let notes = self.notes.iter().map(Point::of_note).map(labelled);
        sections.extend((!self.notes.is_empty()).then(|| notes.collect()));
        sections.join("\n")
    }

    /// The rest: the fix, and what to run next.
    pub fn ending(&self, commands: &Commands) -> String {
        let mut sections = Vec::from_iter(self.fix_section());
        let is_unexplained = |finding: &Finding| {
            finding.failure == Failure::Content
                && finding.mistakes.is_empty()
                && finding.place.as_ref().is_none_or(|place| place.mending.is_none())
        };
        let is_fixed = self.fix.as_ref().is_some_and(Fix::is_whole);
        if self.findings.iter().any(is_unexplained) && !is_fixed && !commands.explain.is_empty() {
            let heading = say!("heading-explain", file = Commands::CASE_FILE);
            sections.push(headed(heading, commands.explain.clone()));
        }
        sections.extend(
            self.tested
                .is_empty()
                .then(|| section("heading-repeat", vec![commands.repeat.clone()])),
        );
        let retest = commands.retest.clone().filter(|_| !self.findings.is_empty());
        sections.extend(retest.map(|retest| section("heading-retest", vec![retest])));
        sections.iter().flat_map(|section| ["\n", section]).collect()
    }

    fn fix_section(&self) -> Option<String> {
        self.fix.as_ref().map(|_| self.fix_points().into_iter().map(labelled).collect())
    }

    /// The findings and the notes on the source, for one who gets the failures as files.
    pub fn text_for_a_student(&self) -> String {
        // That a judge's data may lack such an input is no comfort to one who was just judged.
        let judged = |finding: &Finding| Finding { is_corner: false, ..finding.clone() };
        let findings = (1..).zip(&self.findings);
        let findings =
            findings.map(|(number, finding)| self.finding(number, &judged(finding), true));
        let notes: String = self.source_notes().into_iter().map(labelled).collect();
        let rest = (!notes.is_empty()).then_some(notes).into_iter().chain(self.fix_section());
        Vec::from_iter(findings.chain(rest)).join("\n")
    }

    fn verdicts(&self) -> Option<String> {
        let row = |Tested { name, symptom, time }: &Tested| {
            let verdict = symptom.as_ref().map_or_else(|| say!("passed"), Symptom::title);
            format!("{} {:>6.2} s  {name}\n", padded(&verdict, VERDICT_COLUMNS), time.as_secs_f64())
        };
        let passed = self.tested.iter().filter(|file| file.symptom.is_none()).count();
        let rows: String = self.tested.iter().map(row).collect();
        (!rows.is_empty())
            .then(|| rows + &say!("files-accepted", passed, files = self.tested.len()) + "\n")
    }

    fn passed(&self) -> String {
        let passed = match self.is_opaque {
            true => say!("no-failure-in-inputs", inputs = self.files),
            false => say!("no-failure", files = self.files, cases = self.cases),
        } + "\n";
        let rest = match &self.heaviest {
            Some(heaviest) => self.on_the_heaviest(heaviest),
            None => say!("slowest-run", seconds = format!("{:.2}", self.slowest.as_secs_f64())),
        };
        let passed = passed + &paragraph(0, &rest);
        match &self.untried[..] {
            [] => passed,
            untried => passed + &say!("not-conclusive") + "\n" + &paragraph(4, &untried.join(", ")),
        }
    }

    fn on_the_heaviest(
        &self,
        &Heaviest { cases, time, memory, death, limits }: &Heaviest,
    ) -> String {
        let noun = self.vocabulary.say(self.vocabulary.noun, &[]);
        let (seconds, limit) = (format!("{:.2}", time.as_secs_f64()), limits.time.as_secs_f64());
        match death {
            Some(death) => say!("heaviest-too-much", cases, noun, death),
            None => {
                let used = |bytes| {
                    say!(
                        "heaviest-memory",
                        megabytes = megabytes(bytes),
                        limit = limits.memory >> 20
                    )
                };
                sentences(say!("heaviest", cases, noun, seconds, limit), memory.map(used))
            }
        }
    }

    fn finding(&self, number: usize, finding: &Finding, is_saved: bool) -> String {
        let verdict = finding.symptom.title();
        let mut text = match self.findings.len() {
            1 => verdict + "\n",
            all => say!("fault-of", number, all, verdict) + "\n",
        };
        text.extend(self.points(finding).into_iter().map(labelled));
        if finding.is_secret {
            return text;
        }

        // Two right routes differ, but not in the lengths of their lines.
        let pairs = || lines(&finding.answer).zip(lines(&finding.output));
        let same = pairs().position(|(right, own)| right.len() != own.len()).or_else(|| {
            let common = pairs().count();
            let is_cut = lines(&finding.answer).count() != lines(&finding.output).count();
            if is_cut { Some(common) } else { pairs().position(|(right, own)| right != own) }
        });
        let told = finding.symptom.fault().and_then(Fault::line).filter(|_| self.is_opaque);
        let same = told.or(same).unwrap_or(0);
        // Several slips of layout are told by their lines, so all of those must be there to see.
        let longer = lines(&finding.answer).count().max(lines(&finding.output).count());
        let most = match finding.more_symptoms[..] {
            [] if longer <= SHORT_OUTPUT_LINES => SHORT_OUTPUT_LINES,
            [] => OUTPUT_LINES,
            _ => MOST_INPUT_LINES,
        };
        let from = if same < most { 0 } else { same - 1 };
        let listing = |text: &[u8], skipped, most| listing(text, skipped, most, is_saved);
        text += &format!("\n{}", input_section(&finding.input, is_saved));
        text += &section("heading-answer", listing(&finding.answer, from, most));
        let mut output = listing(&finding.output, from, most);
        if finding.is_output_cut && lines(&finding.output).count() > from + most {
            // How many more lines there were is not known.
            output.pop();
            output.push(say!("lines-go-on"));
        }
        let heading = if finding.is_behind { "heading-output-of-a-copy" } else { "heading-output" };
        text += &section(heading, output);
        if matches!(finding.symptom, Symptom::Died(_))
            && finding.place.is_none()
            && !finding.stderr.is_empty()
        {
            text += &section("heading-stderr", gist(&finding.stderr));
        }
        text.extend(finding.closing().map(|closing| paragraph(0, &closing)));
        text
    }
}

impl Mishap {
    /// What there is to show beside its sentence.
    pub fn details(&self) -> String {
        let mut text = String::from_iter(self.place.iter().map(Point::of_place).map(labelled));
        text.extend(self.input.iter().map(|input| input_section(input, true)));
        let judged = |output| section("heading-judged", listing(output, 0, OUTPUT_LINES, true));
        text.extend(self.output.as_deref().map(judged));
        let is_needed = self.place.is_none() && !self.stderr.trim_ascii().is_empty();
        text.extend(is_needed.then(|| section("heading-its-stderr", gist(&self.stderr))));
        text
    }
}

fn input_section(input: &[u8], is_saved: bool) -> String {
    let is_short = lines(input).count() <= MOST_INPUT_LINES;
    let most = if is_short { MOST_INPUT_LINES } else { LONG_INPUT_LINES };
    section("heading-input", listing(input, 0, most, is_saved))
}

/// `text` and spaces, to fill so many `columns` of a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(display_width(text))))
}

fn labelled(Point { label, text, quote, picture }: Point) -> String {
    let code = quote.map(|(line, code)| format!("{:INDENT$}{line:>4} | {code}\n", ""));
    let text = &paragraph(INDENT, &text)[INDENT..];
    let rows = picture.iter().flat_map(|picture| picture.lines());
    let drawn = rows.map(|row| format!("{:INDENT$}{row}", "").trim_end().to_owned() + "\n");
    format!(
        "  {}{text}{}",
        padded(&label, INDENT - 2),
        String::from_iter(code.into_iter().chain(drawn))
    )
}

fn section(id: &str, lines: Vec<String>) -> String {
    headed(say!(id), lines)
}

fn headed(heading: String, lines: Vec<String>) -> String {
    let indented = lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n");
    format!("{heading}\n{}", indented.collect::<String>())
}

/// Somebody else's line of messages, safe for a terminal.
pub fn plain(line: &[u8]) -> String {
    cut(line.trim_ascii_end()).replace("<TAB>", "    ")
}

fn cut(line: &[u8]) -> String {
    visible(&line[..line.len().min(MOST_LINE_BYTES)])
        + if line.len() > MOST_LINE_BYTES { "…" } else { "" }
}

/// A sanitizer's or a runtime's report says most at its start, and any other text at its end.
fn gist(stderr: &[u8]) -> Vec<String> {
    let all: Vec<_> = lines(stderr.trim_ascii()).map(plain).collect();
    let report = all.iter().position(|line| {
        regex!(r"ERROR: |runtime error: |^Exception in|panicked at").is_match(line)
    });
    match report {
        Some(start) => all.into_iter().skip(start).take(2 * STDERR_LINES).collect(),
        None => all[all.len().saturating_sub(STDERR_LINES)..].to_vec(),
    }
}

/// At most so many lines after the first `skipped`, with a dot for each space at the end of one.
fn listing(text: &[u8], skipped: usize, most: usize, is_saved: bool) -> Vec<String> {
    let show = |line: &[u8]| {
        let shown = cut(line);
        let kept = shown.trim_end();
        format!("{kept}{}", "·".repeat(shown.len() - kept.len()))
    };
    let mut rest = lines(text).skip(skipped);
    let mut shown = Vec::from_iter((skipped > 0).then(|| say!("lines-skipped", skipped)));
    shown.extend(rest.by_ref().take(most).map(show));
    match rest.count() {
        0 if text.is_empty() => shown.push(say!("nothing")),
        0 => {}
        more if is_saved => shown.push(say!("lines-more-saved", more)),
        more => shown.push(say!("lines-more", more)),
    }
    shown
}
