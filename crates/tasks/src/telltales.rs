//! What the line that makes a known mistake is apt to hold. The search for a fix begins at such lines.

/// Parts of the ids of some mistakes, and a pattern for their lines.
#[rustfmt::skip]
const TELLTALES: &[(&str, &str)] = &[
    ("terminator|end-prefix", r"(?i)end|'E'"),
    ("blank-line|indent|trailing|misspelt", r"print|puts|putchar|cout|write|% *10"),
    ("not-cleared", r"memset|clear|fill|while.*(cin|scanf|read|input|next)"),
    ("left-right|sign-", r#"['"]([LRF]+|[NESW]{4})['"]|[%&] *[34]"#),
    ("shortest|visited|entrance|first-", r"push|pop|append|add|offer|poll|front|top|(?i:queue|vis|seen)"),
    ("rebuild", r"(?i)pre|par|fa|path|from|while"),
    ("start", r#"\[[0189]\]|['"][RB]['"]|Axel|Birgit"#),
    ("margin|result", r"Axel|Birgit|wins|loses"),
    ("all-cards|two-digit", r#"['"][RB0]['"]|scanf|cin|stoi|atoi|parseInt|\bint\("#),
    ("held|hand|hold", r"(?i)hold|held|hand"),
    ("best-|max-and|opponent|greedy", r"(?i)max|min|best|alpha|beta"),
    ("majority|minority|scored|scores", r"(?i)score|sum|abs|>=? *[012]"),
];

/// The patterns for the mistake with this `id`.
pub fn of(id: &str) -> Vec<&'static str> {
    let rows = TELLTALES.iter().filter(|(parts, _)| parts.split('|').any(|part| id.contains(part)));
    rows.map(|&(_, lines)| lines).collect()
}

#[cfg(test)]
mod tests {
    use finalist_cards_kit::Cards;
    use finalist_maze_kit::Mazes;
    use finalist_problem::Problem;
    use regex_lite::Regex;

    #[test]
    fn each_pattern_is_valid_and_each_id_names_a_mistake() {
        let mut ids = vec!["terminator-missed", "misspelt-output"];
        ids.extend(
            Mazes::MISTAKES.iter().map(|it| it.id).chain(Cards::MISTAKES.iter().map(|it| it.id)),
        );
        for (parts, lines) in super::TELLTALES {
            assert!(Regex::new(lines).is_ok(), "{lines}");
            for part in parts.split('|') {
                assert!(ids.iter().any(|id| id.contains(part)), "{part}");
            }
        }
    }
}
