//! Reads what sanitizers, interpreters and runtimes say on standard error.

use finalist_source::{Call, Node, Source};
use finalist_words::{Phrase, later};

/// What went wrong at a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    WritesOutside,
    ReadsOutside,
    BadIndex,
    EmptyContainer,
    NullPointer,
    BadPointer,
    MissingReturn,
    DivisionByZero,
    Overflow,
    Recursion,
    /// The stack is full, though no call repeats.
    LargeLocals,
    MissingKey,
    EndOfInput,
    BadNumber,
    NoFile,
    UnsetVariable,
    NoValue,
    Assertion,
    OutOfMemory,
    Exception,
    /// A check without sanitizers, which cannot say more.
    Trap,
    /// Undefined in the language, but the same on every judge.
    Harmless,
    /// An abort with no other cause, such as our own request for the stack.
    Stopped,
}

#[derive(Clone, Debug)]
pub struct Incident {
    pub trouble: Trouble,
    /// The tool's own words, without addresses.
    pub detail: Phrase,
    /// The lines of the learner's source on the stack, the innermost first.
    pub lines: Vec<usize>,
}

impl Incident {
    /// The sanitizer takes `scanf("%20s", …)` to write all that it may, however short the words of
    /// the `input` are.
    pub fn is_a_false_alarm(&self, source: &Source, input: &[u8]) -> bool {
        let longest = input.split(u8::is_ascii_whitespace).map(<[u8]>::len).max().unwrap_or(0);
        let is_wider = |format: Node<'_>| {
            let widths = bounded_word().captures_iter(format.text());
            widths.filter_map(|width| width[1].parse().ok()).any(|width: usize| width > longest)
        };
        let is_its_scanf = |call: &Call<'_>| {
            self.lines.first() == Some(&call.name.line()) && call.name.text().contains("scanf")
        };
        self.trouble == Trouble::WritesOutside
            && source.calls().filter(is_its_scanf).flat_map(Call::arguments).any(is_wider)
    }

    /// Whether it writes outside an array. A bad index alone may be that of a read.
    pub fn is_write(&self, source: &Source) -> bool {
        self.trouble == Trouble::WritesOutside
            || self.trouble == Trouble::BadIndex
                && self.lines.first().is_some_and(|&line| source.stores_element(line))
    }
}

/// A format such as `%20s`, and its width.
fn bounded_word() -> &'static regex_lite::Regex {
    regex!(r"%(\d+)[s\[]")
}

pub fn may_raise_false_alarms(source: &Source) -> bool {
    bounded_word().is_match(source.code())
}

/// The first entry with a word that the report has decides.
#[rustfmt::skip]
const TROUBLES: &[(Trouble, &[&str])] = &[
    (Trouble::Recursion, &["stack-overflow", "StackOverflowError", "RecursionError", "overflowed its stack"]),
    (Trouble::OutOfMemory, &["bad_alloc", "MemoryError", "out-of-memory", "out of memory", "allocation-size-too-big", "length_error"]),
    (Trouble::MissingReturn, &["without returning a value"]),
    (Trouble::DivisionByZero, &["division by zero", "by zero", "ZeroDivisionError", ": FPE", "signal 8"]),
    (Trouble::NullPointer, &["null pointer of type", "within null pointer", "call on null pointer", "zero page", "NullPointerException"]),
    (Trouble::Harmless, &["shift", "alloc-dealloc-mismatch", "new-delete-type-mismatch", "not a valid value", "misaligned", "null pointer passed", "param-overlap"]),
    (Trouble::EmptyContainer, &["empty()' failed", "empty() failed", "pop from", "EmptyStackException"]),
    (Trouble::MissingKey, &["map::at", "_Map_base::at", "KeyError", "key not found", "no entry found"]),
    (Trouble::BadIndex, &["out of bounds", "out_of_range", "size()' failed", "size() failed", "IndexError", "IndexOutOfBounds", "out of range"]),
    (Trouble::BadPointer, &["use-after-", "double-free", "bad-free", "attempting free", "negative-size-param", "SEGV", ": BUS", "signal 11", "signal 7"]),
    (Trouble::WritesOutside, &["WRITE", "store to address"]),
    (Trouble::ReadsOutside, &["READ", "load of address"]),
    (Trouble::Overflow, &["integer overflow", "negation of", "with overflow"]),
    (Trouble::NoFile, &["FileNotFound", "NoSuchFileException"]),
    (Trouble::EndOfInput, &["EOFError", "StopIteration"]),
    (Trouble::BadNumber, &["invalid literal", "NumberFormatException", "InputMismatchException", "ParseIntError", "invalid_argument"]),
    (Trouble::UnsetVariable, &["UnboundLocalError", "NameError"]),
    (Trouble::NoValue, &["NoneType", "`None` value", "NoSuchElementException", "bad_optional_access", "_M_is_engaged"]),
    (Trouble::Assertion, &["Assertion", "assertion"]),
    (Trouble::Trap, &[": ILL", "signal 4", "signal 5"]),
    (Trouble::Exception, &["terminate called"]),
    (Trouble::Stopped, &["ABRT", "signal 6", "Fatal Python error", "\"main\" #", "finalist: stopped"]),
    (Trouble::Exception, &["Traceback", "Exception in thread", "panicked at"]),
];

/// A library says why it aborts within so many lines before the abort is reported.
const REASON_LINES: usize = 5;
/// A report with no stack says what is wrong in its first so many lines.
const HEAD_LINES: usize = 3;
/// A stack with one line so many times is a recursion without end.
const DEEP: usize = 60;

/// The incidents in `log`, in order, with the lines of the file called `name`.
pub fn incidents(log: &[u8], name: &str) -> Vec<Incident> {
    let log = String::from_utf8_lossy(log);
    let opening = regex!(
        r#"runtime error: |ERROR: AddressSanitizer|^Traceback |^Fatal Python error|^Exception in thread|^"main" #|panicked at |^finalist: signal"#
    );
    // The C++ library and Rust say why they abort, and then the abort is reported.
    let reason = regex!(
        r"^terminate called|^  what\(\):|[Aa]ssertion .*failed|was thrown in|overflowed its stack"
    );
    let lines: Vec<&str> = log.lines().collect();
    let starts: Vec<usize> = (0..lines.len()).filter(|&at| opening.is_match(lines[at])).collect();
    let ends = starts.iter().copied().skip(1).chain([lines.len()]);
    let incident = |(&start, end): (&usize, usize)| {
        let reasons = lines[start.saturating_sub(REASON_LINES)..start]
            .iter()
            .filter(|line| reason.is_match(line));
        incident(&reasons.copied().collect::<Vec<_>>(), &lines[start..end], name)
    };
    starts.iter().zip(ends).filter_map(incident).collect()
}

fn incident(reasons: &[&str], report: &[&str], name: &str) -> Option<Incident> {
    let is_frame = |line: &&str| regex!(r#"^\s+(#\d|at |File "|\d+: )|^\s{4,}"#).is_match(line);
    let (before, stack) =
        report.split_at(report.iter().position(is_frame).unwrap_or(report.len().min(HEAD_LINES)));
    let stack =
        &stack[..stack.iter().position(|line| line.trim().is_empty()).unwrap_or(stack.len())];
    let is_traceback = report[0].starts_with("Traceback");
    let raised = stack.iter().find(|line| is_traceback && !line.starts_with(' '));
    let head: Vec<&str> = reasons.iter().chain(before).chain(raised).copied().collect();

    let mut lines: Vec<usize> = stack.iter().filter_map(|frame| line_in(frame, name)).collect();
    if is_traceback {
        lines.reverse();
    } else if lines.is_empty() {
        lines.extend(line_in(report[0], name));
    }
    let words = head.join("\n").replace(name, "");
    let (trouble, _) =
        TROUBLES.iter().find(|(_, marks)| marks.iter().any(|mark| words.contains(mark)))?;
    let count = |line: usize| lines.iter().filter(|&&other| other == line).count();
    let commonest = lines.iter().copied().rev().max_by_key(|&line| count(line));
    let is_deep = commonest.is_some_and(|line| count(line) >= DEEP);
    let trouble = match trouble {
        Trouble::BadPointer if is_deep => Trouble::Recursion,
        // Only the sanitizer lists every frame.
        Trouble::Recursion
            if words.contains("stack-overflow")
                && commonest.is_some_and(|line| count(line) == 1) =>
        {
            Trouble::LargeLocals
        }
        Trouble::NoValue if stack.iter().any(|frame| frame.contains("java.util.Scanner")) => {
            Trouble::EndOfInput
        }
        &trouble => trouble,
    };
    match trouble {
        Trouble::Recursion => lines = Vec::from_iter(commonest),
        Trouble::LargeLocals => lines.truncate(1),
        _ => {}
    }
    Some(Incident { trouble, detail: detail(&head, report), lines })
}

fn line_in(frame: &str, name: &str) -> Option<usize> {
    frame.match_indices(name).find_map(|(at, _)| {
        let is_whole = at == 0 || frame[..at].ends_with(['/', '\\', ' ', '(', '"']);
        let number = regex!(r#"^(?::|", line )(\d+)"#).captures(&frame[at + name.len()..])?;
        number[1].parse().ok().filter(|_| is_whole)
    })
}

fn detail(head: &[&str], report: &[&str]) -> Phrase {
    let head = head.join("\n");
    let said = [
        regex!(r"runtime error: ((?:index|signed|negation|shift|left shift|load of value).*)"),
        regex!(r"instance of '(.*)'"),
        regex!(r"(Assertion `.*' failed)"),
        regex!(r#"Exception in thread "\w+" (?:\w+\.)*(.*)"#),
        regex!(r"(?m)^(\w*(?:Error|Iteration|Exception)\b.*)"),
        regex!(r"panicked at .*\n((?:[^f]|f[^i]).*)"),
    ];
    let variable = regex!(r"global variable '([^']+)'|'([^']+)'(?: \(line \d+\))? <==");
    // Between two variables, the sanitizer cannot tell which of them was meant.
    let mut near =
        report.iter().filter_map(|line| variable.captures(line)?.iter().skip(1).flatten().next());
    let overrun = near.next().filter(|_| near.next().is_none());
    let said = said.iter().find_map(|pattern| Some(pattern.captures(&head)?[1].to_owned()));
    let beyond = overrun.map(|name| later!("beyond", name = name.as_str().to_owned()));
    said.map(Phrase::from).or(beyond).unwrap_or_else(|| "".into())
}

impl Trouble {
    /// Whether it can change what a program prints without ending it.
    pub const fn can_mislead(self) -> bool {
        !matches!(self, Self::Harmless | Self::Stopped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(log: &str, name: &str) -> Vec<(Trouble, String, Vec<usize>)> {
        incidents(log.as_bytes(), name)
            .into_iter()
            .map(|one| (one.trouble, one.detail.to_string(), one.lines))
            .collect()
    }

    #[test]
    fn sanitizers() {
        let log = "debug 1
a.cpp:7:15: runtime error: index 10 out of bounds for type 'int [10]'
    #0 0x55 in f /x/a.cpp:7
    #1 0x55 in main /x/a.cpp:20

==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x55
WRITE of size 8 at 0x55 thread T0
    #0 0x7f in scanf_common ../../data.cpp:342
    #1 0x55 in main /x/a.cpp:8

0x55 is located 0 bytes to the right of global variable 'name' defined in 'a.cpp:3:21'
terminate called after throwing an instance of 'std::out_of_range'
  what():  map::at
AddressSanitizer:DEADLYSIGNAL
==1==ERROR: AddressSanitizer: ABRT on unknown address
    #0 0x55 in main /x/a.cpp:9
";
        assert_eq!(
            read(log, "a.cpp"),
            [
                (
                    Trouble::BadIndex,
                    "index 10 out of bounds for type 'int [10]'".into(),
                    vec![7, 20]
                ),
                (Trouble::WritesOutside, "beyond `name`".into(), vec![8]),
                (Trouble::MissingKey, "std::out_of_range".into(), vec![9]),
            ]
        );
    }

    #[test]
    fn python_java_and_rust() {
        let python = "Traceback (most recent call last):\n  File \"/x/a.py\", line 9, in <module>\n    main()\n  File \"/x/a.py\", line 4, in main\n    d[k]\nKeyError: (1, 2)\n";
        assert_eq!(
            read(python, "a.py"),
            [(Trouble::MissingKey, "KeyError: (1, 2)".into(), vec![4, 9])]
        );
        let java = "Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.f(Main.java:5)\n\tat Main.main(Main.java:12)\n";
        assert_eq!(
            read(java, "Main.java"),
            [(Trouble::NullPointer, "NullPointerException".into(), vec![5, 12])]
        );
        let rust = "thread 'main' panicked at ./a.rs:3:5:\nattempt to subtract with overflow\nnote: run with\n";
        assert_eq!(
            read(rust, "a.rs"),
            [(Trouble::Overflow, "attempt to subtract with overflow".into(), vec![3])]
        );
    }
}
