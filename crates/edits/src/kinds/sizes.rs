//! A larger array or a wider type. Each needs its own build, so only those are listed that a
//! suspicious line names.

use std::collections::BTreeSet;

use finalist_source::{Language, Node, Patch};

use crate::Rarity::{Common, Plausible};
use crate::code::is_declaration;
use crate::scope::Variable;
use crate::{Change, Code, Rarity};

pub fn larger(code: &Code<'_>, lines: &[usize]) -> Vec<Change> {
    if lines.is_empty() {
        let flat = code.variables.iter().map(|it| sizes_of(code, it)).filter(|it| it.len() == 1);
        return Vec::from_iter(enlarged(&Vec::from_iter(flat.flatten()), 10, Plausible));
    }
    let sizes = Vec::from_iter(named(code, lines).map(|variable| sizes_of(code, variable)));
    // Arrays of one size mostly belong together.
    let (named, all) = (sizes.concat(), code.variables.iter().flat_map(|it| sizes_of(code, it)));
    let alike =
        Vec::from_iter(all.filter(|size| named.iter().any(|own| own.text() == size.text())));
    let mut changes = Vec::new();
    for (factor, rarity) in [(10, Common), (100, Plausible)] {
        let larger = |sizes: &[Node<'_>]| enlarged(sizes, factor, rarity);
        changes.extend(sizes.iter().chain([&alike]).filter_map(|own| larger(own)));
    }
    changes
}

pub fn wider(code: &Code<'_>, lines: &[usize]) -> Vec<Change> {
    if lines.is_empty() {
        return code.variables.iter().filter_map(|variable| as_an_int(code, variable)).collect();
    }
    let each = Vec::from_iter(named(code, lines).filter_map(|variable| widened(code, variable)));
    each.iter().cloned().chain(Change::together(each.clone())).collect()
}

fn named<'a>(code: &'a Code<'a>, lines: &[usize]) -> impl Iterator<Item = &'a Variable<'a>> {
    let tokens = lines.iter().flat_map(|&line| code.source.tokens_on(line));
    tokens.filter_map(|token| {
        code.variables
            .iter()
            .find(|it| it.name == token)
            .or(code.variable(token.text(), token.range().end))
    })
}

/// The numbers that decide the size of an array, in its declaration or in a constant's.
fn sizes_of<'a>(code: &Code<'a>, array: &Variable<'a>) -> Vec<Node<'a>> {
    let declarators =
        array.name.ancestors().skip(1).take_while(|up| up.kind() == "array_declarator");
    let in_value = array.value.into_iter().flat_map(Node::descendants).filter(|node| {
        node.kind() == "dimensions_expr"
            || code.source.language == Language::Python && node.operator() == Some("*")
    });
    let in_value = in_value.map(|node| node.field("right").unwrap_or(node));
    let sizes = declarators.filter_map(|declarator| declarator.field("size")).chain(in_value);
    let number = |token: Node<'a>| match code.variable(token.text(), token.range().start) {
        Some(constant) => constant.value?.tokens().find(|it| it.is_number()),
        None => token.macro_body().unwrap_or(token).tokens().find(|it| it.is_number()),
    };
    sizes.filter_map(|size| size.tokens().find_map(number)).collect()
}

/// Sizes that count directions or players are left as they are.
fn enlarged(sizes: &[Node<'_>], factor: u64, rarity: Rarity) -> Option<Change> {
    let mut seen = BTreeSet::new();
    let larger = sizes.iter().filter(|size| seen.insert(size.range().start)).filter_map(|size| {
        let old: u64 = size.text().parse().ok().filter(|&old| old > 4 || sizes.len() == 1)?;
        Some(Change::alone(
            Patch::replace(size.range(), old.checked_mul(factor)?.to_string()),
            size.line(),
            rarity,
        ))
    });
    Change::together(larger)
}

/// Its whole declaration with 64 bits. The formats that read and print it would have to change too.
fn widened(code: &Code<'_>, variable: &Variable<'_>) -> Option<Change> {
    let declaration = variable.name.ancestors().find(|&up| is_declaration(up))?;
    let own = declaration.field("type").filter(|own| matches!(own.text(), "int" | "short"))?;
    let wide = if code.source.language == Language::Java { "long" } else { "long long" };
    Some(Change::alone(Patch::replace(own.range(), wide), own.line(), Plausible))
}

/// For a small type in which something is counted. No check sees such a count wrap round.
fn as_an_int(code: &Code<'_>, small: &Variable<'_>) -> Option<Change> {
    let own = small.name.ancestors().find(|&up| is_declaration(up))?.field("type")?;
    let word = regex!(r"^((un)?signed )?(char|short|byte|bool)\b").find(own.text())?;
    let is_counted = |name: Node<'_>| {
        let is_element =
            |up: &Node<'_>| up.range().start == name.range().start && up.operator().is_none();
        let sum = name.ancestors().take_while(is_element).last().and_then(Node::parent);
        sum.is_some_and(|sum| {
            matches!(sum.operator(), Some("+" | "+=" | "++")) && !sum.text().contains('\'')
        })
    };
    let (mut tokens, start) = (code.source.tokens(), own.range().start);
    tokens.any(|token| token.text() == small.name.text() && is_counted(token)).then(|| {
        Change::alone(Patch::replace(start..start + word.end(), "int"), own.line(), Common)
    })
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn a_char_that_counts_becomes_an_int() {
        let text = "char d[9][9];\nchar s[9];\nshort n;\nvoid f() {\nd[0][n] = d[1][n] + 1;\ng(s[0] + 'a');\n}";
        assert_eq!(shown("a.cpp", text, |code| super::wider(code, &[])), ["int d[9][9];"]);
    }

    #[test]
    fn only_what_the_line_names_grows() {
        let text = "#define N 9\nconst int M = 50;\nchar a[N][4], far[7];\nshort b[M + 1];\nvoid f() {\nb[0] = a[0][0];\n}";
        let all = shown("a.cpp", text, |code| {
            [super::larger(code, &[6]), super::wider(code, &[6])].concat()
        });
        assert_offers(&all, &["#define N 90", "const int M = 500;", "long long b[M + 1];"]);
        assert!(all.iter().all(|line| !line.contains("far")), "{all:?}");
        assert_eq!(
            shown("a.cpp", text, |code| super::larger(code, &[])),
            ["const int M = 500;\nchar a[N][4], far[70];"]
        );
    }
}
