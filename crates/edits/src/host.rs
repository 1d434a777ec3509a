//! The piece of code around a change that a switch can exchange as a whole.

use finalist_source::{Language, Node};

use crate::Code;
use crate::code::{is_declaration, is_statement};

/// At one place, the order is that of the text: a gap comes before the statement after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Gap,
    Statement,
    Condition,
    Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Host {
    pub start: usize,
    pub shape: Shape,
    pub end: usize,
    pub line: usize,
}

impl Host {
    pub fn of(node: Node<'_>, shape: Shape) -> Self {
        Self { start: node.range().start, shape, end: node.range().end, line: node.line() }
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

impl Code<'_> {
    /// The smallest host that holds `node`, if it is not part of a type, a constant or a macro.
    pub(crate) fn host_of(&self, node: Node<'_>) -> Option<Host> {
        let hosted = |whole: Node<'_>, shape| Some(Host::of(whole, shape));
        if self.source.language == Language::Python {
            // A Python program is patched as it starts, so only the line matters.
            let is_line =
                |around: &Node<'_>| is_statement(*around) || around.kind() == "elif_clause";
            return hosted(node.ancestors().find(is_line)?, Shape::Statement);
        } else if self.is_in_macro(node) {
            return None;
        }
        for around in node.ancestors() {
            if self.is_condition(around) {
                let inner = around.bare();
                return hosted(
                    if inner.range().len() < node.range().len() { around } else { inner },
                    Shape::Condition,
                );
            } else if is_first_value(around) {
                return hosted(around, Shape::Value).filter(|_| self.may_be_computed(around));
            } else if is_declaration(around) {
                return None;
            } else if is_statement(around) {
                return hosted(around, Shape::Statement);
            }
        }
        None
    }

    /// Whether the first `value` of a variable need not be known to the compiler.
    fn may_be_computed(&self, value: Node<'_>) -> bool {
        let Some(declaration) = value.ancestors().find(|&around| is_declaration(around)) else {
            return false;
        };
        let has = |word| declaration.parts().any(|part| part.text() == word);
        let is_global =
            !declaration.ancestors().any(|around| around.kind() == "compound_statement");
        let declarator = value.parent().and_then(|parent| parent.field("declarator"));
        let is_constant = has("constexpr")
            || has("const")
                && declarator.is_some_and(Node::is_name)
                && value.tokens().all(|it| !it.is_name() || is_global);
        let fills_an_array = declarator.is_some_and(|it| it.kind() == "array_declarator")
            || value.kind() == "string_literal"
                && declarator.is_none()
                && declaration.text().matches('[').count() > 1;
        match self.source.language {
            Language::C => !is_global && !has("static") && !fills_an_array,
            Language::Cpp => !is_constant && !fills_an_array,
            _ => true,
        }
    }
}

/// Whether it is all that a variable starts with, or one element or argument of that.
fn is_first_value(node: Node<'_>) -> bool {
    let is_list = |node: Node<'_>| {
        matches!(node.kind(), "initializer_list" | "array_initializer" | "argument_list")
    };
    let is_declared = |value: Node<'_>| {
        value.role() == Some("value")
            && value.parent().is_some_and(|up| up.kind().ends_with("_declarator"))
    };
    let whole = node.ancestors().skip(1).take_while(|&around| is_list(around)).last();
    !is_list(node) && is_declared(whole.unwrap_or(node))
}
