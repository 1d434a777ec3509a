//! Makes a source that was written for GCC on a 64-bit judge at home under Clang on 32 bits.

use std::collections::BTreeSet;

use finalist_source::{Call, Language, Node, Patch, Source};

use super::pattern;
use crate::file::text;

shared! { Serialize:
    pub struct Dialect {
        /// The source with each `long`, its literals and its formats as `long long`. No line moves.
        widened: String,
        /// A `bits/stdc++.h` for it.
        headers: String,
    }
}

impl Dialect {
    pub fn of(source: String) -> Self {
        let headers = all_headers(&source);
        let source = Source::new(Language::Cpp, "", source.into());
        Self { widened: patched(&source, widened(&source)), headers }
    }
}

/// With sizes of 64 bits, for which it needs `support/clang/wide.h`. No line moves.
pub fn with_wide_sizes(source: &Source) -> String {
    patched(source, wide_sizes(source))
}

fn patched(source: &Source, patches: Vec<Patch>) -> String {
    text(&source.patched(&Patch::combined(patches).unwrap_or_default()).text)
}

fn widened(source: &Source) -> Vec<Patch> {
    let is_in_type =
        |token: Node<'_>| matches!(token.text(), "long" | "int" | "signed" | "unsigned" | "double");
    let tokens: Vec<_> = source.tokens().collect();
    let types =
        tokens.chunk_by(|&a, &b| is_in_type(a) && is_in_type(b) && a.parent() == b.parent());
    let mut patches = Vec::from_iter(types.filter_map(|words| {
        let mut lengths = words.iter().filter(|word| matches!(word.text(), "long" | "double"));
        let only =
            lengths.next().filter(|word| word.text() == "long" && lengths.next().is_none())?;
        Some(Patch::replace(only.range(), "long long"))
    }));
    let long_number = pattern(r"(?i)^[-+]?(0x[\da-f']+|[\d']+)u?lu?$");
    let numbers =
        tokens.iter().filter(|token| token.is_number() && long_number.is_match(token.text()));
    patches.extend(
        numbers.map(|one| Patch::replace(one.range(), one.text().replace(['l', 'L'], "LL"))),
    );

    // Without a `long` of its own, a source can only be printing a size.
    if !patches.is_empty() {
        let long_format = pattern(r"%[-+ #*\d.]*l[diuxX]");
        for literal in source.literals() {
            let ends = long_format.find_iter(literal.inside()).map(|format| format.end());
            patches
                .extend(ends.map(|end| Patch::insert(literal.inside_range().start + end - 1, "l")));
        }
    }
    patches
}

/// `npos` and `size() - 1` may be -1 to a judge's 64-bit integers, but are four billion here.
fn wide_sizes(source: &Source) -> Vec<Patch> {
    if !source.tokens().any(|token| token.text() == "long" || token.text().ends_with("int64_t")) {
        return Vec::new();
    }
    let is_size = |call: &Call<'_>| match call.name.text() {
        "strlen" => true,
        name => {
            let is_member = call.name.role() == Some("field");
            // What a set finds is an iterator.
            let is_followed = call.node.role() == Some("argument")
                && call.node.parent().is_some_and(|parent| {
                    matches!(parent.kind(), "field_expression" | "subscript_expression")
                });
            let is_named = matches!(name, "size" | "length" | "rfind") || name.starts_with("find");
            is_member && is_named && !is_followed
        }
    };
    let sizes = source.calls().filter(is_size).map(|call| call.node);
    let sizes = sizes.chain(source.tokens().filter(|token| token.text() == "npos"));
    let types = source.tokens().filter_map(|token| {
        let is_path = |node: &Node<'_>| node.kind() == "qualified_identifier";
        let whole = token.ancestors().skip(1).take_while(is_path).last().unwrap_or(token);
        let name = whole.text().trim_start_matches("std::");
        matches!(name, "size_t" | "string::size_type").then(|| whole.range())
    });
    (sizes.map(|size| Patch::insert(size.range().end, "->*finalist_wide()")))
        .chain(types.map(|range| source.overwrite(range, "unsigned long long")))
        .collect()
}

const ALWAYS: &str = "algorithm cassert cctype cerrno cfloat cinttypes climits cmath cstdarg cstddef \
    cstdint cstdio cstdlib cstring ctime iterator limits string tuple type_traits utility vector";

/// Each header takes Clang a good part of a second, so these come only with one of their names.
#[rustfmt::skip]
const ON_DEMAND: &[(&str, &str)] = &[
    ("any", r"\b(any|any_cast)\b"),
    ("array", r"\barray\b"),
    ("atomic", r"\batomic"),
    ("bitset", r"\bbitset\b"),
    ("chrono", r"\bchrono\b"),
    ("clocale", r"\bsetlocale\b"),
    ("complex", r"\bcomplex\b"),
    ("deque", r"\bdeque\b"),
    ("forward_list", r"\bforward_list\b"),
    ("fstream", r"fstream\b|\bfilebuf\b"),
    ("functional", r"\b(function|bind\w*|greater\w*|less\w*|(not_)?equal_to|hash|c?ref|plus|minus|multiplies|divides|modulus|negate|(bit|logical)_\w+|mem_fn|not[12]|ptr_fun)\b"),
    ("iomanip", r"\b(setw|setfill|setprecision|setbase|(re)?setiosflags|quoted)\b"),
    ("iostream", r"\b(w?c(in|out|err|log)|ios\w*|[io]stream\w*|endl|streamsize)\b"),
    ("list", r"\blist\b"),
    ("locale", r"\blocale\b"),
    ("map", r"\b(multi)?map\b"),
    ("memory", r"\b\w+_ptr\b|\bmake_(shared|unique)\b"),
    ("numeric", r"\b(accumulate|iota|inner_product|partial_sum|adjacent_difference|gcd|lcm|reduce|\w+_scan|midpoint)\b"),
    ("optional", r"\b(optional|nullopt)\b"),
    ("queue", r"\b(priority_)?queue\b"),
    ("random", r"\b(mt19937\w*|\w*random_\w*(device|engine)|\w+_distribution|minstd_rand0?)\b"),
    ("regex", r"\bregex"),
    ("set", r"\b(multi)?set\b"),
    ("sstream", r"stringstream\b"),
    ("stack", r"\bstack\b"),
    ("unordered_map", r"\bunordered_(multi)?map\b"),
    ("unordered_set", r"\bunordered_(multi)?set\b"),
    ("valarray", r"\bvalarray\b"),
    ("variant", r"\bvariant\b"),
    ("span", r"\bspan\b"),
    ("ranges", r"\b(ranges|views)\b"),
    ("bit", r"\b(popcount|count[lr]_\w+|bit_\w+)\b"),
];

/// It goes by every word, even in a branch that seems left out, as a spare header only costs time.
fn all_headers(source: &str) -> String {
    let words: BTreeSet<&str> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let words = Vec::from_iter(words).join(" ");
    let wanted = ON_DEMAND.iter().filter(|(_, names)| pattern(names).is_match(&words));
    let headers = ALWAYS.split(' ').chain(wanted.map(|&(header, _)| header));
    headers.fold("#pragma once\n".into(), |text, header| format!("{text}#include <{header}>\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cpp(text: &str) -> Source {
        Source::new(Language::Cpp, "", text.into())
    }

    #[test]
    fn a_long_becomes_a_long_long_with_its_literals_and_formats() {
        let text = r#"#define ll long
            long a = -1L; unsigned long int b = 0xFul; long long c = 1LL; long double d = 1.0L;
            void f() { printf("long %5ld %lld %lf", (long) c); } // long"#;
        let widened = r#"#define ll long long
            long long a = -1LL; unsigned long long int b = 0xFuLL; long long c = 1LL; long double d = 1.0L;
            void f() { printf("long %5lld %lld %lf", (long long) c); } // long"#;
        assert_eq!(Dialect::of(text.into()).widened, widened);
        let no_long = r#"void f() { printf("%lu", s.size()); }"#;
        let dialect = Dialect::of(no_long.into());
        assert_eq!([dialect.widened, with_wide_sizes(&cpp(no_long))], [no_long; 2]);
    }

    #[test]
    fn sizes_are_widened_but_not_what_a_map_finds() {
        let text = "#define SIZE(x) x.size()
            long f(std::size_t n) { return s.find(')') != string::npos ? strlen(t) : m.find(n)->second; }";
        let wide = "#define SIZE(x) x.size()@
            long f(unsigned long long n) { return s.find(')')@ != string::npos@ ? strlen(t)@ : m.find(n)->second; }";
        assert_eq!(with_wide_sizes(&cpp(text)), wide.replace('@', "->*finalist_wide()"));
    }

    #[test]
    fn a_header_comes_with_one_of_its_names() {
        let headers = Dialect::of("priority_queue<int> offset;".into()).headers;
        let has = |header: &str| headers.contains(&format!("#include <{header}>\n"));
        assert_eq!(["cstdint", "queue", "set"].map(has), [true, true, false]);
    }
}
