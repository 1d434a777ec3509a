//! The switch in Python, which patches its own text as it starts.

use std::collections::BTreeSet;

use finalist_source::{Node, Source};

use crate::Change;

pub fn text(source: &Source, changes: &[Change]) -> Vec<u8> {
    let hex = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    let edits = |change: &Change| {
        let edits = change.patch.edits().iter().rev();
        Vec::from_iter(
            edits.map(|edit| format!("{},{},{}", edit.range.start, edit.range.end, hex(&edit.new))),
        )
        .join(" ")
    };
    let all = Vec::from_iter(changes.iter().map(edits)).join(";");
    // A program that is started once loads the modules that it names before it forks.
    let imports = source
        .nodes()
        .filter(|node| matches!(node.kind(), "import_statement" | "import_from_statement"));
    let modules = BTreeSet::from_iter(
        imports.flat_map(Node::tokens).filter(|it| it.is_name()).map(Node::text),
    );
    let modules = Vec::from_iter(modules).join(", ");
    let support = include_str!("../../support/switch.py");
    format!(
        "{support}\n\nif not __name__:\n    [{modules}]\nrun(\"{}\", \";{all}\")\n",
        hex(&source.text)
    )
    .into()
}
