//! What the line that makes a known mistake is apt to hold. The search for a fix begins at such lines.

/// The ids of some mistakes, and a pattern for their lines.
#[rustfmt::skip]
const TELLTALES: &[(&str, &str)] = &[
    ("terminator-missed stops-at-end-prefix", r#"['"](END|End|E)\b"#),
    ("blank-line-after-full-line indent-missing trailing-space misspelt-output", r"print|puts|putchar|cout|write|% *10"),
    ("signs-not-cleared visited-not-cleared", r"memset|clear|fill|while.*(cin|scanf|read|input|next)"),
    ("left-right-swapped sign-side-reversed sign-heading-ignored one-arrow-followed", r#"['"]([LRF]+|[NESW]{4})['"]|[%&] *[34]"#),
    ("not-shortest visited-by-intersection entrance-barred first-step-goal-missed search-starts-at-entrance",
        r"push|pop|append|add|offer|poll|front|(?i:queue|vis|seen)"),
    ("rebuild-loops rebuild-stops-early", r"(?i)\b(pre|par|fa\b|father|path|from)|while"),
    ("axel-always-starts birgit-always-starts named-player-starts other-player-starts ninth-card-decides-start",
        r#"\[[0189]\]|['"][RB]['"]|Axel|Birgit"#),
    ("margin-not-turned margin-always-birgits margin-always-starters starter-taken-for-axel result-reversed", r"Axel|Birgit|wins|loses"),
    ("all-cards-red all-cards-black two-digit-ranks two-digit-colours", r#"['"][RB0]['"]|scanf|cin|stoi|atoi|parseInt|\bint\("#),
    ("held-cards-not-scored held-cards-always-added held-cards-wrong-sign held-cards-never-subtracted one-hand-not-scored \
        hand-wrong-after-floor hand-kept-after-peak hand-shared held-floor-scored-as-drawn", r"(?i)hold|held|hand"),
    ("pruning-changes-result best-starts-at-zero max-and-min-swapped opponent-helps greedy", r"(?i)max|min|best|alpha|beta"),
    ("memo-changes-result", r"(?i)key|hash|memo|cache"),
    ("builder-scores minority-scores floor-colour-scores majority-by-rank majority-miscounted gifts-not-scored",
        r"(?i)score|sum|abs|>=? *[012]"),
];

/// The pattern for the mistake with this `id`, if it has one.
pub fn of(id: &str) -> Option<&'static str> {
    let row = TELLTALES.iter().find(|(ids, _)| ids.split_whitespace().any(|own| own == id));
    row.map(|&(_, lines)| lines)
}

#[cfg(test)]
mod tests {
    use finalist_cards_kit::Cards;
    use finalist_hunt::Habit;
    use finalist_maze_kit::Mazes;
    use finalist_problem::Problem;
    use regex_lite::Regex;

    #[test]
    fn each_pattern_is_valid_and_each_id_names_a_mistake() {
        let mut known = Vec::from(Habit::all(None).map(|habit| habit.diagnosis().id));
        known.extend(Mazes::MISTAKES.iter().map(|it| it.id));
        known.extend(
            Cards::MISTAKES.iter().map(|it| it.id).chain(crate::search_mistakes().map(|it| it.id)),
        );
        for (ids, lines) in super::TELLTALES {
            assert!(Regex::new(lines).is_ok(), "{lines}");
            ids.split_whitespace().for_each(|id| assert!(known.contains(&id), "{id}"));
        }
    }
}
