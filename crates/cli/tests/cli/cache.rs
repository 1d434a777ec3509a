//! The cache of precompiled headers.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;

use walkdir::WalkDir;

use crate::support::*;

fn run(folder: &Folder, cache: &Folder, arguments: &str) -> Run {
    Run::of(command(arguments).current_dir(&folder.0).env("XDG_CACHE_HOME", cache.0.path()))
}

fn compiled(cache: &Folder) -> Vec<PathBuf> {
    let all = WalkDir::new(&cache.0).into_iter().map(|entry| entry.unwrap().into_path());
    all.filter(|path| path.extension().is_some_and(|end| end == "gch" || end == "o")).collect()
}

#[test]
#[ignore = "needs g++"]
fn two_hunts_share_it_and_damage_to_it_changes_no_report() {
    let text = sample("learners/right/maze/contest.cpp").replace("pre[1024]", "pre[512]");
    let (folder, cache) = (Folder::new().with("a.cpp", text), Folder::new());
    let line = || {
        let run =
            run(&folder, &cache, "maze stress --seed 1 --time 100 --no-fix --format json -- a.cpp");
        let report: serde_json::Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert!(!run.stdout.contains("UVa") && !run.stdout.contains("sanitizers"), "{run}");
        report["findings"][0]["line"].as_u64().expect(&run.stdout)
    };
    let (first, second) = std::thread::scope(|scope| {
        let other = scope.spawn(line);
        (line(), other.join().unwrap())
    });
    assert_eq!((first, compiled(&cache).len()), (second, 4));
    for path in compiled(&cache) {
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_len(file.metadata().unwrap().len() / 2).unwrap();
    }
    assert_eq!(line(), first);
}

#[test]
#[ignore = "needs g++"]
fn a_graded_program_cannot_write_there() {
    let cache = Folder::new();
    let planted = cache.path("finalist/planted");
    let plant = format!("int main() {{ fopen({planted:?}, \"w\");");
    let text = sample("learners/right/maze/contest.cpp").replace("int main() {", &plant);
    let class = Folder::new().with("a.cpp", &text).with("b.cpp", &text).with("c.cpp", &text);
    let run = run(&class, &cache, "maze grade --seed 1 --format csv .");
    assert_eq!((run.code, compiled(&cache).len(), planted.exists()), (0, 4, false), "{run}");
}
