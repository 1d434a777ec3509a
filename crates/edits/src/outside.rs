//! The calls by which a program reaches beyond its own input and output.

use finalist_source::{Call, Language, Node, Source};

use crate::Code;

/// Modules of Python that exist to do so, under whatever name they are imported.
const MODULES: [&str; 6] =
    ["subprocess", "shutil", "pathlib", "ctypes", "multiprocessing", "socket"];

impl Code<'_> {
    /// Whether code that nobody wrote may be run. It may not if the source can start a program, remove
    /// a file or open one that a variable names, for a change anywhere could decide which.
    pub fn may_be_changed(&self) -> bool {
        let source = self.source;
        let is_variable =
            |token: Node<'_>| self.variable(token.text(), token.range().start).is_some();
        let is_fixed =
            |call: Call<'_>| call.arguments().take(1).all(|path| !path.tokens().any(is_variable));
        let imports = |token: Node<'_>| {
            source.language == Language::Python && MODULES.contains(&token.text())
        };
        source.language != Language::Rust
            && !source.tokens().any(|token| imports(token) || self.is_handed_on(token))
            && source.calls().all(|call| !starts_or_removes(source, call) || only_waits(call))
            && source.calls().filter(|&call| opens(call)).all(is_fixed)
    }

    /// Whether it names such a function without calling it, which may give that another name.
    fn is_handed_on(&self, token: Node<'_>) -> bool {
        let name = token.text();
        let is_aliased = || token.ancestors().any(|up| up.kind() == "aliased_import");
        let is_harmful = is_of_a_harmful_function(name)
            || matches!(name, "remove" | "replace" | "open") && is_aliased();
        is_harmful
            && self.source.calls().all(|call| call.name != token)
            && self.source.functions().all(|own| own.name() != name)
            && self.variables.iter().all(|own| own.name.text() != name)
    }
}

/// Those that no change may alter or copy.
pub fn calls(source: &Source) -> impl Iterator<Item = Call<'_>> {
    let others = source.calls().filter(|&call| opens(call) || starts_or_removes(source, call));
    source.openings().into_iter().map(|opening| opening.call).chain(others)
}

fn opens(call: Call<'_>) -> bool {
    let opener = regex!(r"^(f?open|freopen|creat|[io]?fstream|(RandomAccess)?File\w*)$");
    opener.is_match(call.name.text()) || matches!(call.callee(), "Paths.get" | "Path.of")
}

fn is_of_a_harmful_function(name: &str) -> bool {
    let by_name = regex!(
        r"^(system|_?popen|exec([lv]\w*)?|(posix_)?spawn\w*|startfile|fork|kill|unlink|rmdir|rename\w*|remove_all|removedirs|truncate|deleteOnExit|deleteIfExists|ProcessBuilder|WinExec|ShellExecute\w*|CreateProcess\w*|DeleteFile\w*)$"
    );
    by_name.is_match(name)
}

fn starts_or_removes(source: &Source, call: Call<'_>) -> bool {
    let name = call.name.text();
    let arguments = call.arguments().count();
    // A list has a `remove` too, and a string a `replace`.
    let is_of_the_system = match source.language {
        Language::Python => {
            name == "remove" && source.tokens().any(|it| it.text() == "os")
                || call.callee() == "os.replace"
        }
        Language::Java => name == "delete" && arguments < 2 || call.callee() == "Files.move",
        _ => name == "remove" && arguments == 1 && call.name.role() != Some("field"),
    };
    (is_of_a_harmful_function(name) || is_of_the_system)
        && !source.functions().any(|own| own.name() == name)
}

fn only_waits(call: Call<'_>) -> bool {
    call.name.text() == "system"
        && regex!(r#"(?i)\(\s*"(pause|cls|clear)[^"&|;]*"\s*\)$"#).is_match(call.node.text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_touches_files_or_programs_is_left_alone() {
        let text = "int n; void f() {\nfreopen(\"a\", \"r\", stdin + n);\nif (n < 2) system(\"pause\");\n}";
        let all = crate::shown("a.cpp", text, |code| {
            [code.simple_changes(), code.further_changes()].concat()
        });
        assert!(all.len() > 5);
        for line in all {
            let is_whole =
                |call: &str, rest| line.matches(call).count() == line.matches(rest).count();
            assert!(
                is_whole("freopen", "(\"a\", \"r\", stdin + n)")
                    && is_whole("system", "(\"pause\")"),
                "{line}"
            );
        }
    }

    #[test]
    fn a_source_that_could_do_harm_is_not_changed_at_all() {
        for (language, text, may) in [
            (
                Language::Cpp,
                "void f() { remove(a, b, c); list.remove(a); system(\"pause\"); }",
                true,
            ),
            (Language::Cpp, "void f() { system(a); }", false),
            (Language::Cpp, "void f() { remove(a); }", false),
            (Language::Cpp, "char *a; void f() { fopen(a, \"w\"); }", false),
            (Language::Python, "a = open(0).read().split()\na.remove(1)", true),
            (Language::Python, "from subprocess import check_output as run", false),
            (Language::Python, "from os import system as run\nrun('a')", false),
            (Language::Python, "from os import remove as drop\ndrop('a')", false),
            (Language::Cpp, "void f() { auto run = system; run(a); }", false),
            (Language::Cpp, "int kill; void f() { kill++; }", true),
            (Language::Python, "import os as o\no.remove('a')", false),
            (Language::Python, "names = ['a']\nopen(names[0])", false),
            (Language::Java, "class A { void f() { new File(\"a\").delete(); } }", false),
        ] {
            assert_eq!(
                Code::new(&Source::new(language, "a", text.into())).may_be_changed(),
                may,
                "{text}"
            );
        }
    }
}
