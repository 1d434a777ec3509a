//! `cargo xtask web`

use std::fs;

use anyhow::{Context, Result};

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds the playground into `playground/` in the target directory.
pub fn run() -> Result<()> {
    let target =
        crate::cargo_build(&["--package", "finalist-web", "--profile", "web", "--target", TARGET])
            .with_context(|| {
                format!("the playground needs the target: rustup target add {TARGET}")
            })?;
    let site = target.join("playground");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(&site)?;
    fs::copy(target.join(TARGET).join("web/finalist_web.wasm"), site.join("finalist.wasm"))?;
    for entry in fs::read_dir(crate::workspace().join("crates/web/page"))? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|ending| ending != "ts") {
            fs::copy(entry.path(), site.join(entry.file_name()))?;
        }
    }
    println!("{}", site.display());
    Ok(())
}
