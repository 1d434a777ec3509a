//! Local variables that get no first value. A compiler warns of few of those that matter.

use finalist_source::{Function, Language, Node, Patch, Source};

use super::Suspect;
use crate::place::{Place, Remark};

/// Each such variable of a C or C++ source, with the patch that sets it to zero.
pub fn locals(source: &Source) -> Vec<Suspect> {
    let suspect = |(name, declarator): (Node<'_>, Node<'_>)| {
        let place = Place::new(source, name.line(), Remark::NeverSet(name.text().into()));
        Suspect::new(place, set_to_zero(source, declarator), false)
    };
    declarators(source).map(suspect).collect()
}

/// The patch for the one called `name`, as a warning at `line` has it.
pub fn named(source: &Source, name: &str, line: usize) -> Option<Patch> {
    // After inlining, the warning may stand in another function than the variable.
    let is_elsewhere = |declarator: &Node<'_>| {
        !declarator.ancestors().filter_map(Function::of).any(|it| it.node.lines().contains(&line))
    };
    let called_so = declarators(source).filter(|(own, _)| own.text() == name);
    Some(set_to_zero(source, called_so.map(|(_, it)| it).min_by_key(is_elsewhere)?))
}

/// The name and the whole declarator of each.
fn declarators(source: &Source) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let is_plain_local = |declaration: &Node<'_>| {
        declaration.kind() == "declaration"
            && declaration.ancestors().any(|up| Function::of(up).is_some())
            && declaration.parts().all(|part| {
                !matches!(
                    part.kind(),
                    "storage_class_specifier" | "template_type" | "qualified_identifier"
                )
            })
    };
    let is_unset = |part: &Node<'_>| {
        part.role() == Some("declarator")
            && matches!(part.kind(), "identifier" | "array_declarator" | "pointer_declarator")
    };
    let declarations =
        source.nodes().filter(|_| source.language.is_c_like()).filter(is_plain_local);
    let unset = declarations.flat_map(Node::parts).filter(is_unset);
    unset.filter_map(|part| Some((part.tokens().find(|token| token.is_name())?, part)))
}

fn set_to_zero(source: &Source, declarator: Node<'_>) -> Patch {
    let zero = if source.language == Language::C { " = {0}" } else { "{}" };
    Patch::insert(declarator.range().end, zero)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suspects::patched;

    #[test]
    fn only_what_is_local_and_has_no_value_is_set() {
        let text = "int g; void f() { int a = 1, b[2], *c; static int d; vector<int> e; int h(); }";
        let source = Source::new(Language::Cpp, "a.cpp", text.into());
        let patch = Patch::combined(locals(&source).into_iter().map(|one| one.patch)).unwrap();
        assert_eq!(patched(&source, &patch), text.replace("b[2], *c", "b[2]{}, *c{}"));
    }
}
