//! Most of these programs are in Rust, so that the tests need no other compiler.

#[cfg(target_os = "linux")]
mod alone;
mod class;
mod reports;
mod scores;

use std::process::Command;

use serde_json::Value;

use crate::support::*;

/// A maze without a route.
const BLOCKED: &str = "B\n1 1 E 2 2\n0\nEND\n";

fn right() -> String {
    sample("learners/right/maze/layers.rs")
}

/// The right program, which does this first for each maze. It can use the maze's `name`.
fn right_after(statement: &str) -> String {
    right().replacen("let entrance =", &format!("{statement}; let entrance ="), 1)
}

/// A folder with these `files` in `class`, and a test in `b.in`.
fn class_of(files: &[(&str, &str)]) -> Folder {
    let add =
        |folder: Folder, (name, text): &(&str, &str)| folder.with(&format!("class/{name}"), text);
    files.iter().fold(Folder::new().with("b.in", BLOCKED), add)
}

/// `maze grade` with these arguments, confined where that is possible.
pub fn grading(folder: &Folder, arguments: &str) -> Command {
    let mut command = command(&format!("maze grade {arguments}"));
    command
        .current_dir(&folder.0)
        .args((!finalist_harness::can_confine()).then_some("--unconfined"));
    command
}

fn grade(folder: &Folder, arguments: &str) -> Run {
    Run::of(&mut grading(folder, arguments))
}

fn rows_of(run: &Run) -> Vec<Value> {
    let class: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run}"));
    class["submissions"].as_array().unwrap().clone()
}

fn rows(folder: &Folder, options: &str) -> Vec<Value> {
    let run = grade(folder, &format!("class --format json {options}"));
    assert_eq!(run.code, 0, "{run}");
    rows_of(&run)
}

/// The values of these `keys` in each row, with a space between them.
fn columns(rows: &[Value], keys: &str) -> Vec<String> {
    let cell =
        |value: &Value| value.as_str().map_or(value.to_string(), |text| text.replace('\\', "/"));
    let line = |row: &Value| Vec::from_iter(keys.split(' ').map(|key| cell(&row[key]))).join(" ");
    rows.iter().map(line).collect()
}
