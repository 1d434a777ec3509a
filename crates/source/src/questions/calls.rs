//! Calls of functions, methods, constructors and macros, and the exits among them.

use std::iter::successors;

use crate::{Function, Node, Source};

/// Such as `f(x)`, `a.f(x)`, `new File(x)`, `ifstream in(x)` or `println!(x)`.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    /// The whole call.
    pub node: Node<'a>,
    /// The name of what is called, without its object, its namespace or its type arguments.
    pub name: Node<'a>,
    list: Node<'a>,
}

/// A place that ends the program with a code that is written out.
#[derive(Clone, Copy, Debug)]
pub struct Exit<'a> {
    /// A call of `exit`, or a `return` in `main`.
    pub node: Node<'a>,
    /// As it is written, so it may be negative.
    pub code: i32,
}

impl<'a> Call<'a> {
    /// The call that `node` is, if it is one.
    pub fn of(node: Node<'a>) -> Option<Self> {
        let (callee, list) = match node.kind() {
            "call_expression" | "call" => (node.field("function")?, node.field("arguments")?),
            "method_invocation" => (node.field("name")?, node.field("arguments")?),
            "object_creation_expression" | "new_expression" => {
                (node.field("type")?, node.field("arguments")?)
            }
            "macro_invocation" => (node.field("macro")?, node.parts().last()?),
            "init_declarator" => {
                let list = node.field("value").filter(|value| value.kind() == "argument_list")?;
                (node.parent()?.field("type")?, list)
            }
            _ => return None,
        };
        let name = last_name(callee);
        name.is_name().then_some(Self { node, name, list })
    }

    /// Its arguments, in order.
    pub fn arguments(self) -> impl Iterator<Item = Node<'a>> {
        self.list.parts()
    }

    /// The text before its arguments, such as `System.in.read`.
    pub fn callee(self) -> &'a str {
        match self.name.range().end.checked_sub(self.node.range().start) {
            Some(len) if self.node.kind() != "init_declarator" => &self.node.text()[..len],
            _ => self.name.text(),
        }
    }
}

/// The `c` of `a.b.c` or `a::c<b>`.
pub(super) fn last_name(path: Node<'_>) -> Node<'_> {
    let inner = |node: &_| match Node::kind(*node) {
        "generic_function" | "generic_type" => node.parts().next(),
        "scoped_type_identifier" => node.parts().last(),
        _ => node.any_field(&["field", "attribute", "name"]),
    };
    successors(Some(path), inner).last().unwrap_or(path)
}

impl Source {
    /// Every call, each before those in its arguments.
    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        self.nodes().filter_map(Call::of)
    }

    /// Every place that ends the program with a code that is written out.
    pub fn exits(&self) -> impl Iterator<Item = Exit<'_>> {
        self.nodes().filter_map(|node| {
            let value = match Call::of(node) {
                Some(call) if call.name.text() == "exit" => call.arguments().next()?,
                None if node.kind() == "return_statement" && self.language.is_c_like() => {
                    let function = node.ancestors().find_map(Function::of)?;
                    node.parts().next().filter(|_| function.name() == "main")?
                }
                _ => return None,
            };
            Some(Exit { node, code: value.bare().text().parse().ok()? })
        })
    }

    /// The first `system("pause")`.
    pub fn pause(&self) -> Option<Call<'_>> {
        self.calls().filter(|call| call.name.text() == "system").find(|call| {
            let command = call.arguments().next().and_then(crate::Literal::of);
            command.is_some_and(|command| command.inside().to_lowercase().starts_with("pause"))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source, cpp};

    #[test]
    fn a_call_has_its_name_and_arguments_in_every_language() {
        for (language, text) in [
            (Language::Cpp, "void m() { a->f(1, 2); std::g<int>(); std::h x(3); }"),
            (Language::Python, "a.f(1, 2); g(); h(x=3)"),
            (Language::Java, "class A { void m() { a.f(1, 2); new b.g<>(); h(3); } }"),
            (Language::Rust, "fn m() { a.f(1, 2); b::g::<u8>(); h!(3); }"),
        ] {
            let source = Source::new(language, "a", text.into());
            let calls = source.calls().map(|call| (call.name.text(), call.arguments().count()));
            assert_eq!(Vec::from_iter(calls), [("f", 2), ("g", 0), ("h", 1)], "{text}");
        }
    }

    #[test]
    fn an_exit_is_in_main_or_a_call() {
        let source = cpp("int f() { return 1; }\nmain() {\nif (x) exit(-1);
            auto g = [] { return 2; };\nreturn (1);\n}");
        let exits = source.exits().map(|exit| (exit.node.line(), exit.code));
        assert_eq!(Vec::from_iter(exits), [(3, -1), (5, 1)]);
    }

    #[test]
    fn a_pause_is_found_in_either_case() {
        let source = cpp("void f() {\nsystem(\"cls\");\nsystem(\"PAUSE\");\n}");
        assert_eq!(source.pause().unwrap().node.line(), 3);
    }
}
