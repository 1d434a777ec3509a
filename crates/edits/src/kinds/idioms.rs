//! An expression that looks right to a beginner, and what it should have been.

use finalist_source::Language::{self, C, Cpp, Java, Python};
use regex_lite::Regex;

use crate::Rarity::{self, Common, Plausible};
use crate::code::one_line;
use crate::{Change, Code};

/// No longer expression is looked at.
const MOST_BYTES: usize = 100;

/// The languages, a pattern for a whole expression, and what may stand in its place.
#[rustfmt::skip]
const IDIOMS: &[(&[Language], &str, &[&str], Rarity)] = &[
    // Texts that are compared by their start, or by their address.
    (&[C, Cpp], r"strncmp\((.+),\s*\w+\)", &["strcmp($1)"], Common),
    (&[Cpp], r#"(\w+)\.(?:substr\(.*\)|find\((".*")\))\s*([!=]=)\s*(?:0|(".*"))"#, &["$1 $3 $2$4"], Common),
    (&[Java], r#"([\w.()\[\]]+)\s*==\s*(".*")"#, &["$1.equals($2)"], Common),
    (&[Java], r#"([\w.()\[\]]+)\s*!=\s*(".*")"#, &["!$1.equals($2)"], Common),
    (&[Java], r"(.+)\.(?:startsWith|contains|equalsIgnoreCase)(\(.*\))", &["$1.equals$2"], Common),
    (&[Python], r"(.+)\.startswith\((.*)\)", &["$1 == $2"], Common),
    (&[Python], r#"(['"].*['"]) in (\w+)"#, &["$2 == $1"], Common),
    (&[Python], r"(\w+)\.(?:upper|lower)\(\)", &["$1"], Plausible),
    // Too little is read, or a blank is read as data.
    (&[C, Cpp], r"(\w+)\[0\]\s*-\s*(?:'0'|48)", &["atoi($1)", "stoi($1)"], Common),
    (&[Java], r"(\w+)\.charAt\(0\)\s*-\s*(?:'0'|48)", &["Integer.parseInt($1.substring(0, $1.length() - 1))"], Common),
    (&[Python], r"int\((\w+)\[0\]\)", &["int($1[:-1])"], Plausible),
    (&[C, Cpp], r#""(.*[^ ])?%c(.*)""#, &["\"$1 %c$2\""], Common),
    (&[C, Cpp], r#""%(\d*)s""#, &[r#""%${1}[^\n]""#], Plausible),
    (&[C, Cpp], r"fgets\(\s*(\w+)\s*,.*,\s*stdin\s*\)", &["fgets($1, sizeof $1, stdin)"], Plausible),
    (&[Python], r"input\(\)|(?:sys\.)?stdin\.readline\(\)", &["$0.strip()"], Plausible),
    // The wrong end of a list, a missing key, and a list that is shared.
    (&[Python], r"(\w+)\.pop\(\)", &["$1.pop(0)"], Common),
    (&[Java], r"(\w+)\.(?:pollLast|removeLast)\(\)", &["$1.pollFirst()"], Common),
    (&[Java], r"(\w+)\.(?:push|addFirst|offerFirst)(\(.*\))", &["$1.add$2"], Common),
    (&[Python], r"(\w+)\[([a-zA-Z(][^\]:]*)\]", &["$1.get($2, [])", "$1.get($2, {})", "$1.get($2, 0)"], Plausible),
    (&[Python], r"\[(\[.*\].*)\]\s*\*\s*(\w+|\(.*\))", &["[$1 for _ in range($2)]"], Common),
    (&[Python], r"\w+\s*=\s*[a-zA-Z]\w*", &["$0[:]"], Plausible),
    // The second letter is taken for the last, and a sum for a majority.
    (&[C, Cpp], r"(\w+)\[1\]\s*([!=]=\s*'.')", &["$1.back() $2", "$1[strlen($1) - 1] $2"], Plausible),
    (&[Java], r"(\w+)\.charAt\(1\)", &["$1.charAt($1.length() - 1)"], Plausible),
    (&[C, Cpp, Python], r"([\w.\[\]]+)\s*\+\s*([\w.\[\]]+)\s*\+\s*([\w.\[\]]+)\s*>=?\s*0", &["($1 > 0) + ($2 > 0) + ($3 > 0) >= 2"], Plausible),
    // An array that is cleared only in part.
    (&[C, Cpp], r"memset\(\s*(\w+)\s*,([^,]*),.*\)", &["memset($1,$2, sizeof $1)"], Common),
    // Division.
    (&[Python], r"([\w.]+|\(.*\))\s*/\s*([\w.]+|\(.*\))", &["$1 // $2"], Common),
    (&[C, Cpp, Java], r"([\w.]+|\(.*\))\s*/\s*([\w.]+|\(.*\))", &["1.0 * $0"], Plausible),
    (&[C, Cpp, Java, Python], r"([\w.()]+)\s*(//?)\s*(\w+)(?:\s*\+\s*1)?", &["($1 + $3 - 1) $2 $3"], Plausible),
    // A line that was read with its end is printed with another.
    (&[C, Cpp], r"puts\((\w+)\)", &[r#"printf("%s", $1)"#], Plausible),
    // A line that goes on without its indent, and a pair that is printed as Python shows it.
    (&[Cpp], r"(?:std::)?endl", &["$0 << \" \"", "$0 << \"  \""], Plausible),
    (&[C, Cpp], r#"puts\(""\)|putchar\((?:10|'\\n')\)"#, &[r#"printf("\n ")"#, r#"printf("\n  ")"#], Plausible),
    (&[Java], r"(.+)\.println\(\)", &[r#"$1.print("\n ")"#, r#"$1.print("\n  ")"#], Plausible),
    (&[Python], r"str\(.*\)", &[r#"$0.replace(" ", "")"#], Plausible),
];

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let nodes = code.nodes().filter(|it| it.text().len() <= MOST_BYTES && !it.is_stored_to());
    let nodes = Vec::from_iter(nodes.map(|node| (node, one_line(node))));
    let mut changes = Vec::new();
    for &(_, pattern, forms, rarity) in
        IDIOMS.iter().filter(|(languages, ..)| languages.contains(&code.source.language))
    {
        let pattern = Regex::new(&format!("^(?:{pattern})$")).expect("it is valid");
        for (node, text) in nodes.iter().filter(|(_, text)| pattern.is_match(text)) {
            let change = |form: &&str| code.replace(*node, &pattern.replace(text, *form), rarity);
            changes.extend(forms.iter().map(change));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn each_language_has_its_own_slips() {
        let text = "void f() {\nif (!strncmp(s, \"X\", 1))\nn = s[0] - '0';\nscanf(\"%d%c\", &n, &c);\n\
            if (t.find(\"X\") == 0)\ncout << endl;\n}";
        assert_offers(
            &shown("a.cpp", text, super::changes),
            &[
                "if (!strcmp(s, \"X\"))",
                "n = stoi(s);",
                "scanf(\"%d %c\", &n, &c);",
                "if (t == \"X\")",
                "cout << endl << \"  \";",
            ],
        );
        let text = "class A { void f() {\nif (s != \"X\")\nq.push(s);\n} }";
        assert_eq!(shown("A.java", text, super::changes), ["if (!s.equals(\"X\"))", "q.add(s);"]);
        let text = "a = [[0] * n] * (m + 1)\nd[k] = q.pop()\nprint(d[k], n / 2)";
        let all = shown("a.py", text, super::changes);
        assert_offers(
            &all,
            &[
                "a = [[0] * n for _ in range((m + 1))]",
                "d[k] = q.pop(0)",
                "print(d.get(k, 0), n / 2)",
                "print(d[k], n // 2)",
            ],
        );
        assert!(all.iter().all(|line| !line.starts_with("d.get")), "{all:?}");
    }
}
