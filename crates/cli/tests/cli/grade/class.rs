//! A class as it really arrives.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

const BROKEN: &str = "fn main() { oops }";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_student_in_a_zip_gets_one_row() {
    let right = right();
    let inner =
        zip(&[("../../project/a.rs", BROKEN.as_bytes()), ("project/b.rs", right.as_bytes())]);
    let class = zip(&[
        ("week 3/李四.zip", &inner),
        ("week 3/王五.zip", b"PK\x03\x04 cut short"),
        ("week 3/赵六/报告.docx", b""),
        ("week 3/赵六/.vscode/tasks.py", b"pass"),
        ("week 3/张三.rs", right.as_bytes()),
        ("__MACOSX/week 3/._张三.rs", b""),
    ]);
    let folder = Folder::new()
        .with("class.zip", class)
        .with("data.zip", zip(&[("1.in", BLOCKED.as_bytes())]));
    let run = grade(&folder, "class.zip --data data.zip --format json --save out");
    let rows = rows_of(&run);
    assert_eq!(
        columns(&rows, "student submission programs verdict"),
        [
            "张三.rs 张三.rs 1 passed",
            "李四.zip 李四.zip/project/b.rs 2 passed",
            "王五.zip 王五.zip 0 not-run",
            "赵六 赵六 0 not-run"
        ]
    );
    assert!(rows[2]["cause"].as_str().unwrap().contains("cannot be unpacked"), "{run}");
    assert_eq!(rows[3]["cause"], "no source among 报告.docx");
    assert!(run.stderr.contains("week 3") && run.stderr.contains("taken for one student"), "{run}");
    assert!(folder.read("out/李四.zip/project/b.rs.txt").contains("best of your 2 programs"));
    assert!(folder.read("out/赵六.txt").contains("Nothing could be built"));
}

#[test]
fn a_source_in_utf16_is_read_and_another_archive_is_named() {
    let utf16 = format!("\u{feff}// 迷宫\n{}", right());
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    let folder = class_of(&[("wu.rar", "Rar!")]).with("class/li.rs", utf16);
    assert_eq!(
        columns(&rows(&folder, "--data b.in"), "verdict cause"),
        ["passed null", "not-run wu.rar: only zips can be read, so unpack it first"]
    );
}

#[test]
#[ignore = "needs javac"]
fn an_eclipse_project_may_have_a_package_and_several_classes() {
    let main = sample("learners/right/maze/Main.java").replace("\"ESWN\"", "Compass.POINTS");
    let helper =
        b"package hw; // \xc3\xd4\xb9\xac\nclass Compass { static String POINTS = \"ESWN\"; }";
    let folder = class_of(&[
        ("li/src/module-info.java", "module hw {}"),
        ("li/src/hw/Main.java", &format!("package hw;\n{main}")),
        ("wu.docx", ""),
    ])
    .with("class/li/src/hw/Compass.java", helper);
    assert_eq!(columns(&rows(&folder, "--data b.in")[..1], "score cause"), ["100 null"]);
}

#[test]
fn folders_that_may_be_groups_are_asked_about() {
    let folder = class_of(&[
        ("one/li.rs", BROKEN),
        ("one/wu.rs", BROKEN),
        ("two b/ma.rs", BROKEN),
        ("two b/hu.rs", BROKEN),
    ]);
    let asked = grade(&folder, "class --data b.in");
    #[cfg(unix)]
    assert_snapshot!(asked.to_string());
    assert_eq!(asked.code, 2);
    assert_eq!(columns(&rows(&folder, "--data b.in --no-groups"), "student"), ["one", "two b"]);
    assert_eq!(
        columns(&rows(&folder, "--data b.in --group one"), "student"),
        ["one/li.rs", "one/wu.rs", "two b"]
    );
    assert_eq!(grade(&folder, "class --data b.in --group three").code, 2);
}

#[test]
fn the_tests_and_the_reports_are_no_students() {
    let folder = class_of(&[("a.rs", BROKEN), ("b.rs", BROKEN), ("data/b.in", BLOCKED)]);
    for _ in 0..2 {
        let rows = rows(&folder, "--data class/data --save class/out --force");
        assert_eq!(columns(&rows, "student"), ["a.rs", "b.rs"]);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_a_student() {
    let folder = class_of(&[("a.rs", BROKEN)]).with("elsewhere/main.rs", right());
    for (target, name) in [("elsewhere", "class/li"), ("gone", "class/wu")] {
        std::os::unix::fs::symlink(folder.path(target), folder.path(name)).unwrap();
    }
    let rows = rows(&folder, "--data b.in");
    assert_eq!(
        columns(&rows, "student verdict"),
        ["a.rs compile-error", "li passed", "wu not-run"]
    );
}

#[test]
fn bad_tests_are_refused_before_anything_runs() {
    let folder = class_of(&[("a.rs", BROKEN)])
        .with("cut.zip", b"PK\x03\x04\x14\0")
        .with("bad.zip", zip(&[("x/1.in", b"A\n1 1 Q 2 2\n0\nEND\n")]))
        .with("empty/notes.txt", "");
    for (data, complaint) in
        [("cut.zip", "cannot be unpacked"), ("bad.zip", "1.in:2:5"), ("empty", "no .in file")]
    {
        let run = grade(&folder, &format!("class --data {data}"));
        assert!(run.code == 2 && run.stderr.contains(complaint), "{run}");
    }
}
