//! The word that ends the input is compared whole, and not by some of its letters.

use finalist_source::{Language, Node};

use crate::Rarity::Common;
use crate::code::{is_junction, one_line};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>, word: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in code.nodes() {
        let Some((name, sign)) = letter_test(node, word) else { continue };
        let is_of_letters =
            |up: &Node<'_>| is_junction(*up) && up.parts().all(|it| has_only_letters(it, word));
        let whole = node.ancestors().skip(1).take_while(is_of_letters).last().unwrap_or(node);
        let is_array =
            code.variable(&name, node.range().start).is_some_and(|it| it.kind == "char[]");
        let test = match code.source.language {
            Language::Java if sign == "==" => format!("{name}.equals(\"{word}\")"),
            Language::Java => format!("!{name}.equals(\"{word}\")"),
            _ if is_array => format!("strcmp({name}, \"{word}\") {sign} 0"),
            _ => format!("{name} {sign} \"{word}\""),
        };
        changes.push(code.replace(whole, &test, Common));
    }
    changes
}

/// If `node` compares a letter of some text with one of `word`: the name of the text, and the sign.
fn letter_test(node: Node<'_>, word: &str) -> Option<(String, String)> {
    let test = regex!(r#"^(\w+)(?:\[\d\]|\.charAt\(\d\))\s*([!=]=)\s*['"](\w)['"]$"#);
    let text = node.operator().map(|_| one_line(node))?;
    let parts = test.captures(&text)?;
    word.contains(&parts[3]).then(|| (parts[1].into(), parts[2].into()))
}

fn has_only_letters(node: Node<'_>, word: &str) -> bool {
    letter_test(node, word).is_some()
        || is_junction(node) && node.parts().all(|part| has_only_letters(part, word))
}

#[cfg(test)]
mod tests {
    use crate::shown;

    #[test]
    fn all_tests_of_its_letters_give_way_to_one_of_the_word() {
        let whole = |name, text| shown(name, text, |code| code.ending_changes("STOP"));
        let text = "#include <cstring>\nchar s[9];\nvoid f() {\nif (s[0]=='S' && s[1]=='T') g(s[0]=='x');\n}";
        assert_eq!(whole("a.cpp", text), ["if (strcmp(s, \"STOP\") == 0) g(s[0]=='x');"]);
        assert_eq!(
            whole("a.py", "while s and s[0] != 'S': f()"),
            ["while s and s != \"STOP\": f()"]
        );
    }
}
