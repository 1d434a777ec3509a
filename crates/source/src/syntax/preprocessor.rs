//! Does to C and C++ what a judge's preprocessor does, short of expanding macros.
//!
//! It comes before the parser, because the branches of an `#if` need not be whole statements.

use std::collections::BTreeMap;
use std::ops::Range;

use super::blank;

#[derive(Default)]
pub struct Directives {
    /// Each line that begins with `#`, with its continuations.
    pub lines: Vec<Range<usize>>,
    /// The macros that have a body.
    pub macros: Vec<Macro>,
    /// Where the first `//` comment begins that is in no directive and is not left out.
    pub line_comment: Option<usize>,
}

pub struct Macro {
    pub name: String,
    pub has_parameters: bool,
    pub body: Range<usize>,
}

/// An `#if` whose `#endif` is still to come.
struct Choice {
    /// Whether the code around it is left out, or an earlier branch was surely taken.
    is_settled: bool,
    is_kept: bool,
}

/// Blanks the comments in `code`, and the branches that a judge surely leaves out.
pub fn run(code: &mut String) -> Directives {
    let mut directives = Directives::default();
    let mut values = BTreeMap::from([("ONLINE_JUDGE".to_owned(), "1".to_owned())]);
    let mut choices: Vec<Choice> = Vec::new();
    let mut at = code.len() - code.trim_start_matches('\u{feff}').len();
    while at < code.len() {
        let (end, comment) = blank_comments(code, at);
        let line = at..end;
        at = line.end + 1;
        let is_kept = choices.last().is_none_or(|choice| choice.is_kept);
        let Some(directive) = code[line.clone()].trim_start().strip_prefix('#') else {
            match is_kept {
                true => directives.line_comment = directives.line_comment.or(comment),
                false => blank(code, line),
            }
            continue;
        };
        let (command, argument) = first_word(directive);
        let (name, rest) = first_word(argument);
        if command.starts_with("if") {
            choices.push(Choice { is_settled: !is_kept, is_kept });
        }
        match (command, choices.last_mut()) {
            ("if" | "ifdef" | "ifndef" | "elif" | "else", Some(choice)) => {
                let holds = holds(command, argument, &values);
                choice.is_kept = !choice.is_settled && holds != Some(false);
                choice.is_settled |= holds == Some(true);
            }
            ("endif", _) => _ = choices.pop(),
            ("undef", _) if is_kept => _ = values.remove(name),
            ("define", _) if is_kept => {
                let after_parameters = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
                let body = after_parameters.map_or(rest, |(_, body)| body);
                values.insert(name.into(), body.trim().into());
                directives.macros.extend((!body.trim().is_empty()).then(|| Macro {
                    name: name.into(),
                    has_parameters: after_parameters.is_some(),
                    body: line.end - body.len()..line.end,
                }));
            }
            _ => {}
        }
        directives.lines.push(line);
    }
    directives
}

/// The word at the start of `text`, after any blanks, and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()))
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Follows a condition on one name or number. Nothing is known of any other.
fn holds(command: &str, condition: &str, values: &BTreeMap<String, String>) -> Option<bool> {
    if command == "else" {
        return Some(true);
    }
    let found = regex!(r"^[\s(]*(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*$").captures(condition)?;
    let name = &found[3];
    let holds = match values.get(name) {
        // The compiler's own names, such as `_WIN32`, depend on the machine.
        None if name.starts_with('_') => return None,
        value if command.ends_with("def") || found.get(2).is_some() => value.is_some(),
        Some(value) => value.parse::<i64>().ok()? != 0,
        None => name.parse::<i64>().is_ok_and(|number| number != 0),
    };
    Some(holds != (command == "ifndef" || &found[1] == "!"))
}

/// Blanks the comments of the line that begins at `start`, and returns its end and the start of
/// its `//`. It goes on past a line feed after a backslash, or inside a comment or a raw string.
fn blank_comments(code: &mut String, start: usize) -> (usize, Option<usize>) {
    let (mut at, mut quote, mut comment) = (start, None, None);
    loop {
        let (before, rest) = code.as_bytes().split_at(at);
        let is_code = quote.is_none() && comment.is_none();
        at += match rest {
            [] | [b'\n', ..] => break,
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', b'\n', ..] => 2,
            [b'\\', _, ..] if quote.is_some() => 2,
            [b'/', b'*', ..] if is_code => {
                let len = code[at + 2..].find("*/").map_or(rest.len(), |end| end + 4);
                blank(code, at..at + len);
                len
            }
            [b'/', b'/', ..] if is_code => {
                comment = Some(at);
                2
            }
            [b'R', b'"', ..] if is_code => raw_string_len(&code[at..]).unwrap_or(1),
            // As in `1'000`.
            [b'\'', ..] if is_code && before.last().is_some_and(u8::is_ascii_digit) => 1,
            &[mark @ (b'"' | b'\''), ..] if is_code || quote == Some(mark) => {
                quote = quote.xor(Some(mark));
                1
            }
            _ => 1,
        };
    }
    blank(code, comment.unwrap_or(at)..at);
    (at, comment)
}

fn raw_string_len(text: &str) -> Option<usize> {
    let (delimiter, rest) = first_word(&text[2..]);
    let closing = format!("){delimiter}\"");
    let inside = rest.strip_prefix('(')?;
    Some(
        inside
            .find(&closing)
            .map_or(text.len(), |at| text.len() - inside.len() + at + closing.len()),
    )
}

#[cfg(test)]
mod tests {
    fn left(text: &str) -> String {
        crate::cpp(text).tokens().map(|token| token.text()).collect()
    }

    #[test]
    fn only_what_a_judge_compiles_is_left() {
        let text = "a('\"'); // b\n/* c\n*/ d(\"e // f\");\n#ifndef ONLINE_JUDGE\ng(\"h\");\n#else\ni;\n#endif\n#define LOCAL\n#if defined(LOCAL)\nj;\n#endif\n#if 0\nk's\n#endif\n";
        assert_eq!(left(text), "a('\"');d(\"e // f\");i;j;");
        assert_eq!(left("\u{feff}#if 0\r\na;\r\n#endif\r\nb;"), "b;");
    }

    #[test]
    fn a_condition_that_is_not_known_keeps_its_branches() {
        assert_eq!(
            left("#ifdef _WIN32\na;\n#elif N > 2\nb;\n#elif 1\nc;\n#else\nd;\n#endif"),
            "a;b;c;"
        );
        assert_eq!(left("#if 0\n#if 1\na;\n#else\nb;\n#endif\n#endif\n#endif\nc;"), "c;");
        assert_eq!(left("#define DEBUG 0\n#if DEBUG\na;\n#endif"), "0");
    }

    #[test]
    fn a_directive_inside_a_comment_or_a_string_is_none() {
        assert_eq!(left("/*\n#if 0\n*/ a = 1'000; /*\n#if 0\n*/ b; // \\\nc;"), "a=1'000;b;");
        assert_eq!(left("a(R\"x(\n#if 0\n)\")x\"); b;"), "a(R\"x(\n#if 0\n)\")x\");b;");
    }

    #[test]
    fn branches_may_cut_through_a_statement() {
        let text = "void f() {\n#ifdef LOCAL\nwhile (a) {\n#else\nwhile (b) {\n#endif\n}\n}";
        assert!(crate::cpp(text).nodes().all(|node| !node.has_error()));
    }
}
