//! The licences of the crates that are built into a program.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::metadata::{Package, ask_cargo, packages};

pub const FILE: &str = "LICENSES-THIRD-PARTY.txt";

/// Those in `package`, built for `target` or else for this system. Each text is given once.
pub fn of(package: &str, target: Option<&str>) -> Result<String> {
    let mut tree =
        vec!["tree", "--package", package, "--edges=normal,no-proc-macro", "--prefix=none"];
    tree.extend(target.into_iter().flat_map(|target| ["--target", target]));
    let tree = ask_cargo(&tree)?;
    let used: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let mut notice = String::from(
        "This program contains Rust's standard library (MIT OR Apache-2.0) and these crates.\n\n",
    );
    let mut users_of: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in packages()? {
        let Package { name, version, license, authors, source, .. } = &package;
        if source.is_none() || !used.contains(&vec![name.as_str(), &format!("v{version}")]) {
            continue;
        }
        let license = license.as_ref().with_context(|| format!("{name} names no licence"))?;
        notice += format!("{name} {version} ({license}) {}", authors.join(", ")).trim_end();
        notice.push('\n');
        for text in texts(&package)? {
            users_of.entry(text).or_default().insert(name.clone());
        }
    }
    for (text, users) in users_of {
        notice += &format!("\n\n======== {}\n\n{text}", Vec::from_iter(users).join(", "));
    }
    Ok(notice)
}

/// A package's own licence files, and those of others' code among its sources.
fn texts(package: &Package) -> Result<Vec<String>> {
    let own = WalkDir::new(package.folder()).max_depth(1);
    let sources = WalkDir::new(package.folder().join("src"));
    let mut texts = Vec::new();
    for entry in own.into_iter().chain(sources.into_iter().filter(Result::is_ok)) {
        let path = entry?.into_path();
        let file = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let marks = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"];
        if path.is_file() && marks.iter().any(|mark| file.contains(mark)) {
            texts.push(String::from_utf8_lossy(&fs::read(&path)?).replace('\r', ""));
        }
    }
    // Some grammars are published without the text that their licence wants passed on.
    if texts.is_empty() && package.license.as_deref() == Some("MIT") {
        let ours = include_str!("../../../../LICENSE-MIT");
        let terms = &ours[ours.find("Permission").context("our licence has no terms")?..];
        texts.push(format!("Copyright (c) {}\n\n{terms}", package.authors.join(", ")));
    }
    Ok(texts)
}
