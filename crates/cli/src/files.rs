//! Writes files, and never over one that the user has, unless asked to.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use crate::failure::{Failure, Outcome};

/// Fails early, before work that [`write()`] would then refuse to save.
pub fn ensure_free(path: &Path, force: bool) -> Outcome {
    match path.symlink_metadata() {
        Ok(_) if !force => {
            Err(Failure::file("write", path, "it exists; add --force to replace it"))
        }
        _ => Ok(()),
    }
}

pub fn write(path: &Path, bytes: &[u8], force: bool) -> Outcome {
    ensure_free(path, force)?;
    let file = if force { File::create(path) } else { File::create_new(path) };
    file.and_then(|mut file| file.write_all(bytes))
        .map_err(|error| Failure::file("write", path, error))
}
