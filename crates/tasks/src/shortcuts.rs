//! Experiments on a game's search: if it is right without a shortcut, that shortcut is wrong.

use finalist_hunt::{Diagnosis, Experiment};
use finalist_source::{Call, Function, Patch, Source};
use finalist_words::later;

use crate::inside::whole::{look_ups, without_memory, without_pruning};
use crate::inside::window::{Window, is_sign};

/// What the experiments on pruning and on memo tables can show.
pub fn mistakes() -> [Diagnosis; 2] {
    let mistake = |id, hint, phrase| Diagnosis { id, hint, phrase };
    [
        mistake("pruning-changes-result", later!("hint-pruning"), later!("phrase-pruning")),
        mistake("memo-changes-result", later!("hint-memo"), later!("phrase-memo")),
    ]
}

pub fn experiments(source: &Source) -> Vec<Experiment> {
    let search = source.recursive_functions();
    let look_up = look_ups(&search).into_iter().next();
    let suspects = [
        unshifted(source, &search).map(|call| (call.name.line(), later!("unshifted"))),
        look_up.map(|(condition, _)| (condition.line(), later!("looks-up"))),
    ];
    let patches = [without_pruning(source, &search), without_memory(source, &search)];
    // A bound that is stored as exact does no harm without either, and is a fault of the table.
    let all = patches.into_iter().zip(mistakes()).zip(suspects).rev();
    all.filter(|((patches, _), _)| !patches.is_empty())
        .filter_map(|((patches, mistake), suspect)| {
            Some(Experiment { patch: Patch::combined(patches)?, mistake, suspect })
        })
        .collect()
}

/// A call that forgets to shift its window.
fn unshifted<'a>(source: &'a Source, search: &[Function<'a>]) -> Option<Call<'a>> {
    Window::all(search).find_map(|window| {
        window.calls(source).find(|&call| is_summed(call) && window.is_handed_on(call))
    })
}

/// Whether something is added to the result of `call`.
fn is_summed(call: Call<'_>) -> bool {
    let user = call.node.ancestors().skip(1).find(|node| !is_sign(node));
    user.is_some_and(|user| {
        user.kind().starts_with("binary") && matches!(user.operator(), Some("+" | "-"))
    })
}

#[cfg(test)]
mod tests {
    use finalist_source::Language;

    use super::*;

    fn cpp(text: &str) -> Source {
        Source::new(Language::Cpp, "a.cpp", text.into())
    }

    fn opened(source: &Source) -> Option<(String, Option<usize>)> {
        let Experiment { patch, suspect, .. } = experiments(source).pop()?;
        let text = String::from_utf8(source.patched(&patch).text.clone()).unwrap();
        Some((text, suspect.map(|(line, _)| line)))
    }

    #[test]
    fn only_a_search_is_opened() {
        let text = "int max(int a, int b) { return a > b ? a : b; }
            int go(int at, int a, int b) {
                if (!at) return -go(1, -b, -a);
                return gain - go(at + 1, -b, -a);
            }";
        let wide = text.replace("int b) {\n", "int b) {a = -30000; b = 30000;\n");
        assert_eq!(opened(&cpp(text)), Some((wide, Some(4))));
        assert_eq!(opened(&cpp("int sum(int a, int b) { return a + b; }")), None);
    }

    #[test]
    fn the_upper_end_of_a_window_may_come_first() {
        let text =
            "int f(int k, int up, int low) { low = f(k, up, low); if (low >= up) return low; }";
        let wide = text
            .replace('{', "{low = -30000; up = 30000;")
            .replace("low >= up", "(0 && (low >= up))");
        assert_eq!(opened(&cpp(text)), Some((wide, None)));
    }

    #[test]
    fn a_table_is_suspected_where_it_is_asked() {
        let text = "int f(int k) {\nif (seen[k]) return table[k];\nreturn table[k] = f(k + 1); }";
        let off = text.replace("seen[k]", "(0 && (seen[k]))");
        assert_eq!(opened(&cpp(text)), Some((off, Some(2))));
    }

    #[test]
    fn a_python_search_keeps_its_lines() {
        let text = "def f(n, alpha: int, beta=9) -> int:
            return g - f(n, g - beta, beta=g - alpha)";
        let wide = "def f(n, given_alpha: int, given_beta=9, alpha=-30000, beta=30000) -> int:
            return g - f(n, g - beta, given_beta=g - alpha)";
        let source = Source::new(Language::Python, "a.py", text.into());
        assert_eq!(opened(&source), Some((wide.into(), None)));
    }
}
