//! The program's part of the command line, and the commands that a report ends with.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{env, iter};

use clap::{Args, Command};
use finalist_harness::Program;
use finalist_syntax::visible;
use finalist_words::say;

use crate::args::{AnyStress, Examine, Limits};
use crate::terminal;

fn is_our_option(word: &OsStr) -> bool {
    let (word, options) = (word.to_string_lossy(), AnyStress::augment_args(Command::new("stress")));
    let name = word.strip_prefix("--").and_then(|option| option.split('=').next());
    word == "-j"
        || options.get_arguments().any(|option| name.is_some() && option.get_long() == name)
}

/// `stress a.cpp --save d` means our option, as a contest program takes none.
pub fn with_options_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_the_program = |pair: &[OsString]| {
        let names_a_helper = ["--gen", "--reference", "--checker"].iter().any(|it| pair[0] == *it);
        !names_a_helper && !is_our_option(&pair[1]) && Program::language_of(&pair[1]).is_some()
    };
    if let Some(first) = words.iter().take(3).position(|word| word == "stress").map(|at| at + 1)
        && words.iter().all(|word| word != "--")
        && let Some(at) = (first..words.len() - 1).find(|&at| is_the_program(&words[at - 1..=at]))
        && is_our_option(&words[at + 1])
        && (at == first
            || words[first].as_encoded_bytes().starts_with(b"-")
                && words[at - 2..at].iter().any(|word| is_our_option(word)))
    {
        let source = words.remove(at);
        words.extend(["--".into(), source]);
    }
    words
}

pub fn warn_of_stray_arguments(command: &[OsString]) {
    let shown = |word: &OsStr| visible(word.as_encoded_bytes());
    let is_source =
        |word: &OsStr| Program::language_of(word).is_some() && Path::new(word).is_file();
    for word in &command[1..] {
        if is_our_option(word) {
            terminal::note(say!("stray-option", option = shown(word)));
        } else if is_source(&command[0]) && is_source(word) {
            terminal::note(say!("stray-source", first = shown(&command[0]), other = shown(word)));
        }
    }
}

/// A command with its `own` arguments, and the options that bear on the result.
pub fn spelt(own: &[OsString], args: &Examine, command: &[OsString]) -> String {
    let options = [
        ("time-limit", args.limits.time_limit.map(|time| time.as_secs_f64().to_string())),
        (
            "output-limit",
            (args.limits.output_limit != Limits::OUTPUT_LIMIT)
                .then(|| args.limits.output_limit.to_string()),
        ),
        ("memory-limit", args.limits.memory_limit.map(|megabytes| megabytes.to_string())),
        ("fix-time", args.fix_time.map(|time| time.as_secs_f64().to_string())),
        ("jobs", args.limits.jobs.map(|jobs| jobs.to_string())),
    ];
    let options: String = options
        .into_iter()
        .filter_map(|(name, value)| Some(format!(" --{name} {}", value?)))
        .collect();
    let [own, command] = [own, command].map(shell_words);
    let flags = [(args.unconfined, " --unconfined"), (args.no_fix, " --no-fix")];
    let flags = String::from_iter(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1));
    format!("{} {own}{options}{flags} -- {command}", Shell::ours().our_name())
}

/// One of our commands for a `problem`, whose `words` and `file` need no quotes.
pub fn on_a_file(problem: &str, words: &str, file: &str) -> String {
    format!("{} {problem} {words} {file}", Shell::ours().our_name())
}

/// `words` as the user's shell reads them back.
pub fn shell_words(words: &[OsString]) -> String {
    let shell = Shell::ours();
    words.iter().map(|word| shell.word(word.as_encoded_bytes())).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, PartialEq)]
enum Shell {
    Unix,
    Cmd,
    Power,
}

impl Shell {
    /// Git Bash and MSYS2 set `MSYSTEM`, and cmd sets `PROMPT`. A wrong guess between cmd and
    /// PowerShell harms only the rare words that no spelling suits both.
    fn ours() -> Self {
        match ["MSYSTEM", "PROMPT"].map(|name| env::var_os(name).is_some()) {
            [is_msys, _] if is_msys || cfg!(unix) => Self::Unix,
            [_, true] => Self::Cmd,
            _ => Self::Power,
        }
    }

    /// On Windows we are often just a file beside the source, where PowerShell does not look.
    fn our_name(self) -> &'static str {
        let is_here = || Some(env::current_exe().ok()?.parent()? == env::current_dir().ok()?);
        match self {
            _ if cfg!(unix) || is_here() != Some(true) => "finalist",
            Self::Unix => "./finalist",
            Self::Cmd | Self::Power => r".\finalist",
        }
    }

    /// `word` as the shell reads it back, and as a terminal shows it.
    fn word(self, word: &[u8]) -> String {
        let text = visible(word);
        if self == Self::Unix {
            return match shlex::try_quote(&text) {
                Ok(quoted) if text.as_bytes() == word => quoted.into(),
                _ => format!("$'{}'", word.escape_ascii()),
            };
        }
        // PowerShell cuts `-Dx.y` in two.
        let marks = if text.starts_with('-') { "-_=" } else { r"-_=+.:/\" };
        if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
            return text;
        }
        // To PowerShell, the quotes of a Chinese keyboard are quotes too.
        if self == Self::Power && text.contains(['$', '`', '"', '“', '”', '„']) {
            let doubled = |c| iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
            return format!("'{}'", text.chars().flat_map(doubled).collect::<String>());
        }
        // A backslash is plain unless a quote follows it.
        let quoted =
            |part: &str| format!("\"{part}{}\"", &part[part.trim_end_matches('\\').len()..]);
        let parts = text.split(|c| c == '%' && self == Self::Cmd);
        parts
            .map(|part| part.split('"').map(quoted).collect::<String>())
            .collect::<Vec<_>>()
            .join("^%")
    }
}

#[cfg(test)]
mod tests {
    use super::Shell;

    #[test]
    fn windows_shells_get_their_own_quotes() {
        let spelt =
            |word: &str| [Shell::Cmd, Shell::Power].map(|shell| shell.word(word.as_bytes()));
        for plain in [r".\crash.exe", r"D:\作业\迷宫.cpp", "--seed"] {
            assert_eq!(spelt(plain), [plain; 2]);
        }
        for quoted in ["", r"C:\My Code\a.cpp", "a&b(1).cpp", "it's.c", "-Dx.y"] {
            assert_eq!(spelt(quoted), [0; 2].map(|_| format!("\"{quoted}\"")));
        }
        assert_eq!(spelt(r"my tests\"), [r#""my tests\\""#; 2]);
        assert_eq!(spelt("$it's"), [r#""$it's""#, "'$it''s'"]);
        assert_eq!(spelt("%OS%.c"), [r#"""^%"OS"^%".c""#, r#""%OS%.c""#]);
        assert_eq!(spelt(r#"a"b"#), [r#""a""b""#, r#"'a"b'"#]);
        assert_eq!(spelt("“甲”.c"), ["\"“甲”.c\"", "'“甲”.c'"]);
    }
}
