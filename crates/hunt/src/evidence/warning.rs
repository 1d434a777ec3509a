//! The few compiler warnings that bear on a failure.

use crate::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspicion {
    Unset,
    MaybeUnset,
    Assignment,
    NoEffect,
    EmptyBody,
    Indentation,
    FallsThrough,
    AlwaysTheSame,
    ComparesAddress,
    Precedence,
    ClearsTooLittle,
    Format,
    DoesNotFit,
    NoReturn,
    DanglingResult,
}

/// GCC's and Clang's flag, a word of the message, and what it means.
#[rustfmt::skip]
const FLAGS: &[(&str, &str, Suspicion)] = &[
    ("-Wuninitialized", "", Suspicion::Unset),
    ("-Wmaybe-uninitialized", "", Suspicion::MaybeUnset),
    ("-Wsometimes-uninitialized", "", Suspicion::MaybeUnset),
    ("-Wparentheses", "assignment", Suspicion::Assignment),
    ("-Wparentheses", "comparison", Suspicion::Precedence),
    ("-Wunused-value", "statement has no effect", Suspicion::NoEffect),
    ("-Wunused-value", "value computed", Suspicion::NoEffect),
    ("-Wunused-comparison", "", Suspicion::NoEffect),
    ("-Wempty-body", "", Suspicion::EmptyBody),
    ("-Wmisleading-indentation", "", Suspicion::Indentation),
    ("-Wimplicit-fallthrough", "", Suspicion::FallsThrough),
    ("-Wtype-limits", "", Suspicion::AlwaysTheSame),
    ("-Wbool-compare", "", Suspicion::AlwaysTheSame),
    ("-Wtautological", "", Suspicion::AlwaysTheSame),
    ("-Waddress", "string literal", Suspicion::ComparesAddress),
    ("-Wstring-compare", "", Suspicion::ComparesAddress),
    ("-Wsizeof-pointer-memaccess", "", Suspicion::ClearsTooLittle),
    ("-Wmemset-", "", Suspicion::ClearsTooLittle),
    ("-Wformat", "expects", Suspicion::Format),
    ("-Woverflow", "", Suspicion::DoesNotFit),
    ("-Wreturn-type", "non-void", Suspicion::NoReturn),
    ("-Wreturn-local-addr", "", Suspicion::DanglingResult),
];

pub struct Warning {
    pub suspicion: Suspicion,
    pub line: usize,
    /// The compiler's own words.
    pub message: String,
    /// Whether right programs hardly ever have it.
    pub is_sure: bool,
}

impl Warning {
    /// Whether to tell it even if no mend has shown that it matters. The others are idioms, or
    /// would have been shown by their mends.
    pub const fn is_worth_a_look(&self) -> bool {
        self.is_sure
            || matches!(
                self.suspicion,
                Suspicion::MaybeUnset
                    | Suspicion::NoReturn
                    | Suspicion::AlwaysTheSame
                    | Suspicion::Format
                    | Suspicion::DoesNotFit
            )
    }

    /// The variable that it names.
    pub fn variable(&self) -> Option<&str> {
        Some(regex!(r"['‘](\w+)").captures(&self.message)?.get(1)?.as_str())
    }
}

/// The warnings in `log` about `source`, the sure ones first.
pub fn warnings(log: &[u8], source: &Source) -> Vec<Warning> {
    let log = String::from_utf8_lossy(log);
    let warning = |line: &str| {
        let found = regex!(r"^(.*?):(\d+):\d+: warning: (.*) \[(-W.*)\]").captures(line)?;
        let &(.., suspicion) = FLAGS
            .iter()
            .find(|(flag, word, _)| found[4].starts_with(flag) && found[3].contains(word))?;
        let line = found[2].parse().ok().filter(|_| found[1].ends_with(&source.name))?;
        let is_sure = is_sure(suspicion, source, line, &found[3]);
        Some(Warning { suspicion, line, message: found[3].into(), is_sure })
    };
    let mut warnings: Vec<_> = log.lines().filter_map(warning).collect();
    warnings.sort_by_key(|warning| !warning.is_sure);
    warnings
}

fn is_sure(suspicion: Suspicion, source: &Source, line: usize, message: &str) -> bool {
    match suspicion {
        Suspicion::Assignment => source.assignment_in_condition(line).is_some(),
        // A struct that is copied with a field unset does no harm.
        Suspicion::Unset => !message.contains("::") && !message.contains('.'),
        // An empty `if` around a `scanf` silences the warning about its unused result.
        Suspicion::EmptyBody => {
            source.empty_body_of_if(line).is_some()
                && !source.tokens_on(line).any(|token| token.text().contains("scanf"))
        }
        // A `scanf` that is given a value instead of its address.
        Suspicion::Format => regex!(r"\*\S+, but argument \d+ has type [^*]*$").is_match(message),
        Suspicion::AlwaysTheSame => message.contains("self-comparison"),
        Suspicion::NoEffect => source.has_token(line, "==") && !source.has_token(line, "for"),
        Suspicion::ComparesAddress | Suspicion::ClearsTooLittle | Suspicion::DanglingResult => true,
        _ => false,
    }
}
