//! Patches a generator so that its random draws come from a [tape](super::tape). No line gets
//! another number.

use std::collections::BTreeSet;
use std::ops::Range;

use finalist_source::{Call, Language, Node, Patch, Source};

const ENGINES: [&str; 9] = [
    "mt19937",
    "mt19937_64",
    "default_random_engine",
    "random_device",
    "minstd_rand",
    "minstd_rand0",
    "ranlux24",
    "ranlux48",
    "knuth_b",
];
const JAVA_SOURCES: [&str; 4] = ["Random", "SecureRandom", "SplittableRandom", "ThreadLocalRandom"];
const JAVA_PACKAGES: [&str; 4] =
    ["java.util.concurrent.", "java.util.", "java.security.", "java.lang."];

/// `None` if the source has no randomness that can be reached.
pub fn patch(source: &Source) -> Option<Patch> {
    if uses_a_seed_twice(source) {
        return None;
    }
    let (patches, support) = match source.language {
        Language::C | Language::Cpp => (of_c(source), c_support(source)),
        Language::Java => {
            (of_java(source), Patch::insert(source.text.len(), include_str!("support/Draws.java")))
        }
        Language::Python => return of_python(source),
        Language::Rust => return None,
    };
    Patch::combined([support].into_iter().chain((!patches.is_empty()).then_some(patches)?))
}

/// Such a generator counts on getting the same draws again, and a tape would give it others.
fn uses_a_seed_twice(source: &Source) -> bool {
    let seeds =
        |name| ["srand", "seed", "setSeed", "Random"].contains(&name) || ENGINES.contains(&name);
    let arguments = source
        .calls()
        .filter(|call| seeds(call.name.text()))
        .filter_map(|call| call.arguments().next());
    let fixed = arguments.filter(|seed| {
        seed.descendants().all(|part| Call::of(part).is_none()) || seed.text().contains("argv")
    });
    let all = Vec::from_iter(fixed.map(Node::text));
    BTreeSet::from_iter(&all).len() < all.len()
}

/// The bytes of `name`, with the first of `prefixes` that stands before it.
fn qualified(source: &Source, name: Node<'_>, prefixes: &[&str]) -> Range<usize> {
    let Range { start, end } = name.range();
    let prefix = prefixes.iter().find(|prefix| source.text[..start].ends_with(prefix.as_bytes()));
    start - prefix.map_or(0, |prefix| prefix.len())..end
}

fn is_within(node: Node<'_>, kind: &str) -> bool {
    node.ancestors().any(|around| around.kind() == kind)
}

fn c_support(source: &Source) -> Patch {
    let at = source.after_first_headers();
    let line = 1 + source.text[..at].iter().filter(|&&byte| byte == b'\n').count();
    let support = include_str!("support/draws.h");
    Patch::insert(at, format!("#line 1 \"finalist-draws\"\n{support}#line {line} __BASE_FILE__\n"))
}

fn of_c(source: &Source) -> Vec<Patch> {
    let whole = |name| qualified(source, name, &["::std::", "std::", "::"]);
    let mut patches = Vec::new();
    for token in source.tokens().filter(|&token| !is_within(token, "using_declaration")) {
        if ENGINES.contains(&token.text()) {
            let Range { start, end } = whole(token);
            patches.extend([Patch::insert(start, "finalist_engine<"), Patch::insert(end, ">")]);
        } else if token.text() == "uniform_int_distribution" {
            patches.push(Patch::replace(whole(token), "finalist_uniform"));
        }
    }
    let shuffle = "finalist_shuffle";
    for (name, ours) in
        [("rand", "finalist_rand"), ("shuffle", shuffle), ("random_shuffle", shuffle)]
    {
        let calls = library_calls(source, name);
        patches.extend(calls.into_iter().map(|call| Patch::replace(whole(call.name), ours)));
    }
    // Of a draw that is only taken modulo something, the remainder is what is worth recording.
    let remainders = source.nodes().filter(|node| {
        let drawn = node.field("left").and_then(|left| Call::of(left.bare()));
        let is_own = |call: Call<'_>| source.functions().any(|own| own.name() == call.name.text());
        node.kind() == "binary_expression"
            && node.operator() == Some("%")
            && drawn.is_some_and(|call| {
                call.arguments().next().is_none() && !is_member(call) && !is_own(call)
            })
    });
    for Range { start, end } in
        remainders.map(Node::range).filter(|_| !patches.is_empty()).collect::<Vec<_>>()
    {
        patches.extend([Patch::insert(start, "finalist_took("), Patch::insert(end, ")")]);
    }
    patches
}

fn is_member(call: Call<'_>) -> bool {
    call.name.role() == Some("field")
}

/// The calls of `name`, unless the source has the word anywhere else: then it may be its own.
fn library_calls<'a>(source: &'a Source, name: &str) -> Vec<Call<'a>> {
    let is_wanted = |call: &Call<'_>| call.name.text() == name && !is_member(*call);
    let calls = Vec::from_iter(source.calls().filter(is_wanted));
    let code = source.code();
    let uses = code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|&word| word == name);
    let imports = code.matches(&format!("using std::{name};")).count();
    if uses.count() == calls.len() + imports { calls } else { Vec::new() }
}

fn of_java(source: &Source) -> Vec<Patch> {
    let is_declared = |name: &str| {
        let classes = source.nodes().filter(|node| node.kind() == "class_declaration");
        classes.filter_map(|class| class.field("name")).any(|own| own.text() == name)
    };
    let names = source.tokens().filter(|&token| {
        JAVA_SOURCES.contains(&token.text())
            && !is_within(token, "import_declaration")
            && !is_declared(token.text())
    });
    let ours = |name| Patch::replace(qualified(source, name, &JAVA_PACKAGES), "FinalistRandom");
    let of_call = |call: Call<'_>| match call.callee().trim_start_matches("java.util.") {
        "Math.random" => {
            Some(Patch::replace(call.node.range(), "new FinalistRandom().nextDouble()"))
        }
        "Collections.shuffle" if call.arguments().count() == 1 => {
            Some(Patch::insert(call.node.range().end - 1, ", new FinalistRandom()"))
        }
        _ => None,
    };
    names.map(ours).chain(source.calls().filter_map(of_call)).collect()
}

/// The module's functions are replaced before the first import, so any way to import them will do.
fn of_python(source: &Source) -> Option<Patch> {
    let is_import =
        |node: &Node<'_>| matches!(node.kind(), "import_statement" | "import_from_statement");
    let at_the_top = source.nodes().next()?.parts().find(is_import);
    let first = at_the_top.or_else(|| source.nodes().find(is_import))?;
    // Rust's quotes for plain text are Python's too.
    let support = format!("exec({:?}, {{}}); ", include_str!("support/draws.py"));
    Some(Patch::insert(first.range().start, support))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last line of the patched source, or of the part before Java's support.
    fn patched(language: Language, text: &str) -> Option<String> {
        let source = Source::new(language, "gen", text.into());
        let copy = String::from_utf8(source.patched(&patch(&source)?).text.clone()).unwrap();
        Some(copy.split("\nclass Finalist").next()?.lines().last()?.replace("finalist_", "@"))
    }

    #[test]
    fn each_source_of_randomness_is_replaced() {
        let cpp = "std::mt19937 g(random_device{}()); int f() { shuffle(a, b, g); \
            return std::rand() % n + g() % 5 + v.size() % 2 + uniform_int_distribution<>(1, 2)(g); }";
        let expected = "@engine<std::mt19937> g(@engine<random_device>{}()); int f() { @shuffle(a, b, g); \
            return @took(@rand() % n) + @took(g() % 5) + v.size() % 2 + @uniform<>(1, 2)(g); }";
        assert_eq!(patched(Language::Cpp, cpp).unwrap(), expected);
        let java = "import java.util.Random; class A { java.util.Random r = new Random(1); }";
        let expected =
            "import java.util.Random; class A { FinalistRandom r = new FinalistRandom(1); }";
        assert_eq!(patched(Language::Java, java).unwrap(), expected);
    }

    #[test]
    fn a_generator_that_repeats_its_draws_is_left_alone() {
        let text = |second| format!("from random import *\na = Random(seed)\nb = Random({second})");
        assert!(patched(Language::Python, &text("seed")).is_none());
        assert!(patched(Language::Python, &text("seed + 1")).is_some());
    }

    #[test]
    fn a_generators_own_rand_is_left_alone() {
        for own in
            ["int rand() { return 4; }", "#define rand() 4\n", "auto rand = [] { return 4; };"]
        {
            assert_eq!(
                patched(Language::Cpp, &format!("{own} int f() {{ return rand(); }}")),
                None
            );
        }
    }
}
