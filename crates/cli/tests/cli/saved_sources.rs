//! Sources as people save and paste them. Tests that need more than Rust are ignored here, and run
//! by `.ci/run languages`.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// "迷宫", and a full-width semicolon.
const GBK_WORD: &[u8] = b"\xC3\xD4\xB9\xAC";
const GBK_SEMICOLON: &[u8] = b"\xA3\xBB";

fn right(name: &str) -> String {
    sample(&format!("learners/right/maze/{name}"))
}

fn edited(text: &str, old: &str, new: impl AsRef<[u8]>) -> Vec<u8> {
    let (before, after) = text.split_once(old).unwrap();
    [before.as_bytes(), new.as_ref(), after.as_bytes()].concat()
}

fn folder_with(name: &str, text: impl AsRef<[u8]>) -> Folder {
    Folder::new().with(name, text).with("a.in", sample("maze/demo.in"))
}

fn tested(name: &str, text: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Run {
    let folder = folder_with(name, text);
    let mut command = command(&format!("maze test a.in --no-fix --format json -- {name}"));
    Run::of(command.envs(variables.iter().copied()).current_dir(&folder.0))
}

#[track_caller]
fn assert_refused(name: &str, text: impl AsRef<[u8]>, start: &str) {
    let run = tested(name, text, &[]);
    let is_told = run.stderr.starts_with(&format!("error: {start}"));
    assert!(run.code == 2 && is_told && run.stderr.lines().count() == 1, "{run}");
}

#[track_caller]
fn assert_notes(run: &Run, code: i32, starts: &[&str]) {
    assert_eq!(run.code, code, "{run}");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let notes = report["notes"].as_array().unwrap().iter().map(|note| note.as_str().unwrap());
    // MinGW has none.
    let notes: Vec<_> = notes.filter(|note| cfg!(unix) || !note.contains("sanitizers")).collect();
    let fits = notes.iter().zip(starts).all(|(note, start)| note.starts_with(start));
    assert!(fits && notes.len() == starts.len(), "{notes:#?}");
}

/// What can happen to a source in any language. Its second line is indented, and has `1, 2`.
fn assert_each_accident_is_named(name: &str, text: &str) {
    let numbered = (1..).zip(text.lines()).map(|(number, line)| format!("{number:2} {line}\n"));
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (text, start) in [
        (format!("```\n{text}```\n").into(), "Line 1: This is a Markdown fence"),
        (numbered.collect::<String>().into(), "Line 1: From here on, the line numbers"),
        (edited(text, "\n ", "\n\u{a0}"), "Line 2: What looks like a blank is U+00A0"),
        (edited(text, "1, 2", "1，2"), "Line 2: The Chinese or full-width `，` is not code"),
        (utf_16, "The source is saved as UTF-16"),
    ] {
        assert_refused(name, text, start);
    }
}

#[test]
fn rust() {
    let text = "fn main() {\n    print!(\"{}，{}\", 1, 2); // ；\n}\n";
    assert_each_accident_is_named("a.rs", text);
    assert_refused("a.rs", edited(text, "main", "mian"), "The source has no `main`");
    let run = tested("a.rs", edited(text, "1, 2", "1, oops"), &[]);
    assert!(run.stderr.contains("`oops`") && !run.stderr.contains("full-width"), "{run}");
}

#[test]
fn a_class_and_a_chinese_reader_get_the_same_sentence() {
    let folder = folder_with("class/a.rs", "fn main() {\n    f()；\n}");
    let run = folder.run("maze grade class --data a.in --unconfined --format json");
    assert!(run.stdout.contains(r#""cause":"Line 2: The Chinese or full-width `；`"#), "{run}");
    let run = folder.run("maze stress --lang zh -- class/a.rs");
    assert!(run.stderr.contains("第 2 行：`；` 是中文（全角）符号，请改成英文的 `;`。"), "{run}");
}

#[test]
fn a_program_for_the_other_problem_is_told_so_unless_it_is_right() {
    let cards = r#"fn main() { println!("Case 1: Axel wins 3") }"#;
    let told = "this program is written for the other problem: use `finalist cards test`";
    assert_refused("a.rs", cards, told);
    let run = folder_with("class/a.rs", cards).run("maze grade class --data a.in --unconfined");
    assert!(run.stdout.contains("written for the other problem"), "{run}");

    let spelt_apart =
        right("layers.rs").replace("Solution Possible", r"So\x6cu\x74ion P\x6fs\x73ible");
    let mentions = format!("{spelt_apart}const OLD: &str = \"Case 1: Axel wins, Birgit loses\";");
    assert_notes(&tested("a.rs", mentions, &[]), 0, &[]);
}

#[test]
fn a_save_replaces_only_what_an_earlier_one_wrote() {
    let folder = folder_with("class/a.rs", "fn main() {}").with("out/notes.txt", "mine");
    for (arguments, own) in [
        ("maze test a.in --save out -- class/a.rs", "out/failure.in"),
        ("maze grade class --data a.in --unconfined --save out", "out/a.rs.txt"),
    ] {
        let (first, again) = (folder.run(arguments), folder.run(arguments));
        assert!(first.code < 2 && again.code == first.code, "{again}");
        fs::write(folder.path(own), "mine").unwrap();
        let refused = folder.run(arguments);
        assert!(refused.code == 2 && refused.stderr.contains("--force"), "{refused}");
        assert_eq!([folder.read(own), folder.read("out/notes.txt")], ["mine"; 2]);
    }
}

#[test]
#[ignore = "needs g++"]
fn c_and_cpp() {
    let text = "#include <stdio.h> // ；\n int a[] = {1, 2};\nint main() { puts(\"，\"); }\n";
    assert_each_accident_is_named("a.c", text);
    assert_refused("a.cpp", edited(text, ";", GBK_SEMICOLON), "Line 2: The Chinese");
    assert_refused("a.cpp", edited(text, "main", "mian"), "The source has no `main`");
    assert_refused("a.c", right("contest.cpp"), "Line 1: This is C++");
}

#[test]
#[ignore = "needs g++"]
fn what_uva_would_not_compile_is_noted() {
    let noted = |new: &str, start| {
        let text = edited(&right("contest.cpp"), "int main() {", new);
        assert_notes(&tested("a.cpp", text, &[]), 0, &[start]);
    };
    noted("int next; int main() { next = 1;", "Line 62: The source builds as C++98");
    noted("auto f() { return 1; } int main() {", "Line 62: The source builds as C++17");
    noted("int main() { auto [a, b] = make_pair(1, 2);", "Line 62: This is C++17");
    let run = tested("a.c", format!("// 816\n{}", right("arrays.c")), &[]);
    assert!(run.code == 0 && run.stdout.contains("Line 1: UVa builds C as ANSI C"), "{run}");
}

/// A `CXX` that adds these `options`, in which `$here` is the folder of `tools`.
#[cfg(target_os = "linux")]
fn compiler(tools: &Folder, options: &str) -> String {
    let script = format!("here=$(dirname \"$0\"); exec g++ {options} \"$@\"");
    fs::write(tools.path("cxx"), script).unwrap();
    format!("sh {}", tools.path("cxx").display())
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn a_compiler_without_gccs_header_gets_ours() {
    let tools = Folder::new();
    let without = r#"found=$(echo '#include <bits/stdc++.h>' | g++ -x c++ -M - | grep -o '[^ ]*/bits/stdc++.h')
        all=$(echo '#include <vector>' | g++ -x c++ -M - | grep -o '[^ ]*/vector ')
        cp -RL "${found%/bits/*}" own && rm own/bits/stdc++.h && ln -s "${all%/*}" all"#;
    let mut shell = std::process::Command::new("sh");
    assert!(shell.args(["-c", without]).current_dir(&tools.0).status().unwrap().success());
    let compiler = compiler(&tools, "-nostdinc++ -isystem $here/all -isystem $here/own");
    let text = edited(&right("contest.cpp"), "<queue>", "<bits/stdc++.h>");
    let mut command = command("maze test a.in --no-fix --unconfined -- a.cpp");
    let folder = folder_with("a.cpp", text);
    let run = Run::of(command.env("CXX", compiler).current_dir(&folder.0));
    assert_eq!(run.code, 0, "{run}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn sanitizers_that_do_not_always_start_give_way_to_traps() {
    let crashing = edited(&right("contest.cpp"), "cnt = 0;", "*(volatile int *)0 = 0;");
    let unsteady = r#"#if defined(__SANITIZE_ADDRESS__)
        #include <stdio.h>
        __attribute__((constructor(100))) static void fail_the_third_start() {
            FILE *starts = fopen(STARTS, "a");
            fputc('.', starts);
            if (ftell(starts) == 3) __builtin_trap();
            fclose(starts);
        }
        #endif"#;
    let folder = folder_with("a.cpp", crashing).with("unsteady.h", unsteady);
    let compiler = compiler(&folder, r#"-include $here/unsteady.h -DSTARTS=\"$here/starts\""#);
    for (limit, compiler) in [("ulimit -v 4194304", "g++"), (":", &compiler)] {
        let mut shell = std::process::Command::new("sh");
        let script =
            format!("{limit}; \"$0\" maze test a.in --no-fix --unconfined --format json -- a.cpp");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_finalist")]).env("CXX", compiler);
        let run = Run::of(shell.current_dir(&folder.0));
        assert_notes(&run, 1, &["The sanitizers do not always start"]);
        assert!(run.stdout.contains(r#""line":66"#), "{run}");
    }
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let text = "def main():\n    print(\"，\", 1, 2)  # ；\nmain()\n";
    assert_each_accident_is_named("a.py", text);
    assert_refused("a.py", edited(text, "；", GBK_WORD), "Line 2: This is saved in GBK");
    let declared = format!("# coding: utf-8\n{text}");
    assert_refused("a.py", edited(&declared, "，", GBK_WORD), "Line 3: This is saved in GBK");
    let named = edited(&format!("# coding: gbk\n{}", text.replace('，', "")), "；", GBK_WORD);
    assert_notes(&tested("a.py", named, &[]), 1, &[]);

    let newer = edited(text, "\"，", "f\"");
    assert_notes(&tested("a.py", newer, &[]), 1, &["Line 2: UVa has Python 3.5"]);
    let uncalled = edited(text, "\nmain()", "");
    assert_notes(&tested("a.py", uncalled, &[]), 1, &["Line 1: This function is defined, but"]);
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let text = "class Main {\n int[] a = {1, 2}; // ；\npublic static void main(String[] b) {} }\n";
    assert_each_accident_is_named("Main.java", text);
    assert_refused("Main.java", edited(text, "main", "mian"), "The source has no `main`");

    let newer = right("Main.java").replace("Main", "Maze");
    let newer = format!("package uva;\n{newer}class A {{ void f() {{ var a = 1; }} }}");
    let last = format!("Line {}: UVa has Java 8", newer.lines().count());
    let run = tested("Maze.java", newer, &[]);
    assert_notes(&run, 0, &[&last, "Line 1: UVa cannot run a class", "Line "]);
    assert!(run.stdout.contains("UVa runs the class `Main`"), "{run}");

    let chinese =
        [("JAVA_TOOL_OPTIONS", "-Duser.language=zh -Duser.country=CN -Dfile.encoding=GBK")];
    let run = tested("Main.java", edited(text, "2", "迷宫"), &chinese);
    assert!(run.stderr.contains("cannot find symbol") && run.stderr.contains("迷宫"), "{run}");
}
