//! Makes a search visit the whole tree: nothing is cut off, and nothing is remembered.

use std::collections::BTreeSet;

use finalist_source::{Call, Function, Language, Node, Patch, Source};

use super::window::{Window, comparisons};

type Names<'a> = BTreeSet<&'a str>;

/// The methods that put something into a table.
const STORES: [&str; 5] = ["put", "insert", "emplace", "setdefault", "putIfAbsent"];

pub fn patches(source: &Source, search: &[Function<'_>]) -> Vec<Patch> {
    let windows = Vec::from_iter(Window::all(search));
    let mut patches = Vec::from_iter(windows.iter().flat_map(|window| window.opened(source)));
    let names = Names::from_iter(search.iter().map(|function| function.name()));
    let [start, end] = match source.language {
        Language::Python => ["(False and (", "))"],
        Language::Java => ["(false && (", "))"],
        _ => ["(0 && (", "))"],
    };
    for &function in search {
        let results = derived(function.body, names.clone());
        let mut shortcuts = look_ups(function, &names, &results);
        if windows.is_empty() {
            shortcuts.extend(cut_offs(function, &results));
        }
        for condition in shortcuts {
            let range = condition.range();
            patches.extend([Patch::insert(range.start, start), Patch::insert(range.end, end)]);
        }
        let siblings = function.node.parent().into_iter().flat_map(Node::parts);
        let caches =
            siblings.filter(|one| one.kind() == "decorator" && one.text().contains("cache"));
        patches.extend(caches.map(|cache| Patch::insert(cache.range().start, "#")));
    }
    patches
}

fn mentions(code: Node<'_>, names: &Names<'_>) -> bool {
    code.tokens().any(|token| names.contains(token.text()))
}

/// Each place in `body` that is given a value, and that value.
fn assignments(body: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    body.descendants().filter_map(|node| match node.kind() {
        "init_declarator" => Some((node.field("declarator")?, node.field("value")?)),
        "variable_declarator" | "named_expression" => {
            Some((node.field("name")?, node.field("value")?))
        }
        kind if kind.contains("assignment") => Some((node.field("left")?, node.field("right")?)),
        _ => None,
    })
}

fn is_element(place: Node<'_>) -> bool {
    place.tokens().any(|token| token.kind() == "[")
}

/// These `names`, and the variables whose values come from them.
fn derived<'a>(body: Node<'a>, mut names: Names<'a>) -> Names<'a> {
    loop {
        let taken = assignments(body)
            .filter(|&(place, value)| !is_element(place) && mentions(value, &names));
        let more = Vec::from_iter(taken.flat_map(|(place, _)| place.tokens()));
        let before = names.len();
        names.extend(more.into_iter().filter(|token| token.is_name()).map(Node::text));
        if names.len() == before {
            return names;
        }
    }
}

/// The condition of each `if` in `body`, and the last statement that it guards.
fn guards(body: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let ifs = body.descendants().filter(|node| node.kind() == "if_statement");
    ifs.filter_map(|statement| {
        let guarded = statement.field("consequence")?;
        let is_block = matches!(guarded.kind(), "compound_statement" | "block");
        let last = if is_block { guarded.parts().last()? } else { guarded };
        Some((statement.field("condition")?.bare(), last))
    })
}

/// The conditions under which `function` returns early with what it has put into a table.
fn look_ups<'a>(function: Function<'a>, search: &Names<'a>, results: &Names<'a>) -> Vec<Node<'a>> {
    let body = function.body;
    let calls = || body.descendants().filter_map(Call::of);
    let assigned = assignments(body).filter_map(|(place, value)| {
        let before_index = place.tokens().take_while(|token| token.kind() != "[");
        before_index.last().filter(|_| is_element(place) && mentions(value, results))
    });
    let is_store = |call: &Call<'_>| {
        STORES.contains(&call.name.text()) && call.arguments().any(|one| mentions(one, results))
    };
    let filled = calls().filter(is_store).filter_map(|call| call.node.tokens().next());
    let remembered = derived(body, assigned.chain(filled).map(Node::text).collect());
    let first_call = calls().find(|call| search.contains(call.name.text()));
    let is_look_up = |last: Node<'_>| {
        last.kind() == "return_statement"
            && mentions(last, &remembered)
            && first_call.is_none_or(|call| last.range().end <= call.node.range().start)
    };
    guards(body).filter(|&(_, last)| is_look_up(last)).map(|(condition, _)| condition).collect()
}

/// In a search with a single bound: each comparison of a result with it that ends a loop.
fn cut_offs<'a>(function: Function<'a>, results: &Names<'a>) -> Vec<Node<'a>> {
    let parameters = function.parameters().filter_map(|(_, name)| Some(name?.text()));
    let bounds = Names::from_iter(parameters.filter(|name| !results.contains(name)));
    let leaves = |&(_, last): &(Node<'_>, Node<'_>)| {
        matches!(last.kind(), "break_statement" | "return_statement" | "goto_statement")
    };
    let is_cut_off = |&(_, sides): &(Node<'_>, [Node<'_>; 2])| {
        [results, &bounds].iter().all(|names| sides.iter().any(|&side| mentions(side, names)))
    };
    let compared = guards(function.body).filter(leaves).flat_map(|(test, _)| comparisons(test));
    compared.filter(is_cut_off).map(|(comparison, _)| comparison).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole(language: Language, text: &str) -> String {
        let source = Source::new(language, "a", text.into());
        let patch = Patch::combined(patches(&source, &source.recursive_functions())).unwrap();
        String::from_utf8(source.patched(&patch).text.clone()).unwrap()
    }

    #[test]
    fn a_table_is_not_read_but_the_end_of_the_game_still_counts() {
        let text = "int f(int k) {
            if (k == n) return hand[0];
            auto it = memo.find(k);
            if (it != memo.end()) return it->second;
            hand[0] = k;
            int best = max(0, f(k + 1));
            return memo[k] = best;
        }";
        let off = text.replace("it != memo.end()", "(0 && (it != memo.end()))");
        assert_eq!(whole(Language::Cpp, text), off);
        let text = "@lru_cache(None)\ndef f(k):\n  return f(k + 1)";
        assert_eq!(whole(Language::Python, text), format!("#{text}"));
    }

    #[test]
    fn a_single_bound_cuts_nothing_off() {
        let text = "class A { int f(int k, int bound) {
            if (k >= n) return 0;
            for (;;) { int v = -f(k + 1, -best); if (v > best) best = v; if (best >= bound) break; }
        } }";
        let off = text.replace("best >= bound", "(false && (best >= bound))");
        assert_eq!(whole(Language::Java, text), off);
    }

    #[test]
    fn a_window_with_any_names_is_opened() {
        let text = "int f(int mx, int mn, int k) { mx = f(mx, mn, k); if (mx >= mn) return mx; }";
        assert_eq!(whole(Language::C, text), text.replace('{', "{mx = -30000; mn = 30000;"));
    }
}
