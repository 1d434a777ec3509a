//! The experiment on a game's search: if it is right once it cuts nothing off, its pruning is wrong.

use finalist_hunt::{Diagnosis, Experiment};
use finalist_source::{Call, Patch, Source};
use finalist_words::later;

use crate::inside::window::{Window, is_sign};

/// What the experiment on pruning can show.
pub fn mistake() -> Diagnosis {
    let (hint, phrase) = (later!("hint-pruning"), later!("phrase-pruning"));
    Diagnosis { id: "pruning-changes-result", hint, phrase }
}

/// Opens every alpha-beta window wide. The suspect is a call that forgets to shift its window.
pub fn experiment(source: &Source) -> Option<Experiment> {
    let windows = Vec::from_iter(Window::all(&source.recursive_functions()));
    let patch = Patch::combined(windows.iter().flat_map(|window| window.opened(source)))?;
    let unshifted = windows.iter().find_map(|window| {
        window.calls(source).find(|&call| is_summed(call) && window.is_handed_on(call))
    });
    let suspect = unshifted.map(|call| (call.name.line(), later!("unshifted")));
    (!windows.is_empty()).then(|| Experiment { patch, mistake: mistake(), suspect })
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
        let Experiment { patch, suspect, .. } = experiment(source)?;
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
    fn a_python_search_keeps_its_lines() {
        let text = "def f(n, alpha: int, beta=9) -> int:
            return g - f(n, g - beta, beta=g - alpha)";
        let wide = "def f(n, given_alpha: int, given_beta=9, alpha=-30000, beta=30000) -> int:
            return g - f(n, g - beta, given_beta=g - alpha)";
        let source = Source::new(Language::Python, "a.py", text.into());
        assert_eq!(opened(&source), Some((wide.into(), None)));
    }
}
