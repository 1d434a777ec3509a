//! `cargo xtask dist`

mod archive;
mod licences;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use walkdir::WalkDir;

use self::archive::{Files, Format};
use crate::{cargo_build, target_directory, workspace};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
/// A program needs a C library at least as new as the one that it was linked with. Zig has old ones.
const OLDEST_GLIBC: &str = "2.17";
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
/// The manual, and what its first commands read.
const MANUAL: [&str; 5] = [
    "README.md",
    "docs",
    "testdata/cards/demo.in",
    "testdata/maze/demo.in",
    "testdata/learners/first/maze/03.cpp",
];
/// Each shell, and the name under which it looks for a script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "finalist.bash"),
    ("elvish", "finalist.elv"),
    ("fish", "finalist.fish"),
    ("powershell", "finalist.ps1"),
    ("zsh", "_finalist"),
];

#[derive(Args)]
pub struct Options {
    /// Which archives to make
    #[arg(default_values = ["native", "windows", "playground"])]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The program for this system. On Linux it is built with cargo-zigbuild, to run on old ones too
    Native,
    /// The program for 64-bit Windows, built with MinGW
    Windows,
    /// The playground, for any static host
    Playground,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = target_directory()?.join("dist");
    fs::create_dir_all(&folder)?;
    for part in &options.parts {
        let (name, format, mut files) = match part {
            Part::Native if cfg!(windows) => (format!("{OS}-{ARCH}"), Format::Zip, program(None)?),
            Part::Native => (format!("{OS}-{ARCH}"), Format::TarGz, program(None)?),
            Part::Windows => ("windows-x86_64".into(), Format::Zip, program(Some(WINDOWS))?),
            Part::Playground => ("playground".into(), Format::Zip, playground()?),
        };
        LICENCES.iter().try_for_each(|licence| add(&mut files, workspace(), licence))?;
        let name = format!("finalist-{}-{name}", env!("CARGO_PKG_VERSION"));
        println!("{}", archive::write(&folder, &name, format, &files)?.display());
    }
    Ok(())
}

fn program(target: Option<&str>) -> Result<Files> {
    let (mut files, native) = (Files::new(), build(None)?);
    let binary = match target {
        Some(_) => build(target)?,
        None if cfg!(target_os = "linux") => build_for_old_linux()?,
        None => native.clone(),
    };
    let name = binary.file_name().unwrap_or_default().to_string_lossy();
    files.insert(name.into(), fs::read(&binary)?);
    for (shell, name) in COMPLETIONS {
        let script = Command::new(&native).args(["--lang", "en", "completions", shell]).output()?;
        ensure!(script.status.success(), "finalist completions {shell} failed");
        files.insert(format!("completions/{name}"), script.stdout);
    }
    MANUAL.iter().try_for_each(|path| add(&mut files, workspace(), path))?;
    files.insert(licences::FILE.into(), licences::of("finalist", target)?.into());
    Ok(files)
}

fn build(windows: Option<&str>) -> Result<PathBuf> {
    let release = ["--release", "--bin", "finalist"];
    let Some(target) = windows else {
        return Ok(cargo_build(&release)?.join(format!("release/finalist{EXE_SUFFIX}")));
    };
    let built = cargo_build(&[&release[..], &["--target", target]].concat())
        .with_context(|| format!("this needs MinGW-w64, and: rustup target add {target}"))?;
    Ok(built.join(target).join("release/finalist.exe"))
}

fn build_for_old_linux() -> Result<PathBuf> {
    let (target, folder) = (format!("{ARCH}-unknown-linux-gnu"), target_directory()?);
    let mut cargo = crate::cargo();
    cargo.args(["zigbuild", "--locked", "--release", "--bin", "finalist"]);
    cargo.arg(format!("--target={target}.{OLDEST_GLIBC}")).arg("--target-dir").arg(&folder);
    ensure!(cargo.status()?.success(), "this needs: pip install cargo-zigbuild");
    Ok(folder.join(target).join("release/finalist"))
}

fn playground() -> Result<Files> {
    crate::web::run(&Default::default())?;
    let mut files = Files::new();
    add(&mut files, &target_directory()?.join("playground"), "")?;
    let licences = licences::of("finalist-web", Some("wasm32-unknown-unknown"))?;
    files.insert(licences::FILE.into(), licences.into());
    Ok(files)
}

/// Adds the file or the folder at `path` in `root`, under that path.
fn add(files: &mut Files, root: &Path, path: &str) -> Result<()> {
    for entry in WalkDir::new(root.join(path)) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(())
}
