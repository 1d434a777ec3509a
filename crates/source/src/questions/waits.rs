//! Statements that only keep a console window open.

use crate::{Call, Language, Node, Source};

impl Source {
    /// The statement that begins `line`, if it does nothing but wait and shares no line with code.
    pub fn wait_on(&self, line: usize) -> Option<Node<'_>> {
        let first = self.tokens_on(line).next()?;
        let mut begun =
            first.ancestors().take_while(|node| node.range().start == first.range().start);
        let statement = begun.find(|node| node.kind().ends_with("_statement"))?;
        let last = self.tokens_on(*statement.lines().end()).last()?;
        let is_alone = last.range().end <= statement.range().end && !statement.has_error();
        (is_alone && !matches!(first.kind(), ";" | "{" | "pass") && only_waits(statement))
            .then_some(statement)
    }
}

fn only_waits(statement: Node<'_>) -> bool {
    let mut pending = vec![statement];
    while let Some(node) = pending.pop() {
        match node.kind() {
            "compound_statement" | "block" => pending.extend(node.parts()),
            "while_statement" | "for_statement" if is_waiting_loop(node) => {
                pending.extend(node.field("body"));
            }
            "expression_statement" if node.parts().all(is_waiting_call) => {}
            "pass_statement" | ";" => {}
            _ => return false,
        }
    }
    true
}

/// Whether a loop's head makes it go on for ever, or until a key is pressed.
fn is_waiting_loop(node: Node<'_>) -> bool {
    if node.kind() == "for_statement" {
        return node.parts().all(|part| part.role() == Some("body"));
    }
    let Some(condition) = node.field("condition").map(Node::bare) else { return false };
    let tested = condition.any_field(&["left", "argument"]).unwrap_or(condition);
    matches!(condition.text(), "1" | "true" | "True") || Call::of(tested).is_some_and(reads_key)
}

fn is_waiting_call(node: Node<'_>) -> bool {
    Call::of(node).is_some_and(|call| match call.name.text() {
        "sleep" | "Sleep" | "pause" => true,
        "input" => node.language() == Language::Python,
        _ => reads_key(call),
    })
}

fn reads_key(call: Call<'_>) -> bool {
    let key = regex!(r"^(_?getch(ar|e)?|_?kbhit|(std::)?cin\.get|System\.in\.read)$");
    call.arguments().next().is_none() && key.is_match(call.callee())
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source, cpp};

    #[test]
    fn only_a_line_that_does_nothing_else_is_a_wait() {
        let is_wait = |code: &str| cpp(&format!("int main() {{\n{code}\n}}")).wait_on(2).is_some();
        for code in [
            "  while (getchar() != '\\n');",
            "while(1);",
            "for (;;) { sleep(1); }",
            "getch();",
            "while (!kbhit())\n{\n}",
        ] {
            assert!(is_wait(code), "{code}");
        }
        for code in [
            "while (true)\n{ x++; }",
            "while (true)  x++;",
            "c = getchar();",
            "getchar(); x++;",
            "{}",
            ";",
        ] {
            assert!(!is_wait(code), "{code}");
        }
    }

    #[test]
    fn python_and_java_wait_in_their_own_words() {
        for (language, text) in [
            (Language::Python, "f()\ninput('Press Enter')\n"),
            (Language::Python, "f()\nwhile True:\n    pass\n"),
            (Language::Java, "class A { void f() {\nSystem.in.read();\n} }"),
            (Language::Java, "class A { void f() {\nwhile (true);\n} }"),
        ] {
            let source = Source::new(language, "a", text.into());
            assert_eq!([1, 2].map(|line| source.wait_on(line).is_some()), [false, true], "{text}");
        }
    }
}
