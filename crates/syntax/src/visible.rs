use std::fmt::Write;

/// Characters that print as nothing or as a space, or that command a terminal.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || (character.is_whitespace() && character != ' ')
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff0}'..='\u{fffb}'
                | '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e007f}'
        )
}

/// `text` with invisible characters and bytes that are not UTF-8 spelled out, which also makes
/// it safe to print on a terminal.
///
/// ```
/// assert_eq!(finalist_syntax::visible(b"1\t2\xc2\xa0\xff"), "1<TAB>2<U+00A0><0xFF>");
/// ```
pub fn visible(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\t' => shown.push_str("<TAB>"),
                '\r' => shown.push_str("<CR>"),
                '\n' => shown.push_str("<LF>"),
                _ if is_invisible(character) => _ = write!(shown, "<U+{:04X}>", character as u32),
                _ => shown.push(character),
            }
        }
        for byte in chunk.invalid() {
            _ = write!(shown, "<0x{byte:02X}>");
        }
    }
    shown
}

/// The start of `text`, [`visible`] and in backquotes.
pub fn quoted(text: &[u8]) -> String {
    const MOST: usize = 72;
    if text.len() <= MOST {
        return format!("`{}`", visible(text));
    }
    let cut = (MOST - 3..=MOST).rfind(|&at| !is_continuation(text[at])).unwrap_or(MOST);
    format!("`{}…`", visible(&text[..cut]))
}

const fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}
