//! A variable that should have been declared otherwise, or not at all.

use finalist_source::{Function, Patch};

use crate::Rarity::Common;
use crate::scope::Variable;
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let ways = code.variables.iter().flat_map(|it| [as_a_queue(code, it), as_the_global(code, it)]);
    ways.flatten().collect()
}

fn as_a_queue(code: &Code<'_>, stack: &Variable<'_>) -> Option<Change> {
    let declaration = stack.name.ancestors().find(|up| up.field("type").is_some())?;
    let word = declaration.field("type")?.tokens().find(|token| token.text() == "stack")?;
    let top = format!("{}.top", stack.name.text());
    let tops = code.source.calls().filter(|call| call.callee() == top);
    let fronts = tops.map(|call| Patch::replace(call.name.range(), "front"));
    let patch = Patch::combined(fronts.chain([Patch::replace(word.range(), "queue")]))?;
    Some(Change::alone(patch, word.line(), Common))
}

/// If `local` hides a global that is never assigned to, its value was meant for that.
fn as_the_global(code: &Code<'_>, local: &Variable<'_>) -> Option<Change> {
    let declaration = local.value?.ancestors().nth(2).filter(|it| it.parts().count() == 2)?;
    let (name, start) = (local.name.text(), declaration.range().start);
    let global = code.variable(name, start).filter(|it| it.kind == local.kind)?;
    let is_global = |at| code.variable(name, at).is_some_and(|it| it.name == global.name);
    let mut uses =
        code.source.tokens().filter(|it| it.text() == name && is_global(it.range().start));
    let is_in_a_function = global.name.ancestors().any(|up| Function::of(up).is_some());
    let patch = Patch::replace(start..local.name.range().start, "");
    (!is_in_a_function && !global.is_constant && !uses.any(|it| it.is_stored_to()))
        .then(|| Change::alone(patch, declaration.line(), Common))
}

#[cfg(test)]
mod tests {
    use crate::shown;

    #[test]
    fn a_stack_becomes_a_queue_wherever_it_is_used() {
        let text = "std::stack<int> s;\nvoid f() {\ng(s.top(), t.top());\n}";
        assert_eq!(
            shown("a.cpp", text, super::changes),
            ["std::queue<int> s;\ng(s.front(), t.top());"]
        );
    }

    #[test]
    fn a_global_that_is_never_set_is_hidden_no_longer() {
        let text = "int a, b;\nvoid f() {\nb = 1;\nint a = 2;\nint b = 3;\n}";
        assert_eq!(shown("a.cpp", text, super::changes), ["a = 2;"]);
    }
}
