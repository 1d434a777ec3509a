//! Causes of a failed build that a compiler's own words hide.

use finalist_words::later;

use super::Advice;
use crate::{Language, Node, Source};

/// So many lines that count upwards are no accident.
const LEAST_NUMBERED: usize = 3;

/// The grammar's names for what C++ has and C lacks.
const ONLY_IN_CPP: [&str; 9] = [
    "using_declaration",
    "namespace_definition",
    "qualified_identifier",
    "reference_declarator",
    "template_declaration",
    "class_specifier",
    "new_expression",
    "operator_name",
    "field_initializer_list",
];

impl Source {
    /// Why the build failed that left this `log`, if it is one of the causes that we know.
    pub fn obstacle(&self, log: &[u8]) -> Option<Advice> {
        if matches!(
            self.text[..],
            [0xFF, 0xFE, ..]
                | [0xFE, 0xFF, ..]
                | [1..=255, 0, 1..=255, 0, ..]
                | [0, 1..=255, 0, ..]
        ) {
            return Some(Advice::of_file(later!("utf-16")));
        }
        let log = &String::from_utf8_lossy(log);
        let errors = &self.error_lines(log);
        (self.fence())
            .or_else(|| self.line_numbers(errors))
            .or_else(|| self.undecodable(log, errors))
            .or_else(|| self.stray_character(errors))
            .or_else(|| self.cpp_as_c(*errors.first()?))
            .or_else(|| self.without_main(log))
    }

    /// Why no run can start, though the source has passed its language's check.
    pub fn obstacle_to_starting(&self) -> Option<Advice> {
        match self.language {
            Language::Python => self.undecodable("", &[]),
            // A class may inherit its `main` from one in another file.
            Language::Java => (!regex!(r"\bmain\b").is_match(&String::from_utf8_lossy(&self.text))
                && self.nodes().all(|node| node.kind() != "superclass"))
            .then(|| Advice::of_file(later!("no-main"))),
            _ => None,
        }
    }

    fn fence(&self) -> Option<Advice> {
        let code = self.syntax().without_literals();
        let is_fence = |line| regex!(r"^\x{feff}?\s*(```|~~~)[\w+# ]*\s*$").is_match(line);
        Some(Advice::at(1 + code.lines().position(is_fence)?, later!("fence")))
    }

    fn line_numbers(&self, errors: &[usize]) -> Option<Advice> {
        let text = String::from_utf8_lossy(&self.text);
        let number = |line: &str| {
            // The rows of a table begin with numbers too.
            let found = regex!(r"^(\d+)(?:[^\d,]|$)").captures(line.trim_start())?;
            found[1].parse::<usize>().ok()
        };
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let lines = lines.filter(|(_, line)| !line.trim().is_empty());
        let lines: Vec<(usize, _)> = lines.map(|(at, line)| (at, number(line))).collect();
        let mut runs = lines.chunk_by(|&(at, number), &(next_at, next)| {
            let step = next.zip(number).and_then(|(next, number)| next.checked_sub(number));
            step.is_some_and(|step| (1..=next_at - at).contains(&step))
        });
        // Some sites put the numbers below the code. A few keys of a table may count upwards too.
        let is_bare = |&(at, _): &(usize, _)| self.quote(at).iter().all(u8::is_ascii_digit);
        let run = runs.find(|run| {
            run.len() >= LEAST_NUMBERED
                && (2 * run.len() > lines.len() || run.iter().all(is_bare))
                && run.iter().any(|(at, _)| errors.contains(at))
        })?;
        Some(Advice::at(run[0].0, later!("line-numbers")))
    }

    /// Python reads UTF-8 unless it is told otherwise. If it is told so, it passes over comments.
    fn undecodable(&self, log: &str, errors: &[usize]) -> Option<Advice> {
        let error =
            str::from_utf8(&self.text).err().filter(|_| self.language == Language::Python)?;
        let declaration = regex!(r"^\x{feff}|^([ \t\r]*(#.*)?\n)?[ \t]*#.*coding[:=][ \t]*[-\w.]+");
        let line = match declaration.is_match(&String::from_utf8_lossy(&self.text)) {
            true => *errors.first().filter(|_| log.contains("'utf-8' codec can't decode"))?,
            false => self.text[..error.valid_up_to()].split(|&byte| byte == b'\n').count(),
        };
        Some(Advice::at(line, later!("not-utf-8")))
    }

    /// A linker also misses a `main` that is there, but is not declared as it wants.
    fn without_main(&self, log: &str) -> Option<Advice> {
        (misses_main(log) && self.functions().all(|function| function.name() != "main"))
            .then(|| Advice::of_file(later!("no-main")))
    }

    fn cpp_as_c(&self, line: usize) -> Option<Advice> {
        let header = regex!(
            r"#\s*include\s*<(c(std(io|lib|int)|string|math|ctype|limits|assert|time)|\w*stream|iomanip|string|vector|queue|deque|stack|list|\w*map|\w*set|array|tuple|utility|algorithm|functional|numeric|bits/stdc\+\+\.h)>"
        );
        let is_cpp = |node: Node<'_>| {
            ONLY_IN_CPP.contains(&node.kind()) && node.line() == line && !node.has_error()
        };
        (self.language == Language::C
            && (header.is_match(&self.syntax().code[self.span(line)]) || self.nodes().any(is_cpp)))
        .then(|| Advice::at(line, later!("cpp-as-c")))
    }
}

/// As the linkers of Linux, Windows, WebAssembly and macOS say it, and as Rust does.
fn misses_main(log: &str) -> bool {
    regex!(r#"undefined (reference to .|symbol: )(main|w?WinMain)\b|"_main", referenced|error\[E0601\]"#)
        .is_match(log)
}

#[cfg(test)]
mod tests {
    use crate::advice::named;

    /// The start of what is said of `text`, whose compiler complains of `line`.
    #[track_caller]
    fn assert_told(name: &str, text: impl AsRef<[u8]>, line: usize, start: &str) {
        let log = format!("./{name}:1:1: warning: so\n./old-{name}/{name}:{line}:3: error: so\n");
        let told = named(name, text).obstacle(log.as_bytes()).map(|advice| advice.to_string());
        let told = told.unwrap_or_default();
        assert!(told.starts_with(start) && told.is_empty() == start.is_empty(), "{told}");
    }

    #[test]
    fn a_fence_counts_only_in_the_code() {
        assert_told(
            "a.cpp",
            "Here's the code:\n```c++\nint a;\n```",
            1,
            "Line 2: This is a Markdown",
        );
        assert_told("a.py", "a = 1\r\n```\r\n", 2, "Line 2: This is a Markdown");
        assert_told("a.cpp", "/*\n```\n*/ int a", 3, "");
        assert_told("a.py", "'''\n```\n'''\nif a\n", 4, "");
    }

    #[test]
    fn line_numbers_are_told_from_a_table_and_a_list() {
        assert_told("a.c", " 8 int a;\n 9\n10 int b;", 1, "Line 1: From here on");
        assert_told("a.py", "1. a = 1\n\n2. b = 2\n\n3. c = 3", 1, "Line 1: From here on");
        assert_told("a.c", "int a;\n\n1\n2\n3\n", 3, "Line 3: From here on");
        assert_told("a.c", "int a[] = {\n1,\n2,\n3,\n4 5};", 3, "");
        assert_told("a.py", "a = {\n0: 'N',\n1: 'E'\n2: 'S',\n}\nb = 1\nc = 2", 3, "");
        assert_told("a.c", "/*\n1. read\n2. search\n3. print\n*/ int a", 5, "");
    }

    #[test]
    fn a_stray_character_counts_only_in_the_code() {
        let comma = "Line 2: The Chinese or full-width `，` is not code, so type `,`";
        for name in ["a.cpp", "a.py", "A.java", "a.rs"] {
            assert_told(name, "f(\"，\");\nf(a，b);", 2, comma);
            assert_told(name, "f(\"，\u{a0}\") oops;", 1, "");
            assert_told(name, "f(\"你好，世界);", 1, "");
            assert_told(name, "f(\"a”);", 1, "Line 1: The Chinese or full-width `”`");
            assert_told(
                name,
                "\u{feff}f();\n\u{a0} g();",
                2,
                "Line 2: What looks like a blank is U+00A0",
            );
        }
        assert_told("a.cpp", b"// \xA3\xBB\nf(a\xA3\xACb);", 2, comma);
        assert_told("a.cpp", "int 行 // ，\n/* ； */", 1, "");
        assert_told("a.py", "行 = = 1 # ，", 1, "");
        assert_told("a.cpp", "#pragma region 读入，建图\n#if 0\n，\n#endif\nint a", 5, "");
    }

    #[test]
    fn gcc_may_take_a_full_width_comma_for_a_letter_and_complain_later() {
        assert_told("a.cpp", "\nint a，b;\nint c = a;", 3, "Line 2: The Chinese");
        assert_told("a.cpp", "oops;\nint a，b;", 1, "");
    }

    #[test]
    fn cpp_is_told_from_wrong_c() {
        assert_told("a.c", "#include <stdio.h>\n#include <queue>", 2, "Line 2: This is C++");
        assert_told("a.c", "void f(int &a) {}", 1, "Line 1: This is C++");
        assert_told("a.c", "#include <stdio>", 1, "");
        assert_told("a.c", "int new, class = 1 & 2", 1, "");
        assert_told("a.cpp", "void f(int &a) { b; }", 1, "");
    }

    #[test]
    fn every_linker_is_understood() {
        let told = |log: &str| crate::cpp("").obstacle(log.as_bytes()).is_some();
        assert!(told("(.text+0x17): undefined reference to `main'"));
        assert!(told("crt0_c.c:(.text+0x2e): undefined reference to `WinMain@16'"));
        assert!(told("  \"_main\", referenced from:"));
        assert!(!told("in function `main':\nundefined reference to `mainly()'"));
    }

    #[test]
    fn python_needs_utf_8_unless_it_names_its_encoding() {
        let line = |head: &str| {
            let source = named("a.py", [head.as_bytes(), b"a = 1\n# \xC3\xD4\xB9\xAC\n"].concat());
            source.obstacle_to_starting().and_then(|advice| advice.line)
        };
        let heads = ["", "#!python\n# -*- coding: gbk -*-\n", "b = 1\n# coding: gbk\n"];
        assert_eq!(heads.map(line), [Some(2), None, Some(4)]);
    }
}
