//! Slips in an `if` that are hardly ever meant.

use crate::{Node, Source};

impl Source {
    /// The `=` with which an `if` on `line` assigns a plain value where it should compare.
    ///
    /// `if (c = getchar())` and `if (x = table[i])` are idioms, and do not count.
    pub fn assignment_in_condition(&self, line: usize) -> Option<Node<'_>> {
        let assigns_plainly = |node: &Node<'_>| {
            let is_assignment =
                node.kind() == "assignment_expression" && node.operator() == Some("=");
            // In `a = 1 && b`, the value that was meant is the `1`.
            let mut value = node.field("right").filter(|_| is_assignment);
            while let Some(joined) =
                value.filter(|node| matches!(node.operator(), Some("&&" | "||")))
            {
                value = joined.field("left");
            }
            value.is_some_and(|value| {
                value.tokens().all(|token| !matches!(token.kind(), "(" | "["))
                    && value.kind() != "binary_expression"
            })
        };
        let conditions = self.ifs_on(line).filter_map(|statement| statement.field("condition"));
        conditions.flat_map(Node::descendants).find(assigns_plainly)?.field("operator")
    }

    /// The semicolon that is all the body of an `if` on `line` with no `else`.
    pub fn empty_body_of_if(&self, line: usize) -> Option<Node<'_>> {
        let lone = self.ifs_on(line).filter(|statement| statement.field("alternative").is_none());
        lone.filter_map(|statement| statement.field("consequence")).find(|body| body.text() == ";")
    }

    fn ifs_on(&self, line: usize) -> impl Iterator<Item = Node<'_>> {
        self.tokens_on(line).filter(|token| token.kind() == "if").filter_map(Node::parent)
    }
}

#[cfg(test)]
mod tests {
    fn inside(code: &str) -> crate::Source {
        crate::cpp(&format!("void f() {{ {code} }}"))
    }

    #[test]
    fn an_idiom_is_not_a_slip() {
        for code in ["if (a = -1) g();", "if (a[i] = 'N' && g(b)) g();", "if (a || (b = c.d)) g();"]
        {
            assert!(inside(code).assignment_in_condition(1).is_some(), "{code}");
        }
        for code in
            ["if (c = g()) g();", "if (x = t[i]) g();", "while (a = 1);", "if (a) g(b = 1);"]
        {
            assert!(inside(code).assignment_in_condition(1).is_none(), "{code}");
        }
        let empty = ["if (a); g();", "if (a) g();", "if (a); else g();"];
        assert_eq!(
            empty.map(|code| inside(code).empty_body_of_if(1).is_some()),
            [true, false, false]
        );
    }
}
