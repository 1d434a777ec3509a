//! Rust.

use std::path::{Path, PathBuf};

use finalist_hunt::Checks;

use super::{Made, Site, both, named_tool};
use crate::Error;
use crate::confine::toolchain::installation;
use crate::group::StackRequest;
use crate::run::Launch;

const ADDED: &[u8] = b"\n#[cfg(target_os = \"linux\")]\nmod finalist_checked;\n";

pub fn build(site: &Site<'_>) -> Result<Made, Error> {
    let (plain, checked) = (site.binary("solution"), site.binary("checked"));
    let mut rustc = named_tool("RUSTC").unwrap_or(words!["rustc"]);
    let mut tools = installation(&[rustc.clone(), words!["cc"]].concat());
    if site.setting.is_confined {
        let asked = site.launch([rustc.clone(), words!["--print", "sysroot"]].concat().into())?;
        let sysroot = PathBuf::from(String::from_utf8_lossy(&asked.stdout).trim());
        // The usual `rustc` only hands over to this one, and cannot read its settings when confined.
        let real = sysroot.join("bin/rustc");
        if real.is_file() && Path::new(&rustc[0]).ends_with("rustc") {
            rustc.retain(|word| !word.as_encoded_bytes().starts_with(b"+"));
            rustc[0] = real.clone().into();
        }
        tools.extend(installation(&[real.into()]));
    }
    let walls = site.walls(tools)?;
    let compile = |option: &str, source: &Path, binary: &Path| {
        let options = words![
            option,
            "-Awarnings",
            "--edition=2021",
            "--crate-name=solution",
            source,
            "-o",
            binary
        ];
        site.launch(site.tool([rustc.clone(), options].concat(), walls.as_ref()))
    };
    std::fs::create_dir(site.folder.join("copy"))?;
    site.write("copy/finalist_checked.rs", include_bytes!("../../support/checked.rs"))?;
    let copy =
        site.write(&format!("copy/{}", site.source.name), &[&site.source.text, ADDED].concat())?;
    // The copy does not build if the source has modules of its own, or forbids `unsafe`.
    let with_checks =
        || compile("-g", &copy, &checked).or_else(|_| compile("-g", &site.path, &checked));
    let (built, with_checks) = both(|| compile("-O", &site.path, &plain), with_checks);
    built?;
    let launch = |binary: &Path, backtrace: &str| Launch {
        variables: vec![("RUST_BACKTRACE", backtrace.into())],
        walls: walls.clone(),
        ..words![binary].into()
    };
    let stack_request = cfg!(unix).then_some(StackRequest::Abort);
    // A backtrace reads the process's own map of memory.
    let walls = walls.as_ref().map(|walls| walls.reading(["/proc".into()]));
    let checked = Launch { stack_request, walls, ..launch(&checked, "1") };
    Ok(Made {
        plain: launch(&plain, "0"),
        checked: with_checks.ok().map(|_| (Checks::Full, checked)),
        ..Made::default()
    })
}
