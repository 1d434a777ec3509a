//! The search for a fix. It needs more than Rust, so these are run by `.ci/run languages`.

use std::process::Command;

use serde_json::Value;

use crate::support::*;

/// So long that a slow machine finds what a fast one does.
const PATIENTLY: &str = "--fix-time 200";

/// A right maze program with these edits.
fn edited(name: &str, edits: &[(&str, &str)]) -> Folder {
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replacen(old, new, 1)
    };
    Folder::new()
        .with(name, edits.iter().fold(sample(&format!("learners/right/maze/{name}")), edit))
}

fn report(folder: &Folder, words: &str) -> Value {
    let run = folder.run(&words.replace(" -- ", &format!(" {PATIENTLY} --format json -- ")));
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"))
}

fn added_lines(report: &Value) -> Vec<&str> {
    let diff = report["fix"]["diff"].as_str().unwrap_or_else(|| panic!("{report:#}"));
    diff.lines().skip(2).filter_map(|line| Some(line.strip_prefix('+')?.trim())).collect()
}

/// Without the counts, which depend on the machine's speed.
fn steady(run: &Run) -> String {
    let counts = regex_lite::Regex::new(r"(passes|on|of) \d+|\d\.\d\d s").unwrap();
    let fix =
        run.stdout.find("  Fix").or(run.stdout.find("  修改")).unwrap_or_else(|| panic!("{run}"));
    let text = counts.replace_all(&run.stdout[fix..], "$1 N");
    format!("{}\n{}", Vec::from_iter(text.lines().map(str::trim_end)).join("\n"), run.stderr)
}

#[test]
#[ignore = "needs g++"]
fn two_faults_and_a_file_are_mended_in_the_files_own_encoding() {
    let opens = ("int main() {", "int main() {\n\tfreopen(\"in.txt\", \"r\", stdin); // ~~");
    let folder =
        edited("contest.cpp", &[("cnt % 10", "cnt % 9"), ("(u + t) & 3", "(u - t) & 3"), opens]);
    let in_gbk = |text: String| {
        let text = text.replace('\n', "\r\n").replacen("#include", "// ~~\r\n#include", 1);
        Vec::from_iter(text.split("~~").map(str::as_bytes)).join(&b"\xC3\xD4"[..])
    };
    let wrong = in_gbk(folder.read("contest.cpp"));
    let folder = folder.with("contest.cpp", &wrong);
    let report = report(&folder, "maze stress --seed 1 --save out -- contest.cpp");
    assert_eq!(report["fix"]["whole"], true, "{report:#}");

    let read = |name| std::fs::read(folder.path(name)).unwrap();
    assert_eq!(read("contest.cpp"), wrong);
    assert_eq!(read("out/fixed/contest.cpp"), in_gbk(sample("learners/right/maze/contest.cpp")));
    let mut patch = Command::new("patch");
    assert!(
        patch
            .args(["--binary", "-i", "out/fix.diff"])
            .current_dir(&folder.0)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(read("contest.cpp"), read("out/fixed/contest.cpp"));
}

#[test]
#[ignore = "needs g++"]
fn a_fix_is_shown_after_the_report_and_says_where() {
    let folder = edited("contest.cpp", &[("(u + t) & 3", "(u - t) & 3")]);
    let run = folder.run(&format!("maze stress --seed 1 {PATIENTLY} --save out -- contest.cpp"));
    assert_snapshot!(steady(&run), @r"
      Fix    With this change, the program passes N mazes of every kind.
               - 53 | int d = (u - t) & 3, v = ((u >> 2) + mv[d]) * 4 + d;
                  + | int d = (u + t) & 3, v = ((u >> 2) + mv[d]) * 4 + d;

    To repeat this run:
        finalist maze stress --seed 1 --fix-time 200 -- contest.cpp

    After you mend it, run:
        finalist maze test out --fix-time 200 -- contest.cpp
    saved failure.in, with .ans and .got, in out
    saved the fix there too, as fix.diff and fixed/contest.cpp
    ");
    let report = report(&folder, "maze test out -- contest.cpp");
    assert_eq!(
        (&report["findings"][0]["line"], &report["fix"]["whole"]),
        (&53.into(), &true.into())
    );
    assert!(!folder.run("maze test out --no-fix -- contest.cpp").stdout.contains("Fix"));
}

#[test]
#[ignore = "needs g++"]
fn a_fault_that_shows_only_once_another_is_mended_is_mended_too() {
    let edits = [("\"FL?R\"", "\"FR?L\""), ("    memset(g, 0, sizeof g);\n", "")];
    let report =
        report(&edited("contest.cpp", &edits), "maze stress --seed 978569726 -- contest.cpp");
    assert_eq!(report["fix"]["whole"], true, "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_fix_may_make_a_search_far_longer() {
    let few_moves = sample("learners/right/cards/copying.cpp").replace("k >= 0", "k > 0");
    let report = report(&Folder::new().with("a.cpp", few_moves), "cards stress --seed 1 -- a.cpp");
    assert_eq!(added_lines(&report), ["for (int k = holding; k >= 0; k--) {"]);
}

#[test]
#[ignore = "needs gcc and Python"]
fn no_fix_leaves_a_variable_unset() {
    let program = "#include <stdio.h>\n#define LIMIT 5\nint main(void) {\nint n, x, c = 0;\nscanf(\"%d\", &n);\n\
        for (int i = 0; i < n; i++) {\nscanf(\"%d\", &x);\nif (x < LIMIT) c++;\n}\nprintf(\"%d\\n\", c);\n}\n";
    let generator = "from random import *\nn = randint(1, 9)\nprint(n)\nprint(*[randint(1, 40) for _ in range(n)])";
    let folder = Folder::new()
        .with("my.c", program)
        .with("gen.py", generator)
        .with("brute.py", "print(input())");
    let run = folder.run("stress --gen gen.py --reference brute.py --seed 1 -- my.c");
    assert!(run.stdout.contains("Wrong answer") && !run.stdout.contains("\"%d\", &c"), "{run}");
}

#[test]
#[ignore = "needs gcc and Python"]
fn no_fix_brings_a_bad_index_to_another_line() {
    // To count one more gives the right answer, but only by a read past the end.
    let program = "#include <stdio.h>\nint a[3], b[3];\nint main(void) {\nint n;\nscanf(\"%d\", &n);\nint count = n;\n\
        int sum = 0;\nfor (int i = 0; i != count; i++)\nsum += 1 + 0 * a[i];\nprintf(\"%d\\n\", sum);\n}\n";
    let folder = Folder::new().with("my.c", program).with("brute.py", "print(int(input()) + 1)");
    let folder = folder.with("gen.py", "from random import *\nprint(randint(1, 3))");
    let report = report(&folder, "stress --gen gen.py --reference brute.py --seed 1 -- my.c");
    assert!(matches!(added_lines(&report)[..], [only] if only.contains("sum")), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_pool_that_is_never_emptied_is_not_mended_by_a_larger_one() {
    let pool = (
        "char s[99], nm[99];",
        "char s[99], nm[99]; const int MOST = 2005; volatile int pool[MOST]; int used;",
    );
    let taken = ("char *p = s + 1; *p; p++", "char *p = s + 1; *p; pool[used++] = *p++");
    let report =
        report(&edited("contest.cpp", &[pool, taken]), "maze stress --seed 1 -- contest.cpp");
    let is_enlarged =
        report["fix"]["whole"] == true && !added_lines(&report).contains(&"used = 0;");
    assert!(report["verdict"] == "crash" && !is_enlarged, "{report:#}");
}

#[test]
#[ignore = "needs gcc and Python"]
fn no_partial_fix_helps_by_a_bad_index() {
    // One more turn of the loop mends all but the answer to 50, and reads past the end.
    let program = "#include <stdio.h>\nvolatile int a[1];\nint main(void) {\nint n;\nscanf(\"%d\", &n);\n\
        for (int i = 0; i < 1; i++)\nn = n * n % 97 + a[i];\nprintf(\"%d\\n\", n);\n}\n";
    let brute = "n = int(input())\nprint(n ** 4 % 97 if n != 50 else 12345)";
    let folder = Folder::new().with("my.c", program).with("brute.py", brute);
    let folder = folder.with("gen.py", "from random import *\nprint(randint(2, 60))");
    let report = report(&folder, "stress --gen gen.py --reference brute.py --seed 1 -- my.c");
    assert!(
        report["verdict"] != "passed" && !report["fix"].to_string().contains("+for"),
        "{report:#}"
    );
}

/// It is to print the largest of three numbers.
fn largest() -> Folder {
    let generator = "from random import *\nprint(*[randint(-9, 9) for _ in range(3)])";
    Folder::new()
        .with("gen.py", generator)
        .with("brute.py", "print(max(map(int, input().split())))")
}

#[test]
#[ignore = "needs gcc, Python and Java"]
fn each_language_is_mended_on_any_problem() {
    let in_c = "#include <stdio.h>\nint main(void) {\nint a, b, c;\nfreopen(\"x.in\", \"r\", stdin);\n\
        scanf(\"%d%d%d\", &a, &b, &c);\nif (b > a) a = b;\nif (c > a) a = b;\nprintf(\"%d\\n\", a);\n}\n";
    let in_python = "a, b, c = map(int, input().split())\nif b < a:\n    a = b\nprint(max(a, c))\n";
    let in_java = "public class Main { public static void main(String[] words) {\n\
        java.util.Scanner in = new java.util.Scanner(System.in);\nint most = in.nextInt();\n\
        for (int i = 0; i < 1; i++) most = Math.max(most, in.nextInt());\nSystem.out.println(most);\n} }\n";
    for (name, text, expected) in [
        ("my.c", in_c, "a = c;"),
        ("my.py", in_python, "if b >"),
        ("Main.java", in_java, "for (int i = 0; i <"),
    ] {
        let words = format!("stress --gen gen.py --reference brute.py --seed 1 -- {name}");
        let report = report(&largest().with(name, text), &words);
        assert_eq!(report["fix"]["whole"], true, "{report:#}");
        assert!(
            matches!(added_lines(&report)[..], [only] if only.contains(expected)),
            "{report:#}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn what_a_fix_does_not_prove_is_said() {
    let wrong = "a, b, c = map(int, input().split())\nprint('Largest:', max(a, b))\n";
    let folder =
        largest().with("class/my.py", wrong).with("t/1.in", "1 2 3").with("t/1.ans", "Largest: 3");
    let folder = folder.with("named.py", "print('largest:', max(map(int, input().split())))");
    let runs = [
        format!("test t {PATIENTLY} -- class/my.py"),
        format!("test t {PATIENTLY} --lang zh -- class/my.py"),
        format!("stress --gen gen.py --reference named.py --seed 1 {PATIENTLY} -- class/my.py"),
    ];
    let told = runs.map(|words| steady(&folder.run(&words)));
    assert!(
        told[2].contains("only part of a fix") && told[2].contains("It still fails"),
        "{}",
        told[2]
    );
    assert!(
        told[0].contains("makes your one test pass, which does not prove it right"),
        "{}",
        told[0]
    );
    assert!(told[1].contains("不能证明它是对的"), "{}", told[1]);

    let folder = folder.with("out/fixed/my.py", wrong).with("class/hints.py", "print('dunno')");
    folder.run("test t --save out --force -- out/fixed/my.py");
    assert_eq!(folder.read("out/fixed/my.py"), wrong);
    assert_ne!(folder.read("out/fixed-again/my.py"), wrong);

    for (option, has_fix) in [("", false), ("--fix", true)] {
        folder.run(&format!("grade class --data t --unconfined --save out {option}"));
        assert_eq!(folder.read("out/my.py.txt").contains("Fix"), has_fix);
        assert!(!folder.read("out/hints.py.txt").contains("Largest"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fix_is_not_whole_while_a_slow_failure_of_the_report_is_left() {
    let program = "import time\nn = int(input())\nif n == 3:\n    time.sleep(0.5)\n    n = n / (n - n) / 0\nprint(n + n)\n";
    let folder = Folder::new().with("my.py", program).with("brute.py", "print(int(input()) ** 2)");
    let folder = folder.with(
        "gen.py",
        "import sys\nseed = int(sys.argv[1])\nprint(seed if seed < 9 else 9 + seed % 50)",
    );
    let report = report(&folder, "stress --gen gen.py --reference brute.py --seed 1 -- my.py");
    assert_eq!(report["findings"].as_array().unwrap().len(), 2, "{report:#}");
    assert_ne!(report["fix"]["whole"], true, "{report:#}");
}
