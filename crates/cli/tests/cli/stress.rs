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
    for mistake in P::MISTAKES {
        let report = found(P::NAME, mistake.id);
        assert_eq!(report["mistake"], mistake.id, "{report:#}");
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

#[test]
fn of_two_mistakes_of_layout_the_one_shown_is_named() {
    assert_eq!(found("maze", "indent-missing-and-trailing-space")["mistake"], "trailing-space");
}

#[test]
fn unknown_mistakes_are_found_shrunk_and_not_named() {
    let bugs = [
        ("maze", "bound-off-by-one", 8),
        ("maze", "short-buffer", 8),
        ("maze", "narrow-integer", 84),
        ("maze", "crash", 4),
        ("cards", "majority-off-by-one", 4),
        ("cards", "case-not-counted", 7),
        ("cards", "narrow-integer", 4),
    ];
    for (problem, bug, most_lines) in bugs {
        let report = found(problem, bug);
        assert_eq!(report["mistake"], Value::Null, "{report:#}");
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
        ("maze", "trailing-space"),
        ("maze", "short-buffer"),
        ("cards", "held-cards-not-scored"),
    ];
    assert_snapshot!(bugs.map(|(problem, bug)| hunt(problem, bug, "").to_string()).concat());
    assert_snapshot!("json_report", hunt("cards", "greedy", "--format json").stdout);
}

#[test]
fn saved_files_reproduce_the_failure_and_are_never_replaced_unasked() {
    let folder = Folder::new();
    let stress = |option: &str| {
        let mut command = command(&format!("cards stress --seed 1 --save out {option} --"));
        Run::of(command.arg(learners().join("cards")).arg("greedy").current_dir(&folder.0)).code
    };
    assert_eq!([stress(""), stress(""), stress("--force")], [1, 2, 1]);
    let check = |file| folder.run(&format!("cards check out/failure.in out/failure.{file}")).code;
    assert_eq!([check("ans"), check("got")], [0, 1]);
}

#[test]
fn a_source_file_is_built_or_its_errors_are_shown() {
    let folder =
        Folder::new().with("-quiet.rs", "fn main() {}").with("broken.rs", "fn main() { oops }");
    assert!(folder.run("maze stress -- -quiet.rs").stdout.contains("but the output ends"));
    for (program, says) in [
        ("broken.rs", "oops"),
        ("absent.cpp", "cannot start `absent.cpp`"),
        ("./absent", "cannot start"),
    ] {
        let run = folder.run(&format!("maze stress -- {program}"));
        assert!(run.code == 2 && run.stderr.contains(says), "{run}");
    }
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
                run("", "printf 'it'\\''s \\033[1m' >&2; exit 3"),
                run("--time-limit 0.2", "sleep 100"),
                run("--output-limit 1 --time-limit 600", "yes"),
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
        assert_eq!(Run::of(&mut shell(&folder, "--time-limit 0.5", LEAVES_A_CHILD)).code, 1);
        assert_no_child_survives(&folder);
    }

    #[test]
    fn ctrl_c_ends_the_whole_process_group() {
        let folder = Folder::new();
        let mut stress = shell(&folder, "--time-limit 600", LEAVES_A_CHILD)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while fs::read(folder.0.path().join("children")).unwrap_or_default().is_empty() {
            sleep(Duration::from_millis(10));
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", stress.id())])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(stress.wait().unwrap().code(), Some(130));
        assert_no_child_survives(&folder);
    }
}
