//! Why a source does not build or start, in the command line's words.

use finalist_hunt::Source;

use super::SourceLanguage;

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
    pub struct Obstacle {
        line: Option<usize>,
        text: String,
    }
}

impl Attempt {
    pub fn obstacle(self) -> Option<Obstacle> {
        // The page has put U+FFFD for each part of a file that was not UTF-8.
        let parts: Vec<_> = self.source.split('\u{fffd}').map(str::as_bytes).collect();
        let source = Source::new(self.language.into(), &self.name, parts.join(&0xFF));
        let advice = match self.log {
            Some(log) => source.obstacle(log.as_bytes()),
            None => source.obstacle_to_starting(),
        }?;
        Some(Obstacle { line: advice.line, text: advice.text.to_string() })
    }
}
