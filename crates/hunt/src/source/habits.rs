//! Finds habits in the source, and mends them in a copy so that the rest can be tested.

use super::{Language, Source};
use crate::place::{Place, Remark};
use crate::{INPUT_FILE, OUTPUT_FILE};

impl Source {
    /// The first line that opens a file, and a copy in which every file is a standard stream.
    pub(crate) fn without_files(&self) -> Option<(Place, Self)> {
        let opener = regex!(
            r"\b(freopen|fopen|open|[io]?fstream\s+\w+|File|File(?:Reader|Writer|InputStream|OutputStream)|Print(?:Writer|Stream)|File::create|read_to_string|Paths\.get|Path\.of)\s*\(\s*"
        );
        let writes = regex!(
            r#"stdout|["'][wa][+bt]*["']|ofstream|ios::out|Writer|Output|PrintStream|create|out\w*\s*\.\s*open"#
        );
        let (mut edits, mut lines) = (Vec::new(), Vec::new());
        for found in opener.captures_iter(&self.code) {
            let (call, line) = found.get(0).map(|call| (call, self.line_at(call.start())))?;
            let rest = &self.code[call.end()..];
            let path = call.end()..call.end() + rest.find([',', ')']).unwrap_or(0);
            let is_path =
                regex!(r#"^r?["']"#).is_match(rest) || matches!(&found[1], "freopen" | "fopen");
            let start = self.code[..call.start()].rfind([';', '\n']).unwrap_or(0);
            let end = self.closing(self.code[..call.end()].rfind('(')?).max(path.end);
            let around = [&self.text[start..path.start], &self.text[path.end..end]].concat();
            let statement = String::from_utf8_lossy(&around);
            let is_standard = self.text[path.clone()].windows(8).any(|part| part == b"/dev/std")
                || statement.contains("stderr");
            if is_path && !is_standard {
                let file = if writes.is_match(&statement) { OUTPUT_FILE } else { INPUT_FILE };
                edits.push((path, format!("\"{file}\"")));
                lines.push(line);
            }
        }
        lines.dedup();
        let (&first, others) = lines.split_first()?;
        Some((self.place(first, Remark::OpensFile(others.to_vec())), self.edited(&edits)))
    }

    /// If `line` does nothing but wait: that line, and a copy that ends there.
    pub(crate) fn without_wait(&self, line: usize) -> Option<(Place, Self)> {
        let key =
            r"(?:_?getch(?:ar|e)?|(?:std::)?cin\.get|System\.in\.read|!?\s*_?kbhit)\(\s*\)[^;{]*";
        let wait = format!(
            r#"^\s*(?:(?:while\s*\(\s*(?:1|true|{key})\s*\)|for\s*\(\s*;\s*;\s*\))\s*\{{?\s*)?(?:(?:{key}|[sS]leep\(\w*\)|pause\(\s*\)|input\([^)]*\)|while True:\s*pass)\s*)?;?\s*\}}?\s*$"#
        );
        let code = self.code_of(line);
        let is_whole = code.matches('{').count() == code.matches('}').count();
        let is_wait = is_whole
            && code.contains(char::is_alphabetic)
            && regex_lite::Regex::new(&wait).ok()?.is_match(code);
        let exit = match self.language {
            Language::Python => "raise SystemExit",
            Language::Java => "System.out.flush(); System.exit(0);",
            _ => "return 0;",
        };
        let span = self.span(line);
        let statement = span.end - code.trim_start().len()..span.end;
        is_wait.then(|| (self.place(line, Remark::Waits), self.edited(&[(statement, exit.into())])))
    }

    /// A copy in which the function that begins at `line` returns something at its end.
    pub(crate) fn with_return(&self, line: usize) -> Option<Self> {
        let start = self.span(line).start;
        let end = self.closing(start + self.code[start..].find('{')?);
        Some(self.edited(&[(end..end, "return {};".into())]))
    }

    /// The line that ends the program with exit code `code`, if it is clear which.
    pub(crate) fn exit_with(&self, code: i32) -> Option<Place> {
        let main = regex!(r"\bmain\s*\([^)]*\)[^{;]*\{")
            .find(&self.code)
            .map(|main| main.end()..self.closing(main.end() - 1));
        let mut exits = regex!(r"\b(exit|return)[\s(]*(-?\d+)\b")
            .captures_iter(&self.code)
            .filter_map(|found| {
                let at = found.get(0)?.start();
                let ends_program = &found[1] == "exit" || main.as_ref()?.contains(&at);
                (ends_program && found[2].parse::<i32>().ok()? as u8 == code as u8).then_some(at)
            });
        let only = exits.next().filter(|_| exits.next().is_none())?;
        Some(self.place(self.line_at(only), Remark::Exits))
    }

    /// A `system("pause")`.
    pub(crate) fn pause(&self) -> Option<Place> {
        let is_pause = |call: &regex_lite::Match<'_>| {
            self.text[call.end()..].get(..5).is_some_and(|word| word.eq_ignore_ascii_case(b"pause"))
        };
        let call = regex!(r#"\bsystem\s*\(\s*["']"#).find_iter(&self.code).find(is_pause)?;
        Some(self.place(self.line_at(call.start()), Remark::Waits))
    }

    /// Whether `line` stores into an element of an array, and has no other array on it.
    pub(crate) fn stores_element(&self, line: usize) -> bool {
        let store = regex!(r"\](\.\w+)?\s*([-+*|&^]?=[^=]|\+\+|--)|>>\s*\w+\[|scanf.*&\s*\w+\[");
        store.is_match(self.code_of(line))
            && regex!(r"\w\s*\[").find_iter(self.code_of(line)).count() == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::cpp;

    fn text(source: &Source) -> &str {
        str::from_utf8(&source.text).unwrap()
    }

    #[test]
    fn files_become_the_standard_streams_in_every_language() {
        for (language, before, after) in [
            (
                Language::C,
                r#"freopen("D:\\a,b.txt", "r", stdin); freopen(OUT, "w", stdout);"#,
                r#"freopen("finalist-input", "r", stdin); freopen("finalist-output", "w", stdout);"#,
            ),
            (
                Language::Cpp,
                r#"ifstream in("a"); ofstream out("b");"#,
                r#"ifstream in("finalist-input"); ofstream out("finalist-output");"#,
            ),
            (
                Language::Python,
                "sys.stdin = open('a.txt')",
                r#"sys.stdin = open("finalist-input")"#,
            ),
            (
                Language::Java,
                r#"new Scanner(new File("a"));"#,
                r#"new Scanner(new File("finalist-input"));"#,
            ),
        ] {
            let (_, copy) = Source::new(language, "a", before.into()).without_files().unwrap();
            assert_eq!(text(&copy), after);
        }
        assert!(cpp("// freopen(\"a\", \"r\", stdin);\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif").without_files().is_none());
    }

    #[test]
    fn only_a_line_that_does_nothing_else_is_a_wait() {
        for line in
            ["  while (getchar() != '\\n');", "while(1);", "for (;;) { sleep(1); }", "getch();"]
        {
            assert_eq!(text(&cpp(line).without_wait(1).unwrap().1).trim(), "return 0;", "{line}");
        }
        for line in ["while (1) {", "while (true)  x++;", "c = getchar();", "}"] {
            assert!(cpp(line).without_wait(1).is_none(), "{line}");
        }
    }

    #[test]
    fn a_read_beside_a_store_is_not_taken_for_the_store() {
        let lines = ["a[i][j] = 1;", "cin >> a[i];", "sum[0] += a[i];", "if (a[i] == 1) x = 2;"];
        assert_eq!(lines.map(|line| cpp(line).stores_element(1)), [true, true, false, false]);
    }

    #[test]
    fn an_exit_is_in_main_or_a_call() {
        let source = cpp("int f() { return 1; }\nint main() {\nif (x) exit(-1);\nreturn 1;\n}");
        assert_eq!(
            [1, 255, 2].map(|code| source.exit_with(code).map(|place| place.line)),
            [Some(4), Some(3), None]
        );
    }
}
