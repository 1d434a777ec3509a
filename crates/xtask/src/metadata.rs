//! What Cargo knows of the workspace's dependencies.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub authors: Vec<String>,
    /// Our own have none.
    pub source: Option<String>,
    manifest_path: PathBuf,
}

impl Package {
    pub fn folder(&self) -> PathBuf {
        self.manifest_path.with_file_name("")
    }
}

pub fn packages() -> Result<Vec<Package>> {
    let metadata: Metadata =
        serde_json::from_str(&ask_cargo(&["metadata", "--format-version=1"])?)?;
    Ok(metadata.packages)
}

pub fn ask_cargo(arguments: &[&str]) -> Result<String> {
    let output = crate::cargo().args(arguments).arg("--locked").output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
