//! Which variables there are, and where each can be named.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use finalist_source::{Function, Language, Node, Source};

use crate::Code;

pub struct Variable<'a> {
    /// Where it is declared, or in Python first given a value.
    pub name: Node<'a>,
    /// Its type, with `[]` for each dimension. In Python, only how it is used.
    pub kind: String,
    pub scope: Range<usize>,
    /// What it starts with.
    pub value: Option<Node<'a>>,
    /// Whether it belongs to an object, and so is named after a dot.
    pub is_member: bool,
    pub is_constant: bool,
}

impl Variable<'_> {
    pub fn is_number(&self) -> bool {
        regex!(r"^((un)?signed|int|long|short|char|double|float|bool(ean)?|ll|LL|size_t|u?int\d+_t|plain| )+$").is_match(&self.kind)
    }
}

pub fn variables(source: &Source) -> Vec<Variable<'_>> {
    match source.language {
        Language::Python => of_python(source),
        _ => source.nodes().flat_map(declared_by).collect(),
    }
}

fn declared_by<'a>(declaration: Node<'a>) -> Vec<Variable<'a>> {
    let is_parameter = matches!(
        declaration.kind(),
        "parameter_declaration" | "formal_parameter" | "optional_parameter_declaration"
    );
    let is_loop = matches!(declaration.kind(), "for_range_loop" | "enhanced_for_statement");
    let is_plain = matches!(
        declaration.kind(),
        "declaration" | "field_declaration" | "local_variable_declaration"
    );
    let owner = match () {
        _ if is_parameter => declaration.ancestors().find(|&up| {
            Function::of(up).is_some() || up.kind().ends_with("_declaration") && up != declaration
        }),
        _ if is_loop => Some(declaration),
        _ => declaration.parent().filter(|_| is_plain),
    };
    let (Some(owner), Some(base)) = (owner, declaration.field("type")) else { return Vec::new() };
    let is_member = declaration.kind() == "field_declaration";
    let is_constant = declaration
        .parts()
        .any(|part| regex!(r"\b(const|constexpr|final)$").is_match(part.text()) && part != base);
    let variable = |declarator: Node<'a>| {
        let inner = |node: &Node<'a>| node.field("declarator").or(node.field("name"));
        let path = Vec::from_iter(successors(Some(declarator), |node| match node.kind() {
            "reference_declarator" => node.parts().next(),
            _ => inner(node),
        }));
        let name = path.last().copied().filter(|name| name.is_name())?;
        let dimensions = path
            .iter()
            .filter(|it| matches!(it.kind(), "array_declarator" | "pointer_declarator"))
            .count()
            + declarator.field("dimensions").map_or(0, |it| it.text().matches('[').count());
        let start = if is_member { owner.range().start } else { declarator.range().end };
        path.iter().all(|node| node.kind() != "function_declarator").then(|| Variable {
            name,
            kind: base
                .field("name")
                .filter(|_| base.kind().ends_with("_specifier"))
                .unwrap_or(base)
                .text()
                .to_owned()
                + &"[]".repeat(dimensions),
            scope: start..owner.range().end,
            value: declarator.field("value"),
            is_member,
            is_constant: is_constant && !is_parameter,
        })
    };
    let declarators =
        declaration.children().filter(|part| matches!(part.role(), Some("declarator" | "name")));
    declarators.filter_map(variable).collect()
}

fn of_python<'a>(source: &'a Source) -> Vec<Variable<'a>> {
    let is_pattern = |node: &Node<'_>| {
        node.is_name() || matches!(node.kind(), "pattern_list" | "tuple_pattern" | "list_pattern")
    };
    let used_as = |name: &str, role: &str| {
        source.tokens().any(|token| {
            token.text() == name
                && token.role() == Some(role)
                && token.parent().is_some_and(|up| matches!(up.kind(), "subscript" | "attribute"))
        })
    };
    let mut seen = BTreeSet::new();
    let variable = |name: Node<'a>| {
        let target = name.ancestors().take_while(is_pattern).last()?;
        let around = target.parent()?;
        let is_default = around.kind() == "default_parameter" && target.role() == Some("name");
        let is_bound = around.kind() == "parameters"
            || is_default
            || target.role() == Some("left")
                && matches!(around.kind(), "assignment" | "for_statement" | "for_in_clause");
        let is_owner = |up: &Node<'_>| {
            matches!(up.kind(), "function_definition" | "module")
                || around.kind() == "for_in_clause" && Some(*up) == around.parent()
        };
        let owner = name.ancestors().find(is_owner).filter(|_| is_bound)?.range();
        let is_container = used_as(name.text(), "value") || used_as(name.text(), "object");
        seen.insert((owner.start, owner.end, name.text().to_owned())).then(|| Variable {
            name,
            kind: if is_container { "container" } else { "plain" }.into(),
            scope: owner,
            value: around
                .field("right")
                .filter(|_| target == name && around.kind() == "assignment")
                .or(around.field("value").filter(|_| is_default)),
            is_member: false,
            is_constant: false,
        })
    };
    source.tokens().filter(|token| token.is_name()).filter_map(variable).collect()
}

impl<'a> Code<'a> {
    /// The variables that can be named at the byte `at`, those of the innermost scope first.
    pub(crate) fn visible_at(&self, at: usize) -> Vec<&Variable<'a>> {
        let mut visible = Vec::from_iter(
            self.variables.iter().filter(|it| it.scope.start <= at && at <= it.scope.end),
        );
        visible.sort_by_key(|variable| variable.scope.len());
        let mut names = BTreeSet::new();
        visible.retain(|variable| names.insert(variable.name.text()));
        visible
    }

    /// The variable that `name` stands for at the byte `at`.
    pub(crate) fn variable(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let called_so = self.variables.iter().filter(|variable| variable.name.text() == name);
        called_so
            .filter(|it| it.scope.start <= at && at <= it.scope.end)
            .min_by_key(|it| it.scope.len())
    }

    /// The names of variables in `node` that mean nothing at the byte `at`, or something of another type.
    pub(crate) fn strangers(&self, node: Node<'a>, at: usize) -> BTreeSet<&'a str> {
        let is_strange = |token: &Node<'_>| {
            let kind = |place| self.variable(token.text(), place).map(|variable| &variable.kind);
            kind(token.range().start).is_some_and(|own| kind(at) != Some(own))
        };
        node.tokens()
            .filter(|&token| is_variable(token))
            .filter(is_strange)
            .map(Node::text)
            .collect()
    }
}

/// Whether `token` may name a variable, and not a member or a function.
pub fn is_variable(token: Node<'_>) -> bool {
    token.kind() == "identifier"
        && !matches!(token.role(), Some("field" | "attribute" | "function" | "name" | "declarator"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_is_seen_from_its_declaration_to_the_end_of_its_block() {
        for (language, text, expected) in [
            (
                Language::Cpp,
                "int g[2][3], h(); void f(const P &p) { for (int i = 0;;) {} char a; HERE; int z; }",
                "a:char p:P g:int[][]",
            ),
            (
                Language::Java,
                "class A { static int[] g; void f(P p) { char a; HERE(); int z; } }",
                "a:char p:P g:int[]",
            ),
            (
                Language::Python,
                "g = []\ndef e(x): pass\ndef f(p):\n  a, p.z = g[0]\n  HERE",
                "p:container a:plain g:container",
            ),
        ] {
            let source = Source::new(language, "a", text.into());
            let code = Code::new(&source);
            let visible = code.visible_at(text.find("HERE").unwrap()).into_iter();
            assert_eq!(
                Vec::from_iter(visible.map(|it| format!("{}:{}", it.name.text(), it.kind)))
                    .join(" "),
                expected
            );
        }
    }
}
