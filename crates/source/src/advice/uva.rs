//! What builds here, but not on UVa: GCC 5.3 with `-ansi` or `-std=c++11`, Java 8 and Python 3.5.

use finalist_words::later;

use super::Advice;
use crate::questions::java::{is_class, name};
use crate::{Language, Node, Source, Standard};

/// How a source came to be built.
#[derive(Clone, Copy, Debug, Default)]
pub struct Compiled<'a> {
    /// The standard of C or C++ that took it, if we chose one.
    pub standard: Option<&'a Standard>,
    /// The errors of an earlier try, by the version of the language that UVa has.
    pub refusal: &'a [u8],
    /// What the compiler said when it did build.
    pub warnings: &'a [u8],
}

impl Source {
    /// What is worth knowing of this source, though it builds.
    pub fn notes(&self, compiled: Compiled<'_>) -> Vec<Advice> {
        let refused = self.error_lines(&String::from_utf8_lossy(compiled.refusal)).first().copied();
        let standard = compiled.standard.and_then(|standard| standard.unlike_uva);
        let other_standard = standard.map(|standard| {
            let uva = if self.language == Language::C { "ANSI C" } else { "C++11" };
            Advice { line: refused, text: later!("other-standard", standard, uva) }
        });
        match self.language {
            Language::C => other_standard.into_iter().chain(self.beyond_ansi()).collect(),
            Language::Cpp => {
                Vec::from_iter(other_standard.or_else(|| self.extension(compiled.warnings)))
            }
            Language::Java => {
                let newer = refused.map(|line| Advice::at(line, later!("beyond-java-8")));
                newer.into_iter().chain(self.misnamed_java()).collect()
            }
            Language::Python => self.never_called().into_iter().chain(self.beyond_3_5()).collect(),
            Language::Rust => Vec::new(),
        }
    }

    /// Without `-pedantic`, GCC lets the rest of C99 pass.
    fn beyond_ansi(&self) -> impl Iterator<Item = Advice> {
        let comment = self.syntax().line_comment.map(|line| Advice::at(line, later!("c-comment")));
        let is_counter = |node: &Node<'_>| {
            node.kind() == "declaration"
                && node.parent().is_some_and(|parent| parent.kind() == "for_statement")
        };
        let counter = self.nodes().find(is_counter);
        let counter = counter.map(|node| Advice::at(node.line(), later!("c-declaration")));
        let is_defined_away = regex!(r"#\s*define\s+inline\b").is_match(&self.syntax().code);
        let inline = self.tokens().find(|token| token.kind() == "inline" && !is_defined_away);
        let inline = inline.map(|token| Advice::at(token.line(), later!("c-inline")));
        [comment, counter, inline].into_iter().flatten()
    }

    /// A new compiler takes some of C++17 as C++11, and only warns. GCC 5 knows none of that, but
    /// it does the same for C++14.
    fn extension(&self, warnings: &[u8]) -> Option<Advice> {
        let newer = regex!(r"only available with .?-std=c\+\+(17|20)|a C\+\+(17|20) extension");
        let known = regex!("attribute|designat|hexadecimal");
        self.mentions(&String::from_utf8_lossy(warnings)).find_map(|(line, said)| {
            let found = newer.captures(said).filter(|_| !known.is_match(said))?;
            let standard = format!("C++{}", found.get(1).or(found.get(2))?.as_str());
            Some(Advice::at(line, later!("cpp-extension", standard)))
        })
    }

    /// UVa saves the source as `Main.java`, and runs `Main`.
    fn misnamed_java(&self) -> impl Iterator<Item = Advice> {
        let package = self.nodes().find(|node| node.kind() == "package_declaration");
        let package = package.map(|node| Advice::at(node.line(), later!("java-package")));
        let names = self.java_names();
        let class = |wanted: Option<&str>| {
            let wanted = wanted.filter(|&wanted| wanted != "Main")?;
            let class = self.nodes().find(|&node| is_class(node) && name(node) == Some(wanted))?;
            Some(class.field("name")?.line())
        };
        let main = class(names.main_class.rsplit('.').next());
        let main = main.map(|line| Advice::at(line, later!("java-main")));
        let public = class(names.file.strip_suffix(".java"));
        let public = public.map(|line| Advice::at(line, later!("java-public")));
        package.into_iter().chain(main.or(public))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::named;

    fn lines(name: &str, text: &str, warnings: &str) -> Vec<usize> {
        let compiled = Compiled { warnings: warnings.as_bytes(), ..Compiled::default() };
        named(name, text).notes(compiled).iter().filter_map(|note| note.line).collect()
    }

    #[test]
    fn only_what_ansi_c_refuses_is_noted() {
        let newer = "inline void f() {\nfor (int i = 0;;);\n} // end";
        assert_eq!(lines("a.c", newer, ""), [3, 2, 1]);
        assert_eq!(lines("a.cpp", newer, ""), []);
        let taken = "#include <stdio.h> // puts\n/* http://a */\n#if 0\n// old\n#endif
            void f() { puts(\"//\"); long long i; for (i = 0;;) { int j; } }";
        assert_eq!(lines("a.c", taken, ""), []);
    }

    #[test]
    fn a_warning_of_cpp_17_is_an_error_on_uva() {
        let warnings =
            "a.cpp:2:1: warning: lambda capture initializers only available with '-std=c++14'
a.cpp:3:1: warning: use of the 'nodiscard' attribute is a C++17 extension
data.cpp:4:1: warning: decomposition declarations are a C++17 extension
a.cpp:5:1: warning: structured bindings only available with ‘-std=c++17’ or ‘-std=gnu++17’";
        assert_eq!(lines("a.cpp", "", warnings), [5]);
    }

    #[test]
    fn java_needs_main_and_no_package() {
        let main = "{ public static void main(String[] a) {} }";
        let noted = |text: String| lines("Main.java", &text, "");
        assert_eq!(noted(format!("class A {{}}\nclass Main {main}")), []);
        assert_eq!(noted(format!("package a;\npublic class P816 {main}")), [1, 2]);
        assert_eq!(noted(format!("class Main {main}\npublic class A {{}}")), [2]);
    }
}
