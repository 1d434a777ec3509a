//! `cargo xtask web`

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::metadata;

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(clap::Args, Default)]
pub struct Options {
    /// Leave out Clang and Python, which "Find my mistake" needs
    #[arg(long)]
    no_compilers: bool,
    /// Then serve it to this computer alone, until Ctrl+C
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
    serve: Option<u16>,
}

/// The page's first engine, and the larger one that it loads for a hunt.
const ENGINES: [(&str, &[&str]); 2] =
    [("finalist.wasm", &["--no-default-features"]), ("hunt.wasm", &[])];

/// Builds the playground into `playground/` in the target directory.
pub fn run(options: &Options) -> Result<()> {
    let (mut site, mut engines) = (PathBuf::new(), Vec::new());
    let c_flags = c_flags()?;
    for (name, features) in ENGINES {
        let package = ["--package", "finalist-web", "--profile", "web", "--target", TARGET];
        let mut cargo = crate::cargo();
        cargo.env("CFLAGS_wasm32_unknown_unknown", &c_flags).env("CC_SHELL_ESCAPED_FLAGS", "1");
        let target =
            crate::build_with(cargo, &[&package, features].concat()).with_context(|| {
                format!("the playground needs the target: rustup target add {TARGET}")
            })?;
        engines.push((name, fs::read(target.join(TARGET).join("web/finalist_web.wasm"))?));
        site = target.join("playground");
    }
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(&site)?;
    engines.iter().try_for_each(|(name, engine)| fs::write(site.join(name), engine))?;
    let compilers = if options.no_compilers { "--no-compilers" } else { "" };
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let site = site.to_string_lossy();
    run_in_page(npm, &["ci", "--silent", "--no-audit", "--no-fund"])?;
    run_in_page("node", &["build.js", &site, compilers])?;
    println!("{site}");
    options
        .serve
        .map_or(Ok(()), |port| run_in_page("node", &["serve.js", &site, &port.to_string()]))
}

/// tree-sitter and its grammars are in C, for which this target has no library. The crate
/// `tree-sitter-language` has the few headers that they need, but not every grammar looks there.
fn c_flags() -> Result<String> {
    let clang = std::env::var_os("CC_wasm32_unknown_unknown").unwrap_or("clang".into());
    let targets = Command::new(clang).arg("--print-targets").output();
    ensure!(
        targets.is_ok_and(|targets| String::from_utf8_lossy(&targets.stdout).contains("wasm32")),
        "the playground needs a clang that builds for WebAssembly, which Apple's does not: \
         install Debian's clang or Homebrew's llvm, and put it on PATH"
    );
    let package = metadata::packages()?.into_iter().find(|one| one.name == "tree-sitter-language");
    let headers = package.context("tree-sitter is not a dependency")?.folder().join("wasm/include");
    let headers = shlex::try_quote(&headers.to_string_lossy())?.into_owned();
    Ok(format!("-I {headers} -include stddef.h -Dstatic_assert=_Static_assert -DNDEBUG"))
}

fn run_in_page(program: &str, arguments: &[&str]) -> Result<()> {
    let page = crate::workspace().join("crates/web");
    let status = Command::new(program).args(arguments).current_dir(page).status();
    let status = status.context("the playground needs Node.js 20 or later, with npm")?;
    ensure!(status.success(), "{program} {} failed", arguments[0]);
    Ok(())
}
