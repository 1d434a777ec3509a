//! Hunts on source files: right programs with an edit or two. Those that need more than Rust are
//! ignored here, and run by `.ci/run languages`.

use std::fs;

use serde_json::Value;

use crate::support::*;

type Edits<'a> = &'a [(&'a str, &'a str)];

fn problem(name: &str) -> &str {
    if name == "undo.c" { "cards" } else { "maze" }
}

/// A right program with these edits, of which none changes a line's number.
fn edited(name: &str, edits: Edits<'_>) -> Folder {
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replacen(old, new, 1)
    };
    Folder::new().with(
        name,
        edits.iter().fold(sample(&format!("learners/right/{}/{name}", problem(name))), edit),
    )
}

fn report(folder: &Folder, name: &str, seconds: u32, variables: Edits<'_>) -> Value {
    let mut command = command(&format!(
        "{} stress --seed 1 --time {seconds} --no-fix --format json -- {name}",
        problem(name)
    ));
    let run = Run::of(command.envs(variables.iter().copied()).current_dir(&folder.0));
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"))
}

/// Each finding as its line, its mistakes and the start of what is said of the line.
fn summary(report: &Value) -> String {
    let finding = |finding: &Value| {
        let ids = finding["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|id| format!("[{}] ", id.as_str().unwrap()));
        format!(
            "{} {}{}",
            finding["line"],
            ids.collect::<String>(),
            finding["where"].as_str().unwrap_or_default()
        )
    };
    report["findings"].as_array().unwrap().iter().map(finding).collect::<Vec<_>>().join("\n")
}

fn assert_findings(name: &str, variables: Edits<'_>, cases: &[(Edits<'_>, &[&str])]) {
    for (edits, starts) in cases {
        // With no deadline to speak of, a slow machine finds what a fast one does.
        let report = report(&edited(name, edits), name, 100, variables);
        let summary = summary(&report);
        let fits = summary.lines().count() == starts.len()
            && summary.lines().zip(*starts).all(|(line, start)| line.starts_with(start));
        assert!(fits, "{edits:?}\n{summary}\n{report:#}");
    }
}

#[test]
fn a_source_file_is_built_or_its_first_errors_are_shown() {
    let errors: String =
        (0..40).map(|number| format!("fn f{number}() {{ oops{number} }}\n")).collect();
    let folder =
        Folder::new().with("-quiet.rs", "fn main() {}").with("broken.rs", errors + "fn main() {}");
    assert!(folder.run("maze stress -- -quiet.rs").stdout.contains("prints nothing at all"));
    let run = folder.run("maze stress -- broken.rs");
    assert!(
        run.code == 2 && run.stderr.contains("`oops0`") && run.stderr.lines().count() < 30,
        "{run}"
    );
}

#[test]
fn what_follows_a_source_is_taken_as_meant_or_warned_of() {
    let folder = Folder::new().with("a.rs", "fn main() {}").with("b.rs", "");
    let run = folder.run("maze stress --seed 1 a.rs --save found");
    assert!(run.stdout.ends_with("finalist maze test found -- a.rs\n"), "{run}");
    let run = folder.run("maze stress -- a.rs b.rs --save other");
    assert!(
        run.stderr.contains("only `a.rs` is built")
            && run.stderr.contains("`--save` goes to your program"),
        "{run}"
    );
}

#[test]
fn a_source_cannot_overwrite_a_file_by_its_name() {
    let source = r#"fn main() { std::fs::write("out.txt", "lost").unwrap() }"#;
    let folder = Folder::new().with("a.rs", source).with("out.txt", "mine");
    assert_eq!(folder.run("maze stress -- a.rs").code, 1);
    assert_eq!(fs::read_to_string(folder.0.path().join("out.txt")).unwrap(), "mine");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "a stuck Rust program gives its stack on Linux")]
fn rust() {
    assert_findings(
        "layers.rs",
        &[],
        &[
            (&[("(heading + quarters) % 4", "heading + quarters")], &["15 This uses an index"]),
            (
                &[
                    ("if wider.is_empty()", "if false"),
                    (
                        "layers.push(std::mem::replace(&mut layer, wider))",
                        "layers.truncate(400); layers.push(std::mem::replace(&mut layer, wider))",
                    ),
                ],
                &["54 The program never leaves"],
            ),
            (
                &[("No Solution Possible", "No Solution Possible!")],
                &["93 [misspelt-output] This prints"],
            ),
        ],
    );
}

#[test]
fn a_habit_is_mended_in_a_copy_so_that_the_next_fault_shows() {
    let edits = [
        ("io::stdin()", r#"std::fs::File::open("in.txt")?"#),
        ("('R', 1), ('L', 3)", "('R', 3), ('L', 1)"),
    ];
    let folder = edited("layers.rs", &edits);
    let (before, report) = (folder.read("layers.rs"), report(&folder, "layers.rs", 100, &[]));
    assert_eq!(summary(&report), "83 [uses-files] This opens a file.\nnull [left-right-swapped] ");
    assert_eq!(report["findings"][1]["stepped_past"], true);
    assert_eq!(folder.read("layers.rs"), before);
}

const MAIN: &str = "int main() {";

#[test]
#[ignore = "needs g++"]
fn cpp_crashes_hangs_and_undefined_behaviour() {
    assert_findings(
        "contest.cpp",
        &[],
        &[
            (
                &[("if (pre[u] == u) put(S);", "if (pre[u] == -u) put(S);")],
                &["24 This call repeats"],
            ),
            (
                &[("if (pre[v] >= 0) continue;", "if (pre[v] >= 0) { q.push(v); continue; }")],
                &["48 The program never leaves"],
            ),
            (&[("if (u < 0) printf", "if (u = -1) printf")], &["67 This condition assigns"]),
            (
                &[("char s[99], nm[99];", "char s[99], nm[20];"), ("\"%98s\", nm", "\"%20s\", nm")],
                &["30 This writes outside an array (beyond `nm`)"],
            ),
            (
                &[("void put(int p)", "int put(int p)"), ("\"FL?R\"", "\"FR?L\"")],
                &["16 This function ends without", "null [left-right-swapped]"],
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn memory_is_told_as_what_it_is() {
    let local = "int main() { volatile int a[5000005]; a[cnt] = 1;";
    let heap = "int main() { memset(lots, 1, sizeof lots); cnt = lots[cnt] - 1;";
    assert_findings(
        "contest.cpp",
        &[],
        &[
            (&[(MAIN, local)], &["62 The local variables of this function do not fit"]),
            (
                &[(MAIN, heap), ("char s[99],", "char lots[1500 << 20], s[99],")],
                &["62 The memory runs out"],
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn a_warning_about_a_line_that_never_runs_leads_no_finding() {
    let unused = "int unused(int u) { if (u = 0) return 1; return 2; } int main() {";
    let edits = [(MAIN, unused), ("\"FL?R\"", "\"FR?L\"")];
    assert_findings("contest.cpp", &[], &[(&edits, &["null [left-right-swapped]"])]);
}

#[test]
#[ignore = "needs g++"]
fn what_one_mend_takes_away_is_one_finding_and_the_hunt_goes_on() {
    let goal_test = ("if (u >> 2 == G)", "int at = u >> 2; if (at = G)");
    let report = report(&edited("contest.cpp", &[goal_test]), "contest.cpp", 100, &[]);
    let told = summary(&report);
    assert!(told.starts_with("50 This condition assigns") && told.lines().count() == 1, "{told}");
    assert!(told.ends_with("this failure goes away."), "{told}");
    let swapped = ("\"FL?R\"", "\"FR?L\"");
    let both = ["50 This condition assigns", "null [left-right-swapped]"];
    assert_findings("contest.cpp", &[], &[(&[goal_test, swapped], &both)]);
}

#[test]
#[ignore = "needs g++"]
fn a_missing_return_is_not_blamed_for_a_crash_that_outlives_its_mend() {
    let crash =
        "int boom(int u) { if (u < 0) *(volatile int *)0 = 1; else return 0; } int main() {";
    let edits = [(MAIN, crash), ("if (u < 0) printf", "if (u < 0) boom(u), printf")];
    assert_findings("contest.cpp", &[], &[(&edits, &["62 This uses a null"])]);
}

#[test]
#[ignore = "needs g++"]
fn our_own_mend_is_not_reported_as_a_second_fault() {
    for (edit, start) in [
        (("return true;", ""), "28 This function ends without"),
        (
            ("if (u >> 2 == G)", "int at = u >> 2; if (u >= 0 && (at = G))"),
            "50 This condition assigns",
        ),
    ] {
        assert_findings("contest.cpp", &[], &[(&[edit], &[start])]);
    }
    assert_findings(
        "undo.c",
        &[],
        &[(&[("    return alpha;\n}", "\n}")], &["71 This function can end"])],
    );
}

#[test]
#[ignore = "needs g++"]
fn a_local_array_that_is_never_set_is_found_without_a_warning() {
    let soiled = "__attribute__((noinline)) void soil() { volatile int z[64]; for (int i = 0; i < 64; i++) z[i] = 1; } \
        __attribute__((noinline)) int lost(int at) { volatile int a[64]; a[at / 2] = 0; return a[at]; } int main() {";
    let edits =
        [(MAIN, soiled), ("if (u < 0) printf", "soil(); if (u < 0 || lost(30 + (u < -5))) printf")];
    assert_findings("contest.cpp", &[], &[(&edits, &["62 `a` gets no first value"])]);
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_stops_at_end_in_small_letters_fails() {
    let folder = edited("contest.cpp", &[("strcmp(nm", "strcasecmp(nm")]);
    let report = report(&folder, "contest.cpp", 100, &[]);
    assert!(report["input"].as_str().is_some_and(|it| it.starts_with("end\n")), "{report:#}");
    assert!(report["findings"][0]["when"].to_string().contains("small letters"), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_read_is_not_told_as_a_write() {
    let read = "int near[4], far[9]; int main() { far[1] = near[(cnt - 1) % 4]; if (far[1] == 77) return 1;";
    let report = report(&edited("contest.cpp", &[(MAIN, read)]), "contest.cpp", 3, &[]);
    assert_eq!(report["verdict"], "passed", "{report:#}");
    assert!(report["notes"][0].as_str().unwrap().contains("index -1"), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_bad_write_is_not_called_hidden_on_an_input_that_crashes() {
    // The write does harm only on the input that it is shrunk to.
    let spoilt = "puts(nm); static volatile int room[4]; if (G == 0x77) room[G / 28] = 1; \
        if (G == 0x77 && !nm[1] && count(g, g + 1024, 0) == 1024) abort();";
    let folder = edited("contest.cpp", &[("<queue>", "<bits/stdc++.h>"), ("puts(nm);", spoilt)]);
    let report = report(&folder, "contest.cpp", 5, &[]);
    assert!(report["message"].to_string().contains("ended by signal"), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_route_that_is_too_long_says_how() {
    let lowest = "if (u >> 2 == G && (!cnt || (u & 3) < (cnt & 3))) cnt = u;";
    let stack = [("<queue>", "<stack>"), ("queue<int>", "stack<int>"), ("; q.pop())", ";)")];
    let by_heading =
        [("queue<int> q;", "queue<int> q; cnt = 0;"), ("return -1;", "return cnt ? cnt : -1;")];
    for (edits, last, words) in [
        (&stack[..], ("u = q.front();", "u = q.top(); q.pop();"), "depth-first"),
        (&by_heading, ("if (u >> 2 == G) return u;", lowest), "another heading"),
    ] {
        let report =
            report(&edited("contest.cpp", &[edits, &[last]].concat()), "contest.cpp", 100, &[]);
        assert!(report["findings"][0]["when"].to_string().contains(words), "{report:#}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_first_step_that_goes_astray_is_not_said_to_obey_a_sign() {
    let folder = Folder::new().with("my.cpp", sample("learners/messy/maze/17.cpp"));
    let report = report(&folder, "my.cpp", 100, &[]);
    assert_eq!(report["findings"][1]["mistakes"], serde_json::json!([]), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn a_hidden_write_is_not_placed_at_a_read_before_it() {
    let read =
        ("puts(nm);", "puts(nm); static volatile int a[9][4], b[9][4]; cnt = a[1][G % 2 + 4];");
    let write = ("cnt = 0;", "cnt = 0; b[1][G % 2 + 3] = 1;");
    let report = report(&edited("contest.cpp", &[read, write]), "contest.cpp", 5, &[]);
    assert_eq!(summary(&report).split(' ').next(), Some("66"), "{report:#}");
    assert_eq!(report["notes"], serde_json::json!([]), "{report:#}");
}

#[test]
#[ignore = "needs g++"]
fn streams_that_are_mixed_are_named() {
    let parted = (MAIN, "int main() { ios::sync_with_stdio(false);");
    let named = ("puts(nm);", "cout << nm << '\\n';");
    let header = ("<queue>", "<bits/stdc++.h>");
    assert_findings("contest.cpp", &[], &[(&[header, parted, named], &["62 [mixed-streams]"])]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_habits_are_stepped_past() {
    let trace = r#"printf("(%d,%d)\n", u >> 6, u >> 2 & 15); if (u >> 2 == G)"#;
    let files = r#"int main() { freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);"#;
    assert_findings(
        "contest.cpp",
        &[],
        &[
            (
                &[(MAIN, files), ("\"FL?R\"", "\"FR?L\"")],
                &["62 [uses-files]", "null [left-right-swapped]"],
            ),
            (
                &[("puts(\"\");\n    }\n", "puts(\"\"); }\n    while (getchar() != 'q');\n")],
                &["70 [waits-for-key]"],
            ),
            (&[("if (u >> 2 == G)", trace)], &["50 [extra-output]"]),
            (
                &[
                    ("puts(\"\");\n    }\n", "puts(\"\"); }\n    return 1;\n"),
                    ("\"FL?R\"", "\"FR?L\""),
                ],
                &["70 [exit-code]", "null [left-right-swapped]"],
            ),
            (
                &[
                    (MAIN, r#"int main() { printf("Enter the mazes: ");"#),
                    ("cnt = 0;", r#"cnt = 0; printf("u=%d\n", u);"#),
                ],
                &["62 [prompt-printed]", "66 [extra-output]"],
            ),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn what_a_judge_builds_and_lets_pass_is_not_accused() {
    let old = "int size; int main() { if (size) gets(s); size = -1 << cnt; int *lost = new int[2]; __builtin_free(new int); lost = 0;";
    let wide_format = ("nm[99]", "nm[21]");
    for (name, edits) in
        [("contest.cpp", &[(MAIN, old), wide_format][..]), ("modern.cpp", &[]), ("arrays.c", &[])]
    {
        let report = report(&edited(name, edits), name, 3, &[]);
        assert_eq!(report["verdict"], "passed", "{report:#}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn without_sanitizers_a_line_is_still_found() {
    let script = "case \"$*\" in *address*) exit 1;; esac; exec g++ \"$@\"";
    let tools = Folder::new().with("cxx", script);
    let compiler = format!("sh {}", tools.0.path().join("cxx").display());
    let variables = [("CXX", compiler.as_str())];
    assert_findings(
        "contest.cpp",
        &variables,
        &[
            (
                &[("if (pre[v] >= 0) continue;", "if (pre[v] >= 0) { q.push(v); continue; }")],
                &["48 The program never leaves"],
            ),
            (
                &[("if (u < 0) printf", "if (u < 0) *(volatile int *)0 = printf")],
                &["67 This uses memory"],
            ),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn python() {
    assert_findings(
        "dicts.py",
        &[],
        &[
            (&[("signs.get(state, \"\")", "signs[state]")], &["51 This looks up a key"]),
            (
                &[("back = parent[back]", "back = parent[state] and back")],
                &["45 The program never leaves"],
            ),
            (&[("import sys", "import sys; sys.stdin = open('in.txt')")], &["1 [uses-files]"]),
            (&[("    main()", "    main()\n    input()")], &["78 [waits-for-key]"]),
        ],
    );
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let helper =
        "class Helper { public static void main(String[] a) {} } public final class Main {";
    assert_findings(
        "Main.java",
        &[],
        &[
            (
                &[("public class Main {", helper), ("if (last == null)", "if (last.row < 0)")],
                &["113 This uses a null"],
            ),
            (&[("line.clear();", "out.setLength(0);")], &["94 The program never leaves"]),
        ],
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn slips_in_a_game_search() {
    let unshifted = ("gain - beta, gain - alpha", "-beta, -alpha");
    let wrong_end = ("value >= beta", "value <= beta");
    let early = ("hand[who] = b;", "hand[who] = b; if (gain >= beta + 9) return beta;");
    // Bounds that are stored as exact do no harm without the pruning, which is right all the same.
    let table = ("int hand[2];", "int hand[2], memo[65537]; unsigned long long keys[65537];");
    let look_up = (
        "    drawn = deck[pos];",
        "unsigned long long key = pos * 9973 + hand[0] * 99 + hand[1];\
         for (i = 0; i < total; i++) key = key * 1000003 + deck[i];\
         for (i = 0; i < 4; i++) for (k = 0; k < 4; k++)\
             key = ((key * 37 + left[i][k]) * 41 + right[i][k]) * 1000003 + flat[i][k];\
         if (keys[key % 65537] == key) return memo[key % 65537];\
         drawn = deck[pos];",
    );
    let store = ("return alpha;", "keys[key % 65537] = key; return memo[key % 65537] = alpha;");
    assert_findings(
        "undo.c",
        &[],
        &[
            (&[table, look_up, store], &["29 [memo-changes-result] This asks"]),
            (&[unshifted], &["42 [pruning-changes-result] This adds points"]),
            (&[early], &["null [pruning-changes-result]"]),
            (&[wrong_end], &["null [pruning-changes-result]"]),
        ],
    );
    for (edit, key, words) in [
        (
            ("left[level - 1][i + 1], a)", "right[level - 1][i + 1], a)"),
            "inside",
            "the points that it adds",
        ),
        (("who == 0 ? 1 : -1", "who == 0 ? 1 : -2"), "when", "Axel and Birgit, alike"),
    ] {
        let report = report(&edited("undo.c", &[edit]), "undo.c", 100, &[]);
        assert!(report["findings"][0][key].as_str().unwrap().contains(words), "{report:#}");
    }
    // No set of known mistakes fits this one exactly, and the search for one must end.
    let first_peak_lost = ("for (i = 0; i < 4; i++)", "for (i = 1; i < 4; i++)");
    let report = report(&edited("undo.c", &[first_peak_lost]), "undo.c", 100, &[]);
    assert_eq!(report["mistake"], "base-valley-missed", "{report:#}");
    assert_eq!(report["findings"][0]["near_fit"], true, "{report:#}");
}
