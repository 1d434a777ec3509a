//! A grade depends on one submission alone, and on no fault of the machine.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

const BLOCKED_ANSWER: &str = "B\n  No Solution Possible\n";

fn can_confine() -> bool {
    finalist_harness::can_confine() || {
        let refused = class_of(&[("a.rs", "")]).run("maze grade class");
        assert!(refused.code == 2 && refused.stderr.contains("--unconfined"), "{refused}");
        false
    }
}

#[test]
fn a_build_reads_only_the_students_own_files() {
    if !can_confine() {
        return;
    }
    let folder = class_of(&[
        ("alice.rs", &right()),
        ("own/main.rs", r#"include!("a.inc");"#),
        ("own/a.inc", &right()),
    ]);
    let (alice, secret) = (folder.path("class/alice.rs"), folder.path("b.ans"));
    let folder = folder
        .with("b.ans", BLOCKED_ANSWER)
        .with("class/near.rs", r#"include!("alice.rs");"#)
        .with("class/far.rs", format!("include!({alice:?});"))
        .with(
            "class/secret.rs",
            format!("fn main() {{ compile_error!(include_str!({secret:?})) }}"),
        )
        .with("class/variable.rs", r#"fn main() { compile_error!(env!("COACHS_TOKEN")) }"#)
        .with("class/link/main.rs", r#"include!("a.inc");"#);
    symlink(&alice, folder.path("class/link/a.inc")).unwrap();
    let mut command = grading(&folder, "class --data b.in --format json --save out");
    let run = Run::of(command.env("COACHS_TOKEN", "No Solution"));
    let passed =
        columns(&rows_of(&run), "student score").into_iter().filter(|row| !row.ends_with(" 0"));
    assert_eq!(Vec::from_iter(passed), ["alice.rs 100", "own 100"]);
    for text in [run.stdout, folder.read("out/secret.rs.txt"), folder.read("out/variable.rs.txt")] {
        assert!(!text.contains("No Solution"), "{text}");
    }
}

#[test]
fn a_run_reaches_nothing_but_its_own_folder() {
    if !can_confine() {
        return;
    }
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let folder = class_of(&[]).with("b.ans", BLOCKED_ANSWER);
    let (secret, top) = (folder.path("b.ans"), folder.path(""));
    let attempts = [
        format!("read({secret:?}).is_ok()"),
        format!("read_dir({top:?}).is_ok()"),
        format!("write({:?}, []).is_ok()", folder.path("new")),
        format!(
            "set_permissions({secret:?}, std::os::unix::fs::PermissionsExt::from_mode(0)).is_ok()"
        ),
        format!("remove_file({secret:?}).is_ok()"),
        "write(std::env::current_exe().unwrap().with_extension(\"note\"), []).is_ok()".into(),
        "read_dir(\"..\").is_ok()".into(),
        format!("std::net::TcpStream::connect(\"{}\").is_ok()", tcp.local_addr().unwrap()),
        format!(
            "std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|own| own.send_to(&[1], \"{}\")).is_ok()",
            udp.local_addr().unwrap()
        ),
        "{ extern \"C\" { fn shmget(key: i32, size: usize, flags: i32) -> i32; } \
           unsafe { shmget(0, 1, 0o600) >= 0 } }"
            .into(),
        "write(\"own\", []).is_err()".into(),
    ];
    let checks = (1..)
        .zip(attempts)
        .map(|(code, attempt)| format!("if {attempt} {{ std::process::exit({code}) }}"));
    let source = right_after(&format!("use std::fs::*; {}", checks.collect::<String>()));
    let folder = folder.with("class/a.rs", &source);
    assert_eq!(columns(&rows(&folder, "--data b.in"), "score cause"), ["100 null"]);
    assert_ne!(folder.path("b.ans").metadata().unwrap().permissions().mode() & 0o777, 0);

    // A learner's own source is confined too, unless they say otherwise.
    let verdict =
        |options: &str| folder.run(&format!("maze test b.in {options} -- class/a.rs")).code;
    assert_eq!([verdict(""), verdict("--unconfined")], [0, 1]);
}

#[test]
fn a_learners_build_reads_its_own_folder_and_tells_how_to_read_more() {
    if !can_confine() {
        return;
    }
    let folder = class_of(&[("part.inc", &right()), ("a.rs", r#"include!("part.inc");"#)])
        .with("other/b.rs", r#"include!("../class/part.inc");"#);
    assert_eq!(folder.run("maze test b.in -- class/a.rs").code, 0);
    let refused = folder.run("maze test b.in -- other/b.rs");
    assert!(refused.code == 2 && refused.stderr.contains("add --unconfined"), "{refused}");
    assert_eq!(folder.run("maze test b.in --unconfined -- other/b.rs").code, 0);
}

#[test]
fn a_class_among_the_tools_is_refused() {
    if !can_confine() {
        return;
    }
    let folder = class_of(&[("a.rs", &right())]);
    let run = Run::of(grading(&folder, "class --data b.in").env("CPATH", folder.path("class")));
    assert!(run.code == 2 && run.stderr.contains("any program could read"), "{run}");
}

#[test]
fn files_are_capped_like_output() {
    let one =
        r#"let mut log = std::fs::File::create("log")?; loop { log.write_all(&[0; 1 << 16])? }"#;
    let many = r#"for n in 0.. { std::fs::write(format!("{n}"), [0; 1 << 16])? }"#;
    let folder =
        class_of(&[("a.rs", &right_after(one)), ("b.rs", &right_after(many)), ("c.rs", &right())]);
    let rows = rows(&folder, "--data b.in --output-limit 1 --save out");
    assert_eq!(columns(&rows, "verdict"), ["output-flood", "output-flood", "passed"]);
    assert!(folder.read("out/b.rs.txt").contains("more than 1 MB to files"));
}

#[test]
fn a_fault_of_the_machine_is_no_grade() {
    let folder = class_of(&[("a.rs", &right()), ("b.c", "int main() {}")]);
    for (compiler, complaint) in [
        ("false", "cannot build even"),
        ("no-such-cc", "no-such-cc"),
        ("cc -Wl,--entry=0", "cannot run even"),
    ] {
        let run = Run::of(grading(&folder, "class --data b.in --format json").env("CC", compiler));
        assert_eq!(
            (run.code, columns(&rows_of(&run), "student score")),
            (2, vec!["a.rs 100".into()])
        );
        assert!(
            run.stderr.contains("cannot finish grading b.c") && run.stderr.contains(complaint),
            "{run}"
        );
    }
    let run =
        Run::of(grading(&folder, "class --data b.in --format json").env("TMPDIR", "/nowhere"));
    assert!(run.code == 2 && rows_of(&run).is_empty() && run.stderr.contains("/nowhere"), "{run}");
}

#[test]
#[ignore = "needs python3"]
fn a_python_module_is_not_shadowed_by_a_submission() {
    let source = format!("import queue\nqueue.Queue()\n{}", sample("learners/right/maze/dicts.py"));
    let folder = class_of(&[
        ("li.py", &source),
        ("queue.py", &source),
        ("wu/main.py", "import own"),
        ("wu/own.py", "print(1)"),
        ("xu.py", "def f(:"),
    ]);
    let mut command = grading(&folder, ". --data ../b.in --format json --save ../out");
    let run = Run::of(command.current_dir(folder.path("class")));
    assert_eq!(
        columns(&rows_of(&run), "student verdict"),
        ["li.py passed", "queue.py passed", "wu wrong-answer", "xu.py compile-error"]
    );
    assert!(folder.read("out/xu.py.txt").contains("\"xu.py\", line 1"));
}
