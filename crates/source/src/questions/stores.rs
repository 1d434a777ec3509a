//! Places that are written to.

use crate::{Call, Node, Source};

impl Node<'_> {
    /// Whether this expression is assigned to, counted up or down, or read into.
    pub fn is_stored_to(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_scanned = || {
            let call = parent.parent().and_then(Node::parent).and_then(Call::of);
            call.is_some_and(|call| call.name.text().contains("scanf"))
        };
        match (parent.kind(), parent.operator()) {
            ("update_expression", _) => true,
            ("binary_expression", Some(">>")) => self.role() == Some("right"),
            ("pointer_expression", Some("&")) => is_scanned(),
            (kind, _) => kind.contains("assignment") && self.role() == Some("left"),
        }
    }
}

impl Source {
    /// Whether `line` stores into an element of an array, and has no other array on it.
    pub fn stores_element(&self, line: usize) -> bool {
        let tokens: Vec<_> = self.tokens_on(line).collect();
        let mut arrays =
            tokens.windows(2).filter(|pair| pair[0].is_name() && pair[1].kind() == "[");
        let (Some(only), None) = (arrays.next(), arrays.next()) else { return false };
        // From `a` out to `a[i][j].x`.
        let is_path = |node: &Node<'_>| {
            node.is_name()
                || matches!(node.kind(), "subscript_expression" | "subscript" | "array_access")
                || matches!(node.kind(), "field_expression" | "attribute" | "field_access")
                || node.kind() == "index_expression"
        };
        only[0].ancestors().take_while(is_path).last().is_some_and(Node::is_stored_to)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_read_beside_a_store_is_not_taken_for_the_store() {
        let stores = |code: &str| crate::cpp(&format!("void f() {{ {code} }}")).stores_element(1);
        for code in ["a[i][j] = 1;", "cin >> a[i];", "++s.a[i].x;", "scanf(\"%d\", &a[i]);"] {
            assert!(stores(code), "{code}");
        }
        for code in ["sum[0] += a[i];", "if (a[i] == 1) x = 2;", "x = a[i++];", "g(&a[i]);"] {
            assert!(!stores(code), "{code}");
        }
    }
}
