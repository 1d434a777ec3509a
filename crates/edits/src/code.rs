//! A source as the kinds of change see it, whatever its language.

use std::ops::Range;

use finalist_source::{Call, Language, Node, Source};

use crate::outside;
use crate::scope::{Variable, variables};

/// A source that is ready to be changed.
pub struct Code<'a> {
    pub(crate) source: &'a Source,
    pub(crate) variables: Vec<Variable<'a>>,
    /// The expressions that touch files or start programs.
    guarded: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    /// Reads `source`.
    pub fn new(source: &'a Source) -> Self {
        let calls = outside::calls(source);
        let whole = |call: Call<'a>| {
            let is_inside = |node: &Node<'_>| !is_statement(*node) && !is_block(*node);
            call.node.ancestors().take_while(is_inside).last().unwrap_or(call.node).range()
        };
        Self { source, variables: variables(source), guarded: calls.map(whole).collect() }
    }

    /// The nodes that may be changed or copied.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'a>> {
        self.source.nodes().filter(|&node| self.is_free(node))
    }

    pub(crate) fn is_free(&self, node: Node<'_>) -> bool {
        let own = node.range();
        let is_inert = |around: Node<'_>| {
            around.kind().contains("import")
                || matches!(around.kind(), "ERROR" | "using_declaration")
        };
        !node.has_error()
            && self.guarded.iter().all(|it| own.end <= it.start || it.end <= own.start)
            && !node.ancestors().any(is_inert)
    }

    pub(crate) fn is_in_macro(&self, node: Node<'_>) -> bool {
        node.ancestors().last() != self.source.nodes().next()
    }

    /// The statements that stand in a block, and declare nothing.
    pub(crate) fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        let stands_in_block =
            |node: &Node<'_>| is_statement(*node) && node.parent().is_some_and(is_block);
        self.nodes().filter(stands_in_block).filter(|&node| !self.is_in_macro(node))
    }

    /// Whether it is what an `if` or a loop tests, with any brackets around it.
    pub(crate) fn is_condition(&self, node: Node<'_>) -> bool {
        let tests = |statement: Node<'_>| {
            let keyword = statement.tokens().next().map_or("", Node::text);
            matches!(keyword, "if" | "elif" | "while" | "do" | "for")
        };
        node.role() == Some("condition")
            && node.parent().is_some_and(tests)
            && !is_declaration(node.bare())
    }

    /// Those that are more than a constant, without their brackets.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = Node<'a>> {
        let all = self.nodes().filter(|&node| self.is_condition(node)).map(Node::bare);
        all.filter(|condition| condition.tokens().any(Node::is_name))
    }

    /// The word for something in this language, given those of C and of Python.
    pub(crate) fn word(&self, in_c: &'static str, in_python: &'static str) -> &'static str {
        if self.source.language == Language::Python { in_python } else { in_c }
    }

    /// The opposite of `condition`.
    pub(crate) fn negated(&self, condition: Node<'_>) -> String {
        let opposite = |sign: Node<'_>| {
            let pairs = [("==", "!="), ("<", ">="), (">", "<=")];
            let both_ways = pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
            Some(both_ways.into_iter().find(|(own, _)| *own == sign.kind())?.1)
        };
        match Vec::from_iter(condition.children())[..] {
            [not, operand] if matches!(not.kind(), "!" | "not") => one_line(operand.bare()),
            [left, sign, right] if opposite(sign).is_some() => {
                format!(
                    "{} {} {}",
                    one_line(left),
                    opposite(sign).unwrap_or_default(),
                    one_line(right)
                )
            }
            _ if is_primary(condition) => {
                format!("{}{}", self.word("!", "not "), one_line(condition))
            }
            _ => format!("{}({})", self.word("!", "not "), one_line(condition)),
        }
    }
}

pub fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "compound_statement" | "block" | "module" | "constructor_body")
}

pub fn is_statement(node: Node<'_>) -> bool {
    let kind = node.kind();
    kind == "for_range_loop"
        || kind.ends_with("_statement")
            && !matches!(kind, "compound_statement" | "case_statement" | "labeled_statement")
}

pub fn is_declaration(node: Node<'_>) -> bool {
    node.kind().ends_with("declaration") || node.kind().ends_with("_definition")
}

/// Whether it is an assignment, a call or the like.
pub fn is_simple(statement: Node<'_>) -> bool {
    statement.kind() == "expression_statement"
        && statement.parts().next().is_some_and(|inside| !inside.is_literal())
}

/// Whether it is a variable, or an element or a member of one.
pub fn is_place(node: Node<'_>) -> bool {
    let is_called = node.role() == Some("function") || node.role() == Some("name");
    !is_called
        && matches!(
            node.kind(),
            "identifier"
                | "subscript_expression"
                | "subscript"
                | "array_access"
                | "field_expression"
                | "attribute"
                | "field_access"
        )
}

/// Whether it needs no brackets as an operand.
pub fn is_primary(node: Node<'_>) -> bool {
    is_place(node) || Call::of(node).is_some() || node.kind() == "parenthesized_expression"
}

/// Whether it is the whole right side of an `=`.
pub fn is_assigned(value: Node<'_>) -> bool {
    value.role() == Some("right") && value.parent().and_then(Node::operator) == Some("=")
}

/// Another value there often does what no statement would do.
pub fn is_assigned_to_an_element(value: Node<'_>) -> bool {
    let target = value.parent().and_then(|assignment| assignment.field("left"));
    is_assigned(value) && target.is_some_and(|it| !it.is_name())
}

pub fn is_comparison(node: Node<'_>) -> bool {
    matches!(node.kind(), "binary_expression" | "comparison_operator")
        && matches!(node.operator(), Some("<" | "<=" | ">" | ">=" | "==" | "!="))
}

/// Whether it joins two conditions.
pub fn is_junction(node: Node<'_>) -> bool {
    node.field("left").is_some() && matches!(node.operator(), Some("&&" | "||" | "and" | "or"))
}

/// Whether it takes something from the input.
pub fn reads_input(node: Node<'_>) -> bool {
    let reading = regex!(
        r"scanf|^(getline|getchar|f?gets|cin|input|stdin|read\w*|next(Int|Long|Line|Double|Token))$"
    );
    node.text().contains(".next()")
        || node.tokens().any(|it| it.is_name() && reading.is_match(it.text()))
}

/// Its text on one line. That has no comments.
pub fn one_line(node: Node<'_>) -> String {
    let lines = node.text().lines().map(|line| line.trim().trim_end_matches('\\'));
    Vec::from_iter(lines).join(" ")
}
