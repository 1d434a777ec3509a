//! A fork against its plain twin, the ordinary run.

use std::sync::atomic::AtomicBool;

use finalist_hunt::Mode;

use super::*;
use crate::Program;

/// The first character of the input says what to do.
const IN_C: &str = r#"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int runs, open, wait[3];
int main(void) {
    char *block;
    printf("%d %d %d %d\n", ++runs, !fopen("left", "r"), !fopen("left", "w"), !fopen("/etc/passwd", "r"));
    fflush(stdout);
    switch (getchar()) {
    case 'e': fputs("oh", stderr); return 3;
    case 's': abort();
    case 'h': for (;;) {}
    case 'w': sleep(100);
    case 'f': for (;;) puts("flood");
    case 'm': for (;;) printf("%.0s", block = memset(malloc(1 << 20), 1, 1 << 20));
    case 'k': kill(getppid(), SIGKILL);
    }
    return 0;
}"#;

const IN_PYTHON: &str = r#"
import atexit, os, sys, threading, time
from collections import deque
print(__name__, len(sys.argv), os.path.exists("left"), hasattr(os, "mark"), flush=True)
os.mark = open("left", "w")
order = input()
if order == "e": sys.exit("oh")
if order == "s": os.abort()
if order == "x": deque().pop()
if order == "w": time.sleep(100)
if order == "t": threading.Thread(target=lambda: (time.sleep(0.01), print("late"))).start()
if order == "a": atexit.register(print, "last")
if order == "o": out = open(1, "w"); out.write("never closed")
"#;

const LIMITS: Limits = Limits::new(Duration::from_secs(1), 1 << 16, 64 << 20);

fn built(name: &str, text: &str) -> (TempDir, Program, Launch) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let program = Program::new(path.as_ref(), &[], &AtomicBool::new(false)).unwrap();
    let server = program.subject.program.server(Mode::Plain).unwrap();
    (folder, program, server)
}

fn assert_alike(name: &str, text: &str, orders: &str) {
    let ((_folder, program, server), forks) = (built(name, text), Forks::default());
    for order in orders.chars().map(|order| format!("{order}\n")) {
        let forked = forks.run(&server, order.as_bytes(), LIMITS, &|| false).unwrap().unwrap();
        let plain = program.run(order.as_bytes(), LIMITS, &AtomicBool::new(false)).unwrap();
        let last_words =
            |run: &Run| String::from_utf8_lossy(&run.stderr).lines().last().map(String::from);
        assert_eq!(
            (forked.death, last_words(&forked)),
            (plain.death, last_words(&plain)),
            "{order}"
        );
        assert!(forked.stdout == plain.stdout && !plain.stdout.is_empty(), "{order}{forked:?}");
    }
}

#[test]
fn a_fork_is_as_fresh_bounded_and_confined_as_an_ordinary_run() {
    assert_alike("a.c", IN_C, "..eshwfm.");
}

#[test]
#[ignore = "needs Python"]
fn so_is_one_of_a_python_program() {
    assert_alike("a.py", IN_PYTHON, "..esxwtao.");
}

#[test]
fn a_program_that_ends_its_server_gets_no_more_forks() {
    let ((_folder, _program, server), forks) = (built("a.c", IN_C), Forks::default());
    let is_served = |order: &[u8]| forks.run(&server, order, LIMITS, &|| false).unwrap().is_some();
    assert_eq!([b".", b"k", b"."].map(|order| is_served(order)), [true, false, false]);
}

#[test]
fn a_program_that_poses_as_the_server_cannot_have_another_process_ended() {
    let mut other = std::process::Command::new("sleep").arg("100").spawn().unwrap();
    let text = format!(
        "#include <unistd.h>
        __attribute__((constructor(101))) void pose(void) {{
            int lies[] = {{0, {}, 0}};
            if (write(0, lies, sizeof lies) > 0) sleep(100);
        }}
        int main(void) {{ return 0; }}",
        other.id()
    );
    let (_folder, _program, server) = built("a.c", &text);
    assert!(Forks::default().run(&server, b"", LIMITS, &|| false).unwrap().is_none());
    assert!(other.try_wait().unwrap().is_none());
    other.kill().and_then(|()| other.wait()).unwrap();
}
