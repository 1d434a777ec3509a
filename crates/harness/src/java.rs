//! `javac` wants a file named after its public class, and `java` the class that has `main`.
//! A contest source is rarely named after either.

#[derive(Debug, PartialEq)]
pub struct Names {
    pub file: String,
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let (mut package, mut class, mut public, mut main) = (String::new(), "Main", None, None);
    let words = words(source);
    let mut depth = 0;
    for (index, &word) in words.iter().enumerate() {
        let next = words.get(index + 1).copied().unwrap_or_default();
        match (word, depth) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("package", 0) => package = format!("{next}."),
            ("class", 0) => {
                class = next;
                public = public
                    .or(words[index.saturating_sub(2)..index].contains(&"public").then_some(next));
            }
            ("void", 1) if next == "main" => main = main.or(Some(class)),
            _ => {}
        }
    }
    Names {
        file: format!("{}.java", public.unwrap_or("Main")),
        main_class: package + main.unwrap_or(class),
    }
}

/// Names and braces, outside comments and literals.
fn words(mut source: &str) -> Vec<&str> {
    let in_name = |character: char| character.is_alphanumeric() || "_$.".contains(character);
    let mut words = Vec::new();
    while let Some(first) = source.chars().next() {
        let past = |end: &str| source[2..].find(end).map(|at| 2 + at + end.len());
        let len = match first {
            '/' if source.starts_with("//") => past("\n"),
            '/' if source.starts_with("/*") => past("*/"),
            '"' | '\'' => {
                let mut escaped = false;
                let closes = |character: char| {
                    let was_escaped = std::mem::replace(&mut escaped, false);
                    escaped = !was_escaped && character == '\\';
                    !was_escaped && character == first
                };
                source[1..].find(closes).map(|at| at + 2)
            }
            _ if in_name(first) => source.find(|character| !in_name(character)),
            _ => Some(first.len_utf8()),
        };
        let (word, rest) = source.split_at(len.unwrap_or(source.len()));
        words.extend((in_name(first) || "{}".contains(first)).then_some(word));
        source = rest;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_come_from_the_code_and_not_from_comments() {
        let source = r#"package uva.p816; // public class Old {
            class Node { char brace = '{'; String text = "\" } void main"; }
            /* class Older */ public final class Abbott { static class Inner {} public static void main(String[] a) {} }"#;
        assert_eq!(
            names(source),
            Names { file: "Abbott.java".into(), main_class: "uva.p816.Abbott".into() }
        );
        assert_eq!(
            names("class A { static void main() {} } class B {}"),
            Names { file: "Main.java".into(), main_class: "A".into() }
        );
    }
}
