//! Functions, methods and the lambdas of C++.

use std::collections::BTreeSet;
use std::iter::successors;

use super::calls::last_name;
use crate::{Call, Language, Node, Source};

/// A function with a body.
#[derive(Clone, Copy, Debug)]
pub struct Function<'a> {
    /// The whole definition.
    pub node: Node<'a>,
    /// Its block.
    pub body: Node<'a>,
}

impl<'a> Function<'a> {
    /// The function that `node` is, if it is one.
    pub fn of(node: Node<'a>) -> Option<Self> {
        match node.kind() {
            "function_definition" | "function_item" | "method_declaration" => {}
            "constructor_declaration" | "lambda_expression" => {}
            _ => return None,
        }
        Some(Self { node, body: node.field("body")? })
    }

    /// Its name without its class. A lambda has that of the variable that it is put in, or none.
    pub fn name(self) -> &'a str {
        let named = match self.node.kind() {
            "lambda_expression" => self.node.parent().filter(|_| self.node.role() == Some("value")),
            _ => Some(self.node),
        };
        named.and_then(declared_name).map_or("", Node::text)
    }

    /// The declaration of each parameter, with its name if it has one.
    pub fn parameters(self) -> impl Iterator<Item = (Node<'a>, Option<Node<'a>>)> {
        let list = declarators(self.node).find_map(|node| node.field("parameters"));
        list.into_iter().flat_map(Node::parts).map(|one| (one, declared_name(one)))
    }

    /// The calls in its body that have its name.
    pub fn recursive_calls(self) -> impl Iterator<Item = Call<'a>> {
        let name = self.name();
        self.body.descendants().filter_map(Call::of).filter(move |call| call.name.text() == name)
    }

    /// Whether its type allows it to. A Python function has none.
    pub fn may_return_a_number(self) -> bool {
        let Some(declared) = self.node.ancestors().find_map(|node| node.field("type")) else {
            return true;
        };
        // A lambda's is the first in a `function<int(…)>`.
        let number = regex!(
            r"^((std::)?function\s*<\s*)?(int(\d+_t)?|signed|long|short|double|ll|LL|auto|Integer)\b"
        );
        // A lambda that is `auto` cannot call itself, so it is only part of another function.
        if self.node.kind() == "lambda_expression" && declared.text() == "auto" {
            return false;
        }
        let is_indirect = |node: Node<'_>| node.kind() == "pointer_declarator";
        self.node.language() == Language::Python
            || number.is_match(declared.text())
                && !declared.text().ends_with(']')
                && !declarators(self.node).any(is_indirect)
    }

    /// The names that it calls, itself or through macros.
    fn callees(self) -> BTreeSet<&'a str> {
        self.body.expanded().filter_map(Call::of).map(|call| call.name.text()).collect()
    }
}

/// From a declaration inwards, through pointers, brackets and types, towards its name.
fn declarators(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    successors(Some(declaration), |node| match node.kind() {
        "reference_declarator" | "parenthesized_declarator" | "typed_parameter" => {
            node.parts().next()
        }
        _ => node.any_field(&["declarator", "name", "pattern"]),
    })
}

fn declared_name(declaration: Node<'_>) -> Option<Node<'_>> {
    declarators(declaration).last().map(last_name).filter(|name| name.is_name())
}

impl Source {
    /// Every function, each before those inside it.
    pub fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        self.nodes().filter_map(Function::of)
    }

    /// The functions that lead to a call of their own name, at once or through others.
    pub fn recursive_functions(&self) -> Vec<Function<'_>> {
        let all = Vec::from_iter(self.functions().map(|one| (one, one.name(), one.callees())));
        let reaches_itself = |(_, name, callees): &&(_, &str, BTreeSet<&str>)| {
            let (mut reached, mut known) = (callees.clone(), 0);
            while reached.len() > known {
                known = reached.len();
                for (_, other, callees) in &all {
                    if reached.contains(other) {
                        reached.extend(callees);
                    }
                }
            }
            reached.contains(name)
        };
        all.iter().filter(reaches_itself).map(|&(function, ..)| function).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source};

    #[test]
    fn a_function_has_its_name_and_parameters_in_every_language() {
        for (language, text) in [
            (Language::Cpp, "int *A::f(const B &a, int b[] = 0) { return f(a, b); }"),
            (Language::Cpp, "function<int(int, int)> f = [&](int a, int b) { return f(a, b); };"),
            (Language::Python, "def f(a: int, b=0):\n  return f(a, b)"),
            (Language::Java, "class A { int f(int a, int[] b) { return f(a, b); } }"),
            (Language::Rust, "fn f(mut a: u8, b: &B) -> u8 { f(a, b) }"),
        ] {
            let source = Source::new(language, "a", text.into());
            let function = source.functions().next().unwrap();
            let names = Vec::from_iter(function.parameters().map(|(_, name)| name.unwrap().text()));
            let found = (function.name(), names, function.recursive_calls().count());
            assert_eq!(found, ("f", vec!["a", "b"], 1), "{text}");
        }
    }

    #[test]
    fn recursion_is_followed_through_helpers_and_macros() {
        let source = crate::cpp(
            "#define TRY(x) best = play(x)
            int sum(int a) { return a; }
            void undo() { search(); }
            int *play(int x) { undo(); }
            long long search() { TRY(sum(1)); }
            int main() { search(); function<int(int)> f = [&](int a) { return f(a); }; }",
        );
        let found = source.recursive_functions();
        let found = Vec::from_iter(found.iter().map(|one| (one.name(), one.may_return_a_number())));
        assert_eq!(found, [("undo", false), ("play", false), ("search", true), ("f", true)]);
    }
}
