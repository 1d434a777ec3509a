//! Local variables that get no first value. A compiler warns of few of those that matter.

use finalist_source::{Call, Function, Language, Node, Patch, Source};

use super::Suspect;
use crate::place::{Place, Remark};

/// Each such variable of a C or C++ source, with the patch that sets it to zero.
pub fn locals(source: &Source) -> Vec<Suspect> {
    let suspect = |(name, declarator): (Node<'_>, Node<'_>)| {
        let place = Place::new(source, name.line(), Remark::NeverSet(name.text().into()));
        Suspect::new(place, set_to_zero(source, declarator), false)
    };
    declarators(source).filter(|&(name, _)| !is_set_at_once(name)).map(suspect).collect()
}

/// Whether the first use of a variable reads it from the input, or is sure to assign to it. Each
/// other variable costs a build to rule out.
fn is_set_at_once(name: Node<'_>) -> bool {
    let block = name.ancestors().find(|up| up.kind() == "declaration").and_then(Node::parent);
    let later = block.into_iter().flat_map(Node::tokens).skip_while(|&token| token != name);
    let Some(first_use) = later.skip(1).find(|token| token.text() == name.text()) else {
        return true;
    };
    let Some(around) = first_use.parent() else { return false };
    let filler = first_use.ancestors().find_map(Call::of);
    let is_whole = around.kind() != "subscript_expression" && around.kind() != "field_expression";
    let is_sure = around.role() == Some("initializer") || around.ancestors().nth(2) == block;
    match (around.operator(), first_use.role()) {
        (Some(">>"), Some("right")) => around.tokens().any(|token| token.text() == "cin"),
        (Some("="), Some("left")) => is_sure,
        _ => is_whole && filler.is_some_and(|call| regex!("scanf|gets").is_match(call.callee())),
    }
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
    let declared = declarator.parent().and_then(|declaration| declaration.field("type"));
    let is_number =
        declared.is_some_and(|it| matches!(it.kind(), "primitive_type" | "sized_type_specifier"));
    let zero = match source.language {
        _ if is_number && declarator.is_name() => " = 0",
        Language::C => " = {0}",
        _ => "{}",
    };
    Patch::insert(declarator.range().end, zero)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suspects::patched;

    #[test]
    fn only_what_is_local_and_has_no_value_is_set() {
        let text = "int g; void f() { int a = 1, b[2], *c; static int d; vector<int> e; int h(); f(b, c); }";
        let source = Source::new(Language::Cpp, "a.cpp", text.into());
        let patch = Patch::combined(locals(&source).into_iter().map(|one| one.patch)).unwrap();
        assert_eq!(patched(&source, &patch), text.replace("b[2], *c", "b[2]{}, *c{}"));
    }

    #[test]
    fn what_is_surely_set_before_its_first_use_is_no_suspect() {
        let text = r#"void f() { int a, b, i, c, d, e[2], g, unused; char s[9];
            scanf("%d%s", &a, s); cin >> a >> b; for (i = 0;;) {} c = 1;
            if (a) d = 1; scanf("%d", &e[0]); g += 1; }"#;
        let source = Source::new(Language::Cpp, "a.cpp", text.into());
        let patch = Patch::combined(locals(&source).into_iter().map(|one| one.patch)).unwrap();
        assert_eq!(patched(&source, &patch), text.replace("d, e[2], g,", "d = 0, e[2]{}, g = 0,"));
    }
}
