//! Characters that look like code and are not. They come from a Chinese keyboard or a web page.

use finalist_words::later;

use super::Advice;
use crate::Source;

impl Source {
    /// The first such character that explains one of the `errors`.
    pub(super) fn stray_character(&self, errors: &[usize]) -> Option<Advice> {
        // Dev-C++ saves as GBK.
        let text = match str::from_utf8(&self.text) {
            Ok(text) => text.into(),
            Err(_) => encoding_rs::GBK.decode(&self.text).0,
        };
        let text = text.trim_start_matches('\u{feff}');
        let code = Self::new(self.language, "", text.into()).syntax().without_literals();
        (1..).zip(code.lines()).find_map(|(line, code)| {
            // GCC takes some of them for a part of a name, and then misses that name further on.
            let shows_later = self.language.is_c_like()
                && !code.trim_start().starts_with('#')
                && errors.iter().any(|&error| error > line);
            let found = first_stray(code).filter(|_| errors.contains(&line) || shows_later)?;
            let text = match twin(found)? {
                ' ' => later!("false-blank", code = format!("U+{:04X}", u32::from(found))),
                twin => later!("full-width", found, twin),
            };
            Some(Advice::at(line, text))
        })
    }
}

/// A quote in `code` opens a string that is never closed. There, only a false quote is a fault.
fn first_stray(code: &str) -> Option<char> {
    let (outside, inside) = code.split_at(code.find(['"', '\'']).unwrap_or(code.len()));
    let is_closing = |&letter: &char| twin(letter).is_some_and(|twin| inside.starts_with(twin));
    let stray = outside.chars().find(|&letter| twin(letter).is_some());
    stray.or_else(|| inside.chars().find(is_closing))
}

/// The character of ASCII that `letter` passes for.
fn twin(letter: char) -> Option<char> {
    Some(match letter {
        _ if letter.is_ascii() || letter.is_alphabetic() => return None,
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0)?,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '–' | '—' | '−' => '-',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => return None,
    })
}
