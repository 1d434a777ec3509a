//! Functions that can end without a `return`. A new compiler may make anything of one, so they are
//! mended all at once.

use finalist_source::{Function, Language, Node, Patch, Source};

use super::Suspect;
use crate::Subject;
use crate::evidence::warning::{Suspicion, warnings};
use crate::place::Place;

/// Where the source does not say which value was meant, these are tried.
const GUESSES: [&str; 2] = ["0", "-1"];

/// One suspect, or one for each guess at a value.
pub fn returns(subject: &Subject) -> Vec<Suspect> {
    let Some(source) = &subject.source else { return Vec::new() };
    let mut warned = warnings(&subject.warnings, source);
    warned.retain(|warning| warning.suspicion == Suspicion::NoReturn);
    let around = |line| source.functions().filter(|one| one.node.lines().contains(&line)).last();
    let functions = Vec::from_iter(warned.iter().filter_map(|warning| around(warning.line)));
    let Some(first) = warned.first().filter(|_| !functions.is_empty()) else { return Vec::new() };

    let is_guess = functions.iter().any(|&function| meant(source, function).is_none());
    let suspect = |guess: &&str| {
        let ending = |&function: &Function<'_>| {
            let value = match meant(source, function).unwrap_or(guess) {
                // In C++ this is a zero of any type.
                "0" if source.language != Language::C => "{}",
                value => value,
            };
            let end = function.body.children().last()?;
            Some(Patch::insert(end.range().start, format!("return {value};")))
        };
        let patch = Patch::combined(functions.iter().filter_map(ending))?;
        let place = Place::of_warning(source, first);
        Some(Suspect { is_guess, ..Suspect::new(place, patch, true) })
    };
    GUESSES.iter().take(if is_guess { GUESSES.len() } else { 1 }).filter_map(suspect).collect()
}

/// What `function` should return at its end, if that is plain: anything if nobody looks, and else
/// the one truth value that it does not return yet.
fn meant(source: &Source, function: Function<'_>) -> Option<&'static str> {
    let is_dropped =
        |call: Node<'_>| call.parent().is_some_and(|up| up.kind() == "expression_statement");
    let mut calls = source.calls().filter(|call| call.name.text() == function.name());
    if calls.all(|call| is_dropped(call.node)) {
        return Some("0");
    }
    let returns = function.body.descendants().filter(|node| node.kind() == "return_statement");
    let values = Vec::from_iter(returns.filter_map(|statement| statement.parts().next()));
    let are_all = |words: [&str; 2]| {
        !values.is_empty() && values.iter().all(|value| words.contains(&value.text()))
    };
    (are_all(["true", "1"]).then_some("0")).or_else(|| are_all(["false", "0"]).then_some("1"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_known_only_if_nobody_looks_or_one_truth_value_is_left() {
        let value = |text: &str| {
            let source = Source::new(Language::Cpp, "a.cpp", text.into());
            meant(&source, source.functions().next().unwrap())
        };
        assert_eq!(value("int f() { if (a) return b; } void g() { f(); }"), Some("0"));
        assert_eq!(value("bool f() { if (a) return false; } void g() { while (f()); }"), Some("1"));
        assert_eq!(value("bool f() { if (a) return true; } void g() { if (f()) h(); }"), Some("0"));
        assert_eq!(value("int f() { if (a) return b; } void g() { h(f()); }"), None);
    }
}
