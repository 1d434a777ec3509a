//! Takes out what serves only on a learner's own machine, and ends `main` with 0.

use finalist_source::{Call, Language, Node, Patch};

use crate::Rarity::Sure;
use crate::code::{is_block, is_simple};
use crate::{Change, Code};

pub fn changes(code: &Code<'_>, wants_files: bool) -> Vec<Change> {
    let source = code.source;
    let redirections =
        source.openings().into_iter().map(|opening| opening.call).filter(|_| !wants_files);
    let closings = source
        .calls()
        .filter(|call| call.name.text() == "fclose" && call.node.text().contains("std"));
    let files = Vec::from_iter(redirections.filter_map(|call| without(code, call)));
    let has_files = !files.is_empty();
    let files = files
        .into_iter()
        .chain(closings.filter(|_| has_files).filter_map(|call| without(code, call)));
    let mut changes = Vec::from_iter(Change::together(files));
    changes.extend(source.pause().and_then(|call| without(code, call)));
    changes.extend(returning_zero(code));
    changes
}

/// Without the statement that `call` is in, if that does no more than redirect or wait.
fn without(code: &Code<'_>, call: Call<'_>) -> Option<Change> {
    let statement = call.node.ancestors().find(|&up| is_simple(up))?;
    let redirects =
        regex!(r"^(std::)?(freopen|system)\b|^sys\.std(in|out)\b|^System\.set(In|Out)\b");
    let is_in_block = statement.parent().is_some_and(is_block);
    let change = (is_in_block && redirects.is_match(statement.text()))
        .then(|| code.delete(statement, Sure))?;
    Some(Change::alone(change.patch, statement.line(), Sure))
}

fn returning_zero(code: &Code<'_>) -> Option<Change> {
    let main = code.source.functions().find(|function| function.name() == "main")?;
    let last = main.body.parts().last().filter(|_| code.source.language.is_c_like())?;
    let returned = last.parts().next().filter(|_| last.kind() == "return_statement");
    let patch = match (main.node.field("type").filter(|own| own.text() == "void"), returned) {
        (Some(void), _) if code.source.language == Language::C => {
            Patch::replace(void.range(), "int")
        }
        (_, Some(value)) if value.bare().text() != "0" && value.tokens().any(Node::is_number) => {
            Patch::replace(value.range(), "0")
        }
        _ => return None,
    };
    Some(Change::alone(patch, last.line(), Sure))
}

#[cfg(test)]
mod tests {
    use crate::shown;

    #[test]
    fn files_pauses_and_exit_codes_go() {
        let text = "int main() {\nfreopen(\"a\", \"r\", stdin);\nfreopen(\"b\", \"w\", stdout);\nf();\nsystem(\"pause\");\nreturn 1;\n}";
        let files = "-freopen(\"a\", \"r\", stdin);\nfreopen(\"b\", \"w\", stdout);";
        assert_eq!(
            shown("a.c", text, |code| super::changes(code, false)),
            [files, "-system(\"pause\");", "return 0;"]
        );
        assert_eq!(shown("a.c", text, |code| super::changes(code, true)).len(), 2);
    }
}
