//! Makes a search visit the whole tree: nothing is cut off, and nothing is remembered.

use std::collections::BTreeSet;

use finalist_source::{Call, Function, Language, Node, Patch, Source};

use super::window::{Window, guards, reasons_to_leave};

type Names<'a> = BTreeSet<&'a str>;

/// The methods that put something into a table.
const STORES: [&str; 5] = ["put", "insert", "emplace", "setdefault", "putIfAbsent"];
/// Those that put it at the end of a list.
const APPENDS: [&str; 4] = ["append", "push_back", "emplace_back", "add"];

/// A condition, and the value that it is to have.
type Forced<'a> = (Node<'a>, bool);

pub fn patches(source: &Source, search: &[Function<'_>]) -> Vec<Patch> {
    let conditions = [cut_offs(search), look_ups(search)].concat();
    opened(source, search).chain(forced(source, &conditions)).chain(uncached(search)).collect()
}

pub fn without_pruning(source: &Source, search: &[Function<'_>]) -> Vec<Patch> {
    opened(source, search).chain(forced(source, &cut_offs(search))).collect()
}

pub fn without_memory(source: &Source, search: &[Function<'_>]) -> Vec<Patch> {
    forced(source, &look_ups(search)).chain(uncached(search)).collect()
}

fn opened<'a>(source: &'a Source, search: &[Function<'a>]) -> impl Iterator<Item = Patch> {
    Window::all(search).flat_map(|window| window.opened(source))
}

fn cut_offs<'a>(search: &[Function<'a>]) -> Vec<Forced<'a>> {
    let windows = Vec::from_iter(Window::all(search));
    // A cut-off with the wrong end or the wrong way round is taken in the widest window too.
    let tests: Vec<_> = match windows.is_empty() {
        true => search.iter().flat_map(|&function| cut_offs_at_a_bound(function, search)).collect(),
        false => windows.iter().flat_map(Window::cut_offs).collect(),
    };
    tests.into_iter().map(|test| (test, false)).collect()
}

/// The conditions that decide between the `search` and its tables, with their values for the search.
pub fn look_ups<'a>(search: &[Function<'a>]) -> Vec<Forced<'a>> {
    search.iter().flat_map(|&function| look_ups_in(function, search)).collect()
}

fn uncached(search: &[Function<'_>]) -> impl Iterator<Item = Patch> {
    let siblings = search.iter().filter_map(|one| one.node.parent()).flat_map(Node::parts);
    let caches = siblings.filter(|one| one.kind() == "decorator" && one.text().contains("cache"));
    caches.map(|cache| Patch::insert(cache.range().start, "#"))
}

fn names<'a>(search: &[Function<'a>]) -> Names<'a> {
    search.iter().map(|function| function.name()).collect()
}

fn forced(source: &Source, conditions: &[Forced<'_>]) -> impl Iterator<Item = Patch> {
    let [never, always] = match source.language {
        Language::Python => ["(False and (", "(True or ("],
        Language::Java => ["(false && (", "(true || ("],
        _ => ["(0 && (", "(1 || ("],
    };
    // A part would share a bracket with the whole, and no longer matters.
    let is_part = |part: Node<'_>| {
        part.ancestors().skip(1).any(|up| conditions.iter().any(|&(whole, _)| whole == up))
    };
    conditions.iter().filter(move |&&(test, _)| !is_part(test)).flat_map(move |&(test, value)| {
        let (range, opening) = (test.range(), if value { always } else { never });
        [Patch::insert(range.start, opening), Patch::insert(range.end, "))")]
    })
}

fn mentions(code: Node<'_>, names: &Names<'_>) -> bool {
    code.tokens().any(|token| names.contains(token.text()))
}

/// Each place in `body` that is given a value, and that value.
fn assignments(body: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    body.expanded().filter_map(|node| match node.kind() {
        "init_declarator" => Some((node.field("declarator")?, node.field("value")?)),
        "variable_declarator" | "named_expression" => {
            Some((node.field("name")?, node.field("value")?))
        }
        kind if kind.contains("assignment") => Some((node.field("left")?, node.field("right")?)),
        _ => {
            let call = Call::of(node).filter(|call| APPENDS.contains(&call.name.text()))?;
            Some((node.tokens().next()?, call.arguments().next()?))
        }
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

/// The arrays and maps into which `body` puts one of the `results`.
fn tables<'a>(body: Node<'a>, results: &Names<'a>) -> Names<'a> {
    let assigned = assignments(body).filter_map(|(place, value)| {
        let before_index = place.tokens().take_while(|token| token.kind() != "[");
        before_index.last().filter(|_| is_element(place) && mentions(value, results))
    });
    let is_store = |call: &Call<'_>| {
        STORES.contains(&call.name.text()) && call.arguments().any(|one| mentions(one, results))
    };
    let stores = body.descendants().filter_map(Call::of).filter(is_store);
    assigned.chain(stores.filter_map(|call| call.node.tokens().next())).map(Node::text).collect()
}

fn look_ups_in<'a>(function: Function<'a>, search: &[Function<'a>]) -> Vec<Forced<'a>> {
    let (body, search) = (function.body, &names(search));
    // A result may reach the variable that is returned through a helper.
    let returns = body.descendants().filter(|node| node.kind() == "return_statement");
    let returned = returns.flat_map(Node::parts).map(|value| match value.kind() {
        "assignment_expression" => value.field("right").unwrap_or(value),
        _ => value,
    });
    let returned = returned.filter(|value| value.is_name()).map(Node::text);
    let tables = &tables(body, &derived(body, returned.chain(search.clone()).collect()));
    let remembered = derived(body, tables.clone());
    let finders = Names::from(["find", "get"]);
    let found = assignments(body)
        .filter(|&(_, value)| mentions(value, tables) && mentions(value, &finders));
    let entries: Names<'_> = found.map(|(place, _)| place.text()).chain(tables.clone()).collect();
    let first_call = body.tokens().find(|token| search.contains(token.text()));
    let returns_early = |last: Node<'_>| {
        last.kind() == "return_statement"
            && mentions(last, &remembered)
            && first_call.is_none_or(|call| last.range().end <= call.range().start)
    };
    let decision = |(condition, last): (Node<'a>, Node<'a>)| {
        if returns_early(last) {
            return Some((condition, false));
        }
        let statement = condition.ancestors().find(|node| node.kind() == "if_statement")?;
        let searches = |role| statement.field(role).is_some_and(|code| mentions(code, search));
        let branches = ["consequence", "alternative"].map(searches);
        let is_asked = mentions(condition, &entries) && branches[0] != branches[1];
        is_asked.then_some((condition, branches[0]))
    };
    guards(body).filter_map(decision).collect()
}

/// In a search with a single bound: each comparison of a result with it that ends a loop.
fn cut_offs_at_a_bound<'a>(function: Function<'a>, search: &[Function<'a>]) -> Vec<Node<'a>> {
    let results = &derived(function.body, names(search));
    let parameters = function.parameters().filter_map(|(_, name)| Some(name?.text()));
    let bounds = Names::from_iter(parameters.filter(|name| !results.contains(name)));
    let is_cut_off = |&(_, sides): &(Node<'_>, [Node<'_>; 2])| {
        [results, &bounds].iter().all(|names| sides.iter().any(|&side| mentions(side, names)))
    };
    reasons_to_leave(function.body).filter(is_cut_off).map(|(comparison, _)| comparison).collect()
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
    fn a_table_that_is_asked_before_a_call_never_has_the_answer() {
        let text = "def f(k):\n  if k not in seen:\n    seen[k] = f(k + 1)\n  return seen[k]";
        let off = text.replace("k not in seen", "(True or (k not in seen))");
        assert_eq!(whole(Language::Python, text), off);
    }

    #[test]
    fn a_result_is_followed_through_a_list_into_a_table() {
        let text = "def f(k):\n if k in t: return t[k]\n all.append(f(k + 1))\n t[k] = max(all)";
        assert_eq!(whole(Language::Python, text), text.replace("k in t", "(False and (k in t))"));
    }

    #[test]
    fn a_cut_off_within_a_look_up_keeps_its_brackets_even() {
        let text = "int f(int k, int alpha, int beta) {
            if (t[k] >= beta || done[k]) return t[k];
            return t[k] = f(k + 1, alpha, beta);
        }";
        let off = text.replace("t[k] >= beta || done[k]", "(0 && (t[k] >= beta || done[k]))");
        assert_eq!(whole(Language::C, text), off.replace('{', "{alpha = -30000; beta = 30000;"));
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
    fn a_result_is_followed_through_a_helper_and_through_macros() {
        let text = "int f(int k) { if (t[k]) return t[k]; take(v, f(k + 1)); return t[k] = v; }";
        assert_eq!(whole(Language::Cpp, text), text.replacen("t[k]", "(0 && (t[k]))", 1));
        let text = "#define GO v = f(k + 1, v)\n#define CUT if (v > bound) return v
            int f(int k, int bound) { GO; CUT; }";
        assert_eq!(whole(Language::C, text), text.replace("v > bound", "(0 && (v > bound))"));
    }

    #[test]
    fn a_window_with_any_names_is_opened() {
        let text = "int f(int mx, int mn, int k) { mx = f(mx, mn, k); if (mx >= mn) return mx; }";
        assert_eq!(
            whole(Language::C, text),
            text.replace('{', "{mx = -30000; mn = 30000;").replace("mx >= mn", "(0 && (mx >= mn))")
        );
    }
}
