mod corners;

use std::fs::{self, File};
use std::process::Command;

use finalist_cards_kit::Cards;
use finalist_maze_kit::Mazes;
use finalist_package::{Added, Package, Version};
use finalist_problem::{Problem, Verdict, check};
use finalist_syntax::Mode;

use crate::stress::learners;
use crate::support::*;

/// Runs a real program with each mistake on every file that is said to catch it.
fn the_data_catches_what_it_claims<P: Problem>() {
    let (package, folder) = (Package::new::<P>(Version::Legacy, 5), Folder::new());
    package.write(folder.0.path()).unwrap();
    assert!((15..=40).contains(&package.secret.len()));
    for mistake in finalist_problem::aimed_mistakes::<P>() {
        let files: Vec<_> =
            package.secret.iter().filter(|file| file.catches.contains(&mistake.id)).collect();
        assert!(
            files.iter().any(|file| file.name.ends_with(mistake.kind.unwrap())),
            "{}",
            mistake.id
        );
        // That one program hangs, and the slow files add nothing.
        let is_quick =
            |name: &str| P::KINDS.iter().any(|kind| !kind.is_heavy && name[3..] == *kind.name);
        for file in
            files.iter().filter(|file| mistake.id != "rebuild-loops" && is_quick(&file.name))
        {
            let input = || {
                File::open(folder.0.path().join(format!("data/secret/{}.in", file.name))).unwrap()
            };
            let cases: Vec<_> = P::read(input(), Mode::Strict).map(Result::unwrap).collect();
            let output = Command::new(learners().join(P::NAME))
                .arg(mistake.id)
                .stdin(input())
                .output()
                .unwrap()
                .stdout;
            assert_ne!(
                check::<P>(&cases, &output, None),
                Verdict::Accepted,
                "{} on {}",
                mistake.id,
                file.name
            );
        }
    }
    for (old, _) in P::MATERIALS.flawed.iter().flat_map(|flawed| flawed.edits) {
        assert_eq!(P::MATERIALS.accepted_cpp.matches(old).count(), 1, "{old}");
    }
}

#[test]
fn the_maze_data_catches_what_it_claims() {
    the_data_catches_what_it_claims::<Mazes>();
}

#[test]
fn the_cards_data_catches_what_it_claims() {
    the_data_catches_what_it_claims::<Cards>();
}

#[test]
fn layouts() {
    let layout = |version| {
        let Package { files, extras, .. } = Package::new::<Mazes>(version, 1);
        let is_typical = |path: &str| {
            !path.contains(|c: char| c.is_ascii_digit())
                || path.contains('1')
                    && !path.contains(|c| "23456789".contains(c))
                    && !path.contains("10")
                    && !path.contains("11")
        };
        let entry = |(path, content): &(String, Vec<u8>)| {
            let settings = String::from_utf8_lossy(content);
            let shown = settings.lines().take(if path.ends_with("ml") && !path.ends_with("html") {
                16
            } else {
                0
            });
            format!("{path}\n{}", shown.map(|line| format!("    {line:.90}\n")).collect::<String>())
        };
        let listed = |files: &[_]| {
            files
                .iter()
                .filter(|(path, _): &&(String, _)| is_typical(path))
                .map(entry)
                .collect::<String>()
        };
        part(&format!("{version:?}"), listed(&files)) + &part("beside it", listed(&extras))
    };
    let versions =
        [Version::Legacy, Version::V2025_09, Version::Hydro, Version::Luogu, Version::Fps];
    assert_snapshot!(versions.map(layout).concat());
}

fn file_of(package: &Package, ending: &str) -> String {
    let (_, content) = package.files.iter().find(|(path, _)| path.ends_with(ending)).unwrap();
    String::from_utf8(content.clone()).unwrap()
}

#[test]
fn the_latex_is_made_from_the_markdown() {
    assert_snapshot!(file_of(&Package::new::<Cards>(Version::Legacy, 1), ".tex"));
}

/// Hydro cancels a submission if the limits, times its language's rate, add up to more than 60 s.
#[test]
fn java_has_the_most_time_that_hydro_allows() {
    fn seconds_and_rate<P: Problem>(added: usize) -> (u32, f64) {
        let own = |_| Added { name: "mine".into(), cases: P::KINDS[0].file(1) };
        let package = Package::with_added::<P>(Version::Hydro, 1, (0..added).map(own).collect());
        let config = file_of(&package.unwrap(), "config.yaml");
        let after = |text: &str, key: &str, end: char| {
            text.split_once(key).unwrap().1.split(end).next().unwrap().to_owned()
        };
        let of_subtask = |text: &str| {
            after(text, "time: ", 's').parse::<u32>().unwrap()
                * text.matches("- input").count() as u32
        };
        let seconds = config.split("- id").skip(1).map(of_subtask).sum();
        (seconds, after(&config, "java: ", ',').parse().unwrap())
    }
    assert_eq!(seconds_and_rate::<Mazes>(0), (31, 1.9));
    assert_eq!(seconds_and_rate::<Mazes>(29), (60, 1.0));
    assert_eq!(seconds_and_rate::<Cards>(0), (39, 1.5));
}

#[test]
fn each_judge_gets_one_file_and_its_next_steps() {
    let folder = Folder::new();
    let commands = ["h.zip --format hydro", "l.zip --format luogu", "f.xml --format fps", "d.zip"];
    let run = |command| part(command, folder.run(&format!("maze package {command} --seed 1")));
    assert_snapshot!(commands.map(run).concat());
    let path = |name| folder.0.path().join(name);
    for (name, first) in
        [("h.zip", "maze/problem.yaml"), ("l.zip", "maze01.in"), ("d.zip", "problem.yaml")]
    {
        let archive = zip::ZipArchive::new(File::open(path(name)).unwrap()).unwrap();
        assert_eq!(archive.name_for_index(0), Some(first));
    }
    roxmltree::Document::parse(&fs::read_to_string(path("f.xml")).unwrap()).unwrap();
    assert!(
        fs::read_to_string(path("l-extras/handout.zh.html")).unwrap().contains("<h2>输入格式</h2>")
    );
    assert_eq!(folder.run("maze package h.zip --format hydro").code, 2);
}

#[test]
fn added_files_are_cleaned_and_leave_the_seeds_tests_alone() {
    let folder =
        Folder::new().with("mine.txt", "Sample Input\r\nA\r\n1 1 e 1 3 \r\n1 2 ef*\r\n0\r\nend");
    assert_eq!(folder.run("maze package with --seed 1 --add mine.txt").code, 0);
    let read = |name| {
        fs::read_to_string(folder.0.path().join(format!("with/data/secret/{name}"))).unwrap()
    };
    assert_eq!(read("25-added.in"), "A\n1 1 E 1 3\n1 2 EF *\n0\nEND\n");
    assert_eq!(read("25-added.ans"), "A\n  (1,1) (1,2) (1,3)\n");
    assert_eq!(
        read("24-load.in"),
        file_of(&Package::new::<Mazes>(Version::Legacy, 1), "24-load.in")
    );
}

#[test]
fn added_files_that_break_the_statement_are_refused() {
    let (maze, games) =
        ("A\n1 1 E 1 2\n0\n", finalist("cards gen --seed 1 --kind full --count 51").stdout);
    let mazes: &[(&str, &[u8])] = &[
        ("off the grid", b"A\n1 1 E 1 2\n0\nB\n1 1 E 1 3\n1 2 EL *\n0\nEND\n"),
        ("a Chinese name", "迷宫\n1 1 E 1 2\n0\nEND\n".as_bytes()),
        ("no case", b"END\n"),
        ("too many", &(maze.repeat(2001) + "END\n").into_bytes()),
    ];
    let long = [("too many long games", games.as_bytes())];
    let slow = finalist("cards gen --seed 1 --kind full").stdout;
    assert_snapshot!(
        transcripts("maze package p --seed 1 --add input", 1, mazes)
            + &transcripts("cards package p --seed 1 --add input", 1, &long)
            + &transcripts(
                "cards package p.zip --format hydro --seed 1 --add input input input input",
                1,
                &[("past Hydro's time", slow.as_bytes())]
            )
    );
}

#[test]
fn the_command_says_what_catches_what_and_refuses_a_folder_in_use() {
    let folder = Folder::new().with("notes", "mine");
    assert_eq!(folder.run("maze package abbott --seed 1").code, 0);
    let read = |name| fs::read_to_string(folder.0.path().join("abbott").join(name)).unwrap();
    assert_snapshot!(read("catches.txt"));
    assert_snapshot!("catches_in_chinese", read("catches.zh.txt"));
    for taken in ["abbott", ".", "notes"] {
        let run = folder.run(&format!("maze package {taken}"));
        assert!(
            run.code == 2 && run.stderr.starts_with("error: cannot write the package"),
            "{run}"
        );
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    assert!(folder.run("maze package Not_An_Id --seed 1").stderr.starts_with("warning"));
}

/// The shell limits the size of a file, so the system ends the program as it writes a large test.
#[cfg(unix)]
#[test]
fn a_run_that_is_cut_short_leaves_no_package() {
    let (folder, script) = (Folder::new(), r#"ulimit -c 0; ulimit -f 200; "$0" maze package p"#);
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_finalist")]).current_dir(&folder.0);
    assert!(!shell.output().unwrap().status.success());
    assert!(!folder.0.path().join("p").exists());
    assert_eq!(folder.run("maze package p").code, 0);
}

#[test]
fn a_name_must_fit_its_format() {
    let folder = Folder::new();
    for (arguments, advice) in [
        ("a.xml --format hydro", "name it a.zip"),
        ("a --format luogu", "name it a.zip"),
        ("a.txt --format fps", "name it a.xml"),
    ] {
        let run = folder.run(&format!("maze package {arguments}"));
        assert!(run.code == 2 && run.stderr.contains(advice), "{run}");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
    let run = folder.run("maze package a.xml --seed 1");
    assert!(run.code == 0 && run.stderr.contains("add --format fps"), "{run}");
    assert!(folder.0.path().join("a.xml/problem.yaml").is_file());
}

#[test]
fn a_handout_has_the_limits_that_its_judge_is_given() {
    let handout = |version, language: &str| {
        let Package { files, extras, .. } = Package::new::<Mazes>(version, 1);
        let name = format!("handout.{language}.html");
        let (_, page) = files.into_iter().chain(extras).find(|(path, _)| *path == name).unwrap();
        String::from_utf8(page).unwrap().rsplit("</pre>\n").next().unwrap().to_owned()
    };
    let handouts = [
        (Version::Hydro, "en"),
        (Version::Hydro, "zh"),
        (Version::Luogu, "zh"),
        (Version::Fps, "zh"),
        (Version::Legacy, "en"),
    ];
    assert_snapshot!(
        handouts
            .map(|(version, language)| part(&format!("{version:?}"), handout(version, language)))
            .concat()
    );
}
