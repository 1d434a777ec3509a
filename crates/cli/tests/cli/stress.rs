//! Hunts on real child programs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_problem::Problem;
use serde_json::Value;

use crate::support::*;

/// A folder with the two learners' programs, built once.
pub fn learners() -> &'static Path {
    static BUILT: OnceLock<()> = OnceLock::new();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    BUILT.get_or_init(|| {
        for problem in ["maze", "cards"] {
            let source =
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{problem}.rs"));
            // Renaming it into place lets several test processes build at once.
            let own = tempfile::tempdir_in(folder).unwrap();
            let name = format!("{problem}{}", std::env::consts::EXE_SUFFIX);
            assert!(
                Command::new("rustc")
                    .args(["-O", "--edition=2024", "--out-dir"])
                    .arg(own.path())
                    .arg(source)
                    .status()
                    .unwrap()
                    .success()
            );
            fs::rename(own.path().join(&name), folder.join(name)).unwrap();
        }
    });
    folder
}

/// The hunt has no deadline to speak of, so a slow machine finds what a fast one does.
fn hunt(problem: &str, bug: &str, options: &str) -> Run {
    Run::of(
        command(&format!("{problem} stress --seed 1 --time 600 {options} -- ./{problem} {bug}"))
            .current_dir(learners()),
    )
}

fn found(problem: &str, bug: &str) -> Value {
    let run = hunt(problem, bug, "--format json");
    assert_eq!(run.code, 1, "{bug}\n{run}");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let strict =
        with_input(&format!("{problem} validate input"), report["input"].as_str().unwrap());
    assert_eq!((strict.code, strict.stderr.as_str()), (0, ""), "{bug}");
    report
}

fn every_mistake_is_named<P: Problem>() {
    for mistake in finalist_problem::aimed_mistakes::<P>() {
        let report = found(P::NAME, mistake.id);
        assert_eq!(report["mistake"], mistake.id, "{report:#}");
        assert_eq!(named(&report), [mistake.id], "{report:#}");
        assert!(report["input"].as_str().unwrap().lines().count() <= 14, "{report:#}");
    }
}

#[test]
fn every_maze_mistake_is_found_shrunk_and_named() {
    every_mistake_is_named::<Mazes>();
}

#[test]
fn every_cards_mistake_is_found_shrunk_and_named() {
    every_mistake_is_named::<Cards>();
}

fn named(report: &Value) -> Vec<&str> {
    let findings = report["findings"].as_array().unwrap().iter();
    let mut ids: Vec<_> = findings
        .flat_map(|finding| finding["mistakes"].as_array().unwrap())
        .map(|id| id.as_str().unwrap())
        .collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

#[test]
fn a_program_with_several_mistakes_gets_them_all() {
    for (problem, bugs) in [
        ("maze", "indent-missing,trailing-space"),
        ("maze", "first-step-goal-missed,left-right-swapped,trailing-space"),
        ("maze", "entrance-is-goal,signs-not-cleared,visited-by-intersection"),
        ("cards", "axel-always-starts,builder-scores,held-cards-not-scored"),
        ("cards", "one-peak-orientation,two-digit-ranks"),
    ] {
        let report = found(problem, bugs);
        assert_eq!(named(&report).join(","), bugs, "{report:#}");
    }
}

#[test]
fn a_mistake_beside_an_unknown_one_is_told_as_a_near_fit() {
    let report = found("maze", "left-right-swapped,short-buffer");
    assert_eq!(named(&report), ["left-right-swapped"], "{report:#}");
    assert_eq!(report["findings"][0]["near_fit"], true);
}

#[test]
fn unknown_mistakes_are_not_named_but_told_by_when_they_show() {
    let bugs = [
        ("maze", "bound-off-by-one", 8, "into row 9 or column 9"),
        ("maze", "short-buffer", 8, "a sign's third arrow"),
        ("maze", "narrow-integer", 84, "the route has at least 256 points"),
        ("maze", "crash", 4, "the name has at least 20 characters"),
        ("cards", "case-not-counted", 7, "only after another game"),
        ("cards", "narrow-integer", 4, "off by 256"),
    ];
    for (problem, bug, most_lines, when) in bugs {
        let report = found(problem, bug);
        assert!(named(&report).is_empty() && report["findings"][1].is_null(), "{report:#}");
        assert!(report["findings"][0]["when"].as_str().unwrap().contains(when), "{report:#}");
        assert!(report["input"].as_str().unwrap().lines().count() <= most_lines, "{report:#}");
    }
}

#[test]
fn right_programs_are_not_accused() {
    for (problem, order) in [
        ("maze", "order-lfr"),
        ("maze", "order-rlf"),
        ("maze", "order-of-the-file"),
        ("cards", "none"),
    ] {
        let arguments =
            format!("{problem} stress --seed 2 --time 2 --time-limit 600 -- ./{problem} {order}");
        let run = Run::of(command(&arguments).current_dir(learners()));
        assert!(run.code == 0 && run.stdout.starts_with("No failure found"), "{run}");
    }
}

#[test]
fn reports() {
    let bugs = [
        ("maze", "visited-by-intersection"),
        ("maze", "signs-not-cleared"),
        ("maze", "trailing-space,entrance-is-goal"),
        ("maze", "short-buffer"),
        ("cards", "held-cards-not-scored"),
    ];
    assert_snapshot!(bugs.map(|(problem, bug)| hunt(problem, bug, "").to_string()).concat());
    assert_snapshot!("json_report", format!("{:#}", found("cards", "greedy")));
}

#[test]
fn saved_files_reproduce_the_failure_and_are_never_replaced_unasked() {
    let folder = Folder::new();
    let stress = |option: &str| {
        let mut command = command(&format!("cards stress --seed 1 --save out {option} --"));
        Run::of(command.arg(learners().join("cards")).arg("greedy").current_dir(&folder.0)).code
    };
    assert_eq!([stress(""), stress("")], [1, 1]);
    std::fs::write(folder.path("out/failure.in"), "mine").unwrap();
    assert_eq!([stress(""), stress("--force"), stress("")], [2, 1, 1]);
    let check = |file| folder.run(&format!("cards check out/failure.in out/failure.{file}")).code;
    assert_eq!([check("ans"), check("got")], [0, 1]);
    let test = |bug| {
        Run::of(
            command("cards test out --")
                .arg(learners().join("cards"))
                .arg(bug)
                .current_dir(&folder.0),
        )
        .code
    };
    assert_eq!([test("greedy"), test("none")], [1, 0]);
}

#[test]
fn a_hunt_that_is_too_short_says_so() {
    let run = Run::of(
        command("cards stress --seed 1 --time 0.001 -- ./cards none").current_dir(learners()),
    );
    assert!(run.code == 0 && run.stdout.contains("not conclusive"), "{run}");
}

#[cfg(unix)]
mod unix {
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    fn shell(folder: &Folder, options: &str, script: &str) -> Command {
        let mut command = command(&format!("maze stress --seed 1 {options} -- sh -c"));
        command.arg(script).current_dir(&folder.0);
        command
    }

    #[test]
    fn deaths() {
        let run =
            |options, script| Run::of(&mut shell(&Folder::new(), options, script)).to_string();
        assert_snapshot!(
            [
                hunt("maze", "crash", "").to_string(),
                run("--time 600", "printf 'it'\\''s \\033[1m' >&2; exit 3"),
                run("--time 600 --time-limit 0.2", "sleep 100"),
                run("--time 600 --output-limit 1 --time-limit 600", "yes"),
            ]
            .concat()
        );
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_program_that_eats_memory_is_stopped() {
        let run = Run::of(&mut shell(
            &Folder::new(),
            "--memory-limit 20 --time-limit 600",
            "x=a; while :; do x=$x$x; done",
        ));
        assert!(run.stdout.starts_with("Memory limit"), "{run}");
    }

    const LEAVES_A_CHILD: &str = "sleep 600 & echo $! >> children; wait";

    fn assert_no_child_survives(folder: &Folder) {
        for pid in fs::read_to_string(folder.0.path().join("children")).unwrap().lines() {
            let is_gone = || {
                sleep(Duration::from_millis(10));
                let state =
                    Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
                state.trim_ascii().first().is_none_or(|&state| state == b'Z')
            };
            assert!((0..1000).any(|_| is_gone()), "{pid} lives on");
        }
    }

    #[test]
    fn a_time_out_ends_the_whole_process_group() {
        let folder = Folder::new();
        assert_eq!(Run::of(&mut shell(&folder, "--time-limit 0.2", LEAVES_A_CHILD)).code, 1);
        assert_no_child_survives(&folder);
    }

    fn signal(name: &str, pid: u32) {
        let kill = Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status();
        assert!(kill.unwrap().success());
    }

    fn wait_for_children(folder: &Folder, count: usize) {
        let children = || fs::read_to_string(folder.0.path().join("children")).unwrap_or_default();
        while children().lines().count() < count {
            sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn ctrl_c_and_ctrl_backslash_end_the_whole_process_group() {
        for name in ["INT", "QUIT"] {
            let folder = Folder::new();
            let mut stress = shell(&folder, "--time-limit 600", LEAVES_A_CHILD)
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            wait_for_children(&folder, 1);
            signal(name, stress.id());
            assert_eq!(stress.wait().unwrap().code(), Some(130));
            assert_no_child_survives(&folder);
        }
    }

    #[test]
    fn ctrl_z_leaves_nothing_running_and_the_hunt_then_goes_on() {
        let folder = Folder::new();
        let mut stress = shell(&folder, "--time-limit 600 -j 1", LEAVES_A_CHILD)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_for_children(&folder, 1);
        signal("TSTP", stress.id());
        let state = || {
            Command::new("ps")
                .args(["-o", "stat=", "-p", &stress.id().to_string()])
                .output()
                .unwrap()
                .stdout
        };
        while !state().trim_ascii().starts_with(b"T") {
            sleep(Duration::from_millis(10));
        }
        assert_no_child_survives(&folder);
        fs::write(folder.0.path().join("children"), "").unwrap();
        signal("CONT", stress.id());
        wait_for_children(&folder, 1);
        signal("INT", stress.id());
        assert_eq!(stress.wait().unwrap().code(), Some(130));
    }

    #[test]
    fn what_cannot_be_started_is_explained() {
        use std::os::unix::fs::PermissionsExt;

        let folder = Folder::new()
            .with("a.go", "package main")
            .with("crlf", "#!/bin/sh\r\ncat\r\n")
            .with("other", "#!/absent\n")
            .with("plain", "#!/bin/sh\n");
        fs::create_dir(folder.0.path().join("work")).unwrap();
        for script in ["crlf", "other"] {
            fs::set_permissions(folder.0.path().join(script), fs::Permissions::from_mode(0o755))
                .unwrap();
        }
        let programs = ["work", "a.go", "crlf", "other", "plain", "absent", "absent.cpp"];
        assert_snapshot!(
            programs
                .map(|program| folder
                    .run(&format!("maze stress --seed 1 -- {program}"))
                    .to_string())
                .concat()
        );
    }
}
