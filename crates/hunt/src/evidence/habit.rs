//! Mistakes that have nothing to do with either problem.

use crate::finding::{Diagnosis, Hint};

const fn habit(id: &'static str, hint: &'static str) -> Diagnosis {
    Diagnosis { id, hint: Hint::Habit(hint) }
}

pub fn translate(id: &str, hint: &str) -> String {
    crate::WORDS.find(&format!("of-hint-{id}"), &[]).unwrap_or_else(|| hint.into())
}

pub const USES_FILES: Diagnosis = habit(
    "uses-files",
    "The program uses a file instead of standard input or output, and a judge has no such file. \
     Remove the freopen or open, or put it under #ifndef ONLINE_JUDGE.",
);
pub const PROMPT: Diagnosis = habit(
    "prompt-printed",
    "The program prints a prompt. Nobody types at a judge, and all that is printed is compared \
     with the answer.",
);
pub const TIMING: Diagnosis = habit(
    "timing-printed",
    "The program prints how long it took. Remove that line, or send it to standard error.",
);
pub const EXTRA_OUTPUT: Diagnosis = habit(
    "extra-output",
    "The program prints more than the answers. If that is for debugging, remove it or send it to \
     standard error.",
);
pub const MISSPELT: Diagnosis = habit(
    "misspelt-output",
    "The output is not spelt as the statement has it. A judge compares every character, with its \
     case and punctuation.",
);
pub const WAITS_FOR_KEY: Diagnosis = habit(
    "waits-for-key",
    "The program waits after its last answer, as if to keep a window open. A judge presses no \
     key, so just return from main.",
);
pub const TERMINATOR_MISSED: Diagnosis = habit(
    "terminator-missed",
    "The program does not stop at the input's last line. That is END for mazes, and End for cards.",
);
pub const EXIT_CODE: Diagnosis = habit(
    "exit-code",
    "The program answers, and then exits with a code other than 0, which a judge calls a Runtime \
     Error. End main with `return 0`.",
);
pub const PRUNING: Diagnosis = habit(
    "pruning-changes-result",
    "The fault is in the alpha-beta pruning: a copy that cuts nothing off gets these cases right. \
     The first window must be wider than any result, and be shifted by the points that a move \
     adds. A cut-off must not skip an undo, and the value that it gives is only a bound.",
);
/// Every habit with a hint of its own.
pub const HABITS: [Diagnosis; 9] = [
    USES_FILES,
    PROMPT,
    TIMING,
    EXTRA_OUTPUT,
    MISSPELT,
    WAITS_FOR_KEY,
    TERMINATOR_MISSED,
    EXIT_CODE,
    PRUNING,
];
/// Its hint is the kit's.
pub const TOO_SLOW: &str = "too-slow";
