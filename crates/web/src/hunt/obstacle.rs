//! Why a source cannot be hunted: it has errors, or it needs what the page lacks.

use finalist_hunt::{Doubt, Language, Source};

use super::{SourceLanguage, pattern};

const MOST_ERRORS: usize = 5;

/// Errors of Clang's for a program that a judge may well build.
const SIGNS_OF_A_LACK: [(&str, Refusal); 5] = [
    ("exceptions disabled", Refusal::NeedsExceptions),
    (r"'(ext|tr1|bits)/.*' file not found", Refusal::NeedsGcc),
    (r"maximum memory too small|signature mismatch|main\.missing", Refusal::NeedsNative),
    (r"(?m)^/usr/.*error: .*(WASI|Setjmp|only meant|not supported)", Refusal::NeedsSystem),
    (r"error: .*\b([gs]etrlimit|rlimit|mmap|pthread_\w+)\b", Refusal::NeedsSystem),
];

shared! { Deserialize:
    pub struct Attempt {
        source: String,
        name: String,
        language: SourceLanguage,
        /// The compiler's errors, unless it did build.
        log: Option<String>,
    }
}

shared! { Serialize:
    pub enum Obstacle {
        Errors(Vec<CompileError>),
        Refusal(Refusal),
    }

    pub struct CompileError {
        line: Option<usize>,
        text: String,
    }
}

/// Why the page cannot tell whether a program is right. Each is the id of a message of the page's.
#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    NeedsExceptions,
    NeedsGcc,
    NeedsNative,
    NeedsSystem,
    DoubtSlow,
    DoubtDepth,
    DoubtModule,
    DoubtSignature,
    OtherProgram,
}

impl Refusal {
    /// For a program in `language` that has met this limit of the page.
    pub fn of(doubt: Doubt, language: Language) -> Self {
        match doubt {
            Doubt::Slow => Self::DoubtSlow,
            Doubt::Depth => Self::DoubtDepth,
            Doubt::Module if language == Language::Python => Self::DoubtModule,
            Doubt::Module => Self::NeedsSystem,
            Doubt::Signature => Self::DoubtSignature,
        }
    }
}

impl Attempt {
    pub fn obstacle(self) -> Option<Obstacle> {
        // The page has put U+FFFD for each part of a file that was not UTF-8.
        let parts: Vec<_> = self.source.split('\u{fffd}').map(str::as_bytes).collect();
        let source = Source::new(self.language.into(), &self.name, parts.join(&0xFF));
        let advice = match &self.log {
            Some(log) => source.obstacle(log.as_bytes()),
            None => source.obstacle_to_starting(),
        };
        if let Some(advice) = advice {
            let text = advice.text.to_string();
            return Some(Obstacle::Errors(vec![CompileError { line: advice.line, text }]));
        }
        let log = self.log?;
        let lack = SIGNS_OF_A_LACK.iter().find(|(sign, _)| pattern(sign).is_match(&log));
        Some(lack.map_or_else(|| Obstacle::Errors(errors(&log)), |lack| Obstacle::Refusal(lack.1)))
    }
}

fn errors(log: &str) -> Vec<CompileError> {
    let error = pattern(r"\berror: (?:/tmp/\S+: )?(.*)");
    let place = pattern(r"^(?:\./)?main\.\w+:(\d+):\d+: (?:fatal error|error|note)");
    let lines = Vec::from_iter(log.lines());
    // An error inside a template is followed by the line that led to it.
    let reports = lines.chunk_by(|_, next| !error.is_match(next));
    let errors = reports.filter_map(|report| {
        Some(CompileError {
            text: error.captures(report[0])?[1].to_owned(),
            line: report.iter().find_map(|line| place.captures(line)?[1].parse().ok()),
        })
    });
    errors.take(MOST_ERRORS).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn told(log: &str) -> serde_json::Value {
        let (source, name) = ("int main() {}".into(), "main.cpp".into());
        let attempt =
            Attempt { source, name, language: SourceLanguage::Cpp, log: Some(log.into()) };
        json!(attempt.obstacle())
    }

    #[test]
    fn an_error_in_a_template_has_the_line_that_led_to_it() {
        let log = "In file included from main.cpp:1:\n/usr/set:9:1: error: no <\n\
                   main.cpp:7:3: note: here\nwasm-ld: error: /tmp/a.o: no f\n";
        let errors = json!([{"line": 7, "text": "no <"}, {"line": null, "text": "no f"}]);
        assert_eq!(told(log), json!({ "errors": errors }));
    }

    #[test]
    fn what_only_the_page_lacks_is_no_error() {
        let log = "main.cpp:1:9: error: cannot use 'try' with exceptions disabled";
        assert_eq!(told(log), json!({"refusal": "needs-exceptions"}));
    }
}
