//! One more or one less where an amount is computed, the other sign, or a wider product.

use finalist_source::{Call, Language, Node};

use crate::Rarity::{Common, Plausible, Rare};
use crate::code::{is_comparison, is_place, is_primary, one_line};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in code.nodes() {
        let text = one_line(node);
        if is_amount(code, node) && is_in_use(node) {
            // Beside a comparison, a change of its sign says the same more plainly.
            let rarity = if node.parent().is_some_and(is_comparison) { Rare } else { Plausible };
            changes.extend(
                [" + 1", " - 1"].map(|offset| code.replace(node, &(text.clone() + offset), rarity)),
            );
        }
        let is_printed =
            node.role() == Some("right") && node.parent().and_then(Node::operator) == Some("<<");
        let is_passed =
            is_in_use(node) && !node.parent().is_some_and(is_comparison) && !is_an_index(node);
        if is_amount(code, node) && (is_printed || is_passed) {
            let abs = if code.source.language == Language::Java { "Math.abs" } else { "abs" };
            changes.extend(
                is_primary(node).then(|| code.replace(node, &format!("-{text}"), Plausible)),
            );
            changes.push(code.replace(node, &format!("{abs}({text})"), Plausible));
        }
        let is_product = node.kind() == "binary_expression" && node.operator() == Some("*");
        match code.source.language {
            Language::Python => {}
            Language::Java if is_product => {
                changes.push(code.replace(node, &format!("1L * {text}"), Plausible))
            }
            _ if is_product => {
                changes.push(code.replace(node, &format!("1LL * {text}"), Plausible))
            }
            _ => {}
        }
        // The remainder of a negative number is negative, except in Python.
        if let (Some("%"), Some(left), Some(modulus)) =
            (node.operator(), node.field("left"), node.field("right"))
            && code.source.language != Language::Python
            && left.bare() != left
            && left.text().contains('-')
        {
            let end = left.bare().range().end;
            changes.push(code.rewrite(
                node,
                &[(end..end, &format!(" + {}", one_line(modulus)))],
                Common,
            ));
        }
        // `x + 1` loses its offset.
        if let [left, sign, right] = Vec::from_iter(node.children())[..]
            && matches!(sign.kind(), "+" | "-")
        {
            changes.push(code.replace(
                node,
                &one_line(left),
                if right.is_number() { Common } else { Plausible },
            ));
        }
    }
    changes
}

/// Whether it may be a whole number, to which something can be added without brackets.
fn is_amount(code: &Code<'_>, node: Node<'_>) -> bool {
    let is_sum = matches!(node.operator(), Some("+" | "-" | "*" | "/" | "//" | "%"))
        && node.field("left").is_some();
    match node.kind() {
        "identifier" => code
            .variable(node.text(), node.range().start)
            .is_some_and(|it| it.is_number() && !it.kind.starts_with("bool")),
        _ if is_sum => {
            !node.field("right").is_some_and(Node::is_number)
                || !matches!(node.operator(), Some("+" | "-"))
        }
        _ => {
            is_place(node)
                || Call::of(node).is_some_and(|call| {
                    matches!(call.name.text(), "size" | "length" | "len" | "strlen")
                })
        }
    }
}

fn is_an_index(node: Node<'_>) -> bool {
    matches!(node.role(), Some("index" | "subscript"))
        || node.parent().is_some_and(|up| matches!(up.kind(), "subscript_argument_list" | "slice"))
}

/// Whether it is a whole index, argument, value for a format, side of a comparison, or value that is stored or returned.
fn is_in_use(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    is_comparison(parent)
        || is_an_index(node)
        || matches!(parent.kind(), "argument_list" | "return_statement")
        || parent.kind() == "tuple" && parent.parent().and_then(Node::operator) == Some("%")
        || node.role() == Some("value") && parent.kind().ends_with("declarator")
        || node.role() == Some("right") && parent.kind().contains("assignment")
}

#[cfg(test)]
mod tests {
    use crate::{assert_offers, shown};

    #[test]
    fn an_amount_gains_or_loses_an_offset() {
        let all = shown(
            "a.c",
            "void f(int i, int n) {\na[i] = n * n;\ng(i + 1);\ni = (i - 1) % 4;\n}",
            super::changes,
        );
        assert_offers(
            &all,
            &[
                "a[i - 1] = n * n;",
                "a[i] = 1LL * n * n;",
                "a[i] = n * n + 1;",
                "g(i);",
                "a[i] = abs(n * n);",
                "i = (i - 1 + 4) % 4;",
            ],
        );
        assert_offers(
            &shown("a.py", "n = 3\nfor i in range(n): pass", super::changes),
            &["for i in range(n + 1): pass"],
        );
        assert_offers(&shown("a.py", "n = 3\nf(s % (s, n))", super::changes), &["f(s % (s, -n))"]);
    }
}
