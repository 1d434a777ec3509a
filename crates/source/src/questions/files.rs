//! Calls that open a file by its name.

use crate::{Call, Literal, Node, Source};

/// A call that opens a file other than a standard stream.
#[derive(Clone, Copy, Debug)]
pub struct Opening<'a> {
    /// The call.
    pub call: Call<'a>,
    /// The argument that names the file.
    pub path: Node<'a>,
    /// Whether the file seems to be for output.
    pub writes: bool,
}

impl<'a> Opening<'a> {
    fn of(call: Call<'a>) -> Option<Self> {
        let opener = regex!(
            r"^(open|[io]?fstream|File(Reader|Writer|InputStream|OutputStream)?|Print(Writer|Stream)|read_to_string)$"
        );
        let path = call.arguments().next()?;
        let is_written_out = || path.tokens().next().is_some_and(Node::is_literal);
        let opens = match call.name.text() {
            "freopen" | "fopen" => true,
            "create" => call.callee().ends_with("File::create") && is_written_out(),
            "get" => call.callee().ends_with("Paths.get") && is_written_out(),
            "of" => call.callee().ends_with("Path.of") && is_written_out(),
            name => is_written_out() && opener.is_match(name),
        };
        if !opens || path.text().contains("/dev/std") {
            return None;
        }
        // What the file is for shows in the other arguments, and in what the call is handed to.
        let around = call.node.ancestors().take_while(|node| !node.kind().ends_with("statement"));
        let takers = around.filter_map(|node| match node.kind() {
            "assignment" | "assignment_expression" => Some(node.field("left")?.text()),
            _ => Call::of(node).map(Call::callee),
        });
        let hints: Vec<&str> = call.arguments().skip(1).map(Node::text).chain(takers).collect();
        let writing =
            regex!(r"stdout|ofstream|ios::out|Writer|Output|PrintStream|create|out\w*\s*\.\s*open");
        let modes = call.arguments().skip(1).flat_map(Node::tokens).filter_map(Literal::of);
        let writes = hints.iter().any(|hint| writing.is_match(hint))
            || modes.map(Literal::inside).any(|mode| regex!("^[wa][+bt]*$").is_match(mode));
        (!hints.iter().any(|hint| hint.contains("stderr"))).then_some(Self { call, path, writes })
    }
}

impl Source {
    /// Every call that opens a file other than a standard stream, in the order of the text.
    pub fn openings(&self) -> Vec<Opening<'_>> {
        let mut openings: Vec<_> = self.calls().filter_map(Opening::of).collect();
        openings.sort_by_key(|opening| opening.path.range().start);
        openings
    }
}

#[cfg(test)]
mod tests {
    use crate::{Language, Source, cpp};

    #[test]
    fn a_file_is_known_for_input_or_output_in_every_language() {
        for (language, text) in [
            (
                Language::C,
                "#define IN fopen(NAME, \"r\")\nvoid f() { freopen(OUT, \"w\", stdout); }",
            ),
            (Language::Cpp, r#"std::ifstream in("a"); void f() { fout.open("b"); }"#),
            (Language::Python, "with open('a') as f, open('b', mode='w') as g: pass"),
            (
                Language::Java,
                r#"class A { B a = new File("a"), b = new PrintWriter(new File("b")); }"#,
            ),
            (Language::Rust, r#"fn f() { fs::read_to_string("a"); File::create("b"); }"#),
        ] {
            let source = Source::new(language, "a", text.into());
            let writes = source.openings().into_iter().map(|opening| opening.writes);
            assert_eq!(Vec::from_iter(writes), [false, true], "{text}");
        }
    }

    #[test]
    fn a_standard_stream_or_a_log_is_not_such_a_file() {
        let source =
            cpp(r#"void f() { fopen("/dev/stdin", "r"); freopen("log", "w", stderr); open(x); }
            FILE *fopen(const char *path, const char *mode);"#);
        assert!(source.openings().is_empty());
    }
}
